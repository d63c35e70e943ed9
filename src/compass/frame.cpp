// Providers, frames and captures.
#include <footwork/compass/compass.hpp>

#include <algorithm>
#include <utility>

namespace footwork {
namespace {

/// Runs a function when the scope ends, by an exception too.
template <class Undo>
struct AtExit {
    Undo undo;
    ~AtExit() { undo(); }
};
template <class Undo>
AtExit(Undo) -> AtExit<Undo>;

constexpr int max_provider_depth = 64;

auto find_named(auto& providers, std::string_view name) {
    return std::find_if(providers.begin(), providers.end(), [&](auto& entry) { return entry.name == name; });
}

}  // namespace

Compass::Mark& Compass::MarkList::add() {
    used = std::min(used, slots.size());
    if (used == slots.size()) slots.emplace_back();
    return slots[used++];
}

void Compass::require_not_asking(std::string_view call) const {
    if (asking_ > 0) fail(ErrorCode::wrong_time, std::string(call) + " cannot be called from a provider");
}

void Compass::add_provider(std::string_view name, Provider provider) {
    require_not_asking("add_provider");
    if (!provider) fail(ErrorCode::invalid_argument, "provider is empty");
    const auto known = find_named(providers_, name);
    if (known == providers_.end()) {
        providers_.push_back({std::string(name), std::move(provider)});
    } else {
        known->call = std::move(provider);
    }
}

bool Compass::remove_provider(std::string_view name) {
    require_not_asking("remove_provider");
    const auto known = find_named(providers_, name);
    if (known == providers_.end()) return false;
    providers_.erase(known);
    return true;
}

void Compass::set_cap(int cap) { cap_ = std::max(cap, 1); }

void Compass::ask(const Provider& provider) {
    if (asking_ == max_provider_depth)
        fail(ErrorCode::limit, "providers capture each other more than 64 deep");
    ++asking_;
    const AtExit leave{[this, held = std::exchange(held_captures_, captures_.size())] {
        --asking_;
        captures_.resize(std::exchange(held_captures_, held));
    }};
    provider(*this);
    if (captures_.size() != held_captures_) {
        fail(ErrorCode::wrong_time, "a provider called capture_begin without capture_end");
    }
}

void Compass::ask_all() {
    for (const NamedProvider& provider : providers_) ask(provider.call);
}

void Compass::gather() {
    require_not_asking("gather");
    if (capturing()) {
        ask_all();
        return;
    }
    begin();
    const AtExit close{[this] { open_tier_.reset(); }};
    if (open_tier_ > 0) ask_all();
    end();
}

void Compass::begin() {
    require_not_asking("begin");
    open_tier_ = viewer().tier;
    for (MarkList& band : bands_) band.used = 0;
}

void Compass::end() {
    require_not_asking("end");
    if (!open_tier_) fail(ErrorCode::wrong_time, "end needs a begin before it");
    open_tier_.reset();
    frame_.used = 0;
    for (auto band = bands_.rbegin(); band != bands_.rend(); ++band) {
        for (const Mark& kept : band->view()) {
            if (frame_.used == static_cast<std::size_t>(cap_)) return;
            frame_.add() = kept;
        }
    }
}

void Compass::mark(const Mark& mark) {
    this->mark(mark.x, mark.z, mark.icon, mark.colour, mark.tier, mark.priority, mark.label, mark.user);
}

void Compass::mark(double x, double z, int icon, int colour, int tier, compass::Priority priority,
                   std::string_view label, std::uint64_t user) {
    require_finite(x, "x");
    require_finite(z, "z");
    if (priority > compass::Priority::tracked) fail(ErrorCode::invalid_argument, "priority is unknown");
    if (capturing()) {
        captures_.back().push_back({x, z, icon, colour, tier, priority, std::string(label), user});
        return;
    }
    if (!open_tier_) fail(ErrorCode::wrong_time, "mark needs a provider, a begin or a capture_begin");
    MarkList& band = bands_[static_cast<std::size_t>(priority)];
    if (*open_tier_ <= 0 || tier > *open_tier_ || band.used >= static_cast<std::size_t>(cap_)) return;
    Mark& slot = band.add();
    slot.label = label;
    slot = {x, z, icon, colour, tier, priority, std::move(slot.label), user};
}

void Compass::capture_begin() { captures_.emplace_back(); }

std::vector<Compass::Mark> Compass::capture_end() {
    if (captures_.size() <= held_captures_) {
        fail(ErrorCode::wrong_time, "capture_end needs a capture_begin before it");
    }
    std::vector<Mark> heard = std::move(captures_.back());
    captures_.pop_back();
    return heard;
}

std::vector<Compass::Mark> Compass::capture(const Provider& provider) {
    if (!provider) fail(ErrorCode::invalid_argument, "provider is empty");
    capture_begin();
    const AtExit close{[this] { captures_.pop_back(); }};
    ask(provider);
    return std::move(captures_.back());
}

std::vector<Compass::Mark> Compass::capture(std::string_view name) {
    const auto known = find_named(providers_, name);
    if (known == providers_.end())
        fail(ErrorCode::not_found, "no provider is named '" + printable(name) + "'");
    return capture(known->call);
}

std::vector<Compass::Mark> Compass::capture() {
    return capture([](Compass& self) { self.ask_all(); });
}

const Compass::Mark& Compass::at(std::size_t index) const {
    if (index >= count()) {
        fail(ErrorCode::out_of_range, "index " + std::to_string(static_cast<std::ptrdiff_t>(index)) +
                                          " is not one of the frame's " + std::to_string(count()) + " marks");
    }
    return marks()[index];
}

int Compass::tracked() const {
    return count() > 0 && marks().front().priority == compass::Priority::tracked ? 0 : -1;
}

}  // namespace footwork
