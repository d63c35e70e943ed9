// Any bytes, read as each kind of MUD area file, give an Error or an area whose graph has all its exits.
#include <cstdlib>
#include <footwork/geometry/error.hpp>
#include <footwork/levels/mud.hpp>
#include <string>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace footwork;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    for (const char* path : {"fuzz.are", "fuzz.wld", "fuzz.zon"}) {
        try {
            const MudArea area = parse_mud_area(path, bytes);
            RoomGraph graph;
            const auto rooms = build_rooms(graph, {&area, 1});
            const MudCounts counts = mud_counts(area);
            if (std::ssize(rooms) != counts.rooms ||
                std::ssize(graph.things(ThingKind::exit)) != counts.exits)
                std::abort();
            if (!rooms.empty()) graph.route({}, rooms.rbegin()->second, rooms.begin()->second);
        } catch (const Error& error) {
            if (!std::string_view(error.what()).starts_with(path)) std::abort();
        }
    }
    return 0;
}
