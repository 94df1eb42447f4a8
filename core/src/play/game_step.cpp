#include "play/game_step.h"

#include "motion/crowd/sleep.h"
#include "motion/single_body.h"
#include "play/on_floors.h"
#include "play/platformer.h"
#include "play/rules/game_rules.h"

#include <carom/fields.h>

namespace carom {
namespace {

/// The parts of a step, in their order.
class GameStep {
public:
    GameStep(const Stage& stage, const World& world, Game::State& state, Workspace& workspace,
             std::vector<Event>& events)
        : stage_(stage), state_(state), situation_(state.situation), player_(state.bodies.player),
          workspace_(workspace), bodies_(workspace.bodies), events_(events),
          colliders_(gridOf(world), stage.movers, workspace.tracks, BodyType::Ball) {}

    void play() {
        if (stage_.rules.sortsWith(Op::Teleport) > sorts::player)
            noteLies();
        if (!situation_.begun && !stage_.rules.conditionRules().empty()) {
            situation_.begun = true;
            rules().runner().begin();
        }
        if (state_.input.shot)
            shoot(*state_.input.shot);
        if (!situation_.movers.empty()) {
            steerMovers();
            workspace_.tracks.plan(stage_.movers.all(), situation_.movers, workspace_.flags);
            if (stage_.movers.hasRises() && player_ && workspace_.tracks.anyMoves())
                stopRisesAtPlayer(stage_, state_, workspace_.tracks, events_);
        }
        if (stage_.withLedges && player_)
            strideOverLedges();
        workspace_.paths.clear();
        bodies_.clear();
        if (!state_.bodies.balls.empty())
            addBalls();
        addEnemies();
        addPlayer();
        if (!bodies_.empty()) {
            solve();
            keepBalls();
            keepEnemies();
            keepPlayer();
        }
        applyRules();
        if (!situation_.enemies.empty())
            reportCatches();
        for (Event& event : events_) {
            if (event.body == RuleTimer::noBody)
                event.body = playerBody;
            event.id = event.body >= 0            ? state_.bodies.balls[event.body].id
                       : event.body == playerBody ? (player_ ? player_->id : 0)
                                                  : stage_.enemies[enemyBody(event.body)].id;
        }
    }

private:
    /// Those that the solver moves.
    std::span<MovingBody> balls() { return std::span(bodies_).first(ballCount_); }
    /// For the player or the enemies. They differ from the balls' only where some wall lets something
    /// through.
    const Colliders& collidersFor(BodyType type) {
        const Grid& grid = colliders_.still().grid;
        std::optional<Colliders>& own = type == BodyType::Player ? forPlayer_ : forEnemies_;
        if (grid.hasFences() && !own)
            own.emplace(grid, stage_.movers, workspace_.tracks, type);
        return own ? *own : colliders_;
    }
    void strideOverLedges() {
        std::vector<WallId>& ledges = workspace_.ledgesInStride;
        ledges.clear();
        isInStride_ = [&ledges](const Solid& wall) { return std::ranges::count(ledges, wall.id) > 0; };
        forPlayer_.emplace(colliders_.still().grid, stage_.movers, workspace_.tracks, BodyType::Player,
                           &isInStride_);
        appendLedgesInStride(*stage_.floors, state_, *forPlayer_,
                             ledges); // NOLINT(bugprone-unchecked-optional-access)
    }
    bool needsPaths() const { return stage_.sortsAtSensors != 0; }
    bool needsAllPaths() const {
        return (stage_.sortsAtSensors & (sorts::ball | sorts::enemy | (player_ ? 0 : sorts::hero))) != 0;
    }
    /// Most steps have no use for them.
    GameRules& rules() { return rules_ ? *rules_ : rules_.emplace(stage_, state_, workspace_, events_); }

    /// A ball that has none yet starts again as it is now.
    void noteLies() {
        const std::vector<Ball>& all = state_.bodies.balls;
        for (std::size_t ball = situation_.lies.size(); ball < all.size(); ++ball)
            situation_.lies.push_back({all[ball].position, all[ball].velocity});
    }

    void shoot(const Shot& shot) {
        if (shot.ball < 0 || !isInPlay(state_, shot.ball))
            return;
        Ball& ball = state_.bodies.balls[shot.ball];
        const double fastest = stage_.physics.fastestShot;
        ball.velocity = fastest > 0 && length(shot.velocity) > fastest ? normalized(shot.velocity) * fastest
                                                                       : shot.velocity;
        if (shot.ball < std::ssize(situation_.lies))
            situation_.lies[shot.ball] = {ball.position};
        if (!situation_.finished && !situation_.lost)
            rules().runner().add(RuleBook::shots, 1);
    }

    /// Says which way each mover goes, and leaves a 1 among the workspace's flags for each that is not
    /// locked.
    void steerMovers() {
        using enum MoverTrigger;
        workspace_.flags.resize(situation_.movers.size());
        for (std::size_t index = 0; index < situation_.movers.size(); ++index) {
            const Mover& mover = stage_.movers.all()[index];
            MoverState& state = situation_.movers[index];
            const bool isPressed = mover.when == Button && holds(state_.input, mover.button);
            if (isPressed && mover.spends)
                rules().runner().fire(stage_.rules.thingOfMover(index), Cause::Button, playerBody,
                                      sorts::player);
            const bool isFree = state.unlocked || mover.needs.empty();
            workspace_.flags[index] = isFree ? 1 : 0;
            if (mover.when == Button)
                state.outward = isFree && (isPressed || state.opened);
            if (isFree && state.opened) {
                state.outward = true;
                state.waiting = 0;
            }
        }
    }

    /// The level's, with those of the zones that the body is in.
    Physics physicsOf(BodyIndex body) const {
        Physics physics = stage_.physics;
        for (const Stay& stay : ofBody(situation_.stays, body)) {
            const ThingIndex thing = stage_.rules.thingOfZone(stay.zone);
            if (const Zone& zone = stage_.zones[stay.zone];
                hasForces(zone) && !stage_.isHidden(situation_, thing)) {
                physics.gravity = physics.gravity + stage_.placementOf(situation_, thing).turned(zone.force);
                physics.drag += zone.drag;
            }
        }
        return physics;
    }

    /// Besides the level's gravity.
    Vec2 forceOn(BodyIndex body) const {
        return stage_.hasForceZones ? physicsOf(body).gravity - stage_.physics.gravity : Vec2{};
    }

    void applyRules() {
        std::vector<Touch>& touches = workspace_.touches;
        touches.clear();
        const WallId floor = platformer_ ? platformer_->runner().stride().floor.value_or(Hit{}).wall : 0;
        if (stage_.hasContactRules)
            appendContactTouches(stage_, state_, events_, floor, touches);
        const auto walls = [this]() -> const Colliders& {
            return player_ ? collidersFor(BodyType::Player) : colliders_;
        };
        if (!workspace_.paths.empty())
            workspace_.touchFinder.append(stage_, state_, walls(), workspace_.paths, touches);
        const bool mayPressDoors = !situation_.movers.empty() && (floor != 0 || !events_.empty());
        if (touches.empty() && situation_.timers.empty() && !mayPressDoors && !rules_)
            return;
        if (!std::ranges::is_sorted(touches, {}, &Touch::t))
            std::ranges::stable_sort(touches, {}, &Touch::t);
        rules().finishStep(walls(), floor);
    }

    void solve() {
        const EventSink report = [this](const Event& event) { events_.push_back(event); };
        const auto stopMover = [this](MoverIndex mover, double time) {
            workspace_.tracks.stop(mover, time, situation_.movers[mover]);
        };
        workspace_.solver.run(bodies_, {.forBalls = &colliders_,
                                        .forPlayer = &collidersFor(BodyType::Player),
                                        .forEnemies = &collidersFor(BodyType::Enemy),
                                        .physics = stage_.physics,
                                        .report = &report,
                                        .stopMover = stopMover,
                                        .observer = workspace_.observer,
                                        .paths = needsPaths() ? &workspace_.paths : nullptr,
                                        .pathsOfAll = needsAllPaths(),
                                        .clearings = workspace_.clearings});
    }

    /// Takes a body that meets no other, and is under no force, through the whole step if nothing is in its
    /// way.
    bool coasts(BodyIndex body, Vec2& position, Vec2 velocity, double radius, const Colliders& walls) {
        if (workspace_.observer ||
            (walls.hasMovers() &&
             walls.hasMoversNear(Chord{position, velocity, bodyRadius(radius)}.bounds())))
            return false;
        const std::optional<Vec2> end = coast(walls.still(), position, velocity, radius);
        if (end && (body == playerBody ? needsPaths() : needsAllPaths())) {
            if (const PathSegment segment{body, {position, *end}, 0, stepSeconds}; mayTouch(segment, radius))
                workspace_.paths.push_back(segment);
        }
        position = end.value_or(position);
        return end.has_value();
    }

    /// The same for the platformer, which may also fall or run.
    bool platformerCoasts() {
        CharacterController& runner = platformer_->runner();
        std::vector<PathSegment>& paths = workspace_.paths;
        const auto earlier = std::ssize(paths);
        if (workspace_.observer || !runner.coast(needsPaths() ? &paths : nullptr))
            return false;
        const auto matters = [&](const PathSegment& segment) {
            return mayTouch(segment, runner.shape().outerRadius());
        };
        if (std::none_of(paths.begin() + earlier, paths.end(), matters))
            paths.resize(earlier);
        return true;
    }

    /// False if the segment surely begins and ends no touch.
    bool mayTouch(const PathSegment& segment, double radius) const {
        return !situation_.stays.empty() || !situation_.touchings.empty() ||
               !workspace_.touchFinder.isInTheClear(segment, radius);
    }

    void addBalls() {
        std::vector<Ball>& all = state_.bodies.balls;
        const Physics& physics = stage_.physics;
        const bool mayCoast = !hasForces(physics) && !physics.bodiesCollide;
        if (stage_.hasForceZones)
            workspace_.ballPhysics.resize(all.size());
        for (BodyIndex body = 0; body < std::ssize(all); ++body) {
            Ball& ball = all[body];
            if (!situation_.pocketed.empty() && !isInPlay(state_, body))
                continue;
            const bool hasOwnPhysics =
                stage_.hasForceZones && (workspace_.ballPhysics[body] = physicsOf(body)) != physics;
            // One that stands is left to fall asleep.
            if (!mayCoast || hasOwnPhysics || ball.velocity == Vec2{} ||
                !coasts(body, ball.position, ball.velocity, ball.radius, colliders_))
                bodies_.emplace_back(MovingBody::ofBall(ball, body)).physics =
                    hasOwnPhysics ? &workspace_.ballPhysics[body] : nullptr;
        }
        ballCount_ = bodies_.size();
        workspace_.clearings.resize(std::max(workspace_.clearings.size(), ballCount_));
        SolverCache& cache = state_.cache;
        cache.rests.resize(all.size());
        markSleepers(balls(), physics, colliders_, cache);
        if (physics.bodiesCollide && (physics.gravity != Vec2{} || cache.mayOverlap) &&
            !std::ranges::all_of(balls(), &MovingBody::asleep)) {
            workspace_.pile.solve(balls(), {physics, colliders_, workspace_.clearings}, cache.impulses);
            pile_ = physics.gravity != Vec2{} ? &workspace_.pile : nullptr;
        }
    }

    void keepBalls() {
        state_.cache.mayOverlap = workspace_.solver.sawOverlap();
        if (!pile_ && stage_.physics.gravity == Vec2{})
            state_.cache.impulses.clear();
        updateSleep(balls(), stage_.physics, pile_, state_.cache, workspace_.flags);
        for (const MovingBody& ball : balls()) {
            state_.bodies.balls[ball.body].position = ball.chord.start;
            state_.bodies.balls[ball.body].velocity = ball.velocity;
        }
    }

    void addEnemies() {
        if (situation_.enemies.empty())
            return;
        const Colliders seen = colliders_.forBodyType(BodyType::Sight);
        for (std::size_t index = 0; player_ && index < situation_.enemies.size(); ++index) {
            EnemyState& enemy = situation_.enemies[index];
            const Vec2 way = player_->position - enemy.position;
            if (!enemy.chasing && !enemy.hidden && !stage_.enemies[index].enemyWalks &&
                length(way) <= stage_.enemies[index].enemySight && !seen.cast({enemy.position, way}, 0) &&
                !(stage_.floors &&
                  stage_.floors->hides(enemy.position, stage_.enemies[index].enemyRadius, player_->position,
                                       player_->radius, progressesIn(situation_.movers)))) {
                enemy.chasing = true;
                enemy.hasPlan = false;
            }
        }
        int index = 0;
        for (const Avoidance::Walker& walker :
             workspace_.pursuit.steer(stage_, collidersFor(BodyType::Enemy), state_)) {
            while (situation_.enemies[index].hidden)
                ++index;
            bodies_.push_back(stage_.enemies[index].enemyWalks
                                  ? walkingBody(index)
                                  : MovingBody::ofSlider(walker.position, walker.velocity, walker.radius,
                                                         enemyBody(index)));
            ++index;
        }
        std::ranges::sort(std::span(bodies_).subspan(ballCount_), {}, [](const MovingBody& enemy) {
            return std::tuple(enemy.chord.start.x, enemy.chord.start.y, -enemy.body);
        });
    }

    MovingBody walkingBody(int index) {
        workspace_.walkers.resize(situation_.enemies.size());
        std::unique_ptr<WalkingEnemy>& walker = workspace_.walkers[index];
        if (!walker)
            walker = std::make_unique<WalkingEnemy>();
        return walker->setOut(stage_.enemies[index], situation_.enemies[index], enemyBody(index),
                              collidersFor(BodyType::Enemy), stage_.physics.gravity,
                              forceOn(enemyBody(index)));
    }

    void keepEnemies() {
        for (const MovingBody& body : std::span(bodies_).subspan(ballCount_)) {
            if (!isEnemy(body.body))
                continue;
            EnemyState& enemy = situation_.enemies[enemyBody(body.body)];
            enemy.position = body.chord.start;
            if (body.controller)
                workspace_.walkers[enemyBody(body.body)]->finish(enemy);
        }
    }

    void reportCatches() {
        // Either of the two may have run into the other, and does so again in each step.
        std::erase_if(events_, [&](Event& event) {
            if (event.kind != Event::Kind::Catch)
                return false;
            if (event.body == playerBody) {
                std::swap(event.body, event.other);
                event.hit.normal = -event.hit.normal;
            }
            const Marker& enemy = stage_.enemies[enemyBody(event.body)];
            event.name = enemy.name;
            event.source = Event::Source::Marker;
            event.sourceId = enemy.id;
            return std::exchange(situation_.enemies[enemyBody(event.body)].hasCaught, true);
        });
        for (int index = 0; EnemyState & enemy : situation_.enemies) {
            enemy.hasCaught = enemy.hasCaught && stage_.isAtPlayer(state_, index);
            ++index;
        }
    }

    void addPlayer() {
        if (!player_)
            return;
        const bool isAlone = situation_.enemies.empty() && (!stage_.physics.bodiesCollide || ballCount_ == 0);
        if (player_->mode == PlayerMode::Platformer) {
            platformer_.emplace(stage_, state_, collidersFor(BodyType::Player), forceOn(playerBody),
                                workspace_.platformer);
            if (isAlone && platformerCoasts())
                return platformer_->finish(false);
            return bodies_.push_back(platformer_->runner().body());
        }
        situation_.footing = {};
        if (!isAlone || player_->mode != PlayerMode::Slide ||
            !coasts(playerBody, player_->position, state_.input.move * stepsPerSecond, player_->radius,
                    collidersFor(BodyType::Player)))
            bodies_.push_back(MovingBody::ofPlayer(*player_, state_.input.move));
    }

    void keepPlayer() {
        if (bodies_.back().body != playerBody)
            return;
        player_->position = bodies_.back().chord.start;
        const auto isBump = [](const Event& event) {
            return event.kind == Event::Kind::Hit && event.body == playerBody;
        };
        if (platformer_)
            platformer_->finish(std::ranges::any_of(events_, isBump));
    }

    const Stage& stage_;
    Game::State& state_;
    Situation& situation_;
    std::optional<Player>& player_;
    Workspace& workspace_;
    std::vector<MovingBody>& bodies_;
    std::vector<Event>& events_;
    const Colliders colliders_; ///< As the balls meet it.
    Colliders::Passes isInStride_;
    std::optional<Colliders> forPlayer_;
    std::optional<Colliders> forEnemies_;
    std::optional<Platformer> platformer_;
    std::optional<GameRules> rules_;
    std::size_t ballCount_ = 0;
    Pile* pile_ = nullptr;
};

} // namespace

void playStep(const Stage& stage, const World& world, Game::State& state, Workspace& workspace,
              std::vector<Event>& events) {
    GameStep(stage, world, state, workspace, events).play();
}

} // namespace carom
