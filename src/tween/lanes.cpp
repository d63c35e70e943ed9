#include "tween/lanes.hpp"

#include <array>

#include "tween/blend.hpp"
#include "tween/curves.hpp"

namespace footwork::tween {
namespace {

using detail::Sink;

Sink sink_of(const Channel& channel) {
    if (channel.subject.accessor) return Sink::none;
    const Sink sink = channel.subject.type->sink;
    if (!channel.owned()) return sink;
    return sink == Sink::f64 || sink == Sink::vec2 ? Sink::owned : Sink::none;
}

}  // namespace

void Lanes::admit(Player& player, std::uint32_t slot) {
    const Node& leg = player.root;
    const Channel& channel = player.channels[leg.index];
    const Sink sink = sink_of(channel);
    if (sink == Sink::none || leg.options.ease.recipe() != nullptr ||
        leg.options.lerp.function() != nullptr) {
        return;
    }
    // Short of the pass's end by more than the slack, so that the general path decides every end.
    const double until = (leg.options.delay + (leg.pass + 1) * leg.length) * (1 - 4 * time_slack);
    if (player.time >= until) return;

    const ease::Curve curve = leg.options.ease.curve();
    auto lane = std::find_if(lanes_.begin(), lanes_.end(),
                             [&](const Lane& each) { return each.curve == curve && each.sink == sink; });
    if (lane == lanes_.end()) lane = lanes_.insert(lane, {curve, sink});
    lane->extras.push_back({leg.from.parts.y, leg.to.parts.y, channel.current.parts, slot});
    lane->rows.push_back({player.time, player.rate, origin_of(leg),
                          is_reversed(leg) ? -leg.length : leg.length, until, leg.from.as_real(),
                          leg.to.as_real(), channel.subject.pointer});
    player.lane = static_cast<std::uint16_t>(lane - lanes_.begin());
    player.row = static_cast<std::uint32_t>(lane->rows.size() - 1);
}

void Lanes::release(Player& player, std::vector<Player>& players) {
    if (player.row == Player::no_row) return;
    Lane& lane = lanes_[player.lane];
    player.time = time_of(player);
    if (lane.sink == Sink::owned) player.channels.front().current.parts = value_of(player);
    lane.rows[player.row] = lane.rows.back();
    lane.extras[player.row] = lane.extras.back();
    players[lane.extras.back().slot].row = player.row;
    lane.rows.pop_back();
    lane.extras.pop_back();
    player.row = Player::no_row;
}

template <Sink To>
void Lanes::advance_lane(Lane& lane, double time, std::vector<std::uint32_t>& expired) {
    // Few enough that the rows are still in the nearest cache for the third loop.
    constexpr std::size_t batch = 64;
    std::array<double, batch> shares;
    for (std::size_t first = 0; first < lane.rows.size(); first += batch) {
        const std::size_t count = std::min(batch, lane.rows.size() - first);
        Row* const rows = lane.rows.data() + first;
        Extra* const extras = lane.extras.data() + first;
        for (std::size_t i = 0; i < count; ++i) {
            rows[i].time += time * rows[i].rate;
            shares[i] = (rows[i].time - rows[i].origin) / rows[i].span;
        }
        apply_curve(lane.curve, shares.data(), count);
        for (std::size_t i = 0; i < count; ++i) {
            const Row& row = rows[i];
            if (row.time >= row.until) [[unlikely]] {
                expired.push_back(extras[i].slot);
            } else if constexpr (To == Sink::f32) {
                *static_cast<float*>(row.place) = static_cast<float>(mix(row.from, row.to, shares[i]));
            } else if constexpr (To == Sink::f64) {
                *static_cast<double*>(row.place) = mix(row.from, row.to, shares[i]);
            } else if constexpr (To == Sink::i32) {
                const std::int64_t whole = mix_whole(static_cast<std::int64_t>(row.from),
                                                     static_cast<std::int64_t>(row.to), shares[i]);
                *static_cast<std::int32_t*>(row.place) =
                    static_cast<std::int32_t>(std::clamp<std::int64_t>(whole, INT32_MIN, INT32_MAX));
            } else {
                Vec2& place = To == Sink::owned ? extras[i].value : *static_cast<Vec2*>(row.place);
                place = {mix(row.from, row.to, shares[i]), mix(extras[i].from_y, extras[i].to_y, shares[i])};
            }
        }
    }
}

void Lanes::advance(double time, std::vector<std::uint32_t>& expired) {
    static constexpr std::array loops{advance_lane<Sink::f32>, advance_lane<Sink::f64>,
                                      advance_lane<Sink::i32>, advance_lane<Sink::vec2>,
                                      advance_lane<Sink::owned>};
    for (Lane& lane : lanes_) loops[static_cast<std::size_t>(lane.sink)](lane, time, expired);
}

}  // namespace footwork::tween
