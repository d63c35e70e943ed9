// How a World looks: tiles, bodies, and the overlays. Only what is on the screen costs anything.
#pragma once

#include <footwork/characters/contacts.hpp>
#include <footwork/world.hpp>
#include <functional>
#include <vector>

#include "apps/playground/painter.hpp"

namespace footwork::playground {

struct Overlays {
    bool boxes = false;
    bool contacts = true;
    bool events = true;
    bool routes = true;
};

/// Draws a tile and returns true, or leaves it to the usual look. It is given the cell's box.
using TileLook = std::function<bool(const TileDef& def, const Box& cell)>;

/// A faint line between the cells, unless they are too small.
void draw_grid(const Painter& painter, const World& world, int z);
void draw_tiles(const Painter& painter, const World& world, int z, const TileLook& look = {},
                double opacity = 1);
/// The bodies that can be seen, by index.
std::vector<BodyId> visible_bodies(const Painter& painter, const World& world, int z);
/// The outline of each body and, see-through, all that collides.
void draw_boxes(const Painter& painter, const World& world, int z);
/// A bar along each side that touches something.
void draw_contacts(const Painter& painter, const Rect& body, const Contacts& contacts);
/// A rounded box with two eyes, which look along `gaze`.
void draw_character(const Painter& painter, const Rect& body, Vec2 gaze, Colour colour);
void draw_crate(const Painter& painter, const Rect& body);
/// The way of a body's centre through some corners.
void draw_route(const Painter& painter, const Rect& body, std::span<const Point> corners, Colour colour);
Colour colour_of(EventKind kind);
/// Where an event happened to a mover of that size: on the side that led, or else in the middle.
Vec2 place_of(const Event& event, const Box& mover);

/// What the drawing remembers of the last few ticks.
class Trail {
public:
    /// Before a tick: notes where the bodies are, for drawing between ticks. Meant for small worlds.
    void before_tick(const World& world);
    /// After one. A bump that goes on, tick after tick, is shown once.
    void after_tick(const World& world, const Events& events);

    /// A body's box, that share of the way through the last tick.
    Rect body(const World& world, BodyId id, double fraction) const;
    /// A ring that grows and fades for each recent event.
    void draw_events(const Painter& painter) const;

private:
    struct Spark {
        Vec2 at;
        EventKind kind;
        int age = 0;
    };

    std::vector<std::pair<BodyId, Point>> corners_;  // by handle
    std::vector<Spark> sparks_;
    Events last_;
};

}  // namespace footwork::playground
