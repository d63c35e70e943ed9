// A map's own images, drawn where its layers put them.
#pragma once

#include <footwork/levels.hpp>
#include <map>
#include <string>
#include <vector>

#include "apps/playground/painter.hpp"
#include "apps/playground/window.hpp"

namespace footwork::playground {

/// How a level's points lie on the screen: upright, isometric or oblique.
Projection slant_of(const MapLevel& level);

class Artwork {
public:
    Artwork() = default;
    /// Of the visible layers. An image that is missing or cannot be used is left out.
    Artwork(const Map& map, const MapPlacement& placement, const Files& files, const Window& window);

    /// Whether level z has pictures, and every image was there.
    bool covers(int z) const;
    /// Empty, or why an image was left out.
    const std::string& problem() const { return problem_; }
    void draw(const Painter& painter, Window& window, int z) const;

private:
    struct Picture {
        const Texture* texture;
        Box source;
        Vec2 anchor;  // in the world
        Rect extent;
        double rotation;
        TileRef tile;
        Colour colour;
    };
    // Pictures that follow each other in drawing order, and so lie close together.
    struct Run {
        int z = 0;
        Box reach{};  // after the slant
        std::vector<Picture> pictures{};
    };
    struct Backdrop {
        int z;
        Rect area;
        Colour colour;
    };

    const Texture* texture_of(const std::string& path, const Files& files, const Window& window);
    void add(const Picture& picture, int z, const Projection& slant);
    static Stamp stamp_of(const Picture& picture, const Projection& projection, double zoom);

    std::map<std::string, Texture> textures_;
    std::vector<Backdrop> backdrops_;
    std::vector<Run> runs_;
    std::string problem_;
};

}  // namespace footwork::playground
