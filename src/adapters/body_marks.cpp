#include <footwork/adapters/body_marks.hpp>
#include <footwork/compass/angles.hpp>

namespace footwork {

double compass::yaw_of(Dir facing) { return heading(x_of(facing), -y_of(facing)); }

compass::Viewer compass::viewer_of(const World& world, BodyId body, int tier) {
    const Mark centre = mark_at(world.coord(body));
    return {centre.x, centre.z, yaw_of(world.facing(body)), tier};
}

compass::Mark compass::mark_at(Vec2 point, Mark mark) {
    mark.x = point.x;
    mark.z = 0 - point.y;
    return mark;
}

std::optional<compass::Mark> compass::mark_of(const World& world, BodyId body, int z) {
    if (!world.alive(body)) return std::nullopt;
    const Coord centre = world.coord(body);
    if (centre.z < 0 || centre.z != z) return std::nullopt;
    return mark_at(centre);
}

void BodyMarks::set(BodyId body, compass::Mark mark) { marks_.insert_or_assign(body, std::move(mark)); }

bool BodyMarks::remove(BodyId body) { return marks_.erase(body) > 0; }

void BodyMarks::offer(Compass& compass, const World& world, int z) {
    std::erase_if(marks_, [&](const auto& entry) { return !world.alive(entry.first); });
    for (auto& [body, mark] : marks_) {
        const std::optional<compass::Mark> at = compass::mark_of(world, body, z);
        if (!at) continue;
        mark.x = at->x;
        mark.z = at->z;
        compass.mark(mark);
    }
}

}  // namespace footwork
