// Plays examples/quest to its end.
#include "examples/quest/quest.hpp"

#include <gtest/gtest.h>

#include <footwork/saves.hpp>

namespace footwork {
namespace {

class QuestPlay : public testing::Test {
protected:
    Box hero() const { return quest.world.box(quest.hero.body()); }

    void play_until(const PlatformerInput& input, auto done) {
        for (int tick = 0; tick < 2000 && !done() && !quest.over(); ++tick) quest.tick(input, paths);
    }
    // Runs until the hero's west side is there, jumping at walls.
    void run_to(int x) {
        for (int tick = 0; tick < 600 && std::abs(hero().x - x) > 2 && !quest.over(); ++tick) {
            const bool at_wall = quest.hero.contacts().left || quest.hero.contacts().right;
            quest.tick({.x = x > hero().x ? 1 : -1, .jump = at_wall && tick % 16 < 14}, paths);
        }
        play_until({}, [&] { return quest.hero.grounded() && quest.hero.velocity().x == 0; });
    }
    bool lift_is_at(int top) const {
        return static_cast<bool>(quest.world.cast({268, top, 1, 1}, 0, {0, -1}, {.tiles = false}));
    }
    void fetch_the_key() {
        run_to(236);
        play_until({}, [&] { return lift_is_at(32); });
        run_to(260);
        play_until({}, [&] { return hero().y == 128; });
        run_to(166);
        play_until({.x = -1, .jump = true}, [&] { return hero().x < 120; });
        run_to(40);
    }
    void fetch_the_gem() {
        run_to(18);
        run_to(600);
    }

    Map map = load_map(FOOTWORK_TESTS_DIR "/../examples/quest/quest.tmx");
    Quest quest{map};
    Pathfinder paths;
};

TEST_F(QuestPlay, IsWonByScript) {
    fetch_the_key();
    EXPECT_FALSE(quest.world.alive(quest.key));
    EXPECT_TRUE(quest.world.alive(quest.door));
    fetch_the_gem();
    EXPECT_TRUE(quest.won());
    EXPECT_GE(quest.score, 5);
    EXPECT_GT(quest.hearts, 0);
}

TEST_F(QuestPlay, TheDoorNeedsTheKey) {
    run_to(600);
    EXPECT_EQ(hero().right(), quest.world.box(quest.door).x);
    EXPECT_FALSE(quest.won());
}

TEST_F(QuestPlay, TheBatEndsAnIdleGame) {
    play_until({}, [] { return false; });
    EXPECT_EQ(quest.hearts, 0);
}

TEST_F(QuestPlay, ALoadedGamePlaysTheSame) {
    run_to(200);
    Save save;
    save.add("quest", quest);
    fetch_the_key();
    fetch_the_gem();
    const std::uint64_t first_ending = state_hash(quest);

    Save::from_bytes(save.bytes()).restore({{"quest", quest}});
    Compass compass;
    compass.begin();
    quest.marks.offer(compass, quest.world, 0);
    compass.end();
    ASSERT_EQ(compass.tracked(), 0);
    EXPECT_EQ(compass.at(0).user, quest.key.bits());
    fetch_the_key();
    fetch_the_gem();
    EXPECT_TRUE(quest.won());
    EXPECT_EQ(state_hash(quest), first_ending);
}

TEST(QuestMap, AnObjectGivesItsBodyAndItsNumbers) {
    const Map map = load_map(FOOTWORK_TESTS_DIR "/../examples/quest/quest.tmx");
    const MapObject& lift = map.levels[0].layers[1].objects[12];
    EXPECT_EQ(build_world(map).body_of(lift), (BodyDef{.at = {256, 24, 0}, .width = 32, .height = 8}));
    EXPECT_EQ(sprites_of(map, map.levels[0], map.levels[0].layers[0]).back().bounds(),
              (Rect{624, 0, 16, 16}));
    EXPECT_EQ(number_or(lift.properties, "rise", 1), 96);
    EXPECT_EQ(number_or(lift.properties, "speed", 1), 1);
    EXPECT_THROW(number_or({{.name = "rise", .type = PropertyType::text, .text = "96"}}, "rise", 1), Error);
}

}  // namespace
}  // namespace footwork
