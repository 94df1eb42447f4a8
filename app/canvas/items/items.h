#pragma once

// What is painted over the level's picture, from bottom to top. Each is one item of the scene.

#include "canvas/paint/paint_context.h"
#include "canvas/paint/sketch.h"

namespace carom::editor {

using ItemPainter = void(Sketch&, const PaintContext&);
ItemPainter paintHoveredCells, paintTestedCells, paintZones, paintLinks, paintProblems, paintMovers,
    paintStarts, paintJumpArcs, paintBodies, paintHits, paintDivergence, paintGroups, paintFeedback,
    paintLegend, paintAnswersLegend, paintPlayNotices, paintSight, paintGaze, paintPatrols, paintBrushStroke,
    paintCameraFrame, paintFloors, paintSolution, paintHeights, paintNeighbours;

struct CanvasItem {
    ItemPainter* paint;
    bool isAid = false; ///< The clean view leaves it out.
};
inline constexpr std::array<CanvasItem, 25> canvasItems{{{paintHeights},
                                                         {paintNeighbours},
                                                         {paintBrushStroke},
                                                         {paintHoveredCells, true},
                                                         {paintTestedCells, true},
                                                         {paintSight},
                                                         {paintGaze},
                                                         {paintZones},
                                                         {paintPatrols, true},
                                                         {paintLinks, true},
                                                         {paintFloors, true},
                                                         {paintJumpArcs, true},
                                                         {paintSolution, true},
                                                         {paintProblems, true},
                                                         {paintMovers},
                                                         {paintStarts},
                                                         {paintBodies},
                                                         {paintHits, true},
                                                         {paintDivergence},
                                                         {paintCameraFrame},
                                                         {paintGroups},
                                                         {paintFeedback},
                                                         {paintLegend},
                                                         {paintAnswersLegend, true},
                                                         {paintPlayNotices}}};

/// The rows in the canvas's bottom right corner, from the top.
struct LegendRow {
    QString text;
    QColor color;
    std::optional<QPen> sample;
};
using Legend = std::vector<LegendRow>;
using LegendMaker = Legend(const Sketch&, const PaintContext&);
LegendMaker legendOfJumps, legendOfFloors, legendOfBorders, legendOfKeys;

/// A ball with its velocity arrow.
void sketchBall(Sketch& sketch, const Ball& ball, const QColor& color);
/// The ball's path for its next bounces.
void sketchPathAhead(Sketch& sketch, const Game& game, const Ball& ball, const QColor& color);
/// Up to a few thousand of these walls, lit. With a game, where it has moved them to.
void sketchWalls(Sketch& sketch, const Document& document, std::span<const WallId> walls, const QPen& pen,
                 const Game* game = nullptr);
/// The wedge that an eye looks along.
void sketchGaze(Sketch& sketch, Vec2 eye, double heading);
void sketchCells(Sketch& sketch, const World& world, std::span<const Cell> cells, const QColor& color);

} // namespace carom::editor
