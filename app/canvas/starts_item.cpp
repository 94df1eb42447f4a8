#include "canvas/items.h"

namespace carom::editor {
namespace {

constexpr std::size_t mostPathsAhead = 16;
/// In view. More than this are drawn as plain dots.
constexpr std::size_t mostDetailedStarts = 300;

/// Paints the things that stand at one place, as the level has them. Each kind has its own `paint`.
class StartPainter {
public:
    StartPainter(Sketch& sketch, const Subject& subject)
        : sketch_(sketch), subject_(subject), document_(subject.document),
          playing_(subject.playtest.isActive()) {}

    template <typename T>
    void paintAll() {
        for (const T& thing : thingsOf<T>(document_.level())) {
            const Layer& layer = layerAt(document_.level().layers, thing.layer);
            locked_ = layer.locked;
            selected_ = document_.selection().has({kindOf<T>(), thing.id});
            if (layer.visible)
                paint(thing);
        }
    }

private:
    QColor colorFor(const QColor& own) const {
        return selected_ ? sketch_.theme.selected : locked_ ? faded(own, 0.5) : own;
    }

    void paint(const Player& player) {
        const QColor color = colorFor(sketch_.theme.player);
        if (playing_)
            return sketch_.circle(player.position, player.radius, dashed(faded(color, 0.6)));
        sketch_.circle(player.position, player.radius, solid(color, 2),
                       faded(sketch_.theme.player, locked_ ? 0.2 : 0.4));
        sketch_.circle(player.position, 0, Qt::NoPen, color);
    }

    void paint(const Ball& ball) {
        const bool crowded = document_.level().balls.size() > mostDetailedStarts;
        const QColor color = colorFor(sketch_.theme.ball);
        if (playing_ && !selected_) {
            if (!crowded)
                sketch_.circle(ball.position, ball.radius, dashed(faded(color, 0.45)));
            return;
        }
        if ((selected_ || subject_.toolbox.feedback().showsPaths) && ++paths_ <= mostPathsAhead)
            sketchPathAhead(sketch_, document_.gameAtStart(), ball, sketch_.theme.ball);
        if (crowded && (!selected_ || paths_ > mostPathsAhead))
            sketch_.speck(ball.position, ball.radius, color);
        else
            sketchBall(sketch_, ball, color);
    }

    void paint(const Marker& marker) {
        const double size = 7 * sketch_.camera.pixel();
        const Vec2 at = marker.position;
        if (!sketch_.camera.visible().grown(size + (marker.enemy ? marker.enemyRadius : 0)).contains(at))
            return;
        const bool isGone = playing_ && markers_ < mostDetailedStarts && !marker.exit &&
                            (marker.enemy || subject_.playtest.game().isTaken(marker.id));
        const QColor color =
            faded(colorFor(marker.enemy ? sketch_.theme.enemy : sketch_.theme.marker), isGone ? 0.3 : 1);
        sketch_.speck(at, 0, color);
        if (++markers_ > mostDetailedStarts)
            return;
        if (marker.enemy)
            sketch_.circle(at, marker.enemyRadius, solid(color, 2), faded(color, 0.3));
        const std::array diamond{at + Vec2{size, 0}, at + Vec2{0, size}, at - Vec2{size, 0},
                                 at - Vec2{0, size}, at + Vec2{size, 0}};
        sketch_.path(diamond, solid(color, 1.5));
        const QString name = QString::fromStdString(marker.name).simplified();
        sketch_.label(at, sketch_.painter.fontMetrics().elidedText(name, Qt::ElideRight, 200), color,
                      {11, -9});
    }

    Sketch& sketch_;
    const Subject& subject_;
    const Document& document_;
    bool playing_;
    bool locked_ = false; ///< This and the next are of the thing being painted.
    bool selected_ = false;
    std::size_t paths_ = 0;
    std::size_t markers_ = 0;
};

} // namespace

void paintStarts(Sketch& sketch, const Subject& subject) {
    StartPainter painter(sketch, subject);
    forEachKind([&]<typename T>() {
        // Walls are in the level's picture, and movers have an item of their own.
        if constexpr (standsAlone<T>)
            painter.paintAll<T>();
    });
}

} // namespace carom::editor
