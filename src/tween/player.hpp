// One started tween, and the general path that plays any tree of parts.
#pragma once

#include <footwork/tween/plan.hpp>

#include <algorithm>
#include <string_view>

namespace footwork::tween {

using Node = detail::TweenNode;

/// Sums of fractions such as 0.1 fall a hair short, which must not cost a whole frame.
inline constexpr double time_slack = 1e-10;

/// Fails, naming `argument`, unless the time is from 0 to Tween::max_time.
void check_time(double time, std::string_view argument);

/// How many times a node plays; infinity if endless.
double passes_of(const Node& node);
/// Works out a node's length, total and depth and its parts' offsets. Returns what is wrong, or null.
const char* measure(Node& node);
/// Whether the node's current pass runs backwards, and the time at which that pass shows the start.
bool is_reversed(const Node& node);
double origin_of(const Node& node);

/// A value that a tween moves. Legs write to `current`, and the game sees only the last of an advance.
struct Channel {
    detail::TweenSubject subject;
    detail::TweenValue current;
    bool unwritten = false;

    bool owned() const { return subject.pointer == nullptr && !subject.accessor; }
};

/// What names a value of the game's: an accessor's key, or else an address.
struct Claim {
    bool keyed = false;
    std::uint64_t number = 0;

    friend auto operator<=>(const Claim&, const Claim&) = default;
};
Claim claim_of(const detail::TweenSubject& subject);

struct Player {
    enum class Status : std::uint8_t { free, running, paused, resting };
    static constexpr std::uint32_t no_row = UINT32_MAX;

    Status status = Status::free;
    bool listed = false;  ///< In the list that the general path walks.
    std::uint16_t lane = 0;
    std::uint32_t row = no_row;  ///< While it has one, the lane holds its time and its owned value.
    std::uint32_t generation = 0;
    std::uint32_t last_channel = 0;  ///< Which one Tween::to() goes on with.
    std::uint64_t serial = 0;        ///< Rises with each start, and gives the order of callbacks.
    double time = 0;
    double rate = 1;
    std::vector<Channel> channels;  ///< An owned value is the first.
    std::vector<TweenOwner> owners;
    SmallVector<std::uint32_t, 2> unwritten;
    std::vector<TweenCallback> due;  ///< Of parts that have ended; the next to run is last.
    Node root;

    bool active() const { return status == Status::running || status == Status::paused; }
    bool owns_value() const { return !channels.empty() && channels.front().owned(); }
    bool orphaned() const {
        return std::any_of(owners.begin(), owners.end(),
                           [](const TweenOwner& owner) { return owner.scoped && owner.life.expired(); });
    }

    /// Gives a tree's legs their channels, and takes its owners. If it fails, nothing here has changed.
    void bind(Node& tree);
    /// Makes a bound tree the root, at time 0.
    void begin(Node&& tree);
    /// Puts a bound tree after the root.
    void append(Node&& tree);
    /// Brings the tree and the channels to `time`. True if the root is a leg, strictly between its ends.
    bool evaluate(bool quiet);
};

/// What is wrong with a leg that moves a value of this type, or null.
const char* leg_problem(const Node& leg, const detail::TweenType& type);
/// What stops `tree` from following `root` in a sequence, or null.
const char* append_problem(const Node& root, const Node& tree);

}  // namespace footwork::tween
