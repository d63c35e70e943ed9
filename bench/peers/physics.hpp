// A crowd in Chipmunk and in Box2D. They do a different job (floats, a solver, pushing), set here to cost
// the least: one solver iteration, no rotation, no continuous collision, and runs of tiles merged.
// Bodies rebound by full elasticity, and sensors count the trigger events.
#pragma once

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>
#include <fcntl.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <vector>

#include "scenes/crowd_layout.hpp"

namespace footwork::bench {

/// One box for each run of solid tiles in a row.
inline std::vector<Box> merged_walls(const scenes::CrowdLayout& layout) {
    const int size = layout.tile_size;
    std::vector<Box> walls;
    for (int y = 0; y < layout.side; ++y) {
        bool in_run = false;
        for (int x = 0; x < layout.side; ++x) {
            const bool solid = layout.tile(x, y) != scenes::CrowdLayout::Tile::free;
            if (solid && !in_run) walls.push_back({x * size, y * size, 0, size});
            if (solid) walls.back().width += size;
            in_run = solid;
        }
    }
    return walls;
}

/// Units are pixels and ticks.
class ChipmunkCrowd {
public:
    /// The settings of its spatial hash, which beats its default tree about twofold on every scene.
    struct Hash {
        int cell_size;
        int buckets_a_mover;
    };
    /// The fastest among cells of 24 to 96 pixels and 2 to 10 buckets a mover.
    static constexpr Hash for_steps{64, 2};
    static constexpr Hash for_casts{32, 10};

    explicit ChipmunkCrowd(const scenes::CrowdLayout& layout, Hash hash = for_steps) : space_(new_space()) {
        cpSpaceSetIterations(space_, 1);
        cpSpaceUseSpatialHash(space_, hash.cell_size,
                              hash.buckets_a_mover * static_cast<int>(layout.movers.size()));
        cpCollisionHandler* handler = cpSpaceAddCollisionHandler(space_, 0, trigger_type);
        handler->userData = &trigger_events_;
        handler->separateFunc = [](cpArbiter*, cpSpace*, void* events) {
            ++*static_cast<std::uint64_t*>(events);
        };
        handler->beginFunc = [](cpArbiter*, cpSpace*, void* events) -> cpBool {
            ++*static_cast<std::uint64_t*>(events);
            return cpTrue;
        };

        cpBody* ground = cpSpaceGetStaticBody(space_);
        for (const Box& wall : merged_walls(layout)) add_shape(ground, wall);
        for (const Box& trigger : layout.triggers) {
            cpShape* shape = add_shape(ground, trigger);
            cpShapeSetSensor(shape, cpTrue);
            cpShapeSetCollisionType(shape, trigger_type);
        }
        for (const auto& mover : layout.movers) {
            cpBody* body = bodies_.emplace_back(cpSpaceAddBody(space_, cpBodyNew(1, INFINITY)));
            cpBodySetPosition(body, vector_of(mover.box.corner().vec2()));
            cpBodySetVelocity(body, vector_of(mover.velocity.vec2()));
            add_shape(body, mover.box.at({0, 0}));
        }
    }
    ChipmunkCrowd(const ChipmunkCrowd&) = delete;
    ChipmunkCrowd& operator=(const ChipmunkCrowd&) = delete;
    ~ChipmunkCrowd() {
        cpSpaceFree(space_);
        for (cpShape* shape : shapes_) cpShapeFree(shape);
        for (cpBody* body : bodies_) cpBodyFree(body);
    }

    void tick() { cpSpaceStep(space_, 1); }

    /// The share of its flight that a bullet covers. Chipmunk casts a disc, as it cannot cast a box.
    double cast(const scenes::Bullet& bullet) const {
        const Vec2 from = bullet.box.centre();
        cpSegmentQueryInfo hit{};
        cpSpaceSegmentQueryFirst(space_, vector_of(from), vector_of(from + bullet.flight.vec2()),
                                 bullet.box.width / 2.0, CP_SHAPE_FILTER_ALL, &hit);
        return hit.alpha;
    }

    std::uint64_t trigger_events() const { return trigger_events_; }

private:
    static constexpr cpCollisionType trigger_type = 1;

    /// Debian's build has assertions on, and says so on standard output, where our results go.
    static cpSpace* new_space() {
        std::fflush(stdout);
        const int results = dup(STDOUT_FILENO);
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDOUT_FILENO);
        cpSpace* space = cpSpaceNew();
        std::fflush(stdout);
        dup2(results, STDOUT_FILENO);
        close(results);
        close(nowhere);
        return space;
    }

    static cpVect vector_of(Vec2 vector) { return cpv(vector.x, vector.y); }

    cpShape* add_shape(cpBody* body, const Box& box) {
        cpShape* shape = cpBoxShapeNew2(body, cpBBNew(box.x, box.y, box.right(), box.top()), 0);
        cpShapeSetElasticity(shape, 1);
        return shapes_.emplace_back(cpSpaceAddShape(space_, shape));
    }

    cpSpace* space_;
    std::vector<cpBody*> bodies_;
    std::vector<cpShape*> shapes_;
    std::uint64_t trigger_events_ = 0;
};

/// Box2D is tuned for metres and seconds: a metre is 32 pixels, and a second 60 ticks.
class Box2dCrowd final : b2ContactListener, b2RayCastCallback {
public:
    explicit Box2dCrowd(const scenes::CrowdLayout& layout) {
        world_.SetContinuousPhysics(false);
        world_.SetAllowSleeping(false);
        world_.SetAutoClearForces(false);
        world_.SetContactListener(this);
        b2BodyDef def;
        b2Body* ground = world_.CreateBody(&def);
        for (const Box& wall : merged_walls(layout)) add_fixture(ground, wall);
        for (const Box& trigger : layout.triggers) add_fixture(ground, trigger)->SetSensor(true);
        def.type = b2_dynamicBody;
        def.fixedRotation = true;
        for (const auto& mover : layout.movers) {
            def.position = metres(mover.box.corner().vec2());
            def.linearVelocity = ticks_a_second * metres(mover.velocity.vec2());
            add_fixture(world_.CreateBody(&def), mover.box.at({0, 0}));
        }
    }

    void tick() { world_.Step(1 / ticks_a_second, 1, 1); }

    /// The share of its flight that a bullet covers. This casts a ray, which is cheaper than a box.
    float cast(const scenes::Bullet& bullet) {
        nearest_ = 1;
        world_.RayCast(this, metres(bullet.box.centre()), metres(bullet.box.centre() + bullet.flight.vec2()));
        return nearest_;
    }

    std::uint64_t trigger_events() const { return trigger_events_; }

private:
    static constexpr float ticks_a_second = 60;

    static b2Vec2 metres(Vec2 pixels) {
        return {static_cast<float>(pixels.x / 32), static_cast<float>(pixels.y / 32)};
    }

    static b2Fixture* add_fixture(b2Body* body, const Box& box) {
        const b2Vec2 half = metres(box.at({0, 0}).centre());
        b2PolygonShape shape;
        shape.SetAsBox(half.x, half.y, metres(box.centre()), 0);
        b2FixtureDef def;
        def.shape = &shape;
        def.density = 1;
        def.friction = 0;
        def.restitution = 1;
        def.restitutionThreshold = 0;
        return body->CreateFixture(&def);
    }

    void BeginContact(b2Contact* contact) override {
        if (contact->GetFixtureA()->IsSensor() || contact->GetFixtureB()->IsSensor()) ++trigger_events_;
    }
    void EndContact(b2Contact* contact) override { BeginContact(contact); }
    float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                        float share) override {
        return fixture->IsSensor() ? -1 : nearest_ = share;
    }

    b2World world_{{0, 0}};
    std::uint64_t trigger_events_ = 0;
    float nearest_ = 1;
};

}  // namespace footwork::bench
