// A world's tiles, areas, bodies, hooks and queries.
#include "bindings/lua/world.hpp"

#include <cmath>

namespace footwork::lua {

/// A hook that returns nothing leaves the answer as it was.
template <>
struct Convert<AskHook> {
    static void read(Call& call, int index, AskHook& hook, const Where& where) {
        hook = [function = read_function(call, index, where)](const World& world, const Encounter& met,
                                                              bool allowed) {
            const auto reply = [&](Call& inner, int at) {
                if (inner.type(at) != Type::nil) allowed = inner.boolean(at);
            };
            call_kept(function, 1, reply, world, met, allowed);
            return allowed;
        };
    }
    static std::string type(Annotations& annotations) {
        const bool input = std::exchange(annotations.input, false);
        const std::string met = type_of<Encounter>(annotations);
        annotations.input = input;
        return annotations.alias("AskHook",
                                 "fun(world: footwork.World, met: " + met + ", allowed: boolean): boolean?");
    }
};

/// Any Lua value as a user value.
struct User {
    std::uint64_t value = 0;
};
template <>
struct Convert<User> {
    static constexpr bool plain = true;
    static void read(Call& call, int index, User& user, const Where&) { user.value = call.keep_user(index); }
    static void push(Call& call, User user) { call.push_user(user.value); }
    static std::string type(Annotations&) { return "any"; }
};

/// A table that has some of a body's properties.
struct BodyChanges {
    int index = 0;
    Where where{};
};
template <>
struct Convert<BodyChanges> {
    static void read(Call&, int index, BodyChanges& changes, const Where& where) { changes = {index, where}; }
    static std::string type(Annotations& annotations) { return type_of<BodyDef>(annotations); }
};

namespace {

void list_world_users(const void* value, std::vector<std::uint64_t>& users) {
    const World& world = *static_cast<const World*>(value);
    std::vector<BodyId> bodies;
    world.bodies(bodies);
    for (const BodyId body : bodies) users.push_back(world.user(body));
    for (int i = 0; i < world.tile_type_count(); ++i)
        users.push_back(world.tile_def({static_cast<std::uint16_t>(i)}).user);
    for (int i = 1; i < world.area_count(); ++i)
        users.push_back(world.area_def({static_cast<std::uint16_t>(i)}).user);
}

std::pair<BodyId, Events> add_body_from(World& world, BodyChanges table, Call& call) {
    constexpr int unset = std::numeric_limits<int>::min();
    BodyDef def{.at = {NAN, NAN, unset}};
    read(call, table.index, def, table.where);
    // With an x and a y but no z it is on level 0, and with none of them nowhere.
    const bool placed = !std::isnan(def.at.x) || !std::isnan(def.at.y) || def.at.z >= 0;
    if (placed && (std::isnan(def.at.x) || std::isnan(def.at.y)))
        call.refuse(table.where, "must have a number for both x and y");
    def.at = placed ? Coord(def.at.vec2(), def.at.z == unset ? 0 : def.at.z) : BodyDef{}.at;
    Events events;
    const BodyId body = world.add_body(def, events);
    return {body, std::move(events)};
}

Events edit_body_from(World& world, BodyId body, BodyChanges changes, Call& call) {
    const BodyDef old = world.body_def(body);
    BodyDef def = old;
    read(call, changes.index, def, changes.where);
    if (def.at != old.at || def.container != old.container)
        call.refuse(changes.where, "cannot move the body; use relocate");
    call.may_drop_users();
    Events events = world.edit_body(body, def);
    if (def.user != old.user) call.drop_user(old.user);
    return events;
}

// Gives a query's list as its result.
template <class Item = Thing>
std::vector<Item> listed(auto query) {
    std::vector<Item> found;
    query(found);
    return found;
}

std::optional<Hit> if_hit(const Hit& hit) { return hit ? std::optional(hit) : std::nullopt; }

void add_map_methods(const Module::Methods<World>& method) {
    method("tile_size", "", "The width and height of a tile, in pixels.",
           [](const World& world) { return Point{world.tile_width(), world.tile_height()}; });
    method("random", "low high", "A whole number from the generator that rolls back with the world.",
           [](World& world, int low, int high) { return world.random().between(low, high); });
    method("add_behaviour", "name hooks", "Registers hooks under a new name, and returns their number.",
           &World::add_behaviour);
    method("find_behaviour", "name", "The number of the hooks of that name.", &World::find_behaviour);
    method("add_level", "columns rows def?", "Adds a level and returns its z, counted from 0.",
           &World::add_level);
    method("level_count", "", "How many levels there are.", &World::level_count);
    method("level_size", "z", "A level's columns and rows.",
           [](const World& world, int z) { return Point{world.columns(z), world.rows(z)}; });
    method("level_box", "z", "A level in pixels.", &World::level_box);
    method("add_tile_type", "def", "Adds a kind of tile and returns its number; 0 is empty ground.",
           &World::add_tile_type);
    method("tile_def", "type", "A kind of tile, without its shape.", &World::tile_def);
    method("tile_boxes", "type", "The pixels of a kind of tile, from the cell's corner.",
           [](const World& world, TileType type) {
               const Shape& shape = world.tile_def(type).shape;
               return shape.whole() ? std::vector<Box>{{0, 0, world.tile_width(), world.tile_height()}}
                                    : std::vector(shape.boxes().begin(), shape.boxes().end());
           });
    method("contains", "column row z", "Whether a cell is on a level.", &World::contains);
    method("cell_box", "column row z", "A cell in pixels.", &World::cell_box);
    method("tile", "column row z", "The type of a cell's tile.", &World::tile);
    method("set_tile", "column row z type", "Changes a tile at once, and returns the events.",
           &World::set_tile);
    method("fill_tiles", "column row columns rows z type", "Changes a box of tiles.", &World::fill_tiles);
    method("write_tiles", "column row columns rows z types",
           "Changes a box of tiles from a list, with its rows from the south.",
           [](World& world, Box cells, int z, const std::vector<TileType>& types) {
               return world.write_tiles(cells, z, types);
           });
    method("cell_user", "column row z", "A cell's own whole number, 0 unless set.", &World::cell_user);
    method("set_cell_user", "column row z user", "Sets a cell's own whole number.", &World::set_cell_user);
    method("add_area", "def?", "Adds an area and returns its number; 0 is no area.", &World::add_area);
    method("area", "column row z", "The area that a cell is in.", &World::area);
    method("set_area", "column row z area", "Puts a cell in an area.", &World::set_area);
    method("fill_area", "column row columns rows z area", "Puts a box of cells in an area.",
           &World::fill_area);
    method("area_box", "area z", "The smallest box, in pixels, that holds an area's cells on a level.",
           &World::area_box);
}

void add_body_methods(const Module::Methods<World>& method) {
    method("add_body", "def", "Adds a body, asking nobody and telling everyone. Returns it, and the events.",
           add_body_from);
    method("remove_body", "body", "Removes a body, and returns the events.",
           [](World& world, BodyId body, Call& call) {
               const std::uint64_t user = world.user(body);
               call.may_drop_users();
               Events events = world.remove_body(body);
               call.drop_user(user);
               return events;
           });
    method("edit_body", "body changes", "Changes the properties given, asking nobody.", edit_body_from);
    method("alive", "body", "False once a body has been removed.", &World::alive);
    method("body_count", "", "How many bodies there are.", &World::body_count);
    method("bodies", "", "Every body.",
           [](const World& world) { return listed<BodyId>([&](auto& out) { world.bodies(out); }); });
    method("body_def", "body", "All of a body's properties as they are now.", &World::body_def);
    method("box", "body", "A body's south-west corner and size.", &World::box);
    method("place", "body", "A body's corner and level (-1 off a level), and its container.",
           [](const World& world, BodyId body) {
               const Place place = world.place(body);
               return std::pair{Cell{place.x, place.y, place.z}, place.container};
           });
    method("coord", "body anchor?", "One of the nine points of a body's box; the centre unless told.",
           &World::coord);
    method("remainder", "body", "The fractions of a pixel that a body has gathered.", &World::remainder);
    method("facing", "body", "The way that a body faces.", &World::facing);
    method("set_facing", "body facing", "Turns a body.", &World::set_facing);
    method("user", "thing", "The Lua value of a body, a tile's type or an area.",
           [](const World& world, Thing thing) { return User{world.user(thing)}; });
    method("set_user", "body user", "Gives a body any Lua value.",
           [](World& world, BodyId body, User user, Call& call) {
               const std::uint64_t old = world.user(body);
               world.set_user(body, user.value);
               call.drop_user(old);
           });
    method("surface", "thing", "The game's own bits for each side of a body or a tile.", &World::surface);
    method("resize", "body width height anchor?",
           "Changes a body's size if nothing is in the way. Returns whether it did, the events, and the "
           "blocker.",
           [](World& world, BodyId body, int width, int height, std::optional<Dir> anchor) {
               Resized resized = world.resize(body, width, height, anchor.value_or(Dir::south_west));
               return std::pair{!resized.blocker, std::pair{std::move(resized.events), resized.blocker}};
           });
}

void add_query_methods(const Module::Methods<World>& method) {
    method("bounds", "x y width height z filter?", "What overlaps a box.",
           [](const World& world, Box box, int z, const Filter& filter) {
               return listed([&](auto& out) { world.bounds(box, z, out, filter); });
           });
    method("bounds_of", "body around? filter?", "What overlaps a body's box.",
           [](const World& world, BodyId body, const Around& around, const Filter& filter) {
               return listed([&](auto& out) { world.bounds(body, out, around, filter); });
           });
    method(
        "bounds_edge", "body side depth? filter?",
        "What lies in the strip past a side, 1 pixel deep unless told.",
        [](const World& world, BodyId body, Dir side, std::optional<int> depth, const Filter& filter) {
            return listed([&](auto& out) { world.bounds_edge(body, side, out, depth.value_or(1), filter); });
        });
    method("bounds_dist", "a b",
           "The larger gap between two bodies, in pixels; nil unless both are on one level.",
           &World::bounds_dist);
    method("touching", "body side", "All that would refuse a step of one pixel.",
           [](const World& world, BodyId body, Dir side) {
               return listed([&](auto& out) { world.touching(body, side, out); });
           });
    method("locate", "x y z", "The cell that holds a point; nil off the level.", &World::locate);
    method("cells", "body", "The cells that a body covers.", [](const World& world, BodyId body) {
        return listed<Cell>([&](auto& out) { world.cells(body, out); });
    });
    method("contents", "container", "The bodies directly inside another.",
           [](const World& world, BodyId body) {
               return listed<BodyId>([&](auto& out) { world.contents(body, out); });
           });
    method("clamped", "x y z box?",
           "The nearest point at which a box, placed relative to it, is within the level.",
           [](const World& world, Coord point, std::optional<Box> box) {
               return world.clamped(point, box.value_or(Box{0, 0, 1, 1}));
           });
    method("stepped", "x y z dx dy", "Where a point would go with nothing in the way.", &World::stepped);
    method("free_spot", "x y width height z radius filter?",
           "The nearest corner within a radius at which a box fits.", &World::free_spot);
    method("cast", "x y width height z dx dy filter?", "The first thing that a moving box would hit, or nil.",
           [](const World& world, Box box, int z, Point offset, const CastFilter& filter) {
               return if_hit(world.cast(box, z, offset, filter));
           });
    method("cast_all", "x y width height z dx dy filter?", "Every hit of a moving box, in order.",
           [](const World& world, Box box, int z, Point offset, const CastFilter& filter) {
               return listed<Hit>([&](auto& out) { world.cast_all(box, z, offset, out, filter); });
           });
    method("cast_ray", "x y z to_x to_y filter?", "The first thing that a ray hits, or nil.",
           [](const World& world, Coord from, Vec2 to, const CastFilter& filter) {
               return if_hit(world.cast_ray(from, to, filter));
           });
    method("cast_ray_all", "x y z to_x to_y filter?", "Every hit of a ray, in order.",
           [](const World& world, Coord from, Vec2 to, const CastFilter& filter) {
               return listed<Hit>([&](auto& out) { world.cast_ray_all(from, to, out, filter); });
           });
}

}  // namespace

void add_world(Module& module) {
    class_of<World>.users = list_world_users;
    module.function("world", "def?", "Makes a world, which has no levels yet.",
                    [](const WorldDef& def) { return World(def); });
    module.function("shape.rectangles", "boxes",
                    "A tile's shape from boxes, measured from the cell's corner.",
                    [](const std::vector<Box>& boxes) { return Shape::rectangles(boxes); });
    module.function("shape.ramp", "width left_height right_height", "A sloping floor.", Shape::ramp);
    module.function("shape.polygon", "points", "Every pixel that a polygon reaches into.",
                    [](const std::vector<Vec2>& points) { return Shape::polygon(points); });
    const auto method = module.methods<World>();
    method.state();
    add_map_methods(method);
    add_body_methods(method);
    add_query_methods(method);
}

void add_geometry(Module& module) {
    module.function("dir_to", "x y to_x to_y", "The direction by the signs of the offset.", dir_to);
    module.function("sector_to", "x y to_x to_y", "The direction by 45 degree sectors.", sector_to);
    module.function("angle_to", "x y to_x to_y", "Degrees counter-clockwise from east, from 0 to below 360.",
                    angle_to);
    module.function("from_angle", "degrees length", "An offset, with the same bits on every platform.",
                    Vec2::from_angle);
    module.function("turn", "dir degrees", "Turns a direction counter-clockwise.", turn);
    module.function("offset_of", "dir", "One pixel along each axis of a direction.", offset_of);
}

}  // namespace footwork::lua
