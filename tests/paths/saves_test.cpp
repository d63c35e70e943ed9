#include "tests/paths/support.hpp"
#include "tests/saves/tampered.hpp"

namespace footwork {
namespace {

template <class State>
void expect_saved_whole(const State& state, const std::string& field_to_spoil) {
    Save save;
    save.add("good", state);
    save.add("bad", Tampered{state, [&](const std::string& path, std::int64_t& value) {
                                 if (path.ends_with(field_to_spoil)) value = 1000;
                             }});
    State loaded;
    save.restore({{"good", loaded}});
    EXPECT_TRUE(loaded == state);
    expect_refusal(ErrorCode::bad_file, "route", [&] { save.restore({{"bad", loaded}}); });
}

TEST(SavedFollowers, ComeBackWholeAndRefuseAPlacePastTheirRoute) {
    Sketch map({"......", "S.#..G", "######"});
    Pathfinder paths;
    Follower walker = walk_to(map.add({0, 2, 0}), map.goal, {.speed = 2.5});
    Platformer hero(map.add(map.start));
    PlatformerFollower jumper(map.goal);
    for (int tick = 0; tick < 5; ++tick) {
        walker.tick(map.world, paths);
        hero.tick(map.world, jumper.input(map.world, paths, hero));
    }
    ASSERT_FALSE(walker.ahead().empty() || jumper.ahead().empty());
    expect_saved_whole(walker, "next");
    expect_saved_whole(jumper, "next");
}

}  // namespace
}  // namespace footwork
