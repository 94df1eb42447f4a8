#include "checks/check.h"

namespace carom {
namespace {

using namespace proof;

/// Each needs a playtest, so no more than this are tried.
constexpr int mostLocks = 16;

/// A place where the player can stand against a door.
struct DoorSide {
    AreaIndex area = 0;
    Vec2 point;
    Vec2 away; ///< From the door, of unit length.
};

/// By objective, those that the player can get to.
std::vector<std::vector<DoorSide>> sidesOfDoors(const AreaMap& map, const KeyNeeds& needs) {
    std::vector<std::vector<DoorSide>> sides(map.objectives().size());
    for (AreaIndex area = 0; area < std::ssize(map.areas()); ++area) {
        for (const auto& [index, conditions, point] : map.areas()[area].approaches) {
            const Objective& door = map.objectives()[index];
            if (door.kind != kindOf<Mover>() || door.gate == noGate ||
                map.level().movers[door.source].needs.empty() || !needs.reachable.areas[area] ||
                !conditions.empty() ||
                !map.isClearOfGates(point, [&](GateIndex gate) { return gate == door.gate; }))
                continue;
            for (const std::size_t wall : map.gates()[door.gate].walls) {
                const Segment& segment = map.gates().walls()[wall].segment;
                const Vec2 nearest = closestPoint(segment, point);
                if (nearest != segment.from && nearest != segment.to &&
                    distance(nearest, point) < map.fixed().radius() + tolerance::storage)
                    sides[index].push_back({area, point + normalized(point - nearest) * tolerance::overlap,
                                            normalized(point - nearest)});
            }
        }
    }
    return sides;
}

/// Two sides that face apart, if the player gets to every side without the key.
std::optional<std::array<DoorSide, 2>> sidesReached(const std::vector<DoorSide>& sides,
                                                    const std::vector<bool>& reached) {
    if (sides.empty() ||
        !std::ranges::all_of(sides, [&](const DoorSide& side) { return reached[side.area]; }))
        return std::nullopt;
    const auto opposite = std::ranges::find_if(
        sides, [&](const DoorSide& side) { return dot(side.away, sides[0].away) < -0.5; });
    return opposite == sides.end() ? std::nullopt : std::optional(std::array{sides[0], *opposite});
}

void findBypassedLocks(const Survey& survey, Findings& findings) {
    if (survey.platformer())
        return survey.platformer()->addTo(findings, ProblemKind::LockBypassed);
    Prover* prover = survey.prover();
    if (!prover || prover->objectives().keyNames().empty() || survey.rules().isPlatformer())
        return;
    const KeyNeeds* needs = prover->keyNeeds();
    if (!needs)
        return findings.cutShort();
    const AreaMap& map = prover->map();
    const std::vector<std::vector<DoorSide>> sides = sidesOfDoors(map, *needs);
    int tries = 0;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        if (sides[index].empty())
            continue;
        const Objective& objective = map.objectives()[index];
        const Mover& door = survey.level().movers[objective.source];
        const KeyIndex key = prover->objectives().keyOfMover(objective.source);
        const auto both = sidesReached(sides[index], needs->reachedWithout[key]);
        if (!both || !(isDoor(door) || door.when == MoverTrigger::Button))
            continue;
        if (++tries > mostLocks)
            return findings.cutShort();
        std::array<Answer, 2> answers;
        for (const std::size_t side : {0, 1})
            answers[side] = prover->canReachWithout(key, (*both)[side].area, (*both)[side].point);
        const auto& [first, second] = answers;
        if (first.pastLimit || second.pastLimit)
            return findings.cutShort();
        if (!first.can.has_value() || !second.can.has_value() || !first.run || !second.run)
            continue;
        const Playthrough& longer =
            first.run->inputs.stepCount() > second.run->inputs.stepCount() ? *first.run : *second.run;
        if (!findings.add(withRun(
                {.walls = door.walls,
                 .position = objective.position,
                 .message = {CAROM_TEXT("core",
                                        "The player can get to both sides of %2 without the key “%1”."),
                             {excerpt(door.needs)},
                             {survey.landmarks().nameOf(door)}}},
                longer)))
            return;
    }
}

} // namespace

const Check lockBypassedCheck{
    {"lock-bypassed", CAROM_TEXT("core", "Lock that can be walked round"), nullptr, false},
    findBypassedLocks,
    nullptr,
    true};

} // namespace carom
