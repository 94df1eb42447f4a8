#include "editor/campaign_designer.h"
#include "formats/campaign/campaign_files.h"

#include <QDirIterator>
#include <QListWidget>
#include <QPushButton>

using namespace carom;
using namespace carom::editor;

class StartTest : public QObject {
    Q_OBJECT

    static bool showsStartPage(Designer& designer) {
        return designer.visibleControl<QListWidget>("Examples") && !designer.editor.canvas().isVisible();
    }
    static void clickRow(Designer& designer, const QString& list, const QString& text) {
        QCoreApplication::processEvents();
        auto* rows = designer.control<QListWidget>(list);
        const QList<QListWidgetItem*> found = rows->findItems(text, Qt::MatchExactly);
        QCOMPARE(found.size(), 1);
        const QRect place = rows->visualItemRect(found[0]);
        QVERIFY2(rows->viewport()->rect().contains(place), qPrintable(text));
        QTest::mouseClick(rows->viewport(), Qt::LeftButton, {}, place.center());
    }
    /// A room 480 by 256, with a ball at (64, 128).
    static void beginTable(Designer& designer, const QString& kind = "new-table") {
        designer.run(kind);
        designer.editor.notices().withdrawAll();
        designer.resetView();
        designer.drawRoom({0, 0}, {480, 256});
        designer.key(Qt::Key_B);
        designer.click({64, 128});
    }

private slots:
    void theFirstStartLeadsToTheCanvasAndLaterOnesToTheStartPage() {
        const QTemporaryDir home;
        {
            Designer first(home.path());
            first.window.start({});
            QVERIFY(!showsStartPage(first));
            QCOMPARE(first.level().player.value().position, (Vec2{320, 240}));
            QVERIFY(first.window.noticeBar().text().contains("hit first"));
            first.expectFileDialog(first.path("mine.carom"));
            first.key(Qt::CTRL | Qt::Key_S);
            first.key(Qt::Key_F5);
            QVERIFY(first.window.noticeBar().text().isEmpty());
        }
        Designer later(home.path());
        later.window.start({});
        QVERIFY(showsStartPage(later));
        clickRow(later, "Recent files", "mine.carom");
        QVERIFY(later.editor.tabs().size() == 1 && later.editor.canvas().hasFocus());
        QCOMPARE(later.level().walls.size(), 12U);
        later.key(Qt::CTRL | Qt::Key_W);
        QVERIFY(showsStartPage(later));
    }

    void aToolsKeyGoesStraightToDrawing() {
        Designer designer;
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        QVERIFY(showsStartPage(designer));
        designer.drawRoom({0, 0}, {320, 256});
        QCOMPARE(designer.level().walls.size(), 4U);
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        QVERIFY(showsStartPage(designer) && designer.editor.tabs().size() == 2);
    }

    void eachKindOfLevelBeginsWithItsPhysicsAndItsFirstSteps() {
        Designer designer;
        std::vector<std::pair<double, double>> forces;
        for (const GameKind& kind : gameKinds()) {
            designer.run("start-page");
            QTest::mouseClick(designer.control<QPushButton>(kind.title), Qt::LeftButton);
            QVERIFY(designer.editor.canvas().hasFocus() && !designer.document().isModified());
            QVERIFY(designer.window.noticeBar().text().contains(kind.tip));
            QVERIFY(!designer.document().undoStack().canUndo() &&
                    !designer.window.noticeBar().text().contains("cannot read"));
            forces.emplace_back(designer.level().physics.gravity.y, designer.level().physics.drag);
        }
        QCOMPARE(forces, (decltype(forces){{0, 0}, {980, 0}, {980, 0}, {0, 100}}));
    }

    void theTabsComeBackAfterARestart() {
        const QTemporaryDir home;
        const auto titlesOf = [](Designer& designer) {
            QStringList titles;
            const auto* tabs = designer.control<QTabBar>("Open levels");
            for (int index = 0; index < tabs->count(); ++index)
                titles << tabs->tabText(index);
            return titles;
        };
        {
            CampaignDesigner first(generated::threeRooms(), home.path());
            first.openLevel("east");
            for (const QString folder : {"a", "b", "gone"}) {
                QVERIFY(QDir(home.path()).mkdir(folder));
                writeFile(first.path(folder + "/room.carom"),
                          QByteArray::fromStdString(levelText(roomLevel())));
                QVERIFY(first.window.files().open(first.path(folder + "/room.carom")));
            }
            first.run(":/examples/maze.carom");
            first.editor.setCurrent(*first.editor.tabs()[1]);
            first.key(Qt::CTRL | Qt::Key_Q);
        }
        QVERIFY(QFile::remove(home.filePath("gone/room.carom")));
        CampaignDesigner later(home.path());
        later.window.start({});
        QCOMPARE(titlesOf(later).mid(1), (QStringList{"east", "a/room.carom", "b/room.carom"}));
        QCOMPARE(later.shown(), "east");
        later.run("start-page");
        clickRow(later, "Recent files", "a/room.carom");
        QCOMPARE(later.editor.file().origin().path, later.path("a/room.carom"));
    }

    void theDocksMakeWayForTheStartPageAndComeBackAsTheyWere() {
        const QTemporaryDir home;
        const auto docksOf = [](Designer& designer) {
            QCoreApplication::processEvents();
            QMap<QString, int> widths;
            for (const QDockWidget* dock : designer.window.findChildren<QDockWidget*>()) {
                if (dock->widget()->isVisible())
                    widths[dock->objectName()] = dock->width();
            }
            return widths;
        };
        Designer first(home.path());
        first.run("show-layers");
        const QMap<QString, int> docks = docksOf(first);
        QCOMPARE(docks.keys(), (QStringList{"inspector", "layers"}));
        first.key(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        QVERIFY(docksOf(first).isEmpty() && !first.window.findChild<QToolButton*>("verdict")->isVisible());
        first.key(Qt::Key_R);
        QCOMPARE(docksOf(first), docks);

        first.key(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        first.key(Qt::CTRL | Qt::Key_Q);
        Designer later(home.path());
        QCOMPARE(docksOf(later).keys(), docks.keys());
    }

    void everyBuiltInFileBelongsToAnExample() {
        for (QDirIterator files(":/examples", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            const auto hasIt = [&](const Example& example) {
                const Result<Campaign> list = readCampaignList(example.path);
                return example.path == file ||
                       (list && std::ranges::any_of(list->levels, [&](const CampaignLevel& entry) {
                            return levelPathOf(entry, example.path) == file;
                        }));
            };
            QVERIFY2(std::ranges::any_of(examples(), hasIt), qPrintable(file));
        }
    }

    void everyExampleIsInViewOnASmallScreenAndHasItsVerdict() {
        const QString proved = "Sealed · Can be finished";
        const QMap<QString, QString> verdicts{
            {"Dungeon", proved},
            {"The Keep", proved},
            {"Platformer", proved},
            {"Metroidvania", "Campaign: " + proved},
            {"Pinball", "Played with balls · Can be finished · Softlocks not ruled out: not-proved"},
            {"Mini-golf", "Campaign: Played with balls · Can be finished"},
            {"Billiards", "Played with balls · Can be finished"},
            {"Find the Softlock", proved + " · Softlock: softlock"},
            {"Mend the Trap", proved + " · Softlock · Tight jump: softlock: tight-jump"},
            {"Field", "Sealed"},
            {"Earliest Hit", "Sealed"},
            {"Maze", "Sealed"}};
        Designer designer;
        designer.window.resize(1280, 690);
        QMap<QString, QString> found;
        for (const Example& example : examples()) {
            designer.run("start-page");
            clickRow(designer, "Examples", example.title);
            QCOMPARE(designer.editor.file().origin().name, example.title);
            QVERIFY(designer.window.noticeBar().text().contains(example.tip));
            QStringList verdict;
            for (const Problem& problem : designer.report().problems)
                verdict << infoOf(problem.kind).id;
            verdict.prepend(designer.window.findChild<QToolButton*>("verdict")->text());
            found[example.title] = verdict.join(": ");
            const CampaignSession* session = designer.editor.tab().campaign.get();
            const Box view = (session ? session->map.camera() : designer.editor.canvas().camera()).visible();
            const Box all = session ? session->map.arrangement().bounds() : designer.document().extent();
            QVERIFY2(view.contains(all.min) && view.contains(all.max), qPrintable(example.title));
            designer.key(Qt::CTRL | Qt::Key_W);
        }
        QCOMPARE(found.values(), verdicts.values());
    }

    void aCampaignExampleIsPlayedEditedAndSavedWhereTheDesignerSays() {
        CampaignDesigner designer;
        designer.run(":/examples/metroidvania/metroidvania.campaign");
        const auto steps = static_cast<int>(designer.report().solution->stepCount());
        designer.key(Qt::Key_F7);
        designer.play(steps + 1);
        QVERIFY(designer.shown() == "Summit" && designer.playtest().game().situation().finished);
        designer.run("stop");

        designer.openLevel("Caves");
        designer.key(Qt::Key_M);
        designer.click({400, 200});
        const Level edited = designer.level();
        designer.expectFileDialog(designer.path("mine.campaign"));
        designer.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(designer.editor.file().origin().path, designer.path("mine/Caves.carom"));
        for (const auto& tab : designer.editor.tabs())
            QVERIFY(!tab->document.isModified() && tab->file.origin().hasFile());
        QCOMPARE(designer.window.files().recent(), QStringList(designer.path("mine.campaign")));
        const Result<Campaign> saved = loadCampaign(designer.path("mine.campaign").toStdString());
        QVERIFY(saved && saved->levels.size() == 5 &&
                std::ranges::all_of(saved->levels,
                                    [](const CampaignLevel& entry) { return entry.level != nullptr; }));
        QVERIFY(*saved->levels[1].level == edited);

        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(loadLevel(designer.path("mine/Caves.carom").toStdString())->markers.size(),
                 edited.markers.size() - 1);
    }

    void aChangedCampaignExampleIsSavedOnClosing() {
        CampaignDesigner designer;
        designer.run(":/examples/golf/golf.campaign");
        designer.key(Qt::Key_F2);
        designer.fill("Level's name", "First");
        designer.expectQuestion("Mini-golf", "Save");
        designer.expectFileDialog(designer.path("course.campaign"));
        designer.key(Qt::CTRL | Qt::Key_W);
        QVERIFY(showsStartPage(designer) && QFile::exists(designer.path("course/First.carom")));
    }

    void aHoleKeepsTheBallAndFinishesTheLevel() {
        Designer designer;
        beginTable(designer);
        designer.run("hole");
        designer.click({400, 128});
        designer.key(Qt::Key_F5);
        // A little beside the ball, and with the tool still chosen before the playtest.
        designer.drag({64, 143}, {256, 128});
        designer.play(240);
        QCOMPARE(designer.level().zones.size(), 1U);
        QVERIFY(designer.playtest().history().finish());
        QCOMPARE(designer.playtest().game().counter(shotsCounter), 1U);
        QVERIFY(distance(designer.playtest().positionOf(0), {400, 128}) < 17);
    }

    void aPocketInACornerGivesTheCueBallBackForAShot() {
        Designer designer;
        beginTable(designer);
        designer.run("pocket");
        designer.click({0, 256});
        // The table can now be won, and the proof does not play balls.
        QCOMPARE(designer.report().problems.size(), 1U);
        QCOMPARE(designer.report().problems[0].kind, ProblemKind::NotProved);
        designer.key(Qt::Key_F5);
        designer.drag({64, 128}, {4, 248}, Qt::ControlModifier);
        designer.play(240);
        QCOMPARE(designer.playtest().positionOf(0), (Vec2{64, 128}));
        QCOMPARE(designer.playtest().game().counter(shotsCounter), 2U);
        QVERIFY(!designer.playtest().history().finish());
    }

    void aBumperKicksABallThatLosesItsBounce() {
        Designer designer;
        beginTable(designer, "new-pinball");
        QCOMPARE(designer.level().balls.at(0).bounce, 0.6);
        designer.run("bumper");
        designer.click({64, 176});
        designer.key(Qt::Key_F5);
        designer.play(14);
        QVERIFY(designer.playtest().now().balls[0].velocity.y < -300);
        QCOMPARE(designer.playtest().game().counter("score"), 100U);
    }

    void aBallHasTheColourOfItsLayer() {
        Designer designer;
        Level level{.balls = {{{100, 100}, {}, 20}}, .layers = {{"Walls"}, {"Cue", "#ff00ff"}}};
        level.balls[0].layer = 1;
        designer.load(level);
        designer.key(Qt::Key_F5);
        const QPoint ball = designer.editor.canvas().camera().toScreen(Vec2{105, 105}).toPoint();
        QCOMPARE(designer.picture().pixelColor(ball), QColor("#ff00ff"));
    }
};

CAROM_TEST_SUITE(start_test, StartTest)
#include "start_test.moc"
