#include "tools/body_drags.h"

#include "document/numbers.h"

namespace carom::editor {
namespace {

Drag velocityDrag(const ToolContext& context, std::size_t index) {
    return {QObject::tr("Aim a Ball"),
            QObject::tr("Release: set the velocity · Shift: 15° · Ctrl: no snap · Esc: cancel"),
            [&context, index](Draft& draft, const Pointer& pointer, bool /*dropped*/) {
                Ball& ball = draft.balls()[index];
                ball.velocity = aimedVelocity(context, ball.position, pointer);
                return Feedback{.readout = velocityReadout(ball.velocity)};
            }};
}

/// `least` is the smallest radius that the body may have.
template <typename Body>
Feedback dragRadius(Body& body, const Pointer& pointer, double least) {
    const double reached = distance(body.position, pointer.position);
    const bool snaps = !pointer.modifiers.testFlag(Qt::ControlModifier);
    body.radius = std::max(least, snaps ? std::round(reached) : reached);
    return {.readout = QObject::tr("Radius %1").arg(shown(body.radius))};
}

} // namespace

Drag bodyHandleDrag(const ToolContext& context, const Pick& handle) {
    if (handle.kind == Pick::Kind::BallVelocity)
        return velocityDrag(context, handle.index);
    return {QObject::tr("Change a Radius"),
            QObject::tr("Release: set the radius · Ctrl: fractions too · Esc: cancel"),
            [handle](Draft& draft, const Pointer& pointer, bool /*dropped*/) {
                return handle.kind == Pick::Kind::PlayerRadius
                           ? dragRadius(*draft.player, pointer, 1)
                           : dragRadius(draft.balls()[handle.index], pointer, 0);
            }};
}

Vec2 aimedVelocity(const ToolContext& context, Vec2 position, const Pointer& pointer) {
    // Aiming needs finer steps than the grid gives, so the arrow's tip snaps to whole units.
    SnapRules rules = context.rulesFor(pointer, position);
    rules.toWalls = false;
    rules.grid = std::min(rules.grid, 1.0);
    return (snapped(context.document, pointer.position, rules).point - position) / arrowSeconds;
}

QString velocityReadout(Vec2 velocity) {
    return QObject::tr("%1 units/s at %2°").arg(shown(length(velocity), 0), shown(angleOf(velocity), 1));
}

} // namespace carom::editor
