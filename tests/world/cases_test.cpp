// The worked moves of data/moves.jsonl. Each line is a scene: `tile` (width, height), `map` (rows from the
// north: # dense, - dense from the top, ~ a trigger), `bodies`, and `moves` with their ends and events.
#include <footwork/world.hpp>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace footwork {
namespace {

using Json = nlohmann::json;

std::string name_in_cases(const Thing& thing) {
    if (const auto cell = thing.cell())
        return "tile " + std::to_string(cell->x) + " " + std::to_string(cell->y);
    if (const auto body = thing.body()) return "body " + std::to_string(body->index);
    return thing.is_edge() ? "edge" : "unknown";
}

World world_of_case(const Json& scene) {
    World world({.tile_width = scene["tile"][0], .tile_height = scene["tile"][1]});
    const std::vector<std::string> rows = scene["map"];
    const int z = world.add_level(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    const std::map<char, TileType> types{{'.', {}},
                                         {'#', world.add_tile_type({.dense = true})},
                                         {'-', world.add_tile_type({.dense = true, .sides = Sides::top})},
                                         {'~', world.add_tile_type({.trigger = true})}};
    int y = world.rows(z);
    for (const std::string& row : rows) {
        --y;
        for (int x = 0; const char mark : row) world.set_tile({x++, y, z}, types.at(mark));
    }
    for (const Json& body : scene["bodies"]) {
        const std::vector<int> box = body["box"];
        world.add_body({.at = {box[0], box[1], z},
                        .width = box[2],
                        .height = box[3],
                        .dense = body["dense"],
                        .sides = body["one_way"] ? Sides::top : Sides::all});
    }
    return world;
}

MoveResult make_case_move(World& world, BodyId body, const std::string& verb, const Target& target) {
    if (verb == "slide") return world.slide(body, target);
    if (verb == "relocate") return world.relocate(body, target);
    return verb == "step" ? world.step(body, target)
                          : world.step(body, target, {.on_block = OnBlock::bounce});
}

TEST(WorkedMoves, AllEndWhereAndHowTheyShould) {
    std::ifstream file(FOOTWORK_TESTS_DIR "/world/data/moves.jsonl");
    int moves = 0;
    for (std::string line; std::getline(file, line);) {
        const Json scene = Json::parse(line);
        World world = world_of_case(scene);
        std::vector<BodyId> bodies;
        world.bodies(bodies);
        for (const Json& move : scene["moves"]) {
            const BodyId body = bodies.at(move["body"]);
            const Vec2 offset{move["by"][0].get<double>(), move["by"][1].get<double>()};
            const Point whole{static_cast<int>(offset.x), static_cast<int>(offset.y)};
            Json events = Json::array();
            for (const Event& event :
                 make_case_move(world, body, move["verb"], whole.vec2() == offset ? by(whole) : by(offset))
                     .events) {
                events.push_back({name_of(event.kind), name_in_cases(event.other), event.at.x, event.at.y});
            }
            ASSERT_EQ(events.dump(), move["events"].dump()) << scene["name"] << move;
            ASSERT_EQ(Json({world.box(body).x, world.box(body).y}).dump(), move["end"].dump())
                << scene["name"] << move;
            ++moves;
        }
    }
    EXPECT_EQ(moves, 3113);
}

}  // namespace
}  // namespace footwork
