// A world under the state protocol. The index and the shared profiles are bookkeeping, and are left out.
#include "world/body_def.hpp"
#include "world/checks.hpp"
#include "world/placing.hpp"
#include "world/request.hpp"

namespace footwork {
namespace detail {
namespace {

// A living body, but for its behaviour.
struct StoredBody {
    Box box;
    bool placed = false;
    int z = -1;
    Point remainder;
    BodyDef def;

    static void fields(auto& self, auto& field) {
        field("box", self.box);
        field("placed", self.placed);
        field("z", self.z);
        field("container", self.def.container);
        field("remainder", self.remainder);
        field("facing", self.def.facing);
        field("dense", self.def.dense);
        field("pushable", self.def.pushable);
        field("ladder", self.def.ladder);
        field("sides", self.def.sides);
        field("layers", self.def.layers);
        field("mask", self.def.mask);
        field("step_size", self.def.step_size);
        field("offset", self.def.offset);
        field("surface", self.def.surface);
        field("owner", self.def.owner);
        field("user", self.def.user);
    }
};

// Returns its container, which may not have been read yet.
BodyId read_body(StateReader& field, Contents& contents, std::uint32_t index) {
    auto stored = field.get<StoredBody>("body");
    BodyDef& def = stored.def;
    def.behaviour = contents.catalog->read_behaviour(field);
    def.width = stored.box.width;
    def.height = stored.box.height;
    require_properties(contents, def);
    require_box(stored.box);
    const auto within_half = [](int rest) {
        return rest >= -remainder_unit / 2 && rest <= remainder_unit / 2;
    };
    StateReader::require(within_half(stored.remainder.x) && within_half(stored.remainder.y),
                         "a remainder is past half a pixel");
    if (stored.placed || stored.z != -1) contents.checked_level(stored.z);
    if (stored.placed) {
        const Level& level = contents.level(stored.z);
        StateReader::require(level.walls().contains(stored.box) && level.box.overlaps(stored.box),
                             "a body is off its level");
        StateReader::require(!def.container, "a body is both on a level and in a container");
    }
    prepare_properties(contents, index, def);
    set_properties(contents, index, def);
    contents.bodies.remainders.set(index, stored.remainder);
    contents.bodies.records[index].z = static_cast<std::int16_t>(stored.z);
    set_place(contents, index, {stored.box.x, stored.box.y, stored.placed ? stored.z : -1});
    ++contents.bodies.count;
    return def.container;
}

// Walks up from each body, and marks what it passes, so that each is passed once.
void require_no_loop(const BodyTable& bodies) {
    std::vector<std::uint32_t> reached_from(bodies.records.size(), no_index);
    for (std::uint32_t start = 0; start < reached_from.size(); ++start) {
        std::uint32_t index = start;
        for (; index != no_index && reached_from[index] == no_index;
             index = bodies.nesting[index].container) {
            reached_from[index] = start;
        }
        StateReader::require(index == no_index || reached_from[index] != start, "containers form a loop");
    }
}

void read_bodies(StateReader& field, Contents& contents) {
    BodyTable& bodies = contents.bodies;
    const std::size_t count = field.count("bodies");
    StateReader::require(count <= world_limits::bodies, "there are too many bodies");
    std::vector<std::pair<std::uint32_t, BodyId>> contained;
    for (std::uint32_t index = 0; index < count; ++index) {
        reserve_one_more(bodies.records);
        bodies.records.push_back({.box = {}, .generation = field.get<std::uint32_t>("generation")});
        if (!bodies.records[index].alive()) continue;
        if (const BodyId container = read_body(field, contents, index))
            contained.emplace_back(index, container);
    }
    for (const auto& [index, container] : contained) {
        StateReader::require(bodies.alive(container), "a body's container does not exist");
        bodies.nesting.at(std::max(index, container.index));
        bodies.nest(index, container.index);
    }
    require_no_loop(bodies);

    std::vector<bool> listed(count);
    for (std::uint32_t* link = &bodies.free;; link = &bodies.records[*link].slot) {
        field("next_free", *link);
        if (*link == no_index) break;
        StateReader::require(*link < count && !bodies.records[*link].alive() && !listed[*link],
                             "the list of free handles is broken");
        listed[*link] = true;
    }
}

}  // namespace
}  // namespace detail

void World::write_state(StateWriter& field) const {
    const detail::Contents& contents = *state_;
    field("tile_size", contents.scale.size());
    field("random", contents.random);
    contents.catalog->write_state(field);
    field.count("levels", contents.levels.size());
    for (int z = 0; z < level_count(); ++z) {
        const detail::TileGrid& tiles = *contents.level(z).tiles;
        field.enter("levels", z);
        field("size", Point{tiles.columns(), tiles.rows()});
        field("open", contents.level(z).open);
        field("fill", tiles.fill());
        tiles.write_cells(field);
        field.leave();
    }
    const detail::BodyTable& bodies = contents.bodies;
    field.count("bodies", bodies.records.size());
    for (std::uint32_t index = 0; index < bodies.records.size(); ++index) {
        const detail::Body& body = bodies.records[index];
        field.enter("bodies", index);
        field("generation", body.generation);
        if (body.alive()) {
            field("", detail::StoredBody{body.box, body.is(detail::Body::placed), body.z,
                                         bodies.remainders[index], definition_of(contents, index)});
            contents.catalog->write_behaviour(field, bodies.profile(index).behaviour);
        }
        field.leave();
    }
    for (std::uint32_t index = bodies.free;; index = bodies.records[index].slot) {
        field("next_free", index);
        if (index == detail::no_index) break;
    }
}

void World::read_state(StateReader& field) {
    state_->require_outside_hooks("loaded into");
    const auto tile_size = field.get<Point>("tile_size");
    detail::Contents contents({tile_size.x, tile_size.y});
    field("random", contents.random);
    contents.catalog->take_behaviours(*state_->catalog);
    contents.catalog->read_state(field);
    for (std::size_t left = field.count("levels"); left > 0; --left) {
        const auto size = field.get<Point>("size");
        const int z =
            contents.add_level(size.x, size.y, {field.get<Sides>("open"), field.get<TileType>("fill")});
        contents.level(z).tiles->read_cells(field, *contents.catalog);
    }
    detail::read_bodies(field, contents);
    static_cast<detail::Contents&>(*state_) = std::move(contents);
}

}  // namespace footwork
