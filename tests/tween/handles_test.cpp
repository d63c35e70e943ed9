// Handles, owners, and what the game's functions may do.
#include <set>
#include <stdexcept>

#include "tests/tween/helpers.hpp"

namespace footwork {
namespace {

using testing::ElementsAre;

class Handles : public testing::Test {
protected:
    Tweens tweens;
    double a = 0;
    double b = 0;
    double c = 0;
    int calls = 0;
    TweenCallback count = [this] { ++calls; };
};

TEST_F(Handles, CancellingKeepsTheValueFiresNothingAndEndsTheChain) {
    const TweenId id = tweens.start(&a, 8, 8, {.on_end = count});
    tweens.then(id, Tween::of(&b, 1, 1, {.on_end = count}));
    tweens.advance(2);
    EXPECT_TRUE(tweens.cancel(id));
    EXPECT_FALSE(tweens.cancel(id));
    EXPECT_TRUE(tweens.advance(100).empty());
    EXPECT_EQ(Vec2(a, b), Vec2(2, 0));
    EXPECT_EQ(calls, 0);
    tweens.start(&a, 8, 8);
    EXPECT_TRUE(tweens.cancel(&a));
    EXPECT_FALSE(tweens.cancel(&a));
}

TEST_F(Handles, AStaleHandleMissesTheSlotsNextTween) {
    const TweenId first = tweens.start(&a, 1, 1);
    tweens.advance(1);
    const TweenId second = tweens.start(&b, 8, 8);
    ASSERT_EQ(first.index, second.index);
    EXPECT_FALSE(tweens.complete(first));
    EXPECT_FALSE(tweens.complete({}));
    EXPECT_THAT([&] { tweens.elapsed(first); }, fails_with(ErrorCode::stale_handle, "id"));
    EXPECT_EQ(b, 0);
    EXPECT_TRUE(tweens.active(second));
}

TEST_F(Handles, ANewTweenOfAValueReplacesTheOld) {
    const TweenId old =
        tweens.start(Tween::parallel({Tween::of(&a, 8, 8), Tween::of(&b, 8, 8)}, {.on_end = count}));
    tweens.advance(4);
    tweens.start(&b, 0, 2);
    EXPECT_FALSE(tweens.active(old));
    tweens.advance(1);
    EXPECT_EQ(Vec2(a, b), Vec2(4, 2));

    const auto field = [&](std::uint64_t key) {
        return Accessor<double>([&] { return c; }, [&](double value) { c = value; }, key);
    };
    const TweenId keyed = tweens.start(field(7), 1, 1);
    tweens.start(field(0), 1, 1);
    EXPECT_TRUE(tweens.active(keyed));
    tweens.start(field(7), 1, 1);
    EXPECT_FALSE(tweens.active(keyed));
    EXPECT_EQ(calls, 0);
}

TEST_F(Handles, ACallbackMayCancelOthersAndItself) {
    const TweenId first = tweens.start(&a, 8, 8, {.on_end = count});
    TweenId last;
    const TweenId second = tweens.start(&b, 1, 1, {.on_end = [&](Tweens& set, TweenId self) {
        calls += 10;
        set.cancel(first);
        set.cancel(self);
        set.cancel(last);
    }});
    tweens.start(&c, 8, 8);
    last = tweens.start(Tween::wait(1, {.on_end = count}));
    EXPECT_THAT(tweens.advance(1), ElementsAre(second));
    EXPECT_EQ(c, 1);
    tweens.advance(1);
    EXPECT_THAT((std::array{a, b, c}), ElementsAre(1, 1, 2));
    EXPECT_EQ(calls, 10);
}

TEST_F(Handles, AZeroLengthTweenThatRestartsItselfRunsOnceAnAdvance) {
    TweenCallback again;
    again = [&](Tweens& set) {
        ++calls;
        set.start(&a, calls, 0, {.on_end = again});
    };
    tweens.start(Tween::wait(0, {.on_end = again}));
    for (int tick = 0; tick < 3; ++tick) tweens.advance(1);
    EXPECT_EQ(calls, 3);
}

TEST_F(Handles, AnOwnedValueLastsUntilItIsRemoved) {
    const TweenId id = tweens.own(0, 0.5, 2, {.owner = 9});
    EXPECT_EQ(tweens.value(id), 0);
    EXPECT_THAT(each_tick(tweens, 3, [&] { return tweens.value(id); }), ElementsAre(0.25, 0.5, 0.5));
    EXPECT_FALSE(tweens.active(id));
    tweens.set_value(id, 4);
    tweens.then(id, Tween::to(12, 8));
    EXPECT_THAT(each_tick(tweens, 2, [&] { return tweens.value<int>(id); }), ElementsAre(5, 6));
    tweens.retarget(id, Tween::to(0, 4));
    tweens.advance(1);
    tweens.advance(1);
    tweens.cancel(id);
    EXPECT_EQ(tweens.value<float>(id), 3);
    EXPECT_THAT([&] { tweens.value<Vec2>(id); }, refuses("another type"));
    EXPECT_EQ(tweens.remove_owner(9), 1U);
    EXPECT_FALSE(tweens.remove(id));
    EXPECT_THAT([&] { tweens.value(id); }, fails_with(ErrorCode::stale_handle, "id"));
}

struct Sprite {
    TweenScope scope;
    double alpha = 0;
};

TEST_F(Handles, AScopeTakesItsTweensWithItEvenOutOfSnapshots) {
    auto sprite = std::make_unique<Sprite>();
    const TweenId id = tweens.start(&sprite->alpha, 1, 9, {.on_end = count, .owner = sprite->scope});
    tweens.advance(1);
    Tweens snapshot = tweens;
    std::make_unique<Sprite>(*sprite).reset();
    EXPECT_TRUE(tweens.active(id));
    sprite.reset();
    EXPECT_FALSE(tweens.active(id));
    EXPECT_EQ(tweens.size(), 0U);
    EXPECT_TRUE(tweens.advance(1).empty());
    EXPECT_TRUE(snapshot.advance(20).empty());
    EXPECT_EQ(calls, 0);
}

TEST_F(Handles, AnExceptionCostsTheOthersNothing) {
    const TweenId faulty = tweens.start(&a, 1, 4, {.ease = [](double) { return NAN; }});
    const TweenId timer = tweens.start(Tween::wait(2, {.on_end = [] { throw std::runtime_error("late"); }}));
    const TweenId other = tweens.start(&b, 2, 2, {.on_end = count});
    tweens.start(&c, 8, 8);
    EXPECT_THAT([&] { tweens.advance(1); }, refuses("ease gave NaN"));
    EXPECT_FALSE(tweens.active(faulty));
    EXPECT_THROW(tweens.advance(1), std::runtime_error);
    EXPECT_THAT(tweens.advance(1), ElementsAre(timer, other));
    EXPECT_THAT((std::array{a, b, c}), ElementsAre(0, 2, 3));
    EXPECT_EQ(calls, 1);
}

TEST_F(Handles, RefusesWhatCannotBeDoneFromInside) {
    tweens.start(Tween::wait(1, {.on_end = [](Tweens& set) { set.advance(1); }}));
    EXPECT_THAT([&] { tweens.advance(1); }, fails_with(ErrorCode::wrong_time, "advance"));
    tweens.start(&a, 1, 4, {.ease = [&](double t) { return tweens.clear(), t; }});
    EXPECT_THAT([&] { tweens.advance(1); }, fails_with(ErrorCode::wrong_time, "easing"));
    TweenCallback spiral;
    spiral = [&](Tweens& set) { set.complete(set.start(Tween::wait(1, {.on_end = spiral}))); };
    tweens.start(Tween::wait(1, {.on_end = spiral}));
    EXPECT_THAT([&] { tweens.advance(1); }, fails_with(ErrorCode::limit, "64 deep"));
}

/// Makes random calls, from callbacks and setters too, on values that are freed as it goes.
class Meddler {
public:
    explicit Meddler(std::uint64_t seed) : random_(seed) {
        for (auto& sprite : sprites_) sprite = std::make_unique<Sprite>();
    }

    void run() {
        for (int tick = 0; tick < 300; ++tick) {
            budget_ = 20;
            for (int i = 0; i < 4; ++i) meddle();
            for (const TweenId id : tweens_.advance(random_.below(3))) EXPECT_TRUE(ended_.insert(id).second);
            const auto active = [&](TweenId id) { return tweens_.active(id); };
            ASSERT_EQ(tweens_.size(),
                      static_cast<std::size_t>(std::count_if(ids_.begin(), ids_.end(), active)));
            std::erase_if(ids_, [&](TweenId id) { return !active(id) && random_.chance(0.3); });
        }
        budget_ = 0;
        for (const TweenId id : ids_) tweens_.resume(id);
        tweens_.advance(1e6);
        EXPECT_TRUE(tweens_.empty());
        EXPECT_GT(fired_.size(), 50U);
    }

private:
    static constexpr int sprite_count = 40;

    Tween leg() {
        Sprite& sprite = *sprites_[random_.below(sprite_count)];
        const TweenOptions options{.delay = random_.chance(0.2) ? 1.0 : 0.0,
                                   .on_end =
                                       [this, number = ++legs_] {
                                           EXPECT_TRUE(fired_.insert(number).second);
                                           meddle();
                                           meddle();
                                       },
                                   .owner = sprite.scope};
        const int duration = random_.below(7);
        if (random_.chance(0.7)) return Tween::of(&sprite.alpha, legs_, duration, options);
        const auto set = [this, &sprite](double value) {
            sprite.alpha = value;
            meddle();
        };
        return Tween::of(Accessor<double>([&sprite] { return sprite.alpha; }, set), legs_, duration, options);
    }

    void meddle() {
        if (--budget_ < 0) return;
        const TweenId id = ids_.empty() ? TweenId{} : ids_[random_.below(static_cast<int>(ids_.size()))];
        switch (random_.below(11)) {
            case 0: tweens_.cancel(id); break;
            case 1: tweens_.complete(id); break;
            case 2: tweens_.pause(id); break;
            case 3: tweens_.resume(id); break;
            case 4: sprites_[random_.below(sprite_count)] = std::make_unique<Sprite>(); break;
            case 5: tweens_ = Tweens(tweens_); break;
            case 6:
                if (tweens_.active(id)) tweens_.then(id, leg());
                break;
            case 7:
                ids_.push_back(tweens_.start(Tween::parallel({leg(), Tween::sequence({leg(), leg()})})));
                break;
            default: ids_.push_back(tweens_.start(leg()));
        }
    }

    Random random_;
    Tweens tweens_;
    std::array<std::unique_ptr<Sprite>, sprite_count> sprites_;
    std::vector<TweenId> ids_;
    std::set<TweenId> ended_;
    std::set<int> fired_;
    int legs_ = 0;
    int budget_ = 0;
};

TEST(TweenMeddling, NoCallbackFiresTwiceAndNoTweenIsLost) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) Meddler(seed).run();
}

}  // namespace
}  // namespace footwork
