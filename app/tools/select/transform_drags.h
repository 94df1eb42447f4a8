#pragma once

// The drags that move, turn and stretch the selection, and the frame whose handles start the last two.

#include "tools/drag.h"

namespace carom::editor {

/// `grabbed` is what was under the pointer at `pressed`.
Drag moveDrag(const ToolContext& context, const Pick& grabbed, Vec2 pressed);

struct FrameHandle {
    Feedback::Handle look;
    Vec2 side; ///< Which side of the frame it is on: -1, 0 or 1 along each axis.
    Qt::CursorShape cursor = Qt::CrossCursor;
};
/// Stands off from the selection so that its corners stay free to grab. Empty for a single thing.
Box selectionFrame(const Document& document, double pixel);
std::vector<FrameHandle> frameHandles(const Document& document, double pixel);
Drag frameDrag(const ToolContext& context, const FrameHandle& handle, Vec2 pressed);

} // namespace carom::editor
