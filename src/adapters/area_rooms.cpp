#include <algorithm>
#include <cstdlib>
#include <footwork/adapters/area_rooms.hpp>
#include <map>
#include <tuple>

namespace footwork {
namespace {

std::tuple<int, int, int> reading_order(Cell cell) { return {cell.z, cell.y, cell.x}; }

/// The index of the run that holds a cell, or the number of runs.
template <class Runs>
std::size_t run_holding(const Runs& runs, Cell cell) {
    const auto after = std::ranges::upper_bound(runs, reading_order(cell), {},
                                                [](const auto& run) { return reading_order(run.first); });
    if (after == runs.begin()) return runs.size();
    const auto& run = *(after - 1);
    const bool holds =
        run.first.z == cell.z && run.first.y == cell.y && std::int64_t{cell.x} - run.first.x < run.length;
    return holds ? static_cast<std::size_t>(after - runs.begin()) - 1 : runs.size();
}

}  // namespace

/// Works on runs and not on cells, so its memory follows the map's detail and not its size.
class AreaRooms::Builder {
public:
    Builder(AreaRooms& result, RoomGraph& graph, const AreaRoomsDef& def)
        : result_(result), runs_(result.runs_), graph_(graph), def_(def) {}

    void build(const World& world) {
        if (def_.ticks_per_cell < 1 || def_.ticks_per_cell > 10'000)
            fail(ErrorCode::invalid_argument, "ticks_per_cell must be from 1 to 10000");
        for (int z = 0; z < world.level_count(); ++z) scan_level(world, z);
        std::ranges::for_each(def_.links, [this](const AreaLink& link) { check_link(link); });
        add_rooms();
        add_openings();
        std::ranges::for_each(def_.links, [this](const AreaLink& link) { add_link(link); });
        std::ranges::sort(result_.openings_, std::less<>(), &AreaOpening::exit);
    }

private:
    /// A run's part in its room. The first run of a room stands for it, and holds the sums.
    struct Piece {
        AreaId area;
        std::size_t parent;
        std::int64_t cells = 0;
        std::int64_t sum_x = 0;
        std::int64_t sum_y = 0;
    };

    /// A stretch of cells whose neighbours to the east, or to the north, are in another area.
    struct Border {
        Cell first;
        int length;
        bool faces_east;
        std::size_t near_run;
        std::size_t far_run;
    };

    std::size_t root(std::size_t run) {
        while (pieces_[run].parent != run) run = pieces_[run].parent = pieces_[pieces_[run].parent].parent;
        return run;
    }

    void scan_level(const World& world, int z) {
        std::vector<TileType> tiles(static_cast<std::size_t>(world.columns(z)));
        std::size_t row_below = runs_.size();
        for (int y = 0; y < world.rows(z); ++y) {
            const std::size_t row = runs_.size();
            world.read_tiles({0, y, world.columns(z), 1}, z, tiles);
            for (int x = 0; x < std::ssize(tiles); ++x) {
                const TileDef& tile = world.tile_def(tiles[x]);
                const bool is_shut = tile.dense && tile.sides == Sides::all && (tile.layers & def_.mask) != 0;
                if (!is_shut) add_cell({x, y, z}, world.area({x, y, z}), row);
            }
            join_rows(row_below, row);
            row_below = row;
        }
    }

    void add_cell(Cell cell, AreaId area, std::size_t row) {
        const std::size_t next = runs_.size();
        const bool touches = next > row && runs_.back().first.x + runs_.back().length == cell.x;
        if (touches && pieces_.back().area == area) {
            ++runs_.back().length;
            return;
        }
        if (touches) borders_.push_back({{cell.x - 1, cell.y, cell.z}, 1, true, next - 1, next});
        runs_.push_back({cell, 1});
        pieces_.push_back({area, next});
    }

    void join_rows(std::size_t row_below, std::size_t row) {
        for (std::size_t below = row_below, above = row; below < row && above < runs_.size();) {
            const Cell low = runs_[below].first;
            const int low_end = low.x + runs_[below].length;
            const int high_end = runs_[above].first.x + runs_[above].length;
            const int start = std::max(low.x, runs_[above].first.x);
            const int shared = std::min(low_end, high_end) - start;
            if (shared > 0 && pieces_[below].area == pieces_[above].area) {
                const std::size_t one = root(below);
                const std::size_t other = root(above);
                pieces_[std::max(one, other)].parent = std::min(one, other);
            } else if (shared > 0) {
                borders_.push_back({{start, low.y, low.z}, shared, false, below, above});
            }
            ++(low_end < high_end ? below : above);
        }
    }

    void check_link(const AreaLink& link) const {
        if (link.ticks < 0 || link.ticks > max_room_delay)
            fail(ErrorCode::invalid_argument, "a link's ticks are out of range");
        for (const Cell cell : {link.from, link.to}) {
            if (run_holding(runs_, cell) < runs_.size()) continue;
            fail(ErrorCode::invalid_argument, "a link's cell (" + std::to_string(cell.x) + ", " +
                                                  std::to_string(cell.y) + ") of level " +
                                                  std::to_string(cell.z) + " is shut or off the world");
        }
    }

    void add_rooms() {
        for (std::size_t index = 0; index < runs_.size(); ++index) {
            Run& run = runs_[index];
            const std::size_t first = root(index);
            Piece& piece = pieces_[first];
            piece.cells += run.length;
            piece.sum_x += std::int64_t{run.length} * (2 * run.first.x + run.length - 1) / 2;
            piece.sum_y += std::int64_t{run.length} * run.first.y;
            if (first == index) {
                const std::string name =
                    def_.name ? def_.name(piece.area) : "Area " + std::to_string(piece.area.index);
                run.room = graph_.add_room({.name = name, .number = piece.area.index});
            }
            run.room = runs_[first].room;
        }
    }

    /// Borders that face east come a row at a time, so those that go on from the row below are joined first.
    void add_openings() {
        std::vector<Border> whole;
        std::map<std::tuple<int, int, int>, std::size_t> continued_at;
        for (const Border& border : borders_) {
            std::size_t index = whole.size();
            if (border.faces_east) {
                const auto earlier = continued_at.extract(reading_order(border.first));
                if (earlier && root(whole[earlier.mapped()].near_run) == root(border.near_run) &&
                    root(whole[earlier.mapped()].far_run) == root(border.far_run)) {
                    index = earlier.mapped();
                }
                continued_at[{border.first.z, border.first.y + 1, border.first.x}] = index;
            }
            if (index == whole.size()) {
                whole.push_back(border);
            } else {
                ++whole[index].length;
            }
        }
        for (const Border& border : whole) {
            Cell from = border.first;
            (border.faces_east ? from.y : from.x) += (border.length - 1) / 2;
            Cell to = from;
            ++(border.faces_east ? to.x : to.y);
            add_exits({from, to, true, def_.ticks_per_cell},
                      border.faces_east ? RoomDirection::east : RoomDirection::north, false);
        }
    }

    void add_link(const AreaLink& link) {
        const int rise = link.to.z - link.from.z;
        add_exits(link,
                  rise > 0   ? RoomDirection::up
                  : rise < 0 ? RoomDirection::down
                             : RoomDirection::none,
                  true);
    }

    RoomTicks ticks_from_middle(Cell cell) {
        const Piece& piece = pieces_[root(run_holding(runs_, cell))];
        return (std::abs(cell.x - piece.sum_x / piece.cells) + std::abs(cell.y - piece.sum_y / piece.cells)) *
               def_.ticks_per_cell;
    }

    // The destinations come last: an exit that has one looks through that room's exits for its other side.
    void add_exits(const AreaLink& way, RoomDirection direction, bool is_link) {
        const RoomTicks speed =
            std::min(ticks_from_middle(way.from) + way.ticks + ticks_from_middle(way.to), max_room_delay);
        const auto add_side = [&](Cell from, Cell to, RoomDirection heading) {
            const std::string name(heading == RoomDirection::none ? "link" : direction_name(heading));
            const ThingId exit =
                graph_.add_exit({.from = result_.room_at(from), .name = name, .speed = speed});
            result_.openings_.push_back({exit, from, to, is_link});
            return exit;
        };
        const ThingId there = add_side(way.from, way.to, direction);
        if (way.two_way) {
            const ThingId back = add_side(way.to, way.from, opposite(direction));
            graph_.link(there, back);
            graph_.set_destination(back, result_.room_at(way.from));
        }
        graph_.set_destination(there, result_.room_at(way.to));
    }

    AreaRooms& result_;
    std::vector<Run>& runs_;
    RoomGraph& graph_;
    const AreaRoomsDef& def_;
    std::vector<Piece> pieces_;  // one for each run
    std::vector<Border> borders_;
};

AreaRooms::AreaRooms(RoomGraph& graph, const World& world, const AreaRoomsDef& def) {
    Builder(*this, graph, def).build(world);
}

ThingId AreaRooms::room_at(Cell cell) const {
    const std::size_t run = run_holding(runs_, cell);
    return run < runs_.size() ? runs_[run].room : ThingId{};
}

std::optional<AreaOpening> AreaRooms::opening(ThingId exit) const {
    const auto found = std::ranges::lower_bound(openings_, exit, std::less<>(), &AreaOpening::exit);
    if (found == openings_.end() || found->exit != exit) return std::nullopt;
    return *found;
}

std::optional<Coord> AreaRooms::next_door(const RoomGraph& graph, const World& world, const Coord& from,
                                          const Coord& goal, ThingId who) const {
    const auto room_of = [&](const Coord& point) {
        return room_at(world.locate(point).value_or(Cell{0, 0, -1}));
    };
    const ThingId here = room_of(from);
    const ThingId there = room_of(goal);
    if (!graph.contains(here) || !graph.contains(there)) return std::nullopt;
    if (here == there) return goal;
    const std::optional<RoomRoute> route = graph.route(who, there, here);
    const std::optional<AreaOpening> door = route ? opening(route->exits.front()) : std::nullopt;
    if (!door) return std::nullopt;
    const Cell cell = door->is_link ? door->from : door->to;
    const Vec2 middle = world.cell_box(cell).centre();
    return Coord{middle.x, middle.y, cell.z};
}

void AreaRooms::write_state(StateWriter& field) const {
    field("runs", runs_);
    field("openings", openings_);
}

void AreaRooms::read_state(StateReader& field) {
    auto runs = field.get<std::vector<Run>>("runs");
    auto openings = field.get<std::vector<AreaOpening>>("openings");
    StateReader::require(
        std::ranges::is_sorted(runs, {}, [](const Run& run) { return reading_order(run.first); }),
        "the order of the rooms' cells");
    StateReader::require(std::ranges::is_sorted(openings, std::less<>(), &AreaOpening::exit),
                         "the order of the openings");
    runs_ = std::move(runs);
    openings_ = std::move(openings);
}

}  // namespace footwork
