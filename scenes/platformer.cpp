#include "scenes/platformer.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace footwork::scenes {
namespace {

constexpr int platformer_tile = 32;

// # ground   / \ steep ramps   a b c d gentle ramps   - ledge   H ladder
// ~ ice   < conveyor   ^ spikes   P hero   C crate   o coin
constexpr std::array<std::string_view, 16> platformer_map{
    R"(#......................................#)", R"(#......................................#)",
    R"(#......................................#)", R"(#.........o.o..........o...............#)",
    R"(#........-----........./#\...o.o.......#)", R"(#..---........---..###########<<<<<##H##)",
    R"(#...................#########.....##.H.#)", R"(#..---................#####..........H.#)",
    R"(#....................................H.#)", R"(#..---...............................H.#)",
    R"(#....................................H.#)", R"(#........o.o.................o.o.....H.#)",
    R"(#......./###cd.......................H.#)", R"(#..P.ab#######\.o.o.C.............C..H.#)",
    R"(###############~~~~##.######.....#######)", R"(############################^^^^^#######)",
};

std::uint64_t user_of(Piece piece) { return static_cast<std::uint64_t>(piece); }

std::vector<std::pair<char, TileDef>> platformer_legend() {
    const auto ramp = [](int left, int right) {
        return TileDef{
            .dense = true, .user = user_of(Piece::ramp), .shape = Shape::ramp(platformer_tile, left, right)};
    };
    return {
        {'#', {.dense = true, .user = user_of(Piece::ground)}},
        {'/', ramp(0, 32)},
        {'\\', ramp(32, 0)},
        {'a', ramp(0, 16)},
        {'b', ramp(16, 32)},
        {'c', ramp(32, 16)},
        {'d', ramp(16, 0)},
        {'-',
         {.dense = true,
          .sides = Sides::top,
          .user = user_of(Piece::ledge),
          .shape = Shape::rectangle({0, 24, 32, 8})}},
        {'H', {.ladder = true, .user = user_of(Piece::ladder)}},
        {'~', {.dense = true, .surface = {icy, Sides::top}, .user = user_of(Piece::ice)}},
        {'<', {.dense = true, .surface = {runs_west, Sides::top}, .user = user_of(Piece::conveyor)}},
        {'^', {.trigger = true, .user = user_of(Piece::spikes), .shape = Shape::rectangle({0, 0, 32, 14})}},
    };
}

BodyDef piece_at(Piece piece, const Box& box) {
    return {.at = {box.x, box.y, 0},
            .width = box.width,
            .height = box.height,
            .dense = piece != Piece::coin,
            .pushable = piece == Piece::hero || piece == Piece::crate,
            .facing = Dir::east,
            .user = user_of(piece)};
}

// Lays the tiles, and returns the bodies that the map shows.
std::vector<BodyDef> lay_out_platformer(World& world) {
    const int rows = static_cast<int>(platformer_map.size());
    const int columns = static_cast<int>(platformer_map[0].size());
    world.add_level(columns, rows);
    std::array<TileType, 128> types{};
    for (const auto& [sign, def] : platformer_legend())
        types[static_cast<unsigned char>(sign)] = world.add_tile_type(def);
    std::vector<BodyDef> bodies;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const char sign = platformer_map[rows - 1 - row][column];
            const Box cell = world.cell_box({column, row, 0});
            world.set_tile({column, row, 0}, types[static_cast<unsigned char>(sign)]);
            if (sign == 'P') bodies.push_back(piece_at(Piece::hero, {cell.x + 6, cell.y, 20, 28}));
            if (sign == 'C') bodies.push_back(piece_at(Piece::crate, {cell.x + 1, cell.y, 30, 32}));
            if (sign == 'o') bodies.push_back(piece_at(Piece::coin, cell.grown(-10, -10)));
        }
    }
    return bodies;
}

void move_shuttle(World& world, Shuttle& shuttle, PlatformerStep& step) {
    if (shuttle.resting > 0) {
        --shuttle.resting;
        return;
    }
    const Point way = shuttle.goal - world.box(shuttle.body).corner();
    const auto limited = [&](int pixels) { return std::clamp(pixels, -shuttle.speed, shuttle.speed); };
    const PushResult result = push(world, shuttle.body, by(limited(way.x), limited(way.y)));
    step.others.append(result.events);
    step.crushes.append(result.crushes);
    if (result.moved == way || !result.arrived) {
        std::swap(shuttle.goal, shuttle.other);
        shuttle.resting = shuttle.rest;
    }
}

struct ScriptLine {
    int ticks = 0;
    PlatformerInput input = {};
};

constexpr std::array platformer_script{
    ScriptLine{10, {}},
    ScriptLine{140, {.x = 1}},  // over the hill and the ice, and push the crate into its hole
    ScriptLine{35, {}},         // wait for the crusher to rise
    ScriptLine{30, {.x = 1}},
    ScriptLine{67, {}},  // wait for the ferry
    ScriptLine{11, {.x = 1}},
    ScriptLine{28, {}},
    ScriptLine{25, {.jump = true}},
    ScriptLine{14, {}},
    ScriptLine{7, {.x = 1}},
    ScriptLine{25, {.x = 1, .jump = true}},  // over the second crate
    ScriptLine{6, {}},
    ScriptLine{8, {.x = -1}},
    ScriptLine{6, {}},
    ScriptLine{58, {.y = 1}},                 // up the ladder
    ScriptLine{109, {.x = -1}},               // along the conveyor
    ScriptLine{25, {.x = -1, .jump = true}},  // from ledge to ledge
    ScriptLine{1, {.x = -1}},
    ScriptLine{23, {.x = -1, .jump = true}},
    ScriptLine{15, {.x = -1}},
    ScriptLine{10, {.x = -1, .jump = true}},
    ScriptLine{13, {.x = -1, .jump = true, .dash = true}},
    ScriptLine{8, {}},
    ScriptLine{10, {}},
    ScriptLine{11, {.drop = true}},  // drop back to the start
    ScriptLine{4, {}},
    ScriptLine{11, {.drop = true}},
    ScriptLine{4, {}},
    ScriptLine{18, {.drop = true}},
    ScriptLine{4, {}},
};

}  // namespace

PlatformerScene::PlatformerScene(std::uint64_t creation_seed) {
    std::vector<BodyDef> defs = lay_out_platformer(world);
    const std::size_t first_shuttle = defs.size();
    const auto add_shuttle = [&](Piece piece, const Box& box, Sides sides, Point goal, int speed, int rest) {
        defs.push_back(piece_at(piece, box));
        defs.back().sides = sides;
        shuttles.push_back({.goal = goal, .other = box.corner(), .speed = speed, .rest = rest});
    };
    add_shuttle(Piece::lift, {36, 64, 56, 4}, Sides::top, {36, 348}, 3, 30);
    add_shuttle(Piece::lift, {896, 52, 64, 12}, Sides::all, {992, 52}, 2, 30);
    add_shuttle(Piece::crusher, {752, 208, 64, 48}, Sides::all, {752, 64}, 6, 35);

    std::vector<std::size_t> order(defs.size());
    Random random(creation_seed);
    for (std::size_t index = 0; index < order.size(); ++index) {
        order[index] = index;
        if (creation_seed != 0) std::swap(order[index], order[random.between(0, static_cast<int>(index))]);
    }
    std::vector<BodyId> bodies(defs.size());
    for (const std::size_t index : order) bodies[index] = world.add_body(defs[index]);

    const std::vector<SurfaceRule> surfaces = {{.flags = icy, .friction = 0.1},
                                               {.flags = runs_west, .conveyor = -2}};
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const BodyId body = bodies[index];
        if (index >= first_shuttle) shuttles[index - first_shuttle].body = body;
        if (piece(body) == Piece::crate) crates.emplace_back(body, PlatformerSettings{.surfaces = surfaces});
        if (piece(body) == Piece::hero) {
            hero = Platformer(body, {.jump_speed = 12,
                                     .wall_slide_speed = 3,
                                     .wall_jump_speed = 6,
                                     .dash_speed = 14,
                                     .push_speed = 2,
                                     .surfaces = surfaces});
        }
    }
    start = world.box(hero.body()).corner();
    camera =
        Camera(hero.body(),
               {.width = 640, .height = 400, .follow = 0.12, .dead_zone = {48, 64}, .look_ahead = {48, 0}});
    camera.snap(world);
}

PlatformerStep PlatformerScene::tick(const PlatformerInput& input) {
    PlatformerStep step;
    for (Shuttle& shuttle : shuttles) move_shuttle(world, shuttle, step);
    for (Platformer& crate : crates) step.others.append(crate.tick(world).events);
    step.hero = hero.tick(world, input);

    step.respawned =
        std::ranges::any_of(step.crushes, [&](const Crush& crush) { return crush.body == hero.body(); });
    Events removals;
    for (const Events* events : {&step.others, &step.hero.events}) {
        for (const Event& event : *events) {
            if (event.mover != hero.body()) continue;
            if (event.kind == EventKind::entered && event.other_user == user_of(Piece::spikes))
                step.respawned = true;
            const BodyId other = event.other.body().value_or(BodyId());
            if (event.other_user == user_of(Piece::coin) && world.alive(other)) {
                removals.append(world.remove_body(other));
                ++coins;
            }
        }
    }
    step.hero.events.append(removals);
    if (step.respawned) {
        ++deaths;
        step.hero.events.append(respawn());
    }
    camera.tick(world);
    ++ticks;
    return step;
}

Events PlatformerScene::respawn() {
    constexpr int search = 96;  // pixels; a crate may have been left on the spot
    const Box spot = world.box(hero.body()).at(start);
    const Point corner = world.free_spot(spot, 0, search, {.except = hero.body()}).value_or(start);
    const MoveResult result =
        world.relocate(hero.body(), to(Coord{corner.x, corner.y, 0}), {.facing = Dir::east});
    hero.reset();
    camera.snap(world);
    return result.events;
}

int scripted_ticks() {
    int ticks = 0;
    for (const ScriptLine& line : platformer_script) ticks += line.ticks;
    return ticks;
}

PlatformerInput scripted_input(int tick) {
    int left = floor_mod(tick, scripted_ticks());
    for (const ScriptLine& line : platformer_script) {
        if (left < line.ticks) return line.input;
        left -= line.ticks;
    }
    return {};
}

}  // namespace footwork::scenes
