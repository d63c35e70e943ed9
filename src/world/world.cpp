// A world as a value, what is registered with it, and plain reads of it.
#include "world/body_def.hpp"
#include "world/checks.hpp"
#include "world/request.hpp"

namespace footwork {

World::World(const WorldDef& def) : state_(new detail::WorldState(def)) {}

World::World(const World& other)
    : state_(new detail::WorldState(static_cast<const detail::Contents&>(*other.state_))) {
    state_->context = other.state_->context;
}

World::World(World&& other) noexcept : state_(std::exchange(other.state_, nullptr)) {}

World& World::operator=(const World& other) {
    if (this == &other) return *this;
    if (state_ == nullptr) return *this = World(other);
    state_->require_outside_hooks("assigned to");
    // A copy that has to allocate is made aside, so that a failure leaves this world whole.
    if (!state_->reserve_for(*other.state_)) return *this = World(other);
    static_cast<detail::Contents&>(*state_) = *other.state_;
    if (state_->context == nullptr) state_->context = other.state_->context;
    return *this;
}

World& World::operator=(World&& other) {  // NOLINT(performance-noexcept-move-constructor)
    void* context = nullptr;
    if (state_ != nullptr) {
        state_->require_outside_hooks("assigned to");
        context = state_->context;
    }
    std::swap(state_, other.state_);
    if (context != nullptr && state_ != nullptr) state_->context = context;
    return *this;
}

World::~World() { delete state_; }

int World::tile_width() const { return state_->scale.size().x; }
int World::tile_height() const { return state_->scale.size().y; }
void* World::context() const { return state_->context; }
void World::set_context(void* context) { state_->context = context; }
Random& World::random() { return state_->writable().random; }
std::uint64_t World::hash() const { return state_hash(*this); }

BehaviourId World::add_behaviour(std::string_view name, Behaviour hooks) {
    return detail::unshared(state_->writable().catalog).add_behaviour(name, std::move(hooks));
}
std::optional<BehaviourId> World::find_behaviour(std::string_view name) const {
    return state_->catalog->find_behaviour(name);
}
std::string_view World::behaviour_name(BehaviourId behaviour) const {
    state_->catalog->require(behaviour);
    return state_->catalog->hooks(behaviour).name;
}

int World::add_level(int columns, int rows, const LevelDef& def) {
    return state_->writable().add_level(columns, rows, def);
}
int World::level_count() const { return static_cast<int>(state_->levels.size()); }
int World::columns(int z) const { return state_->checked_level(z).tiles->columns(); }
int World::rows(int z) const { return state_->checked_level(z).tiles->rows(); }
Box World::level_box(int z) const { return state_->checked_level(z).box; }
Sides World::open_sides(int z) const { return state_->checked_level(z).open; }

TileType World::add_tile_type(const TileDef& def) {
    return detail::unshared(state_->writable().catalog).add_tile_type(def);
}
int World::tile_type_count() const { return state_->catalog->tile_type_count(); }
const TileDef& World::tile_def(TileType type) const {
    state_->catalog->require(type);
    return state_->catalog->tile_def(type);
}

bool World::contains(Cell cell) const {
    return cell.z >= 0 && cell.z < level_count() &&
           state_->level(cell.z).tiles->extent().contains(Point{cell.x, cell.y});
}
Box World::cell_box(Cell cell) const {
    state_->checked_tiles(cell);
    return state_->scale.pixels({cell.x, cell.y, 1, 1});
}
TileType World::tile(Cell cell) const { return state_->checked_tiles(cell).type(cell.x, cell.y); }
std::uint64_t World::cell_user(Cell cell) const { return state_->checked_tiles(cell).user(cell.x, cell.y); }

std::uint64_t World::tile_stamp(int z) const { return state_->checked_level(z).tiles->stamp(); }
std::uint64_t World::tile_stamp(int z, int block_x, int block_y) const {
    static_assert(block_size == detail::TileGrid::chunk_side);
    const detail::TileGrid& tiles = *state_->checked_level(z).tiles;
    detail::require_range(block_x, "block_x", 0, detail::TileGrid::chunks_along(tiles.columns()) - 1);
    detail::require_range(block_y, "block_y", 0, detail::TileGrid::chunks_along(tiles.rows()) - 1);
    return tiles.stamp(block_x, block_y);
}

AreaId World::add_area(const AreaDef& def) {
    return detail::unshared(state_->writable().catalog).add_area(def);
}
int World::area_count() const { return state_->catalog->area_count(); }
AreaDef World::area_def(AreaId area) const {
    state_->catalog->require(area);
    return state_->catalog->area_def(area);
}
AreaId World::area(Cell cell) const { return state_->checked_tiles(cell).area(cell.x, cell.y); }
Box World::area_box(AreaId area, int z) const {
    state_->catalog->require(area);
    return state_->scale.pixels(state_->checked_level(z).tiles->area_cells(area));
}

bool World::alive(BodyId body) const { return state_->bodies.alive(body); }
int World::body_count() const { return state_->bodies.count; }
void World::bodies(std::vector<BodyId>& out) const {
    out.clear();
    for (std::uint32_t index = 0; index < state_->bodies.records.size(); ++index) {
        if (state_->bodies.records[index].alive()) out.push_back(state_->bodies.id(index));
    }
}

BodyDef World::body_def(BodyId body) const {
    state_->bodies.checked(body);
    return definition_of(*state_, body.index);
}
Box World::box(BodyId body) const { return state_->bodies.checked(body).box; }
Place World::place(BodyId body) const {
    state_->bodies.checked(body);
    return state_->bodies.place(body.index);
}
Coord World::coord(BodyId body, Dir anchor) const {
    const detail::BodyTable& bodies = state_->bodies;
    bodies.checked(body);
    detail::require_dir(anchor, "anchor");
    const std::uint32_t outermost = bodies.outermost(body.index);
    return {bodies.records[outermost].box.anchor(anchor), bodies.place(outermost).z};
}
Vec2 World::remainder(BodyId body) const {
    state_->bodies.checked(body);
    return state_->bodies.remainders[body.index].vec2() / detail::remainder_unit;
}
Dir World::facing(BodyId body) const { return state_->bodies.checked(body).facing; }
bool World::dense(BodyId body) const {
    return state_->bodies.profiles[state_->bodies.checked(body).profile].dense;
}
bool World::pushable(BodyId body) const {
    return state_->bodies.profiles[state_->bodies.checked(body).profile].pushable;
}

std::uint64_t World::user(Thing thing) const {
    if (const auto body = thing.body()) state_->bodies.checked(*body);
    if (const auto area = thing.area()) state_->catalog->require(*area);
    if (const auto cell = thing.cell()) return tile_def(tile(*cell)).user;
    return state_->user(thing);
}
Surface World::surface(Thing thing) const {
    if (const auto body = thing.body())
        return state_->bodies.profiles[state_->bodies.checked(*body).profile].surface;
    if (const auto cell = thing.cell()) return state_->catalog->tile_def(tile(*cell)).surface;
    return {};
}

}  // namespace footwork
