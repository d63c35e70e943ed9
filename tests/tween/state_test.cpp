// Rollback, hashes and saves.
#include <footwork/saves.hpp>

#include "tests/tween/helpers.hpp"

namespace footwork {
namespace {

struct Glow {
    double power = 0;
    static void fields(auto& self, auto& field) { field("power", self.power); }
    friend Glow lerp(Glow from, Glow to, double t) { return {from.power + (to.power - from.power) * t}; }
};

/// Owned tweens of every kind that can be saved.
struct Show {
    Show() { tweens.define_type<Glow>("glow"); }

    void fill() {
        for (std::uint8_t id = 0; id < ease::Curve::count; ++id) {
            tweens.own(0.1, 97.3, 11 + id, {.ease = ease::Curve{id}, .repeat = forever, .yoyo = id % 2 == 0});
        }
        tweens.own(0, -369, 50, {.ease = ease::pow(2.5), .delay = 9, .owner = 5});
        tweens.own(170.0, -170, 40, {.ease = ease::cubic_bezier(0.3, -1, 0.2, 1), .lerp = Lerp::degrees()});
        tweens.own(Glow{1}, Glow{9}, 30, {.ease = ease::out(wobble), .time_scale = 0.7});
        tweens.own(1.0, 2, 30, {.ease = ease::steps(7), .lerp = halfway});
        tweens.own(Vec2{1, 2}, Tween::sequence({Tween::to({5, 5}, 4, {.on_end = spawn}),
                                                Tween::parallel({Tween::to({-3, 8}, 5), Tween::wait(7)})},
                                               {.repeat = 3, .yoyo = true}));
        tweens.remove(tweens.own(0, 1, 1));
        tweens.own(0.0, 1, 3);
        tweens.pause(tweens.own(0.0, 1, 3));
    }

    /// A hash of every state and of every list of ended tweens on the way.
    std::uint64_t run(int ticks) {
        std::uint64_t hash = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            hash = state_hash(tweens.advance(1), hash);
            hash = state_hash(tweens, hash);
        }
        return hash;
    }

    Tweens tweens;
    Ease wobble = tweens.define_ease("wobble", [](double t) { return t * t; });
    Lerp halfway =
        tweens.define_lerp("halfway", [](double from, double to, double) { return (from + to) / 2; });
    TweenCallback spawn = tweens.define_callback("spawn", [](Tweens& set) { set.own(0.0, 1, 5); });
};

TEST(TweenState, HasTheSameBitsOnEveryPlatform) {
    Show show;
    show.fill();
    EXPECT_EQ(show.run(70), 10517897798476892703U);
}

TEST(TweenState, ACopyOrASaveGoesOnAsTheOriginalDoes) {
    for (const int ticks : {0, 7, 20}) {
        Show show;
        show.fill();
        show.run(ticks);
        const Tweens snapshot = show.tweens;
        Save save;
        save.add("tweens", show.tweens);
        Show loaded;
        Save::from_bytes(save.bytes()).restore({{"tweens", loaded.tweens}});
        EXPECT_EQ(first_difference(show.tweens, loaded.tweens), std::nullopt);

        const std::uint64_t expected = show.run(50);
        EXPECT_EQ(loaded.run(50), expected);
        EXPECT_EQ(loaded.tweens.remove_owner(5), 1U);
        show.tweens = snapshot;
        EXPECT_EQ(show.run(50), expected);
    }
}

TEST(TweenState, ADifferenceIsNamed) {
    Tweens first;
    const TweenId id = first.own(0.0, 8, 8);
    Tweens second = first;
    second.seek(id, 2);
    EXPECT_THAT(first_difference(first, second).value(), testing::HasSubstr("tweens[0].time"));
}

TEST(TweenState, WhatCannotBeSavedIsNamedAndCanStillBeHashed) {
    double x = 0;
    const TweenScope scope;
    const auto expect_refused = [](const Tween& tween, const std::string& why) {
        Tweens tweens;
        tweens.own(0, 1, 1);
        const std::uint64_t without = state_hash(tweens);
        tweens.own(0.0, tween);
        EXPECT_NE(state_hash(tweens), without);
        EXPECT_THAT([&] { Save().add("tweens", tweens); },
                    fails_with(ErrorCode::unsupported, "tween 1 (generation 1) cannot be saved: it " + why));
    };
    expect_refused(Tween::of(&x, 1, 1), "points into the game's memory");
    expect_refused(Tween::of(Accessor<int>([] { return 0; }, [](int) {}), 1, 1), "writes through a setter");
    expect_refused(Tween::to(1, 1, {.ease = ease::out([](double t) { return t; })}), "has a custom ease");
    expect_refused(Tween::to(1, 1, {.lerp = [](double, double, double t) { return t; }}),
                   "has a custom lerp");
    expect_refused(Tween::to(1, 1, {.on_end = [] {}}), "has a custom callback");
    expect_refused(Tween::to(1, 1, {.owner = scope}), "is owned by a scope");

    Tweens tweens;
    tweens.own(Glow{}, Glow{1}, 1);
    EXPECT_THAT([&] { Save().add("tweens", tweens); }, fails_with(ErrorCode::unsupported, "define_type"));
}

TEST(TweenState, LoadingNamesAFunctionThatIsNotDefined) {
    Show show;
    show.tweens.own(0, 1, 5, {.ease = show.wobble});
    Save save;
    save.add("tweens", show.tweens);
    Tweens bare;
    const TweenId kept = bare.own(3, 4, 5);
    EXPECT_THAT([&] { save.restore({{"tweens", bare}}); }, fails_with(ErrorCode::not_found, "ease 'wobble'"));
    EXPECT_EQ(bare.value(kept), 3);
}

/// Passes a state on with one of its numbers replaced.
class Damaged final : public StateWriter {
public:
    Damaged(StateWriter& to, int place, double number)
        : StateWriter(to.purpose()), to_(to), left_(place), number_(number) {}
    void enter(std::string_view name, std::int64_t index) override { to_.enter(name, index); }
    void leave() override { to_.leave(); }
    void integer(std::string_view name, std::int64_t value) override {
        to_.integer(name, left_-- == 0 && !std::isnan(number_) ? static_cast<std::int64_t>(number_) : value);
    }
    void real(std::string_view name, double value) override {
        to_.real(name, left_-- == 0 ? number_ : value);
    }
    void text(std::string_view name, std::string_view value) override { to_.text(name, value); }

private:
    StateWriter& to_;
    int left_;
    double number_;
};

struct DamagedTweens {
    const Tweens& tweens;
    int place;
    double number;

    void write_state(StateWriter& field) const {
        Damaged damaged(field, place, number);
        tweens.write_state(damaged);
    }
};

TEST(TweenState, ADamagedStateIsRefusedOrStillRuns) {
    Tweens tweens;
    tweens.own(0.0,
               Tween::sequence({Tween::to(1, 2, {.ease = ease::pow(2.5)}), Tween::wait(1)}, {.repeat = 2}));
    tweens.remove(tweens.own(0, 1, 1));
    tweens.advance(1);
    int refused = 0;
    for (int place = 0; place < 100; ++place) {
        for (const double number : {-1.0, 0.0, 2.0, 1e9, double{NAN}}) {
            Save save;
            save.add("tweens", DamagedTweens{tweens, place, number});
            Tweens loaded;
            try {
                save.restore({{"tweens", loaded}});
            } catch (const Error& error) {
                EXPECT_THAT(error.code(), testing::AnyOf(ErrorCode::bad_file, ErrorCode::not_found));
                ++refused;
                continue;
            }
            for (int tick = 0; tick < 12; ++tick) loaded.advance(1);
            loaded.clear();
            EXPECT_TRUE(loaded.empty());
        }
    }
    EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace footwork
