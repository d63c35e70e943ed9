// A level drawn in text, one character a cell.
#pragma once

#include <footwork/world.hpp>
#include <map>
#include <span>
#include <string_view>
#include <vector>

namespace footwork::scenes {

/// The cells that hold each character of a plan, from the south-west.
using PlanCells = std::map<char, std::vector<Cell>>;

/// Adds a level from rows of equal length, the northern one first. A character that the legend lacks is
/// empty ground.
PlanCells lay_out_plan(World& world, std::span<const std::string_view> rows,
                       const std::map<char, TileDef>& legend);

}  // namespace footwork::scenes
