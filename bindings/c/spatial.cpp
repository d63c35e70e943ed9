#include <footwork/spatial.hpp>

#include "bindings/c/call.hpp"

namespace footwork::bindings {
FOOTWORK_FIELDS(SpatialHash::Neighbour, id, distance);
FOOTWORK_FIELDS(SpatialHash::Pair, first, second);
}  // namespace footwork::bindings

using namespace footwork;
using namespace footwork::c;

FOOTWORK_C_NATIVE(fw_spatial_hash, SpatialHash);
FOOTWORK_C_STATE(fw_spatial_hash)

fw_status fw_spatial_hash_create(double cell_size, fw_spatial_hash** hash) {
    return CREATE(hash, SpatialHash(cell_size));
}

fw_status fw_spatial_hash_store(fw_spatial_hash* hash, uint64_t id, fw_vec2 point) {
    return guard([&] { USE(hash)->store(id, AS(Vec2, point)); });
}

fw_status fw_spatial_hash_remove(fw_spatial_hash* hash, uint64_t id, bool* removed) {
    return guard([&] { offer(USE(hash)->remove(id), removed); });
}

fw_status fw_spatial_hash_clear(fw_spatial_hash* hash) {
    return guard([&] { USE(hash)->clear(); });
}

fw_status fw_spatial_hash_position(const fw_spatial_hash* hash, uint64_t id, bool* found, fw_vec2* point) {
    return guard([&] { put_optional(USE(hash)->position(id), found, NEED(point)); });
}

fw_status fw_spatial_hash_get(const fw_spatial_hash* hash, fw_vec2 point, fw_ids* found) {
    return guard([&] { put(USE(hash)->get(AS(Vec2, point)), NEED(found)); });
}

fw_status fw_spatial_hash_within(const fw_spatial_hash* hash, fw_vec2 centre, double radius, fw_ids* found) {
    return guard([&] { put(USE(hash)->within(AS(Vec2, centre), radius), NEED(found)); });
}

fw_status fw_spatial_hash_in_box(const fw_spatial_hash* hash, fw_vec2 low, fw_vec2 high, fw_ids* found) {
    return guard([&] { put(USE(hash)->in_box(AS(Vec2, low), AS(Vec2, high)), NEED(found)); });
}

fw_status fw_spatial_hash_nearest(const fw_spatial_hash* hash, fw_vec2 point, size_t count,
                                  double max_distance, fw_neighbours* found) {
    return guard([&] { put(USE(hash)->k_nearest(AS(Vec2, point), count, max_distance), NEED(found)); });
}

fw_status fw_spatial_hash_pairs(const fw_spatial_hash* hash, double distance, fw_pairs* found) {
    return guard([&] { put(USE(hash)->pairs(distance), NEED(found)); });
}
