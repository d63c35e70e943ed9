#pragma once

#include "levels/source.hpp"
#include "levels/transform.hpp"

#include <cstdint>
#include <vector>

namespace footwork::levels {

/// Bounds the time and memory that laying out a map may take: a few bytes of a file can ask for a great
/// many pixels.
class Effort {
public:
    explicit Effort(std::string_view path) : source_(path, {}) {}

    /// A step is a few nanoseconds.
    void work(std::size_t steps) {
        steps_ += steps;
        if (steps_ > max_steps) refuse();
    }
    /// Accounts for boxes that are kept.
    void keep(std::size_t boxes) {
        boxes_ += boxes;
        check(boxes_);
    }
    /// Checks the length of a list of boxes that will soon be freed.
    void check(std::size_t boxes) const {
        if (boxes > max_boxes) refuse();
    }

private:
    static constexpr std::uint64_t max_steps = std::uint64_t{1} << 29;
    static constexpr std::size_t max_boxes = std::size_t{1} << 22;

    [[noreturn]] void refuse() const {
        source_.fail("its collision shapes are too many or too large to lay out", ErrorCode::limit);
    }

    Source source_;
    std::uint64_t steps_ = 0;
    std::size_t boxes_ = 0;
};

/// Appends the pixels within `clip` that an object covers. `transform` takes offsets from its position,
/// before rotation, to pixels. A pixel is covered if its centre is; a slope through centres takes them, so
/// that mirror images match. A polyline, or a shape too thin to hold a centre, is a line one pixel wide.
void rasterise(const MapObject& object, const Transform& transform, const Box& clip, Effort& effort,
               std::vector<Box>& boxes);

/// The same pixels as bands from the south, each from the west, with like bands joined. So equal sets of
/// pixels give equal lists.
std::vector<Box> normalised(std::vector<Box> boxes, Effort& effort);

}  // namespace footwork::levels
