#include "tools/tool.h"

namespace carom::editor {

SnapRules ToolContext::rulesFor(const Pointer& pointer, std::optional<Vec2> from) const {
    const bool snaps = !pointer.control();
    return {.pixel = pointer.pixel,
            .grid = snaps && options.snapsToGrid ? options.grid : 0,
            .toWalls = snaps && options.snapsToWalls,
            .lockedFrom = pointer.shift() ? from : std::nullopt};
}

Snap ToolContext::snap(const Pointer& pointer, std::optional<Vec2> from) const {
    return snapped(document, pointer.position, rulesFor(pointer, from));
}

} // namespace carom::editor
