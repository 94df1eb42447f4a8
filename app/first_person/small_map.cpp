#include "first_person/small_map.h"

#include "canvas/items/items.h"
#include "looks/looks.h"

#include <carom/inspect.h>
#include <carom/types.h>

namespace carom::editor {
namespace {

void sketchNearWalls(Sketch& sketch, const Document& document, const Game& game) {
    constexpr std::size_t mostWalls = 3000;
    const std::vector<WallId> walls = wallsIn(document.world(), sketch.camera.visible());
    std::vector<Segment> plain;
    for (const WallId id : std::span(walls).first(std::min(walls.size(), mostWalls))) {
        const Segment wall = segmentOf(document.wall(id));
        const Mover* mover = document.content().find<Mover>(document.content().moverOf(id));
        if (mover && !game.isWallShown(id))
            continue;
        if (mover && !isSecret(document.wall(id)))
            sketch.line(game.placementOf(id)(wall),
                        solid(colorOf(*mover, sketch.theme, document.level().types), 2));
        else
            plain.push_back(mover ? game.placementOf(id)(wall) : wall);
    }
    sketch.lines(plain, solid(sketch.theme.wall));
}

void sketchNearSteps(Sketch& sketch, const raycaster::Scene& scene) {
    constexpr std::size_t mostBorders = 3000;
    const FloorMap* floors = scene.floors();
    if (!floors)
        return;
    const std::vector<WallId> ids = wallsIn(floors->world(), sketch.camera.visible());
    std::vector<Segment> steps;
    for (const WallId id : std::span(ids).first(std::min(ids.size(), mostBorders))) {
        const Border& border = floors->borders()[id - 1];
        if (scene.heightsOf(border.front).floor != scene.heightsOf(border.back).floor)
            steps.push_back(border.segment);
    }
    sketch.lines(steps, solid(faded(sketch.theme.wall, 0.35)));
}

} // namespace

void paintSmallMap(QPainter& painter, const QRect& place, const Document& document,
                   const raycaster::Scene& scene, const raycaster::Eye& eye) {
    constexpr double eyeHeightsAcross = 16;
    const Theme theme;
    const Game& game = scene.game();
    Camera camera{.zoom = place.width() / (eyeHeightsAcross * eye.height), .size = place.size()};
    camera.lookAt(eye.position);
    painter.save();
    painter.translate(place.topLeft());
    painter.setClipRect(QRect({}, place.size()));
    Sketch sketch(painter, camera, theme);
    sketch.box(camera.visible(), solid(faded(theme.text, 0.5), 2), faded(theme.background, 0.8));
    sketchGaze(sketch, eye.position, eye.heading);
    sketchNearSteps(sketch, scene);
    sketchNearWalls(sketch, document, game);
    const TypeIndex types(document.level().types);
    for (const Marker& marker : document.level().markers) {
        const Vec2 at = marker.rides.empty() ? marker.position : game.placementOf(marker)(marker.position);
        if (camera.visible().contains(at) && game.isShown(marker))
            sketch.speck(at, 0, appearanceOf(marker, types.find(marker.type), theme).color);
    }
    for (BodyIndex body = 0; const Ball& ball : game.bodies().balls) {
        if (game.isInPlay(body++))
            sketch.speck(ball.position, 0, colorOf(ball, document.level(), theme));
    }
    if (const std::optional<Vec2>& checkpoint = game.situation().checkpoint)
        sketch.knob(*checkpoint, 5, solid(theme.player, 1.5), {}, true);
    for (const EnemyState& enemy : game.situation().enemies) {
        if (camera.visible().contains(enemy.position) && !enemy.hidden)
            sketch.knob(enemy.position, 4, solid(theme.enemy, 2), theme.background, false);
    }
    sketch.knob(eye.position, 3.5, Qt::NoPen, theme.player, true);
    painter.restore();
}

} // namespace carom::editor
