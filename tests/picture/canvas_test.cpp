#include "apps/picture/canvas.hpp"

#include <gtest/gtest.h>
#include <stb_image.h>

#include <algorithm>
#include <stdexcept>

#include "tests/support/scratch.hpp"

namespace footwork::picture {
namespace {

constexpr Colour black{0, 0, 0};
constexpr Colour white{255, 255, 255};

TEST(Canvas, ARectangleCoversItsPixelsAndShadesItsEdges) {
    Canvas canvas(8, 8, white);
    canvas.fill({-100, 2, 103.5, 1}, black);
    EXPECT_EQ(canvas.pixel(2, 2), black);
    EXPECT_EQ(canvas.pixel(3, 2), (Colour{127, 127, 127}));
    EXPECT_EQ(canvas.pixel(4, 2), white);
    EXPECT_EQ(canvas.pixel(2, 3), white);
}

TEST(Canvas, LinesHaveNoGapsAndAreCutAtTheEdge) {
    Canvas canvas(40, 40, white);
    canvas.line({-1e6, -1e6}, {1e6, 1e6}, black, 2);
    canvas.line({40, 5.5}, {0, 5.5}, black, 1);
    for (int i = 0; i < 40; ++i) {
        EXPECT_EQ(canvas.pixel(i, i), black);
        EXPECT_EQ(canvas.pixel(i, 5), black);
    }
    EXPECT_EQ(canvas.pixel(30, 7), white);
}

TEST(Canvas, TextOutsideTheFontShowsAsOneQuestionMarkALetter) {
    Canvas odd(80, 20);
    Canvas plain(80, 20);
    odd.text({0, 10}, "caf\xC3\xA9\n");
    plain.text({0, 10}, "caf??");
    EXPECT_EQ(odd.rgb(), plain.rgb());
    EXPECT_NE(odd.rgb(), Canvas(80, 20).rgb());
}

TEST(Canvas, APngHoldsThePixels) {
    const ScratchFolder folder;
    Canvas canvas(5, 3);
    canvas.disc({2, 1}, 1.5, palette::blue);
    canvas.write_png(folder.path("disc.png"));
    int width = 0;
    int height = 0;
    stbi_uc* pixels = stbi_load(folder.path("disc.png").c_str(), &width, &height, nullptr, 3);
    ASSERT_EQ(width * height, 15);
    EXPECT_TRUE(std::equal(canvas.rgb().begin(), canvas.rgb().end(), pixels));
    stbi_image_free(pixels);
    EXPECT_THROW(canvas.write_png(folder.path("no/such.png")), std::runtime_error);
    EXPECT_THROW(Canvas(0, 5), std::runtime_error);
}

}  // namespace
}  // namespace footwork::picture
