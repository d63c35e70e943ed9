#include <algorithm>
#include <cmath>
#include <footwork/adapters/body_tweens.hpp>

namespace footwork {
namespace {

Point nearest_pixel(Vec2 corner) {
    const auto nearest = [](double part) {
        constexpr double limit = world_limits::coordinate;
        return static_cast<int>(std::floor(std::clamp(part, -limit, limit) + 0.5));
    };
    return {nearest(corner.x), nearest(corner.y)};
}

Target one_move_toward(Point offset) {
    constexpr int limit = world_limits::move;
    return by(std::clamp(offset.x, -limit, limit), std::clamp(offset.y, -limit, limit));
}

}  // namespace

/// One advance. A tween that waits is paused for just this long, so that the game's own pause stays its own.
class BodyTweens::Step {
public:
    Step(BodyTweens& owner, World& world) : owner_(owner), tweens_(owner.tweens_), world_(world) {}
    Step(const Step&) = delete;
    Step& operator=(const Step&) = delete;
    ~Step() {
        for (const TweenId tween : held_) tweens_.resume(tween);
    }

    /// Takes in what the game did since the last advance.
    void prepare() {
        forget_removed();
        for (auto& [body, driven] : owner_.driven_) {
            const Place place = world_.place(body);
            if (driven.behind || !place.on_level()) {
                hold(driven);
            } else if (place.corner() != driven.goal && goal_of(driven) == driven.goal) {
                tweens_.set_value(driven.tween, place.corner().vec2());  // for a leg that has yet to begin
            }
        }
    }

    /// Bodies with the same options move as one group, so that a rider on two of them is carried once.
    void push_all() {
        forget_removed();
        for (const Riders riders : {Riders::on_top, Riders::overlapping, Riders::none}) {
            for (const bool keep_facing : {false, true}) push_group({riders, keep_facing});
        }
        owner_.bodies_by_tween_.clear();
        for (auto& [body, driven] : owner_.driven_) {
            owner_.bodies_by_tween_.emplace_back(driven.tween, body);
            const Place place = world_.place(body);
            driven.goal = goal_of(driven);
            driven.behind = !place.on_level() || place.corner() != driven.goal;
            if (!driven.behind) continue;
            owner_.result_.blocked.push_back(body);
            hold(driven);
        }
    }

    void report(const std::vector<TweenId>& ended) {
        auto& bodies = owner_.bodies_by_tween_;
        if (!ended.empty()) std::sort(bodies.begin(), bodies.end());
        for (const TweenId tween : ended) {
            const auto entry = std::lower_bound(bodies.begin(), bodies.end(), std::pair(tween, BodyId{}));
            if (entry != bodies.end() && entry->first == tween) owner_.result_.ended.push_back(entry->second);
        }
        // One that a callback completed has yet to move its body.
        forget([this](BodyId /*body*/, const Driven& driven) {
            return !tweens_.active(driven.tween) && goal_of(driven) == driven.goal;
        });
    }

private:
    Point goal_of(const Driven& driven) const { return nearest_pixel(tweens_.value<Vec2>(driven.tween)); }

    void hold(const Driven& driven) {
        if (!driven.def.wait_when_blocked || tweens_.paused(driven.tween)) return;
        if (tweens_.pause(driven.tween)) held_.push_back(driven.tween);
    }

    template <class Test>
    void forget(Test is_done) {
        std::erase_if(owner_.driven_, [&](const auto& entry) {
            const auto& [body, driven] = entry;
            return !tweens_.contains(driven.tween) || (is_done(body, driven) && tweens_.remove(driven.tween));
        });
    }

    void forget_removed() {
        forget([this](BodyId body, const Driven& /*driven*/) { return !world_.alive(body); });
    }

    void push_group(const PushOptions& options) {
        std::vector<PlatformMove>& moves = owner_.moves_;
        moves.clear();
        for (const auto& [body, driven] : owner_.driven_) {
            if (driven.def.riders != options.riders || driven.def.keep_facing != options.keep_facing)
                continue;
            const Place place = world_.place(body);
            const Point offset = goal_of(driven) - place.corner();
            if (place.on_level() && offset != Point{}) moves.push_back({body, one_move_toward(offset)});
        }
        if (moves.empty()) return;
        const GroupPushResult pushed = push(world_, std::span<const PlatformMove>(moves), options);
        owner_.result_.events.append(pushed.events);
        owner_.result_.crushes.append(pushed.crushes);
        forget_removed();
    }

    BodyTweens& owner_;
    Tweens& tweens_;
    World& world_;
    SmallVector<TweenId, 16> held_;
};

TweenId BodyTweens::start(const World& world, BodyId body, Vec2 corner, double duration, TweenOptions options,
                          const BodyTweenDef& def) {
    return start(world, body, Tween::to(corner, duration, std::move(options)), def);
}

TweenId BodyTweens::start(const World& world, BodyId body, Tween path, const BodyTweenDef& def) {
    if (def.riders > Riders::none) fail(ErrorCode::invalid_argument, "riders is unknown");
    const Point corner = world.box(body).corner();
    const TweenId tween = tweens_.own(corner.vec2(), std::move(path));
    cancel(body);
    driven_[body] = {tween, def, corner};
    return tween;
}

bool BodyTweens::cancel(BodyId body) {
    const bool was_active = tweens_.active(tween_of(body));
    tweens_.remove(tween_of(body));
    driven_.erase(body);
    return was_active;
}

TweenId BodyTweens::tween_of(BodyId body) const {
    const auto entry = driven_.find(body);
    return entry == driven_.end() ? TweenId{} : entry->second.tween;
}

const BodyTweenResult& BodyTweens::advance(World& world, double time) {
    Step step(*this, world);
    step.prepare();
    step.report(tweens_.advance(time, [this, &step] {
        result_.ended.clear();
        result_.blocked.clear();
        result_.events.clear();
        result_.crushes.clear();
        step.push_all();
    }));
    return result_;
}

void BodyTweens::write_state(StateWriter& field) const {
    field("tweens", tweens_);
    field.count("count", driven_.size());
    for (const auto& [body, driven] : driven_) {
        field.enter("bodies", body.index);
        field("body", body);
        Driven::fields(driven, field);
        field.leave();
    }
}

void BodyTweens::read_state(StateReader& field) {
    BodyTweens loaded;
    loaded.tweens_ = tweens_;  // for its definitions
    field("tweens", loaded.tweens_);
    for (std::size_t left = field.count("count"); left > 0; --left) {
        const auto body = field.get<BodyId>("body");
        const auto driven = field.get<Driven>("a tweened body");
        StateReader::require(loaded.driven_.emplace(body, driven).second, "a tweened body's handle");
        StateReader::require(driven.def.riders <= Riders::none, "a tweened body's riders");
        StateReader::require(
            !loaded.tweens_.contains(driven.tween) || loaded.tweens_.holds<Vec2>(driven.tween),
            "a tweened body's tween");
    }
    *this = std::move(loaded);
}

}  // namespace footwork
