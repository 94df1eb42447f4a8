#include "checks/check.h"

namespace carom {
namespace {

/// Where a move happens, with its walls, and as its message the thing that it concerns.
Problem subjectOf(const Survey& survey, const proof::PlayerMove& move) {
    using enum proof::PlayerMove::Kind;
    const proof::AreaMap& map = survey.prover()->map();
    const Level& level = survey.level();
    const Landmarks& landmarks = survey.landmarks();
    if (move.kind == PassOneWay || move.kind == Drop) {
        const proof::Gate& gate = map.gates().all()[move.index];
        const Segment& wall = map.gates().walls()[gate.walls.front()].segment;
        const Vec2 middle = (wall.from + wall.to) / 2;
        return {.walls = gate.isMover() ? level.movers[gate.source].walls
                                        : std::vector{level.walls[gate.source].id},
                .position = middle,
                .message = {move.kind == Drop ? CAROM_TEXT("core", "the ledge %1")
                                              : CAROM_TEXT("core", "the one-way wall %1"),
                            {},
                            {landmarks.placeOf(middle)}}};
    }
    const auto thing = static_cast<ThingIndex>(move.index);
    Problem subject = landmarks.subjectOf(survey.rules().book()[thing]);
    if (move.kind == TakeKey && survey.rules().book()[thing].key != noFlag)
        subject.message = {CAROM_TEXT("core", "the key “%1”"),
                           {excerpt(map.objectives()[map.objectiveOfThing(thing).value_or(0)].gives)}};
    return subject;
}

/// By the kind of the move. %1 is a key, and %2 the move's subject.
struct MoveWording {
    const char* step;
    const char* mistake;
    const char* mistakeWithoutKey = nullptr;
};
constexpr std::array<MoveWording, 9> moveWordings{{
    {CAROM_TEXT("core", "Go through %2."),
     CAROM_TEXT("core", "the player can go through %2, and then cannot finish."),
     CAROM_TEXT("core", "the player can go through %2 without the key “%1”, and then cannot finish.")},
    {CAROM_TEXT("core", "Spend the key “%1” on %2."),
     CAROM_TEXT("core", "the player can spend the key “%1” on %2, and then cannot finish.")},
    {CAROM_TEXT("core", "Step into %2."),
     CAROM_TEXT("core", "the player can step into %2, and then cannot finish."),
     CAROM_TEXT("core", "the player can step into %2 without the key “%1”, and then cannot finish.")},
    {CAROM_TEXT("core", "Take %2."), CAROM_TEXT("core", "the player can take %2, and then cannot finish.")},
    {CAROM_TEXT("core", "Touch %2."), CAROM_TEXT("core", "the player can touch %2, and then cannot finish."),
     CAROM_TEXT("core", "the player can touch %2 without the key “%1”, and then cannot finish.")},
    {CAROM_TEXT("core", "Die at %2."),
     CAROM_TEXT("core", "the player can die at %2, and then cannot finish.")},
    {CAROM_TEXT("core", "Leave %2."), CAROM_TEXT("core", "the player can leave %2, and then cannot finish.")},
    {CAROM_TEXT("core", "Wait until the time of %2 is up."),
     CAROM_TEXT("core", "the player can let the time of %2 run out, and then cannot finish.")},
    {CAROM_TEXT("core", "Drop down %2."),
     CAROM_TEXT("core", "the player can drop down %2, and then cannot finish."),
     CAROM_TEXT("core", "the player can drop down %2 without the key “%1”, and then cannot finish.")},
}};

void findProvedSoftlocks(const Survey& survey, Findings& findings) {
    if (survey.platformer())
        return survey.platformer()->addTo(findings, ProblemKind::Softlock);
    const std::optional<proof::Softlocks>& softlocks = survey.softlocks();
    if (!softlocks)
        return;
    for (const proof::Softlock& softlock : softlocks->found) {
        if (softlock.isProved)
            findings.add(problemOf(survey, softlock));
    }
    if (!softlocks->isComplete)
        findings.cutShort();
}

} // namespace

Problem problemOf(const Survey& survey, const proof::Softlock& softlock) {
    const auto wordingOf = [](const proof::PlayerMove& move) {
        return moveWordings.at(static_cast<std::size_t>(move.kind));
    };
    const auto keySpentBy = [&](const proof::PlayerMove& move) {
        return move.kind == proof::PlayerMove::Kind::SpendKey
                   ? excerpt(survey.level().movers[survey.rules().book().things()[move.index].index].needs)
                   : "";
    };
    const proof::PlayerMove& last = softlock.moves.back();
    Problem problem = subjectOf(survey, last);
    for (const proof::PlayerMove& move : softlock.moves)
        problem.steps.push_back(
            {wordingOf(move).step, {keySpentBy(move)}, {subjectOf(survey, move).message}});
    const Message mistake = softlock.keyLeftLying && wordingOf(last).mistakeWithoutKey
                                ? Message{wordingOf(last).mistakeWithoutKey,
                                          {excerpt(softlock.keyLeftLying->gives)},
                                          {problem.message}}
                                : Message{wordingOf(last).mistake, {keySpentBy(last)}, {problem.message}};
    problem.message = {
        softlock.isProved
            ? CAROM_TEXT("core", "Softlock: %1")
            : CAROM_TEXT("core", "There may be a softlock, which the playtest did not confirm: %1"),
        {},
        {mistake}};
    return withRun(std::move(problem), softlock.run);
}

const Check softlockCheck{
    {"softlock", CAROM_TEXT("core", "Softlock"), nullptr, true}, findProvedSoftlocks, nullptr, true};

} // namespace carom
