#include "scenes.h"
#include "support/courses.h"
#include "support/halls.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::generated;
using namespace carom::scenes;

class PlatformJumpsTest : public QObject {
    Q_OBJECT

    /// The steps in which a player that runs to the right can start a full jump, and finish without a
    /// restart.
    static std::vector<std::uint64_t> pressesThatFinish(const Level& level) {
        std::vector<std::uint64_t> presses;
        for (std::uint64_t press = 60; press < 130; ++press) {
            Game game(level);
            for (std::uint64_t step = 1; step < 260; ++step) {
                Input input{steer(*level.player, {1, 0})};
                if (step >= press && step < press + 40)
                    input.buttons.emplace_back(jumpButton);
                game.step(input);
            }
            if (game.situation().finished)
                presses.push_back(press);
        }
        return presses;
    }

private slots:
    void aWindowIsTheNumberOfPressesThatSucceed() {
        for (const double width : {120, 138, 150, 160, 164}) {
            const Level level = hallWithGap(width);
            const CheckReport report = reportOf(level);
            const std::vector<std::uint64_t> presses = pressesThatFinish(level);
            QCOMPARE(report.jumps.size(), 1U);
            const Jump& jump = report.jumps[0];
            QCOMPARE(jump.window, presses.size());
            QVERIFY(jump.from.x < 345 && jump.to.x > 310 + width);
            QVERIFY(jump.arc.front() == jump.from && jump.arc.back() == jump.to);
            QVERIFY(std::ranges::count(report.solution->inputOf(jump.step)->buttons, jumpButton) == 1);
            QVERIFY(report.solution->inputOf(jump.step - 1)->buttons.empty());
        }
    }

    void aJumpIsTightUnderTheLevelsLimit() {
        Level level = hallWithGap(160);
        const auto window = static_cast<double>(pressesThatFinish(level).size());
        level.player->leastWindow = window;
        QCOMPARE(kindsOf(reportOf(level)), "");
        level.player->leastWindow = window + 1;
        const CheckReport report = reportOf(level);
        QCOMPARE(kindsOf(report), "tight-jump");
        QVERIFY(isSolved(level, report));
        QCOMPARE(report.problems[0].position, report.jumps.at(0).from);
        QVERIFY(played(level, *report.problems[0].playtest).positionOf(playerBody).x > 480);
    }

    void anEasierWayIsTakenThoughItIsLonger() {
        Level level = hallWithGap(160);
        level.player->leastWindow = 6;
        QCOMPARE(kindsOf(reportOf(level)), "tight-jump");
        addWall(level.walls, {100, 340}, {200, 340});
        addWall(level.walls, {230, 280}, {480, 280});
        const CheckReport report = reportOf(level);
        QVERIFY(isSolved(level, report) && report.problems.empty());
        QVERIFY(std::ranges::min(report.jumps, {}, &Jump::window).window >= 7);
    }

    void aFlatWalkIsOneKey() {
        const CheckReport report = reportOf(hallOver({{0, 400}, {800, 400}}));
        QVERIFY(report.jumps.empty());
        QVERIFY(report.solution->runs().size() <= 2);
    }

    void aSolutionDoesNotTwitch() {
        for (int seed = 0; seed < 8; ++seed) {
            const Level level = tileCourse(seed);
            const CheckReport report = reportOf(level);
            QVERIFY(isSolved(level, report));
            // Each jump is a press and a release, and few need more.
            QVERIFY(report.solution->runs().size() <= 3 * report.jumps.size());
            QVERIFY(static_cast<double>(report.solution->stepCount()) <
                    1.25 * 200 * tileSize / level.player->speed * stepsPerSecond);
            QVERIFY(std::ranges::min(report.jumps, {}, &Jump::window).window >= 7);
        }
    }
};

CAROM_TEST_SUITE(platform_jumps_test, PlatformJumpsTest)
#include "platform_jumps_test.moc"
