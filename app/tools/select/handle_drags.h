#pragma once

#include "tools/drag.h"

namespace carom::editor {

/// The drag of one of a thing's own handles, which was grabbed at `pressed`.
Drag handleDrag(const ToolContext& context, const Pick& handle, Vec2 pressed);

/// The velocity whose arrow, `arrow` long when the button was pressed at `pressed`, has followed the pointer
/// since.
Vec2 aimedVelocity(const ToolContext& context, Vec2 arrow, Vec2 pressed, const Pointer& pointer);
QString velocityReadout(Vec2 velocity);

} // namespace carom::editor
