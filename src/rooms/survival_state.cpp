// The survival rules' data under the state protocol, and the ranges of its numbers.
#include <algorithm>

#include "rooms/survival_data.hpp"

namespace footwork::survival {
namespace {

constexpr std::int32_t most_tracks = 1000;

// The public structs list their numbers here, for the state and for the check of their ranges alike.
void settings_numbers(auto& settings, auto& field) {
    field("short_delay_min_ms", settings.short_delay_min_ms);
    field("short_delay_max_ms", settings.short_delay_max_ms);
    field("fight_delay_ms", settings.fight_delay_ms);
    field("dice", settings.dice);
    field("dice_sides", settings.dice_sides);
    field("even_odds", settings.even_odds);
    field("extra_opponent", settings.extra_opponent);
    field("smoke_per_move", settings.smoke_per_move);
    field("max_smoke", settings.max_smoke);
    field("tracks_per_room", settings.tracks_per_room);
    field("thirst_per_move", settings.thirst_per_move);
    field("stress_per_move", settings.stress_per_move);
    field("stress_per_escape", settings.stress_per_escape);
    field("max_need", settings.max_need);
}

void vitals_numbers(auto& vitals, auto& field) {
    field("dodge", vitals.dodge);
    field("senses", vitals.senses);
    field("reflexes", vitals.reflexes);
    field("strength", vitals.strength);
    field("endurance", vitals.endurance);
    field("max_load", vitals.max_load);
    field("thirst", vitals.thirst);
    field("stress", vitals.stress);
}

/// Stands in for a StateWriter, to find the first number that is out of range.
struct RangeCheck {
    std::string_view fault{};

    void operator()(std::string_view name, std::int32_t value) {
        if (fault.empty() && !is_amount(value)) fault = name;
    }
};

template <class Record>
void record_fields(Record& record, auto& field) {
    using Plain = std::remove_const_t<Record>;
    if constexpr (std::is_same_v<Plain, Bulk>) {
        field("weight", record.weight);
        field("seats", record.seats);
    } else if constexpr (std::is_same_v<Plain, Condition>) {
        field("player", record.vitals.player);
        field("has_needs", record.vitals.has_needs);
        field("posture", record.vitals.posture);
        vitals_numbers(record.vitals, field);
        field("hunting", record.vitals.hunting);
        field("seat", record.seat);
        field("time_in", record.time_in);
        field("track", record.track);
        field("in_cover", record.in_cover);
        field("fights", record.fights);
        field("fleeing", record.fleeing);
    } else if constexpr (std::is_same_v<Plain, Troubles>) {
        field("opponents", record.opponents);
        field("infections", record.infections);
    } else {
        field("smoke", record.smoke);
        field("oldest_track", record.oldest_track);
        field("tracks", record.tracks);
        field("biohazards", record.biohazards);
    }
}

void table_fields(auto& data, auto& field) {
    settings_numbers(data.settings, field);
    field("bulks", data.bulks);
    field("conditions", data.conditions);
    field("troubles", data.troubles);
    field("surroundings", data.surroundings);
}

}  // namespace

std::string_view fault_in(const Settings& settings) {
    if (settings.short_delay_max_ms < settings.short_delay_min_ms) return "short_delay_max_ms";
    if (settings.dice > 100) return "dice";
    if (settings.dice_sides < 1) return "dice_sides";
    if (settings.tracks_per_room > most_tracks) return "tracks_per_room";
    RangeCheck range;
    settings_numbers(settings, range);
    return range.fault;
}

std::string_view fault_in(const Vitals& vitals) {
    if (vitals.posture > Posture::lying) return "posture";
    RangeCheck range;
    vitals_numbers(vitals, range);
    return range.fault;
}

template <class Record>
void ThingTable<Record>::write_state(StateWriter& field) const {
    const auto is_set = [](const Row& row) { return row.record != Record{}; };
    const auto used = std::ranges::find_if(rows_.rbegin(), rows_.rend(), is_set).base() - rows_.begin();
    field.count("count", static_cast<std::size_t>(used));
    for (std::int64_t index = 0; index < used; ++index) {
        const Row& row = rows_[static_cast<std::size_t>(index)];
        field.enter("", index);
        field("generation", is_set(row) ? row.generation : 0U);
        if (is_set(row)) record_fields(row.record, field);
        field.leave();
    }
}

template <class Record>
void ThingTable<Record>::read_state(StateReader& field) {
    rows_.clear();
    for (std::size_t left = field.count("count"); left > 0; --left) {
        Row& row = rows_.emplace_back();
        field("generation", row.generation);
        if (row.generation != 0) record_fields(row.record, field);
    }
}

void Data::write_state(StateWriter& field) const { table_fields(*this, field); }

void Data::read_state(StateReader& field) {
    table_fields(*this, field);
    const auto require_no = [](std::string_view fault) { StateReader::require(fault.empty(), fault); };
    require_no(fault_in(settings));
    conditions.each([&](const Condition& condition) { require_no(fault_in(condition.vitals)); });
    bulks.each([](const Bulk& bulk) {
        StateReader::require(is_amount(bulk.weight) && is_amount(bulk.seats), "a thing's weight or seats");
    });
    surroundings.each([&](const Surroundings& room) {
        StateReader::require(is_amount(room.smoke), "smoke");
        StateReader::require(std::ranges::all_of(room.biohazards, is_amount, &Biohazard::potency), "potency");
        const auto full = static_cast<std::size_t>(settings.tracks_per_room);
        StateReader::require(
            room.tracks.size() <= full &&
                (room.oldest_track == 0 || (room.tracks.size() == full && room.oldest_track < full)),
            "a room's tracks");
    });
}

}  // namespace footwork::survival
