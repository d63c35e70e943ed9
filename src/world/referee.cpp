#include "world/referee.hpp"

namespace footwork::detail {
namespace {

struct QuestionPair {
    AskHook Behaviour::* obstacle;
    AskHook Behaviour::* mover;
};
// By EventKind, from `entered`.
constexpr std::array<QuestionPair, 4> asked_hooks{{{&Behaviour::enter, &Behaviour::can_enter},
                                                   {&Behaviour::exit, &Behaviour::can_exit},
                                                   {&Behaviour::cross, &Behaviour::can_cross},
                                                   {&Behaviour::uncross, &Behaviour::can_uncross}}};

// Locks the world against changes while it lives.
class Asking {
public:
    explicit Asking(std::atomic<int>& count) : count_(count) {
        count_.fetch_add(1, std::memory_order_relaxed);
    }
    Asking(const Asking&) = delete;
    Asking& operator=(const Asking&) = delete;
    ~Asking() { count_.fetch_sub(1, std::memory_order_relaxed); }

private:
    std::atomic<int>& count_;
};

}  // namespace

void Referee::put_in_order(Obstacles& changes) {
    sort_things(changes, [](const Obstacle& change) { return std::pair(!change.leaving, change.thing); });
}

bool Referee::ask(const Obstacle& change, Point at, Dir heading, bool by_default) {
    const EventKind kind = change.event_kind();
    if (transcript != nullptr && transcript->replaying) {
        if (transcript->next >= transcript->answers.size()) transcript->differs = true;
        if (transcript->differs) return false;
        const Answer& answer = transcript->answers[transcript->next++];
        transcript->differs = answer.thing != change.thing ||
                              answer.thing.tile_type() != change.thing.tile_type() || answer.kind != kind ||
                              answer.by_default != by_default;
        return answer.allowed;
    }
    const bool skipped = options_ != nullptr && (!(change.leaving ? options_->ask_out : options_->ask_in) ||
                                                 std::ranges::count(options_->ignore, change.thing) > 0);
    const bool allowed = skipped || (change.asked ? ask_hooks(change, at, heading, by_default) : by_default);
    if (transcript != nullptr) transcript->answers.push_back({change.thing, kind, by_default, allowed});
    return allowed;
}

bool Referee::ask_hooks(const Obstacle& change, Point at, Dir heading, bool by_default) const {
    const EventKind kind = change.event_kind();
    const QuestionPair& pair = asked_hooks[static_cast<std::size_t>(kind) - 1];
    const AskHook& first = state_.catalog->hooks(state_.behaviour(change.thing)).behaviour.*pair.obstacle;
    const AskHook& last = mover_.hooks().behaviour.*pair.mover;
    if (!first && !last) return by_default;

    Encounter encounter{{}, change.thing, mover_.id, from, to};
    fill(encounter, kind, change.thing, heading == Dir::centre ? to.corner() : at + offset_of(heading), to.z,
         heading);
    const Asking lock(state_.asking);
    const bool allowed = first ? first(world_, encounter, by_default) : by_default;
    std::swap(encounter.self, encounter.partner);
    return last ? last(world_, encounter, allowed) : allowed;
}

}  // namespace footwork::detail
