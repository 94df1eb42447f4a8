#include "checks/check.h"

#include <carom/text.h>

namespace carom {
namespace {

using namespace proof;

/// Each needs a playtest, so no more than this are tried.
constexpr int mostTraps = 32;

/// The one-way wall or the mover of an opening that cannot be taken back. Null for any other deed.
const Gate* oneWayOf(const AreaMap& map, const Deed& deed) {
    if (!deed.opening || deed.opening->reversible)
        return nullptr;
    for (const GateIndex index : deed.opening->gates) {
        const Gate& gate = map.gates()[index];
        if (std::ranges::any_of(gate.walls,
                                [&](std::size_t wall) { return map.gates().walls()[wall].oneWay; }))
            return &gate;
    }
    return nullptr;
}

/// Absent for a deed that changes nothing.
std::optional<Message> stepOf(const AreaMap& map, const Deed& deed) {
    if (const Gate* gate = oneWayOf(map, deed))
        return Message{CAROM_TEXT("core", "Go through the one-way wall %1."),
                       {std::to_string(wallsOf(map.level(), *gate).front())}};
    if (deed.unlocksFromAfar)
        return Message{CAROM_TEXT("core", "Spend a key on “%1”."),
                       {excerpt(map.level().movers[*deed.unlocksFromAfar].name)}};
    if (!deed.approach)
        return std::nullopt;
    const Objective& objective = map.objectives()[deed.approach->objective];
    if (objective.kind == kindOf<Mover>())
        return Message{CAROM_TEXT("core", "Spend a key on “%1”."), {excerpt(objective.name)}};
    if (objective.landing)
        return Message{CAROM_TEXT("core", "Step into “%1”."), {excerpt(objective.name)}};
    return Message{CAROM_TEXT("core", "Take the key “%1”."), {excerpt(objective.gives)}};
}

/// Names the last deed that changed anything and, if that goes on without it, the key `left` lying. Its
/// position is the same for each way into the same trap.
Problem softlockAfter(const AreaMap& map, const Deed& deed, const Objective* left = nullptr) {
    const Level& level = map.level();
    if (const Gate* gate = oneWayOf(map, deed)) {
        const Segment& wall = map.gates().walls()[gate->walls.front()].segment;
        Problem problem{.walls = wallsOf(level, *gate), .position = (wall.from + wall.to) / 2};
        const std::string id = std::to_string(problem.walls.front());
        if (left)
            problem.message = {
                CAROM_TEXT(
                    "core",
                    "Softlock: the player can go through the one-way wall %1 without the key “%2”, and then cannot finish."),
                {id, excerpt(left->gives)}};
        else
            problem.message = {
                CAROM_TEXT(
                    "core",
                    "Softlock: the player can go through the one-way wall %1, and then cannot finish."),
                {id}};
        return problem;
    }
    const auto isIt = [&](const Objective& objective) {
        return deed.approach ? &objective == &map.objectives()[deed.approach->objective]
                             : objective.kind == kindOf<Mover>() && objective.source == deed.unlocksFromAfar;
    };
    const auto found = std::ranges::find_if(map.objectives(), isIt);
    const Objective objective = found != map.objectives().end()
                                    ? *found
                                    : Objective{kindOf<Mover>(), deed.unlocksFromAfar.value_or(0)};
    if (objective.kind == kindOf<Mover>()) {
        const Mover& door = level.movers[objective.source];
        return {
            .walls = door.walls,
            .position = objective.position,
            .message = {
                CAROM_TEXT("core",
                           "Softlock: the player can spend the key “%2” on “%1”, and then cannot finish."),
                {excerpt(door.name), excerpt(door.needs)}}};
    }
    if (objective.landing && left)
        return {
            .position = objective.position,
            .message = {
                CAROM_TEXT(
                    "core",
                    "Softlock: the player can step into “%1” without the key “%2”, and then cannot finish."),
                {excerpt(objective.name), excerpt(left->gives)}}};
    return {.position = objective.position,
            .message = {
                objective.landing
                    ? CAROM_TEXT("core", "Softlock: the player can step into “%1”, and then cannot finish.")
                    : CAROM_TEXT("core", "Softlock: the player can take “%1”, and then cannot finish."),
                {excerpt(objective.name)}}};
}

void findSoftlocks(const Survey& survey, Findings& findings) {
    if (survey.finishing().can != true)
        return;
    Prover& prover = *survey.prover();
    const AreaMap& map = prover.map();
    const Locks& locks = prover.strictLocks();
    const auto isPad = [](const Objective& objective) { return objective.landing.has_value(); };
    if (!locks.mayLoseGround() && std::ranges::none_of(map.gates().walls(), &GateWall::oneWay) &&
        std::ranges::none_of(map.objectives(), isPad))
        return;

    std::set<Vec2, PointOrder> known;
    int tries = 0;
    Effort effort(survey.pace(), KeySearch::mostEffort);
    std::optional<KeySearch> search;
    const auto tryTrap = [&](const Trap& trap) {
        const Itinerary& itinerary = trap.itinerary;
        const auto last =
            std::ranges::find_if(itinerary.deeds.rbegin(), itinerary.deeds.rend(),
                                 [&](const Deed& deed) { return stepOf(map, deed).has_value(); });
        if (last == itinerary.deeds.rend())
            return true;
        if (known.contains(softlockAfter(map, *last).position))
            return true;
        if (++tries > mostTraps)
            throw TooMuchWork();
        Outing outing = prover.pilot().play(itinerary, [&](const Objective& objective) {
            return objective.exit || locks.keyOf(objective) != noKey;
        });
        if (!outing.failure)
            prover.pilot().waitForMovers(outing);
        if (!prover.isHopeless(outing, itinerary.end, effort))
            return true;
        Problem problem = softlockAfter(map, *last, search->keyLeftLying(trap));
        known.insert(problem.position);
        for (const Deed& deed : itinerary.deeds) {
            if (std::optional<Message> step = stepOf(map, deed))
                problem.steps.push_back(std::move(*step));
        }
        problem.path = std::move(outing.path);
        problem.playtest = std::make_shared<const InputScript>(std::move(outing.inputs));
        return findings.add(std::move(problem));
    };
    try {
        search.emplace(map, locks, KeySearch::Rules(), effort).forEachTrap(tryTrap);
    } catch (const TooMuchWork&) {
        findings.cutShort();
    }
}

} // namespace

const Check softlockCheck{
    {"softlock", CAROM_TEXT("core", "Softlock"), nullptr, true}, findSoftlocks, nullptr};

} // namespace carom
