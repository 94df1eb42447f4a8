#pragma once

// Moving corners and selections, with the walls joined to them following.

#include "edits/things.h"

#include <functional>

namespace carom::editor {

/// Takes `pivot` exactly to `target`, and turns and stretches the rest about it.
struct Transform {
    Vec2 pivot;
    Vec2 target;
    Vec2 xAxis{1, 0}; ///< The image of the unit vector to the right.
    Vec2 yAxis{0, 1};

    static Transform moving(Vec2 from, Vec2 to) { return {from, to}; }
    static Transform rotating(Vec2 pivot, double degrees);
    /// A negative factor mirrors.
    static Transform scaling(Vec2 pivot, Vec2 factors) {
        return {pivot, pivot, {factors.x, 0}, {0, factors.y}};
    }

    static Transform mirroring(const Segment& axis);

    Transform inverse() const;
    /// This transform, followed by `next`.
    Transform then(const Transform& next) const {
        return {pivot, next(target), next.turned(xAxis), next.turned(yAxis)};
    }
    bool mirrors() const { return cross(xAxis, yAxis) < 0; }

    Vec2 turned(Vec2 direction) const { return xAxis * direction.x + yAxis * direction.y; }
    Vec2 operator()(Vec2 point) const;
    bool onlyMoves() const { return xAxis == Vec2{1, 0} && yAxis == Vec2{0, 1}; }

    double facingAfter(double degrees) const;
    /// A teleporter's destination goes along only if it lies among what is moved.
    template <typename T>
    void carryDestination(T& thing, const Box& moved) const {
        forEachValue<Vec2>(thing, FieldRole::Destination, [&](const FieldInfo&, Vec2& place) {
            place = moved.contains(place) ? (*this)(place) : place;
        });
    }

    /// Moves each place of the thing. A velocity turns with it, and keeps its speed; a mover keeps its
    /// motion.
    template <typename T>
    void applyTo(T& thing) const {
        // Only a copy of a prefab has a place.
        if constexpr (std::is_same_v<T, Group>) {
            if (thing.prefab.empty())
                return;
        }
        forEachValue<Vec2>(thing, FieldRole::Place,
                           [this](const FieldInfo&, Vec2& place) { place = (*this)(place); });
        forEachValue<Vec2>(thing, FieldRole::Velocity, [this](const FieldInfo&, Vec2& velocity) {
            if (const Vec2 heading = turned(velocity); heading != Vec2{})
                velocity = heading * (length(velocity) / length(heading));
        });
        forEachValue<Vec2>(thing, FieldRole::Shift,
                           [this](const FieldInfo&, Vec2& shift) { shift = turned(shift) + Vec2{}; });
        forEachValue<double>(thing, FieldRole::Turn,
                             [this](const FieldInfo&, double& turn) { turn = mirrors() ? 0 - turn : turn; });
        // Only a typed marker has a front.
        if constexpr (std::is_same_v<T, Marker>) {
            if (!thing.type.empty() && !onlyMoves())
                thing.facing = facingAfter(thing.facing);
        }
        // The front is on the left, so its mirror image needs the other direction.
        if constexpr (std::is_same_v<T, Wall>) {
            if (thing.oneWay && mirrors())
                std::swap(thing.from, thing.to);
        }
    }
};

Mover transformed(Mover mover, const Transform& transform);

/// Moves the ends of all editable walls at `corners`, which are sorted, to where `destination` says. A closed
/// copy of a prefab keeps its shape, unless the wall is selected.
void moveCorners(Draft& draft, const std::vector<Vec2>& corners,
                 const std::function<Vec2(Vec2)>& destination);

/// The selected corners and the ends of the selected walls, sorted.
std::vector<Vec2> cornersOf(const EditableLevel& level, const Selection& selection);

/// A part of the selection, and what is done to it.
struct TransformedPart {
    Selection part;
    Transform transform;
};
/// The parts have no corner in common. Joined walls, corridors, zones and floors follow, unless the selection
/// is detached.
void transformParts(Draft& draft, const std::vector<TransformedPart>& parts);
/// The same, and then joins the corners that have landed on something.
void transformPartsAndWeld(Draft& draft, const std::vector<TransformedPart>& parts);
void transformSelection(Draft& draft, const Transform& transform);
/// The same, and then joins what has landed on something. A detached selection is joined only by a move:
/// a turn, a mirror or a stretch leaves it detached.
void transformAndWeld(Draft& draft, const Transform& transform);

} // namespace carom::editor
