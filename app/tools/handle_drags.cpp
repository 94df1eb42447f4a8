#include "tools/handle_drags.h"

#include "document/numbers.h"

#include <cmath>

namespace carom::editor {
namespace {

/// A handle stands off from a small thing, so the value changes by as much as the pointer has moved.
template <typename T>
Feedback dragHandle(const ToolContext& context, T& thing, Pick::Part part, Vec2 pressed,
                    const Pointer& pointer) {
    if (part == Pick::Part::Velocity) {
        Vec2& velocity = thing.*memberFor<Vec2, T>(FieldRole::Velocity);
        velocity = aimedVelocity(context, velocity * arrowSeconds, pressed, pointer);
        return {.readout = velocityReadout(velocity)};
    }
    const Vec2 centre = thing.*memberFor<Vec2, T>(FieldRole::Place);
    double& radius = thing.*memberFor<double, T>(FieldRole::Radius);
    const double reached = radius + distance(centre, pointer.position) - distance(centre, pressed);
    const bool snaps = !pointer.modifiers.testFlag(Qt::ControlModifier);
    // A ball may be a point, but a player that small is never what a drag means.
    radius = std::max(kindOf<T>() == kindOf<Player>() ? 1.0 : 0.0, snaps ? std::round(reached) : reached);
    return {.readout = QObject::tr("Radius %1").arg(shown(radius))};
}

} // namespace

Drag handleDrag(const ToolContext& context, const Pick& handle, Vec2 pressed) {
    const bool aims = handle.part == Pick::Part::Velocity;
    return {aims ? QObject::tr("Aim a Ball") : QObject::tr("Change a Radius"),
            aims ? QObject::tr("Release: set the velocity · Shift: 15° · Ctrl: no snap · Esc: cancel")
                 : QObject::tr("Release: set the radius · Ctrl: fractions too · Esc: cancel"),
            [&context, handle, pressed](Draft& draft, const Pointer& pointer, bool /*dropped*/) {
                Feedback feedback;
                forEachSelected(draft.original(), handle.selection(), [&](auto thing) {
                    feedback = dragHandle(context, thing, handle.part, pressed, pointer);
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
    return QObject::tr("%1 units/s at %2°").arg(shown(length(velocity), 0), shown(angleOf(velocity), 1));
}

} // namespace carom::editor
