#include "scenes.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::scenes;

class ProblemsTest : public QObject {
    Q_OBJECT
    static Level roomWith(const std::vector<std::vector<Vec2>>& chains) {
        Level level = withPlayer();
        addRoom(level.walls, {{0, 0}, {600, 200}});
        for (const std::vector<Vec2>& chain : chains)
            addChain(level.walls, chain);
        return level;
    }
    static std::string firstMessage(const Level& level, ProblemKind kind) {
        return describe(problemsOf(level, kind).at(0).message);
    }

private slots:
    void widthsAreRoundedButNeverMislead() {
        QCOMPARE(firstMessage(roomWithHole(30.12345), ProblemKind::TightGap),
                 "A gap 30.12 wide is too narrow for the player, who is 32 wide.");
        QCOMPARE(firstMessage(roomWithHole(31.9999), ProblemKind::TightGap),
                 "A gap 31.9999 wide is too narrow for the player, who is 32 wide.");
        QCOMPARE(firstMessage(placed(roomWithHole(32), 1, {9e6, 0}), ProblemKind::TightGap),
                 "A gap 32 wide only just fits the player, who is 32 wide.");
        QCOMPARE(firstMessage(roomWithHole(0.00031), ProblemKind::NearMiss),
                 "The end of wall 1 misses wall 5 by 0.0003.");
    }

    void cornersCurvesAndAlcovesAreNotTightGaps() {
        std::vector<Vec2> curve;
        for (int i = 0; i <= 300; ++i)
            curve.push_back(Vec2{300, 100} + Vec2{std::cos(i / 80.0), std::sin(i / 80.0)} * 50);
        const std::vector<Vec2> wedge{{500, 60}, {400, 70}, {500, 80}};
        const std::vector<Vec2> alcove{{100, 60}, {140, 60}, {140, 88}, {100, 88}};
        QCOMPARE(summaryOf(roomWith({curve, wedge, alcove})), "sealed");
    }

    void aGapThatThePlayerCannotGetToIsNoProblem() {
        QCOMPARE(
            summaryOf(roomWith({{{200, 0}, {200, 200}}, {{400, 0}, {400, 85}}, {{400, 115}, {400, 200}}})),
            "sealed");
    }

    void aDoorwayInAThickWallCountsOnce() {
        QCOMPARE(summaryOf(roomWith({{{200, 0}, {200, 85}, {240, 85}, {240, 0}},
                                     {{200, 200}, {200, 115}, {240, 115}, {240, 200}}})),
                 "sealed tight-gap");
    }

    void aDoorwayFlushWithASideWallCounts() {
        QCOMPARE(summaryOf(roomWith({{{200, 0}, {200, 170}}})), "sealed tight-gap");
    }

    void aPillarNearAWallIsNoDoorway() {
        Level level = roomWith({});
        addRoom(level.walls, {{300, 24}, {332, 56}});
        QCOMPARE(summaryOf(level), "sealed");
    }

    void onlyLooseEndsMiss() {
        QCOMPARE(summaryOf(roomWith({{{300, 0}, {300, 100}}})), "sealed");
        QCOMPARE(summaryOf(roomWith({{{250, 50}, {300, 3}, {350, 50}}})), "sealed");
        QCOMPARE(summaryOf(roomWith({{{300, 3}, {300, 100}}})), "sealed near-miss");
        QCOMPARE(summaryOf(roomWith({{{300, -3}, {300, 100}}})), "sealed crossing");
    }

    void oneWayWallsBackToBackAreNotDuplicates() {
        Level level = roomWith({{{300, 50}, {300, 150}, {300, 50}}});
        level.walls[4].oneWay = level.walls[5].oneWay = true;
        QCOMPARE(summaryOf(level), "sealed");
    }

    void aBallInAWallIsNamed() {
        Level level = room();
        level.balls = {{{100, 8}}, {{100, 7}}};
        const std::vector<Problem> problems = problemsOf(level, ProblemKind::StartInWall);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].body, 1);
        QCOMPARE(problems[0].walls, std::vector<WallId>{1});
    }

    void aDismissedProblemIsHiddenUntilItChanges() {
        Level level = roomWithDoor(30);
        for (const Problem& problem : reportOf(level).problems)
            level.notes.dismissed.push_back(dismissalOf(problem));
        std::ranges::reverse(level.walls);
        QCOMPARE(summaryOf(level), "sealed");
        QCOMPARE(reportOf(level).dismissed, 2U);
        level.markers[0].position.x += 5;
        QCOMPARE(summaryOf(level), "sealed unreachable-marker");
    }

    void anAcceptedLeakLeavesTheVerdictTrue() {
        Level level = roomWithHole(64);
        level.notes.dismissed = {dismissalOf(reportOf(level).problems.at(0))};
        QCOMPARE(summaryOf(level), "open");
        level.notes = {.meantToBeOpen = true};
        QCOMPARE(summaryOf(level), "open");
    }
};

CAROM_TEST_SUITE(problems_test, ProblemsTest)
#include "problems_test.moc"

#include <carom/fixes.h>
