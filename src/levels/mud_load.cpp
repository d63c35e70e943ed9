// Choosing an area's grammar, finding a .wld's zone, and counting what was read.
#include <algorithm>
#include <unordered_map>

#include "levels/mud_scanner.hpp"

namespace footwork {
namespace {

std::optional<MudFormat> mud_format_of(std::string_view path) {
    const std::string extension = levels::extension_of(path);
    if (extension == "are") return MudFormat::are;
    if (extension == "wld") return MudFormat::wld;
    if (extension == "zon") return MudFormat::zon;
    return std::nullopt;
}

void read_mud_file(const std::string& path, std::string_view bytes, MudFormat format, MudArea& area) {
    const levels::Source source(path, bytes);
    levels::MudScanner in(source, format);
    if (format == MudFormat::are) levels::read_are(in, area);
    if (format == MudFormat::wld) levels::read_wld(in, area);
    if (format == MudFormat::zon) levels::read_zon(in, area);
}

void read_zone_of(const std::string& path, const Files& files, MudArea& area) {
    if (!files.read) return;
    for (const char* folder : {"", "../zon/", "../ZON/"}) {
        for (const char* extension : {".zon", ".ZON"}) {
            const std::string zone =
                levels::resolve_path(path, folder + std::string(levels::stem_of(path)) + extension);
            if (const std::optional<std::string> bytes = files.read(zone)) {
                return read_mud_file(zone, *bytes, MudFormat::zon, area);
            }
        }
    }
}

}  // namespace

bool is_mud_file(std::string_view path) { return mud_format_of(path).has_value(); }

MudArea parse_mud_area(const std::string& path, std::string_view bytes, const Files& files) {
    const std::optional<MudFormat> format = mud_format_of(path);
    if (!format)
        levels::Source(path, {}).fail("a MUD area's name ends in .are, .wld or .zon", ErrorCode::unsupported);
    MudArea area{*format, path};
    read_mud_file(path, bytes, *format, area);
    if (*format == MudFormat::wld) read_zone_of(path, files, area);
    return area;
}

MudArea load_mud_area(const std::string& path, const Files& files) {
    return parse_mud_area(path, levels::read_required(files, path), files);
}

MudCounts mud_counts(const MudArea& area) {
    std::unordered_map<std::int32_t, const MudRoom*> rooms;
    for (const MudRoom& room : area.rooms) rooms[room.vnum] = &room;
    MudCounts counts{std::ssize(area.rooms)};
    for (const MudRoom& room : area.rooms) {
        for (const MudExit& exit : room.exits) {
            ++counts.exits;
            if (exit.door_code != 0) ++counts.doors;
            if (exit.door_code != 0 && exit.key > 0) ++counts.keyed;
            const auto leads_back = [&](const MudExit& other) {
                return other.direction == opposite(exit.direction) && other.destination == room.vnum;
            };
            if (const auto there = rooms.find(exit.destination); exit.destination <= 0) {
                ++counts.nowhere;
            } else if (there == rooms.end()) {
                ++counts.outside;
            } else if (std::ranges::none_of(there->second->exits, leads_back)) {
                ++counts.one_way;
            }
        }
    }
    return counts;
}

}  // namespace footwork
