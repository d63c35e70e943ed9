#include "levels/fields.hpp"
#include "levels/loader.hpp"

#include <array>

namespace footwork::levels {
namespace {

/// The next line that is not blank, trimmed; empty, and at the end of the text, if there is none.
std::string_view take_filled_line(std::string_view& rest) {
    while (!rest.empty()) {
        const std::string_view line = trimmed(take_line(rest));
        if (!line.empty()) return line;
    }
    return rest;
}

double number_in_line(std::string_view word, std::string_view name, const TextPlace& place) {
    const std::optional<double> value = to_number(word);
    if (!value)
        place.fail(quote(name) + (word.empty() ? " is missing" : " is " + quote(word) + ", not a number"));
    return *value;
}

constexpr std::uint8_t not_terrain = 0x80;
constexpr auto terrain_codes = [] {
    std::array<std::uint8_t, 256> codes{};
    codes.fill(not_terrain);
    codes['.'] = codes['G'] = 0;
    for (const std::uint8_t letter : {'@', 'O', 'T', 'S', 'W'}) codes[letter] = letter;
    return codes;
}();

void read_moving_ai_header(const Source& source, std::string_view& rest, Map& map) {
    for (;;) {
        std::string_view line = take_filled_line(rest);
        const TextPlace place{source, line};
        const std::string_view key = take_word(line);
        if (same_letters(key, "height") || same_letters(key, "width")) {
            (same_letters(key, "width") ? map.width : map.height) =
                to_whole(number_in_line(trimmed(line), key, place), key, {1, max_map_coordinate}, place);
        } else if (same_letters(key, "map")) {
            if (map.width == 0 || map.height == 0)
                place.fail("\"height\" and \"width\" must come before \"map\"");
            return;
        } else if (!same_letters(key, "type")) {
            place.fail("expected type, height, width or map, but found " +
                       (key.empty() ? "the end" : quote(key)));
        }
    }
}

}  // namespace

void read_moving_ai_map(Loader& loader, const Source& source) {
    Map& map = loader.map;
    map.format = MapFormat::map;
    std::string_view rest = source.text();
    read_moving_ai_header(source, rest, map);

    const TextPlace start{source, rest};
    const int size = loader.options.cell_size;
    const std::uint64_t count = static_cast<std::uint64_t>(map.width) * map.height;
    loader.spend(count * sizeof(std::uint32_t), start);
    std::vector<std::uint32_t> codes(static_cast<std::size_t>(std::min<std::uint64_t>(count, rest.size())));
    std::uint32_t* out = codes.data();
    for (int row = 0; row < map.height; ++row) {
        const std::string_view line = take_filled_line(rest);
        const TextPlace place{source, line};
        if (line.empty()) {
            place.fail("the map ends after " + std::to_string(row) + " of " + std::to_string(map.height) +
                       " rows");
        }
        if (line.size() != static_cast<std::size_t>(map.width)) {
            place.fail("the row has " + std::to_string(line.size()) + " cells, but the width is " +
                       std::to_string(map.width));
        }
        std::uint32_t seen = 0;
        for (const char letter : line) seen |= * out++ = terrain_codes[static_cast<unsigned char>(letter)];
        if ((seen & not_terrain) != 0) {
            place.fail(quote(line.substr(line.find_first_not_of(".G@OTSW"), 1)) +
                       " is not one of . G @ O T S W");
        }
    }
    if (const std::string_view extra = take_filled_line(rest); !extra.empty()) {
        TextPlace{source, extra}.fail("there are more rows than the height of " + std::to_string(map.height));
    }

    MapLevel& level = map.levels.emplace_back(MapLevel{.name = std::string(stem_of(source.path())),
                                                       .width = pixels_of(map.width, size, start),
                                                       .height = pixels_of(map.height, size, start),
                                                       .cell_width = size,
                                                       .cell_height = size});
    level.layers.push_back(
        {.kind = LayerKind::values,
         .name = "Moving AI",
         .cell_width = size,
         .cell_height = size,
         .values = {
             {'@', "out of bounds"}, {'O', "out of bounds"}, {'T', "tree"}, {'S', "swamp"}, {'W', "water"}}});
    level.layers.back().blocks.push_back({{0, 0, map.width, map.height}, std::move(codes)});
}

void read_moving_ai_scenarios(Loader& loader, const Source& source) {
    Map& map = loader.map;
    map.format = MapFormat::scen;
    std::string_view rest = source.text();
    std::string_view line = take_filled_line(rest);
    if (same_letters(line.substr(0, 7), "version")) {
        if (to_number(trimmed(line.substr(7))) != 1) {
            TextPlace{source, line}.fail("only \"version 1\" is known", ErrorCode::unsupported);
        }
        line = take_filled_line(rest);
    }
    for (; !line.empty(); line = take_filled_line(rest)) {
        const TextPlace place{source, line};
        const auto whole = [&](std::string_view word, std::string_view name, Range range) {
            return to_whole(number_in_line(word, name, place), name, range, place);
        };
        Scenario problem{.bucket = whole(take_word(line), "bucket", id_range)};
        // The name may hold spaces, so the numbers after it are taken from the end.
        std::array<std::string_view, 7> words;
        for (auto word = words.rbegin(); word != words.rend(); ++word) {
            std::size_t first = line.size();
            while (first > 0 && !is_blank(line[first - 1])) --first;
            *word = line.substr(first);
            line = trimmed(line.substr(0, first));
        }
        if (line.empty())
            place.fail("expected bucket, map, width, height, start x and y, goal x and y, and length");
        loader.spend(sizeof(Scenario) + line.size(), place);
        problem.map = line;
        problem.map_width = whole(words[0], "width", {1, max_map_coordinate});
        problem.map_height = whole(words[1], "height", {1, max_map_coordinate});
        const Range columns{0, problem.map_width - 1};
        const Range rows{0, problem.map_height - 1};
        problem.start = {whole(words[2], "start x", columns), whole(words[3], "start y", rows)};
        problem.goal = {whole(words[4], "goal x", columns), whole(words[5], "goal y", rows)};
        problem.length = number_in_line(words[6], "length", place);
        map.scenarios.push_back(std::move(problem));
    }
    if (!map.scenarios.empty()) {
        map.width = map.scenarios.front().map_width;
        map.height = map.scenarios.front().map_height;
    }
}

}  // namespace footwork::levels
