#pragma once

/// Past one of these a controller fails with ErrorCode::limit.
namespace footwork::character_limits {

inline constexpr int speed = 4096;     ///< Pixels a tick: any speed or acceleration, on each axis.
inline constexpr int reach = 256;      ///< Pixels: step up, snap down, corner correction and nudge.
inline constexpr int ticks = 1 << 20;  ///< Any duration or count.

}  // namespace footwork::character_limits
