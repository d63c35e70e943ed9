#include "levels/cell_kinds.hpp"

#include <footwork/geometry/math.hpp>

#include <algorithm>

namespace footwork::levels {
namespace {

constexpr std::uint32_t whole_cell = 0;

}  // namespace

bool CellKinds::PixelsLess::operator()(const Pixels& a, const Pixels& b) const {
    const auto key = [](const Box& box) { return std::tie(box.x, box.y, box.width, box.height); };
    return std::ranges::lexicographical_compare(a, b, {}, key, key);
}

CellKinds::CellKinds(Point tile_size, Effort& effort) : tile_(tile_size), effort_(effort) {
    number_pixels({{0, 0, tile_.x, tile_.y}});
    number_parts({});
}

std::uint32_t CellKinds::number_pixels(Pixels boxes) {
    effort_.work(64);
    const auto [known, is_new] = pixel_numbers_.try_emplace(normalised(std::move(boxes), effort_),
                                                            static_cast<std::uint32_t>(pixels_.size()));
    if (is_new) {
        effort_.keep(known->first.size() + 4);
        pixels_.push_back(&known->first);
    }
    return known->second;
}

std::uint32_t CellKinds::number_parts(Parts parts) {
    const auto [known, is_new] =
        kind_numbers_.try_emplace(std::move(parts), static_cast<std::uint32_t>(kinds_.size()));
    if (is_new) {
        effort_.keep(known->first.size() + 4);
        kinds_.push_back(&known->first);
    }
    return known->second;
}

std::uint32_t CellKinds::unite(std::uint32_t first, std::uint32_t second) {
    if (first == whole_cell || second == whole_cell) return whole_cell;
    Pixels both = *pixels_[first];
    both.insert(both.end(), pixels_[second]->begin(), pixels_[second]->end());
    return number_pixels(std::move(both));
}

void CellKinds::cut(Role role, const std::vector<Box>& boxes, std::vector<Piece>& pieces) {
    const std::uint32_t whole = number_parts({{role, whole_cell}});
    std::map<std::pair<int, int>, Pixels> partial;
    std::size_t held = 0;
    for (const Box& box : boxes) {
        for (int y = floor_div(box.y, tile_.y); y * tile_.y < box.top(); ++y) {
            for (int x = floor_div(box.x, tile_.x); x * tile_.x < box.right(); ++x) {
                const Box cell{x * tile_.x, y * tile_.y, tile_.x, tile_.y};
                if (box.contains(cell)) {
                    pieces.push_back({{x, y}, whole});
                } else {
                    effort_.work(16);
                    partial[{y, x}].push_back(intersection(box, cell).shifted(-cell.x, -cell.y));
                    ++held;
                }
                effort_.check(pieces.size() + held);
            }
        }
    }
    for (auto& [cell, pixels] : partial) {
        pieces.push_back(
            {{cell.second, cell.first}, number_parts({{role, number_pixels(std::move(pixels))}})});
    }
}

std::uint32_t CellKinds::combine(std::uint32_t first, std::uint32_t second) {
    if (first == 0 || first == second) return second;
    const auto [known, is_new] = combined_.try_emplace(std::uint64_t{first} << 32 | second);
    if (!is_new) return known->second;
    effort_.keep(2);
    Parts parts = *kinds_[first];
    for (const auto& part : *kinds_[second]) {
        const auto same = std::ranges::lower_bound(parts, part.first, {}, &Parts::value_type::first);
        if (same != parts.end() && same->first == part.first) {
            same->second = unite(same->second, part.second);
        } else {
            parts.insert(same, part);
        }
    }
    // Nothing can touch what lies wholly within solid pixels.
    if (parts.front().first.collision == Collision::solid) {
        const std::uint32_t solid = parts.front().second;
        const auto is_buried = [&](const auto& part) { return unite(solid, part.second) == solid; };
        parts.erase(std::remove_if(parts.begin() + 1, parts.end(), is_buried), parts.end());
    }
    return known->second = number_parts(std::move(parts));
}

std::vector<CellPart> CellKinds::parts_of(std::uint32_t kind) const {
    std::vector<CellPart> parts;
    for (const auto& [role, pixels] : *kinds_[kind]) {
        effort_.keep(pixels_[pixels]->size());
        parts.push_back({role.collision, role.trigger, *pixels_[pixels]});
    }
    return parts;
}

}  // namespace footwork::levels
