#include "play/advance.h"

#include <carom/fields.h>
#include <carom/game.h>
#include <carom/level_file.h>

#include <algorithm>
#include <cassert>

namespace carom {

Game::Game(const Level& level) : Game(level, std::make_shared<const World>(level)) {}

Game::Game(const Level& level, std::shared_ptr<const World> world) : world_(std::move(world)) {
    assert(world_);
    setBodies({level.player, level.balls});
}

std::span<const Event> Game::step(const Input& input) {
    events_.clear();
    state_.input = input;
    ++state_.step;
    advance(*world_, state_.bodies, input.move, true,
            [this](const Event& event) { events_.push_back(event); });
    return events_;
}

bool Game::isHeld(std::string_view button) const {
    return std::ranges::find(state_.input.buttons, button) != state_.input.buttons.end();
}

void Game::restore(State state) {
    state_ = std::move(state);
    events_.clear();
}

Ball* Game::findBall(std::uint64_t id) {
    const auto found = std::ranges::find(state_.bodies.balls, id, &Ball::id);
    return found == state_.bodies.balls.end() ? nullptr : &*found;
}

std::uint64_t Game::addBall(Ball ball) {
    if (state_.bodies.balls.size() >= limits::balls)
        return 0;
    ball.id = ++state_.lastBallId;
    state_.bodies.balls.push_back(ball);
    return ball.id;
}

bool Game::removeBall(std::uint64_t id) {
    return std::erase_if(state_.bodies.balls, [id](const Ball& ball) { return ball.id == id; }) > 0;
}

void Game::setBodies(Bodies bodies) {
    state_.bodies = std::move(bodies);
    if (player() && player()->id == 0)
        player()->id = 1;
    for (const Ball& ball : balls())
        state_.lastBallId = std::max(state_.lastBallId, ball.id);
    for (Ball& ball : balls()) {
        if (ball.id == 0)
            ball.id = ++state_.lastBallId;
    }
}

Game Game::withBodies(Bodies bodies) const {
    static_assert(memberCount<State>() == 4, "Copy the new member here.");
    Game other(Level(), world_);
    other.state_ = {state_.step, {}, state_.input, state_.lastBallId};
    other.setBodies(std::move(bodies));
    return other;
}

bool playsAlike(const Bodies& a, const Bodies& b) {
    return a.player.has_value() == b.player.has_value() && (!a.player || playsAlike(*a.player, *b.player)) &&
           std::ranges::equal(a.balls, b.balls, playsAlike<Ball>);
}

} // namespace carom
