// An exported page on the devices that only Chromium can mimic: a phone, and a browser without scripts.

#include "page_fixture.h"
#include "support/dungeon.h"
#include "support/suite.h"

#include <carom/vec2.h>

using namespace carom;
using namespace carom::testing;

class PageDevicesTest : public QObject, PageFixture {
    Q_OBJECT

    std::optional<Browser> chromium_;

private slots:
    void initTestCase() {
        SKIP_IF_MISSING(missingForBrowser());
        browser_ = &chromium_.emplace(folder_);
    }
    void cleanupTestCase() { chromium_.reset(); }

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

    void withoutScriptsItSaysWhatItIsAndNeeds() {
        Level level = corridorLevel();
        level.properties = {{"description", std::string("A short walk.")}};
        Browser& page = open(level, "scriptless");
        QCOMPARE(page.read("#title"), "my level");
        QCOMPARE(page.read("#description"), "A short walk.");
        VERIFY_CONTAINS(page.read("#prompt"), "allow JavaScript");
        QVERIFY(!page.boxOf("#prompt").isEmpty() && page.boxOf("#restart").isEmpty());
    }

    void aDungeonOfAHundredRoomsIsUnderAMegabyte() {
        exported(generated::keep(10, 8, 1).level(), folder_.path("keep.html"));
        QCOMPARE_LT(bytesOf(folder_.path("keep.html")).size(), 1'000'000);
    }
};

CAROM_TEST_SUITE(page_devices_test, PageDevicesTest)
#include "page_devices_test.moc"
