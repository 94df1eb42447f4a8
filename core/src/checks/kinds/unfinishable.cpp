#include "checks/check.h"

#include <carom/text.h>

namespace carom {
namespace {

using namespace proof;

/// Of the locked doors between the player and the exits, the one nearest to an exit that the player gets to.
/// Absent if walls alone keep it from every exit.
std::optional<GateIndex> doorInTheWay(const AreaMap& map, const KeyNeeds& needs) {
    std::vector<std::optional<GateIndex>> firstDoor(map.areas().size());
    std::vector<AreaIndex> areas;
    for (AreaIndex area = 0; area < std::ssize(firstDoor); ++area) {
        if (needs.held[area]) {
            firstDoor[area] = noGate;
            areas.push_back(area);
        }
    }
    const auto doorAmong = [&](GateIndex earlier, const std::vector<Condition>& conditions) {
        for (const Condition& gates : conditions) {
            for (const GateIndex gate : gates) {
                if (earlier == noGate && gate != noGate && map.gates()[gate].kind == Gate::Kind::Door &&
                    !map.level().movers[map.gates()[gate].source].needs.empty())
                    earlier = gate;
            }
        }
        return earlier;
    };
    const auto enter = [&](AreaIndex area, GateIndex door) {
        if (!firstDoor[area]) {
            firstDoor[area] = door;
            areas.push_back(area);
        }
    };
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked
    for (std::size_t next = 0; next < areas.size(); ++next) {
        const AreaNode& area = map.areas()[areas[next]];
        const GateIndex door = firstDoor[areas[next]].value_or(noGate);
        for (const auto& [index, conditions, point] : area.approaches) {
            const Objective& objective = map.objectives()[index];
            if (map.finishes(objective))
                return doorAmong(door, conditions);
            if (objective.landing)
                enter(map.landings()[*objective.landing].area, doorAmong(door, conditions));
        }
        for (const Opening& opening : area.openings)
            enter(opening.to, doorAmong(door, opening.conditions));
    }
    return std::nullopt;
}

void findUnfinishable(const Survey& survey, Findings& findings) {
    if (survey.finishing().can != false)
        return;
    const AreaMap& map = survey.prover()->map();
    const std::vector<Objective>& objectives = map.objectives();
    Problem problem{.position = std::ranges::find_if(objectives, &Objective::exit)->position,
                    .message = {CAROM_TEXT("core", "The player cannot get to an exit.")}};
    const KeyNeeds* needs = survey.prover()->keyNeeds();
    const std::optional<GateIndex> gate = needs ? doorInTheWay(map, *needs) : std::nullopt;
    if (gate == noGate) {
        problem.message = {CAROM_TEXT(
            "core",
            "The player cannot get to an exit: in whatever order it goes, it runs out of keys or cannot get back.")};
    } else if (gate) {
        const Mover& door = survey.level().movers[map.gates()[*gate].source];
        const bool isGiven = std::ranges::count(objectives, door.needs, &Objective::gives) > 0;
        problem = {
            .walls = door.walls,
            .position = std::ranges::find(objectives, *gate, &Objective::gate)->position,
            .message = {
                isGiven
                    ? CAROM_TEXT("core",
                                 "The player cannot get to an exit: it cannot bring the key “%2” to “%1”.")
                    : CAROM_TEXT(
                          "core",
                          "The player cannot get to an exit: nothing gives the key “%2”, which “%1” needs."),
                {excerpt(door.name), excerpt(door.needs)}}};
    }
    findings.add(std::move(problem));
}

} // namespace

bool hasExit(const Level& level) {
    return std::ranges::any_of(level.markers, &Marker::exit) || std::ranges::any_of(level.zones, &Zone::exit);
}

Message finishingVerdictOf(const CheckReport& report) {
    if (!report.finishable)
        return report.whyUnknown;
    return {*report.finishable ? CAROM_TEXT("core", "The level can be finished.")
                               : CAROM_TEXT("core", "The level cannot be finished.")};
}

Message whyFinishingIsUnknown(const Survey& survey) {
    const Level& level = survey.level();
    const Answer& answer = survey.finishing();
    if (!level.player)
        return {CAROM_TEXT("core", "The level has no player.")};
    if (!hasExit(level))
        return {CAROM_TEXT("core", "The level has no exit.")};
    if (answer.pastLimit)
        return {CAROM_TEXT("core", "The search for a way to the exit has passed its limit.")};
    if (level.player->mode == PlayerMode::Platformer)
        return {CAROM_TEXT(
            "core", "Whether the level can be finished depends on where the player can jump and ride.")};
    if (!answer.outing && level.player->mode == PlayerMode::PushOut)
        return {CAROM_TEXT(
            "core",
            "No walk leads to an exit, but in push-out mode the player is fast enough to jump a wall.")};
    if (answer.outing && answer.outing->metEnemy)
        return {CAROM_TEXT("core",
                           "There seems to be a way to the exit, but enemies blocked it in the playtest.")};

    const AreaMap& map = survey.prover()->map();
    const Opening* opening =
        answer.outing && answer.outing->failure ? answer.outing->failure->opening : nullptr;
    for (const GateIndex index : opening ? opening->gates : std::vector<GateIndex>()) {
        if (const Gate& gate = map.gates()[index]; gate.isMover())
            return {
                CAROM_TEXT("core",
                           "There seems to be a way to the exit, but the playtest did not get past “%1”."),
                {excerpt(level.movers[gate.source].name)}};
    }
    const Vec2 place = answer.outing ? answer.outing->position() : survey.freedStart();
    return {
        CAROM_TEXT("core", "There seems to be a way to the exit, but the playtest came to a stop at %1, %2."),
        {numberText(std::round(place.x) + 0.0), numberText(std::round(place.y) + 0.0)}};
}

const Check unfinishableCheck{
    {"unfinishable", CAROM_TEXT("core", "Cannot be finished"), nullptr, true}, findUnfinishable, nullptr};

} // namespace carom
