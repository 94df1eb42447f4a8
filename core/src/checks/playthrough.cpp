#include "checks/playthrough.h"

namespace carom {

void Playthrough::step(const Input& input, proof::Budget& budget) {
    constexpr std::size_t leastCost = 10;
    const Vec2 before = position();
    inputs.append(input);
    for (const Event& event : game.step(input)) {
        if (event.body != playerBody ||
            (event.kind != Event::Kind::Teleport && event.kind != Event::Kind::Freed))
            continue;
        if (before != path.back())
            path.push_back(before);
        markPosition();
    }
    budget.spend(std::max(leastCost, game.bodies().balls.size() + game.situation().movers.size() / 8) +
                 game.events().size());
}

void Playthrough::markPosition() {
    if (position() != path.back())
        path.push_back(position());
}

Game gameToProve(Level level, std::shared_ptr<const World> world) {
    for (std::size_t index = 0; index < level.markers.size(); ++index)
        level.markers[index].id = index + 1;
    for (std::size_t index = 0; index < level.zones.size(); ++index)
        level.zones[index].id = index + 1;
    // A ball cannot push the player, but it can stop a door, or be stuck in the way.
    if (level.movers.empty() && !level.physics.bodiesCollide)
        level.balls.clear();
    Game game(level, std::move(world));
    game.removeEnemies();
    return game;
}

} // namespace carom
