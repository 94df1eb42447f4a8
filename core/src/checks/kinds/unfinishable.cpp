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

void findUnfinishable(const Survey& survey, Findings& findings) {
    if (survey.finishing().can != false)
        return;
    const proof::AreaMap& map = survey.prover()->map();
    const std::vector<proof::Objective>& objectives = map.objectives();
    Problem problem{.position = std::ranges::find_if(objectives, &proof::Objective::exit)->position,
                    .message = {CAROM_TEXT("core", "The player cannot get to an exit.")}};
    const proof::KeyNeeds* needs = survey.prover()->keyNeeds();
    const std::optional<proof::GateIndex> gate = needs ? doorBeforeExit(map, *needs) : std::nullopt;
    if (gate == proof::noGate) {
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
