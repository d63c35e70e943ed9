// Controllers, moving platforms and a camera, after Forum_account's Pixel Movement and Sidescroller.
#pragma once

#include <footwork/characters/camera.hpp>
#include <footwork/characters/clock.hpp>
#include <footwork/characters/contacts.hpp>
#include <footwork/characters/platformer.hpp>
#include <footwork/characters/push.hpp>
#include <footwork/characters/stepping.hpp>
#include <footwork/characters/top_down.hpp>
#include <footwork/world.hpp>
