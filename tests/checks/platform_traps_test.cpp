#include "scenes.h"
#include "support/courses.h"
#include "support/halls.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::generated;
using namespace carom::scenes;

class PlatformTrapsTest : public QObject {
    Q_OBJECT

    /// The level can be finished, and has one problem: a softlock, from whose end random players never
    /// finish.
    static QString softlockOf(const Level& level, Game* end = nullptr) {
        const CheckReport report = reportOf(level);
        if (!isSolved(level, report) || kindsOf(report) != "softlock" || report.softlockFree != false)
            return kindsOf(report);
        const Game trapped = played(level, *report.problems[0].playtest);
        Random random(1);
        for (int run = 0; run < 10; ++run) {
            Game game = trapped;
            playAtRandom(game, random, 2000, [] {});
            if (game.situation().finished)
                return "refuted";
        }
        if (end)
            *end = trapped;
        return messageOf(report.problems[0]);
    }

    static bool isGreen(const Level& level) {
        const CheckReport report = reportOf(level);
        return report.proved && report.problems.empty();
    }

    static Level wanting(Level level, const char* counter, std::uint64_t count) {
        Marker& exit = *std::ranges::find(level.markers, true, &Marker::exit);
        exit.exit = false;
        exit.rules = {onTouch({{ActionKind::Finish}}, {{counter, count}})};
        return level;
    }

    /// The exit lies below a drop of five tiles.
    static Level drop(const std::string& top, char aid = ' ') {
        Tiles rows{"            ", top + "     ",  "#######     ", "#######     ",
                   "#######     ", "#######     ", "#######    E"};
        for (std::size_t y = 2; y < rows.size(); ++y)
            rows[y][7] = aid;
        return levelOf(rows);
    }

private slots:
    void theWayIntoAPitIsPlayed() {
        const Level level = hallWithPit(60);
        Game game(level);
        QVERIFY(softlockOf(level, &game).startsWith("Softlock: the player can get to a place"));
        QVERIFY(game.situation().footing.grounded && game.positionOf(playerBody).y > 530);
    }

    void aPitThatKillsIsNoTrap() {
        QVERIFY(isGreen(levelOf({"        ", "        ", "S      E", "###  ###", "###  ###", "###  ###",
                                 "###  ###", "###^^###"})));
    }

    void aCheckpointInAPitIsATrap() {
        const Level level = levelOf({"         ", "         ", "S       E", "###   ###", "###   ###",
                                     "###   ###", "###   ###", "###C ^###"});
        QVERIFY2(softlockOf(level).startsWith("Softlock: the player can"), qPrintable(softlockOf(level)));
    }

    void aCheckpointOverSpikesKillsForEver() {
        const Level level = levelOf(
            {"           ", "     C     ", "S         E", "####   ####", "####   ####", "####^^^####"});
        // It can steer back to the edge of that pit, but not of a wider one.
        QVERIFY(isGreen(level));
        const Level wide =
            levelOf({"               ", "               ", "               ", "S    -----    E",
                     "###    C    ###", "###         ###", "###^^^^^^^^^###"});
        QCOMPARE(softlockOf(wide), "Softlock: the player can restart at “flag”, and then dies for ever.");
    }

    void aKeyThatCanBeLeftAboveADropIsATrap() {
        const Level level = wanting(drop("k  S   "), "key", 1);
        Game game(level);
        QVERIFY2(softlockOf(level, &game).startsWith("Softlock"), qPrintable(softlockOf(level)));
        QCOMPARE(game.counter("key"), 0U);
        QVERIFY(isGreen(wanting(drop("k  S   ", 'H'), "key", 1)));
    }

    void aKeyThatCannotBeMissedIsNone() {
        QVERIFY(isGreen(wanting(levelOf({"#######     ", "S  k        ", "#######     ", "#######     ",
                                         "#######     ", "#######     ", "#######    E"}),
                                "key", 1)));
    }

    void coinsThatCanBeLeftBehindAreATrapOnlyIfTheExitWantsThem() {
        QVERIFY(isGreen(drop("ooo S  ")));
        QVERIFY(softlockOf(wanting(drop("ooo S  "), "coin", 3)).startsWith("Softlock"));
        QVERIFY(isGreen(wanting(drop("ooo S  ", 'H'), "coin", 3)));
    }

    void aSwitchThatTakesTheBridgeAwayIsATrap() {
        Level level = hallWithGap(300);
        addWall(level.walls, {320, 400}, {620, 400});
        level.movers = {{.walls = {level.walls.back().id}, .when = MoverTrigger::Rule, .id = 1}};
        level.markers.push_back({.name = "lever",
                                 .position = {150, 340},
                                 .radius = 8,
                                 .rules = {onTouch({acting(ActionKind::Hide, "mover:1")})}});
        QCOMPARE(softlockOf(level), "Softlock: the player can touch “lever”, and then cannot finish.");
        level.markers.back().rules[0].then[0].seconds = 3;
        QVERIFY(isGreen(level));
    }

    void aLevelThatLacksSomeWaysIsNotGreen() {
        Level level = hallWithPit(60);
        level.notes.incomplete = true;
        const CheckReport report = reportOf(level);
        QVERIFY(isSolved(level, report) && !report.proved);
        QCOMPARE(kindsOf(report), "not-proved");
    }
};

CAROM_TEST_SUITE(platform_traps_test, PlatformTrapsTest)
#include "platform_traps_test.moc"
