// Loads a level file, spawns a body for each of its objects, and lists what to draw on a y-down screen.
// Run it from the project's root, or give it a map of your own.
#include <cstdio>
#include <footwork/levels.hpp>
#include <footwork/world.hpp>

namespace fw = footwork;

namespace {

void spawn_objects(const fw::Map& map, fw::BuiltWorld& built) {
    const fw::Rules rules = fw::default_rules();
    for (const fw::MapLayer& layer : map.levels[0].layers) {
        for (const fw::MapObject& object : layer.objects) {
            // Walls and triggers are in the world already.
            if (object.type.empty() || fw::collision_of(map, layer, object, rules) != fw::Collision::ignore)
                continue;
            fw::BodyDef def = built.body_of(object);
            def.dense = true;
            const fw::Box in_world{static_cast<int>(def.at.x), static_cast<int>(def.at.y), def.width,
                                   def.height};
            if (!built.world.level_box(def.at.z).contains(in_world)) continue;
            const fw::BodyId body = built.world.add_body(def);
            built.world.step(body, fw::by(0, -1000));
            std::printf("%s, worth %g, comes to rest at (%d, %d)\n", fw::printable(object.type).c_str(),
                        fw::number_or(object.properties, "worth", 0), built.world.box(body).x,
                        built.world.box(body).y);
        }
    }
}

void list_sprites(const fw::Map& map, const fw::MapLevel& level) {
    for (const fw::MapLayer& layer : level.layers) {
        if (!layer.visible) continue;
        for (const fw::Sprite& sprite : fw::sprites_of(map, level, layer)) {
            const fw::Vec2 anchor = level.to_screen(sprite.position);
            const fw::Rect& extent = sprite.extent;
            const fw::Box& source = sprite.source;
            std::printf("draw %s [%d %d %d %d] at (%g, %g), %g by %g, turned %g clockwise%s%s%s\n",
                        fw::printable(*sprite.image).c_str(), source.x, source.y, source.width, source.height,
                        anchor.x + extent.x, anchor.y - extent.y - extent.height, extent.width, extent.height,
                        0 - sprite.rotation, sprite.tile.flip_diagonal ? ", transposed" : "",
                        sprite.tile.flip_x ? ", mirrored" : "", sprite.tile.flip_y ? ", upside down" : "");
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const fw::Map map = fw::load_map(argc > 1 ? argv[1] : "tests/levels/data/tiled/cave.tmx");
        fw::BuiltWorld built = fw::build_world(map);
        spawn_objects(map, built);
        list_sprites(map, map.levels[0]);
    } catch (const fw::Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
