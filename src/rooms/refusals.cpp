#include <array>

#include "rooms/pipeline.hpp"

namespace footwork {
namespace {

struct RefusalWords {
    std::string_view name;
    std::string_view sentence;
};

constexpr std::array<RefusalWords, static_cast<std::size_t>(RoomRefusal::too_deep) + 1> refusal_words{{
    {"none", ""},
    {"gone", "It is gone."},
    {"queue_full", "You have too much to do already."},
    {"forbidden", "You are not allowed to."},
    {"ruled", "You cannot do that."},
    {"cancelled", "You stop."},
    {"unstoppable", "You cannot stop now."},
    {"no_such_exit", "There is no such exit here."},
    {"not_here", "That exit is not here."},
    {"leads_nowhere", "That way leads nowhere."},
    {"impassable", "That way is blocked."},
    {"door_closed", "The door is closed."},
    {"door_locked", "The door is locked."},
    {"door_open", "The door is open."},
    {"no_door", "There is no door there."},
    {"no_key", "You do not have the key."},
    {"nothing_to_do", "There is no need."},
    {"unacceptable", "You are not let in."},
    {"not_accepted", "It does not go there."},
    {"containment_loop", "Nothing can be inside itself."},
    {"diverted", "You end up where you started."},
    {"no_route", "There is no way to get there."},
    {"too_deep", "Too much is happening at once."},
}};

}  // namespace

std::string_view refusal_name(RoomRefusal refusal) {
    return is_valid(refusal) ? refusal_words[static_cast<std::size_t>(refusal)].name : std::string_view();
}

detail::Verdict detail::room_refusal(RoomRefusal refusal, ThingId by) {
    return Verdict({refusal, by, {}, std::string(refusal_words[static_cast<std::size_t>(refusal)].sentence)});
}

}  // namespace footwork
