#pragma once

#include <memory>
#include <utility>

#include <footwork/geometry/state.hpp>
#include <footwork/rooms/things.hpp>

namespace footwork {

/// A move that is about to finish. If an attached value has `void prefetch(const ComingMove&) const`, `tick`
/// calls it twice for most moves, so that rules on a large graph need not wait for memory. It is only a hint:
/// the things may be stale or none, and the call must change nothing.
struct ComingMove {
    ThingId who{};
    ThingId from{};
    ThingId to{};
    bool is_next = false;  ///< False on the first call, and true on the second.
};

}  // namespace footwork

// How a RoomGraph holds values of a game's own types. See RoomGraph::attach.
namespace footwork::detail {

/// Its address stands for the type.
template <class T>
inline char room_data_tag = 0;

class RoomData {
public:
    RoomData() = default;
    RoomData(const RoomData&) = delete;
    RoomData& operator=(const RoomData&) = delete;
    virtual ~RoomData() = default;

    virtual std::unique_ptr<RoomData> clone() const = 0;
    virtual void write_state(StateWriter& field) const = 0;
    virtual void read_state(StateReader& field) = 0;
    virtual void prefetch(const ComingMove& move) const = 0;
};

template <class T>
class RoomDataOf final : public RoomData {
public:
    explicit RoomDataOf(T initial) : value(std::move(initial)) {}

    std::unique_ptr<RoomData> clone() const override { return std::make_unique<RoomDataOf>(value); }
    void write_state(StateWriter& field) const override { field("value", value); }
    void read_state(StateReader& field) override { field("value", value); }
    void prefetch([[maybe_unused]] const ComingMove& move) const override {
        if constexpr (requires { value.prefetch(move); }) value.prefetch(move);
    }

    T value;
};

}  // namespace footwork::detail
