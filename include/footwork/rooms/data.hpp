#pragma once

#include <memory>
#include <utility>

#include <footwork/geometry/state.hpp>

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
};

template <class T>
class RoomDataOf final : public RoomData {
public:
    explicit RoomDataOf(T initial) : value(std::move(initial)) {}

    std::unique_ptr<RoomData> clone() const override { return std::make_unique<RoomDataOf>(value); }
    void write_state(StateWriter& field) const override { field("value", value); }
    void read_state(StateReader& field) override { field("value", value); }

    T value;
};

}  // namespace footwork::detail
