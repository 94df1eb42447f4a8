#pragma once

// The parts of a level that the bindings show. The generator makes carom_list and each language's lists from
// this.

#include <carom/fields.h>

namespace carom::c {

struct ListInfo {
    int number = 0;        ///< Its carom_list, which never changes. 1 is the level itself.
    std::string_view key;  ///< In the file.
    std::string_view type; ///< Of an item, in C# and TypeScript.
};

/// Calls `visit(info, member)` with a pointer to each member: one record, an optional one, or a vector.
template <typename Visit>
void forEachList(Visit visit) {
    static_assert(kindCount == 8, "A new kind of thing needs a line here. Only groups have none.");
    visit(ListInfo{2, "physics", "Physics"}, &Level::physics);
    visit(ListInfo{3, "player", "PlayerStart"}, &Level::player);
    visit(ListInfo{4, "walls", "Wall"}, &Level::walls);
    visit(ListInfo{5, "balls", "BallStart"}, &Level::balls);
    visit(ListInfo{6, "markers", "Marker"}, &Level::markers);
    visit(ListInfo{7, "zones", "Zone"}, &Level::zones);
    visit(ListInfo{8, "movers", "Mover"}, &Level::movers);
    visit(ListInfo{9, "layers", "Layer"}, &Level::layers);
    visit(ListInfo{10, "types", "ThingType"}, &Level::types);
    visit(ListInfo{11, "floors", "Floor"}, &Level::floors);
}

/// Any of those three as a span.
template <typename Member>
auto itemsIn(const Member& member) {
    if constexpr (isOptional<Member>)
        return std::span(member ? &*member : nullptr, member ? 1U : 0U);
    else if constexpr (std::ranges::range<Member>)
        return std::span(member);
    else
        return std::span(&member, 1);
}

} // namespace carom::c
