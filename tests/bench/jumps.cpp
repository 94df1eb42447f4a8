#include "bench/plain_search.h"
#include "bench/sections.h"
#include "bench/timing.h"
#include "checks/platformer/search/solver.h"
#include "checks/scenes.h"
#include "support/courses.h"

#include <cstdio>

namespace carom::bench {
namespace {

/// About a gigabyte of them.
constexpr std::size_t mostPlainStates = 1'000'000;

/// In milliseconds.
struct JumpTimes {
    double plainSolution = 0;
    double plainVisit = 0;
    double solution = 0;
    double polished = 0;
    double report = 0;
    double overlay = 0;
};

bool isSolvedBySearch(const Level& level, bool polishes) {
    Pace pace;
    const proof::RuleFacts facts(level, pace);
    const Game game(level);
    platformer::Solver solver(game, facts, pace);
    const bool isSolved = solver.solve(6'000'000);
    if (polishes)
        solver.polish();
    return isSolved;
}

/// Prints the medians. False unless the proof decides each level.
bool timeJumps(const char* name, const std::vector<Level>& levels, int runs, bool hasBaseline) {
    bool right = true;
    bool isVisited = true;
    std::vector<JumpTimes> all;
    for (const Level& level : levels) {
        JumpTimes& times = all.emplace_back();
        if (hasBaseline) {
            times.plainSolution =
                1e3 * secondsOf([&] { isVisited &= PlainSearch(level).run(false, mostPlainStates); });
            times.plainVisit = 1e3 * secondsOf([&] {
                                   PlainSearch search(level);
                                   search.run(true, mostPlainStates);
                                   isVisited &= search.isDone();
                               });
        }
        times.solution = 1e3 * bestSecondsOf(runs, [&] { right &= isSolvedBySearch(level, false); });
        times.polished = 1e3 * bestSecondsOf(runs, [&] { right &= isSolvedBySearch(level, true); });
        times.report =
            1e3 * bestSecondsOf(runs, [&] { right &= scenes::reportOf(level).softlockFree.has_value(); });
        times.overlay =
            1e3 * bestSecondsOf(runs, [&] { right &= !reachOfPlatformer(level)->floors.empty(); });
    }
    std::printf("%-22s", name);
    for (const auto column : {&JumpTimes::plainSolution, &JumpTimes::solution, &JumpTimes::polished,
                              &JumpTimes::plainVisit, &JumpTimes::report, &JumpTimes::overlay})
        std::printf(" %10.2f",
                    medianOf(static_cast<int>(all.size()), [&](int index) { return all[index].*column; }));
    std::printf("%s%s\n", isVisited ? "" : "  the plain search was cut short", right ? "" : "  WRONG");
    return right;
}

void countVerdicts(const char* name, int count, const std::function<Level(int)>& levelOf) {
    std::map<std::optional<bool>, int> verdicts;
    int doubts = 0;
    for (int seed = 1000; seed < 1000 + count; ++seed) {
        const CheckReport report = scenes::reportOf(levelOf(seed));
        ++verdicts[report.finishable];
        doubts += report.finishable == true && !report.softlockFree ? 1 : 0;
    }
    std::printf("%-36s %6d %6d %10d %18d\n", name, verdicts[true], verdicts[false], verdicts[std::nullopt],
                doubts);
}

} // namespace

bool jumpsSection(const Options& options) {
    const int runs = options.quick ? 1 : 3;
    const auto courses = [&](int columns) {
        std::vector<Level> levels;
        for (int seed = 1000; seed < (options.quick ? 1003 : 1021); ++seed)
            levels.push_back(generated::tileCourse(seed, columns));
        return levels;
    };
    std::printf("%-22s %10s %10s %10s %10s %10s %10s\n", "milliseconds", "plain", "solution", "polished",
                "plain, all", "report", "overlay");
    bool right = timeJumps("200 by 16 tiles", courses(200), runs, true);
    right = timeJumps("2,000 by 16 tiles", courses(2000), runs, false) && right;
    right = timeJumps("the example", {scenes::exampleLevel("platformer")}, runs, !options.quick) && right;

    const int count = options.quick ? 5 : 200;
    const auto withCharacter = [](Level level, int seed) {
        generated::Random random(seed);
        if (level.player)
            generated::giveCharacter(*level.player, random);
        return level;
    };
    std::printf("\n%-36s %6s %6s %10s %18s\n", "levels", "yes", "no", "not proved", "softlocks in doubt");
    countVerdicts("courses, with random characters", count,
                  [&](int seed) { return withCharacter(generated::tileCourse(seed), seed); });
    countVerdicts("the same, with a fault in 30 obstacles", count,
                  [&](int seed) { return withCharacter(generated::tileCourse(seed, 200, 30), seed); });
    countVerdicts("caves, with random characters", count, generated::tileCave);
    return right;
}

} // namespace carom::bench
