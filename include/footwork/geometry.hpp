// Points, boxes, directions and trigonometry; also handles, the error and the seeded generator.
#pragma once

#include <footwork/geometry/box.hpp>
#include <footwork/geometry/coord.hpp>
#include <footwork/geometry/direction.hpp>
#include <footwork/geometry/error.hpp>
#include <footwork/geometry/executor.hpp>
#include <footwork/geometry/handle.hpp>
#include <footwork/geometry/math.hpp>
#include <footwork/geometry/random.hpp>
#include <footwork/geometry/small_vector.hpp>
#include <footwork/geometry/state.hpp>
#include <footwork/geometry/vec2.hpp>
