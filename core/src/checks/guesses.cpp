#include "checks/guesses.h"

namespace carom {

void heedGuesses(const Names& guesses, Vec2 start, const std::string& level, CheckReport& report) {
    using enum ProblemKind;
    // The weightiest first.
    constexpr std::array<std::pair<std::string_view, const char*>, 5> phrases{
        {{"walls", CAROM_TEXT("core", "what is solid")},
         {"physics", CAROM_TEXT("core", "whether the level is seen from the side")},
         {"start", CAROM_TEXT("core", "where the player starts")},
         {"jump", CAROM_TEXT("core", "a jump that is high enough for the exit")},
         {"moves", CAROM_TEXT("core", "how the player and the level's things move")}}};
    std::size_t guess = 0;
    while (guess < phrases.size() && !guesses.has(phrases.at(guess).first))
        ++guess;
    if (guess == phrases.size())
        return;
    const Message what{phrases.at(guess).second};
    // A way that was played with a guessed jump is still a way for that player.
    const bool doubtsYes = guess + 1 < phrases.size();
    bool hasDoubt = false;
    for (Problem& problem : report.problems) {
        const ProblemKind kind = problem.kind;
        if (kind != Unfinishable && kind != Softlock && kind != UnreachableMarker &&
            kind != UnreachableLevel && !(kind == Leak && doubtsYes))
            continue;
        hasDoubt = true;
        problem.kind = NotProved;
        problem.fixable = false;
        problem.message = {
            CAROM_TEXT("core", "%1 But the import has guessed %2."), {}, {std::move(problem.message), what}};
    }
    const Message doubt{
        CAROM_TEXT("core", "The verdicts are not sure, since the import has guessed %1."), {}, {what}};
    if (doubtsYes && !hasDoubt)
        report.problems.push_back({.kind = NotProved, .position = start, .message = doubt, .level = level});
    std::ranges::stable_sort(report.problems, {}, &Problem::kind);
    if (report.finishable == false) {
        report.finishable.reset();
        report.whyUnknown = doubt;
    }
    if (report.softlockFree == false)
        report.softlockFree.reset();
    if (report.sealed == false && doubtsYes) {
        report.sealed.reset();
        report.doubt = CheckReport::Doubt::Guess;
    }
    for (LevelAccess& access : report.levels)
        access.isReachable = access.isReachable == true ? access.isReachable : std::nullopt;
    report.proved = report.proved && !doubtsYes && !hasDoubt;
}

} // namespace carom
