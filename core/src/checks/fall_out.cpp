#include "checks/fall_out.h"

#include "play/stage.h"

namespace carom {
namespace {

constexpr int mostSteps = 30 * stepsPerSecond;
constexpr int stepsPerJump = 2 * stepsPerSecond;

/// Whether a player that has left `walls` cannot come back by itself: it is not above them.
bool hasLeft(const Player& player, const Box& walls, Vec2 gravity) {
    const Box inside = walls.grown(player.radius);
    const double fall = distance(player.position, walls.centre()) + length(walls.size());
    return !inside.contains(player.position) &&
           !clipped({player.position, player.position + normalized(gravity) * fall}, inside);
}

} // namespace

std::vector<Vec2> findFallOut(const Level& level, Pace& pace) {
    const Game start = Game(level).withBodies({level.player});
    const MoverSet& movers = stageOf(start).movers;
    Box walls = boundsOf(level.walls);
    for (MoverIndex mover = 0; mover < std::ssize(movers.all()); ++mover)
        walls.include(movers.rangeOf(mover));
    if (walls.isEmpty())
        walls.include(level.player.value_or(Player{}).position);

    for (const auto& [way, jumps] : {std::pair(0.0, false), {1, false}, {-1, false}, {1, true}, {-1, true}}) {
        Game game = start;
        const Player& player = *game.player();
        std::vector<Vec2> path{player.position};
        for (int step = 0; step < mostSteps; ++step) {
            pace.poll();
            Input input{steer(player, {way, 0})};
            if (jumps && step % stepsPerJump != 0)
                input.buttons.emplace_back(jumpButton);
            game.step(input);
            if (player.position != path.back())
                path.push_back(player.position);
            if (hasLeft(player, walls, level.physics.gravity))
                return path;
        }
    }
    return {};
}

} // namespace carom
