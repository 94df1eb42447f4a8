#include "checks/check.h"

namespace carom {
namespace {

/// As KeyNeeds::doorBefore, for the exit that is least shut off.
std::optional<proof::GateIndex> doorBeforeExit(const proof::AreaMap& map, const proof::KeyNeeds& needs) {
    std::optional<proof::GateIndex> door;
    for (std::size_t index = 0; index < map.objectives().size(); ++index) {
        if (map.finishes(map.objectives()[index]) && (!door || needs.doorBefore[index] == proof::noGate))
            door = needs.doorBefore[index];
    }
    return door;
}

/// Of the first rule that wants more of a counter than the player can ever have. One that finishes comes
/// first.
std::optional<Message> shortageOf(const Survey& survey, const proof::KeyNeeds& needs) {
    const RuleBook& book = survey.rules().book();
    std::optional<Message> found;
    for (const RuleIndex index : survey.rules().rulesThatMatter()) {
        const BoundRule& rule = book.rules()[index];
        const bool finishes = std::ranges::count(rule.effects, Op::Finish, &Effect::op) > 0;
        for (const auto& [counter, number, below] :
             rule.number < 0 ? std::span<const Threshold>() : rule.conditions) {
            const double most = needs.reachable.most[counter];
            if (below || most >= static_cast<double>(number) || (found && !finishes))
                continue;
            found = {
                CAROM_TEXT(
                    "core",
                    "The player cannot get to an exit: %4 wants %2 of “%1”, and it can have %3 at most."),
                {excerpt(book.counterNames()[counter]), std::to_string(number), numberText(most)},
                {survey.landmarks().subjectOf(book[rule.thing]).message}};
        }
    }
    return found;
}

void findUnfinishable(const Survey& survey, Findings& findings) {
    if (survey.balls())
        return survey.balls()->addTo(findings, ProblemKind::Unfinishable);
    if (survey.finishing().can != false)
        return;
    if (!survey.prover())
        return survey.platformer()->addTo(findings, ProblemKind::Unfinishable);
    const proof::AreaMap& map = survey.prover()->map();
    const std::vector<proof::Objective>& objectives = map.objectives();
    const auto exit = std::ranges::find_if(objectives, &proof::Objective::exit);
    Problem problem{.position = exit == objectives.end() ? survey.freedStart() : exit->position,
                    .message = {CAROM_TEXT("core", "The player cannot get to an exit.")}};
    const auto isWritten = [&](RuleIndex rule) { return survey.rules().book().rules()[rule].number >= 0; };
    const proof::KeyNeeds* needs = survey.prover()->keyNeeds();
    const std::optional<proof::GateIndex> gate = needs ? doorBeforeExit(map, *needs) : std::nullopt;
    if (const std::optional<proof::LostRace>& race = survey.finishing().lostRace) {
        const Mover& door = survey.level().movers[map.gates()[race->gate].source];
        problem = {
            .walls = door.walls,
            .position = survey.landmarks().positionOf(door),
            .message = {
                CAROM_TEXT(
                    "core",
                    "The player cannot get to an exit: %2 shuts at least %1 s before it can be there."),
                {lengthText(race->seconds)},
                {survey.landmarks().nameOf(door)}}};
    } else if (const std::optional<Message> lack = needs ? shortageOf(survey, *needs) : std::nullopt;
               lack && gate.value_or(proof::noGate) == proof::noGate) {
        problem.message = *lack;
    } else if (gate == proof::noGate && std::ranges::any_of(survey.rules().rulesThatMatter(), isWritten)) {
        problem.message = {CAROM_TEXT(
            "core",
            "The player cannot get to an exit: in whatever order it goes, the rules leave it no way.")};
    } else if (gate == proof::noGate) {
        problem.message = {CAROM_TEXT(
            "core",
            "The player cannot get to an exit: in whatever order it goes, it runs out of keys or cannot get back.")};
    } else if (gate) {
        const Mover& door = survey.level().movers[map.gates()[*gate].source];
        const bool isGiven = std::ranges::count(objectives, door.needs, &proof::Objective::gives) > 0;
        problem = {
            .walls = door.walls,
            .position = survey.landmarks().positionOf(door),
            .message = {
                isGiven
                    ? CAROM_TEXT("core",
                                 "The player cannot get to an exit: it cannot bring the key “%1” to %2.")
                    : CAROM_TEXT(
                          "core",
                          "The player cannot get to an exit: nothing gives the key “%1”, which %2 needs."),
                {excerpt(door.needs)},
                {survey.landmarks().nameOf(door)}}};
    }
    findings.add(std::move(problem));
}

} // namespace

const Check unfinishableCheck{{"unfinishable", CAROM_TEXT("core", "Cannot be finished"), nullptr, true},
                              findUnfinishable,
                              nullptr,
                              true};

} // namespace carom
