#include <footwork/levels/rules.hpp>

#include "levels/judge.hpp"
#include "levels/source.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace footwork {
namespace {

std::vector<std::string> property_names(const Map& map) {
    std::set<std::string_view> names;
    const auto add = [&](const auto& thing) {
        for (const Property& property : thing.properties) names.insert(property.name);
    };
    for (const MapLevel& level : map.levels) {
        for (const MapLayer& layer : level.layers) {
            add(layer);
            for (const MapObject& object : layer.objects) add(object);
        }
    }
    for (const Tileset& tileset : map.tilesets) {
        add(tileset);
        for (const TileInfo& tile : tileset.tiles) {
            add(tile);
            for (const MapObject& shape : tile.shapes) add(shape);
        }
    }
    for (const MapObject& atom : map.prototypes) add(atom);
    return {names.begin(), names.end()};
}

std::string listed_names(const auto& names) {
    constexpr std::size_t most = 20;
    std::string list;
    std::size_t count = 0;
    for (const auto& name : names) {
        if (count++ == most) return list + " and " + std::to_string(names.size() - most) + " more";
        list += (list.empty() ? "" : ", ") + levels::quote(name);
    }
    return list.empty() ? "none" : list;
}

std::string nothing_collides(const Map& map, const Survey& survey) {
    std::set<std::string_view> layers;
    for (const MapLevel& level : map.levels) {
        for (const MapLayer& layer : level.layers) layers.insert(layer.name);
    }
    std::string contents = "Its layers: " + listed_names(layers);
    if (map.format == MapFormat::dmm) {
        std::set<std::string_view> turfs;
        for (const Finding& finding : survey.findings) {
            if (finding.what.starts_with("/turf")) turfs.insert(finding.what);
        }
        contents = "Its turfs: " + listed_names(turfs);
    }
    return printable(map.path + ": no collision rule matched, so nothing in it collides. " + contents +
                     ". Its properties: " + listed_names(survey.properties) + ".");
}

/// How often each code stands in a layer, by rising code.
std::vector<std::pair<std::uint32_t, std::int64_t>> count_codes(const MapLayer& layer) {
    std::unordered_map<std::uint32_t, std::int64_t> counts;
    std::uint32_t last = 0;
    std::int64_t* count = nullptr;
    layer.for_each_cell([&](int /*x*/, int /*y*/, std::uint32_t code) {
        if (count == nullptr || code != last) count = &counts[last = code];
        ++*count;
    });
    std::vector<std::pair<std::uint32_t, std::int64_t>> sorted(counts.begin(), counts.end());
    std::ranges::sort(sorted);
    return sorted;
}

}  // namespace

Collision collision_of(const Map& map, const MapLayer& layer, const MapObject& object, const Rules& rules) {
    levels::Judge judge(map, rules);
    judge.enter(layer);
    for (const levels::Verdict& verdict : judge.of_object(object)) {
        if (verdict.collision != Collision::ignore) return verdict.collision;
    }
    return Collision::ignore;
}

Survey survey_map(const Map& map, const Rules& rules) {
    Survey survey{.properties = property_names(map)};
    // Moving AI marks its walls in one way only, so a map without any is simply open.
    bool is_recognised = map.format == MapFormat::map || map.levels.empty();
    std::map<std::tuple<int, std::string_view, std::string>, std::size_t> known;
    levels::Judge judge(map, rules);
    for (const MapLevel& level : map.levels) {
        for (const MapLayer& layer : level.layers) {
            const auto add = [&](const levels::Verdicts& verdicts, std::int64_t count) {
                for (const levels::Verdict& verdict : verdicts) {
                    const auto [at, is_new] =
                        known.try_emplace({verdict.rule, layer.name, verdict.what}, survey.findings.size());
                    if (is_new)
                        survey.findings.push_back({verdict.rule, layer.name.substr(0, 100), verdict.what});
                    survey.findings[at->second].count += count;
                    is_recognised |= verdict.collision != Collision::ignore;
                }
            };
            judge.enter(layer);
            is_recognised |= layer.placed.empty() && judge.layer_collides();
            for (const auto& [code, count] : count_codes(layer)) add(judge.of_code(level, code), count);
            for (const PlacedTile& placed : layer.placed) {
                if (!placed.artwork) add(judge.of_tile(placed.tile), 1);
            }
            for (const MapObject& object : layer.objects) add(judge.of_object(object), 1);
        }
    }
    if (!is_recognised) survey.warning = nothing_collides(map, survey);
    return survey;
}

}  // namespace footwork
