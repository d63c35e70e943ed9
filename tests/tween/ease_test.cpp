#include <fstream>

#include "tests/tween/helpers.hpp"

namespace footwork {
namespace {

TEST(Ease, PennersThirtyMatchTheTable) {
    std::ifstream table(FOOTWORK_TESTS_DIR "/tween/data/easings.tsv");
    std::string name;
    std::getline(table, name);
    int rows = 0;
    for (double t = 0, expected = 0; table >> name >> t >> expected; ++rows) {
        const ease::Curve curve = ease::named(name);
        EXPECT_NEAR(curve(t), expected, 1e-9) << name << " at " << t;

        Tweens tweens;
        double precise = 0;
        float single = 0;
        tweens.start(&precise, 1, 1, {.ease = curve});
        tweens.start(&single, 1, 1, {.ease = curve});
        tweens.advance(t / 2);
        tweens.advance(t / 2);
        EXPECT_NEAR(precise, expected, 1e-9) << name;
        EXPECT_NEAR(single, expected, 1e-5) << name;
    }
    EXPECT_EQ(rows, 150);
}

TEST(Ease, TheSeriesHoldOverTheWholeRange) {
    for (int step = 1; step < 500; ++step) {
        const double t = step / 500.0;
        EXPECT_NEAR(ease::in_sine(t), 1 - std::cos(t * math::pi / 2), 1e-11);
        EXPECT_NEAR(ease::in_expo(t), std::exp2(10 * t - 10), 1e-11);
        EXPECT_NEAR(ease::out_elastic(t), 1 - std::exp2(-10 * t) * std::cos(t * 2 * math::pi / 0.3), 1e-11);
    }
}

TEST(Ease, BuildsTheSourcesThreeFormsFromAnyFunction) {
    const auto square = [](double t) { return t * t; };
    for (const Ease& f : {Ease(square), Ease(ease::in_quad), ease::in_pow(2)}) {
        EXPECT_EQ(ease::in(f)(0.25), 0.0625);
        EXPECT_EQ(ease::out(f)(0.25), 0.4375);
        EXPECT_EQ(ease::in_out(f)(0.25), 0.125);
    }
    EXPECT_EQ(ease::pow(2)(0.75), 0.875);
    EXPECT_EQ(ease::in_out(square, ease::linear)(0.75), 0.75);
    EXPECT_NEAR(ease::pow(2.5)(0.25), std::pow(0.5, 2.5) / 2, 1e-14);
    EXPECT_NEAR(ease::out_pow(0.5)(0.75), 0.5, 1e-14);
    EXPECT_EQ(ease::in_out(ease::in_back)(0.25), ease::in_back(0.5) / 2);
}

TEST(Ease, BezierAndStepsFollowCss) {
    EXPECT_NEAR(ease::cubic_bezier(0.25, 0.1, 0.25, 1)(0.5), 0.8024033877, 1e-9);
    // With x1 = x2 = 0, x is s cubed, which is flat where the search ends.
    EXPECT_NEAR(ease::cubic_bezier(0, 1.0 / 3, 0, 2.0 / 3)(1e-6), 0.01, 1e-9);
    EXPECT_NEAR(ease::cubic_bezier(1, 0, 0, 1)(0.5), 0.5, 1e-9);
    EXPECT_EQ(ease::steps(4)(0.49), 0.25);
    EXPECT_EQ(ease::steps(4, ease::Jump::start)(0.49), 0.5);
    EXPECT_EQ(ease::steps(4, ease::Jump::start)(1), 1);
    for (int tick = 0; tick <= 100; ++tick) EXPECT_EQ(ease::steps(100)(tick / 100.0), tick / 100.0);
}

TEST(Ease, NamesAreFoundInAnyUsualSpelling) {
    for (std::uint8_t id = 0; id < ease::Curve::count; ++id)
        EXPECT_EQ(ease::named(ease::Curve{id}.name()).id, id);
    for (const char* name :
         {"in_out_sine", "easeInOutSine", "ease-in-out-sine", "Sine.easeInOut", "SINE_IN_OUT"}) {
        EXPECT_EQ(ease::named(name), ease::in_out_sine);
    }
    EXPECT_THAT([] { ease::named("wobble"); }, fails_with(ErrorCode::not_found, "wobble"));
}

TEST(Ease, RefusesBadNumbers) {
    EXPECT_THAT([] { ease::pow(0); }, refuses("exponent"));
    EXPECT_THAT([] { ease::pow(NAN); }, refuses("exponent"));
    EXPECT_THAT([] { ease::steps(0); }, refuses("count"));
    EXPECT_THAT([] { ease::cubic_bezier(2, 0, 1, 1); }, refuses("x1"));
    EXPECT_THAT([] { ease::cubic_bezier(0, NAN, 1, 1); }, refuses("y1"));
    EXPECT_THAT([] { ease::in_sine(NAN); }, refuses("t"));
    EXPECT_THAT([] { Ease(std::function<double(double)>()); }, refuses("empty"));
}

}  // namespace
}  // namespace footwork
