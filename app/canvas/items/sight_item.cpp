// What can be seen from the cursor or by an enemy, and where the first-person view looks.

#include "canvas/items/items.h"
#include "document/enemies.h"

namespace carom::editor {
namespace {

/// Casts rays all round, and more of them between two that end on different walls.
class SightFan {
public:
    SightFan(const Game& game, Vec2 eye, double range) : game_(game), eye_(eye), range_(range) {
        constexpr int rays = 360;
        Ray last = castAt(0);
        for (int index = 1; index <= rays; ++index) {
            const Ray next = castAt(360.0 * index / rays);
            addBetween(std::exchange(last, next), next);
            if (next.wall == 0)
                outline.push_back(next.end);
        }
    }

    std::vector<Vec2> outline;

private:
    struct Ray {
        double degrees = 0;
        Vec2 end;
        WallId wall = 0;
    };

    Ray castAt(double degrees) const {
        const Vec2 ray = directionOf(degrees) * range_;
        const Hit hit = game_.cast(eye_, ray, 0, passesSight).value_or(Hit{.t = 1});
        return {degrees, eye_ + ray * hit.t, hit.wall};
    }

    void addBetween(const Ray& first, const Ray& last) {
        constexpr double finestDegrees = 1.0 / 24;
        if (first.wall == last.wall)
            return;
        if (last.degrees - first.degrees < finestDegrees) {
            outline.insert(outline.end(), {first.end, last.end});
            return;
        }
        const Ray middle = castAt((first.degrees + last.degrees) / 2);
        addBetween(first, middle);
        addBetween(middle, last);
    }

    const Game& game_;
    Vec2 eye_;
    double range_;
};

} // namespace

void paintSight(Sketch& sketch, const PaintContext& context) {
    if (!context.options.sight)
        return;
    const Game& game = context.playtest.isActive() ? context.playtest.game() : context.document.gameAtStart();
    const auto shade = [&](Vec2 eye, double range, const QColor& color) {
        sketch.polygon(SightFan(game, eye, range).outline, solid(faded(color, 0.35)), faded(color, 0.17));
    };
    if (const Marker* enemy = selectedEnemy(context.document))
        shade(positionOfEnemy(context.document.level(), game, *enemy), enemy->enemySight, sketch.theme.enemy);
    else if (const std::optional<Pointer>& pointer = context.toolbox.pointer())
        shade(pointer->position, length(sketch.camera.visible().size()), sketch.theme.ball);
}

void paintGaze(Sketch& sketch, const PaintContext& context) {
    if (context.options.gaze)
        sketchGaze(sketch, context.playtest.viewer().position, context.playtest.heading());
}

} // namespace carom::editor
