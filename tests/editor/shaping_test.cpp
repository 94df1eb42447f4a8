#include "editor/designer.h"
#include <QClipboard>
#include <QLabel>

using namespace carom;
using namespace carom::editor;

class ShapingTest : public QObject {
    Q_OBJECT
private slots:
    void aSharedCornerKeepsItsRoomsTogether() {
        Designer designer;
        designer.drawRoom({0, 0}, {128, 128});
        designer.drawRoom({128, 0}, {256, 128});
        designer.carry({128, 128}, {160, 224});
        QVERIFY(designer.editor.toolbox().feedback().readout.contains("226.27"));
        QVERIFY(gridIsFresh(designer.document()));
        designer.release({160, 224});
        QCOMPARE(designer.wallsAt({160, 224}), 3);
        designer.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(designer.wallsAt({128, 128}), 3);
        designer.key(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(designer.wallsAt({160, 224}), 3);
    }

    void aDraggedWallStretchesItsNeighboursUnlessDetached() {
        Designer designer;
        designer.load(roomLevel());
        designer.drag({320, 100}, {384, 100});
        QVERIFY(designer.hasWall({0, 0}, {384, 0}));
        designer.key(Qt::Key_Y);
        designer.drag({384, 100}, {448, 100});
        QVERIFY(designer.hasWall({0, 0}, {384, 0}));
        QVERIFY(designer.hasWall({448, 0}, {448, 256}));
    }

    void aDropWeldsAndLeavesNoHiddenDuplicate() {
        Designer designer;
        designer.load(roomLevel());
        designer.drag({320, 256}, {317, 3});
        // The right side has collapsed, and the bottom has become a diagonal.
        QCOMPARE(designer.level().walls.size(), 3U);
        QCOMPARE(designer.wallsAt({320, 0}), 2);
        designer.drag({0, 256}, {2, 3});
        QCOMPARE(designer.level().walls.size(), 1U);
    }

    void aCornerDroppedOnAWallSplitsIt() {
        Designer designer;
        Level level = roomLevel();
        level.walls.push_back({5, {64, 64}, {64, 192}});
        designer.load(level);
        designer.drag({64, 64}, {97, 4});
        QCOMPARE(designer.wallsAt({96, 0}), 3);
    }

    void clicksAndBoxesSelect() {
        Designer designer;
        designer.load(roomLevel());
        designer.drawRoom({448, 0}, {576, 128});
        const Selection& selection = designer.document().selection();
        designer.click({100, 0});
        designer.click({320, 100}, Qt::ShiftModifier);
        QCOMPARE(selection.walls(), (std::vector<WallId>{1, 2}));
        designer.click({100, 0}, Qt::ShiftModifier);
        QCOMPARE(selection.walls(), (std::vector<WallId>{2}));
        designer.click({500, 128}, Qt::AltModifier);
        QCOMPARE(selection.walls(), (std::vector<WallId>{5, 6, 7, 8}));
        designer.drag({-40, -40}, {200, 300});
        QVERIFY(selection.count() == 2 && selection.hasWall(4) && selection.has({kindOf<Player>(), 1}));
        designer.click({700, 500});
        QVERIFY(selection.isEmpty());
    }

    void aClickGoesThroughAHandle() {
        Level level = roomLevel();
        level.walls.push_back({5, {336, 64}, {336, 320}});
        level.zones = {{.points = {{160, 256}, {224, 224}, {160, 192}}}};
        Designer designer;
        designer.load(level);
        const Selection& selection = designer.document().selection();
        for (const Qt::KeyboardModifier modifier : {Qt::ShiftModifier, Qt::NoModifier}) {
            designer.click({100, 0}, Qt::AltModifier);
            designer.click({336, 128}, modifier);
            QVERIFY(selection.hasWall(5) && selection.count() == (modifier == Qt::ShiftModifier ? 5U : 1U));
        }
        designer.click({176, 224});
        designer.click({158, 258}, Qt::ShiftModifier);
        QVERIFY(selection.hasWall(3) && selection.count() == 2);
    }

    void backspaceDeletesUnlessItIsTakingPointsBack() {
        Designer designer;
        designer.load(roomLevel());
        designer.click({100, 0});
        designer.key(Qt::Key_Backspace);
        QCOMPARE(designer.level().walls.size(), 3U);
        for (const QKeyCombination tool :
             {QKeyCombination(Qt::Key_L), {Qt::Key_Z}, Qt::SHIFT | Qt::Key_C, Qt::SHIFT | Qt::Key_N}) {
            designer.pickType("enemy");
            designer.click({64, 64});
            designer.key(tool);
            designer.click({256, 64});
            designer.click({256, 192});
            for (int press = 0; press < 4; ++press)
                designer.key(Qt::Key_Backspace);
            QVERIFY(!designer.editor.toolbox().acting().isBusy() && designer.level().markers.size() == 1);
            designer.key(Qt::Key_Escape);
            designer.key(Qt::Key_Backspace);
            QVERIFY(designer.level().markers.empty() && designer.level().walls.size() == 3);
        }
        designer.click({0, 100});
        designer.key(Qt::Key_F2);
        designer.key(Qt::Key_Backspace);
        QCOMPARE(designer.level().walls.size(), 3U);
    }

    void splitAndDissolveUndoEachOther() {
        Designer designer;
        designer.load(roomLevel());
        designer.doubleClick({98, 2});
        QCOMPARE(designer.wallsAt({96, 0}), 2);
        designer.key(Qt::Key_J);
        QVERIFY(designer.holds(roomLevel()));
        designer.click({98, 0});
        designer.key(Qt::Key_K);
        QCOMPARE(designer.wallsAt({160, 0}), 2);
        designer.key(Qt::Key_J);
        QVERIFY(designer.holds(roomLevel()));
        designer.key(Qt::SHIFT | Qt::Key_F);
        QCOMPARE(designer.document().wall(1).from, (Vec2{320, 0}));
    }

    void aDoorwayHasItsExactWidth() {
        Designer designer;
        designer.load(roomLevel());
        designer.click({97, 0});
        designer.key(Qt::SHIFT | Qt::Key_K);
        designer.answer({"33"});
        QVERIFY(designer.hasWall({0, 0}, {79.5, 0}));
        QVERIFY(designer.hasWall({112.5, 0}, {320, 0}));
    }

    void handlesScaleMirrorAndRotateSelectedCorners() {
        Designer designer;
        designer.load(roomLevel());
        designer.click({0, 0});
        designer.click({320, 256}, Qt::ShiftModifier);
        designer.drag({336, 272}, {496, 336});
        QCOMPARE(designer.wallsAt({480, 320}), 2);
        QCOMPARE(designer.wallsAt({320, 0}), 2);

        designer.load(roomLevel());
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.drag({160, -42}, {-40, 128});
        QVERIFY(designer.hasWall({32, 288}, {32, -32}));
        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.drag({-16, 128}, {624, 128});
        QVERIFY(designer.hasWall({640, 0}, {320, 0}));
    }

    void numbersMoveRotateAndScale() {
        Designer designer;
        designer.load(roomLevel());
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.key(Qt::CTRL | Qt::Key_T);
        designer.answer({"2", "0.5"});
        QVERIFY(designer.hasWall({-160, 64}, {480, 64}));
        designer.key(Qt::CTRL | Qt::Key_R);
        designer.answer({"180"});
        QCOMPARE(designer.document().wall(1).from, (Vec2{480, 192}));
        designer.key(Qt::CTRL | Qt::Key_M);
        designer.answer({"0.25", "-1"});
        designer.key(Qt::Key_Right);
        designer.key(Qt::SHIFT | Qt::Key_Down);
        QCOMPARE(designer.level().player->position, (Vec2{176.25, 128}));
    }

    void aMirroredOneWayWallKeepsItsFrontOnTheMirroredSide() {
        Designer designer;
        Level level;
        level.walls = {{1, {0, 0}, {128, 0}, 1, true}};
        designer.load(level);
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.key(Qt::SHIFT | Qt::Key_H);
        QVERIFY(designer.document().world().castRay({64, -10}, {0, 20}));
        designer.key(Qt::SHIFT | Qt::Key_V);
        QVERIFY(designer.document().world().castRay({64, 10}, {0, -20}));
    }

    void bodiesArePlacedAndShapedByTheirHandles() {
        Designer designer;
        designer.key(Qt::Key_U);
        designer.click({98, 95});
        designer.key(Qt::Key_V);
        designer.drag({112, 96}, {120, 96});
        QVERIFY(designer.level().player == (Player{.position = {96, 96}, .radius = 24, .layer = 0, .id = 1}));
        designer.key(Qt::Key_B);
        designer.drag({256, 256}, {316, 256});
        designer.key(Qt::Key_V);
        designer.drag({316, 256}, {256, 206});
        designer.drag({256, 270}, {256, 276});
        designer.drag({256, 256}, {320, 320});
        QVERIFY(designer.level().balls == (std::vector<Ball>{{{320, 320}, {0, -200}, 14, 0, 1}}));
    }

    void copiesGoBetweenEditorsWithTheirLayersAndProperties() {
        Level level = roomLevel();
        level.layers.push_back({"Ledges"});
        level.walls[0].layer = 1;
        level.walls[0].properties = {{"texture", std::string("brick")}};
        level.markers = {{"exit", {64, 64}}};
        Designer source;
        source.load(level);
        source.key(Qt::CTRL | Qt::Key_A);
        source.key(Qt::CTRL | Qt::Key_X);
        QVERIFY(source.level().walls.empty());

        Designer target;
        target.key(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QCOMPARE(target.text(), levelText(level));
        target.hover({560, 330});
        target.key(Qt::CTRL | Qt::Key_V);
        QVERIFY(target.hasWall({400, 208}, {720, 208}));

        QGuiApplication::clipboard()->setText("<b>not a level</b>");
        target.key(Qt::CTRL | Qt::Key_V);
        QCOMPARE(target.level().walls.size(), 8U);
        QVERIFY(target.window.noticeBar().isVisible());
    }

    void aDuplicateMovesAwayWithoutTheOriginal() {
        Designer designer;
        designer.load(roomLevel());
        designer.click({100, 0}, Qt::AltModifier);
        designer.key(Qt::CTRL | Qt::Key_D);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Up})
            designer.key(key);
        QVERIFY(designer.hasWall({0, 0}, {320, 0}));
        QVERIFY(designer.hasWall({0, -16}, {320, -16}));
    }

    void aDuplicateThatIsMirroredOrTurnedStillMovesAlone() {
        for (const QKeyCombination turn :
             {Qt::SHIFT | Qt::Key_H, Qt::SHIFT | Qt::Key_V, Qt::SHIFT | Qt::Key_R}) {
            Designer designer;
            const std::vector<Wall> triangle{
                {1, {0, 0}, {128, 16}}, {2, {128, 16}, {16, 128}}, {3, {16, 128}, {0, 0}}};
            designer.load({.walls = triangle});
            designer.key(Qt::CTRL | Qt::Key_A);
            for (const QKeyCombination key : {Qt::CTRL | Qt::Key_D, {Qt::Key_Left}, {Qt::Key_Up}, turn, turn})
                designer.key(key);
            const Wall copy = designer.document().wall(5);
            const Vec2 middle = (copy.from + copy.to) / 2;
            designer.drag(middle, middle + Vec2{320, 0});
            QVERIFY(std::ranges::equal(std::span(designer.level().walls).first(3), triangle));
            QVERIFY(designer.level().walls.size() == 6 && designer.document().selectedBounds().min.x > 256);
        }
    }

    void wallsThatDifferAreNotDissolvedIntoOne() {
        const std::vector<std::pair<Wall, QString>> cases{
            {{2, {96, 0}, {192, 0}, 0.5, true}, "Bounce"},
            {{2, {96, 0}, {192, 0}}, "One-way"},
            {{2, {192, 0}, {96, 0}, 1, true}, "One-way"},
            {{2, {96, 0}, {192, 0}, 1, true, 1}, "Layer"},
            {{2, {96, 0}, {192, 0}, 1, true, 0, {{"a", true}}}, "Properties"}};
        Designer designer;
        for (const auto& [other, setting] : cases) {
            const Level level{.layers = {{"a"}, {"b"}}, .walls = {{1, {0, 0}, {96, 0}, 1, true}, other}};
            for (const Qt::Key key : {Qt::Key_J, Qt::Key_Delete}) {
                designer.load(level);
                designer.editor.notices().withdrawAll();
                designer.click({96, 0});
                designer.key(key);
                QVERIFY(designer.holds(level));
                QVERIFY2(designer.window.noticeBar().text().contains("differ in “" + setting),
                         qPrintable(setting));
            }
        }
    }

    void aTypedLengthMakesSquaresOrIsRefused() {
        Designer designer;
        designer.drawRoom({0, 0}, {64, 64});
        designer.drawRoom({256, 0}, {352, 48});
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.fill("Length", "100");
        QCOMPARE(designer.level().walls.size(), 8U);
        for (const Wall& wall : designer.level().walls)
            QVERIFY(distance(wall.from, wall.to) == 100 &&
                    (wall.from.x == wall.to.x || wall.from.y == wall.to.y));

        designer.key(Qt::CTRL | Qt::Key_D);
        designer.fill("Length", "48");
        for (const WallId id : designer.document().selection().walls()) {
            const Wall& wall = designer.document().wall(id);
            QVERIFY(distance(wall.from, wall.to) == 48 && designer.wallsAt(wall.to) == 2);
        }

        const Level triangle{.walls = {{1, {0, 0}, {128, 0}}, {2, {128, 0}, {0, 96}}, {3, {0, 96}, {0, 0}}}};
        for (const char* field : {"Length", "Angle"}) {
            designer.load(triangle);
            designer.editor.notices().withdrawAll();
            designer.key(Qt::CTRL | Qt::Key_A);
            designer.fill(field, "50");
            QVERIFY(designer.holds(triangle) &&
                    designer.window.noticeBar().text().contains("cannot all have"));
        }
    }

    void anArcsThirdPointStaysWhereItIsPut() {
        for (const double bulge : {4, 9}) {
            Designer designer;
            designer.load({.walls = {{1, {0, 0}, {128, 0}}}});
            designer.key(Qt::Key_C);
            for (const Vec2 point : {Vec2{0, 0}, {128, 0}, {64, bulge}})
                designer.click(point);
            QVERIFY(std::abs(boundsOf(designer.level().walls).max.y - bulge) < 1e-9);
        }
    }

    void aRefusedNumberShowsItsWholeReasonAndIsAskedAgain() {
        Designer designer;
        designer.expectNumber("1,000,000 and <b>some more words");
        designer.expectDialog([](QDialog& dialog) {
            QCoreApplication::processEvents();
            const QLabel* reason = dialog.findChild<QLabel*>();
            QVERIFY(reason->text().contains("1,000,000") && reason->text().contains("&lt;b&gt;"));
            QVERIFY(reason->height() >= reason->sizeHint().height() &&
                    reason->width() >= reason->sizeHint().width());
            auto* field = dialog.findChild<QLineEdit*>();
            field->setText("24");
            QTest::keyClick(field, Qt::Key_Return);
        });
        designer.run("grid-size");
        QCOMPARE(designer.editor.toolbox().options().grid, 24);
    }

    void aLargeSelectionWeldsWhereItIsDropped() {
        Designer designer;
        Level level{.walls = {{1, {0, 0}, {0, 320}}, {2, {0, 160}, {32, 160}}, {3, {64, 160}, {96, 160}}}};
        for (WallId id = 4; id <= 3000; ++id)
            level.walls.push_back({id, {92.0 + id, 160}, {93.0 + id, 160}});
        level.walls.push_back({3001, {64, 32}, {96, 160}});
        designer.load(level);
        designer.click({80, 160}, Qt::AltModifier);
        designer.drag({74, 160}, {10, 160});
        QCOMPARE(designer.wallsAt({0, 32}), 3);
        QVERIFY(designer.hasWall({0, 160}, {32, 160}) && !designer.document().content().find<Wall>(3));
    }

    void eachEditOfManyWallsIsOneUpdate() {
        Designer designer;
        Level level = blankLevel();
        for (WallId id = 1; id <= 3000; ++id)
            level.walls.push_back({id, {0, 0.1 * id}, {96, 0.1 * id}});
        designer.load(level);
        int updates = 0;
        QObject counter;
        connect(&designer.document(), &Document::changed, &counter,
                [&](const Change& change) { updates += change.level ? 1 : 0; });
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.drag({40, 150}, {240, 150});
        QCOMPARE(updates, 1);
        QVERIFY(designer.level().walls[0].from.x > 180);
        designer.key(Qt::Key_Delete);
        QVERIFY(designer.level().walls.empty());
        designer.document().undoStack().setIndex(0);
        QCOMPARE(updates, 3);
        QVERIFY(designer.holds(level));
    }

    void aMoveKeepsTwinsThatWereThereOrThatDiffer() {
        Designer designer;
        designer.load(
            {.walls = {{1, {0, 0}, {128, 0}}, {2, {0, 0}, {128, 0}}, {3, {0, 64}, {128, 64}, 1, true}}});
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.key(Qt::Key_Right);
        QCOMPARE(designer.level().walls.size(), 3U);
        designer.key(Qt::Key_Escape);
        designer.drag({60, 64}, {60, 0});
        QCOMPARE(designer.wallsAt({16, 0}), 3);
    }

    void aLongChainDissolvesIntoOneWall() {
        Designer designer;
        Level level;
        for (WallId id = 1; id <= 5000; ++id)
            level.walls.push_back({id, {8.0 * (id - 1), 0}, {8.0 * id, 0}});
        designer.load(level);
        designer.click({100, 0}, Qt::AltModifier);
        designer.key(Qt::Key_J);
        QVERIFY(designer.level().walls == (std::vector<Wall>{{1, {0, 0}, {40'000, 0}}}));
    }

    void aQuarterTurnStaysOnTheGrid() {
        Designer designer;
        designer.drawRoom({0, 0}, {48, 32});
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.key(Qt::SHIFT | Qt::Key_R);
        const Box& turned = designer.document().selectedBounds();
        QCOMPARE(turned.size(), (Vec2{32, 48}));
        QCOMPARE((Vec2{std::fmod(turned.min.x, 16), std::fmod(turned.min.y, 16)}), Vec2{});
    }
};

CAROM_TEST_SUITE(shaping_test, ShapingTest)
#include "shaping_test.moc"
