// Random players try to refute what the proof of a platformer rules out. CAROM_DUNGEONS makes it longer.

#include "scenes.h"
#include "support/courses.h"
#include "support/suite.h"

#include <carom/level_file.h>

using namespace carom;
using namespace carom::generated;
using namespace carom::scenes;

class PlatformWandererTest : public QObject {
    Q_OBJECT

    static int rounds(int usual) { return std::max(usual, qEnvironmentVariableIntValue("CAROM_DUNGEONS")); }

    static Level withCharacter(Level level, int seed) {
        Random random(seed);
        giveCharacter(*level.player, random);
        return level;
    }
    static Level ordinaryLevel(int seed) {
        return seed % 2 == 0 ? tileCave(20 + seed) : withCharacter(tileCourse(seed, 60), seed);
    }

    /// Several runs, each of which goes on from the farthest that one has stood to the right.
    static bool isFinishedByLuck(Game farthest, Random& random) {
        for (int run = 0; run < 60; ++run) {
            Game game = farthest;
            playAtRandom(game, random, 300, [&] {
                if (game.situation().footing.grounded &&
                    game.positionOf(playerBody).x > farthest.positionOf(playerBody).x + tileSize)
                    farthest = game;
            });
            if (game.situation().finished)
                return true;
        }
        return false;
    }

private slots:
    void noMarkerThatIsOutOfReachIsEverTaken() {
        std::size_t ruledOut = 0;
        std::size_t taken = 0;
        for (int seed = 0; seed < rounds(40); ++seed) {
            Level level = jumble(seed);
            numberThings(level);
            const std::vector<PlatformReach::Target> targets = reachOfPlatformer(level)->targets;
            QCOMPARE(targets.size(), level.markers.size());
            Random random(seed);
            for (int run = 0; run < 5; ++run) {
                Game game(level);
                playAtRandom(game, random, 2000, [] {});
                for (std::size_t marker = 0; marker < targets.size(); ++marker) {
                    const bool isTaken = level.markers[marker].exit ? game.situation().finished
                                                                    : game.isTaken(level.markers[marker].id);
                    const bool isOut = targets[marker].access.verdict == Access::Verdict::OutOfReach;
                    QVERIFY2(!isTaken || !isOut, qPrintable(QString::number(seed)));
                    taken += isTaken ? 1 : 0;
                    ruledOut += isOut ? 1 : 0;
                }
            }
        }
        QVERIFY(taken > 1000 && ruledOut > 10'000);
    }

    void noCourseThatIsRuledOutIsFinished() {
        int noes = 0;
        int lucky = 0;
        for (int seed = 0; seed < rounds(40); ++seed) {
            const Level level = withCharacter(tileCourse(seed, 60, 3), seed);
            const bool isRuledOut =
                reachOfPlatformer(level)->targets.back().access.verdict == Access::Verdict::OutOfReach;
            Random random(seed);
            const bool isLucky = isFinishedByLuck(Game(level), random);
            QVERIFY2(!isRuledOut || !isLucky, qPrintable(QString::number(seed)));
            noes += isRuledOut ? 1 : 0;
            lucky += isLucky ? 1 : 0;
        }
        QVERIFY(noes >= 5 && lucky >= 15);
    }

    void ordinaryLevelsAreDecidedAndNoSoftlockIsEscaped() {
        int undecided = 0;
        int softlocks = 0;
        for (int seed = 0; seed < rounds(20); ++seed) {
            const Level level = ordinaryLevel(seed);
            const CheckReport report = reportOf(level);
            undecided += report.finishable ? 0 : 1;
            QCOMPARE(isSolved(level, report), report.finishable == true);
            Random random(seed);
            for (const Problem& problem : report.problems) {
                if (problem.kind != ProblemKind::Softlock)
                    continue;
                ++softlocks;
                QVERIFY2(!isFinishedByLuck(played(level, *problem.playtest), random),
                         qPrintable(QString::number(seed)));
            }
        }
        QVERIFY(undecided * 20 <= rounds(20) && softlocks > 0);
    }

    void theOrderOfThingsChangesNoVerdict() {
        for (int seed = 0; seed < 8; ++seed) {
            const Level level = ordinaryLevel(seed);
            Level other = level;
            std::ranges::reverse(other.walls);
            std::ranges::reverse(other.markers);
            std::ranges::reverse(other.zones);
            for (Wall& wall : other.walls)
                wall.id = 9000 - wall.id;
            const CheckReport report = reportOf(level);
            const CheckReport otherReport = reportOf(other);
            QCOMPARE(kindsOf(otherReport), kindsOf(report));
            QVERIFY(otherReport.finishable == report.finishable && otherReport.proved == report.proved);
        }
    }
};

CAROM_TEST_SUITE(platform_wanderer_test, PlatformWandererTest)
#include "platform_wanderer_test.moc"
