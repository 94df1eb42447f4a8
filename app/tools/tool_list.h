#pragma once

#include "tools/tool.h"

#include <array>

namespace carom::editor {

using ToolMaker = std::unique_ptr<Tool>(ToolContext&);
ToolMaker makeSelectTool, makeWallTool, makeRoomTool, makeArcTool, makeCircleTool, makePolygonTool,
    makeFreehandTool, makePlayerTool, makeBallTool, makeMarkerTool, makeReferenceTool;

/// In the toolbar's order. Esc returns to the first.
inline constexpr std::array toolMakers{
    makeSelectTool,   makeWallTool,   makeRoomTool, makeArcTool,    makeCircleTool,    makePolygonTool,
    makeFreehandTool, makePlayerTool, makeBallTool, makeMarkerTool, makeReferenceTool,
};

} // namespace carom::editor
