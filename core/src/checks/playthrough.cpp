#include "checks/playthrough.h"

namespace carom {

void Playthrough::step(const Input& input, proof::Budget& budget) {
    constexpr std::size_t leastCost = 10;
    const Vec2 before = position();
    inputs.append(input);
    for (const Event& event : game.step(input)) {
        if (event.body != playerBody || (!isJump(event) && event.kind != Event::Kind::Freed))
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

Game gameToProve(Game game, const proof::RuleFacts& facts) {
    const Level& level = facts.level();
    // A ball cannot push the player, but it can stop a door, or be stuck in the way.
    if (level.player && level.movers.empty() && !level.physics.bodiesCollide && !facts.hasOutsideCauses())
        game.setBodies({game.bodies().player});
    game.removeEnemies();
    return game;
}

} // namespace carom
