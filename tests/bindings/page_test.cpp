#include "browser.h"
#include "looks/heights.h"
#include "looks/looks.h"
#include "support/dungeon.h"
#include "support/suite.h"

#include <carom/recording.h>
#include <carom/vec2.h>

#include <QUrl>

using namespace carom;
using namespace carom::testing;

class PageTest : public QObject {
    Q_OBJECT

    static Level example(const QString& name) {
        return imported(sourcePath("resources/examples/" + name + ".carom")).level;
    }

    static Level ownLevel(const QString& name) {
        return imported(sourcePath("tests/bindings/" + name + ".carom")).level;
    }

    /// How near the canvas comes to a colour.
    double gapTo(const QColor& color) { return (*browser_)("survey", color.name())["gap"].toDouble(999); }

    Browser& open(const Level& level, const QString& device) {
        level_ = level;
        const QString path = folder_.path("my level.html");
        exported(level, path);
        Browser& page = *browser_;
        page("open", QUrl::fromLocalFile(path).toString(), device);
        if (device != "scriptless")
            page("await", "#prompt", "to play");
        return page;
    }

    struct Run {
        Game game;
        std::vector<Input> inputs;
    };
    /// Saves the recording and plays it as the editor does. The test fails if any bit differs.
    Run downloadedRun() {
        const QJsonValue name = (*browser_)("download", "run.json");
        const Result<Recording> recording = parseRecording(bytesOf(folder_.path("run.json")).toStdString());
        Run run{Game(level_)};
        [&] {
            QCOMPARE(name, "my level-playtest.json");
            QVERIFY(recording && !replay(run.game, *recording));
            while (const Input* input = recording->inputs.inputOf(run.inputs.size() + 1))
                run.game.step(run.inputs.emplace_back(*input));
        }();
        return run;
    }
    static bool holds(const Run& run, const std::string& button) {
        return std::ranges::any_of(
            run.inputs, [&](const Input& input) { return std::ranges::count(input.buttons, button) > 0; });
    }

    Theme theme_;
    Scratch folder_;
    std::optional<Browser> browser_;
    Level level_;

private slots:
    void initTestCase() {
        SKIP_IF_MISSING(missingForChromium());
        browser_.emplace(folder_);
    }
    void cleanupTestCase() { browser_.reset(); }

    void aDungeonOfAHundredRoomsIsUnderAMegabyte() {
        exported(generated::keep(10, 8, 1).level(), folder_.path("keep.html"));
        QCOMPARE_LT(bytesOf(folder_.path("keep.html")).size(), 1'000'000);
    }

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

    void aThumbDashesAndClimbsInsideTheCameraFrame() {
        Level level = ownLevel("tower");
        level.player->position.x = 150;
        level.markers.back().position.y = 250;
        Browser& page = open(level, "phone");
        const QPointF climb = page.boxOf("#right button:has-text('climb')").center();
        page.touch("touchStart", {{0, climb}});
        page("await", "#headline", "Finished in");
        page.touch("touchEnd");
        QCOMPARE_LT((page.placeOf(theme_.player) - page.boxOf("canvas").center()).manhattanLength(), 4);
        QVERIFY(!holds(downloadedRun(), "jump"));
        page("click", "#again");
        page("click", "#right button:has-text('dash')");
        page("await", "#clock", "0:00.[5-9]|0:0[1-9]");
        QCOMPARE_GT(downloadedRun().game.player()->position.x, 200);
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

    void aShotIsMeasuredFromWhereTheDragBegan() {
        Browser& page = open(corridorLevel(), "phone");
        page("click", "#right button");
        const QPointF beside = page.placeOf(theme_.ball) + QPointF(0, 12);
        const auto drag = [&](std::initializer_list<QPointF> offsets, bool escapes = false) {
            page.touch("touchStart", {{0, beside}});
            for (const QPointF offset : offsets)
                page.touch("touchMove", {{0, beside + offset}});
            page("frames", 2);
            if (escapes)
                page("press", "Escape");
            page.touch("touchEnd");
            page("frames", 3);
        };
        drag({{1, 0}});
        drag({{60, 0}, {2, 2}});
        drag({{60, 0}}, true);
        QVERIFY(page.read("#shots").isEmpty() && page.boxOf("#card").isEmpty());
        drag({{60, 0}});
        page("await", "#shots", "1");
        const Run run = downloadedRun();
        const auto shot = std::ranges::find_if(run.inputs, [](const Input& one) { return !!one.shot; });
        QVERIFY(shot != run.inputs.end() && shot->shot->velocity.x > 0 && shot->shot->velocity.y == 0);
        QVERIFY(holds(run, "lift"));
    }

    void aTapAfterAFlickPressesItsButton() {
        Browser& page = open(corridorLevel(), "phone");
        page("flick", 60, 600);
        page("click", "#view");
        page("await", "#view", "From above");
    }

    void aSecondFingerDoesNotStopTheWalk() {
        Browser& page = open(corridorLevel(), "phone");
        const QPointF first(60, 600), second(300, 560);
        page.touch("touchStart", {{0, first}});
        page.touch("touchMove", {{0, first + QPointF(60, 0)}});
        page.touch("touchStart", {{0, first + QPointF(60, 0)}, {1, second}});
        page.touch("touchMove", {{0, first + QPointF(60, 0)}, {1, second + QPointF(0, 20)}});
        page.touch("touchEnd", {{1, second + QPointF(0, 20)}});
        page("await", "#headline", "Finished in");
        page.touch("touchEnd");
        QCOMPARE_LT(std::abs(downloadedRun().game.player()->position.y - 64), 1e-6);
    }

    void eachThumbHasItsFlipperAndNoButtonCoversTheTable() {
        Level renamed = example("pinball");
        for (Mover& mover : renamed.movers)
            mover.button = mover.name;
        for (const auto& [level, device] :
             {std::pair(example("pinball"), "phone"), {renamed, "phone on its side"}}) {
            Browser& page = open(level, device);
            const QRectF view = page.boxOf("canvas");
            const auto boxOfButton = [&](const char* title) {
                return page.boxOf(QString(".buttons button:has-text('%1')").arg(title));
            };
            QCOMPARE_LT(boxOfButton("left").right(), view.center().x());
            QCOMPARE_GT(boxOfButton("right").left(), view.center().x());
            for (const QString side : {"#left", "#middle", "#right"})
                QVERIFY(page("count", side + " button") == 1 && !page.boxOf(side).intersects(view));
            VERIFY_CONTAINS(page.read("#help"), "left flipper");
        }
    }

    void aLongDescriptionScrollsAboveTheRestOfTheCard() {
        Level level = corridorLevel();
        level.properties = {{"description", QString("Once upon a time. ").repeated(200).toStdString()}};
        for (const QString device : {"phone", "phone on its side"}) {
            Browser& page = open(level, device);
            page("frames", 2);
            QVERIFY(page.boxOf("canvas").contains(page.boxOf("#card")));
            QVERIFY(page.boxOf("#card").contains(page.boxOf("#prompt")));
            const QPointF text = page.boxOf("#description").center();
            page.touch("touchStart", {{0, text}});
            for (int pixels = 20; pixels <= 60; pixels += 20)
                page.touch("touchMove", {{0, text - QPointF(0, pixels)}});
            page.touch("touchEnd");
            QTRY_VERIFY(page("scrolled", "#description").toDouble() > 0);
            QVERIFY(!page.boxOf("#card").isEmpty());
        }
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

    void withoutScriptsItSaysWhatItIsAndNeeds() {
        Level level = corridorLevel();
        level.properties = {{"description", std::string("A short walk.")}};
        Browser& page = open(level, "scriptless");
        QCOMPARE(page.read("#title"), "my level");
        QCOMPARE(page.read("#description"), "A short walk.");
        VERIFY_CONTAINS(page.read("#prompt"), "allow JavaScript");
        QVERIFY(!page.boxOf("#prompt").isEmpty() && page.boxOf("#restart").isEmpty());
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
