#include <algorithm>
#include <array>
#include <climits>
#include <footwork/characters/stepping.hpp>
#include <footwork/world/vicinity.hpp>
#include <tuple>

namespace footwork {
namespace {

bool type_before(TileType a, TileType b) { return a.index < b.index; }

template <class T, class Before>
void insert_once(std::vector<T>& sorted, T value, Before before) {
    const auto place = std::lower_bound(sorted.begin(), sorted.end(), value, before);
    if (place == sorted.end() || *place != value) sorted.insert(place, value);
}

template <class T, class Before>
bool strictly_sorted(const std::vector<T>& values, Before before) {
    return std::ranges::adjacent_find(values, [&](const T& a, const T& b) { return !before(a, b); }) ==
           values.end();
}

}  // namespace

const char* name_of(StepKind kind) {
    constexpr std::array names{"stepped_on", "stepping_on", "stepped_off"};
    return kind <= StepKind::stepped_off ? names[static_cast<std::size_t>(kind)] : "unknown";
}

Stepping::Stepping(StepOn on) : on_(on) {
    if (!is_valid(on)) fail(ErrorCode::invalid_argument, "on is not a known value of StepOn");
}

void Stepping::watch(BodyId body) {
    if (!body) fail(ErrorCode::stale_handle, "the body to watch names nothing");
    insert_once(bodies_, body, std::less<>());
}

void Stepping::watch(TileType type) {
    if (!type)
        fail(ErrorCode::invalid_argument, "the tile type to watch is the default, which is empty ground");
    insert_once(types_, type, type_before);
}

void Stepping::unwatch(BodyId body) { std::erase(bodies_, body); }

void Stepping::unwatch(TileType type) { std::erase(types_, type); }

// Tiles of one type are the same thing here.
bool Stepping::before(const Stay& a, const Stay& b) {
    const auto key = [](const Stay& stay) {
        return std::tuple(stay.body, stay.on.body().value_or(BodyId()),
                          stay.on.tile_type().value_or(TileType()).index);
    };
    return key(a) < key(b);
}

void Stepping::find_on_bodies(const World& world) {
    for (const BodyId watched : bodies_) {
        const int z = world.place(watched).z;
        if (z < 0) continue;
        const Box box = world.box(watched);
        const bool underfoot = on_ == StepOn::underfoot;
        const Box region = underfoot ? Box{box.x, box.top(), box.width, 1} : box;
        const Vicinity vicinity(world, watched, region, z);
        for (const Neighbour& neighbour : vicinity.neighbours()) {
            const std::optional<BodyId> body = neighbour.thing.body();
            if (body && neighbour.box.overlaps(region) && (!underfoot || neighbour.box.y == box.top())) {
                found_.push_back({*body, watched});
            }
        }
    }
}

void Stepping::find_on_tiles(const World& world) {
    world.bodies(everyone_);
    for (const BodyId body : everyone_) {
        const BodyDef def = world.body_def(body);
        if (def.at.z < 0) continue;
        const Box box = world.box(body);
        const bool underfoot = on_ == StepOn::underfoot;
        world.bounds(underfoot ? Box{box.x, box.y - 1, box.width, 1} : box, def.at.z, things_,
                     {.mask = def.mask, .areas = false, .bodies = false});
        const auto first = static_cast<std::ptrdiff_t>(found_.size());
        for (const Thing& tile : things_) {
            const TileType type = tile.tile_type().value_or(TileType());
            if (!std::binary_search(types_.begin(), types_.end(), type, type_before)) continue;
            if (underfoot) {
                const Box cell = world.cell_box(tile.cell().value_or(Cell()));
                if (cell.overlaps(box) && world.tile_def(type).shape.overlaps(box.shifted(-cell.x, -cell.y)))
                    continue;
            }
            const auto same_type = [&](const Stay& stay) { return stay.on.tile_type() == type; };
            if (std::none_of(found_.begin() + first, found_.end(), same_type)) found_.push_back({body, tile});
        }
    }
}

std::span<const StepEvent> Stepping::tick(const World& world) {
    std::erase_if(bodies_, [&](BodyId body) { return !world.alive(body); });
    found_.clear();
    find_on_bodies(world);
    if (!types_.empty()) find_on_tiles(world);
    std::ranges::sort(found_, before);

    events_.clear();
    auto now = found_.begin();
    for (const Stay& stay : stays_) {
        while (now != found_.end() && before(*now, stay)) ++now;
        if (now != found_.end() && !before(stay, *now)) {
            now->ticks = stay.ticks + int{stay.ticks < INT_MAX};
        } else {
            events_.push_back({StepKind::stepped_off, stay.body, stay.on, stay.ticks});
        }
    }
    for (const Stay& stay : found_) {
        events_.push_back(
            {stay.ticks == 1 ? StepKind::stepped_on : StepKind::stepping_on, stay.body, stay.on, stay.ticks});
    }
    stays_.swap(found_);
    return events_;
}

void Stepping::write_state(StateWriter& field) const {
    field("on", on_);
    field("bodies", bodies_);
    field("types", types_);
    field("stays", stays_);
}

void Stepping::read_state(StateReader& field) {
    Stepping read(field.get<StepOn>("on"));
    field("bodies", read.bodies_);
    field("types", read.types_);
    field("stays", read.stays_);
    StateReader::require(strictly_sorted(read.bodies_, std::less<>()), "bodies");
    StateReader::require(strictly_sorted(read.types_, type_before), "types");
    const auto possible = [](const Stay& stay) {
        return stay.ticks >= 1 && stay.body && (stay.on.body() || stay.on.cell());
    };
    StateReader::require(strictly_sorted(read.stays_, before) && std::ranges::all_of(read.stays_, possible),
                         "stays");
    *this = std::move(read);
}

}  // namespace footwork
