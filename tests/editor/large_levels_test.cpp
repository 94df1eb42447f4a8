// What a large level does in the background must come to what a small one does at once.

#include "campaign_designer.h"
#include "support/generated.h"

using namespace carom;
using namespace carom::editor;

class LargeLevelsTest : public QObject {
    Q_OBJECT
    /// The usual room with an enemy and a lift, and far below it too many floors and walls to follow at once.
    static Level largeLevel() {
        Level level = roomLevel();
        level.markers = {{.position = {48, 48}, .enemy = true}};
        level.floors = {{.points = {{224, 0}, {320, 0}, {320, 96}, {224, 96}}, .id = 1}};
        level.movers = {{.floors = {1}, .rise = 64}};
        for (int i = 0; i < 900; ++i) {
            const int row = i / 30;
            const Vec2 corner{i % 30 * 64.0, 1000.0 + row * 64};
            level.floors.push_back(
                {.points = {corner, corner + Vec2{32, 0}, corner + Vec2{0, 32}}, .height = 64});
            if (i % 2 == 0)
                generated::addRoom(level.walls, Box::around(corner, 8));
        }
        return level;
    }

    static void drawWall(Designer& designer, double x) {
        designer.run("wall");
        designer.drag({x, 96}, {x, 224});
        designer.run("select");
    }

    /// Plays a second to the right in both, which must stay the same.
    static void playBeside(Designer& designer, Game& expected) {
        designer.hold(Qt::Key_Right, true);
        for (int step = 0; step < stepsPerSecond; ++step) {
            QVERIFY(designer.playtest().game().state() == expected.state());
            designer.playtest().stepForward();
            expected.step(designer.playtest().game().state().input);
        }
        designer.hold(Qt::Key_Right, false);
    }

private slots:
    void thePlaytestHoldsStillUntilItHasFollowedAnEdit() {
        Designer designer;
        designer.load(largeLevel());
        designer.key(Qt::Key_F5);
        designer.play(10);
        Playtest& playtest = designer.playtest();
        Game expected = playtest.game();
        // No event is handled from here on, so the worker cannot deliver.
        designer.document().edit({}, [](Draft& draft) {
            draft.add(Wall{.from = {256, 96}, .to = {256, 224}});
            draft.remove<Floor>(2);
        });
        QVERIFY(playtest.isBehind());
        playtest.tick();
        designer.editor.canvas().viewport()->repaint();
        QCOMPARE(playtest.step(), 10);

        QTRY_VERIFY(!playtest.isBehind());
        expected.follow(designer.level());
        playBeside(designer, expected);
        QVERIFY(playtest.now().player->position.x < 256);
    }

    void aStepOrAnUndoDoesNotWaitForTheWorker() {
        Designer designer;
        designer.load(largeLevel());
        designer.key(Qt::Key_F5);
        designer.play(10);
        Playtest& playtest = designer.playtest();
        Game expected = playtest.game();
        drawWall(designer, 256);
        designer.run("undo");
        QVERIFY(!playtest.isBehind());
        QCOMPARE(playtest.history().first(), 0);

        designer.run("redo");
        QVERIFY(playtest.isBehind());
        playtest.stepForward();
        expected.follow(designer.level());
        expected.step();
        playBeside(designer, expected);
    }

    void bothViewsShowAPlaytestWhoseThingsAreGone() {
        for (const bool hasFloors : {false, true}) {
            Level level = largeLevel();
            if (!hasFloors) {
                level.floors.clear();
                level.movers.clear();
                level.markers.resize(6000, {.position = {0, 1000}});
            }
            level.movers.push_back({.walls = {2}, .slide = {32, 0}});
            Designer designer;
            designer.load(level);
            designer.run("both-views");
            designer.key(Qt::Key_F5);
            designer.run("ghost");
            designer.play(10);
            designer.document().select(selectionInBox(designer.document(), {{-8, -8}, {400, 400}}));
            designer.run("delete");
            QVERIFY(designer.playtest().isBehind() && designer.level().movers.empty());
            designer.window.grab();
            QTRY_VERIFY(!designer.playtest().isBehind());
            QVERIFY(designer.playtest().game().situation().movers.empty() && designer.playtest().ghost());
        }
    }

    void aCampaignsPlaytestFollowsToo() {
        Campaign campaign;
        generated::addLevel(campaign, "large", largeLevel());
        generated::addLevel(campaign, "small", roomLevel());
        CampaignDesigner designer(campaign);
        designer.openLevel("large");
        designer.key(Qt::Key_F5);
        designer.play(10);
        Game expected = designer.playtest().game();
        drawWall(designer, 256);
        QTRY_VERIFY(!designer.playtest().isBehind());
        QVERIFY(expected.follow(designer.campaign()));
        playBeside(designer, expected);
        QVERIFY(designer.playtest().now().player->position.x < 256);
    }

    void aTypeReachesTheOtherLevelsUnasked() {
        CampaignDesigner designer(generated::threeRooms());
        designer.openLevel("east");
        designer.openLevel("west");
        designer.run("add-type");
        const std::vector<ThingType> types = designer.level().types;
        QVERIFY(!types.empty());
        const auto hasTypes = [&](const CampaignLevel& entry) { return entry.level->types == types; };
        QTRY_VERIFY(std::ranges::all_of(designer.session().document.campaign().levels, hasTypes));
    }

    void hastyEditsComeToTheSameAsPatientOnes() {
        const auto drawn = [](bool waits) {
            Designer designer;
            designer.load(largeLevel());
            generated::Random random(3);
            for (int edit = 0; edit < 16; ++edit) {
                if (waits && !QTest::qWaitFor([&] { return designer.document().rooms().isUpToDate(); }))
                    return Level();
                const Vec2 place = random.within({{}, {480, 400}});
                designer.run(std::array{"room", "marker", "corridor", "room"}[edit % 4]);
                designer.run(edit % 4 == 3 ? "overlap-cut" : "overlap-unite");
                designer.drag(place, place + Vec2{128, 96});
            }
            return designer.level();
        };
        const Level hasty = drawn(false);
        QVERIFY(hasty.walls.size() > largeLevel().walls.size() + 8);
        QVERIFY(hasty == drawn(true));
    }

    void anEditThatLeavesTheRoomsAloneKeepsTheirMap() {
        Designer designer;
        designer.load(largeLevel());
        const RoomTracker& rooms = designer.document().rooms();
        QTRY_VERIFY(rooms.isUpToDate());
        const std::shared_ptr<const RoomMap> map = rooms.sharedLatest();
        designer.run("marker");
        designer.click({96, 192});
        QCOMPARE(designer.level().markers.size(), 2U);
        QVERIFY(rooms.isUpToDate() && rooms.sharedLatest() == map);
        designer.drawRoom({400, 0}, {640, 256});
        QTRY_COMPARE(designer.groundAt({500, 100}), Ground::Floor);
    }
};

CAROM_TEST_SUITE(large_levels_test, LargeLevelsTest)
#include "large_levels_test.moc"
