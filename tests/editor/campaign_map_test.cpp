// Arranging, linking and saving a campaign.

#include "campaign_designer.h"

#include <QListWidget>
#include <QPushButton>

using namespace carom;
using namespace carom::editor;

class CampaignMapTest : public QObject {
    Q_OBJECT

    static Level onDisk(const Designer& designer, const QString& name) {
        return *loadLevel(designer.path(name).toStdString());
    }

private slots:
    void anExitLeadsToANewLevelInThreeGestures() {
        CampaignDesigner designer;
        Level level = roomLevel();
        level.player->speed = 300;
        designer.load(level);
        designer.pickType("exit");
        designer.click({256, 128});
        designer.expectFileDialog(designer.path("quest.campaign"));
        designer.run("lead-on");
        QCOMPARE(designer.shown(), "Level 2");
        QCOMPARE(designer.level().player->speed, 300);
        QCOMPARE(designer.levelNamed("Level 1").markers[0].leadsTo, "Level 2");

        designer.resetView();
        designer.drawRoom({0, 0}, {320, 256});
        designer.pickType("exit");
        designer.click({256, 192});
        QVERIFY(designer.report().proved && designer.report().finishable == true);
        designer.key(Qt::CTRL | Qt::Key_S);
        const Result<Campaign> saved = loadCampaign(designer.path("quest.campaign").toStdString());
        QVERIFY(saved && CampaignChecker().check(*saved)->proved);
        QVERIFY(designer.window.close());
    }

    void aLevelSnapsToItsNeighbourAndTheProofFollows() {
        Campaign campaign = generated::threeRooms();
        campaign.levels[1].position = Vec2{330, 40};
        CampaignDesigner designer(campaign);
        QVERIFY(!designer.report().proved);
        const Vec2 tower = designer.onMap("tower", {});
        designer.dragOnMap(designer.onMap("east", {50, 120}), designer.onMap("west", {50 + 226, 118}));
        QCOMPARE(designer.entry("east").position, (Vec2{224, 0}));
        QCOMPARE(designer.onMap("tower", {}), tower);
        QVERIFY(designer.report().proved && designer.window.isWindowModified());
        designer.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(campaignText(designer.campaign()), campaignText(campaign));
        QVERIFY(!designer.window.isWindowModified());
    }

    void draggingFromAnExitLinksLevels() {
        CampaignDesigner designer(generated::threeRooms());
        const Level west = designer.levelNamed("west");
        const Vec2 exit = designer.onMap("tower", {176, 80});
        designer.dragOnMap(exit, designer.onMap("west", {112, 112}));
        QCOMPARE(designer.levelNamed("tower").markers[0].leadsTo, "west");
        QVERIFY(designer.levelNamed("west") == west);

        // The east room has no start.
        designer.dragOnMap(exit, designer.onMap("east", {64, 112}));
        QCOMPARE(designer.levelNamed("tower").markers[0].arrivesAt, "from tower");
        QCOMPARE(designer.levelNamed("east").markers.back().name, "from tower");
        designer.dragOnMap(exit, designer.onMap("west", {48, 48}));
        QCOMPARE(designer.levelNamed("tower").markers[0].arrivesAt, "key");
        designer.dragOnMap(exit, designer.onMap("tower", {280, 20}));
        QCOMPARE(designer.levelNamed("tower").markers[0].leadsTo, "Level 4");

        for (int step = 0; step < 4; ++step)
            designer.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(designer.campaign().levels.size() == 3 && !designer.window.isWindowModified());
    }

    void renamingMendsTheExitsEvenOnLockedLayers() {
        Campaign campaign = generated::threeRooms();
        generated::editLevel(campaign, "east", [](Level& level) {
            level.layers.push_back({.name = "exits", .locked = true});
            level.markers[0].layer = 1;
        });
        for (const bool isOpen : {false, true}) {
            CampaignDesigner designer(campaign);
            if (isOpen)
                designer.openLevel("east");
            designer.showMap();
            designer.onMap(QTest::MouseClick, designer.onMap("tower", {100, 120}));
            designer.key(Qt::Key_F2);
            designer.type("west");
            QVERIFY(designer.campaign().find("tower"));
            designer.fill("Level's name", "<b>spire");
            QCOMPARE(designer.levelNamed("east").markers[0].leadsTo, "<b>spire");
            QVERIFY(designer.report().proved);
            designer.key(Qt::CTRL | Qt::Key_S);
            QCOMPARE(onDisk(designer, "east.carom").markers[0].leadsTo, "<b>spire");
            QVERIFY(onDisk(designer, "east.carom").layers[1].locked);
            designer.key(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(designer.levelNamed("east").markers[0].leadsTo, "tower");
            QVERIFY(designer.window.isWindowModified());
        }
    }

    void aDamagedLevelIsShownAsSuchUntilItIsMended() {
        CampaignDesigner designer;
        const QString path = generated::written(generated::threeRooms(), designer.path(""));
        const QByteArray whole = bytesOf(designer.path("tower.carom"));
        writeFile(designer.path("tower.carom"), whole.left(90));
        QVERIFY(designer.window.files().open(path));
        QCOMPARE(designer.report().problems.front().kind, ProblemKind::MissingLevel);
        designer.openLevel("tower");
        QCOMPARE(designer.shown(), "");
        designer.openLevel("west");
        QVERIFY(designer.shown() == "west" && designer.report().problems.empty() &&
                !designer.report().proved);
        designer.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(bytesOf(designer.path("tower.carom")), whole.left(90));
        writeFile(designer.path("tower.carom"), whole);
        QTRY_VERIFY(designer.report().proved);
    }

    void aProblemOnTheMapOpensItsLevel() {
        Campaign campaign = generated::threeRooms();
        generated::editLevel(campaign, "east", [](Level& level) { level.markers[0].leadsTo = "attic"; });
        CampaignDesigner designer(campaign);
        const std::vector<Problem> problems = designer.report().problems;
        const auto row =
            std::ranges::find(problems, ProblemKind::BrokenExit, &Problem::kind) - problems.begin();
        auto* list = designer.control<QListWidget>("Problems");
        list->setCurrentRow(static_cast<int>(row));
        QVERIFY(list->currentItem()->text().startsWith("east: This exit leads nowhere"));
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(designer.shown(), "east");
        QTRY_VERIFY(designer.control<QListWidget>("Problems")->currentItem());
        QVERIFY(designer.control<QListWidget>("Problems")
                    ->currentItem()
                    ->text()
                    .startsWith("This exit leads nowhere"));
    }

    void nothingIsDrawnOnTheMapsTab() {
        CampaignDesigner designer(generated::threeRooms());
        for (QAction* action : designer.window.commands().actions()) {
            const QString id = action->objectName();
            if (QStringList{"room", "paste", "side-view", "add-type", "add-layer"}.contains(id))
                QVERIFY2(!action->isEnabled(), qPrintable(id));
        }
        designer.key(Qt::Key_Delete);
        QCOMPARE(designer.campaign().start, "east");
        QVERIFY(QFile::exists(designer.path("west.carom")));
    }

    void saveAsMovesALevelToAnotherFileAndOnTheMapCopiesTheCampaign() {
        CampaignDesigner designer(generated::threeRooms());
        designer.openLevel("east");
        const Level east = designer.level();
        designer.expectFileDialog(designer.path("west.carom"));
        designer.expectQuestion("exists", "Replace");
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QVERIFY(designer.window.noticeBar().text().contains("in the campaign already"));

        designer.expectFileDialog(designer.path("sunrise.carom"));
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QCOMPARE(designer.editor.file().origin().name, "sunrise.carom");
        QVERIFY(designer.shown() == "east" && !designer.document().isModified());
        const auto eastIn = [&](const QString& file) {
            return loadCampaign(file.toStdString())->levels[designer.indexOf("east")];
        };
        const CampaignLevel moved = eastIn(designer.session().document.path());
        QVERIFY(moved.path == "sunrise.carom" && *moved.level == east);

        designer.showMap();
        designer.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(designer.entry("east").path == "east.carom" && designer.document().isModified());
        designer.expectFileDialog(designer.path("copy.campaign"));
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        const CampaignLevel copy = eastIn(designer.path("copy.campaign"));
        QVERIFY(copy.path == "copy/east.carom" && *copy.level == east && !designer.document().isModified());
    }

    void aNewScreenIsAsLargeAsItsNeighbourAndItsFileGetsItsName() {
        CampaignDesigner designer;
        designer.run(":/examples/metroidvania/metroidvania.campaign");
        designer.expectFileDialog(designer.path("game.campaign"));
        designer.key(Qt::CTRL | Qt::Key_S);
        QVERIFY(!designer.entry("Landing").size);
        designer.onMap(QTest::MouseDClick, {-432, 900});
        QCOMPARE(designer.entry("Level 6").size, (Vec2{864, 512}));
        designer.openLevel("Level 6");
        designer.run("rename-level");
        designer.fill("Level's name", "Cellar");
        designer.key(Qt::CTRL | Qt::Key_S);
        QVERIFY(QFile::exists(designer.path("game/Cellar.carom")) &&
                !QFile::exists(designer.path("game/Level-6.carom")));
        QCOMPARE(designer.session().levelTabs().at(0)->file.origin().name, "Cellar.carom");
    }

    void theTabsHoldStillBetweenTheMapAndALevel() {
        CampaignDesigner designer(generated::threeRooms());
        designer.openLevel("east");
        const auto* tabs = designer.control<QTabBar>("Open levels");
        const QPoint corner = tabs->mapToGlobal(QPoint());
        designer.showMap();
        QCOMPARE(tabs->mapToGlobal(QPoint()), corner);
    }

    void aClosedTabsChangesStayInTheCampaign() {
        CampaignDesigner designer(generated::threeRooms());
        const std::size_t walls = designer.levelNamed("tower").walls.size();
        designer.openLevel("tower");
        designer.drawRoom({320, 0}, {384, 64});
        designer.key(Qt::CTRL | Qt::Key_W);
        QVERIFY(designer.shown().empty() && designer.window.isWindowModified());
        QVERIFY(designer.window.files().open(designer.path("tower.carom")));
        QVERIFY(designer.level().walls.size() == walls + 4 && designer.window.isWindowModified());
        designer.showMap();
        designer.expectQuestion("game.campaign", "Save");
        designer.key(Qt::CTRL | Qt::Key_W);
        QVERIFY(designer.editor.tabs().size() == 1 && designer.editor.tab().showsStartPage());
        QCOMPARE(onDisk(designer, "tower.carom").walls.size(), walls + 4);
    }

    void aSaveThatFailsHalfwayLosesNothing() {
        CampaignDesigner designer(generated::threeRooms());
        const QByteArray list = bytesOf(designer.path("game.campaign"));
        designer.run("add-level");
        designer.openLevel("east");
        designer.drawRoom({320, 0}, {384, 64});
        const Level east = designer.level();
        writeFile(designer.path("game"), "in the way of the new level's folder");
        designer.expectQuestion("Not all of game.campaign could be saved", "OK");
        designer.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(bytesOf(designer.path("game.campaign")), list);
        QCOMPARE(bytesOf(designer.path("east.carom")), QByteArray::fromStdString(levelText(east)));
        QVERIFY(designer.session().tab.document.isModified());
        QVERIFY(QFile::remove(designer.path("game")));
        designer.key(Qt::CTRL | Qt::Key_S);
        QVERIFY(loadCampaign(designer.path("game.campaign").toStdString())->levels.back().level);
        QVERIFY(!designer.session().tab.document.isModified());
    }

    void anotherProgramsChangesAreNotOverwrittenUnasked() {
        CampaignDesigner designer(generated::threeRooms());
        designer.openLevel("tower");
        designer.drawRoom({320, 0}, {384, 64});
        designer.key(Qt::CTRL | Qt::Key_W);
        writeFile(designer.path("tower.carom"), "theirs");
        designer.expectQuestion("Another program has changed tower.carom", "Cancel");
        designer.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(bytesOf(designer.path("tower.carom")), "theirs");
    }

    void recoveryCoversTheListAndEveryChangedLevel() {
        const QTemporaryDir home;
        QDir folder(home.filePath("recovery"));
        Level tower;
        {
            CampaignDesigner designer(generated::threeRooms(), home.path());
            designer.onMap(QTest::MouseClick, designer.onMap("tower", {100, 120}));
            designer.fill("Level's name", "spire");
            designer.run("add-level");
            designer.openLevel("spire");
            designer.drawRoom({320, 0}, {384, 64});
            tower = designer.level();
            QTRY_VERIFY_WITH_TIMEOUT(!QDir(home.filePath("recovery")).entryList({"*.campaign"}).empty(),
                                     20'000);
            // Under another name the copy has no lock, as that of an editor that has died.
            for (const QString& name : folder.entryList({"*.campaign", "*.levels", "*.origin"}))
                QVERIFY(folder.rename(name, "dead-" + name));
        }
        CampaignDesigner designer(home.path());
        designer.expectQuestion("unsaved changes to game.campaign", "Restore");
        designer.window.start({});
        QCOMPARE(designer.levelNamed("east").markers[0].leadsTo, "spire");
        QVERIFY(designer.levelNamed("spire") == tower && designer.entry("Level 4").level);
        QVERIFY(!designer.session().document.isUnsaved("west.carom") && designer.window.isWindowModified());
        designer.key(Qt::CTRL | Qt::Key_S);
        QVERIFY(levelText(onDisk(designer, "tower.carom")) == levelText(tower));
        QCOMPARE(QDir(home.filePath("recovery")).entryList({"*.campaign", "*.levels"}), QStringList());
    }

    void aProjectIsImportedAsACampaign() {
        CampaignDesigner designer;
        designer.expectDialog([&](QDialog& dialog) {
            designer.expectFileDialog(designer.path("isles.campaign"));
            for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
                if (button->isDefault())
                    QTest::mouseClick(button, Qt::LeftButton);
            }
        });
        QVERIFY(designer.window.files().open(CAROM_SOURCE_DIR "/tests/formats/data/isles.world"));
        QVERIFY(designer.campaign().levels.size() == 2 && designer.report().finishable == true);
    }
};

CAROM_TEST_SUITE(campaign_map_test, CampaignMapTest)
#include "campaign_map_test.moc"
