#include "tools/select/handle_drags.h"

#include "document/enemies.h"
#include "edits/joining.h"
#include "edits/numbers.h"
#include "edits/player_body.h"
#include "shapes/curves.h"

#include <cmath>

namespace carom::editor {
namespace {

/// A handle stands off from a small thing, so the radius changes by as much as the pointer has moved.
Feedback dragRadius(double& radius, double least, Vec2 centre, Vec2 pressed, const Pointer& pointer) {
    const double reached = radius + distance(centre, pointer.position) - distance(centre, pressed);
    radius = std::max(least, pointer.control() ? reached : std::round(reached));
    return {.readout = QObject::tr("Radius %1").arg(formatted(radius))};
}

/// The one that a handle is for, among the thing's values of this role. It must exist.
template <typename T>
Vec2& valueAt(T& thing, FieldRole role, std::size_t index) {
    std::vector<Vec2*> values;
    forEachValue<Vec2>(thing, role, [&](const FieldInfo&, Vec2& value) { values.push_back(&value); });
    return *values.at(index);
}

template <typename T>
Feedback dragHandle(const ToolContext& context, T& thing, const Pick& handle, Vec2 pressed,
                    const Pointer& pointer) {
    if (handle.part == Pick::Part::Velocity) {
        Vec2& velocity = valueAt(thing, FieldRole::Velocity, handle.index);
        velocity = aimedVelocity(context, velocity * arrowSeconds, pressed, pointer);
        return {.readout = velocityReadout(velocity)};
    }
    if constexpr (std::is_same_v<T, Marker>) {
        double& radius = thing.radius.emplace(touchRadiusOf(context.document.level(), thing));
        return dragRadius(radius, 0, thing.position, pressed, pointer);
    } else {
        // A ball may be a point, but a player that small is never what a drag means.
        return dragRadius(thing.*memberFor<double, T>(FieldRole::Radius), std::is_same_v<T, Player> ? 1 : 0,
                          thing.*memberFor<Vec2, T>(FieldRole::Place), pressed, pointer);
    }
}

Drag playerSizeDrag(Vec2 pressed) {
    return {QObject::tr("Resize the Player"),
            QObject::tr("Release: set the size · Ctrl: fractions too · Esc: cancel"),
            [pressed](Draft& draft, const Pointer& pointer, bool /*dropped*/) {
                Player player = *draft.original().level().player;
                const Vec2 moved = pointer.position - pressed;
                const auto side = [&](double size) {
                    return std::max(1.0, pointer.control() ? size : std::round(size));
                };
                resizeBody(player, {side(player.size->x + 2 * moved.x), side(player.size->y - moved.y)});
                draft.set(player);
                return Feedback{.readout = QObject::tr("%1 × %2").arg(formatted(player.size->x),
                                                                      formatted(player.size->y))};
            }};
}

Drag facingDrag(const Pick& handle) {
    return {QObject::tr("Turn a Marker"),
            QObject::tr("Release: turn it · Shift: 15° · Ctrl: fractions of a degree · Esc: cancel"),
            [id = handle.thing.id](Draft& draft, const Pointer& pointer, bool /*dropped*/) {
                Marker marker = *draft.find<Marker>(id);
                marker.facing = snappedAngle(angleOf(pointer.position - marker.position), pointer);
                draft.set(marker);
                return Feedback{.readout = QObject::tr("%1°").arg(formatted(marker.facing, 1))};
            }};
}

Drag destinationDrag(const ToolContext& context, const Pick& handle) {
    return {QObject::tr("Aim a Teleporter"),
            QObject::tr("Release: where the teleporter leads · Ctrl: no snap · Esc: cancel"),
            [&context, handle](Draft& draft, const Pointer& pointer, bool /*dropped*/) {
                forEachSelected(draft.original(), handle.selection(), [&](auto thing) {
                    valueAt(thing, FieldRole::Destination, handle.index) = snapBody(context, pointer).point;
                    draft.set(std::move(thing));
                });
                return Feedback{};
            }};
}

template <typename T>
Drag pointDrag(const ToolContext& context, const Pick& handle, const QString& name) {
    return {name,
            QObject::tr("Release: move the point; on its neighbour, remove it · Ctrl: no snap · Esc: cancel"),
            [&context, handle](Draft& draft, const Pointer& pointer, bool /*dropped*/) {
                T polygon = *draft.find<T>(handle.thing.id);
                std::vector<Vec2>& points = polygon.points;
                SnapRules rules = context.rulesFor(pointer, handle.point);
                rules.extraCorners = {sideOf(points, handle.index).to,
                                      points[(handle.index + points.size() - 1) % points.size()]};
                const Snap snap = snapped(context.document, pointer.position, rules);
                if (std::ranges::count(rules.extraCorners, snap.point) == 0)
                    points[handle.index] = snap.point;
                else if (points.size() > 3)
                    points.erase(points.begin() + static_cast<std::ptrdiff_t>(handle.index));
                draft.set(std::move(polygon));
                return Feedback{.snap = snap};
            }};
}

Drag patrolDrag(const ToolContext& context, const Pick& handle) {
    return {QObject::tr("Reshape a Patrol"),
            QObject::tr("Release: move the point; on its neighbour, remove it · Ctrl: no snap · Esc: cancel"),
            [&context, handle](Draft& draft, const Pointer& pointer, bool /*dropped*/) {
                Marker marker = *draft.find<Marker>(handle.thing.id);
                const std::vector<Vec2> round = patrolPointsOf(marker);
                const auto isUnder = [&](Vec2 point) {
                    return distance(point, pointer.position) <= pickPixels * pointer.pixel;
                };
                const Snap snap = snapBody(context, pointer, handle.point);
                if (isUnder(round[handle.index]) || isUnder(sideOf(round, handle.index + 1).to))
                    marker.enemyPatrol.erase(marker.enemyPatrol.begin() +
                                             static_cast<std::ptrdiff_t>(handle.index));
                else
                    marker.enemyPatrol[handle.index] = snap.point;
                draft.set(std::move(marker));
                return Feedback{.snap = snap};
            }};
}

Drag controlDrag(const ToolContext& context, const Pick& handle) {
    const Curve before = *selectedCurve(context.document.content(), context.document.selection());
    const bool isCircle = before.form == Curve::Form::Circle;
    return {
        QObject::tr("Reshape a Curve"),
        isCircle
            ? QObject::tr("Release: set the radius · Ctrl: fractions too · Esc: cancel")
            : QObject::tr(
                  "Release: set the point · Shift: a handle without its twin · Ctrl: no snap · Esc: cancel"),
        [&context, before, isCircle, index = handle.index](Draft& draft, const Pointer& pointer,
                                                           bool dropped) {
            Curve curve = before;
            const bool isEnd = index == 0 || index + 1 == curve.points.size();
            SnapRules rules = context.rulesFor(pointer);
            rules.toWalls = rules.toWalls && isEnd && !isCircle;
            rules.isMoving = [&](const Wall& wall, Vec2 end) {
                return draft.selection.hasWall(wall.id) || end == before.points[index];
            };
            const Snap snap = snapped(context.document, pointer.position, rules);
            const double reach = distance(curve.points[0], pointer.position);
            if (isCircle)
                setRadius(curve, std::max(pointer.control() ? reach : std::round(reach),
                                          std::min(1.0, radiusOf(before))));
            else
                movePoint(curve, index, snap.point, !pointer.shift());
            reshapeCurve(draft, curve);
            if (dropped && isEnd && !isCircle)
                weld(draft, std::array{snap.point});
            const bool isRound = curve.form != Curve::Form::Path && std::isfinite(radiusOf(curve));
            return Feedback{.readout = isRound ? QObject::tr("Radius %1").arg(formatted(radiusOf(curve)))
                                               : QString()};
        }};
}

} // namespace

Drag handleDrag(const ToolContext& context, const Pick& handle, Vec2 pressed) {
    if (handle.part == Pick::Part::Control)
        return controlDrag(context, handle);
    if (handle.part == Pick::Part::Size)
        return playerSizeDrag(pressed);
    if (handle.part == Pick::Part::Facing)
        return facingDrag(handle);
    if (handle.part == Pick::Part::Destination)
        return destinationDrag(context, handle);
    if (handle.thing.kind == kindOf<Floor>())
        return pointDrag<Floor>(context, handle, QObject::tr("Reshape a Floor"));
    if (handle.part == Pick::Part::Point)
        return handle.thing.kind == kindOf<Zone>()
                   ? pointDrag<Zone>(context, handle, QObject::tr("Reshape a Zone"))
                   : patrolDrag(context, handle);
    const bool aims = handle.part == Pick::Part::Velocity;
    const QString aiming =
        handle.thing.kind == kindOf<Ball>() ? QObject::tr("Aim a Ball") : QObject::tr("Aim");
    return {aims ? aiming : QObject::tr("Change a Radius"),
            aims ? QObject::tr("Release: set the velocity · Shift: 15° · Ctrl: no snap · Esc: cancel")
                 : QObject::tr("Release: set the radius · Ctrl: fractions too · Esc: cancel"),
            [&context, handle, pressed](Draft& draft, const Pointer& pointer, bool /*dropped*/) {
                Feedback feedback;
                forEachSelected(draft.original(), handle.selection(), [&](auto thing) {
                    feedback = dragHandle(context, thing, handle, pressed, pointer);
                    draft.set(std::move(thing));
                });
                return feedback;
            }};
}

Vec2 aimedVelocity(const ToolContext& context, Vec2 arrow, Vec2 pressed, const Pointer& pointer) {
    // Aiming needs finer steps than the grid gives, so the arrow snaps to whole units.
    SnapRules rules = context.rulesFor(pointer, Vec2{});
    rules.toWalls = false;
    rules.grid = std::min(rules.grid, 1.0);
    return snapped(context.document, arrow + (pointer.position - pressed), rules).point / arrowSeconds;
}

QString velocityReadout(Vec2 velocity) {
    return QObject::tr("%1 units/s at %2°")
        .arg(formatted(length(velocity), 0), formatted(angleOf(velocity), 1));
}

} // namespace carom::editor
