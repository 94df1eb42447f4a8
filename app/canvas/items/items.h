#pragma once

// What is painted over the level's picture, from bottom to top. Each is one item of the scene.

#include "canvas/paint/paint_context.h"
#include "canvas/paint/sketch.h"

namespace carom::editor {

using ItemPainter = void(Sketch&, const PaintContext&);
ItemPainter paintHoveredCells, paintTestedCells, paintZones, paintLinks, paintProblems, paintMovers,
    paintStarts, paintJumpArcs, paintBodies, paintHits, paintDivergence, paintGroups, paintFeedback,
    paintLegend, paintKeyLegend, paintPlayNotices, paintSight, paintGaze, paintPatrols, paintBrushStroke,
    paintCameraFrame;

struct CanvasItem {
    ItemPainter* paint;
    bool isAid = false; ///< The clean view leaves it out.
};
inline constexpr std::array<CanvasItem, 21> canvasItems{{{paintBrushStroke},
                                                         {paintHoveredCells, true},
                                                         {paintTestedCells, true},
                                                         {paintSight},
                                                         {paintGaze},
                                                         {paintZones},
                                                         {paintPatrols, true},
                                                         {paintLinks, true},
                                                         {paintProblems, true},
                                                         {paintMovers},
                                                         {paintStarts},
                                                         {paintJumpArcs, true},
                                                         {paintBodies},
                                                         {paintHits, true},
                                                         {paintDivergence},
                                                         {paintCameraFrame},
                                                         {paintGroups},
                                                         {paintFeedback},
                                                         {paintLegend},
                                                         {paintKeyLegend},
                                                         {paintPlayNotices}}};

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
