#include "play/lively_step.h"

#include "motion/crowd/sleep.h"
#include "play/machinery.h"
#include "play/platformer.h"

#include <carom/fields.h>

namespace carom {
namespace {

Traveller sliderAt(Vec2 position, Vec2 velocity, double radius, BodyIndex body) {
    return {.chord = {position, {}, bodyRadius(radius)},
            .velocity = velocity,
            .body = body,
            .rank = 1,
            .kind = Traveller::Kind::Slider};
}

/// The parts of a step, in their order.
class LivelyStep {
public:
    LivelyStep(const Stage& stage, const World& world, Game::State& state, Workspace& workspace,
               std::vector<Event>& events)
        : stage_(stage), state_(state), situation_(state.situation), player_(state.bodies.player),
          workspace_(workspace), travellers_(workspace.traffic.travellers), events_(events),
          scenery_(gridOf(world), stage.movers, workspace.tracks, Passer::Ball),
          playersScenery_(scenery_.asMetBy(Passer::Player)),
          enemiesScenery_(scenery_.asMetBy(Passer::Enemy)) {}

    void play() {
        triggerMovers(stage_, situation_, state_.input, workspace_.flags);
        workspace_.tracks.plan(stage_.movers.all(), situation_.movers, workspace_.flags);
        workspace_.treads.clear();
        addBalls();
        addEnemies();
        addPlayer();
        const auto stopMover = [this](MoverIndex mover, double time) {
            workspace_.tracks.stop(mover, time, situation_.movers[mover]);
        };
        workspace_.traffic.run({&scenery_, stage_.physics, runner_ ? &*runner_ : nullptr, stopMover, &events_,
                                workspace_.observer, &playersScenery_, &enemiesScenery_, &workspace_.treads,
                                !stage_.zones.empty() || (!player_ && !stage_.prizes.empty())});
        keepBalls();
        keepPlayer(followTreads());
        keepEnemies();
        for (Event& event : events_) {
            event.id = event.body >= 0            ? state_.bodies.balls[event.body].id
                       : event.body == playerBody ? player_.value_or(Player{}).id
                                                  : stage_.enemies[enemyBody(event.body)].id;
        }
    }

private:
    std::span<Traveller> balls() { return std::span(travellers_).first(state_.bodies.balls.size()); }

    void addBalls() {
        travellers_.assign(state_.bodies.balls.size(), defaultsOf<Traveller>());
        for (BodyIndex body = 0; body < std::ssize(travellers_); ++body)
            describeBall(travellers_[body], state_.bodies.balls[body], body);
        Repose& repose = state_.repose;
        markSleepers(balls(), scenery_, repose);
        const Physics& physics = stage_.physics;
        if (physics.bodiesCollide && (physics.gravity != Vec2{} || repose.mayOverlap) &&
            !std::ranges::all_of(balls(), &Traveller::asleep)) {
            workspace_.pile.link(balls(), physics, repose.loads);
            workspace_.pile.solve(balls(), physics, scenery_, repose.loads);
            pile_ = physics.gravity != Vec2{} ? &workspace_.pile : nullptr;
        }
    }

    void keepBalls() {
        state_.repose.mayOverlap = workspace_.traffic.sawOverlap();
        if (!pile_ && stage_.physics.gravity == Vec2{})
            state_.repose.loads.clear();
        lullBalls(balls(), pile_, state_.repose, workspace_.flags);
        for (std::size_t index = 0; index < balls().size(); ++index) {
            state_.bodies.balls[index].position = travellers_[index].chord.start;
            state_.bodies.balls[index].velocity = travellers_[index].velocity;
        }
    }

    void addEnemies() {
        const Scenery seen = scenery_.asMetBy(Passer::Sight);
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
        for (const Jostle::Walker& walker : workspace_.pursuit.steer(stage_, enemiesScenery_, state_))
            travellers_.push_back(
                sliderAt(walker.position, walker.velocity, walker.radius, enemyBody(index++)));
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
        for (std::size_t index = 0; index < situation_.enemies.size(); ++index) {
            EnemyState& enemy = situation_.enemies[index];
            const Chord& chord = travellers_[balls().size() + index].chord;
            enemy.position = chord.start;
            enemy.hasCaught =
                enemy.hasCaught && player_ &&
                distance(enemy.position, player_->position) < 1.25 * (chord.radius + player_->radius);
        }
    }

    void addPlayer() {
        if (!player_)
            return;
        Vec2 move = state_.input.move;
        if (player_->mode == PlayerMode::Platformer) {
            const Vec2 gravity = stage_.physics.gravity;
            runner_.emplace(playersScenery_, gravity,
                            characterOf(*player_, situation_.footing, state_.input, gravity));
            workJump(*runner_, *player_, situation_.footing, state_.input, gravity);
            return travellers_.push_back(runner_->traveller());
        }
        situation_.footing = {};
        if (player_->mode == PlayerMode::PushOut && isComputable({player_->position, move, player_->radius}))
            player_->position = jumpAndPushOut(*player_, std::exchange(move, {}));
        travellers_.push_back(
            sliderAt(player_->position, move * stepsPerSecond, player_->radius, playerBody));
    }

    /// Among the walls as they stand at the start of the step.
    Vec2 jumpAndPushOut(const Player& player, Vec2 move) {
        Vec2 end;
        const HitSink tell = [this](const Hit& hit) { events_.push_back({.hit = hit}); };
        const std::function<void(const Stretch&)> observe = [this](Stretch leg) {
            leg.velocityBefore = leg.velocityBefore * stepsPerSecond;
            leg.velocityAfter = leg.velocityAfter * stepsPerSecond;
            (*workspace_.observer)(playerBody, leg);
        };
        const Box area = Box::around(player.position + move, player.radius * (reachInRadii + 1));
        playersScenery_.freezeFrame(area, 0, [&](const Obstacles& walls) {
            end = pushBodyOut(walls, {player.position, move, player.radius},
                              {&tell, workspace_.observer ? &observe : nullptr})
                      .position;
        });
        workspace_.treads.push_back({playerBody, {player.position, end}, 0, stepSeconds});
        return end;
    }

    /// Adds the events of zones and markers.
    std::optional<ZoneWatch::Jump> followTreads() {
        const std::size_t earlier = events_.size();
        std::optional<ZoneWatch::Jump> jump;
        if (!stage_.zones.empty())
            jump = workspace_.zones.follow(stage_, state_, workspace_.treads, events_);
        takePrizes(stage_, player_ ? playersScenery_ : scenery_, state_, workspace_.treads, events_);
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
        player_->position = jump ? jump->destination : travellers_.back().chord.start;
        bool bumped = false;
        for (const Event& event : events_) {
            if (event.kind == Event::Kind::Hit && event.body == playerBody) {
                bumped = true;
                touchMover(stage_, situation_, event.hit.wall);
            }
        }
        if (runner_) {
            const Stride& stride = workspace_.traffic.stride();
            keepFooting(situation_.footing, *runner_, stride, bumped);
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
    std::vector<Traveller>& travellers_;
    std::vector<Event>& events_;
    const Scenery scenery_; ///< As the balls meet it.
    const Scenery playersScenery_;
    const Scenery enemiesScenery_;
    std::optional<Runner> runner_;
    Pile* pile_ = nullptr;
};

} // namespace

void describeBall(Traveller& traveller, const Ball& ball, BodyIndex body) {
    traveller.chord.start = ball.position;
    traveller.chord.radius = std::isnan(ball.radius) ? ball.radius : bodyRadius(ball.radius);
    traveller.velocity = ball.velocity;
    traveller.mass = ball.mass > 0 && ball.mass < tolerance::largest ? ball.mass : 1;
    traveller.bounce = ball.bounce >= 0 && ball.bounce < 1 ? ball.bounce : 1;
    traveller.body = body;
}

Motion motionOf(BodyIndex body, Vec2 position, Vec2 velocity, std::span<const Event> events) {
    const auto has = [&](Event::Kind kind) {
        return std::ranges::any_of(
            events, [&](const Event& event) { return event.kind == kind && event.body == body; });
    };
    return {position,
            velocity,
            has(Event::Kind::Stuck),
            has(Event::Kind::Capped),
            has(Event::Kind::Freed),
            has(Event::Kind::Invalid)};
}

void playLivelyStep(const Stage& stage, const World& world, Game::State& state, Workspace& workspace,
                    std::vector<Event>& events) {
    LivelyStep(stage, world, state, workspace, events).play();
}

} // namespace carom
