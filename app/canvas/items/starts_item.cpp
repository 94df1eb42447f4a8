#include "canvas/items/items.h"
#include "canvas/paint/walls.h"
#include "controls/controls.h"
#include "document/arrows.h"
#include "edits/types.h"
#include "looks/looks.h"

#include <carom/types.h>

namespace carom::editor {
namespace {

constexpr std::size_t maxPathsAhead = 16;
/// With more than this in view, the rest are drawn as plain dots.
constexpr std::size_t maxDetailedStarts = 300;

/// Paints the things that stand at one place, as the level has them. Each kind has its own `paint`.
class StartPainter {
public:
    StartPainter(Sketch& sketch, const PaintContext& context)
        : sketch_(sketch), context_(context), document_(context.document),
          playing_(context.playtest.isActive()) {}

    template <typename T>
    void paintAll() {
        for (const T& thing : thingsOf<T>(document_.level())) {
            const Layer& layer = layerAt(document_.level().layers, thing.layer);
            locked_ = layer.locked;
            selected_ = context_.paintedSelection().has({kindOf<T>(), thing.id});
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
            return sketch_.body(player.position, roundedBoxOf(player), dashed(faded(color, 0.6)));
        sketch_.body(player.position, roundedBoxOf(player), solid(color, 2),
                     faded(sketch_.theme.player, locked_ ? 0.2 : 0.4));
        sketch_.circle(player.position, 0, Qt::NoPen, color);
        sketch_.keepClear(player.position, roundedBoxOf(player).size.y / 2);
        if (player.mode != PlayerMode::Platformer && isQuickToStart() &&
            document_.level().walls.size() <= maxDetailedWalls)
            paintFacing(player.position, openestHeading(document_.gameAtStart(), player.position),
                        player.radius, color);
    }

    /// Each move of a drag makes a new game, which works out the borders of all floors.
    bool isQuickToStart() const {
        constexpr std::size_t mostFloors = 500;
        return document_.level().floors.size() <= mostFloors;
    }

    void paintFacing(Vec2 centre, double degrees, double radius, const QColor& color) {
        const Vec2 ahead = directionOf(degrees);
        sketch_.arrow({centre + ahead * radius, centre + ahead * (radius + 10 * sketch_.camera.pixel())},
                      solid(color, 1.5));
    }

    void paint(const Ball& ball) {
        const bool crowded = document_.level().balls.size() > maxDetailedStarts;
        const QColor color = colorFor(colorOf(ball, document_.level(), sketch_.theme));
        if (playing_ && !selected_) {
            if (!crowded)
                sketch_.circle(ball.position, ball.radius, dashed(faded(color, 0.45)));
            return;
        }
        if ((selected_ || context_.toolbox.feedback().showsPaths) && isQuickToStart() &&
            ++paths_ <= maxPathsAhead)
            sketchPathAhead(sketch_, document_.gameAtStart(), ball, sketch_.theme.ball);
        if (crowded && (!selected_ || paths_ > maxPathsAhead))
            sketch_.speck(ball.position, ball.radius, color);
        else
            sketchBall(sketch_, ball, color);
    }

    void paint(const Marker& marker) {
        const ThingType* type = types_.find(marker.type);
        const double pixel = sketch_.camera.pixel();
        const double extent = extentOf(marker, type);
        const Game& game = context_.playtest.game();
        const Vec2 at =
            playing_ && !marker.rides.empty() ? game.placementOf(marker)(marker.position) : marker.position;
        const double touchRadius = isTouchable(marker) ? touchRadiusOf(marker, type) : 0;
        if (!sketch_.camera.visible().grown(std::max(extent, touchRadius) + 10 * pixel).contains(at))
            return;
        const bool isGone = playing_ && !game.isShown(marker);
        // Where an enemy started is still worth seeing.
        if (isGone && !selected_ && (!marker.enemy || marker.hidden))
            return;
        if (++markers_ > maxDetailedStarts)
            return sketch_.speck(at, 0, colorFor(marker.enemy ? sketch_.theme.enemy : sketch_.theme.marker));
        const Appearance look = appearanceOf(marker, type, sketch_.theme);
        const bool isYetToShow = marker.hidden && !playing_;
        const QColor color = faded(look.color, isGone ? 0.25 : locked_ || isYetToShow ? 0.5 : 1);
        const double reach = std::max(extent, 10 * pixel);
        if (isYetToShow)
            sketch_.circle(at, reach + pixel, dashed(look.color));
        else if (marker.enemy)
            sketch_.circle(at, extent, solid(faded(color, 0.6)), faded(color, 0.12));
        sketch_.icon(at, (marker.enemy ? std::max(1.5 * extent, 16 * pixel) : 2 * reach) / pixel, look.icon,
                     color, look.image);
        if (touchRadius > 0 && !isGone && (selected_ || touchRadius != extent))
            sketch_.circle(at, touchRadius, dashed(faded(color, 0.7)), faded(color, 0.08));
        if (type && type->faces)
            paintFacing(at, marker.facing, reach, color);
        for (const Arrow& arrow : selected_ ? arrowsOf(marker) : std::vector<Arrow>())
            sketch_.arrow(arrow.line, solid(color, 1.5));
        if (selected_)
            sketch_.circle(at, reach + 3 * pixel, solid(sketch_.theme.selected, 1.5));
        // The icon says as much as the type's name.
        if (!isGone && (selected_ || (marker.name != marker.type && !(playing_ && type))))
            sketch_.caption(at, marker.name, colorFor(look.color),
                            {reach / pixel + (type && type->faces ? 20 : 7), -9},
                            {kindOf<Marker>(), marker.id});
    }

    Sketch& sketch_;
    const PaintContext& context_;
    const Document& document_;
    TypeIndex types_{document_.level().types};
    bool playing_;
    bool locked_ = false; ///< This and the next are of the thing being painted.
    bool selected_ = false;
    std::size_t paths_ = 0;
    std::size_t markers_ = 0;
};

} // namespace

void paintStarts(Sketch& sketch, const PaintContext& context) {
    StartPainter painter(sketch, context);
    forEachKind([&]<typename T>() {
        // Walls are in the level's picture, and movers and zones have items of their own.
        if constexpr (standsAlone<T>)
            painter.paintAll<T>();
    });
}

} // namespace carom::editor
