#include "checks/balls/ball_proof.h"

#include "checks/balls/button_play.h"
#include "checks/balls/shot_search.h"
#include "checks/balls/walker.h"
#include "checks/check.h"

namespace carom::balls {
namespace {

/// So many of the places behind one-way walls are played into.
constexpr std::size_t mostPensPlayed = 4;

/// Otherwise it is played with shots.
bool isPlayedWithButtons(const Level& level) {
    const Physics& physics = level.physics;
    const auto flies = [](const Ball& ball) { return ball.velocity != Vec2{}; };
    if (level.par > 0 || physics.fastestShot > 0 || buttonsOf({}, level.movers).empty())
        return false;
    return physics.gravity != Vec2{} ||
           (physics.drag == 0 && hasExit(level) && std::ranges::any_of(level.balls, flies));
}

/// Whether the rules can take away nothing that a finish needs.
bool hasOnlyHarmlessRules(const proof::RuleFacts& facts) {
    const bool hasCue = std::ranges::any_of(facts.level().balls, &Ball::cue);
    return std::ranges::all_of(facts.book().rules(), [&](const BoundRule& rule) {
        const bool loses = hasEffect(rule, Op::Lose);
        const auto isHarmless = [&](const Effect& effect) {
            if (effect.op == Op::Pocket)
                return hasCue && rule.by == sorts::objectBall && facts.matters(rule) &&
                       rule.conditions.empty() && rule.once == noFlag;
            if (effect.op == Op::Launch || destinationOf(rule, effect))
                return false;
            const bool gains = effect.op == Op::Add && effect.amount > 0 && effect.steps == 0;
            return !facts.matters(rule) || !facts.matters(rule, effect) || gains || effect.op == Op::Finish ||
                   effect.op == Op::Lose;
        };
        return std::ranges::all_of(rule.effects, isHarmless) &&
               (loses || !facts.matters(rule) || std::ranges::none_of(rule.conditions, &Threshold::below));
    });
}

/// Whether a shot can take a ball wherever a player could walk.
bool isFlat(const Level& level) {
    const Physics& physics = level.physics;
    const auto isTooSteep = [&](const Zone& zone) {
        const double against = length(zone.force) + zone.drag + physics.drag;
        return zone.force != Vec2{} && physics.fastestShot > 0 &&
               physics.fastestShot * physics.fastestShot < 2 * against * length(boundsOf(zone.points).size());
    };
    return physics.gravity == Vec2{} && physics.drag > 0 && std::ranges::none_of(level.zones, isTooSteep);
}

class BallProof {
public:
    explicit BallProof(const Survey& survey)
        : survey_(survey), level_(survey.level()), book_(survey.rules().book()), reach_(survey),
          errands_(survey.rules()), mayFinish_(hasExit(level_) && reach_.mayFinish()) {}

    BallVerdicts run() {
        survey_.pace().report(0.3);
        if (isPlayedWithButtons(level_))
            playButtons();
        else if (mayFinish_)
            playShots();
        if (!hasExit(level_))
            verdicts_.whyUnknown = {CAROM_TEXT("core", "The level has no exit.")};
        else if (!mayFinish_)
            refuse();
        reportHoles();
        return std::move(verdicts_);
    }

private:
    void add(ProblemKind kind, Problem problem) {
        problem.kind = kind;
        verdicts_.problems.push_back(std::move(problem));
    }
    void doubt(Message reason) {
        add(ProblemKind::NotProved,
            {.position = level_.balls.front().position, .message = std::move(reason)});
    }
    /// At the place where the run leaves its ball.
    Problem problemOf(const BallRun& run) const {
        Problem problem{.path = pathOf(run, survey_.game(), survey_.pace())};
        problem.position = problem.path.back();
        if (run.inputs.stepCount() > 0)
            problem.playtest = std::make_shared<const InputScript>(run.inputs);
        return problem;
    }
    Problem subjectOf(ThingIndex thing) const {
        Problem problem = survey_.landmarks().subjectOf(book_[thing]);
        // Otherwise it would be named after itself, as being near the exit.
        if (book_[thing].name.empty() && doesToBalls(book_, thing, {Op::Finish}))
            problem.message = {CAROM_TEXT("core", "this exit")};
        return problem;
    }
    /// A hole or a pocket, whose loss is an error.
    bool isHole(ThingIndex thing) const { return doesToBalls(book_, thing, {Op::Finish, Op::Pocket}); }

    void conclude(const BallRun& run, bool finishes, Message whyNot) {
        if (finishes) {
            verdicts_.finishable = true;
            verdicts_.solution = std::make_shared<const InputScript>(run.inputs);
            return;
        }
        Problem problem = problemOf(run);
        problem.message = {CAROM_TEXT("core", "%1 At best a ball got to a place %2."),
                           {},
                           {whyNot, survey_.landmarks().placeOf(problem.position)}};
        verdicts_.whyUnknown = std::move(whyNot);
        add(ProblemKind::NotProved, std::move(problem));
    }

    void refuse() {
        if (level_.notes.incomplete) {
            verdicts_.whyUnknown = noWayInIncompleteLevel();
            return doubt(verdicts_.whyUnknown);
        }
        verdicts_.finishable = false;
        Problem problem{.position = level_.balls.front().position,
                        .message = {CAROM_TEXT(
                            "core", "No ball can finish the level: none can get to what its rules need.")}};
        for (ThingIndex thing = 0; thing < book_.things().size(); ++thing) {
            if (doesToBalls(book_, thing, {Op::Finish}) && (isShutIn_ || !reach_.mayTouch(thing))) {
                problem = subjectOf(thing);
                problem.message = {
                    isShutIn_
                        ? CAROM_TEXT("core",
                                     "No ball can finish the level: one-way walls or hazards shut off %1.")
                        : CAROM_TEXT("core", "No ball can finish the level: walls shut off %1."),
                    {},
                    {std::move(problem.message)}};
                break;
            }
        }
        add(ProblemKind::Unfinishable, std::move(problem));
    }

    /// Those that are walled off, though another is not.
    void reportHoles() {
        for (ThingIndex thing = 0; mayFinish_ && thing < book_.things().size(); ++thing) {
            if (!reach_.mayTouch(thing) && isHole(thing))
                reportThing(ProblemKind::UnreachableMarker, thing);
        }
    }

    void reportThing(ProblemKind kind, ThingIndex thing, std::uint64_t steps = 0) {
        Problem problem = subjectOf(thing);
        if (reach_.mayTouch(thing) || (level_.notes.incomplete && steps > 0))
            problem.message = {CAROM_TEXT("core", "No ball was seen to reach %2 in %1 s of play."),
                               {std::to_string(steps / stepsPerSecond)},
                               {std::move(problem.message)}};
        else
            problem.message = {CAROM_TEXT("core", "No ball can get to %1: walls shut it off."),
                               {},
                               {std::move(problem.message)}};
        add(kind, std::move(problem));
    }

    void reportTrap(const BallRun& run, std::vector<WallId> walls, const char* pattern) {
        Problem problem = problemOf(run);
        problem.walls = std::move(walls);
        problem.message = {pattern, {}, {survey_.landmarks().placeOf(problem.position)}};
        add(ProblemKind::BallTrap, std::move(problem));
        if (verdicts_.finishable == true && level_.balls.size() == 1)
            verdicts_.softlockFree = false;
    }

    void playButtons() {
        const PlayResult play = playWithButtons(survey_, reach_, errands_);
        if (mayFinish_)
            conclude(play.run, play.finishes,
                     {CAROM_TEXT("core", "No ball finished the level in %1 s of play with the buttons."),
                      {std::to_string(play.steps / stepsPerSecond)}});
        for (const TrappedBall& trap : play.traps)
            reportTrap(trap.run, trap.walls,
                       CAROM_TEXT("core", "A ball can come to rest %1, where no button frees it."));
        for (const ThingIndex thing : play.unreached) {
            if (reach_.mayTouch(thing) || !isHole(thing))
                reportThing(ProblemKind::UnreachedTarget, thing, play.steps);
        }
        if (play.finishes && play.traps.empty())
            doubt(
                {CAROM_TEXT("core", "No ball was trapped in %1 s of play, but play cannot rule a trap out."),
                 {std::to_string(play.steps / stepsPerSecond)}});
    }

    void playShots() {
        const auto cue = std::ranges::find_if(level_.balls, &Ball::cue);
        const Ball& ball = cue == level_.balls.end() ? level_.balls.front() : *cue;
        const WalkerVerdict walker = walkAs(survey_, ball);
        // The walker has not been to the other balls, nor to what sets off a rule of the level's.
        const bool isAllWalked = level_.balls.size() == 1 && finishesOnlyByTouch();
        if (walker.isShutIn && isAllWalked) {
            isShutIn_ = true;
            mayFinish_ = false;
            return;
        }
        ShotResult result = findFewestShots(survey_, reach_, errands_);
        conclude(
            result.run, result.arrives,
            {CAROM_TEXT("core",
                        "The search found no shots that finish the level, but nothing rules them out.")});
        if (!result.arrives)
            return;
        verdicts_.shots = std::move(result.shots);
        if (isAllWalked && !level_.notes.incomplete)
            playInto(walker.traps);
        if (verdicts_.softlockFree != false)
            judgeCourse(walker);
    }

    bool finishesOnlyByTouch() const {
        return std::ranges::none_of(book_.rules(), [](const BoundRule& rule) {
            return rule.cause == Cause::Conditions && hasEffect(rule, Op::Finish);
        });
    }

    /// The only ball is shot to each of those places, and then has to be shut in where it lies.
    void playInto(std::span<const Vec2> pens) {
        std::vector<Vec2> found;
        for (const Vec2 pen : pens.first(std::min(pens.size(), mostPensPlayed))) {
            const auto isInSight = [&](Vec2 place) {
                const Query walls(survey_.world());
                return !walls.castRay(place, pen - place) && !walls.castRay(pen, place - pen);
            };
            if (std::ranges::any_of(found, isInSight))
                continue;
            const ShotResult result = findShotsTo(survey_, reach_, errands_, pen, [&](const Game& game) {
                // One that is only half through a one-way wall can go back.
                return isInSight(game.positionOf(0)) &&
                       !Query(game.world()).nearestWall(game.positionOf(0), 0.99 * game.radiusOf(0));
            });
            Ball ball = level_.balls.front();
            ball.position = pathOf(result.run, survey_.game(), survey_.pace()).back();
            if (result.arrives && walkAs(survey_, ball).isShutIn) {
                found.push_back(ball.position);
                reportTrap(
                    result.run, {},
                    CAROM_TEXT("core", "A ball can come to rest %1, from where no shot leads to a hole."));
            }
        }
    }

    /// Of one that can be finished.
    void judgeCourse(const WalkerVerdict& walker) {
        const bool isHeld = reach_.holdsAll() || level_.notes.meantToBeOpen;
        if (!isHeld)
            doubt({CAROM_TEXT("core", "The walls that always hold a ball do not keep it in the level.")});
        if (!isFlat(level_))
            doubt({CAROM_TEXT("core", "Whether a ball can get stuck depends on where it can fly and roll.")});
        else if (!hasOnlyHarmlessRules(survey_.rules()))
            doubt({CAROM_TEXT("core", "Whether a ball can get stuck depends on the level's rules.")});
        else if (!walker.keepsAWay)
            doubt({CAROM_TEXT("core", "Whether a ball can get stuck depends on one-way walls.")});
        else
            verdicts_.softlockFree = true;
        verdicts_.proved = isHeld && verdicts_.softlockFree == true;
    }

    const Survey& survey_;
    const Level& level_;
    const RuleBook& book_;
    BallReach reach_;
    Errands errands_;
    bool mayFinish_;
    bool isShutIn_ = false; ///< One-way walls or water are why it may not.
    BallVerdicts verdicts_;
};

} // namespace

void BallVerdicts::addTo(CheckReport& report) const {
    report.finishable = finishable;
    report.whyUnknown = whyUnknown;
    report.solution = solution;
    report.shots = shots;
    report.softlockFree = softlockFree;
    report.proved = proved;
}

void BallVerdicts::addTo(Findings& findings, ProblemKind kind) const {
    for (const Problem& problem : problems) {
        if (problem.kind == kind && !findings.add(problem))
            return;
    }
}

std::optional<BallVerdicts> proveBalls(const Survey& survey) {
    const Level& level = survey.level();
    if (level.player || level.balls.empty() || (!hasExit(level) && !isPlayedWithButtons(level)))
        return std::nullopt;
    return BallProof(survey).run();
}

} // namespace carom::balls
