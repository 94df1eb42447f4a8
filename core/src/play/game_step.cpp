#include "play/game_step.h"

#include "motion/crowd/sleep.h"
#include "motion/single_body.h"
#include "play/platformer.h"
#include "play/triggers.h"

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
        if (!situation_.movers.empty()) {
            triggerMovers(stage_, situation_, state_.input, workspace_.flags);
            workspace_.tracks.plan(stage_.movers.all(), situation_.movers, workspace_.flags);
        }
        workspace_.paths.clear();
        addBalls();
        addEnemies();
        addPlayer();
        if (!bodies_.empty()) {
            solve();
            keepBalls();
        }
        keepPlayer(needsPaths() ? followPaths() : std::nullopt);
        keepEnemies();
        for (Event& event : events_) {
            event.id = event.body >= 0            ? state_.bodies.balls[event.body].id
                       : event.body == playerBody ? player_.value_or(Player{}).id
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
    bool needsPaths() const { return !stage_.zones.empty() || !stage_.sensors.empty(); }
    /// Zones watch every body, and exits the balls where there is no player.
    bool needsAllPaths() const { return !stage_.zones.empty() || (!player_ && !stage_.sensors.empty()); }

    void solve() {
        const EventSink report = [this](const Event& event) { events_.push_back(event); };
        const auto stopMover = [this](MoverIndex mover, double time) {
            workspace_.tracks.stop(mover, time, situation_.movers[mover]);
        };
        workspace_.clearings.resize(std::max(workspace_.clearings.size(), ballCount_));
        workspace_.solver.run(bodies_, {.forBalls = &colliders_,
                                        .forPlayer = &collidersFor(BodyType::Player),
                                        .forEnemies = &collidersFor(BodyType::Enemy),
                                        .character = character_ ? &*character_ : nullptr,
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
        if (end && (body == playerBody ? needsPaths() : needsAllPaths()))
            workspace_.paths.push_back({body, {position, *end}, 0, stepSeconds});
        position = end.value_or(position);
        return end.has_value();
    }

    void addBalls() {
        std::vector<Ball>& all = state_.bodies.balls;
        const Physics& physics = stage_.physics;
        const bool mayCoast = physics == Physics{};
        bodies_.clear();
        for (BodyIndex body = 0; body < std::ssize(all); ++body) {
            Ball& ball = all[body];
            // One that stands is left to fall asleep.
            if (!mayCoast || ball.velocity == Vec2{} ||
                !coasts(body, ball.position, ball.velocity, ball.radius, colliders_))
                bodies_.push_back(MovingBody::ofBall(ball, body));
        }
        ballCount_ = bodies_.size();
        SolverCache& cache = state_.cache;
        cache.rests.resize(all.size());
        markSleepers(balls(), colliders_, cache);
        if (physics.bodiesCollide && (physics.gravity != Vec2{} || cache.mayOverlap) &&
            !std::ranges::all_of(balls(), &MovingBody::asleep)) {
            workspace_.pile.link(balls(), physics, cache.impulses);
            workspace_.pile.solve(balls(), physics, colliders_, cache.impulses);
            pile_ = physics.gravity != Vec2{} ? &workspace_.pile : nullptr;
        }
    }

    void keepBalls() {
        state_.cache.mayOverlap = workspace_.solver.sawOverlap();
        if (!pile_ && stage_.physics.gravity == Vec2{})
            state_.cache.impulses.clear();
        updateSleep(balls(), pile_, state_.cache, workspace_.flags);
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
            if (!enemy.chasing && length(way) <= stage_.enemies[index].enemySight &&
                !seen.cast({enemy.position, way}, 0)) {
                enemy.chasing = true;
                enemy.hasPlan = false;
            }
        }
        int index = 0;
        for (const Avoidance::Walker& walker :
             workspace_.pursuit.steer(stage_, collidersFor(BodyType::Enemy), state_))
            bodies_.push_back(
                MovingBody::ofSlider(walker.position, walker.velocity, walker.radius, enemyBody(index++)));
        std::ranges::sort(std::span(bodies_).subspan(ballCount_), {}, [](const MovingBody& enemy) {
            return std::tuple(enemy.chord.start.x, enemy.chord.start.y, -enemy.body);
        });
    }

    void keepEnemies() {
        if (situation_.enemies.empty())
            return;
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
        for (const MovingBody& body : std::span(bodies_).subspan(ballCount_, situation_.enemies.size())) {
            EnemyState& enemy = situation_.enemies[enemyBody(body.body)];
            const Chord& chord = body.chord;
            enemy.position = chord.start;
            enemy.hasCaught =
                enemy.hasCaught && player_ &&
                distance(enemy.position, player_->position) < 1.25 * (chord.radius + player_->radius);
        }
    }

    void addPlayer() {
        if (!player_)
            return;
        if (player_->mode == PlayerMode::Platformer) {
            const Vec2 gravity = stage_.physics.gravity;
            character_.emplace(collidersFor(BodyType::Player), gravity,
                               characterOf(*player_, situation_.footing, state_.input, gravity));
            workJump(*character_, *player_, situation_.footing, state_.input, gravity);
            return bodies_.push_back(character_->body());
        }
        situation_.footing = {};
        const bool isAlone = situation_.enemies.empty() && (!stage_.physics.bodiesCollide || ballCount_ == 0);
        if (!isAlone || player_->mode != PlayerMode::Slide ||
            !coasts(playerBody, player_->position, state_.input.move * stepsPerSecond, player_->radius,
                    collidersFor(BodyType::Player)))
            bodies_.push_back(MovingBody::ofPlayer(*player_, state_.input.move));
    }

    /// Adds the events of zones and markers.
    std::optional<ZoneTracker::Teleport> followPaths() {
        const std::size_t earlier = events_.size();
        std::optional<ZoneTracker::Teleport> teleport;
        if (!stage_.zones.empty())
            teleport = workspace_.zones.follow(stage_, state_, workspace_.paths, events_);
        touchSensors(stage_, player_ ? collidersFor(BodyType::Player) : colliders_, state_, workspace_.paths,
                     events_);
        if (events_.size() > earlier)
            std::ranges::stable_sort(events_, {}, [](const Event& event) { return event.hit.t; });
        if (teleport) {
            std::erase_if(events_, [&](const Event& event) {
                return event.hit.t > teleport->time * stepsPerSecond &&
                       (event.body == playerBody || event.kind == Event::Kind::Catch);
            });
        }
        return teleport;
    }

    void keepPlayer(const std::optional<ZoneTracker::Teleport>& teleport) {
        if (!player_)
            return;
        if (teleport)
            player_->position = teleport->destination;
        else if (!bodies_.empty() && bodies_.back().body == playerBody)
            player_->position = bodies_.back().chord.start;
        bool bumped = false;
        for (const Event& event : events_) {
            if (event.kind == Event::Kind::Hit && event.body == playerBody) {
                bumped = true;
                touchMover(stage_, situation_, event.hit.wall);
            }
        }
        if (character_) {
            const Stride& stride = workspace_.solver.stride();
            keepFooting(situation_.footing, *character_, stride, bumped);
            if (teleport)
                situation_.footing = {.velocity = teleport->restarts ? Vec2{} : situation_.footing.velocity,
                                      .jumpHeld = situation_.footing.jumpHeld};
            else
                touchMover(stage_, situation_, stride.floor.value_or(Hit{}).wall);
        }
    }

    const Stage& stage_;
    Game::State& state_;
    Situation& situation_;
    std::optional<Player>& player_;
    Workspace& workspace_;
    std::vector<MovingBody>& bodies_;
    std::vector<Event>& events_;
    const Colliders colliders_; ///< As the balls meet it.
    std::optional<Colliders> forPlayer_;
    std::optional<Colliders> forEnemies_;
    std::optional<CharacterController> character_;
    std::size_t ballCount_ = 0;
    Pile* pile_ = nullptr;
};

} // namespace

void playStep(const Stage& stage, const World& world, Game::State& state, Workspace& workspace,
              std::vector<Event>& events) {
    GameStep(stage, world, state, workspace, events).play();
}

} // namespace carom
