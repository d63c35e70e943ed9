// What the level fuzzers share: any bytes give an Error that is safe to print, or a map on which every
// other call is safe too.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <footwork/levels.hpp>
#include <string_view>

namespace footwork {

inline std::string_view fuzz_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

inline void check_message(const Error& error) {
    const std::string_view message = error.what();
    if (message.empty() || std::ranges::any_of(message, [](char c) { return c >= 0 && c < ' '; }))
        std::abort();
}

inline void check_map(const Map& map, const Rules& rules) {
    map_counts(map);
    survey_map(map, rules);
    std::int64_t cells = 0;
    for (const MapLevel& level : map.levels) {
        objects_of(map, level);
        for (const MapLayer& layer : level.layers) sprites_of(map, level, layer);
        cells += std::int64_t{level.width / level.cell_width + 1} * (level.height / level.cell_height + 1);
    }
    // Large levels that are within the limits are slow here, and reach no more code.
    if (cells > 20'000 && cells <= 2 * max_layout_cells) return;
    const BuiltWorld built = build_world(map, {.rules = rules, .allow_no_collision = true});
    for (const Placement& placement : built.placements) {
        const Cell corner{placement.cells.x, placement.cells.top() - 1, placement.z};
        const std::optional<FileCell> in_file = built.file_cell(corner);
        if (!in_file || !built.world.contains(corner) || built.world_cell(*in_file) != corner) std::abort();
    }
}

/// Loads what comes before the first zero byte. What follows it is every file that this refers to.
inline void fuzz_level_file(std::string_view bytes, const std::string& path, Files files = {}) {
    static const Rules rules = parse_rules("edge path:/obj\ntrigger path:/area\ndefaults");
    const std::size_t zero = bytes.find('\0');
    if (zero != std::string_view::npos) {
        files.read = [&](const std::string& /*path*/) { return std::string(bytes.substr(zero + 1)); };
    }
    try {
        check_map(parse_map(bytes.substr(0, zero), path, {.files = files, .max_bytes = 4 << 20}), rules);
    } catch (const Error& error) {
        check_message(error);
    }
}

}  // namespace footwork
