#include "bindings/common/levels.hpp"

#include "bindings/c/call.hpp"

namespace footwork::bindings {
FOOTWORK_FIELDS(MapObject, id, name, type, text, shape, visible, position, bounds, rotation);
}  // namespace footwork::bindings

using namespace footwork;
using namespace footwork::c;

using bindings::item_at;

namespace footwork::c {

/// A map, with each level's objects listed once so that C can point at their text.
struct LoadedMap {
    explicit LoadedMap(Map loaded) : map(std::move(loaded)) {
        for (const MapLevel& level : map.levels) objects.push_back(objects_of(map, level));
    }
    const MapLevel& level(int number) const { return item_at(map.levels, number, "level"); }
    const MapObject& object(int in_level, int number) const {
        return item_at(item_at(objects, in_level, "level"), number, "object");
    }

    Map map;
    std::vector<std::vector<MapObject>> objects;
};

}  // namespace footwork::c

FOOTWORK_C_NATIVE(fw_map, LoadedMap);
FOOTWORK_C_NATIVE(fw_built, BuiltWorld);
FOOTWORK_C_OBJECT(fw_map)
FOOTWORK_C_OBJECT(fw_built)
FOOTWORK_C_DEFAULT(build_settings, bindings::BuildSettings)

namespace {

Files files_from(fw_read_file read, void* context) {
    if (read == nullptr) return disk_files();
    return {[read, context](const std::string& path) -> std::optional<std::string> {
        const char* bytes = nullptr;
        size_t count = 0;
        if (!read(path.c_str(), &bytes, &count, context)) return std::nullopt;
        const auto file = array_of(bytes, count, "bytes");
        return std::string(file.begin(), file.end());
    }};
}

}  // namespace

fw_status fw_map_load(const char* path, fw_read_file read, void* context, fw_map** map) {
    return CREATE(map, LoadedMap(load_map(&NEED(path), {.files = files_from(read, context)})));
}

fw_status fw_map_level_count(const fw_map* map, int32_t* count) {
    return guard([&] { put(USE(map)->map.levels.size(), NEED(count)); });
}

fw_status fw_map_level(const fw_map* map, int32_t level, fw_level_report* report) {
    return guard([&] {
        const MapLevel& in = USE(map)->level(level);
        NEED(report) = {in.name.c_str(),
                        in.id.c_str(),
                        in.width,
                        in.height,
                        in.cell_width,
                        in.cell_height,
                        static_cast<int32_t>(in.layers.size()),
                        static_cast<int32_t>(USE(map)->objects[level].size())};
    });
}

fw_status fw_map_get_object(const fw_map* map, int32_t level, int32_t object, fw_map_object* report) {
    return guard([&] { put(USE(map)->object(level, object), NEED(report)); });
}

fw_status fw_map_property(const fw_map* map, int32_t level, int32_t object, const char* name, bool* found,
                          fw_property* property) {
    return guard([&] {
        const LoadedMap& loaded = *USE(map);
        const Property* value = find_property(
            object == -1 ? loaded.level(level).properties : loaded.object(level, object).properties,
            TEXT_OF(name));
        NEED(found) = value != nullptr;
        if (*found)
            NEED(property) = {
                value->text.c_str(), value->number, {value->point.x, value->point.y}, value->is_true()};
    });
}

fw_status fw_map_sprites(const fw_map* map, int32_t level, int32_t layer, fw_sprites* sprites) {
    return guard([&] {
        const MapLevel& in = USE(map)->level(level);
        put(sprites_of(USE(map)->map, in, item_at(in.layers, layer, "layer")), NEED(sprites));
    });
}

fw_status fw_map_build(const fw_map* map, const fw_build_settings* settings, fw_built** built) {
    return CREATE(built, build_world(USE(map)->map, AS(bindings::BuildSettings, settings).options()));
}

fw_status fw_built_world(const fw_built* built, fw_world** world) { return CREATE(world, USE(built)->world); }

fw_status fw_built_world_point(const fw_built* built, fw_vec2 point, int32_t level, fw_coord* in_world) {
    return guard([&] { put(USE(built)->world_point(AS(Vec2, point), level), NEED(in_world)); });
}

fw_status fw_built_world_cell(const fw_built* built, fw_point file_cell, int32_t level, fw_cell* in_world) {
    return guard([&] { put(USE(built)->world_cell({file_cell.x, file_cell.y, level}), NEED(in_world)); });
}

fw_status fw_built_trigger(const fw_built* built, int32_t index, fw_trigger_source* source) {
    return guard([&] { put(item_at(USE(built)->triggers, index, "index"), NEED(source)); });
}
