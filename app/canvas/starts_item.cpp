#include "canvas/items.h"

namespace carom::editor {
namespace {

constexpr std::size_t mostPathsAhead = 16;
/// In view. More than this are drawn as plain dots.
constexpr std::size_t mostDetailedStarts = 300;

void paintMarkers(Sketch& sketch, const Document& document) {
    const std::vector<Marker>& markers = document.level().markers;
    const double size = 7 * sketch.camera.pixel();
    std::size_t painted = 0;
    for (std::size_t i = 0; i < markers.size(); ++i) {
        const Vec2 at = markers[i].position;
        if (!sketch.camera.visible().grown(size).contains(at))
            continue;
        const QColor& color = std::ranges::binary_search(document.selection().markers, i)
                                  ? sketch.theme.selected
                                  : sketch.theme.marker;
        sketch.speck(at, 0, color);
        if (++painted > mostDetailedStarts)
            continue;
        const std::array diamond{at + Vec2{size, 0}, at + Vec2{0, size}, at - Vec2{size, 0},
                                 at - Vec2{0, size}, at + Vec2{size, 0}};
        sketch.path(diamond, solid(color, 1.5));
        const QString name = QString::fromStdString(markers[i].name).simplified();
        sketch.label(at, sketch.painter.fontMetrics().elidedText(name, Qt::ElideRight, 200), color, {11, -9});
    }
}

void paintBallStarts(Sketch& sketch, const Subject& subject) {
    const Document& document = subject.document;
    const std::vector<Ball>& balls = document.level().balls;
    const bool playing = subject.playtest.isActive();
    const bool crowded = balls.size() > mostDetailedStarts;
    std::size_t paths = 0;
    for (std::size_t i = 0; i < balls.size(); ++i) {
        const bool selected = std::ranges::binary_search(document.selection().balls, i);
        const QColor& color = selected ? sketch.theme.selected : sketch.theme.ball;
        if (playing && !selected) {
            if (!crowded)
                sketch.circle(balls[i].position, balls[i].radius, dashed(faded(color, 0.45)));
            continue;
        }
        if ((selected || subject.toolbox.feedback().showsPaths) && ++paths <= mostPathsAhead)
            sketchPathAhead(sketch, document.newGame(), balls[i], sketch.theme.ball);
        if (crowded && (!selected || paths > mostPathsAhead))
            sketch.speck(balls[i].position, balls[i].radius, color);
        else
            sketchBall(sketch, balls[i], color);
    }
}

} // namespace

void paintStarts(Sketch& sketch, const Subject& subject) {
    const Document& document = subject.document;
    paintBallStarts(sketch, subject);
    if (const std::optional<Player>& player = document.level().player) {
        const QColor& color = document.selection().player ? sketch.theme.selected : sketch.theme.player;
        if (subject.playtest.isActive()) {
            sketch.circle(player->position, player->radius, dashed(faded(color, 0.6)));
        } else {
            sketch.circle(player->position, player->radius, solid(color, 2), faded(sketch.theme.player, 0.4));
            sketch.circle(player->position, 0, Qt::NoPen, color);
        }
    }
    paintMarkers(sketch, document);
}

} // namespace carom::editor
