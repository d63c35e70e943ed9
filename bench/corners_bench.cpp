// Corners of the world that no peer has. Each is timed at its usual size and at ten times that, for one unit
// of its work: a cost that grows faster than its job shows as a ratio well below 1.
#include <footwork/world.hpp>
#include <memory>

#include "bench/harness.hpp"

namespace footwork::bench {
namespace {

// A level with `count` dense 16 px bodies, one to four tiles, and a tenth of its cells solid.
struct Field {
    explicit Field(int count) {
        while (side * side < 4 * count) ++side;
        world.add_level(side, side);
        for (int i = 0; i < side * side / 10; ++i) world.set_tile(any_cell(), wall);
        for (int i = 0; i < count; ++i) bodies.push_back(add());
    }

    Cell any_cell() { return {random.below(side), random.below(side), 0}; }
    Box any_box() { return {random.below(side * 32 - 16), random.below(side * 32 - 16), 16, 16}; }
    BodyId add() {
        const Box box = any_box();
        return world.add_body({.at = {box.x, box.y, 0}, .width = 16, .height = 16, .dense = true});
    }
    BodyId& next() { return bodies[turn++ % bodies.size()]; }
    Target wander() { return by(random.between(-4, 4), random.between(-4, 4)); }

    World world;
    TileType wall = world.add_tile_type({.dense = true});
    TileType water = world.add_tile_type({.trigger = true});
    Random random;
    int side = 8;
    std::vector<BodyId> bodies;
    std::size_t turn = 0;
    std::vector<Thing> found;
};

using MakeCorner = std::function<Contender(int scale)>;

Workload corner(const char* name, const MakeCorner& make) {
    return {std::string("corner: ") + name, [make](Run& run) {
                Contender large = make(10);
                Contender usual = make(1);
                large.name = "footwork";
                usual.name = "a tenth the size";
                usual.target = 0.4;  // caches alone can cost this much
                run.compare(large, {usual});
            }};
}

// One call at a time, among 1,000 bodies or 10,000.
MakeCorner call_in_field(const std::function<void(Field&)>& call,
                         const std::function<void(Field&)>& prepare = {}) {
    return [=](int scale) {
        const auto field = std::make_shared<Field>(1000 * scale);
        if (prepare) prepare(*field);
        return Contender{{}, 2000, [=] {
                             for (int i = 0; i < 2000; ++i) call(*field);
                         }};
    };
}

void wander_once(Field& field) { keep(field.world.slide(field.next(), field.wander())); }

// A body goes out by `offset` and back; `units` is the work of one way.
Contender there_and_back(World world, const BodyDef& def, Point offset, double units) {
    const BodyId body = world.add_body(def);
    return {{}, 2 * units, [=]() mutable {
                keep(world.slide(body, by(offset)));
                keep(world.slide(body, by(offset * -1)));
            }};
}

Contender long_move(int scale) {
    World world;
    world.add_level(16384, 16384);
    const Point offset = Point{50'000, 31'000} * scale;
    return there_and_back(world, {.at = {0, 0, 0}, .width = 16, .height = 16, .dense = true}, offset,
                          offset.x / 32.0);
}

Contender huge_mover(int scale) {
    const int size = 600 * scale;
    return there_and_back(Field(10'000).world, {.at = {0, 0, 0}, .width = size, .height = size}, {3, 2},
                          size / 32.0);
}

Contender pile(int scale) {
    World world;
    world.add_level(40, 30);
    const BodyDef def{.at = {100, 100, 0}, .width = 16, .height = 16};
    for (int i = 0; i < 200 * scale; ++i) world.add_body(def);
    return there_and_back(world, def, {40, 3}, 200 * scale);
}

Contender deep_containers(int scale) {
    return {{}, 1000.0 * scale, [scale] {
                World world;
                std::vector<BodyId> chain{
                    world.add_body({.at = {0, 0, world.add_level(4, 4)}, .width = 4, .height = 4})};
                for (int i = 0; i < 1000 * scale; ++i) {
                    chain.push_back(world.add_body({.width = 4, .height = 4}));
                    world.relocate(chain.back(), into(chain[chain.size() - 2]));
                }
                for (const BodyId body : chain) world.remove_body(body);
            }};
}

Contender blast(int scale) {
    World world;
    const int z = world.add_level(40 * scale, 40);
    const BehaviourId frail = world.add_behaviour("frail", {.crossed = [](World& w, const Encounter& met) {
                                                      w.remove_body(met.self.body().value_or(BodyId{}));
                                                  }});
    for (int i = 0; i < 1600 * scale; ++i) {
        world.add_body({.at = {i / 40 * 32, i % 40 * 32, z}, .width = 16, .height = 16, .behaviour = frail});
    }
    return {{}, 1600.0 * scale, [=] {
                World(world).add_body({.at = {0, 0, z}, .width = 1280 * scale, .height = 1280});
            }};
}

void add_areas(Field& field) {
    for (int y = 0; y + 8 <= field.side; y += 8) {
        for (int x = 0; x + 8 <= field.side; x += 8)
            field.world.fill_area({x, y, 8, 8}, 0, field.world.add_area());
    }
}

void add_giant(Field& field) {
    field.world.add_body({.at = {0, 0, 0}, .width = field.side * 16, .height = field.side * 32});
}

void move_to_vast_level(Field& field) {
    const int z = field.world.add_level(16384, 16384);
    for (int x = 0; const BodyId body : field.bodies) field.world.relocate(body, to({x += 40, 1000, z}));
}

const Workload corner_workloads[] = {
    corner("areas", call_in_field(wander_once, add_areas)),
    corner("one huge body among tiny ones", call_in_field(wander_once, add_giant)),
    corner("a row of bodies on a vast level", call_in_field(wander_once, move_to_vast_level)),
    corner("fractions",
           call_in_field([](Field& f) { keep(f.world.slide(f.next(), by(f.wander().whole.vec2() * 0.9))); })),
    corner("jumps", call_in_field(
                        [](Field& f) { keep(f.world.relocate(f.next(), to(f.any_box().corner().vec2()))); })),
    corner("traces", call_in_field([](Field& f) { keep(f.world.trace(f.next(), f.wander())); })),
    corner("add and remove", call_in_field([](Field& f) {
               BodyId& body = f.next();
               f.world.remove_body(body);
               body = f.add();
           })),
    corner("tile edits", call_in_field([](Field& f) {
               f.world.set_tile(f.any_cell(), f.random.chance(0.5) ? f.water : f.wall);
           })),
    corner("bounds", call_in_field([](Field& f) { f.world.bounds(f.next(), f.found, {.grow = 24}); })),
    corner("touching", call_in_field([](Field& f) { f.world.touching(f.next(), Dir::south, f.found); })),
    corner("free spot", call_in_field([](Field& f) { keep(f.world.free_spot(f.any_box(), 0, 64)); })),
    corner("a very long move, a cell", long_move),
    corner("a huge mover, a cell of its side", huge_mover),
    corner("bodies on one spot, a body", pile),
    corner("deep containers, a body", deep_containers),
    corner("a blast whose hooks remove, a body", blast),
};

}  // namespace
}  // namespace footwork::bench
