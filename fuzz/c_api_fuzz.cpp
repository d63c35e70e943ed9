// Any sequence of calls to the C interface gives the results of the per-pixel model, or an error that
// changes nothing.
#include <footwork.h>

#include <cstdlib>

#include "tests/world/model.hpp"

namespace footwork {
namespace {

void insist(bool holds) {
    if (!holds) std::abort();
}

class CallSequence {
public:
    CallSequence(const std::uint8_t* data, std::size_t size)
        : rest_(data, std::min<std::size_t>(size, 2048)) {
        const fw_world_def def{1 + below(16), 1 + below(16), 0};
        model_ = Model({def.tile_width, def.tile_height});
        insist(fw_world_create(&def, &world_) == FW_OK);
        for (int z = 0; z < 2; ++z) {
            const fw_level_def level{below(16), 0};
            insist(fw_world_add_level(world_, side, side, &level, nullptr) == FW_OK);
            model_.add_level(side, side, {static_cast<Sides>(level.open)});
        }
        for (int type = 1; type < types; ++type) add_tile_type();
    }
    CallSequence(const CallSequence&) = delete;
    CallSequence& operator=(const CallSequence&) = delete;
    ~CallSequence() {
        fw_free(events_.items);
        fw_world_destroy(world_);
    }

    void run() {
        while (!rest_.empty()) {
            switch (below(8)) {
                case 0: set_tile(); break;
                case 1: add_body(); break;
                case 2: below(2) == 0 ? remove_body() : go_through_save(); break;
                default: move();
            }
            for (const BodyId body : bodies_) {
                fw_place place{};
                insist((fw_world_place(world_, body.bits(), &place) == FW_OK) == model_.alive(body));
                if (model_.alive(body))
                    insist(Place{place.x, place.y, place.z, BodyId::from_bits(place.container)} ==
                           model_.place(body));
            }
        }
    }

private:
    static constexpr int side = 8;
    static constexpr int types = 4;

    int below(int count) {
        if (rest_.empty()) return 0;
        const int byte = rest_.front();
        rest_ = rest_.subspan(1);
        return byte % count;
    }
    BodyId any_body() {
        return bodies_.empty() ? BodyId{} : bodies_[below(static_cast<int>(bodies_.size()))];
    }

    std::uint64_t hash() const {
        std::uint64_t hash = 0;
        insist(fw_state_hash(fw_world_state(world_), 0, &hash) == FW_OK);
        return hash;
    }
    /// Whether the call succeeded. If not, it has said why and changed nothing.
    bool attempt(const auto& call) const {
        const std::uint64_t before = hash();
        if (call() == FW_OK) return true;
        insist(hash() == before && *fw_last_error() != '\0');
        return false;
    }

    void expect_events(const Events& wanted) const {
        insist(events_.count == wanted.size());
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            const fw_event& found = events_.items[i];
            const Event& event = wanted[i];
            const auto [x, y, z] = found.other.cell;
            insist(found.kind == static_cast<int>(event.kind) &&
                   found.cause == static_cast<int>(event.cause) &&
                   found.side == static_cast<int>(event.side) && found.mover == event.mover.bits() &&
                   Point{found.at.x, found.at.y} == event.at &&
                   found.other.kind == static_cast<int>(event.other.kind()) &&
                   found.other.body == event.other.body().value_or(BodyId{}).bits() &&
                   Cell{x, y, z} == event.other.cell().value_or(Cell{}));
        }
    }

    void add_tile_type() {
        fw_tile_def def = fw_default_tile_def();
        def.dense = below(4) != 0;
        def.trigger = below(2) == 0;
        def.sides = 15 - below(16);
        insist(fw_world_add_tile_type(world_, &def, nullptr) == FW_OK);
        model_.add_tile_type(
            {.dense = def.dense, .sides = static_cast<Sides>(def.sides), .trigger = def.trigger});
    }

    // Here and below, each range holds one value too many.
    void set_tile() {
        const fw_cell cell{below(side + 1), below(side), below(2)};
        const auto type = static_cast<fw_tile_type>(below(types + 1));
        const bool done = attempt([&] { return fw_world_set_tile(world_, cell, type, &events_); });
        insist(done == (cell.x < side && type < types));
        if (done) expect_events(model_.set_tile({cell.x, cell.y, cell.z}, {type}));
    }

    void add_body() {
        fw_body_def def = fw_default_body_def();
        def.at = {static_cast<double>(below(64)), static_cast<double>(below(64)), below(3)};
        def.width = below(24);
        def.height = 1 + below(24);
        def.dense = below(4) != 0;
        def.sides = 15 - below(17);
        def.layers = 1 + below(3);
        def.mask = 3 - below(4);
        fw_body body = 0;
        if (!attempt([&] { return fw_world_add_body(world_, &def, &body, &events_); })) return;
        insist(def.at.z < 2 && def.width > 0 && def.sides >= 0);
        Events events;
        bodies_.push_back(model_.add_body({.at = {def.at.x, def.at.y, def.at.z},
                                           .width = def.width,
                                           .height = def.height,
                                           .dense = def.dense,
                                           .sides = static_cast<Sides>(def.sides),
                                           .layers = def.layers,
                                           .mask = def.mask},
                                          events));
        insist(body == bodies_.back().bits());
        expect_events(events);
    }

    void remove_body() {
        const BodyId body = any_body();
        const bool done = attempt([&] { return fw_world_remove_body(world_, body.bits(), &events_); });
        insist(done == model_.alive(body));
        if (done) expect_events(model_.remove_body(body));
    }

    void move() {
        const BodyId body = any_body();
        const fw_verb verb = below(5);
        fw_move_options options = fw_default_move_options();
        options.on_block = below(4);
        const Vec2 amount{(below(256) - 128) / 4.0, (below(256) - 128) / 4.0};
        const int z = below(8);
        const Vec2 corner = amount + 32;
        const fw_target target = z < 2 ? fw_to(corner.x, corner.y, z) : fw_by(amount.x, amount.y);
        fw_move_result result{};
        const bool done = attempt(
            [&] { return fw_world_move(world_, verb, body.bits(), target, &options, &result, &events_); });
        insist(done == (model_.alive(body) && verb <= FW_MOVE && options.on_block <= FW_ON_BLOCK_BOUNCE));
        if (!done) return;
        const MoveResult wanted =
            model_.perform(static_cast<Verb>(verb), body, z < 2 ? to(Coord(corner, z)) : by(amount),
                           {.on_block = static_cast<OnBlock>(options.on_block)});
        insist(Point{result.moved.x, result.moved.y} == wanted.moved && result.arrived == wanted.arrived &&
               result.blocked == static_cast<int>(wanted.blocked) && result.distance == wanted.distance);
        expect_events(wanted.events);
    }

    void go_through_save() {
        const std::uint64_t before = hash();
        fw_save* save = nullptr;
        insist(fw_save_create(&save) == FW_OK && fw_save_add(save, "world", fw_world_state(world_)) == FW_OK);
        insist(fw_world_destroy(world_) == FW_OK && fw_world_create(nullptr, &world_) == FW_OK);
        const fw_save_part part{"world", fw_world_state(world_)};
        insist(fw_save_restore(save, &part, 1) == FW_OK && fw_save_destroy(save) == FW_OK &&
               hash() == before);
    }

    std::span<const std::uint8_t> rest_;
    fw_world* world_ = nullptr;
    fw_events events_{};
    Model model_;
    std::vector<BodyId> bodies_;
};

}  // namespace
}  // namespace footwork

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    footwork::CallSequence(data, size).run();
    return 0;
}
