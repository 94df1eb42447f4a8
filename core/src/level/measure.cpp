#include "level/measure.h"

namespace carom {

Box boundsOf(std::span<const Wall> walls) {
    Box bounds;
    for (const Wall& wall : walls)
        bounds.include(Box::spanning(wall.from, wall.to));
    return bounds;
}

Box boundsOf(const Level& level) {
    Box bounds = boundsOf(level.walls);
    if (level.player)
        bounds.include(Box::around(level.player->position, level.player->radius));
    for (const Ball& ball : level.balls)
        bounds.include(Box::around(ball.position, ball.radius));
    for (const Marker& marker : level.markers)
        bounds.include(marker.position);
    return bounds;
}

} // namespace carom
