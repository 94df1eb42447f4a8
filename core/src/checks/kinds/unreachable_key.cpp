// Keys that a door needs and something gives, but that the player can never have. Only the cause is reported:
// not a key behind a door whose own key is missing or out of reach.

#include "checks/check.h"

namespace carom {
namespace {

/// Where a key is given, and the locked door that keeps the player from there, if it is one.
struct KeySource {
    const proof::Objective* giver = nullptr;
    const Mover* door = nullptr;
    proof::KeyIndex doorKey = proof::noKey;
};

/// By key, for those that the player never has.
std::vector<KeySource> sourcesOfMissedKeys(const proof::Prover& prover, const proof::KeyNeeds& needs) {
    const proof::AreaMap& map = prover.map();
    std::vector<KeySource> sources(needs.reachable.keys.size());
    for (std::size_t index = 0; index < map.objectives().size(); ++index) {
        const proof::KeyIndex key = prover.objectives().keyOf(map.objectives()[index]);
        if (key == proof::noKey || needs.reachable.keys[key] || sources[key].door)
            continue;
        sources[key] = {&map.objectives()[index]};
        if (const proof::GateIndex gate = needs.doorBefore[index].value_or(proof::noGate);
            gate != proof::noGate) {
            sources[key].door = &map.level().movers[map.gates()[gate].source];
            sources[key].doorKey = prover.objectives().keyOfMover(map.gates()[gate].source);
        }
    }
    return sources;
}

/// Whether going from a key to the key of the door before it, again and again, leads back to it.
bool waitsForItself(const std::vector<KeySource>& sources, proof::KeyIndex key) {
    proof::KeyIndex next = sources[key].doorKey;
    for (std::size_t steps = 0; steps < sources.size() && next != key && next != proof::noKey; ++steps)
        next = sources[next].doorKey;
    return next == key;
}

void findUnreachableKeys(const Survey& survey, Findings& findings) {
    proof::Prover* prover = survey.prover();
    if (!prover || prover->objectives().keyNames().empty() || survey.mayMissAWay())
        return;
    const proof::KeyNeeds* needs = prover->keyNeeds();
    if (!needs)
        return findings.cutShort();
    const std::vector<KeySource> sources = sourcesOfMissedKeys(*prover, *needs);
    Region::Probe probe(*survey.region());
    for (proof::KeyIndex key = 0; key < std::ssize(sources); ++key) {
        const auto [giver, door, doorKey] = sources[key];
        if (!giver || (door && !waitsForItself(sources, key)))
            continue;
        Problem problem{.position = giver->position,
                        .message = {CAROM_TEXT("core", "The player cannot get to the key “%1”."),
                                    {excerpt(giver->gives)}}};
        if (door) {
            problem.walls = door->walls;
            problem.message = {
                doorKey == key
                    ? CAROM_TEXT("core", "The key “%1” can only be reached through %3, which needs it.")
                    : CAROM_TEXT(
                          "core",
                          "The key “%1” can only be reached through %3, whose key “%2” cannot be had without it."),
                {excerpt(giver->gives), excerpt(door->needs)},
                {survey.landmarks().nameOf(*door)}};
        } else if (giver->kind == kindOf<Marker>() &&
                   !survey.mayTouch(survey.level().markers[giver->source], probe)) {
            continue; // That is an unreachable marker.
        }
        if (!findings.add(std::move(problem)))
            return;
    }
}

} // namespace

const Check unreachableKeyCheck{{"unreachable-key", CAROM_TEXT("core", "Unreachable key"), nullptr, false},
                                findUnreachableKeys,
                                nullptr,
                                true};

} // namespace carom
