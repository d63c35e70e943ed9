// Tweens of any value over ticks or seconds, after selfsame's tween library.
#pragma once

#include <footwork/tween/ease.hpp>
#include <footwork/tween/plan.hpp>
#include <footwork/tween/tweens.hpp>
#include <footwork/tween/value.hpp>
