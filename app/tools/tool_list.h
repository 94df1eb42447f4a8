#pragma once

#include "edits/ready_made/ready_made.h"
#include "looks/looks.h"
#include "tools/tool.h"

#include <memory>

namespace carom::editor {

using ToolMaker = std::unique_ptr<Tool>(ToolContext&, const Tool::Identity&);
ToolMaker makeSelectTool, makeWallTool, makeRoomTool, makeArcTool, makeCircleTool, makePolygonTool,
    makeFreehandTool, makePlayerTool, makeBallTool, makeMarkerTool, makeReferenceTool, makeDoorTool,
    makeZoneTool, makePenTool, makeCorridorTool, makeThickWallTool, makeDoorwayTool, makeMirrorTool,
    makePrefabTool, makePatrolTool, makeMeasureTool, makeFixtureTool, makeWireTool, makeReadyMadeTool,
    makeBrushTool, makeFloorTool, makeStairsTool;
/// The shot tool has no button. It takes over while a resting ball is dragged in a playtest.
ToolMaker makeShotTool;

struct ListedTool {
    Tool::Identity identity;
    ToolMaker* make;
    /// The tools of a family share a button, which is named after the first. Empty: it has no button.
    QString family;
    GameStyles games = 0; ///< Whose levels have a button for it, beside the canvas.
    QIcon icon;           ///< Null: the one that its id names.
};

/// In the toolbar's order. Esc returns to the first.
inline std::vector<ListedTool> toolList() {
    std::vector<ListedTool> tools{
        {{"select", QObject::tr("Select"), Qt::Key_V}, makeSelectTool, "select"},
        {{"wall", QObject::tr("Wall"), Qt::Key_L}, makeWallTool, "wall"},
        {{"thick-wall", QObject::tr("Thick Wall"), Qt::SHIFT | Qt::Key_I}, makeThickWallTool, "wall"},
        {{"room", QObject::tr("Room"), Qt::Key_R}, makeRoomTool, "room"},
        {{"circle", QObject::tr("Circle"), Qt::Key_O}, makeCircleTool, "room"},
        {{"polygon", QObject::tr("Regular Polygon"), Qt::Key_N}, makePolygonTool, "room"},
        {{"corridor", QObject::tr("Corridor"), Qt::Key_Q}, makeCorridorTool, "corridor"},
        {{"arc", QObject::tr("Arc"), Qt::Key_C}, makeArcTool, "arc"},
        {{"pen", QObject::tr("Pen"), Qt::SHIFT | Qt::Key_C}, makePenTool, "arc"},
        {{"freehand", QObject::tr("Freehand"), Qt::Key_H}, makeFreehandTool, "arc"},
        {{"brush", QObject::tr("Tile Brush"), Qt::Key_1}, makeBrushTool, "brush"},
        {{"eraser", QObject::tr("Tile Eraser"), Qt::Key_2}, makeBrushTool, "brush"},
        {{"slope-brush", QObject::tr("Paint Slopes"), Qt::Key_3}, makeBrushTool},
        {{"ledge", QObject::tr("One-way Platform"), Qt::Key_4}, makeBrushTool, {}, platformGames},
        {{"spike-brush", QObject::tr("Paint Spikes"), Qt::Key_5}, makeBrushTool},
        {{"ladder", QObject::tr("Ladder"), Qt::Key_6}, makeBrushTool, {}, platformGames},
        {{"door", QObject::tr("Sliding Door"), Qt::Key_E}, makeDoorTool, "door"},
        {{"swing-door", QObject::tr("Swinging Door"), Qt::SHIFT | Qt::Key_E}, makeDoorTool, "door"},
        {{"rising-door", QObject::tr("Rising Door"), {}}, makeDoorTool, "door"},
        {{"doorway-tool", QObject::tr("Doorway"), Qt::SHIFT | Qt::Key_Q}, makeDoorwayTool, "door"},
        {{"zone", QObject::tr("Zone"), Qt::Key_Z}, makeZoneTool, "zone"},
        {{"teleporter", QObject::tr("Teleporter"), Qt::SHIFT | Qt::Key_Z}, makeZoneTool, "zone"},
        {{"restart", QObject::tr("Restart Zone"), Qt::SHIFT | Qt::Key_X}, makeZoneTool, "zone"},
        {{"floor", QObject::tr("Floor"), Qt::Key_7}, makeFloorTool, "floors", topDownGames},
        {{"floor-shape", QObject::tr("Floor of Any Shape"), {}}, makeZoneTool, "floors", topDownGames},
        {{"stairs", QObject::tr("Stairs"), Qt::Key_8}, makeStairsTool, "floors", topDownGames},
        {{"floor-lift", QObject::tr("Lift"), Qt::Key_9}, makeFloorTool, "floors", topDownGames},
        {{"player", QObject::tr("Player Start"), Qt::Key_U}, makePlayerTool, "player"},
        {{"ball", QObject::tr("Ball"), Qt::Key_B}, makeBallTool, "ball"},
        {{"bumper", QObject::tr("Bumper"), {}}, makeFixtureTool, "ball", pinballGames},
        {{"hole", QObject::tr("Hole"), {}}, makeFixtureTool, "ball", tableGames},
        {{"pocket", QObject::tr("Pocket"), {}}, makeFixtureTool, "ball", tableGames},
        {{"marker", QObject::tr("Marker"), Qt::Key_M}, makeMarkerTool, "marker"},
        {{"patrol", QObject::tr("Patrol"), Qt::SHIFT | Qt::Key_N}, makePatrolTool, "marker"},
        {{"measure", QObject::tr("Measure the Walk"), Qt::SHIFT | Qt::Key_B}, makeMeasureTool, "marker"},
        {{"prefab", QObject::tr("Place the Chosen Prefab"), {}}, makePrefabTool},
        {{"mirror-axis", QObject::tr("Draw the Mirror's Axis"), {}}, makeMirrorTool},
        {{"image", QObject::tr("Fit Reference Image"), Qt::Key_I}, makeReferenceTool},
    };
    for (const ReadyMade& ready : readyMades())
        tools.push_back({{ready.id(), ready.title, {}},
                         makeReadyMadeTool,
                         "ready-made",
                         ready.games,
                         appearanceOf(ready.type, Theme()).toIcon()});
    tools.push_back({{"secret-door", QObject::tr("Secret Door"), {}}, makeDoorTool, "door", topDownGames});
    tools.push_back({{"wire", QObject::tr("Wire"), {}}, makeWireTool, "ready-made", playerGames | ballGames});
    return tools;
}

} // namespace carom::editor
