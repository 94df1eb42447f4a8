#include "play/game_step.h"
#include "play/platformer.h"

#include <carom/fields.h>
#include <carom/game.h>
#include <carom/level_file.h>

#include <algorithm>
#include <cassert>
#include <set>

namespace carom {

Game::Game(const Level& level) : Game(level, std::make_shared<const World>(level)) {}

Game::Game(const Level& level, std::shared_ptr<const World> world)
    : world_(std::move(world)), stage_(std::make_shared<const Stage>(level, *world_)),
      workspace_(std::make_unique<Workspace>()) {
    restore({.situation = stage_->firstSituation()});
    setBodies({level.player, level.balls});
}

Game::Game(const Game& other, State state)
    : world_(other.world_), stage_(other.stage_), state_(std::move(state)),
      workspace_(std::make_unique<Workspace>()) {
    workspace_->tracks = other.workspace_->tracks;
    workspace_->pursuit.shareCacheWith(other.workspace_->pursuit);
}

Game::Game(const Game& other) : Game(other, other.state_) {
    events_ = other.events_;
}

Game::Game(Game&& other) noexcept = default;

Game& Game::operator=(Game other) noexcept {
    world_.swap(other.world_);
    stage_.swap(other.stage_);
    std::swap(state_, other.state_);
    events_.swap(other.events_);
    workspace_.swap(other.workspace_);
    return *this;
}

Game::~Game() = default;

std::span<const Event> Game::step(const Input& input) {
    events_.clear();
    state_.input = input;
    ++state_.step;
    if (input.shot && input.shot->ball >= 0 && input.shot->ball < std::ssize(balls()))
        balls()[input.shot->ball].velocity = input.shot->velocity;
    playStep(*stage_, *world_, state_, *workspace_, events_);
    return events_;
}

const Physics& Game::physics() const {
    return stage_->physics;
}

Vec2 Game::positionOf(BodyIndex body) const {
    if (isEnemy(body))
        return state_.situation.enemies[enemyBody(body)].position;
    return body == playerBody ? state_.bodies.player->position : state_.bodies.balls[body].position;
}

double Game::radiusOf(BodyIndex body) const {
    if (isEnemy(body))
        return stage_->enemies[enemyBody(body)].enemyRadius;
    return body == playerBody ? state_.bodies.player->radius : state_.bodies.balls[body].radius;
}

bool Game::isMoving(WallId wall) const {
    return stage_->movers.ownerOf(wall) != noMover;
}

Placement Game::placementOf(WallId wall) const {
    const MoverIndex index = stage_->movers.ownerOf(wall);
    if (index == noMover)
        return {};
    const MoverState& mover = state_.situation.movers[index];
    return carom::placementOf(stage_->movers.all()[index], mover.wholeProgress());
}

bool Game::isTaken(std::uint64_t marker) const {
    return std::ranges::any_of(state_.situation.taken, [&](std::uint64_t place) {
        return place < stage_->sensors.size() && stage_->sensors[place].id == marker;
    });
}

bool Game::isZoneTaken(std::uint64_t zone) const {
    const std::size_t first = stage_->sensors.size();
    return std::ranges::any_of(state_.situation.taken, [&](std::uint64_t place) {
        return place >= first && stage_->zones[place - first].id == zone;
    });
}

// The things of a level that was never numbered all have the id 0, and are told apart by their places.
bool Game::isShown(const Marker& marker) const {
    const auto isIt = [&](std::uint64_t place) {
        const Marker* taken = place < stage_->sensors.size() ? &stage_->sensors[place] : nullptr;
        return taken && taken->id == marker.id && (marker.id != 0 || taken->position == marker.position);
    };
    return marker.exit ||
           (!marker.enemy && (marker.gives.empty() || std::ranges::none_of(state_.situation.taken, isIt)));
}

bool Game::isShown(const Zone& zone) const {
    const auto isIt = [&](std::uint64_t place) {
        const Zone* taken =
            place < stage_->sensors.size() ? nullptr : &stage_->zones[place - stage_->sensors.size()];
        return taken && taken->id == zone.id && (zone.id != 0 || taken->points == zone.points);
    };
    return zone.exit || zone.gives.empty() || std::ranges::none_of(state_.situation.taken, isIt);
}

bool Game::isHeld(std::string_view button) const {
    return holds(state_.input, button);
}

void Game::restore(State state) {
    assert(state.situation.movers.size() == stage_->movers.all().size() &&
           state.situation.enemies.size() == (state.situation.withoutEnemies ? 0 : stage_->enemies.size()));
    state_ = std::move(state);
    events_.clear();
    workspace_->clearings.clear();
    workspace_->tracks.stand(stage_->movers.all(), state_.situation.movers);
}

void Game::follow(const Level& level) {
    const std::shared_ptr<const Stage> old =
        std::exchange(stage_, std::make_shared<const Stage>(level, *world_));
    state_.situation = stage_->carriedOver(state_.situation, *old);
    state_.cache = {};
    restore(std::move(state_));
}

void Game::removeEnemies() {
    dropEnemies(state_.situation);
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
    state_.cache.mayOverlap = true;
    return ball.id;
}

bool Game::removeBall(std::uint64_t id) {
    const Ball* ball = findBall(id);
    if (!ball)
        return false;
    const auto body = static_cast<BodyIndex>(ball - balls().data());
    state_.bodies.balls.erase(state_.bodies.balls.begin() + body);
    std::erase_if(state_.situation.stays, [body](const Stay& stay) { return stay.body == body; });
    for (Stay& stay : state_.situation.stays)
        stay.body -= stay.body > body ? 1 : 0;
    state_.cache = {};
    return true;
}

void Game::setBodies(Bodies bodies) {
    state_.bodies = std::move(bodies);
    state_.cache = {};
    std::erase_if(state_.situation.stays, [this](const Stay& stay) {
        return stay.body == playerBody ? !player() : stay.body >= std::ssize(balls());
    });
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
    static_assert(memberCount<State>() == 6, "Copy the new member here.");
    Game other(*this, {state_.step, {}, state_.input, state_.lastBallId, state_.situation});
    other.setBodies(std::move(bodies));
    return other;
}

bool playsAlike(const Bodies& a, const Bodies& b) {
    return a.player.has_value() == b.player.has_value() && (!a.player || playsAlike(*a.player, *b.player)) &&
           std::ranges::equal(a.balls, b.balls, playsAlike<Ball>);
}

std::vector<std::string> buttonsOf(const std::optional<Player>& player, std::span<const Mover> movers) {
    std::vector<std::string> buttons;
    std::set<std::string_view> known{""};
    const auto add = [&](std::string_view button) {
        if (known.insert(button).second)
            buttons.emplace_back(button);
    };
    if (player && player->mode == PlayerMode::Platformer)
        std::ranges::for_each(std::array{jumpButton, downButton}, add);
    if (player && player->mode == PlayerMode::Platformer && player->dash > 0)
        add(dashButton);
    for (const Mover& mover : movers) {
        if (mover.when == MoverTrigger::Button)
            add(mover.button);
    }
    return buttons;
}

} // namespace carom
