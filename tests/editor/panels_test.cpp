#include "editor/designer.h"
#include "formats/base/translate.h"
#include "support/generated.h"

#include <carom/inspect.h>

#include <QCheckBox>
#include <QListWidget>
#include <QTreeWidget>

using namespace carom;
using namespace carom::editor;

class PanelsTest : public QObject {
    Q_OBJECT
    static void trigger(Designer& designer, const QString& text) {
        const QList<QAction*> actions = designer.window.commands().actions();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(text));
        (*found)->trigger();
    }

    static void chooseProblem(Designer& designer, int row) {
        designer.report();
        auto* list = designer.control<QListWidget>("Problems");
        QTRY_VERIFY(list->visualItemRect(list->item(row)).isValid());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(row)).center());
    }

private slots:
    void aCornersCoordinatesCanBeTyped() {
        Designer designer;
        designer.load(roomLevel());
        designer.click({320, 256});
        designer.fill("Position x", "333.25");
        QCOMPARE(designer.wallsAt({333.25, 256}), 2);
        designer.fill("Position y", "nonsense");
        QVERIFY(designer.window.noticeBar().text().contains("nonsense"));
        designer.fill("Position y", "1e9");
        QCOMPARE(designer.document().undoStack().count(), 1);
        QVERIFY(designer.editor.canvas().hasFocus());
    }

    void lengthAndAngleMoveTheWallsEndAndItsNeighbour() {
        Designer designer;
        designer.load(roomLevel());
        designer.click({100, 0});
        designer.fill("Length", "200");
        QCOMPARE(designer.wallsAt({200, 0}), 2);
        designer.fill("Angle", "90");
        QCOMPARE(designer.wallsAt({0, -200}), 2);
    }

    void manyWallsAreEditedAtOnce() {
        Designer designer;
        Level level = roomLevel();
        level.walls[0].bounce = 0.25;
        designer.load(level);
        designer.click({100, 0}, Qt::AltModifier);
        QCOMPARE(designer.control<QLineEdit>("Bounce")->text(), "");
        designer.fill("Bounce", "0.5");
        designer.control<QCheckBox>("One-way")->click();
        designer.control<QPushButton>("Add Property")->menu()->actions()[1]->trigger();
        designer.type("damage");
        designer.type("9007199254740993");
        for (const Wall& wall : designer.level().walls) {
            QCOMPARE(wall.bounce, 0.5);
            QVERIFY(wall.oneWay);
        }
        QVERIFY(gridIsFresh(designer.document()));
        QVERIFY(!designer.document().world().castRay({160, 128}, {0, -400}));
        QVERIFY(designer.level().walls[3].properties ==
                (Properties{{"damage", std::int64_t{9007199254740993}}}));
    }

    void numberFieldsFollowTheLocaleAndFilesDoNot() {
        Designer designer;
        designer.load(roomLevel());
        QLocale::setDefault(QLocale(QLocale::German));
        designer.click({160, 128});
        designer.fill("Radius", "12,5");
        designer.fill("Speed", "1.500");
        QCOMPARE(designer.control<QLineEdit>("Speed")->text(), "1,5");
        QVERIFY(designer.text().find("\"radius\": 12.5") != std::string::npos);
    }

    void aMarkerIsNamedWithF2() {
        Designer designer;
        designer.key(Qt::Key_M);
        designer.click({64, 64});
        designer.key(Qt::Key_F2);
        designer.type("<b>exit</b>");
        QCOMPARE(designer.level().markers.at(0).name, "<b>exit</b>");
    }

    void hiddenAndLockedLayersCannotBeEditedButStillCollide() {
        for (const char* command : {"Show or Hide Layer", "Lock or Unlock Layer"}) {
            Designer designer;
            designer.load(roomLevel());
            trigger(designer, command);
            designer.drawRoom({512, 0}, {576, 64});
            QCOMPARE(designer.level().walls.size(), 4U);
            QVERIFY(designer.window.noticeBar().text().contains("hidden or locked"));
            trigger(designer, "Add Layer");
            designer.type("Ledges");
            designer.drawRoom({320, 256}, {448, 384});
            designer.drag({320, 256}, {352, 288});
            QCOMPARE(designer.wallsAt({320, 256}), 2);
            designer.key(Qt::CTRL | Qt::Key_A);
            QCOMPARE(designer.document().selection().walls(), (std::vector<WallId>{5, 6, 7, 8}));
            QVERIFY(designer.document().world().castRay({160, 128}, {0, -400}));
        }
    }

    void wallsKeepTheirLayerThroughReorderingAndRemoval() {
        Designer designer;
        designer.load(roomLevel());
        trigger(designer, "Add Layer");
        designer.type("Ledges");
        designer.drawRoom({400, 0}, {464, 64});
        designer.run("show-layers");
        designer.control<QTreeWidget>("Layers")->currentItem()->setText(0, "Walls");
        trigger(designer, "Move Layer Up");
        QCOMPARE(designer.level().layers[designer.document().wall(5).layer].name, "Walls 2");
        trigger(designer, "Remove Layer and Its Contents");
        QVERIFY(designer.holds(roomLevel()));
    }

    void theGridPanelSetsAndSuggestsTheCellSize() {
        Designer designer;
        designer.load(roomLevel());
        designer.run("show-grid");
        designer.fill("Cell size", "2");
        QCOMPARE(designer.document().world().cellSize(), 2.0);
        designer.run("fullest-cell");
        const World& world = designer.document().world();
        QCOMPARE(
            wallsInCell(world, cellAt(world, designer.editor.canvas().camera().visible().centre())).size(),
            2U);

        designer.run("suggest-cell-size");
        const QList<QPushButton*> buttons = designer.window.findChildren<QPushButton*>();
        const auto isOffer = [](const QPushButton* button) {
            return button->isVisible() && button->text().startsWith("Use Size");
        };
        QTRY_VERIFY(std::ranges::any_of(buttons, isOffer));
        (*std::ranges::find_if(buttons, isOffer))->click();
        QVERIFY(designer.level().cellSize.value() >= 32);
    }

    void aVerdictIsNeverStale() {
        Designer designer;
        designer.load(roomLevel());
        auto* verdict = designer.window.findChild<QToolButton*>("verdict");
        designer.report();
        QCOMPARE(verdict->text(), "Sealed");
        designer.click({100, 0});
        designer.document().edit("", [](Draft& draft) { draft.remove<Wall>(1); });
        QCOMPARE(verdict->text(), "Checking…");
        designer.report();
        QCOMPARE(verdict->text(), "Leaks");
        designer.run("meant-open");
        QVERIFY(designer.report().problems.empty());
        designer.run("checks");
        QCOMPARE(verdict->text(), "Not checked");
    }

    void aClickShowsAProblemWithItsWallsAndAFixIsOneStep() {
        Designer designer;
        Level level = roomLevel();
        level.walls[0].from.x = 3.6;
        level.walls[2].from.x = 317;
        designer.load(level);
        QCOMPARE(designer.report().problems.size(), 2U);
        chooseProblem(designer, 1);
        const Camera& camera = designer.editor.canvas().camera();
        const Problem& problem = designer.report().problems[1];
        QVERIFY(camera.zoom > 0.5 && camera.zoom < 2 && camera.visible().contains(problem.position));
        for (const WallId id : problem.walls)
            QVERIFY(camera.visible().contains(designer.document().wall(id).from) &&
                    camera.visible().contains(designer.document().wall(id).to));

        trigger(designer, "Fix All of This Kind");
        QVERIFY(designer.report().problems.empty());
        designer.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(designer.holds(level));
        chooseProblem(designer, 0);
        trigger(designer, "Dismiss");
        QCOMPARE(designer.report().problems.size(), 1U);
        QCOMPARE(parseLevel(designer.text())->notes.dismissed.size(), 1U);
    }

    void twoPointsAndTheirDistanceScaleTheReferenceImage() {
        Designer designer;
        QImage sketch(200, 100, QImage::Format_RGB32);
        sketch.fill(Qt::red);
        QVERIFY(sketch.save(designer.path("sketch.png")));
        designer.expectFileDialog(designer.path("sketch.png"));
        designer.run("reference");
        designer.resetView();
        designer.click({50, 50});
        designer.expectNumber("300");
        designer.click({150, 50});
        QCOMPARE(designer.level().notes.reference->scale, 3.0);
        QCOMPARE(designer.level().notes.reference->position, (Vec2{-100, -100}));
        const QColor traced = designer.picture().pixelColor(
            designer.editor.canvas().camera().toScreen(Vec2{490, 190}).toPoint());
        QVERIFY(traced.red() > 2 * traced.blue());
    }

    void oneLengthHoldsForEveryWallOfAChainInAnyOrder() {
        Designer designer;
        designer.load({.walls = {{1, {0, 0}, {64, 0}},
                                 {2, {128, 0}, {128, 64}},
                                 {3, {64, 0}, {128, 0}},
                                 {4, {0, 256}, {0, 256}}}});
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.fill("Length", "100");
        QCOMPARE(designer.level().walls.size(), 4U);
        for (const Wall& wall : designer.level().walls)
            QCOMPARE(distance(wall.from, wall.to), 100.0);
    }

    void halfTypedTextGoesToItsOwnThingOrNowhere() {
        Designer designer;
        designer.load(roomLevel());
        designer.click({100, 0});
        designer.key(Qt::Key_F2);
        designer.key(Qt::Key_5);
        designer.document().select(everything(designer.document()));
        designer.click({600, 500});
        QVERIFY(designer.holds(roomLevel()));
        designer.click({100, 0});
        designer.key(Qt::Key_F2);
        designer.key(Qt::Key_5);
        trigger(designer, "Select the Layer's Contents");
        QVERIFY(designer.hasWall({0, 0}, {5, 0}) && designer.hasWall({320, 256}, {0, 256}));

        designer.run("show-layers");
        trigger(designer, "Rename Layer");
        designer.key(Qt::Key_X);
        designer.expectFileDialog(designer.path("a.carom"));
        designer.key(Qt::CTRL | Qt::Key_S);
        QVERIFY(bytesOf(designer.path("a.carom")).contains("\"x\""));
    }

    void aLeakIsNotClosedOnALockedLayer() {
        Designer designer;
        Level level = roomLevel();
        level.walls[0].from.x = 64;
        level.layers[0].locked = true;
        designer.load(level);
        chooseProblem(designer, 0);
        trigger(designer, "Close the gap");
        QVERIFY(designer.holds(level) &&
                designer.window.noticeBar().text().contains("“Walls” is hidden or locked"));
    }

    void numbersInMessagesFollowTheLocaleAndQuotedTextDoesNot() {
        Designer designer;
        Level level = roomLevel();
        level.walls[0].from.x = 3.6;
        level.markers = {{"1.5", {900, 900}}};
        QLocale::setDefault(QLocale(QLocale::German));
        designer.load(level);
        QStringList messages;
        for (const Problem& problem : designer.report().problems)
            messages << translated(problem.message);
        QCOMPARE(messages, (QStringList{"The player cannot reach the marker “1.5”.",
                                        "The end of wall 1 misses wall 4 by 3,6."}));
        QCOMPARE(translated(Message{"%1 %2 %3 %4", {"[1.5, -2e-05]", "10000000", "12345", "a.5"}}),
                 "[1,5; -2e-05] 10.000.000 12345 a.5");
    }

    void aLargeLevelsGridIsFittedAndItsChecksRunInTheBackground() {
        Designer designer;
        Level level{.walls = generated::scatteredWalls(6000)};
        designer.load(level);
        const double size = designer.document().world().cellSize();
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.key(Qt::CTRL | Qt::Key_T);
        designer.answer({"4", "4"});
        QTRY_VERIFY_WITH_TIMEOUT(gridIsFresh(designer.document()), 60'000);
        QCOMPARE(designer.document().world().cellSize(), 4 * size);

        designer.document().select({});
        designer.document().edit("", [](Draft& draft) { draft.remove<Wall>(77); });
        designer.document().preview([](Draft& draft) { draft.add(Marker{}); });
        QVERIFY(designer.document().snapshot().copy() == designer.level());
        designer.document().cancelPreview();
        designer.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(designer.document().snapshot().copy() == designer.level());
    }

    void aFixLeavesLockedLayersAlone() {
        Designer designer;
        Level level = roomLevel();
        level.walls[0].from.x = 3.6;
        level.layers[0].locked = true;
        designer.load(level);
        chooseProblem(designer, 0);
        trigger(designer, "Fix All of This Kind");
        QVERIFY(designer.holds(level));
        QVERIFY(designer.window.noticeBar().text().contains("locked"));
    }
};

CAROM_TEST_SUITE(panels_test, PanelsTest)
#include "panels_test.moc"
