#include "canvas/items/items.h"

#include "playtest/look_ahead.h"

namespace carom::editor {
namespace {

constexpr std::size_t maxLit = 2000;
constexpr std::size_t bouncesAhead = 5;

} // namespace

void sketchBall(Sketch& sketch, const Ball& ball, const QColor& color) {
    sketch.circle(ball.position, ball.radius, solid(color, 1.5), faded(color, 0.35));
    sketch.keepClear(ball.position, ball.radius);
    sketch.arrow({ball.position, ball.position + ball.velocity * arrowSeconds}, solid(color, 1.5));
}

void sketchPathAhead(Sketch& sketch, const Game& game, const Ball& ball, const QColor& color) {
    auto [points, ends] = pathAhead(game, ball, bouncesAhead);
    if (ends.empty() || ends.back() + 1 < points.size())
        ends.push_back(points.size() - 1);
    for (std::size_t i = 0, start = 0; i < ends.size(); start = ends[i++]) {
        const QColor fading = faded(color, 0.73 - 0.12 * static_cast<double>(i));
        sketch.dots(std::span(points).subspan(start, ends[i] + 1 - start), fading);
        sketch.circle(points[ends[i]], ball.radius, solid(fading));
    }
}

void sketchWalls(Sketch& sketch, const Document& document, std::span<const WallId> walls, const QPen& pen,
                 const Game* game) {
    std::vector<Segment> segments;
    for (const WallId id : walls.first(std::min(walls.size(), maxLit))) {
        if (const Wall* wall = document.content().find<Wall>(id))
            segments.push_back(game ? game->placementOf(id)(segmentOf(*wall)) : segmentOf(*wall));
    }
    sketch.lines(segments, pen);
}

void sketchGaze(Sketch& sketch, Vec2 eye, double heading) {
    constexpr double pixels = 64;
    const QPointF centre = sketch.camera.toScreen(eye);
    if (!sketch.camera.visible().grown(pixels * sketch.camera.pixel()).contains(eye))
        return;
    QRadialGradient fading(centre, pixels);
    fading.setStops({{0, faded(sketch.theme.player, 0.7)}, {1, faded(sketch.theme.player, 0.05)}});
    sketch.painter.setPen(Qt::NoPen);
    sketch.painter.setBrush(fading);
    // QPainter counts in sixteenths of a degree.
    sketch.painter.drawPie(QRectF(centre.x() - pixels, centre.y() - pixels, 2 * pixels, 2 * pixels),
                           static_cast<int>((heading - 45) * 16), 90 * 16);
}

void sketchCells(Sketch& sketch, const World& world, std::span<const Cell> cells, const QColor& color) {
    for (const Cell cell : cells.first(std::min(cells.size(), maxLit)))
        sketch.box(boundsOf(world, cell), solid(faded(color, 0.4)), faded(color, 0.1));
}

} // namespace carom::editor
