#include "play/game_step.h"

#include "motion/crowd/sleep.h"
#include "motion/single_body.h"
#include "play/machinery.h"
#include "play/platformer.h"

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
          colliders_(gridOf(world), stage.movers, workspace.tracks, Passer::Ball),
          playersColliders_(colliders_.forBodyType(Passer::Player)),
          enemiesColliders_(colliders_.forBodyType(Passer::Enemy)) {}

    void play() {
        triggerMovers(stage_, situation_, state_.input, workspace_.flags);
        workspace_.tracks.plan(stage_.movers.all(), situation_.movers, workspace_.flags);
        workspace_.paths.clear();
        addBalls();
        addEnemies();
        addPlayer();
        solve();
        keepBalls();
        keepPlayer(followPaths());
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
    /// Zones watch every body, and exits the balls where there is no player.
    bool needsAllPaths() const { return !stage_.zones.empty() || (!player_ && !stage_.prizes.empty()); }

    void solve() {
        const EventSink report = [this](const Event& event) { events_.push_back(event); };
        const auto stopMover = [this](MoverIndex mover, double time) {
            workspace_.tracks.stop(mover, time, situation_.movers[mover]);
        };
        workspace_.clearings.resize(std::max(workspace_.clearings.size(), ballCount_));
        workspace_.solver.run(
            bodies_, {.forBalls = &colliders_,
                      .forPlayer = &playersColliders_,
                      .forEnemies = &enemiesColliders_,
                      .character = character_ ? &*character_ : nullptr,
                      .physics = stage_.physics,
                      .report = &report,
                      .stopMover = stopMover,
                      .observer = workspace_.observer,
                      .paths = needsAllPaths() || !stage_.prizes.empty() ? &workspace_.paths : nullptr,
                      .pathsOfAll = needsAllPaths(),
                      .clearings = workspace_.clearings});
    }

    /// Takes a ball through the whole step if nothing is in its way. One that stands is left to fall asleep.
    bool coasts(Ball& ball, BodyIndex body) {
        if (ball.velocity == Vec2{} ||
            (colliders_.hasMovers() &&
             colliders_.hasMoversNear(Chord{ball.position, ball.velocity, bodyRadius(ball.radius)}.bounds())))
            return false;
        const std::optional<Vec2> end = coast(colliders_.still(), ball.position, ball.velocity, ball.radius);
        if (end && needsAllPaths())
            workspace_.paths.push_back({body, {ball.position, *end}, 0, stepSeconds});
        ball.position = end.value_or(ball.position);
        return end.has_value();
    }

    void addBalls() {
        std::vector<Ball>& all = state_.bodies.balls;
        const Physics& physics = stage_.physics;
        const bool mayCoast = physics == Physics{} && !workspace_.observer;
        bodies_.clear();
        for (BodyIndex body = 0; body < std::ssize(all); ++body) {
            if (!mayCoast || !coasts(all[body], body))
                bodies_.push_back(MovingBody::ofBall(all[body], body));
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
        const Colliders seen = colliders_.forBodyType(Passer::Sight);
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
        for (const Avoidance::Walker& walker : workspace_.pursuit.steer(stage_, enemiesColliders_, state_))
            bodies_.push_back(
                MovingBody::ofSlider(walker.position, walker.velocity, walker.radius, enemyBody(index++)));
        std::ranges::sort(std::span(bodies_).subspan(ballCount_), {}, [](const MovingBody& enemy) {
            return std::tuple(enemy.chord.start.x, enemy.chord.start.y, -enemy.body);
        });
    }

    void keepEnemies() {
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
            character_.emplace(playersColliders_, gravity,
                               characterOf(*player_, situation_.footing, state_.input, gravity));
            workJump(*character_, *player_, situation_.footing, state_.input, gravity);
            return bodies_.push_back(character_->body());
        }
        situation_.footing = {};
        bodies_.push_back(MovingBody::ofPlayer(*player_, state_.input.move));
    }

    /// Adds the events of zones and markers.
    std::optional<ZoneWatch::Jump> followPaths() {
        const std::size_t earlier = events_.size();
        std::optional<ZoneWatch::Jump> jump;
        if (!stage_.zones.empty())
            jump = workspace_.zones.follow(stage_, state_, workspace_.paths, events_);
        takePrizes(stage_, player_ ? playersColliders_ : colliders_, state_, workspace_.paths, events_);
        if (events_.size() > earlier)
            std::ranges::stable_sort(events_, {}, [](const Event& event) { return event.hit.t; });
        if (jump) {
            std::erase_if(events_, [&](const Event& event) {
                return event.hit.t > jump->time * stepsPerSecond &&
                       (event.body == playerBody || event.kind == Event::Kind::Catch);
            });
        }
        return jump;
    }

    void keepPlayer(const std::optional<ZoneWatch::Jump>& jump) {
        if (!player_)
            return;
        player_->position = jump ? jump->destination : bodies_.back().chord.start;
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
            if (jump)
                situation_.footing = {.velocity = jump->restarts ? Vec2{} : situation_.footing.velocity,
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
    const Colliders playersColliders_;
    const Colliders enemiesColliders_;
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
