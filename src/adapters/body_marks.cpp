#include <footwork/adapters/body_marks.hpp>
#include <footwork/compass/angles.hpp>

namespace footwork {
namespace {

void mark_fields(auto& mark, auto& field) {
    field("icon", mark.icon);
    field("colour", mark.colour);
    field("tier", mark.tier);
    field("priority", mark.priority);
    field("label", mark.label);
    field("user", mark.user);
}

}  // namespace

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

void BodyMarks::set(BodyId body, compass::Mark mark) {
    if (mark.user == 0) mark.user = body.bits();
    marks_.insert_or_assign(body, std::move(mark));
}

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

void BodyMarks::write_state(StateWriter& field) const {
    if (field.purpose() != StateWriter::Purpose::save) return;
    field.count("count", marks_.size());
    for (const auto& [body, mark] : marks_) {
        field("body", body);
        mark_fields(mark, field);
    }
}

void BodyMarks::read_state(StateReader& field) {
    std::map<BodyId, compass::Mark> loaded;
    for (std::size_t left = field.count("count"); left > 0; --left) {
        const auto [entry, is_new] = loaded.try_emplace(field.get<BodyId>("body"));
        StateReader::require(is_new, "a marked body's handle");
        mark_fields(entry->second, field);
        StateReader::require(entry->second.priority <= compass::Priority::tracked, "a mark's priority");
    }
    marks_ = std::move(loaded);
}

}  // namespace footwork
