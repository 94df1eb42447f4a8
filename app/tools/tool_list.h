#pragma once

#include "tools/tool.h"

#include <memory>

namespace carom::editor {

using ToolMaker = std::unique_ptr<Tool>(ToolContext&, const Tool::Identity&);
ToolMaker makeSelectTool, makeWallTool, makeRoomTool, makeArcTool, makeCircleTool, makePolygonTool,
    makeFreehandTool, makePlayerTool, makeBallTool, makeMarkerTool, makeReferenceTool, makeDoorTool,
    makeZoneTool;
/// It has no button: a press on a resting ball in a playtest lends it the pointer.
ToolMaker makeShotTool;

struct ListedTool {
    Tool::Identity identity;
    ToolMaker* make;
    bool isInPalette = false; ///< Its button is with those of the types.
};

/// In the toolbar's order. Esc returns to the first.
inline std::vector<ListedTool> toolList() {
    return {
        {{"select", QObject::tr("Select"), Qt::Key_V}, makeSelectTool},
        {{"wall", QObject::tr("Wall"), Qt::Key_L}, makeWallTool},
        {{"room", QObject::tr("Room"), Qt::Key_R}, makeRoomTool},
        {{"arc", QObject::tr("Arc"), Qt::Key_C}, makeArcTool},
        {{"circle", QObject::tr("Circle"), Qt::Key_O}, makeCircleTool},
        {{"polygon", QObject::tr("Regular Polygon"), Qt::Key_N}, makePolygonTool},
        {{"freehand", QObject::tr("Freehand"), Qt::Key_H}, makeFreehandTool},
        {{"player", QObject::tr("Player Start"), Qt::Key_U}, makePlayerTool},
        {{"ball", QObject::tr("Ball"), Qt::Key_B}, makeBallTool},
        {{"marker", QObject::tr("Marker"), Qt::Key_M}, makeMarkerTool},
        {{"image", QObject::tr("Fit Reference Image"), Qt::Key_I}, makeReferenceTool},
        {{"door", QObject::tr("Sliding Door"), Qt::Key_E}, makeDoorTool, true},
        {{"swing-door", QObject::tr("Swinging Door"), Qt::SHIFT | Qt::Key_E}, makeDoorTool, true},
        {{"zone", QObject::tr("Zone"), Qt::Key_Z}, makeZoneTool, true},
        {{"teleporter", QObject::tr("Teleporter"), Qt::SHIFT | Qt::Key_Z}, makeZoneTool, true},
        {{"restart", QObject::tr("Restart Zone"), Qt::SHIFT | Qt::Key_X}, makeZoneTool, true},
    };
}

} // namespace carom::editor
