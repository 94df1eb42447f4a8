// The part of TrapFinder that plays into a trap, out of one, and on to the next chapter.

#include "checks/platformer/traps/trap_finder.h"

namespace carom::platformer {

Controls TrapFinder::waitForCalm(bool withPlayer) {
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

NodeAim TrapFinder::wayOut(bool mayDie) {
    NodeAim aim;
    aim.target = [this](const SearchNode& node) {
        const Vec2 from = node.state.position;
        const Vec2 onward = finishAim_.targetOf(node).place;
        const std::optional<Places::Place> safe = chapterAt(node.state).safePlaces.nearestTo(from);
        return safe ? safe->position : onward;
    };
    aim.judge = [this](const SearchNode& node) {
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

std::optional<TrialState> TrapFinder::playOn(const TrialState& from, Aim& aim, Controls& way) {
    Search search(trial_, ledger_, from, {});
    const std::optional<NodeIndex> end = search.run(aim, workForAWay);
    if (!end)
        return std::nullopt;
    std::ranges::copy(search.keysTo(*end), std::back_inserter(way));
    return search.nodes()[*end].state;
}

void TrapFinder::playToFloors(const Chapter& chapter, const std::set<PatchIndex>& floors, bool isDead,
                              DeadEnd& trap) {
    constexpr int mostFloods = 16;
    Places places(bounds_);
    for (const PatchIndex patch : floors)
        places.add(relief_.frame().toLevel(relief_.patches()[patch].strip.middle()), patch);
    std::set<std::pair<std::uint64_t, PatchIndex>> tried;
    Controls calming;
    NodeAim in;
    in.appetite = -0.1;
    in.target = [&](const SearchNode& node) {
        return places.nearestTo(node.state.position).value_or(Places::Place{trap.position}).position;
    };
    in.judge = [&](const SearchNode& node) {
        if (&chapterAt(node.state) != &chapter)
            return Aim::Outcome::Spoilt;
        bool isNew = floors.empty() && node.kind == SearchNode::Kind::Fresh;
        relief_.forEachFloorAt(node.state.position, [&](PatchIndex patch) {
            isNew |= node.state.footing.grounded && floors.contains(patch) &&
                     tried.emplace(node.standing.stage, patch).second;
        });
        if (!isNew || tried.size() > mostFloods * floors.size() + mostFloods)
            return Aim::Outcome::None;
        trial_.load(node.state);
        calming = waitForCalm(true);
        trap.isProved = isDead && !trial_.situation().lost && floodFrom(trial_.save()).rulesOutFinishing();
        return trap.isProved || !isDead ? Aim::Outcome::Met : Aim::Outcome::None;
    };
    Controls way = chapter.wayIn;
    if (const std::optional<TrialState> end = playOn(chapter.entry, in, way)) {
        trap.position = end->position;
        trap.wayIn = std::move(way);
        std::ranges::copy(calming, std::back_inserter(*trap.wayIn));
    }
}

void TrapFinder::playToRestart(const Chapter& chapter, DeadEnd& trap) {
    const Vec2 start = trial_.stage().start.value_or(Vec2{});
    const auto isSet = [&](const Situation& situation) {
        return situation.checkpoint.value_or(start) == trap.position;
    };
    Controls way = chapter.wayIn;
    std::optional<TrialState> state = chapter.entry;
    if (!isSet(*state->lasting)) {
        PlaceAim toCheckpoint(trap.position, [&](const Trial& trial) { return isSet(trial.situation()); });
        state = playOn(*state, toCheckpoint, way);
    }
    Places hazards(bounds_);
    for (ThingIndex thing = 0; thing < relief_.facts().book().things().size(); ++thing) {
        if (relief_.facts().removesPlayer(thing))
            hazards.add(ledger_.boundsOf(thing).centre(), thing);
    }
    PlaceAim toDeath(hazards.nearestTo(trap.position).value_or(Places::Place{trap.position}).position,
                     [&](const Trial& trial) { return trial.hasRestarted() && isSet(trial.situation()); });
    state = state ? playOn(*state, toDeath, way) : std::nullopt;
    if (!state)
        return;
    trap.isProved = floodFrom(*state).rulesOutFinishing();
    // Long enough to see what becomes of it.
    way.resize(way.size() + 2 * stepsPerSecond);
    trap.wayIn = std::move(way);
}

std::optional<TrialState> TrapFinder::playToTrigger(const Chapter& chapter,
                                                    std::span<const BoundRule* const> rules, Controls& way) {
    NodeAim aim;
    aim.target = [&](const SearchNode& node) {
        Places left(bounds_);
        for (const BoundRule* rule : rules) {
            if (chapters_.wouldChange(*rule, node.state))
                left.add(ledger_.boundsOf(rule->thing).centre(), rule->thing);
        }
        return left.nearestTo(node.state.position).value_or(Places::Place{node.state.position}).position;
    };
    aim.judge = [&](const SearchNode& node) {
        if (&chapterAt(node.state) == &chapter)
            return Aim::Outcome::None;
        const auto hasFired = [&](const BoundRule* rule) {
            return chapters_.hasFired(*rule, chapter.entry, node.state);
        };
        return std::ranges::any_of(rules, hasFired) ? Aim::Outcome::Met : Aim::Outcome::Spoilt;
    };
    return playOn(chapter.entry, aim, way);
}

} // namespace carom::platformer
