#include "tools/drag.h"

#include "edits/numbers.h"
#include "looks/ground.h"

namespace carom::editor {

void DragTool::begin(Drag drag, const Pointer& pointer) {
    drag_ = std::move(drag);
    DragTool::move(pointer);
}

void DragTool::move(const Pointer& pointer) {
    if (drag_)
        document().preview([&](Draft& draft) { dragFeedback_ = drag_->apply(draft, pointer, false); });
}

void DragTool::release(const Pointer& pointer) {
    if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt))
        document().edit(drag->name, [&](Draft& draft) { drag->apply(draft, pointer, true); });
}

void DragTool::cancel() {
    drag_.reset();
    document().cancelPreview();
}

double snappedAngle(double degrees, const Pointer& pointer) {
    const bool isFree = !pointer.shift() && pointer.control();
    return isFree ? degrees : roundedTo(degrees, pointer.shift() ? lockedAngleStep : 1);
}

Snap snapBody(const ToolContext& context, const Pointer& pointer, std::optional<Vec2> from) {
    SnapRules rules = context.rulesFor(pointer, from);
    rules.toWalls = false;
    return snapped(context.document, pointer.position, rules);
}

Snap snapMarker(const ToolContext& context, const Pointer& pointer) {
    const Level& level = context.document.level();
    const double grid = context.rulesFor(pointer).grid;
    if (!isSideView(level) || level.notes.tile != grid)
        return snapBody(context, pointer);
    Vec2 middle{(std::floor(pointer.position.x / grid) + 0.5) * grid,
                (std::floor(pointer.position.y / grid) + 0.5) * grid};
    // A click on the ground means the tile over it.
    if (const RoomMap& rooms = context.document.rooms().latest();
        rooms.isSolidAt(middle) && !rooms.isSolidAt(middle - Vec2{0, grid}))
        middle.y -= grid;
    return {middle};
}

} // namespace carom::editor
