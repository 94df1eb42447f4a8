#pragma once

// level.h, with the plain names of all that release 1.1 has added to it.

#include <carom/level.h>

#include <array>

namespace carom {

using since_1_1::Group;
using since_1_1::Mover;
using since_1_1::MoverTrigger;
using since_1_1::Names;
using since_1_1::Physics;
using since_1_1::RareText;
using since_1_1::ThingType;
using since_1_1::TypeField;
using since_1_1::TypeRole;
using since_1_1::ValueKind;
using since_1_1::Zone;

// The names in Wall::passes that a Game heeds.
inline constexpr std::string_view passesPlayer = "player";
inline constexpr std::string_view passesBall = "ball";
inline constexpr std::string_view passesEnemy = "enemy";
inline constexpr std::string_view passesSight = "sight";
inline constexpr std::array standardPasses{passesPlayer, passesBall, passesEnemy, passesSight};

/// A mover that the player opens, by a touch or a switch.
inline bool isDoor(const Mover& mover) {
    return mover.when == MoverTrigger::Touch || mover.when == MoverTrigger::Given;
}

/// False for a wall's surface that is a colour, or empty.
inline bool isImage(std::string_view surface) {
    return !surface.empty() && surface[0] != '#';
}

/// Whether the player that enters it is put somewhere else.
inline bool teleports(const Zone& zone) {
    return zone.teleport || zone.restart;
}

} // namespace carom
