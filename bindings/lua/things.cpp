#include "bindings/lua/world.hpp"

namespace footwork::lua {

/// What a Thing that is not a body looks like.
struct ThingTable {
    enum class Kind : std::uint8_t { nothing, edge, tile, area };
    Kind kind = Kind::nothing;
    Cell at{};
    TileType type{};
    AreaId area{};
};

}  // namespace footwork::lua

namespace footwork::bindings {
using Fixture = lua::ThingTable;
using FixtureKind = Fixture::Kind;
FOOTWORK_NAMES(FixtureKind, edge, tile, area);
FOOTWORK_FIELDS(Fixture, kind, at, type, area);
}  // namespace footwork::bindings

namespace footwork::lua {

void Convert<Thing>::read(Call& call, int index, Thing& value, const Where& where) {
    if (call.type(index) != Type::table) {
        value = BodyId::from_bits(read_handle(call, index, where));
        return;
    }
    ThingTable table;
    lua::read(call, index, table, where);
    switch (table.kind) {
        case ThingTable::Kind::nothing: call.refuse(where, "must have a kind");
        case ThingTable::Kind::edge: value = Thing::edge(); break;
        case ThingTable::Kind::tile: value = Thing(table.at, table.type); break;
        case ThingTable::Kind::area: value = table.area; break;
    }
}

void Convert<Thing>::push(Call& call, const Thing& value) {
    if (!value) return call.push_nil();
    if (const auto body = value.body()) return lua::push(call, *body);
    const auto set = [&](const char* name, auto field) {
        lua::push(call, field);
        call.set_field(name);
    };
    const auto cell = value.cell();
    call.push_table(0, cell ? 5 : 2);
    set("kind", static_cast<ThingTable::Kind>(value.kind()));
    if (cell) {
        Table<Cell>::each(*cell, set);
        set("type", *value.tile_type());
    } else if (const auto area = value.area()) {
        set("area", *area);
    }
}

std::string Convert<Thing>::type(Annotations& annotations) {
    const bool input = std::exchange(annotations.input, true);
    const std::string either = type_of<BodyId>(annotations) + "|" + type_of<ThingTable>(annotations);
    annotations.input = input;
    // With `any`, a thing that the game knows to be a body can be passed as one without a cast.
    return annotations.alias("Thing", either + "|any");
}

void Convert<Surface>::read(Call& call, int index, Surface& value, const Where& where) {
    if (call.type(index) == Type::table) return Table::read(call, index, value, where);
    value = static_cast<std::uint32_t>(read_whole(call, index, 0, UINT32_MAX, where));
}

void Convert<Events>::push(Call& call, const Events& events) {
    if (events.empty()) return call.push_empty_list();
    call.push_table(events.size(), 0);
    for (std::size_t i = 0; i < events.size(); ++i) {
        lua::push(call, events[i]);
        call.set_item(i + 1);
    }
}

std::string Convert<Events>::type(Annotations& annotations) { return type_of<Event>(annotations) + "[]"; }

void Convert<MoveResult>::push(Call& call, const MoveResult& result) {
    Table<MoveResult>::push(call, result);
}
std::string Convert<MoveResult>::type(Annotations& annotations) {
    return Table<MoveResult>::type(annotations);
}

}  // namespace footwork::lua
