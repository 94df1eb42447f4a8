#include "editor/designer.h"
#include "support/generated.h"

using namespace carom;
using namespace carom::editor;

class ArrangingTest : public QObject {
    Q_OBJECT
    /// Three boxes, of which the first holds a marker. All is selected.
    static void openBoxes(Designer& designer) {
        Level level{.markers = {{"", {16, 16}}}};
        for (const Box& box :
             {Box{{0, 0}, {64, 32}}, Box{{96, 100}, {128, 164}}, Box{{400, 200}, {496, 232}}})
            generated::addRoom(level.walls, box);
        designer.load(level);
        designer.key(Qt::CTRL | Qt::Key_A);
    }

private slots:
    void shapesAreAlignedAndDistributedWithTheirContents() {
        Designer designer;
        openBoxes(designer);
        designer.run("align-bottom");
        QVERIFY(designer.hasWall({0, 232}, {64, 232}) && designer.hasWall({96, 232}, {128, 232}));
        QCOMPARE(designer.level().markers[0].position, (Vec2{16, 216}));
        designer.run("distribute-x");
        QVERIFY(designer.hasWall({216, 232}, {248, 232}) && designer.hasWall({400, 232}, {496, 232}));
    }

    void eachShapeTurnsAboutItsOwnCentre() {
        Designer designer;
        openBoxes(designer);
        designer.run("transform-each");
        designer.key(Qt::SHIFT | Qt::Key_R);
        QVERIFY(designer.hasWall({16, -16}, {48, -16}) && designer.hasWall({432, 168}, {464, 168}));
    }

    void theSelectionsBoundsAreTyped() {
        Designer designer;
        openBoxes(designer);
        designer.fill("Left edge", "10");
        designer.fill("Selection's height", "116");
        QCOMPARE(designer.document().selectedBounds(), (Box{{10, 0}, {506, 116}}));
    }

    void aDuplicateRepeatsItsTurnAboutThePivot() {
        Designer designer;
        designer.resetView();
        designer.drawRoom({320, 96}, {384, 128});
        designer.key(Qt::CTRL | Qt::Key_A);
        const std::vector<Feedback::Handle>& handles = designer.editor.toolbox().feedback().handles;
        designer.drag(
            std::ranges::find(handles, Feedback::Handle::Kind::Pivot, &Feedback::Handle::kind)->point,
            {320, 256});
        designer.key(Qt::CTRL | Qt::Key_D);
        designer.key(Qt::Key_Left);
        designer.key(Qt::Key_Up);
        designer.key(Qt::SHIFT | Qt::Key_R);
        designer.key(Qt::CTRL | Qt::Key_D);
        designer.key(Qt::CTRL | Qt::Key_D);
        QVERIFY(designer.hasWall({480, 256}, {480, 320}) && designer.hasWall({320, 416}, {256, 416}) &&
                designer.hasWall({160, 256}, {160, 192}));
    }

    void copiesGoAlongALineAndRoundTheRoomsMiddle() {
        Designer designer;
        Level level = roomLevel();
        level.markers = {{"", {160, 32}}};
        designer.load(level);
        designer.click({160, 32});
        designer.run("array-ring");
        designer.answer({"4"});
        QCOMPARE(designer.level().markers[1].position, (Vec2{64, 128}));
        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.run("array-line");
        QTest::mouseClick(designer.control<QCheckBox>("Linked"), Qt::LeftButton, {}, {6, 10});
        designer.key(Qt::Key_Tab);
        designer.answer({"2.5"});
        QVERIFY(designer.holds(level) && designer.window.noticeBar().text().contains("whole number"));
        designer.key(Qt::CTRL | Qt::Key_A);
        designer.answer({"5", "20", "-90"});
        QVERIFY(designer.level().markers.at(4).position == (Vec2{160, 112}) &&
                designer.level().groups.empty());
    }

    void aRunOfArrowPressesIsOneUndoStep() {
        Designer designer;
        designer.load(roomLevel());
        designer.click({160, 128});
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Up})
            designer.key(key);
        designer.click({320, 100});
        designer.key(Qt::Key_Right);
        QCOMPARE(designer.document().undoStack().count(), 2);
        const std::string moved = designer.text();
        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(designer.holds(roomLevel()));
        designer.document().undoStack().setIndex(2);
        QCOMPARE(designer.text(), moved);
    }
};

CAROM_TEST_SUITE(arranging_test, ArrangingTest)
#include "arranging_test.moc"
