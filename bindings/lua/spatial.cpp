// The spatial hash, which stores any Lua value.
#include <footwork/spatial.hpp>

#include "bindings/lua/module.hpp"

namespace footwork::lua {

FOOTWORK_CLASS(SpatialHash, "SpatialHash");

/// A stored Lua value, by its id.
struct Stored {
    SpatialHash::Id id = 0;
};
template <>
struct Convert<Stored> {
    static void push(Call& call, Stored stored) { call.push_user(stored.id); }
    static std::string type(Annotations&) { return "any"; }
};

namespace {

using StoredList = std::vector<Stored>;

StoredList stored_values(const std::vector<SpatialHash::Id>& ids) {
    StoredList values;
    values.reserve(ids.size());
    for (const SpatialHash::Id id : ids) values.push_back({id});
    return values;
}

std::optional<SpatialHash::Id> id_of(Call& call, Value item) {
    return item.index != 0 ? call.intern_user(item.index, false) : std::nullopt;
}

}  // namespace

void add_spatial(Module& module) {
    class_of<SpatialHash>.users = [](const void* hash, std::vector<std::uint64_t>& users) {
        users = static_cast<const SpatialHash*>(hash)->ids();
    };
    module.function("spatial_hash", "cell_size?",
                    "Makes a hash of points, fastest when its cells are about the usual radius.",
                    [](std::optional<double> size) { return size ? SpatialHash(*size) : SpatialHash(); });
    const auto method = module.methods<SpatialHash>();
    method.state();
    method("store", "item x y", "Adds any Lua value at a point, or moves it.",
           [](SpatialHash& hash, Value item, Vec2 point, Call& call) {
               hash.store(*call.intern_user(item.index, true), point);
           });
    method("remove", "item", "Removes a value; false if it was not there.",
           [](SpatialHash& hash, Value item, Call& call) {
               const auto id = id_of(call, item);
               if (id) call.drop_user(*id);
               return id && hash.remove(*id);
           });
    method("clear", "", "Removes every value.", [](SpatialHash& hash, Call& call) {
        for (const SpatialHash::Id id : hash.ids()) call.drop_user(id);
        hash.clear();
    });
    method("size", "", "How many values there are.", &SpatialHash::size);
    method("position", "item", "Where a value is stored.",
           [](const SpatialHash& hash, Value item, Call& call) {
               const auto id = id_of(call, item);
               return id ? hash.position(*id) : std::nullopt;
           });
    method("get", "x y", "All in the 3 by 3 cells round a point.",
           [](const SpatialHash& hash, Vec2 point) { return stored_values(hash.get(point)); });
    method("within", "x y radius", "All no further than a radius from a point.",
           [](const SpatialHash& hash, Vec2 centre, double radius) {
               return stored_values(hash.within(centre, radius));
           });
    method(
        "in_box", "low_x low_y high_x high_y", "All between two corners, edges included.",
        [](const SpatialHash& hash, Vec2 low, Vec2 high) { return stored_values(hash.in_box(low, high)); });
    method("nearest", "x y count max_distance? except?",
           "Up to `count` values, nearest first, and their distances.",
           [](const SpatialHash& hash, Vec2 point, std::size_t count, std::optional<double> most,
              Value except, Call& call) {
               std::pair<StoredList, std::vector<double>> lists;
               for (const auto& found :
                    hash.k_nearest(point, count, most.value_or(SpatialHash::anywhere), id_of(call, except))) {
                   lists.first.push_back({found.id});
                   lists.second.push_back(found.distance);
               }
               return lists;
           });
    method("pairs", "distance", "Every two values no further apart than that, once.",
           [](const SpatialHash& hash, double distance) {
               std::vector<StoredList> pairs;
               for (const auto& pair : hash.pairs(distance)) pairs.push_back({{pair.first}, {pair.second}});
               return pairs;
           });
}

}  // namespace footwork::lua
