#include "scenes/vault.hpp"

#include <algorithm>
#include <array>

namespace footwork::scenes {
namespace {

// # wall   D door   = gate   P plate   T t teleporters   H hero   f companion   d drone   C crate
// K key   G gem
constexpr std::array<std::string_view, 17> vault_plan{
    "##############################",  //
    "#.......#...........#........#",  //
    "#.K.....#...........#......G.#",  //
    "#.......#.......d...#...#....#",  //
    "#...##..#.......##..#...#....#",  //
    "#...##..#..P....##..#...#....#",  //
    "#.d.....#...........#.t.#....#",  //
    "#.......#.....C.....#........#",  //
    "#####..##...........##########",  //
    "#.......#...##......#........#",  //
    "#.......D...##......#..##....#",  //
    "#..##...D.......d...=..##....#",  //
    "#..##...#...........=........#",  //
    "#.......#..C....##..#........#",  //
    "#.f.H...#.......##..#.d....T.#",  //
    "#..f....#...........#........#",  //
    "##############################",
};

constexpr std::uint32_t scenery_layer = 1;
constexpr std::uint32_t hero_layer = 2;
constexpr std::uint32_t companion_layer = 4;
constexpr std::uint32_t drone_layer = 8;

constexpr int gate_open_ticks = 160;
constexpr int reload_ticks = 8;
constexpr int bullet_ticks = 40;
constexpr double bullet_speed = 14;

constexpr std::uint64_t user_of(Prop prop) { return static_cast<std::uint64_t>(prop); }

std::map<char, TileDef> vault_legend() {
    const Shape pad = Shape::rectangle({4, 4, 24, 24});
    const TileDef teleporter{.trigger = true, .user = user_of(Prop::teleporter), .shape = pad};
    return {{'#', {.dense = true, .user = user_of(Prop::wall)}},
            {'D', {.dense = true, .user = user_of(Prop::door)}},
            {'=', {.dense = true, .user = user_of(Prop::gate)}},
            {'P', {.trigger = true, .user = user_of(Prop::plate), .shape = pad}},
            {'T', teleporter},
            {'t', teleporter}};
}

// What a prop is, and what it meets.
std::pair<std::uint32_t, std::uint32_t> layers_and_mask(Prop prop) {
    switch (prop) {
        case Prop::hero: return {hero_layer, scenery_layer | drone_layer};
        case Prop::companion: return {companion_layer, scenery_layer | companion_layer};
        case Prop::drone: return {drone_layer, all_layers};
        case Prop::bullet: return {0, scenery_layer | drone_layer};
        default: return {scenery_layer, scenery_layer | drone_layer};
    }
}

}  // namespace

Vault::Vault() : cells_(lay_out_plan(world, vault_plan, vault_legend())), gate_(world.tile(cells_['='][0])) {
    const auto centre = [&](Cell cell) { return world.cell_box(cell).centre(); };
    hero = TopDown(add(Prop::hero, middle_of('H'), 22), {.move_speed = 4, .push_speed = 2});
    for (const Cell cell : cells_['f']) {
        const int gap = 10 + 26 * static_cast<int>(companions.size());
        companions.push_back(
            walk_to(add(Prop::companion, centre(cell), 16), hero.body(), {.speed = 3.7, .within = gap}));
    }
    for (const Cell cell : cells_['d'])
        drones.push_back({add(Prop::drone, centre(cell), 20), {2, cell.y % 2 == 0 ? 1 : -1}});
    for (const Cell cell : cells_['C']) add(Prop::crate, centre(cell), 28);
    add(Prop::key, middle_of('K'), 20);
    add(Prop::gem, middle_of('G'), 20);
}

BodyId Vault::add(Prop prop, Vec2 centre, int size) {
    const auto [layers, mask] = layers_and_mask(prop);
    return world.add_body({.at = {centre - size / 2.0, 0},
                           .width = size,
                           .height = size,
                           .dense = prop != Prop::key && prop != Prop::gem,
                           .pushable = prop == Prop::crate,
                           .layers = layers,
                           .mask = mask,
                           .user = user_of(prop)});
}

Coord Vault::middle_of(char sign) const { return {world.cell_box(cells_.at(sign)[0]).centre(), 0}; }

Events Vault::tick(const Controls& controls, Pathfinder& paths) {
    if (controls.x != 0 || controls.y != 0) aim = Vec2(controls.x.value, controls.y.value).normalized();
    const Events own = hero.tick(world, {controls.x, controls.y}).events;
    Events events = own;
    for (const Event& event : own) {
        if (event.mover == hero.body()) meet(event, events);
    }
    for (Follower& companion : companions) events.append(companion.tick(world, paths).events);
    Tally unused;
    slide_all(world, drones, unused);
    shoot(controls.jump, events);
    work_gate();
    return events;
}

void Vault::meet(const Event& event, Events& events) {
    const auto other = static_cast<Prop>(event.other_user);
    if ((other == Prop::key || other == Prop::gem) && world.alive(*event.other.body())) {
        (other == Prop::key ? has_key : has_gem) = true;
        events.append(world.remove_body(*event.other.body()));
    } else if (other == Prop::door && has_key) {
        for (const Cell cell : cells_['D']) world.set_tile(cell, {});
    } else if (other == Prop::teleporter && event.kind == EventKind::entered) {
        teleport(*event.other.cell(), events);
    }
}

void Vault::teleport(Cell from, Events& events) {
    const Coord middle = middle_of(from == cells_['T'][0] ? 't' : 'T');
    const auto send = [&](BodyId body) {
        const Box box = world.box(body);
        const Box wanted =
            box.at({static_cast<int>(middle.x) - box.width / 2, static_cast<int>(middle.y) - box.height / 2});
        if (const auto corner = world.free_spot(wanted, 0, 64))
            events.append(world.relocate(body, to(corner->vec2())).events);
    };
    send(hero.body());
    hero.reset();
    for (const Follower& companion : companions) send(companion.body());
}

void Vault::work_gate() {
    std::vector<Thing> found;
    const auto is_stood_on = [&](Cell cell) {
        world.bounds(world.cell_box(cell), 0, found, {.tiles = false, .areas = false, .dense_only = true});
        return !found.empty();
    };
    if (is_stood_on(cells_['P'][0])) gate_ticks = gate_open_ticks;
    if (gate_ticks == 0) return;
    if (gate_ticks > 1 || std::ranges::none_of(cells_['='], is_stood_on)) --gate_ticks;
    for (const Cell cell : cells_['=']) world.set_tile(cell, gate_ticks > 0 ? TileType{} : gate_);
}

void Vault::shoot(bool trigger, Events& events) {
    reload_ticks_ = std::max(reload_ticks_ - 1, 0);
    if (trigger && reload_ticks_ == 0) {
        shots_.push_back({add(Prop::bullet, world.coord(hero.body()), 6), aim * bullet_speed, bullet_ticks});
        reload_ticks_ = reload_ticks;
    }
    for (Shot& shot : shots_) {
        const MoveResult result = world.step(shot.body, by(shot.velocity), {.on_block = OnBlock::bounce});
        events.append(result.events);
        shot.velocity *= Vec2(result.blocked_x ? -1 : 1, result.blocked_y ? -1 : 1);
        const auto is_hit = [&](const Mover& drone) { return result.collider == drone.body; };
        if (std::erase_if(drones, is_hit) > 0) {
            world.remove_body(*result.collider.body());
            shot.ticks_left = 1;
        }
        if (--shot.ticks_left == 0) world.remove_body(shot.body);
    }
    std::erase_if(shots_, [](const Shot& shot) { return shot.ticks_left == 0; });
}

Prop Vault::objective() const {
    if (has_gem) return Prop::nothing;
    if (!has_key) return Prop::key;
    if (world.tile(cells_.at('D')[0])) return Prop::door;
    const Coord here = world.coord(hero.body());
    if (here.x < middle_of('=').x) return gate_ticks > 0 ? Prop::teleporter : Prop::plate;
    return here.y < middle_of('t').y - 2 * world.tile_height() ? Prop::teleporter : Prop::gem;
}

Coord Vault::objective_point() const {
    switch (objective()) {
        case Prop::key: return middle_of('K');
        case Prop::door: return middle_of('D') - Vec2(world.tile_width(), 0);
        case Prop::plate: return middle_of('P');
        case Prop::teleporter: return middle_of('T');
        default: return middle_of('G');
    }
}

Controls Vault::script(Pathfinder& paths) const {
    const std::optional<Guide> next = guide(world, paths, hero.body(), objective_point());
    if (!next || has_gem) return {};
    const Coord here = world.coord(hero.body());
    const bool at_door = objective() == Prop::door && next->distance < world.tile_width();
    const Vec2 way = at_door ? Vec2(1, 0) : (next->at.vec2() - here.vec2()).normalized();
    const auto is_near = [&](const Mover& drone) { return *world.bounds_dist(hero.body(), drone.body) < 96; };
    return {{.x = way.x, .y = way.y, .jump = std::ranges::any_of(drones, is_near)}};
}

}  // namespace footwork::scenes
