#include "checks/platformer/problems.h"

#include "checks/check.h"

namespace carom::platformer {

Playthrough played(const Trial& trial, const Controls& keys) {
    Pace pace;
    proof::Budget budget(pace, playBudget);
    Playthrough run(trial.start());
    const InputScript script = trial.scriptOf(keys);
    for (const auto& [steps, input] : script.runs()) {
        for (std::uint64_t step = 0; step < steps; ++step) {
            run.step(input, budget);
            // A run along a floor is one straight line.
            const std::size_t count = run.path.size();
            if (count > 1 && run.game.events().empty() && step > 0 &&
                cross(run.path[count - 1] - run.path[count - 2], run.position() - run.path[count - 1]) == 0 &&
                dot(run.path[count - 1] - run.path[count - 2], run.position() - run.path[count - 1]) > 0)
                run.path.pop_back();
            run.markPosition();
        }
    }
    return run;
}

Problem Wording::unfinishable(const std::optional<Shortfall>& shortfall) const {
    Problem problem{.kind = ProblemKind::Unfinishable,
                    .position = trial_.start().positionOf(playerBody),
                    .message = {CAROM_TEXT("core", "The player cannot get to an exit.")}};
    if (!shortfall) {
        const auto finishes = [](const BoundRule& rule) {
            return rule.cause != Cause::Conditions &&
                   std::ranges::count(rule.effects, Op::Finish, &Effect::op) > 0;
        };
        if (const auto exit = std::ranges::find_if(facts_.book().rules(), finishes);
            exit != facts_.book().rules().end())
            problem.position = landmarks_.subjectOf(facts_.book()[exit->thing]).position;
        return problem;
    }
    const bool isLedge = shortfall->thing == noThing;
    const char* pattern =
        shortfall->isGap
            ? (isLedge
                   ? CAROM_TEXT("core",
                                "The player cannot get to an exit: the gap %2 is at least %1 too wide.")
                   : CAROM_TEXT("core",
                                "The player cannot get to an exit: %2 is at least %1 too far for a jump."))
            : (isLedge ? CAROM_TEXT("core",
                                    "The player cannot get to an exit: the ledge %2 is at least %1 too high.")
                       : CAROM_TEXT("core", "The player cannot get to an exit: %2 is at least %1 too high."));
    const double amount = shortfall->amount;
    problem.position = shortfall->position;
    problem.message = {pattern,
                       {lengthText(amount >= 10    ? std::floor(amount)
                                   : amount >= 0.1 ? std::floor(amount * 10) / 10
                                                   : amount)},
                       {isLedge ? landmarks_.placeOf(shortfall->position) : nameOf(shortfall->thing)}};
    problem.walls = shortfall->walls;
    return problem;
}

Problem Wording::trap(const DeadEnd& trap) const {
    Message mistake;
    if (trap.kind == DeadEnd::Kind::Place)
        mistake = {CAROM_TEXT("core", "the player can get to a place %1, and then cannot finish."),
                   {},
                   {landmarks_.placeOf(trap.position)}};
    else if (trap.kind == DeadEnd::Kind::Rule)
        mistake = {CAROM_TEXT("core", "the player can touch %2, and then cannot finish."),
                   {""},
                   {nameOf(trap.thing)}};
    else
        mistake = {trap.diesForEver
                       ? CAROM_TEXT("core", "the player can restart at %1, and then dies for ever.")
                       : CAROM_TEXT("core", "the player can restart at %1, and then cannot finish."),
                   {},
                   {trap.thing == noThing ? Message{CAROM_TEXT("core", "the start")} : nameOf(trap.thing)}};
    const Problem problem{
        .kind = trap.isProved ? ProblemKind::Softlock : ProblemKind::NotProved,
        .position = trap.position,
        .message = {
            trap.isProved
                ? CAROM_TEXT("core", "Softlock: %1")
                : CAROM_TEXT("core", "There may be a softlock, which the playtest did not confirm: %1"),
            {},
            {mistake}}};
    return trap.wayIn ? withRun(problem, played(trial_, *trap.wayIn)) : problem;
}

Problem Wording::tightJump(const Jump& jump, const Controls& solution) const {
    const auto end =
        std::min(solution.size(), static_cast<std::size_t>(jump.step + jump.arc.size() + stepsPerSecond / 2));
    return {
        .kind = ProblemKind::TightJump,
        .position = jump.from,
        .message =
            {CAROM_TEXT(
                 "core",
                 "No way was found without the jump %3. Frames in which to press it: %1. The level wants %2."),
             {std::to_string(jump.window), numberText(trial_.player().leastWindow)},
             {landmarks_.placeOf(jump.from)}},
        .path = jump.arc,
        .playtest = std::make_shared<const InputScript>(
            trial_.scriptOf({solution.begin(), solution.begin() + static_cast<std::ptrdiff_t>(end)}))};
}

Problem Wording::needlessMove(Move move, const Controls& solution) const {
    Problem problem{
        .kind = ProblemKind::LockBypassed,
        .position = trial_.start().positionOf(playerBody),
        .message = {
            CAROM_TEXT("core",
                       "The level can be finished without the move “%2”, which the key “%1” unlocks."),
            {excerpt(keyNameOf(trial_.player(), move))},
            {{titleOf(move)}}}};
    for (const BoundRule& rule : facts_.book().rules()) {
        const auto gives = [&](const Effect& effect) {
            return effect.changesCounter() && effect.counter == facts_.keyOf(move);
        };
        if (rule.cause != Cause::Conditions && std::ranges::any_of(rule.effects, gives))
            problem.position = landmarks_.subjectOf(facts_.book()[rule.thing]).position;
    }
    return withRun(std::move(problem), played(trial_, solution));
}

Problem Wording::unreached(ThingIndex marker) const {
    return {.kind = ProblemKind::UnreachedTarget,
            .position = facts_.book()[marker].place,
            .message = {CAROM_TEXT("core", "The playtest did not get to %1, though nothing rules that out."),
                        {},
                        {nameOf(marker)}}};
}

Problem Wording::doubt(const char* reason) const {
    return {.kind = ProblemKind::NotProved,
            .position = trial_.start().positionOf(playerBody),
            .message = {reason}};
}

} // namespace carom::platformer
