#pragma once

#include "document/document.h"

namespace carom::editor {

/// Seconds. A ball's velocity arrow reaches as far as the ball flies in this time.
inline constexpr double arrowSeconds = 0.25;

/// How near the pointer must come.
inline constexpr double pickPixels = 7;

/// The thing under the pointer.
struct Pick {
    enum class Kind { Nothing, Wall, Corner, Player, Ball, Marker, PlayerRadius, BallRadius, BallVelocity };
    Kind kind = Kind::Nothing;
    WallId wall = 0;       ///< For a corner, one wall that ends there.
    std::size_t index = 0; ///< Of the ball or marker.
    Vec2 point;            ///< The corner, centre or handle, or the wall's point nearest to the pointer.

    /// The thing itself, or the body that a handle belongs to.
    Selection selection() const;
};

/// `pixel` is the size of a screen pixel in level units.
Pick pickAt(const Document& document, Vec2 point, double pixel);
/// The walls on shown, unlocked layers that end at `corner`.
std::vector<WallId> wallsAt(const Document& document, Vec2 corner);
/// The radius and velocity handles of the selected bodies.
std::vector<Pick> bodyHandles(const Document& document, double pixel);

/// The walls, bodies and markers wholly inside, and the corners inside of the walls that stick out.
Selection selectionInBox(const Document& document, const Box& box);
/// All the walls that joined corners lead to from `walls`.
Selection connectedTo(const Document& document, const std::vector<WallId>& walls);
Selection everything(const Document& document);
/// Drops what is gone, hidden or locked.
void dropUnselectable(const Document& document, Selection& selection);

} // namespace carom::editor
