// What must hold whatever a player does.
#include <footwork/saves.hpp>
#include <set>

#include "scenes/platformer.hpp"
#include "tests/characters/stage.hpp"
#include "tests/support/allocations.hpp"

namespace footwork {
namespace {

// A player who holds each button for a while.
class Masher {
public:
    explicit Masher(std::uint64_t seed) : random_(seed) {}

    PlatformerInput next() {
        if (random_.chance(0.06)) input_.x = random_.between(-1, 1);
        if (random_.chance(0.06)) input_.y = random_.between(-1, 1);
        input_.jump = input_.jump != random_.chance(0.12);
        input_.dash = random_.chance(0.02);
        input_.drop = random_.chance(0.02);
        return input_;
    }

private:
    Random random_;
    PlatformerInput input_;
};

bool inside_a_solid(const World& world, BodyId body) {
    std::vector<Thing> things;
    world.bounds(body, things, {}, {.dense_only = true});
    return std::ranges::any_of(things, [&](const Thing& thing) {
        if (const auto other = thing.body()) return world.body_def(*other).sides == Sides::all;
        return world.tile_def(thing.tile_type().value_or(TileType())).sides == Sides::all;
    });
}

// Who overlaps what, by the events alone.
class OverlapLedger {
public:
    void hear(const Events& events) {
        for (const Event& event : events) {
            const Thing mover = event.mover;
            const std::pair<Thing, Thing> pair = std::minmax(mover, event.other);
            if (event.kind == EventKind::entered || event.kind == EventKind::crossed) {
                EXPECT_TRUE(pairs_.insert(pair).second) << "a second arrival";
            } else if (event.kind != EventKind::bumped) {
                EXPECT_EQ(pairs_.erase(pair), 1) << "a departure with no arrival";
            }
        }
    }
    bool empty() const { return pairs_.empty(); }

private:
    std::set<std::pair<Thing, Thing>> pairs_;
};

// A random level full of characters, crates and platforms. `order` shuffles the making of its bodies.
struct Brawl {
    Brawl(std::uint64_t seed, std::uint64_t order) : random(seed) {
        const std::vector types{stage.solid,
                                stage.one_way,
                                stage.ladder,
                                stage.ladder,
                                stage.ramp(0, 32),
                                stage.ramp(32, 0),
                                stage.ramp(0, 16),
                                stage.ramp(0, 32, Sides::top),
                                stage.world.add_tile_type({.trigger = true})};
        stage.fill({12, 0, 1, 20}, stage.solid);
        // Tiles lie in the odd rows and bodies start in the even ones, one to a cell.
        std::vector<BodyDef> defs;
        for (int row = 1; row < 9; ++row) {
            for (int column = 0; column < 12; ++column) {
                if (!random.chance(row % 2 == 1 ? 0.35 : 0.6)) continue;
                if (row % 2 == 1) {
                    stage.put(column, row, types[random.below(static_cast<int>(types.size()))]);
                    continue;
                }
                const int kind = static_cast<int>(defs.size() % 6);
                defs.push_back({.at = {32 * column, 32 * row, 0},
                                .width = random.between(8, 32),
                                .height = random.between(8, 32),
                                .dense = kind != 5,
                                .pushable = kind >= 2,
                                .sides = kind == 1 ? Sides::top : Sides::all});
            }
        }
        bodies.resize(defs.size());
        for (std::size_t made = 0; made < defs.size(); ++made) {
            const std::size_t index = order == 0 ? made : (defs.size() - 1 - made + order) % defs.size();
            bodies[index] = stage.world.add_body(defs[index]);
        }
        for (std::size_t index = 0; index < defs.size(); ++index) {
            if (!defs[index].pushable) moves.push_back({bodies[index], by(0, 0)});
            if (!defs[index].pushable || !defs[index].dense) continue;
            players.emplace_back(bodies[index], PlatformerSettings{.move_speed = 2 + random.unit() * 9,
                                                                   .air_jumps = 1,
                                                                   .wall_slide_speed = 2,
                                                                   .wall_jump_speed = 5,
                                                                   .dash_speed = 17,
                                                                   .push_speed = 2.5});
            mashers.emplace_back(random.next());
        }
    }

    Events tick() {
        for (PlatformMove& move : moves) {
            if (random.chance(0.05))
                move.target = by(random.between(-3, 3) * 1.25, random.between(-2, 2) * 2);
        }
        const GroupPushResult pushed = push(stage.world, moves);
        Events events = pushed.events;
        crushes += pushed.crushes.size();
        for (std::size_t index = 0; index < players.size(); ++index) {
            events.append(players[index].tick(stage.world, mashers[index].next()).events);
        }
        ledger.hear(events);
        return events;
    }

    Stage stage;
    Random random;
    std::vector<BodyId> bodies;
    std::vector<PlatformMove> moves;
    std::vector<Platformer> players;
    std::vector<Masher> mashers;
    OverlapLedger ledger;
    std::size_t crushes = 0;
};

TEST(RandomPlay, NobodyEndsInASolidAndCreationOrderChangesNothing) {
    std::size_t crushes = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Brawl brawl(seed, 0);
        Brawl twin(seed, seed);
        for (int tick = 0; tick < 400; ++tick) {
            brawl.tick();
            twin.tick();
            for (std::size_t index = 0; index < brawl.bodies.size(); ++index) {
                ASSERT_EQ(brawl.stage.at(brawl.bodies[index]), twin.stage.at(twin.bodies[index]))
                    << seed << " " << tick;
            }
            for (const Platformer& player : brawl.players) {
                ASSERT_FALSE(inside_a_solid(brawl.stage.world, player.body())) << seed << " " << tick;
            }
        }
        EXPECT_EQ(brawl.crushes, twin.crushes);
        crushes += brawl.crushes;
        for (const BodyId body : brawl.bodies) brawl.ledger.hear(brawl.stage.world.remove_body(body));
        EXPECT_TRUE(brawl.ledger.empty());
    }
    EXPECT_GT(crushes, 0);
}

// A hook that keeps every default answer takes a controller off its short cuts, and on to a look at each
// pixel.
TEST(RandomPlay, ShortCutsGiveTheSamePathAsEachPixel) {
    for (std::uint64_t seed = 21; seed <= 24; ++seed) {
        Brawl brawl(seed, 0);
        Brawl careful(seed, 0);
        World& world = careful.stage.world;
        const AskHook agree = [](const World&, const Encounter&, bool allowed) { return allowed; };
        const BehaviourId asks = world.add_behaviour("asks", {.can_cross = agree, .can_enter = agree});
        for (const BodyId body : careful.bodies) {
            BodyDef def = world.body_def(body);
            def.behaviour = asks;
            world.edit_body(body, def);
        }
        for (int tick = 0; tick < 400; ++tick) {
            ASSERT_EQ(brawl.tick(), careful.tick()) << seed << " " << tick;
            for (const BodyId body : brawl.bodies)
                ASSERT_EQ(brawl.stage.at(body), careful.stage.at(body)) << seed << " " << tick;
        }
    }
}

TEST(RandomPlay, AWalkerOnConnectedGroundIsAlwaysGrounded) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Random random(seed);
        Stage stage;
        const Sides sides = seed % 2 == 0 ? Sides::all : Sides::top;
        std::vector<int> heights{192, 192};
        while (heights.size() <= 40)
            heights.push_back(std::clamp(heights.back() + 8 * random.between(-8, 8), 64, 400));
        for (int column = 0; column < 40; ++column) {
            for (int row = 0; row < 13; ++row) {
                const int left = heights[column] - 32 * row;
                const int right = heights[column + 1] - 32 * row;
                const Shape shape = Shape::polygon({{0, -500}, {32, -500}, {32, right}, {0, left}});
                const TileType type =
                    stage.world.add_tile_type({.dense = true, .sides = sides, .shape = shape});
                stage.put(column, row, type);
            }
        }
        Platformer hero(stage.block({0, 192, random.between(1, 32), 24}),
                        {.move_speed = 1 + random.unit() * 60, .acceleration = 9});
        int x = 1;
        for (int tick = 0; tick < 300; ++tick) {
            if (random.chance(0.03)) x = -x;
            const PlatformerResult result = hero.tick(stage.world, {.x = x});
            const Box box = stage.world.box(hero.body());
            ASSERT_TRUE(hero.grounded() && !result.landed) << seed << " " << tick;
            ASSERT_TRUE(!result.hit_wall || box.x == 0 || box.right() == 1280) << seed << " " << tick;
            ASSERT_GE(box.y, std::min(heights[box.x / 32], heights[box.x / 32 + 1])) << seed << " " << tick;
        }
    }
}

TEST(PlatformerScene, TheScriptMakesALap) {
    scenes::PlatformerScene scene;
    scenes::PlatformerScene shuffled(5);
    std::set<scenes::Piece> floors;
    for (int tick = 0; tick < scenes::scripted_ticks(); ++tick) {
        scene.tick(scenes::scripted_input(tick));
        shuffled.tick(scenes::scripted_input(tick));
        ASSERT_EQ(scene.world.box(scene.hero.body()), shuffled.world.box(shuffled.hero.body()));
        if (scene.hero.grounded()) floors.insert(scene.piece(scene.hero.contacts().floor.thing));
    }
    using enum scenes::Piece;
    EXPECT_THAT(floors, testing::IsSupersetOf({ground, ramp, ledge, ladder, ice, conveyor, crate, lift}));
    EXPECT_EQ(scene.deaths, 0);
    EXPECT_GE(scene.coins, 8);
    EXPECT_TRUE(scene.world.box(scene.hero.body()).grown(16, 0).contains(scene.start));
}

TEST(PlatformerScene, ACopyAndASaveDoTheSame) {
    for (const int split : {40, 333, 610}) {
        scenes::PlatformerScene scene;
        for (int tick = 0; tick < split; ++tick) scene.tick(scenes::scripted_input(tick));
        scenes::PlatformerScene copy = scene;
        scenes::PlatformerScene loaded;
        Save save;
        save.add("scene", scene);
        Save::from_bytes(save.bytes()).restore({{"scene", loaded}});
        Masher masher(split);
        for (int tick = 0; tick < 500; ++tick) {
            const PlatformerInput input = masher.next();
            const Events events = scene.tick(input).hero.events;
            ASSERT_EQ(copy.tick(input).hero.events, events);
            ASSERT_EQ(loaded.tick(input).hero.events, events);
            ASSERT_FALSE(inside_a_solid(scene.world, scene.hero.body()));
        }
        EXPECT_EQ(first_difference(scene, copy), std::nullopt);
        EXPECT_EQ(first_difference(scene, loaded), std::nullopt);
    }
}

template <class State>
void expect_round_trip(const State& state) {
    Save save;
    save.add("it", state);
    State loaded;
    ASSERT_NE(state_hash(loaded), state_hash(state));
    save.restore({{"it", loaded}});
    EXPECT_EQ(first_difference(state, loaded), std::nullopt);
}

TEST(Saves, HoldTheOtherControllersToo) {
    Stage stage;
    TopDown walker(stage.pawn(64, 32), {.move_speed = 2.3});
    stage.run(walker, 4, TopDownInput{1, 0});
    expect_round_trip(walker);
    Stepping stepping(StepOn::underfoot);
    stepping.watch(stage.solid);
    stepping.tick(stage.world);
    expect_round_trip(stepping);
    TickClock clock(60);
    clock.advance(0.11);
    expect_round_trip(clock);
}

TEST(Ticks, AllocateNothing) {
    scenes::PlatformerScene scene;
    const scenes::PlatformerScene start = scene;
    for (int lap = 0; lap < 2; ++lap) {
        scene = start;
        const AllocationCounter allocations;
        for (int tick = 0; tick < scenes::scripted_ticks(); ++tick) {
            const int coins = scene.coins;
            const std::size_t before = allocations.count();
            scene.tick(scenes::scripted_input(tick));
            ASSERT_TRUE(lap == 0 || scene.coins != coins || allocations.count() == before) << tick;
        }
    }
}

}  // namespace
}  // namespace footwork
