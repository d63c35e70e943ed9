#include <gtest/gtest.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "tests/support/command.hpp"

namespace footwork {
namespace {

TEST(CorpusSimulate, AThousandMoversRunOnARealMap) {
    const char* corpus = std::getenv("FOOTWORK_CORPUS");
    if (corpus == nullptr) GTEST_SKIP() << "FOOTWORK_CORPUS is not set";
    const std::string map = std::string(corpus) + "/tiled/the-mana-world/maps/001-1.tmx";
    const CommandResult result =
        run_footwork({"simulate", map, "--movers", "1000", "--ticks", "600", "--json"});
    ASSERT_EQ(result.status, 0) << result.err;
    const auto report = nlohmann::json::parse(result.out);
    EXPECT_EQ(report["moves"], 600'000);
    EXPECT_EQ(report["stuck"], 0);
    EXPECT_GT(report["bumps"], 0);
}

}  // namespace
}  // namespace footwork
