#include "scenes/medley.hpp"

#include <array>

#include "scenes/market.hpp"
#include "scenes/room_wander.hpp"

namespace footwork::scenes {
namespace {

std::uint64_t digest_of(const Events& events, std::uint64_t digest) {
    for (const Event& event : events) {
        const std::array numbers{static_cast<int>(event.kind), static_cast<int>(event.cause), event.at.x,
                                 event.at.y};
        digest = state_hash(numbers, state_hash(event.mover, state_hash(event.other, digest)));
    }
    return digest;
}

/// The south-west square of the market, where all of the town's bodies start.
constexpr Box town_square{32, 32, 600, 480};

Coord somewhere_in_town(World& world) {
    const Point corner{world.random().between(town_square.x, town_square.right()),
                       world.random().between(town_square.y, town_square.top())};
    const Point free = world.free_spot({corner.x, corner.y, 20, 20}, 0, 256).value();
    return {free.x, free.y, 0};
}

void drop_town_coin(World& world) {
    world.add_body({.at = somewhere_in_town(world),
                    .width = 20,
                    .height = 20,
                    .behaviour = world.find_behaviour("coin").value(),
                    .user = world.random().next()});
}

void collect_town_coin(World& world, const Encounter& encounter) {
    if (encounter.cause != Cause::sweep) return;
    world.remove_body(encounter.self.body().value());
    drop_town_coin(world);
}

Tweens every_easing(std::uint64_t seed) {
    Random random(seed);
    Tweens tweens;
    for (const std::string_view way : {"in_", "out_", "in_out_"}) {
        for (const char* kind :
             {"sine", "quad", "cubic", "quart", "quint", "expo", "circ", "back", "elastic", "bounce"}) {
            const TweenOptions options{
                .ease = ease::named(std::string(way) + kind), .repeat = forever, .yoyo = true};
            const double duration = random.between(20, 90);
            tweens.own(0.1, random.unit(), duration, options);
            tweens.own(Vec2{0, 0}, Tween::sequence({Tween::to(Vec2{369, -0.3}, 37),
                                                    Tween::to(Vec2{5, 7}, duration, options)}));
            tweens.own(0, -369, random.between(100, 700), {.ease = options.ease});
        }
    }
    return tweens;
}

}  // namespace

Angles::Angles(std::uint64_t seed)
    : crowd(CrowdDef{
          .movers = 40, .seed = seed, .tile_size = 24, .min_size = 5, .max_size = 30, .ramps = 0.8}) {
    crowd.world.random() = Random(seed);
    while (headings.size() < crowd.movers.size()) headings.push_back(crowd.world.random().below(360));
}

std::uint64_t Angles::tick() {
    std::uint64_t digest = 0;
    for (std::size_t i = 0; i < headings.size(); ++i) {
        const MoveResult result =
            crowd.world.step(crowd.movers[i].body, at_angle(headings[i], 3.7), {.on_block = OnBlock::bounce});
        if (!result.arrived) headings[i] = crowd.world.random().below(360);
        digest = digest_of(result.events, digest);
    }
    return digest;
}

Town::Town(std::uint64_t seed) : world(market()) {
    world.random() = Random(seed);
    world.add_behaviour("coin", {.crossed = collect_town_coin});
    const auto add_walker = [&] {
        return world.add_body({.at = somewhere_in_town(world), .width = 20, .height = 20, .dense = true});
    };
    hero = TopDown(add_walker());
    camera = Camera(hero.body(), {.follow = 0.15});
    world.add_body({.width = 4, .height = 4, .container = hero.body()});
    followers = {walk_to(add_walker(), hero.body(), {.speed = 2.3}),
                 walk_to(add_walker(), Cell{40, 8, 0}, {.speed = 1.5}),
                 walk_towards(add_walker(), hero.body(), {.speed = 1.7}),
                 walk_away(add_walker(), hero.body(), {.speed = 2}), walk_rand(add_walker(), {.speed = 6})};
    for (int coin = 0; coin < 30; ++coin) drop_town_coin(world);
    const TileType mud = world.add_tile_type({.trigger = true, .cost = 3});
    world.fill_tiles({2, 2, 4, 12}, 0, mud);
    world.fill_area({0, 0, 10, 17}, 0, world.add_area());
    world.set_cell_user({3, 3, 0}, seed);
    stepping.watch(mud);
}

std::uint64_t Town::tick(Pathfinder& paths) {
    Random& random = world.random();
    if (random.chance(0.05)) heading = {random.between(-1, 1), random.between(-1, 1)};
    const bool edits = random.chance(0.05);
    const Cell edited{random.between(2, 18), random.between(2, 14), 0};

    std::uint64_t digest = digest_of(hero.tick(world, {heading.x, heading.y}).events, 0);
    if (edits) digest = digest_of(world.set_tile(edited, world.tile({edited.y, edited.x, 0})), digest);
    for (Follower& follower : followers) digest = digest_of(follower.tick(world, paths).events, digest);
    for (const StepEvent& event : stepping.tick(world))
        digest = state_hash(event.body, state_hash(event.ticks, digest));
    camera.tick(world);
    return digest;
}

Medley::Medley(std::uint64_t seed)
    : crowd(CrowdDef{.movers = 60, .seed = seed}),
      angles(seed),
      town(seed),
      tweens(every_easing(seed)),
      rooms(room_wander({.rooms = 16, .wanderers = 12, .seed = seed})) {}

std::uint64_t Medley::tick(Pathfinder& paths) {
    crowd.tick();
    rooms.tick();
    platformer.tick(scripted_input(ticks++));
    const std::array<std::uint64_t, 4> digests{state_hash(crowd.tally), angles.tick(), town.tick(paths),
                                               state_hash(tweens.advance())};
    return state_hash(digests, moves_wandered(rooms));
}

}  // namespace footwork::scenes
