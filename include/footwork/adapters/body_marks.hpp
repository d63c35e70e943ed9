// The compass over a world. Its plane has north at -z, so x is x and z is -y, in pixels.
#pragma once

#include <footwork/compass/compass.hpp>
#include <footwork/world/world.hpp>
#include <map>

namespace footwork {
namespace compass {

/// The yaw of one who faces a direction; 0 for the centre.
double yaw_of(Dir facing);
/// One who stands at a body's centre and faces as it does. For a map with north up, set the yaw to 0.
Viewer viewer_of(const World& world, BodyId body, int tier = every_tier);
/// The mark, moved to a point of the world.
Mark mark_at(Vec2 point, Mark mark = {});
/// A plain mark at a body's centre, or at that of the container that it is in. Nothing if the body was
/// removed or is not on level z.
std::optional<Mark> mark_of(const World& world, BodyId body, int z);

}  // namespace compass

/// Marks that follow bodies. Call offer() from a provider.
class BodyMarks {
public:
    /// Gives a body a mark, in place of any that it had. The mark's x and z are not used, and a
    /// `user` of 0 becomes the body's `bits()`.
    void set(BodyId body, compass::Mark mark);
    /// False if it had none.
    bool remove(BodyId body);
    std::size_t size() const { return marks_.size(); }
    /// Offers the marks of the bodies on level z, in the order of their handles, and forgets removed bodies.
    void offer(Compass& compass, const World& world, int z);

    /// The state protocol, so that loading a save brings back the marks of bodies that were since removed.
    /// Marks are left out of hashes, since a machine that draws no compass never forgets any.
    void write_state(StateWriter& field) const;
    void read_state(StateReader& field);

private:
    std::map<BodyId, compass::Mark> marks_;
};

}  // namespace footwork
