#include "play/platformer.h"
#include "play/rules/game_rules.h"

#include <carom/continuing.h>
#include <carom/fields.h>
#include <carom/game.h>
#include <carom/level_file.h>

#include <algorithm>
#include <cassert>
#include <set>

namespace carom {
namespace {

ThingIndex findIn(const Stage& stage, const Marker& marker) {
    return stage.find(Event::Source::Marker, marker.id, marker.position, marker.name);
}

ThingIndex findIn(const Stage& stage, const Zone& zone) {
    return stage.find(Event::Source::Zone, zone.id, boundsOf(zone.points).centre(), zone.name);
}

bool hasGivenKey(const Game& game, ThingIndex thing) {
    return thing != noThing &&
           std::ranges::binary_search(game.situation().spent, stageOf(game).rules[thing].key);
}

/// Gives the game a state that was one of the `old` stage.
void carryOver(Game& game, Game::State state, const Stage& old) {
    const Stage& stage = stageOf(game);
    Workspace& workspace = workspaceOf(game);
    state.situation = stage.carriedOver(state.situation, old);
    state.cache = {};
    workspace.touchFinder.forget();
    workspace.platformer = {};
    workspace.walkers.clear();
    // A door that is new, or needs another key, catches up with the player's keys.
    if (state.step > 0) {
        game.restore(state);
        state.situation.begun = !stage.rules.conditionRules().empty();
        std::vector<Event> events;
        GameRules(stage, state, workspace, events).runner().begin(false);
    }
    game.restore(std::move(state));
}

} // namespace

Game::Game(const Level& level) : Game(level, std::make_shared<const World>(level)) {}

Game::Game(const Level& level, std::shared_ptr<const World> world)
    : world_(std::move(world)), stage_(std::make_shared<const Stage>(level, *world_)),
      workspace_(std::make_unique<Workspace>()) {
    restore({.situation = stage_->firstSituation()});
    setBodies({level.player, level.balls});
}

Game::Game(const Game& other, State state)
    : world_(other.world_), stage_(other.stage_), itinerary_(other.itinerary_), state_(std::move(state)),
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
    itinerary_.swap(other.itinerary_);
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
    const Vec2 from = itinerary_ && player() ? positionOf(playerBody) : Vec2{};
    playStep(*stage_, solidWorldOf(*this), state_, *workspace_, events_);
    if (itinerary_)
        state_.situation.finished ? takeExit() : crossEdge(from);
    return events_;
}

const Physics& Game::physics() const {
    return stage_->physics;
}

Vec2 Game::positionOf(BodyIndex body) const {
    return positionIn(state_, body);
}

double Game::radiusOf(BodyIndex body) const {
    return stage_->radiusOf(body, state_.bodies);
}

double Game::heightOf(BodyIndex body) const {
    const std::optional<FloorSet>& set = stage_->floors;
    return set ? set->heightsUnder(positionOf(body), radiusOf(body), progressesIn(state_.situation.movers))
                     .floor
               : 0;
}

const FloorMap* Game::floors() const {
    return stage_->floors ? &stage_->floors->map() : nullptr;
}

Heights Game::heightsOf(FloorIndex floor) const {
    return stage_->floors ? stage_->floors->heightsOf(floor, progressesIn(state_.situation.movers))
                          : Heights{};
}

double Game::riseOf(WallId wall) const {
    const MoverIndex mover = stage_->movers.ownerOf(wall);
    return mover == noMover
               ? 0
               : carom::riseOf(stage_->movers.all()[mover], state_.situation.movers[mover].progress);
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

Placement Game::placementOf(const Marker& marker) const {
    const ThingIndex thing = marker.rides.empty() ? noThing : findIn(*stage_, marker);
    return thing == noThing ? Placement() : stage_->placementOf(state_.situation, thing);
}

Placement Game::placementOf(const Zone& zone) const {
    const ThingIndex thing = zone.rides.empty() ? noThing : findIn(*stage_, zone);
    return thing == noThing ? Placement() : stage_->placementOf(state_.situation, thing);
}

bool Game::isTaken(std::uint64_t marker) const {
    return hasGivenKey(*this, stage_->find(Event::Source::Marker, marker));
}

bool Game::isZoneTaken(std::uint64_t zone) const {
    return hasGivenKey(*this, stage_->find(Event::Source::Zone, zone));
}

bool Game::isShown(const Marker& marker) const {
    const ThingIndex thing = findIn(*stage_, marker);
    return (marker.exit || !marker.enemy) && (thing == noThing || !stage_->isGone(state_.situation, thing));
}

bool Game::isShown(const Zone& zone) const {
    const ThingIndex thing = findIn(*stage_, zone);
    return thing == noThing || !stage_->isGone(state_.situation, thing);
}

bool Game::isWallShown(WallId wall) const {
    const MoverIndex mover = stage_->movers.ownerOf(wall);
    return mover == noMover || !state_.situation.movers[mover].hidden;
}

bool Game::isInPlay(BodyIndex body) const {
    return carom::isInPlay(state_, body);
}

std::uint64_t Game::counter(std::string_view name) const {
    return countIn(state_.situation.keys, name);
}

double Game::health() const {
    return state_.bodies.player ? std::max(0.0, state_.bodies.player->health - state_.situation.damage) : 0;
}

bool Game::isHeld(std::string_view button) const {
    return holds(state_.input, button);
}

void Game::restore(State state) {
    if (itinerary_ && state.journey.level != level())
        moveTo(state.journey.level);
    assert(state.situation.movers.size() == stage_->movers.all().size() &&
           state.situation.enemies.size() == (state.situation.withoutEnemies ? 0 : stage_->enemies.size()));
    state_ = std::move(state);
    events_.clear();
    workspace_->clearings.clear();
    workspace_->tracks.stand(stage_->movers.all(), state_.situation.movers);
}

void Game::follow(const Level& level) {
    followStage(*std::exchange(stage_, std::make_shared<const Stage>(level, *world_)));
}

void Game::followStage(const Stage& old) {
    carryOver(*this, std::move(state_), old);
}

Game continuedIn(const Game& edited, const Game& game) {
    Game continued = edited.withBodies({});
    carryOver(continued, game.state(), stageOf(game));
    return continued;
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
    if (std::vector<Lie>& lies = state_.situation.lies; body < std::ssize(lies))
        lies.erase(lies.begin() + body);
    renumberBodies(state_.situation, [body](BodyIndex other) {
        return other == body ? std::nullopt : std::optional(other > body ? other - 1 : other);
    });
    state_.cache = {};
    return true;
}

void Game::setBodies(Bodies bodies) {
    state_.bodies = std::move(bodies);
    state_.cache = {};
    state_.situation.lies.resize(std::min(state_.situation.lies.size(), balls().size()));
    renumberBodies(state_.situation, [this](BodyIndex body) {
        return (body == playerBody ? !player() : body >= std::ssize(balls())) ? std::nullopt
                                                                              : std::optional(body);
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
    static_assert(memberCount<State>() == 7, "Copy the new member here.");
    Game other(*this,
               {state_.step, {}, state_.input, state_.lastBallId, state_.situation, {}, state_.journey});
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
