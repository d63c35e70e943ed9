#include "paths/search.hpp"

namespace footwork::paths {

void BestKeys::add_page(std::uint32_t page) {
    constexpr std::size_t cells = std::size_t{side} * side;
    const std::size_t start = (used_.size() + 1) * cells;
    if (keys_.size() < start + cells) keys_.resize(start + cells);
    used_.push_back(page);
    std::fill_n(&keys_[start], cells, ~std::uint64_t{0});
    page_of_[page] = static_cast<std::uint32_t>(start);
}

std::uint32_t cost_search(const WalkGrid& grid, SearchSpace& space, Point start, Point goal, bool diagonals) {
    space.best.begin(grid.key().size);
    space.visits.clear();
    space.heap.clear();
    // Among equal estimates the newest goes first, which runs straight across open ground.
    const auto later = [](const auto& a, const auto& b) {
        return a.first > b.first || (a.first == b.first && a.second < b.second);
    };
    const auto offer = [&](Point cell, double cost, std::uint32_t parent) {
        const auto key = std::bit_cast<std::uint64_t>(cost);
        std::uint64_t& best = space.best[cell];
        if (key >= best) return;
        best = key;
        const double rest = static_cast<double>(open_distance(goal - cell, diagonals)) * grid.least_cost();
        space.heap.emplace_back(cost + rest, static_cast<std::uint32_t>(space.visits.size()));
        std::push_heap(space.heap.begin(), space.heap.end(), later);
        space.visits.push_back({.key = key,
                                .parent = parent,
                                .x = static_cast<std::int16_t>(cell.x),
                                .y = static_cast<std::int16_t>(cell.y)});
    };

    offer(start, 0, 0);
    std::uint32_t nearest = 0;
    while (!space.heap.empty()) {
        std::pop_heap(space.heap.begin(), space.heap.end(), later);
        const std::uint32_t index = space.heap.back().second;
        space.heap.pop_back();
        const Visit visit = space.visits[index];
        const Point cell = visit.cell();
        if (visit.key != space.best[cell]) continue;
        if (cell == goal) return index;
        if (Nearness(cell, goal) <= Nearness(space.visits[nearest].cell(), goal)) nearest = index;
        ++space.expanded;
        for (const Point step : steps_of(diagonals)) {
            if (!grid.can_step(cell, step)) continue;
            offer(cell + step, std::bit_cast<double>(visit.key) + length_of(step) * grid.cost(cell + step),
                  index);
        }
    }
    return nearest;
}

}  // namespace footwork::paths
