#pragma once

#include "tools/drag.h"

namespace carom::editor {

/// The drag of a radius or velocity handle.
Drag bodyHandleDrag(const ToolContext& context, const Pick& handle);

/// The velocity whose arrow reaches from `position` to the pointer.
Vec2 aimedVelocity(const ToolContext& context, Vec2 position, const Pointer& pointer);
QString velocityReadout(Vec2 velocity);

} // namespace carom::editor
