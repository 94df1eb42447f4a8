// Playing a campaign, and what its levels share.

#include "campaign_designer.h"
#include "panels/timeline.h"

using namespace carom;
using namespace carom::editor;

class CampaignPlayTest : public QObject {
    Q_OBJECT

    /// Each level has a shelf. The tower's is mirrored, and the east room's is another of that name.
    static Campaign withPrefabs() {
        Campaign campaign = generated::threeRooms();
        for (const char* name : {"west", "tower", "east"}) {
            generated::editLevel(campaign, name, [&](Level& level) {
                const double way = name == std::string("tower") ? -1 : 1;
                const double length = name == std::string("east") ? 32 : 64;
                level.walls.push_back({500, {320, 64}, {320 + way * length, 64}});
                level.groups.push_back(
                    {.prefab = "shelf", .origin = {320, 64}, .xAxis = {way, 0}, .walls = {500}});
            });
        }
        return campaign;
    }

private slots:
    void thePlaytestWalksOverAnEdgeAndRewindsBack() {
        CampaignDesigner designer(generated::threeRooms());
        designer.key(Qt::Key_F5);
        QCOMPARE(designer.shown(), "west");
        designer.hold(Qt::Key_Right, true);
        designer.play(40);
        QCOMPARE(designer.shown(), "east");
        QVERIFY(!designer.playtest().isPaused());
        QCOMPARE(designer.playtest().positionOf(playerBody), (Vec2{112 + 4 * 40 - 224, 80}));
        designer.hold(Qt::Key_Right, false);
        designer.play(5);
        QCOMPARE(designer.playtest().positionOf(playerBody).x, 48);

        // One drag of the timeline goes back, and forth again.
        auto* timeline = designer.control<Timeline>("Timeline");
        QTest::mousePress(timeline, Qt::LeftButton, {}, {8, 10});
        QVERIFY(designer.shown() == "west" && designer.playtest().step() < 5);
        timeline->setValue(44);
        QVERIFY(designer.shown() == "east" && designer.playtest().step() == 44);
        QTest::mouseRelease(timeline, Qt::LeftButton, {}, {8, 10});
        designer.key(Qt::Key_F5);
        QVERIFY(designer.shown() == "west" && designer.playtest().step() == 0);
    }

    void theSolutionIsPlayedThroughAllLevelsAndRecorded() {
        CampaignDesigner designer(generated::threeRooms());
        const auto steps = static_cast<int>(designer.report().solution->stepCount());
        designer.key(Qt::Key_F7);
        designer.play(steps + 5);
        QVERIFY(designer.shown() == "tower" && designer.playtest().game().situation().finished);
        QCOMPARE(designer.editor.tabs().size(), 2U);
        designer.expectFileDialog(designer.path("run.json"));
        designer.run("record");
        const Result<Recording> run = parseRecording(bytesOf(designer.path("run.json")).toStdString());
        QVERIFY(run && std::cmp_equal(run->inputs.stepCount(), steps) &&
                !replay(Game(generated::threeRooms()), *run));
        designer.expectFileDialog(designer.path("run.json"));
        designer.run("play-recording");
        QCOMPARE(designer.shown(), "west");
        designer.play(steps + 5);
        QVERIFY(designer.playtest().game().situation().finished && !designer.playtest().divergence());
    }

    void anEditDuringThePlaytestKeepsTheKeys() {
        CampaignDesigner designer(generated::threeRooms());
        designer.report();
        designer.key(Qt::Key_F7);
        while (designer.shown() != "east" && designer.playtest().isPlayingBack())
            designer.play(1);
        designer.key(Qt::Key_P);
        designer.resetView();
        designer.drawRoom({320, 0}, {384, 64});
        designer.report();
        QVERIFY(designer.playtest().isActive() && designer.playtest().game().counter("key") == 1);
        designer.key(Qt::Key_P);
        designer.play(600);
        QVERIFY(designer.playtest().game().situation().finished);
    }

    void firstPersonGoesAlongAndSeesTheNeighboursWalls() {
        CampaignDesigner designer(generated::threeRooms());
        designer.key(Qt::Key_F6);
        designer.playtest().turn(-designer.playtest().heading());
        designer.hold(Qt::Key_W, true);
        for (int frame = 0; frame < 40; ++frame) {
            designer.play(1);
            designer.editor.tab().views.eyes.grab();
        }
        QVERIFY(designer.shown() == "east" && designer.editor.tab().views.isInFirstPerson());
        QCOMPARE(designer.playtest().positionOf(playerBody).x, 48);
    }

    void neighboursShowFaintly() {
        CampaignDesigner designer(generated::threeRooms());
        designer.openLevel("west");
        const auto lightAt = [&](Vec2 point) {
            return qGray(
                designer.picture().pixel(designer.editor.canvas().camera().toScreen(point).toPoint()));
        };
        QCOMPARE(designer.groundAt({16, 80}), Ground::Solid);
        const Vec2 eastWall{224 + 70, 32};
        QCOMPARE_GT(lightAt(eastWall), lightAt(eastWall + Vec2{0, 8}) + 20);
        QCOMPARE_LT(lightAt(eastWall), lightAt({100, 32}) - 50);
    }

    void theCharacterReachesEveryLevelAndSoDoesItsUndoing() {
        CampaignDesigner designer(generated::threeRooms());
        designer.openLevel("west");
        designer.click({112, 80});
        designer.fill("Speed", "400");
        QCOMPARE(designer.levelNamed("tower").player->speed, 400);
        QCOMPARE(designer.levelNamed("tower").player->position, (Vec2{48, 80}));
        QVERIFY(!designer.session().document.isUnsaved("east.carom"));
        designer.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(designer.levelNamed("tower").player->speed, 240);
        QVERIFY(!designer.session().tab.document.isModified());

        designer.openLevel("east");
        designer.run("player");
        designer.click({64, 64});
        QCOMPARE(designer.level().player->radius, 12);
    }

    void aTypeReachesEveryLevel() {
        CampaignDesigner designer(generated::threeRooms());
        designer.openLevel("tower");
        designer.pickType("pick-up");
        designer.click({96, 64});
        designer.openLevel("west");
        designer.pickType("pick-up");
        designer.click({160, 64});
        ThingType gem = designer.level().types.front();
        gem.name = "gem";
        designer.document().edit({}, [&](Draft& draft) { draft.setType("pick-up", gem); });
        QCOMPARE(designer.levelNamed("tower").markers.back().type, "gem");
        QVERIFY(designer.levelNamed("east").types == std::vector{gem});
        designer.document().edit({}, [&](Draft& draft) { draft.removeType("gem"); });
        QVERIFY(designer.levelNamed("east").types.empty() && designer.levelNamed("tower").types.size() == 1);
    }

    void aPrefabsEditReachesItsCopiesButNoNamesake() {
        CampaignDesigner designer(withPrefabs());
        const Level east = designer.levelNamed("east");
        designer.openLevel("west");
        designer.doubleClick({352, 64});
        designer.drag({384, 64}, {416, 96});
        designer.drawRoom({448, 0}, {480, 32});
        const Level tower = designer.levelNamed("tower");
        QCOMPARE(findById<Wall>(tower.walls, 500)->to, (Vec2{224, 96}));
        QCOMPARE(tower.groups[0].walls.size(), 5U);
        QVERIFY(designer.levelNamed("east") == east);
        for (int step = 0; step < 2; ++step)
            designer.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(designer.levelNamed("tower") == *withPrefabs().levels[2].level);
    }
};

CAROM_TEST_SUITE(campaign_play_test, CampaignPlayTest)
#include "campaign_play_test.moc"
