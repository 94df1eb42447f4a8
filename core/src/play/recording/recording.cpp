#include "level/json/shape.h"
#include "play/campaign/itinerary.h"
#include "play/recording/milestones.h"
#include "play/recording/recording_json.h"
#include "play/stage.h"

#include <carom/fields.h>
#include <carom/level_file.h>
#include <carom/recording.h>
#include <carom/text.h>
#include <carom/vec2.h>

namespace carom {

namespace {

BodyIndex firstBodyOf(const Bodies& bodies) {
    return bodies.player ? playerBody : 0;
}

/// The player has no velocity of its own, so it gets 0.
Waypoint stateOf(const Bodies& bodies, BodyIndex body, std::uint64_t step) {
    if (body == playerBody)
        return {step, body, bodies.player->position};
    return {step, body, bodies.balls[body].position, bodies.balls[body].velocity};
}

/// Each body's latest waypoint, from which its place at any later step follows.
class Courses {
public:
    explicit Courses(const Bodies& start) : latest_(start.balls.size() + 1) {
        for (BodyIndex body = firstBodyOf(start); body < std::ssize(start.balls); ++body)
            turn(stateOf(start, body, 0));
    }
    void turn(const Waypoint& waypoint) { latest_[waypoint.body + 1] = waypoint; }
    Waypoint at(BodyIndex body, std::uint64_t step) const {
        const Waypoint& last = latest_[body + 1];
        const Vec2 way = last.velocity / stepsPerSecond * static_cast<double>(step - last.step);
        return {step, body, last.position + way, last.velocity};
    }

private:
    std::vector<Waypoint> latest_;
};

/// Which steps get a result in a sampled recording.
class Sampler {
public:
    explicit Sampler(const Recording& recording) : last_(recording.inputs.stepCount()) {
        begin(recording.start, 0);
    }

    /// In a new level.
    void begin(const Bodies& bodies, std::uint64_t step) {
        latest_.assign(bodies.balls.size() + 1, {});
        for (BodyIndex body = firstBodyOf(bodies); body < std::ssize(bodies.balls); ++body)
            keep(stateOf(bodies, body, step));
    }

    void noteHits(std::span<const Event> events) {
        struck_.assign(latest_.size(), false);
        for (const Event& event : events) {
            const bool collides = event.kind == Event::Kind::Collide;
            for (const BodyIndex body : {event.body, collides ? event.other : event.body}) {
                if ((collides || event.kind == Event::Kind::Hit) && !isEnemy(body) &&
                    body + 1 < std::ssize(struck_))
                    struck_[body + 1] = true;
            }
        }
    }
    bool isTimed(std::uint64_t step) const { return step % stepsPerSecond == 0 || step == last_; }
    /// Whether the body is due for a result, if it has moved since its latest.
    bool isDue(BodyIndex body, std::uint64_t step) const {
        return isTimed(step) || (struck_[body + 1] && step >= latest(body).step + stepsPerSecond / 6);
    }
    const Waypoint& latest(BodyIndex body) const { return latest_[body + 1]; }
    void keep(const Waypoint& waypoint) { latest_[waypoint.body + 1] = waypoint; }

private:
    std::uint64_t last_;
    std::vector<Waypoint> latest_;
    std::vector<bool> struck_;
};

/// In units: some thousands of times the rounding of the numbers involved, and far below any edit.
double roundingAllowance(const Waypoint& expected) {
    return 1e-9 + 1e-12 * (length(expected.position) + length(expected.velocity));
}

bool samePlace(const Waypoint& a, const Waypoint& b, double allowance) {
    return distance(a.position, b.position) <= allowance;
}

bool sameVelocity(const Waypoint& a, const Waypoint& b, double allowance) {
    return a.body == playerBody || distance(a.velocity, b.velocity) <= allowance * stepsPerSecond;
}

std::string pointText(Vec2 point) {
    return '[' + numberText(point.x) + ", " + numberText(point.y) + ']';
}

std::optional<Difference> differenceOf(const Waypoint& found, const Waypoint& expected) {
    const auto differs = [&found](const char* pattern, Vec2 now, Vec2 before) {
        return Difference{
            found.step,
            found.body,
            {pattern,
             {std::to_string(found.step), pointText(now), pointText(before), std::to_string(found.body)}}};
    };
    const double allowance = roundingAllowance(expected);
    if (!samePlace(found, expected, allowance))
        return differs(found.body == playerBody
                           ? CAROM_TEXT("core", "At step %1 the player is at %2, but was recorded at %3.")
                           : CAROM_TEXT("core", "At step %1 ball %4 is at %2, but was recorded at %3."),
                       found.position, expected.position);
    if (!sameVelocity(found, expected, allowance))
        return differs(
            CAROM_TEXT("core", "At step %1 ball %4 has the velocity %2, but was recorded with %3."),
            found.velocity, expected.velocity);
    return {};
}

/// For a body that has moved on, and has no result where it would have got one.
Difference surpriseOf(const Waypoint& found) {
    return {
        found.step,
        found.body,
        {found.body == playerBody
             ? CAROM_TEXT("core",
                          "At step %1 the player meets something at %2, and did not in the recording.")
             : CAROM_TEXT("core", "At step %1 ball %3 meets something at %2, and did not in the recording."),
         {std::to_string(found.step), pointText(found.position), std::to_string(found.body)}}};
}

/// What the paths would not show. The moves are distances, which a player of any speed would go alike.
std::optional<Difference> otherBodies(const Bodies& bodies, const Bodies& recorded) {
    if (recorded.player && bodies.player && bodies.player->speed != recorded.player->speed)
        return Difference{
            1,
            playerBody,
            {CAROM_TEXT("core", "At step 1 the player has the speed %1, but was recorded with %2."),
             {numberText(bodies.player->speed), numberText(recorded.player->speed)}}};
    if (recorded.player && !bodies.player)
        return Difference{1, playerBody, {CAROM_TEXT("core", "At step 1 the player is missing.")}};
    const auto ball = static_cast<BodyIndex>(bodies.balls.size());
    if (ball < std::ssize(recorded.balls))
        return Difference{
            1, ball, {CAROM_TEXT("core", "At step 1 ball %1 is missing."), {std::to_string(ball)}}};
    return {};
}

/// A recording of one level can be played alone, and one of a campaign only in that.
std::optional<Difference> otherLevel(const Game& game, const Recording& recording) {
    const Campaign* campaign = game.campaign();
    if (campaign && !recording.level.empty() && campaign->levels[game.level()].name != recording.level)
        return Difference{
            1,
            playerBody,
            {CAROM_TEXT("core", "The recording begins in the level “%1”, and the game does not."),
             {excerpt(recording.level)}}};
    if (campaign && !recording.sampled)
        return Difference{
            1, playerBody, {CAROM_TEXT("core", "The recording is of one level, and not of a campaign.")}};
    return {};
}

/// Takes a game of a campaign to the level in which the recording begins.
Journey journeyTo(Game& game, const Recording& recording) {
    const Campaign* campaign = game.campaign();
    if (!campaign)
        return {};
    Journey journey{campaign->find(recording.level).value_or(game.level())};
    for (const auto& [name, shots, kept] : recording.earlier) {
        const std::optional<std::size_t> level = campaign->find(name);
        if (!level)
            continue;
        const Bodies bodies{firstStateOf(game, *level).bodies.player, kept.bodies.balls};
        journey.visits.push_back({*level, shots,
                                  std::make_shared<const Visit::Kept>(
                                      Visit::Kept{bodies, stageOf(game).fitted(kept.situation, bodies)})});
        journey.shotsBefore += shots;
    }
    firstStateOf(game, journey.level);
    return journey;
}

/// Puts a body exactly on its waypoint, so that allowed rounding cannot grow from bounce to bounce.
void seat(Game& game, const Waypoint& waypoint) {
    if (waypoint.body != playerBody) {
        game.balls()[waypoint.body].position = waypoint.position;
        game.balls()[waypoint.body].velocity = waypoint.velocity;
    } else if (game.player()) {
        game.player()->position = waypoint.position;
    }
}

/// A recording keeps of a body only what decides how it moves.
template <typename Body>
void keepOnlyPlay(Body& body) {
    forEachField<Body>([&](const FieldInfo& field, auto member) {
        if (!field.affectsPlay)
            body.*member = defaultsOf<Body>().*member;
    });
}

/// Whether a force bends the bodies' paths, so that each step would need a result. In a campaign one may.
bool pathsCurve(const Game& game) {
    return game.campaign() || game.physics().gravity != Vec2{} || game.physics().drag != 0 ||
           stageOf(game).hasForceZones;
}

/// Plays the inputs and calls `visit` with each step's number. False if that or `progress` stopped it.
template <typename Visit>
bool runInputs(Game& game, const InputScript& inputs, const Progress& progress, Visit visit) {
    constexpr std::uint64_t bodyStepsPerReport = 4096;
    const std::uint64_t stepsPerReport = 1 + bodyStepsPerReport / (game.balls().size() + 1);
    const auto total = static_cast<double>(inputs.stepCount());
    std::uint64_t done = 0;
    for (const auto& [steps, input] : inputs.runs()) {
        for (std::uint64_t i = 0; i < steps; ++i) {
            if (progress && done % stepsPerReport == 0 && !progress(static_cast<double>(done) / total))
                return false;
            game.step(input);
            if (!visit(++done))
                return false;
        }
    }
    return true;
}

} // namespace

std::optional<Error> checkMove(Vec2 move) {
    if (length(move) <= limits::speed / stepsPerSecond)
        return {};
    return json::overLimit(CAROM_TEXT("core", "The move %1 is past the speed limit of %2 units a second."),
                           {pointText(move), numberText(limits::speed)});
}

std::optional<Error> checkRun(const Recording& recording) {
    const Bodies& start = recording.start;
    const InputScript& inputs = recording.inputs;
    const std::uint64_t steps = inputs.stepCount();
    if (steps > limits::recordedSteps)
        return json::overLimit(CAROM_TEXT("core", "The recording has more steps than the limit of %1."),
                               {std::to_string(limits::recordedSteps)});
    if (steps * (start.balls.size() + (start.player ? 1 : 0)) > limits::recordedBodySteps)
        return json::overLimit(
            CAROM_TEXT("core", "The recording's steps times its bodies are more than the limit of %1."),
            {std::to_string(limits::recordedBodySteps)});
    for (const InputScript::Run& run : inputs.runs()) {
        if (std::optional<Error> error = checkMove(run.input.move))
            return error;
        if (const std::optional<Shot>& shot = run.input.shot;
            shot && (shot->ball < 0 || (shot->ball >= std::ssize(start.balls) && recording.level.empty())))
            return json::invalid(
                CAROM_TEXT("core", "A shot is for ball %1, which the recording does not have."),
                {std::to_string(shot->ball)});
        if (std::optional<Error> error =
                faultOf({.range = {-limits::speed, limits::speed}}, run.input.shot.value_or(Shot{}).velocity))
            return error;
    }
    return {};
}

Result<Recording> record(Game game, InputScript inputs, const Progress& progress) {
    Recording recording{.start = game.bodies(), .inputs = std::move(inputs), .sampled = pathsCurve(game)};
    Bodies& start = recording.start;
    if (start.player)
        keepOnlyPlay(*start.player);
    std::ranges::for_each(start.balls, keepOnlyPlay<Ball>);
    recording.withoutEnemies = game.situation().withoutEnemies;
    Situation first = stageOf(game).firstSituation();
    if (recording.withoutEnemies)
        dropEnemies(first);
    if (game.situation() != first)
        recording.situation.emplace(game.situation()).withoutEnemies = false;
    if (const Campaign* campaign = game.campaign()) {
        recording.level = campaign->levels[game.level()].name;
        for (const Visit& visit : game.state().journey.visits)
            recording.earlier.push_back({campaign->levels[visit.level].name, visit.shots, *visit.kept});
    }
    if (std::optional<Error> error = checkRun(recording))
        return std::move(*error);
    rewindTo(game, recording);

    std::vector<Waypoint>& results = recording.results;
    const Bodies& bodies = game.bodies();
    Courses courses(start);
    Sampler sampler(recording);
    Vec2 playerWas = start.player.value_or(Player{}).position;
    MilestoneTracker watch(game);
    std::vector<Milestone>& milestones = recording.milestones.emplace();
    const auto fits = [&] { return std::max(results.size(), milestones.size()) <= limits::waypoints; };
    const bool finished = runInputs(game, recording.inputs, progress, [&](std::uint64_t step) {
        std::ranges::copy(watch.afterStep(step), std::back_inserter(milestones));
        if (hasTravelled(game)) {
            sampler.begin(bodies, step);
            playerWas = bodies.player.value_or(Player{}).position;
            return fits();
        }
        if (recording.sampled)
            sampler.noteHits(game.events());
        for (BodyIndex body = firstBodyOf(bodies); body < std::ssize(bodies.balls); ++body) {
            Waypoint found = stateOf(bodies, body, step);
            if (body == playerBody)
                found.velocity = (found.position - std::exchange(playerWas, found.position)) * stepsPerSecond;
            if (recording.sampled && !sampler.isDue(body, step))
                continue;
            const Waypoint expected = recording.sampled ? sampler.latest(body) : courses.at(body, step);
            const double allowance = roundingAllowance(expected) / 4; // The rest is the replay's.
            if (!samePlace(found, expected, allowance) || !sameVelocity(found, expected, allowance)) {
                results.push_back(found);
                recording.sampled ? sampler.keep(found) : courses.turn(found);
            }
        }
        return fits();
    });
    if (!fits())
        return json::overLimit(tooManyResults, {std::to_string(limits::waypoints)});
    if (!finished)
        return cancellation();
    return recording;
}

std::optional<Difference> replayWithOwnBodies(Game game, const Recording& recording,
                                              const Progress& progress) {
    const Bodies& bodies = game.bodies();
    std::optional<Difference> difference = otherLevel(game, recording);
    if (!difference)
        difference = otherBodies(bodies, recording.start);
    if (difference)
        return difference;
    if (recording.withoutEnemies)
        game.removeEnemies();

    Courses courses(recording.start);
    Sampler sampler(recording);
    auto next = recording.results.begin();
    const Bodies* compared = &recording.start;
    MilestoneTracker watch(game);
    std::span<const Milestone> milestones;
    if (recording.milestones)
        milestones = *recording.milestones;
    runInputs(game, recording.inputs, progress, [&](std::uint64_t step) {
        const bool travels = hasTravelled(game);
        if (travels) {
            sampler.begin(bodies, step);
            compared = &bodies;
        } else if (recording.sampled) {
            sampler.noteHits(game.events());
        }
        for (BodyIndex body = firstBodyOf(*compared);
             body < std::ssize(compared->balls) && !difference && !travels; ++body) {
            const Waypoint found = stateOf(bodies, body, step);
            const bool hasResult =
                next != recording.results.end() && next->step == step && next->body == body;
            if (hasResult) {
                recording.sampled ? sampler.keep(*next) : courses.turn(*next);
                seat(game, *next++);
            }
            if (!recording.sampled)
                difference = differenceOf(found, courses.at(body, step));
            else if (hasResult || sampler.isTimed(step))
                difference = differenceOf(found, sampler.latest(body));
            else if (sampler.isDue(body, step) && differenceOf(found, sampler.latest(body)))
                difference = surpriseOf(found);
        }
        if (recording.milestones && (!difference || game.campaign())) {
            const std::size_t due =
                std::ranges::upper_bound(milestones, step, {}, &Milestone::step) - milestones.begin();
            // A body that is in another level than it was is better told by the milestone.
            if (std::optional<Difference> missed = differenceOf(watch.afterStep(step), milestones.first(due)))
                difference = std::move(missed);
            milestones = milestones.subspan(due);
        }
        if (!difference && next != recording.results.end() && next->step == step)
            difference = Difference{step,
                                    next->body,
                                    {CAROM_TEXT("core", "At step %1 a body of the recording is missing."),
                                     {std::to_string(step)}}};
        return !difference;
    });
    return difference;
}

void rewindTo(Game& game, const Recording& recording) {
    Journey journey = journeyTo(game, recording);
    const Stage& stage = stageOf(game);
    Situation situation =
        recording.situation ? stage.fitted(*recording.situation, recording.start) : stage.firstSituation();
    if (recording.withoutEnemies)
        dropEnemies(situation);
    game.restore({.situation = std::move(situation), .journey = std::move(journey)});
    game.setBodies(recording.start);
}

std::optional<Difference> replay(Game game, const Recording& recording, const Progress& progress) {
    rewindTo(game, recording);
    return replayWithOwnBodies(std::move(game), recording, progress);
}

} // namespace carom
