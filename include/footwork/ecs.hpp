// Systems on EnTT, after selfsame's entity component system, and the ties between entities and a World.
// Link footwork::ecs; nothing else in Footwork needs EnTT.
#pragma once

#include <footwork/ecs/bodies.hpp>
#include <footwork/ecs/ready_systems.hpp>
#include <footwork/ecs/system.hpp>
#include <footwork/ecs/tweens.hpp>
