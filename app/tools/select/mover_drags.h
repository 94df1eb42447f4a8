#pragma once

#include "tools/drag.h"

namespace carom::editor {

/// The drag of a mover's far position, pivot or angle, which was grabbed at `pressed`.
Drag moverDrag(const ToolContext& context, const Pick& handle, Vec2 pressed);

} // namespace carom::editor
