#include "checks/platformer/traps.h"

#include "checks/platformer/chapters.h"
#include "checks/platformer/search/places.h"

#include <set>

namespace carom::platformer {
namespace {

constexpr std::size_t mostChapters = 96;
constexpr std::size_t mostTraps = 8;
constexpr std::size_t mostDoubts = 3;
/// The work for a way out before the model is asked, and after that; for a way in; and for all.
constexpr std::uint64_t workForAGlance = 4000;
constexpr std::uint64_t workForAWay = 400'000;
constexpr std::uint64_t workForAll = 3'000'000;
/// A flood counts as this much for each patch of the level.
constexpr std::uint64_t workOfAPatch = 2;

struct Chapter {
    explicit Chapter(const Box& bounds, std::size_t patches) : safePlaces(bounds), isSafe(patches) {}

    Controls wayIn;
    Snapshot entry;
    ThingIndex cause = noThing;
    Strips causes;                        ///< In which the player may have been as it began.
    std::vector<Hopes::Arrival> restarts; ///< That may have been set in earlier chapters.
    std::optional<Snapshot> solutionLeaves;
    bool isListed = false;
    Places safePlaces;
    std::vector<bool> isSafe; ///< By patch: from it, a way to finish was played.
};

/// An aim made of two functions.
class NodeAim : public Aim {
public:
    std::function<Vec2(const Node&)> target;
    std::function<Outcome(const Node&)> judge;
    std::function<bool(const Trial&)> isMetInStep;
    double appetite = 1;

    Vec2 targetOf(const Node& node) override { return target(node); }
    Outcome judgeNode(const Node& node, NodeIndex /*index*/) override {
        return judge ? judge(node) : Outcome::None;
    }
    Outcome judgeStep(const Trial& trial, Vec2 /*from*/) override {
        return isMetInStep && isMetInStep(trial) ? Outcome::Met : Outcome::None;
    }
    double greed() const override { return appetite; }
};

class TrapFinder {
public:
    TrapFinder(const Model& model, Solver& solver)
        : model_(model), relief_(model.relief), solver_(solver), trial_(solver.trial()),
          ledger_(solver.ledger()), chapters_(ledger_), finishAim_(ledger_),
          bounds_(boundsOf(relief_.level())), end_(trial_.work() + workForAll) {}

    Traps find() {
        traps_.isComplete = chapters_.areExact();
        followSolution();
        for (std::size_t next = 0; next < listed_.size() && goesOn(); ++next)
            study(*listed_[next]);
        return std::move(traps_);
    }

private:
    bool goesOn() {
        const auto doubts =
            static_cast<std::size_t>(std::ranges::count(traps_.found, false, &Trap::isProved));
        const bool isWithinLimits =
            trial_.work() < end_ && traps_.found.size() < mostTraps && doubts < mostDoubts;
        traps_.isComplete &= isWithinLimits;
        return isWithinLimits;
    }

    Chapter& chapterAt(const Snapshot& state) {
        return byHash_.try_emplace(chapters_.chapterOf(state), bounds_, relief_.patches().size())
            .first->second;
    }

    Chapter* list(const Snapshot& entry, const Controls& wayIn) {
        Chapter& chapter = chapterAt(entry);
        traps_.isComplete &= chapter.isListed || listed_.size() < mostChapters;
        if (listed_.size() >= mostChapters || std::exchange(chapter.isListed, true))
            return nullptr;
        chapter.entry = entry;
        chapter.wayIn = wayIn;
        return listed_.emplace_back(&chapter);
    }

    void markSafe(const Snapshot& state) {
        if (!state.footing.grounded || !chapters_.isBare(state))
            return;
        Chapter& chapter = chapterAt(state);
        relief_.forEachFloorAt(state.position, [&](PatchIndex patch) {
            if (!chapter.isSafe[patch])
                chapter.safePlaces.add(state.position, patch);
            chapter.isSafe[patch] = true;
        });
    }

    void followSolution() {
        const Run run(trial_, ledger_, solver_.start(), solver_.solution().value_or(Controls()));
        const std::vector<Snapshot>& states = run.states();
        // Rules that hold at the start fire in the first step.
        Chapter* last = list(states[1], {run.controls().front()});
        for (std::size_t step = 1; step + 1 < states.size(); ++step) {
            markSafe(states[step]);
            if (!states[step].isFooted() || &chapterAt(states[step]) == last)
                continue;
            last->solutionLeaves = states[step];
            last = &chapterAt(states[step]);
            list(states[step],
                 {run.controls().begin(), run.controls().begin() + static_cast<std::ptrdiff_t>(step)});
        }
    }

    Flood floodFrom(const Snapshot& state, FloodOptions options = {.stopsAtFinish = true}) {
        end_ -= std::min(end_, workOfAPatch * relief_.patches().size());
        trial_.load(state);
        return {model_, trial_.state(), std::move(options)};
    }

    /// Plays on with no keys until the timers have run out and the doors have stopped. Returns those keys.
    Controls waitForCalm(bool withPlayer) {
        constexpr std::size_t longest = 90 * stepsPerSecond;
        const auto isBusy = [&] {
            const Situation& situation = trial_.situation();
            for (std::size_t index = 0; index < situation.movers.size(); ++index) {
                const MoverState& now = situation.movers[index];
                if (isDoor(relief_.level().movers[index]) &&
                    (now.progress != (now.outward ? 1 : 0) || now.waiting > 0))
                    return true;
            }
            return !situation.timers.empty();
        };
        Controls keys;
        for (; keys.size() < longest && isBusy() && !trial_.situation().lost; keys.emplace_back())
            withPlayer ? trial_.step({}) : trial_.stepWithoutPlayer();
        return keys;
    }

    static Snapshot placed(Snapshot state, Vec2 position, bool stands) {
        state.position = position;
        state.footing = {.lateSteps = stands ? 2U : 0U};
        return state;
    }

    void study(Chapter& chapter) {
        if (chapter.entry.lasting->finished || chapter.entry.lasting->lost)
            return;
        const Flood range = floodFrom(
            chapter.entry, {.withheld = [this](const BoundRule& rule) { return chapters_.isLasting(rule); },
                            .alsoFrom = chapter.causes});
        trial_.load(chapter.entry);
        waitForCalm(false);
        const Snapshot calm = chapters_.bared(trial_.save());
        traps_.isComplete &= range.isWhole() && !calm.lasting->lost;
        if (calm.lasting->lost)
            return;
        if (chapter.safePlaces.empty() && chapter.cause != noThing && isDeadEnd(chapter))
            return;
        std::vector<bool> isSettled(relief_.patches().size());
        for (const Hopes::Arrival& arrival : range.hopes().arrivals()) {
            const auto isAlike = [&](const Hopes::Arrival& other) {
                return other.position == arrival.position;
            };
            if (!arrival.keepsSpeed && std::ranges::none_of(chapter.restarts, isAlike))
                chapter.restarts.push_back(arrival);
        }
        // These come first, since all that follow may end in a death.
        for (const Hopes::Arrival& restart :
             range.hopes().mayRestart() ? chapter.restarts : std::vector<Hopes::Arrival>())
            test(chapter, placed(calm, restart.position, false), &restart, isSettled);
        for (const Hopes::Arrival& arrival : range.hopes().arrivals()) {
            if (arrival.keepsSpeed)
                test(chapter, placed(calm, arrival.position, false), nullptr, isSettled);
        }
        const std::vector<bool>& isSafe = chapterAt(calm).isSafe;
        for (const PatchIndex index : range.footholds()) {
            const Patch& patch = relief_.patches()[index];
            if (patch.kind != Patch::Kind::Floor || isSafe[index] || isSettled[index])
                continue;
            const Vec2 place = relief_.frame().toLevel({patch.strip.x.middle(), patch.strip.top});
            if (const Motion freed = model_.freed(place); !freed.stuck)
                test(chapter, placed(calm, freed.position, true), nullptr, isSettled);
        }
        for (const Chapters::Trigger& trigger : chapters_.triggers())
            follow(chapter, trigger, range);
    }

    bool isDeadEnd(const Chapter& chapter) {
        trial_.load(chapter.entry);
        Controls wayIn = chapter.wayIn;
        std::ranges::copy(waitForCalm(true), std::back_inserter(wayIn));
        if (trial_.situation().lost || !floodFrom(trial_.save()).rulesOutFinishing())
            return false;
        if (std::ranges::count(traps_.found, chapter.cause, &Trap::thing) == 0)
            traps_.found.push_back(
                {Trap::Kind::Rule, chapter.entry.position, chapter.cause, std::move(wayIn), true});
        return true;
    }

    /// Looks for a way on from the state, and failing that for the way into it.
    void test(const Chapter& chapter, const Snapshot& state, const Hopes::Arrival* restart,
              std::vector<bool>& isSettled) {
        if (!goesOn())
            return;
        Snapshot start = state;
        if (restart) {
            Situation situation = *state.lasting;
            situation.checkpoint = restart->position;
            start.lasting = std::make_shared<const Situation>(std::move(situation));
        }
        NodeAim out = wayOut(restart == nullptr);
        Search search(trial_, ledger_, start, {});
        std::optional<NodeIndex> end = search.run(out, workForAGlance);
        const std::optional<Flood> flood = end ? std::nullopt : std::optional(floodFrom(start));
        const bool isDead = flood && flood->rulesOutFinishing();
        if (!end && !isDead)
            end = search.run(out, workForAWay);
        for (NodeIndex node = end.value_or(noNode); node != noNode; node = search.nodes()[node].parent)
            markSafe(search.nodes()[node].state);
        if (end || (!isDead && search.isSpent() &&
                    Search(trial_, ledger_, start, {.stride = 1}).run(out, workForAWay)))
            return;

        std::set<PatchIndex> floors;
        for (const Node& node : search.nodes()) {
            if (node.state.footing.grounded)
                relief_.forEachFloorAt(node.state.position, [&](PatchIndex patch) { floors.insert(patch); });
        }
        if (isDead)
            floors.insert(flood->footholds().begin(), flood->footholds().end());
        const bool isKnown = !restart && std::ranges::any_of(floors, [&](PatchIndex patch) {
            return isInTrap_.contains(patch);
        });
        for (const PatchIndex patch : restart ? std::set<PatchIndex>() : floors)
            isSettled[patch] = true;
        if (isKnown)
            return;
        Trap trap{.kind = restart ? Trap::Kind::Restart : Trap::Kind::Place,
                  .position = start.position,
                  .thing = restart ? restart->checkpoint : noThing,
                  .diesForEver = floors.empty()};
        if (restart)
            playToRestart(chapter, trap);
        else
            playToFloors(chapter, floors, isDead, trap);
        const auto isAlike = [&](const Trap& other) {
            return other.kind == trap.kind && other.position == trap.position;
        };
        if (trap.isProved && !restart)
            isInTrap_.insert(floors.begin(), floors.end());
        if (std::ranges::none_of(traps_.found, isAlike))
            traps_.found.push_back(std::move(trap));
    }

    NodeAim wayOut(bool mayDie) {
        NodeAim aim;
        aim.target = [this](const Node& node) {
            const Vec2 from = node.state.position;
            const Vec2 onward = finishAim_.targetOf(node);
            const std::optional<Places::Place> safe = chapterAt(node.state).safePlaces.nearestTo(from);
            return safe ? safe->position : onward;
        };
        aim.judge = [this](const Node& node) {
            bool isSafe = false;
            if (const Chapter& chapter = chapterAt(node.state); node.state.footing.grounded)
                relief_.forEachFloorAt(node.state.position,
                                        [&](PatchIndex patch) { isSafe |= chapter.isSafe[patch]; });
            return isSafe ? Aim::Outcome::Met : Aim::Outcome::None;
        };
        // A game that is over is not stuck, and a fall out of the level is another problem.
        aim.isMetInStep = [mayDie](const Trial& trial) {
            return trial.situation().finished ||
                   (mayDie && (trial.hasRestarted() || trial.situation().lost || trial.hasFallenOut()));
        };
        aim.appetite = 0.1;
        return aim;
    }

    /// Within the chapter, and adds the keys to `way`.
    std::optional<Snapshot> playOn(const Snapshot& from, Aim& aim, Controls& way) {
        Search search(trial_, ledger_, from, {});
        const std::optional<NodeIndex> end = search.run(aim, workForAWay);
        if (!end)
            return std::nullopt;
        std::ranges::copy(search.keysTo(*end), std::back_inserter(way));
        return search.nodes()[*end].state;
    }

    void playToFloors(const Chapter& chapter, const std::set<PatchIndex>& floors, bool isDead, Trap& trap) {
        constexpr int mostFloods = 16;
        Places places(bounds_);
        for (const PatchIndex patch : floors)
            places.add(relief_.frame().toLevel(relief_.patches()[patch].strip.middle()), patch);
        std::set<std::pair<std::uint64_t, PatchIndex>> tried;
        Controls calming;
        NodeAim in;
        in.appetite = -0.1;
        in.target = [&](const Node& node) {
            return places.nearestTo(node.state.position).value_or(Places::Place{trap.position}).position;
        };
        in.judge = [&](const Node& node) {
            if (&chapterAt(node.state) != &chapter)
                return Aim::Outcome::Spoilt;
            bool isNew = floors.empty() && node.kind == Node::Kind::Fresh;
            relief_.forEachFloorAt(node.state.position, [&](PatchIndex patch) {
                isNew |= node.state.footing.grounded && floors.contains(patch) &&
                         tried.emplace(node.standing.stage, patch).second;
            });
            if (!isNew || tried.size() > mostFloods * floors.size() + mostFloods)
                return Aim::Outcome::None;
            trial_.load(node.state);
            calming = waitForCalm(true);
            trap.isProved =
                isDead && !trial_.situation().lost && floodFrom(trial_.save()).rulesOutFinishing();
            return trap.isProved || !isDead ? Aim::Outcome::Met : Aim::Outcome::None;
        };
        Controls way = chapter.wayIn;
        if (const std::optional<Snapshot> end = playOn(chapter.entry, in, way)) {
            trap.position = end->position;
            trap.wayIn = std::move(way);
            std::ranges::copy(calming, std::back_inserter(*trap.wayIn));
        }
    }

    void playToRestart(const Chapter& chapter, Trap& trap) {
        const Vec2 start = trial_.stage().start.value_or(Vec2{});
        const auto isSet = [&](const Situation& situation) {
            return situation.checkpoint.value_or(start) == trap.position;
        };
        Controls way = chapter.wayIn;
        std::optional<Snapshot> state = chapter.entry;
        if (!isSet(*state->lasting)) {
            PlaceAim toCheckpoint(trap.position,
                                  [&](const Trial& trial) { return isSet(trial.situation()); });
            state = playOn(*state, toCheckpoint, way);
        }
        Places hazards(bounds_);
        for (ThingIndex thing = 0; thing < relief_.facts().book().things().size(); ++thing) {
            if (relief_.facts().removesPlayer(thing))
                hazards.add(ledger_.boundsOf(thing).centre(), thing);
        }
        PlaceAim toDeath(
            hazards.nearestTo(trap.position).value_or(Places::Place{trap.position}).position,
            [&](const Trial& trial) { return trial.hasRestarted() && isSet(trial.situation()); });
        state = state ? playOn(*state, toDeath, way) : std::nullopt;
        if (!state)
            return;
        trap.isProved = floodFrom(*state).rulesOutFinishing();
        // Long enough to see what becomes of it.
        way.resize(way.size() + 2 * stepsPerSecond);
        trap.wayIn = std::move(way);
    }

    /// Plays from the chapter to the one that the trigger starts.
    void follow(const Chapter& chapter, const Chapters::Trigger& trigger, const Flood& range) {
        std::vector<const BoundRule*> rules;
        std::ranges::copy_if(trigger, std::back_inserter(rules), [&](const BoundRule* rule) {
            return range.hopes().isTouched(rule->thing) && range.hopes().mayBeShown(rule->thing) &&
                   range.hopes().allows(*rule) && chapters_.wouldChange(*rule, chapter.entry);
        });
        const auto isInSolution = [&](const BoundRule* rule) {
            return chapters_.hasFired(*rule, chapter.entry, *chapter.solutionLeaves);
        };
        if (rules.empty() || !goesOn() || !chapters_.mayComplete(rules, chapter.entry))
            return;
        std::optional<Snapshot> entry = chapter.solutionLeaves;
        Controls way = chapter.wayIn;
        if (!entry || std::ranges::none_of(rules, isInSolution))
            entry = playToTrigger(chapter, rules, way);
        traps_.isComplete &= entry.has_value();
        if (!entry)
            return;
        list(*entry, way);
        Chapter& next = chapterAt(*entry);
        next.cause = next.cause == noThing ? rules.front()->thing : next.cause;
        next.restarts.insert(next.restarts.end(),
                             next.restarts.empty() ? chapter.restarts.begin() : chapter.restarts.end(),
                             chapter.restarts.end());
        for (PatchIndex index = 0; index < relief_.patches().size(); ++index) {
            const Patch& patch = relief_.patches()[index];
            if (patch.kind == Patch::Kind::Sensor && range.reaches(index) &&
                std::ranges::count(rules, patch.thing, &BoundRule::thing) > 0)
                next.causes.push_back(patch.strip);
        }
    }

    std::optional<Snapshot> playToTrigger(const Chapter& chapter, std::span<const BoundRule* const> rules,
                                          Controls& way) {
        NodeAim aim;
        aim.target = [&](const Node& node) {
            Places left(bounds_);
            for (const BoundRule* rule : rules) {
                if (chapters_.wouldChange(*rule, node.state))
                    left.add(ledger_.boundsOf(rule->thing).centre(), rule->thing);
            }
            return left.nearestTo(node.state.position).value_or(Places::Place{node.state.position}).position;
        };
        aim.judge = [&](const Node& node) {
            if (&chapterAt(node.state) == &chapter)
                return Aim::Outcome::None;
            const auto hasFired = [&](const BoundRule* rule) {
                return chapters_.hasFired(*rule, chapter.entry, node.state);
            };
            return std::ranges::any_of(rules, hasFired) ? Aim::Outcome::Met : Aim::Outcome::Spoilt;
        };
        return playOn(chapter.entry, aim, way);
    }

    const Model& model_;
    const Relief& relief_;
    Solver& solver_;
    Trial& trial_;
    Ledger& ledger_;
    Chapters chapters_;
    FinishAim finishAim_;
    Box bounds_;
    std::uint64_t end_;
    std::map<std::uint64_t, Chapter> byHash_;
    std::vector<Chapter*> listed_;
    std::set<PatchIndex> isInTrap_; ///< Of one that is proved, in any chapter.
    Traps traps_;
};

} // namespace

Traps findTraps(const Model& model, Solver& solver) {
    return TrapFinder(model, solver).find();
}

} // namespace carom::platformer
