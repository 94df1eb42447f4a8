// An exported page under keys, in each browser.

#include "looks/heights.h"
#include "page_fixture.h"
#include "support/suite.h"

#include <carom/vec2.h>

using namespace carom;
using namespace carom::testing;

class PageTest : public QObject, PageFixture {
    Q_OBJECT

    std::map<QString, Browser> browsers_;

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("program");
        for (const char* program : {"chromium", "firefox-esr"})
            QTest::newRow(program) << program;
    }
    void init() {
        QFETCH_GLOBAL(const QString, program);
        SKIP_IF_MISSING(missingForBrowser(program));
        browser_ = &browsers_.try_emplace(program, folder_, program).first->second;
    }
    void cleanupTestCase() { browsers_.clear(); }

    void keysFinishTheLevelAndTheResultStaysClearOfTheExit() {
        Browser& page = open(corridorLevel(), "desktop");
        page("down", "ArrowRight");
        page("down", "Space");
        page("await", "#headline", "Finished in");
        page("press", "a");
        page("frames", 20);
        QCOMPARE(page.read("#headline"), "Finished in " + page.read("#clock"));
        QCOMPARE(page.read("#keys"), "red");
        QCOMPARE_GT(page.boxOf("#banner").top(), page.placeOf(theme_.player).y() + 50);
        const Run run = downloadedRun();
        QVERIFY(std::ranges::count(run.game.events(), Event::Kind::Finish, &Event::kind) == 1);
        QVERIFY(holds(run, "lift"));
        page("press", "r");
        page("await", "#clock", "0:00.0");
        QVERIFY(page("count", "#keys li") == 0 && page.boxOf("#banner").isEmpty());
    }

    void aCatchOffersToStartAgainUntilThePlayerHasEscaped() {
        Level level = corridorLevel();
        level.markers.push_back({.name = "guard", .position = {110, 64}, .enemy = true, .enemySpeed = 30});
        Browser& page = open(level, "desktop");
        page("press", "x");
        page("await", "#clock", "0:0[4-9]");
        QCOMPARE(page.read("#headline"), "Caught by guard");
        page("click", "#again");
        page("await", "#clock", "0:00.0");
        QVERIFY(page.boxOf("#banner").isEmpty());
        page("press", "x");
        page("await", "#headline", "Caught");
        page("down", "ArrowDown");
        page("down", "ArrowRight");
        QTRY_VERIFY_WITH_TIMEOUT(page.boxOf("#banner").isEmpty() || !page.read("#keys").isEmpty(), 20'000);
        QVERIFY(page.boxOf("#banner").isEmpty());
    }

    void countersHealthAndDeathsAreShownUpToTheEnd() {
        Browser& page = open(ownLevel("vault"), "desktop");
        for (const char* part : {"Reach the exit. It needs: score × 20.", "what hurts", "checkpoint"})
            VERIFY_CONTAINS(page.read("#help"), part);
        page("await", "#keys", "^score 0/20$");
        QCOMPARE(page.read("#health") + page.read("#shots"), "♥♥Shots: 0, par 2");
        page("down", "ArrowRight");
        page("await", "#headline", "Finished in");
        page("up", "ArrowRight");
        QCOMPARE(page.read("#health") + page.read("#keys"), "♥♡score 20/20");
        VERIFY_CONTAINS(page.read("#detail"), "Deaths: 1");
        QVERIFY(downloadedRun().game.situation().finished);
        page("press", "Enter");
        page("await", "#keys", "^score 0/20$");
        QVERIFY(page.read("#health") == "♥♥" && page.boxOf("#banner").isEmpty());
    }

    void aLostRunStopsUntilItIsStartedAgain() {
        Level level = ownLevel("vault");
        level.rules[0].atLeast = {{"score", 10}};
        Browser& page = open(level, "desktop");
        page("down", "ArrowRight");
        page("await", "#headline", "Game over");
        page("press", "x");
        page("frames", 10);
        const Run run = downloadedRun();
        QVERIFY(std::ranges::count(run.game.events(), Event::Kind::Lose, &Event::kind) == 1);
        page("click", "#again");
        page("await", "#clock", "0:00.0");
    }

    void whatIsHiddenIsNotDrawnAndWhatIsCarriedMoves() {
        Level level = ownLevel("vault");
        const QColor tray(0xff00ff);
        level.types.push_back({.name = "tray", .color = tray.name().toStdString()});
        level.zones[5].type = "tray";
        level.movers[0].needs = "purple";
        level.zones[0].rules[0].then[0].seconds = 0;
        const QColor gate = colorOfKey("purple", {});
        Browser& page = open(level, "desktop");
        page("frames", 2);
        const double start = page.placeOf(tray).x();
        QCOMPARE(gapTo(gate), 0);
        page("down", "ArrowRight");
        page("await", "#headline", "Finished in");
        QCOMPARE_GT(gapTo(gate), 10);
        QCOMPARE_GT(page.placeOf(tray).x(), start + 100);
    }

    void firstPersonLooksTheWayThatThePlayerWalked() {
        Level level = corridorLevel();
        level.walls[3].surface = "#ff8000";
        level.player->speed = 30;
        Browser& page = open(level, "desktop");
        page("press", "ArrowLeft");
        page("await", "#clock", "0:00.[1-9]|0:0[1-9]");
        page("press", "v");
        page("await", "#view", "From above");
        page("press", "w");
        page("frames", 5);
        QCOMPARE_LT(gapTo(0xff8000), 100);
        const Vec2 end = downloadedRun().game.player()->position;
        QVERIFY(end.x <= 63 && std::abs(end.y - 64) < 1e-6);
    }

    void floorsShowInBothViewsAndFollowTheirLift() {
        Level level = ownLevel("stairs");
        level.floors[2].ceilingSurface = "#00ff00";
        level.floors[2].ceiling = 140;
        level.movers[1].rise = 58;
        Browser& page = open(level, "desktop");
        page("frames", 2);
        // The shade of the landing, which the lift takes on as it gets there.
        const QColor high = shadeOfHeight(80, theme_);
        QCOMPARE(gapTo(high), 0);
        const double before = page.placeOf(high).x();
        page("press", "v");
        page("await", "#view", "From above");
        page("frames", 2);
        QCOMPARE_LT(gapTo(0xff00ff), 80);
        QCOMPARE_LT(gapTo(0x00ff00), 110);
        page("down", "w");
        page("await", "#headline", "Finished in");
        QCOMPARE_GT(gapTo(0xff00ff), 100);
        page("press", "v");
        page("frames", 2);
        QCOMPARE_LT(page.placeOf(high).x(), before - 50);
        QCOMPARE(downloadedRun().game.heightOf(playerBody), 80);
    }

    void aJumpAfterAButtonWasUsedByKeyboardJumps() {
        Browser& page = open(example("platformer"), "desktop");
        for (const char* part : {"Reach the exit.", "SpaceJump.", "Keys and switches"})
            VERIFY_CONTAINS(page.read("#help"), part);
        page("await", "#keys",
             QString("coin 0/%1").arg(std::ranges::count(level_.markers, "coin", &Marker::gives)));
        for (const char* key : {"Enter", "Space", "ArrowLeft"}) {
            page("focus", "#restart");
            page("press", key);
            page("press", "Space");
            page("frames", 3);
            QVERIFY2(page.boxOf("#card").isEmpty() && holds(downloadedRun(), "jump"), key);
        }
    }

    void namesAndPropertiesStayText() {
        const std::string markup = "</title></script><img src=x onerror=alert(1)> &amp; @SCRIPT@ %1 $& <!--";
        Level level = corridorLevel();
        level.properties = {{"title", markup}, {"description", markup}};
        level.markers[0].gives = level.movers[0].needs = level.movers[1].button = markup;
        level.markers[1].name = level.zones[0].name = level.layers[0].name = level.movers[1].name = markup;
        level.markers[1].exit = false;
        level.markers[1].rules = {
            {.on = RuleTrigger::Touch, .atLeast = {{markup, 1}}, .then = {{ActionKind::Finish}}}};
        Browser& page = open(level, "desktop");
        VERIFY_CONTAINS(page.read("#help"), ("It needs: " + markup).c_str());
        page("down", "d");
        page("await", "#headline", "Finished in");
        for (const char* selector : {"title", "#title", "#description"})
            QCOMPARE(page.read(selector), markup.c_str());
        QCOMPARE(page.read("#keys li"), (markup + " 1/1").c_str());
        QCOMPARE(page("count", "img:not([src^='data:'])"), 0);
    }
};

CAROM_TEST_SUITE(page_test, PageTest)
#include "page_test.moc"
