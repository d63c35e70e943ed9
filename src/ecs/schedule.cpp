#include <algorithm>
#include <footwork/ecs/system.hpp>
#include <footwork/geometry/error.hpp>

namespace footwork::ecs {

std::vector<Schedule::Step>::iterator Schedule::find(std::string_view name) {
    const auto step = std::ranges::find(steps_, name, &Step::name);
    if (step == steps_.end()) fail(ErrorCode::not_found, "no system is named '" + printable(name) + "'");
    return step;
}

void Schedule::require_idle() const {
    if (running_ == this) fail(ErrorCode::wrong_time, "a schedule cannot be changed or run while it runs");
}

Schedule& Schedule::insert(std::vector<Step>::iterator place, std::string_view name, System system) {
    require_idle();
    if (!system) fail(ErrorCode::invalid_argument, "system is empty");
    if (std::ranges::find(steps_, name, &Step::name) != steps_.end()) {
        fail(ErrorCode::invalid_argument, "a system is already named '" + printable(name) + "'");
    }
    steps_.insert(place, {std::string(name), std::move(system)});
    return *this;
}

Schedule& Schedule::add(std::string_view name, System system) {
    return insert(steps_.end(), name, std::move(system));
}

Schedule& Schedule::add_before(std::string_view other, std::string_view name, System system) {
    return insert(find(other), name, std::move(system));
}

Schedule& Schedule::add_after(std::string_view other, std::string_view name, System system) {
    return insert(find(other) + 1, name, std::move(system));
}

void Schedule::remove(std::string_view name) {
    require_idle();
    steps_.erase(find(name));
}

void Schedule::set_enabled(std::string_view name, bool enabled) { find(name)->enabled = enabled; }

std::vector<std::string> Schedule::names() const {
    std::vector<std::string> all;
    all.reserve(steps_.size());
    for (const Step& step : steps_) all.push_back(step.name);
    return all;
}

void Schedule::operator()(entt::registry& registry) {
    require_idle();
    struct Running {
        Schedule& schedule;
        ~Running() { schedule.running_ = nullptr; }
    } const running{*this};
    running_ = this;
    for (const Step& step : steps_) {
        if (step.enabled) step.system(registry);
    }
}

}  // namespace footwork::ecs
