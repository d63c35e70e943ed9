#pragma once

#include <footwork/levels/layout.hpp>

#include "levels/raster.hpp"

#include <compare>
#include <map>
#include <tuple>
#include <unordered_map>

namespace footwork::levels {

/// What some pixels do.
struct Role {
    Collision collision = Collision::solid;
    int trigger = -1;

    auto operator<=>(const Role&) const = default;
};

/// Numbers the different contents that cells have, so that a cell is one integer and painting the same thing
/// over the same thing is one look-up.
class CellKinds {
public:
    /// A kind for each cell that some boxes touch.
    struct Piece {
        Point cell;
        std::uint32_t kind;
    };

    CellKinds(Point tile_size, Effort& effort);

    /// Cuts pixels along the grid.
    void cut(Role role, const std::vector<Box>& boxes, std::vector<Piece>& pieces);
    /// The kind that has the pixels of both.
    std::uint32_t combine(std::uint32_t first, std::uint32_t second);
    std::vector<CellPart> parts_of(std::uint32_t kind) const;
    std::size_t size() const { return kinds_.size(); }

private:
    using Pixels = std::vector<Box>;
    struct PixelsLess {
        bool operator()(const Pixels& a, const Pixels& b) const;
    };
    /// Roles in order, each with the number of its pixels.
    using Parts = std::vector<std::pair<Role, std::uint32_t>>;

    std::uint32_t number_pixels(Pixels boxes);
    std::uint32_t number_parts(Parts parts);
    std::uint32_t unite(std::uint32_t first, std::uint32_t second);

    Point tile_;
    Effort& effort_;
    std::map<Pixels, std::uint32_t, PixelsLess> pixel_numbers_;
    std::vector<const Pixels*> pixels_;
    std::map<Parts, std::uint32_t> kind_numbers_;
    std::vector<const Parts*> kinds_;
    std::unordered_map<std::uint64_t, std::uint32_t> combined_;
};

}  // namespace footwork::levels
