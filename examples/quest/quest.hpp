// The rules of the quest: fetch the key, open the door and reach the gem before the bat bites three times.
#pragma once

#include <footwork/adapters.hpp>
#include <footwork/characters.hpp>
#include <footwork/levels.hpp>
#include <footwork/paths.hpp>
#include <vector>

namespace fw = footwork;

/// All of the game's state. `fields` lists it, which is all that a save needs.
struct Quest {
    fw::World world;
    fw::Platformer hero;
    fw::Follower bat;
    fw::BodyTweens lifts;
    fw::BodyMarks marks;
    fw::Camera camera;
    fw::BodyId key, door, gem;
    std::vector<fw::BodyId> coins;
    fw::Coord roost;
    int score = 0;
    int hearts = 3;

    static void fields(auto& self, auto& field) {
        field("world", self.world);
        field("hero", self.hero);
        field("bat", self.bat);
        field("lifts", self.lifts);
        field("marks", self.marks);
        field("camera", self.camera);
        field("key", self.key);
        field("door", self.door);
        field("gem", self.gem);
        field("coins", self.coins);
        field("roost", self.roost);
        field("score", self.score);
        field("hearts", self.hearts);
    }

    explicit Quest(const fw::Map& map) {
        fw::BuiltWorld built = fw::build_world(map);
        world = built.world;
        fw::BodyId hero_body, bat_body;
        for (const fw::MapObject& object : fw::objects_of(map, map.levels[0])) {
            if (!object.tile) continue;
            fw::BodyDef def = built.body_of(object);
            def.user = object.tile->id;  // its picture
            def.dense = object.type == "hero" || object.type == "door" || object.type == "lift";
            if (object.type == "lift") def.sides = fw::Sides::top;
            const fw::BodyId body = world.add_body(def);

            if (object.type == "hero") hero_body = body;
            if (object.type == "bat") bat_body = body;
            if (object.type == "key") key = body;
            if (object.type == "door") door = body;
            if (object.type == "gem") gem = body;
            if (object.type == "coin") coins.push_back(body);
            if (object.type == "lift") start_lift(body, def.at, fw::number_or(object.properties, "rise", 64));
        }
        for (const fw::BodyId needed : {hero_body, bat_body, key, door, gem}) {
            if (!needed)
                fw::fail(fw::ErrorCode::bad_file, map.path + " needs a hero, bat, key, door and gem");
        }
        hero =
            fw::Platformer(hero_body, fw::PlatformerSettings{.jump_speed = 13}.rescaled(map.tile_width, 40));
        bat = fw::walk_to(bat_body, hero_body, {.speed = 0.9});
        roost = world.place(bat_body).coord();
        camera = fw::Camera(hero_body, {.width = 320, .height = 192, .follow = 0.15, .look_ahead = {24, 0}});
        camera.snap(world);
        marks.set(bat_body, {});
        track(key);
    }

    bool won() const { return !world.alive(gem); }
    bool over() const { return won() || hearts == 0; }

    /// `paths` is a cache, and so no part of the state.
    void tick(const fw::PlatformerInput& input, fw::Pathfinder& paths) {
        if (over()) return;
        lifts.advance(world);
        hero.tick(world, input);
        bat.tick(world, paths);
        if (touches(bat.body())) bite();

        for (const fw::BodyId coin : coins) score += take(coin) ? 1 : 0;
        if (take(key)) track(gem);
        if (!world.alive(key)) take(door);
        take(gem);
        camera.tick(world);
    }

private:
    void track(fw::BodyId goal) { marks.set(goal, {.priority = fw::compass::Priority::tracked}); }

    void start_lift(fw::BodyId lift, fw::Vec2 bottom, double rise) {
        using fw::Tween;
        const auto go = [](fw::Vec2 to) { return Tween::to(to, 50, {.ease = fw::ease::in_out_sine}); };
        lifts.start(
            world, lift,
            Tween::sequence({go(bottom + fw::Vec2(0, rise)), Tween::wait(25), go(bottom), Tween::wait(25)},
                            {.repeat = fw::forever}));
    }

    bool touches(fw::BodyId body) const {
        return world.alive(body) && *world.bounds_dist(hero.body(), body) <= 0;
    }

    bool take(fw::BodyId body) {
        if (!touches(body)) return false;
        world.remove_body(body);
        return true;
    }

    void bite() {
        --hearts;
        hero.knock_back({world.coord(bat.body()).x < world.coord(hero.body()).x ? 2 : -2, 3});
        world.relocate(bat.body(), fw::to(roost));
    }
};
