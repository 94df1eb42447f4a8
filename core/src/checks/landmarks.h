#pragma once

#include "base/box_tree.h"
#include "play/rules/rule_book.h"

#include <carom/checks.h>

namespace carom {

/// Words for places and things in messages. A designer knows a level by its doors, keys and named things, not
/// by wall ids or coordinates, so a place is named by the nearest of those.
class Landmarks {
public:
    /// The level must outlive it.
    explicit Landmarks(const Level& level);

    /// Such as "near “red door”", "near the start" or, far from all, "at 300, 50".
    Message placeOf(Vec2 point) const;
    /// The message, and then where that is, unless only the start or nothing is near.
    Message withPlace(Message message, Vec2 point) const;
    /// To follow a noun: a thing's name in quotes or, if it has none, its place.
    Message nameOrPlaceOf(std::string_view name, Vec2 point) const;

    /// Such as "“red door”" or "the door near the start".
    Message nameOf(const Mover& mover) const;
    /// Where a thing, or the level itself, is to be shown, with its walls, and its name as the message.
    Problem subjectOf(const RuleThing& thing) const;
    /// The middle of its first wall.
    Vec2 positionOf(const Mover& mover) const { return moverPositions_[&mover - level_.movers.data()]; }

private:
    struct Landmark {
        Vec2 position;
        const char* pattern = "";
        std::string_view name;
    };

    const Landmark* nearestTo(Vec2 point) const;

    const Level& level_;
    std::vector<Vec2> moverPositions_;
    std::vector<Landmark> landmarks_;
    BoxTree tree_;
};

} // namespace carom
