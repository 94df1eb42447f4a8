#pragma once

#include "document/document.h"

#include <carom/query.h>

namespace carom::editor {

/// Seconds. A ball's velocity arrow reaches as far as the ball flies in this time.
inline constexpr double arrowSeconds = 0.25;

/// How near the pointer must come.
inline constexpr double pickPixels = 7;

/// The thing under the pointer.
struct Pick {
    enum class Part {
        Whole,
        Corner,
        Radius,
        Size,
        Velocity,
        Slide,
        Pivot,
        Turn,
        Facing,
        Point,
        Destination,
        Stop,
        NewStop, ///< In the middle of a leg of a mover's route.
        Control
    };

    ThingRef thing; ///< For a corner, one wall that ends there.
    Part part = Part::Whole;
    Vec2 point;            ///< The corner, centre or handle, or the wall's point nearest to the pointer.
    double radius = 0;     ///< Of a round thing.
    std::size_t index = 0; ///< Of a point, a stop, a leg, a destination or an arrow.
    std::optional<RoundedBox> box; ///< Of a player that has one in place of its circle.

    bool isNothing() const { return thing.id == 0; }
    bool isHandle() const { return part > Part::Corner; }
    /// 0 unless it is a wall or a corner.
    WallId wall() const { return thing.kind == kindOf<Wall>() ? thing.id : 0; }
    /// The corner, or else the whole thing.
    Selection selection() const;
};

/// `pixel` is the size of a screen pixel in level units.
Pick pickAt(const Document& document, Vec2 point, double pixel);
/// The same, but that it looks under any handle.
Pick thingAt(const Document& document, Vec2 point, double pixel);
/// The walls on shown, unlocked layers that end at `corner`.
std::vector<WallId> wallsAt(const Document& document, Vec2 corner);
/// The handles of the selected things' fields, such as a radius or a zone's points, and those of their
/// movers.
std::vector<Pick> thingHandles(const Document& document, double pixel);

/// The things wholly inside, and the corners inside of the walls that stick out.
Selection selectionInBox(const Document& document, const Box& box);
/// The walls round the room or the solid that the point is in, and all that is inside it.
Selection roomAt(const Document& document, Vec2 point);
/// What a click on it means: the closed group or the curve that it is part of, or else itself.
Selection wholeOf(const Document& document, const Pick& pick);
/// All the walls that joined corners lead to from `walls`.
Selection connectedTo(const Document& document, const std::vector<WallId>& walls);
/// On all editable layers, or on the one given.
Selection everything(const Document& document, std::optional<std::uint32_t> layer = {});
/// Drops what is gone, hidden or locked.
void dropUnselectable(const Document& document, Selection& selection);

/// Among the walls that can be edited, within twice the reach of a pick.
std::optional<NearestWall> editableWallNear(const Document& document, Vec2 point, double pixel);

} // namespace carom::editor
