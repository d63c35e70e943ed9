#pragma once

// Level files. Link footwork::levels.
#include <footwork/geometry/error.hpp>
#include <footwork/levels/build.hpp>
#include <footwork/levels/files.hpp>
#include <footwork/levels/layout.hpp>
#include <footwork/levels/load.hpp>
#include <footwork/levels/map.hpp>
#include <footwork/levels/mud.hpp>
#include <footwork/levels/rules.hpp>
