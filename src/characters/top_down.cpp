#include <cstdlib>
#include <footwork/characters/top_down.hpp>
#include <numbers>

#include "characters/numbers.hpp"
#include "characters/push_plan.hpp"

namespace footwork {
namespace characters {
namespace {

void check_top_down(const TopDownSettings& settings) {
    require_speed(settings.move_speed, "move_speed");
    require_speed(settings.acceleration, "acceleration");
    require_speed(settings.deceleration, "deceleration");
    require_speed(settings.push_speed, "push_speed");
    require_reach(settings.nudge, "nudge");
}

double length_squared(Vec2 value) { return value.x * value.x + value.y * value.y; }

// Shortens a vector by `amount`, to no less than zero.
Vec2 shortened(Vec2 value, double amount) {
    const double length = std::sqrt(length_squared(value));
    return length <= amount ? Vec2{} : value * ((length - amount) / length);
}

class TopDownTick {
public:
    TopDownTick(World& world, BodyId body, const TopDownSettings& settings, detail::TopDownState& state,
                TopDownResult& result)
        : world_(world),
          body_(body),
          settings_(settings),
          state_(state),
          velocity_(state.velocity),
          result_(result) {}

    void move_freely(Vec2 stick) {
        steer(stick);
        const Dir wanted = dir_by_signs(stick.x, stick.y);
        const Sides pushing = settings_.push_speed > 0 ? slow_at_crates(wanted) : Sides::none;
        // With equal fractions, the two axes of a diagonal gain their pixels on the same ticks.
        if (velocity_.x != 0 && std::abs(velocity_.x) == std::abs(velocity_.y)) {
            state_.fraction.y = velocity_.x == velocity_.y ? state_.fraction.x : -state_.fraction.x;
        }
        const Point offset = {take_pixels(velocity_.x, state_.fraction.x),
                              take_pixels(velocity_.y, state_.fraction.y)};
        if (wanted != Dir::centre) turn_to(world_, body_, facing_of(stick));
        if (pushing != Sides::none && !push_crates(offset, pushing)) return;
        if (offset == Point{}) return;

        const Vec2 before = velocity_;
        const MoveResult move = slide(offset);
        result_.blocked = move.blocked;
        if (result_.blocked == Sides::none) return;
        const bool straight = (stick.x == 0) != (stick.y == 0);
        if (straight && has(result_.blocked, sides_of(wanted)) && may_get_round(move, wanted) &&
            nudge(wanted, offset))
            return;
        // A velocity that a hook has set stands.
        if (on_axis(result_.blocked, Dir::east) && velocity_.x == before.x)
            velocity_.x = state_.fraction.x = 0;
        if (on_axis(result_.blocked, Dir::north) && velocity_.y == before.y)
            velocity_.y = state_.fraction.y = 0;
    }

    void move_on_grid(Vec2 stick) {
        const double speed = settings_.move_speed;
        const double behind = std::sqrt(length_squared(state_.lag));
        const Vec2 drawn = state_.lag;
        // The next step starts in the tick that finishes this one, so that a held key glides evenly.
        if (speed > 0 && behind <= speed && stick != Vec2{} && step_on_grid(stick)) {
            state_.lag = shortened(-result_.moved.vec2(), speed - behind);
        } else {
            state_.lag = shortened(state_.lag, speed);
        }
        velocity_ = state_.lag == Vec2{} ? Vec2{} : state_.lag + result_.moved.vec2() - drawn;
        velocity_ = {within_speed_limit(velocity_.x), within_speed_limit(velocity_.y)};
    }

private:
    static bool on_axis(Sides sides, Dir axis) {
        return (sides & (sides_of(axis) | sides_of(opposite(axis)))) != Sides::none;
    }

    // The nearest of the eight directions.
    static Dir facing_of(Vec2 stick) {
        constexpr double tan_half_sector = 0.41421356237309503;
        const double x = std::abs(stick.x);
        const double y = std::abs(stick.y);
        return dir_by_signs(x < y * tan_half_sector ? 0 : stick.x, y < x * tan_half_sector ? 0 : stick.y);
    }

    void steer(Vec2 stick) {
        const double squared = length_squared(stick);
        if (squared == 0) {
            if (velocity_ != Vec2{}) velocity_ = shortened(velocity_, settings_.deceleration);
            return;
        }
        // Keys give a length of 1 or the root of 2, which spares a root and a division.
        Vec2 heading = stick * (squared == 2 ? 1 / std::numbers::sqrt2 : 1);
        double tilt = 1;
        if (squared != 1 && squared != 2) {
            tilt = std::sqrt(squared);
            heading = stick / tilt;
        }
        const Vec2 target = heading * (settings_.move_speed * std::min(tilt, 1.0));
        if (velocity_ == target) return;
        // Each axis has its share of the acceleration, so one that a wall holds takes none from the other.
        const auto along = [&](double speed, double wanted, double share) {
            const double gain = settings_.acceleration * std::abs(share);
            if (speed * wanted < 0) return approach(speed, wanted, std::max(gain, settings_.deceleration));
            return approach(speed, wanted,
                            std::abs(speed) > std::abs(wanted) ? settings_.deceleration : gain);
        };
        const double most = std::max(length_squared(velocity_), length_squared(target));
        velocity_ = {along(velocity_.x, target.x, heading.x), along(velocity_.y, target.y, heading.y)};
        if (length_squared(velocity_) > most) velocity_ *= std::sqrt(most / length_squared(velocity_));
    }

    bool on_level() const { return world_.alive(body_) && world_.place(body_).on_level(); }

    Surroundings look() const {
        const Box box = world_.box(body_);
        return {world_, body_, box, world_.place(body_).z,
                box.grown(settings_.nudge + 1, settings_.nudge + 1)};
    }

    MoveResult slide(Point offset) {
        MoveOptions options;
        options.keep_facing = true;
        MoveResult move = world_.slide(body_, by(offset), options);
        record(move);
        return move;
    }

    void record(const MoveResult& move) {
        result_.moved += move.moved;
        result_.left_level = move.left_level;
        result_.events.append(move.events);
    }

    // The sides at which it presses on something pushable.
    Sides slow_at_crates(Dir wanted) {
        if (wanted == Dir::centre) return Sides::none;
        Surroundings around = look();
        const Point at = world_.box(body_).corner();
        Sides pushing = Sides::none;
        const auto slow = [&](Dir side, double& speed) {
            if (speed * (x_of(side) + y_of(side)) <= 0 || !around.touches_pushable(at, side)) return;
            speed = std::clamp(speed, -settings_.push_speed, settings_.push_speed);
            pushing |= sides_of(side);
        };
        slow(dir_by_signs(x_of(wanted), 0), velocity_.x);
        slow(dir_by_signs(0, y_of(wanted)), velocity_.y);
        return pushing;
    }

    // False if a hook took the body away.
    bool push_crates(Point offset, Sides pushing) {
        const auto along = [&](Dir axis, Point part) {
            if (on_axis(pushing, axis) && shove(world_, body_, part, Shove::from_above, result_.events)) {
                result_.pushed = true;
            }
            return on_level();
        };
        return along(Dir::east, {offset.x, 0}) && along(Dir::north, {0, offset.y});
    }

    // False when the bumps alone show that no nudge can help, as they do for most who press on a wall.
    bool may_get_round(const MoveResult& move, Dir side) const {
        if (settings_.nudge == 0 || move.left_level || (move.hooks_ran && !on_level())) return false;
        const Box box = world_.box(body_);
        const Dir aside = x_of(side) != 0 ? Dir::north : Dir::east;
        int forth = 0;
        int back = 0;
        for (const Event& event : move.events) {
            if (event.kind != EventKind::bumped || event.side != side || event.mover != body_) continue;
            const std::optional<Box> other = box_of(event.other);
            if (!other || !other->overlaps(box.shifted(x_of(side), y_of(side)))) continue;
            forth = std::max(forth, pixels_to_clear(box, aside, *other));
            back = std::max(back, pixels_to_clear(box, opposite(aside), *other));
        }
        return std::min(forth, back) <= settings_.nudge;
    }

    // Nothing unless it is a body or a whole tile.
    std::optional<Box> box_of(Thing thing) const {
        if (const auto body = thing.body(); body && world_.alive(*body)) return world_.box(*body);
        const std::optional<Cell> cell = thing.cell();
        if (!cell || !world_.tile_def(thing.tile_type().value_or(TileType())).shape.whole())
            return std::nullopt;
        return world_.cell_box(*cell);
    }

    // Spends the blocked part of the move on going sideways. It keeps its speed meanwhile.
    bool nudge(Dir side, Point offset) {
        Surroundings around = look();
        const Point at = world_.box(body_).corner();
        if (!around.blocker(at, side)) return false;
        const int aside = around.way_round(at, side, settings_.nudge, 0);
        if (aside == 0) return false;
        const Point unspent = offset - result_.moved;
        const int pixels =
            std::min(std::abs(aside), std::abs(x_of(side) != 0 ? unspent.x : unspent.y)) * sign(aside);
        slide(x_of(side) != 0 ? Point{0, pixels} : Point{pixels, 0});
        result_.nudged = true;
        return true;
    }

    bool step_on_grid(Vec2 stick) {
        const Dir wanted = facing_of(stick);
        const Dir across = dir_by_signs(x_of(wanted), 0);
        const Dir along = dir_by_signs(0, y_of(wanted));
        if (across == Dir::centre || along == Dir::centre) return take_tile(wanted);
        const bool across_free = is_free(across);
        const bool along_free = is_free(along);
        if (settings_.grid_diagonals && across_free && along_free && is_free(wanted))
            return take_tile(wanted);
        // Of two keys it takes the one that is free; if both are, it turns from the way that it last went.
        if (across_free != along_free) return take_tile(across_free ? across : along);
        return take_tile(state_.facing == across ? along : across);
    }

    // The way to the next tile: a body that is between tiles goes to the nearer line on the other axis.
    Point way_to_tile(Dir dir) const {
        const Point origin = world_.box(body_).corner() - world_.body_def(body_).offset;
        const auto way = [](int at, int heading, int tile) {
            const int past = floor_mod(at, tile);
            if (heading == 0) return 2 * past > tile ? tile - past : -past;
            return heading > 0 ? tile - past : (past == 0 ? -tile : -past);
        };
        return {way(origin.x, x_of(dir), world_.tile_width()),
                way(origin.y, y_of(dir), world_.tile_height())};
    }

    bool is_free(Dir dir) const { return !world_.trace(body_, by(way_to_tile(dir))).collider; }

    bool take_tile(Dir dir) {
        state_.facing = dir;
        world_.set_facing(body_, dir);
        const Point way = way_to_tile(dir);
        if (settings_.push_speed > 0 && (way.x == 0 || way.y == 0)) {
            result_.pushed = shove(world_, body_, way, Shove::on_the_grid, result_.events);
            if (!on_level()) return false;
        }
        Trace step = world_.trace(body_, by(way), {.keep_facing = true});
        if (!step.collider) {
            record(world_.finalize(step));
            return true;
        }
        result_.blocked = step.result.blocked;
        // It stays on its tile. A move that is refused whole still tells of the bump.
        if (step.result.moved == Point{}) {
            record(world_.finalize(step));
        } else if (Trace jump = world_.trace(Verb::relocate, body_, by(way), {.keep_facing = true});
                   jump.collider) {
            record(world_.finalize(jump));
        }
        return false;
    }

    World& world_;
    BodyId body_;
    const TopDownSettings& settings_;
    detail::TopDownState& state_;
    Vec2& velocity_;
    TopDownResult& result_;
};

}  // namespace
}  // namespace characters

TopDownSettings TopDownSettings::rescaled(double tile_size, double ticks_per_second) const {
    const characters::Rescale scale(tile_size, ticks_per_second);
    TopDownSettings to = *this;
    to.move_speed = scale.speed(move_speed);
    to.push_speed = scale.speed(push_speed);
    to.acceleration = scale.acceleration(acceleration);
    to.deceleration = scale.acceleration(deceleration);
    to.nudge = scale.reach(nudge);
    return to;
}

TopDown::TopDown(BodyId body, const TopDownSettings& settings) : body_(body) { set_settings(settings); }

void TopDown::set_settings(const TopDownSettings& settings) {
    characters::check_top_down(settings);
    settings_ = settings;
    if (!settings.grid) state_.lag = {};
}

TopDownResult TopDown::tick(World& world, const TopDownInput& input) {
    characters::require_input(input.x, input.y);
    TopDownResult result;
    if (!world.place(body_).on_level()) return result;
    if (!state_.started) world.set_pushable(body_, true);
    state_.started = true;
    Vec2 stick = {input.x.value, input.y.value};
    if (!characters::is_within(stick, 1)) stick /= std::max(std::abs(stick.x), std::abs(stick.y));
    if (state_.stun_ticks > 0) {
        --state_.stun_ticks;
        stick = {};
    }
    characters::TopDownTick tick(world, body_, settings_, state_, result);
    if (settings_.grid) {
        tick.move_on_grid(stick);
    } else {
        tick.move_freely(stick);
    }
    return result;
}

void TopDown::set_velocity(Vec2 velocity) {
    characters::require_velocity(velocity);
    state_.velocity = velocity;
}

void TopDown::knock_back(Vec2 velocity, int ticks) {
    characters::require_ticks(ticks, "ticks");
    set_velocity(velocity);
    state_.stun_ticks = ticks;
}

void TopDown::reset() { state_ = {}; }

Point TopDown::drawn_at(const World& world) const {
    return world.box(body_).corner() +
           Point{characters::nearest_pixel(state_.lag.x), characters::nearest_pixel(state_.lag.y)};
}

void TopDown::write_state(StateWriter& field) const {
    field("body", body_);
    field("settings", settings_);
    field("state", state_);
}

void TopDown::read_state(StateReader& field) {
    TopDown read;
    field("body", read.body_);
    field("settings", read.settings_);
    field("state", read.state_);
    characters::require_of_save([&] { characters::check_top_down(read.settings_); });
    StateReader::require(characters::is_within(read.state_.velocity, character_limits::speed), "velocity");
    StateReader::require(characters::is_within(read.state_.fraction, 0.5), "fraction");
    StateReader::require(characters::is_within(read.state_.lag, world_limits::tile_size), "lag");
    StateReader::require(characters::is_duration(read.state_.stun_ticks), "stun_ticks");
    *this = read;
}

}  // namespace footwork
