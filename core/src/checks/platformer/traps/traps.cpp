#include "checks/platformer/traps/trap_finder.h"

namespace carom::platformer {
namespace {

constexpr std::size_t mostChapters = 96;
constexpr std::size_t mostTraps = 8;
constexpr std::size_t mostDoubts = 3;
/// The work for a way out before the model is asked, and for all.
constexpr std::uint64_t workForAGlance = 4000;
constexpr std::uint64_t workForAll = 3'000'000;
/// A flood counts as this much for each patch of the level.
constexpr std::uint64_t workOfAPatch = 2;

} // namespace

TrapFinder::TrapFinder(const Model& model, Solver& solver, Inflow inflow)
    : model_(model), relief_(model.relief), solver_(solver), trial_(solver.trial()), ledger_(solver.ledger()),
      inflow_(std::move(inflow)), chapters_(ledger_, solver.start()), finishAim_(ledger_),
      bounds_(boundsOf(relief_.level())), end_(trial_.work() + workForAll) {}

Traps TrapFinder::find() {
    traps_.isComplete = chapters_.areExact();
    followSolution();
    for (std::size_t next = 0; next < listed_.size() && goesOn(); ++next)
        study(*listed_[next]);
    return std::move(traps_);
}

bool TrapFinder::goesOn() {
    const auto doubts = static_cast<std::size_t>(std::ranges::count(traps_.found, false, &DeadEnd::isProved));
    const bool isWithinLimits =
        trial_.work() < end_ && traps_.found.size() < mostTraps && doubts < mostDoubts;
    traps_.isComplete &= isWithinLimits;
    return isWithinLimits;
}

Chapter& TrapFinder::chapterAt(const TrialState& state) {
    return byHash_.try_emplace(chapters_.chapterOf(state), bounds_, relief_.patches().size()).first->second;
}

Chapter* TrapFinder::list(const TrialState& entry, const Controls& wayIn) {
    Chapter& chapter = chapterAt(entry);
    traps_.isComplete &= chapter.isListed || listed_.size() < mostChapters;
    if (listed_.size() >= mostChapters || std::exchange(chapter.isListed, true))
        return nullptr;
    chapter.entry = entry;
    chapter.wayIn = wayIn;
    return listed_.emplace_back(&chapter);
}

void TrapFinder::markSafe(const TrialState& state) {
    if (!state.footing.grounded || !chapters_.isBare(state))
        return;
    Chapter& chapter = chapterAt(state);
    relief_.forEachFloorAt(state.position, [&](PatchIndex patch) {
        if (!chapter.isSafe[patch])
            chapter.safePlaces.add(state.position, patch);
        chapter.isSafe[patch] = true;
    });
}

void TrapFinder::followSolution() {
    const Run run(trial_, ledger_, solver_.start(), solver_.solution().value_or(Controls()));
    const std::vector<TrialState>& states = run.states();
    // Rules that hold at the start fire in the first step.
    // One that has come from another level has begun already, and may leave in that step.
    Chapter* last =
        relief_.facts().abroad() ? list(states[0], {}) : list(states[1], {run.controls().front()});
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

Flood TrapFinder::floodFrom(const TrialState& state, FloodOptions options) {
    end_ -= std::min(end_, workOfAPatch * relief_.patches().size());
    trial_.load(state);
    return {model_, trial_.state(), std::move(options)};
}

TrialState TrapFinder::placed(TrialState state, Vec2 position, bool stands) {
    state.position = position;
    state.footing = {.lateSteps = stands ? 2U : 0U};
    return state;
}

void TrapFinder::study(Chapter& chapter) {
    if (chapter.entry.lasting->finished || chapter.entry.lasting->lost)
        return;
    const Flood range = floodFrom(
        chapter.entry, {.withheld = [this](const BoundRule& rule) { return chapters_.isLasting(rule); },
                        .alsoFrom = chapter.causes,
                        .inflow = &chapter == listed_.front() ? inflow_ : Inflow()});
    traps_.chapters.push_back(
        {chapter.wayIn, chapter.entry, chapters_.bared(chapter.entry), range.hopes().exits()});
    trial_.load(chapter.entry);
    waitForCalm(false);
    const TrialState calm = chapters_.bared(trial_.save());
    traps_.isComplete &= range.isWhole() && !calm.lasting->lost;
    if (calm.lasting->lost)
        return;
    if (chapter.safePlaces.empty() && chapter.cause != noThing && isDeadEnd(chapter))
        return;
    std::vector<bool> isSettled(relief_.patches().size());
    for (const Hopes::Arrival& arrival : range.hopes().arrivals()) {
        const auto isAlike = [&](const Hopes::Arrival& other) { return other.position == arrival.position; };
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

bool TrapFinder::isDeadEnd(const Chapter& chapter) {
    trial_.load(chapter.entry);
    Controls wayIn = chapter.wayIn;
    std::ranges::copy(waitForCalm(true), std::back_inserter(wayIn));
    if (trial_.situation().lost || !floodFrom(trial_.save()).rulesOutFinishing())
        return false;
    if (std::ranges::count(traps_.found, chapter.cause, &DeadEnd::thing) == 0)
        traps_.found.push_back(
            {DeadEnd::Kind::Rule, chapter.entry.position, chapter.cause, std::move(wayIn), true});
    return true;
}

void TrapFinder::test(const Chapter& chapter, const TrialState& state, const Hopes::Arrival* restart,
                      std::vector<bool>& isSettled) {
    if (!goesOn())
        return;
    TrialState start = state;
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
    if (end ||
        (!isDead && search.isSpent() && Search(trial_, ledger_, start, {.stride = 1}).run(out, workForAWay)))
        return;

    std::set<PatchIndex> floors;
    for (const SearchNode& node : search.nodes()) {
        if (node.state.footing.grounded)
            relief_.forEachFloorAt(node.state.position, [&](PatchIndex patch) { floors.insert(patch); });
    }
    if (isDead)
        floors.insert(flood->footholds().begin(), flood->footholds().end());
    const bool isKnown =
        !restart && std::ranges::any_of(floors, [&](PatchIndex patch) { return isInTrap_.contains(patch); });
    for (const PatchIndex patch : restart ? std::set<PatchIndex>() : floors)
        isSettled[patch] = true;
    if (isKnown)
        return;
    DeadEnd trap{.kind = restart ? DeadEnd::Kind::Restart : DeadEnd::Kind::Place,
                 .position = start.position,
                 .thing = restart ? restart->checkpoint : noThing,
                 .diesForEver = floors.empty()};
    if (restart)
        playToRestart(chapter, trap);
    else
        playToFloors(chapter, floors, isDead, trap);
    const auto isAlike = [&](const DeadEnd& other) {
        return other.kind == trap.kind && other.position == trap.position;
    };
    if (trap.isProved && !restart)
        isInTrap_.insert(floors.begin(), floors.end());
    if (std::ranges::none_of(traps_.found, isAlike))
        traps_.found.push_back(std::move(trap));
}

void TrapFinder::follow(const Chapter& chapter, const Chapters::Trigger& trigger, const Flood& range) {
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
    std::optional<TrialState> entry = chapter.solutionLeaves;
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

Traps findTraps(const Model& model, Solver& solver, const Inflow& inflow) {
    return TrapFinder(model, solver, inflow).find();
}

} // namespace carom::platformer
