#include "editor/designer.h"
#include "support/generated.h"

using namespace carom;
using namespace carom::editor;

class RandomGesturesTest : public QObject {
    Q_OBJECT
    static void gesture(Designer& designer, generated::Random& random) {
        const auto anywhere = [&] { return random.within({{0, 0}, {480, 400}}); };
        const auto somewhere = [&] {
            const std::vector<Wall>& walls = designer.level().walls;
            const Vec2 point = walls.empty() ? anywhere() : [&] {
                const Wall& wall = walls[random.below(walls.size())];
                return random.below(2) == 0 ? wall.from : (wall.from + wall.to) / 2;
            }();
            return Box{{-40, -30}, {700, 520}}.contains(point) ? point : anywhere();
        };
        const std::array modifiers{Qt::NoModifier,    Qt::NoModifier,      Qt::NoModifier,
                                   Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
        const std::array<QKeyCombination, 49> keys{Qt::Key_V,
                                                   Qt::Key_Q,
                                                   Qt::Key_O,
                                                   Qt::SHIFT | Qt::Key_Q,
                                                   Qt::SHIFT | Qt::Key_C,
                                                   Qt::SHIFT | Qt::Key_I,
                                                   Qt::SHIFT | Qt::Key_U,
                                                   Qt::SHIFT | Qt::Key_Y,
                                                   Qt::CTRL | Qt::Key_U,
                                                   Qt::CTRL | Qt::Key_G,
                                                   Qt::CTRL | Qt::Key_P,
                                                   Qt::CTRL | Qt::Key_B,
                                                   Qt::Key_E,
                                                   Qt::SHIFT | Qt::Key_E,
                                                   Qt::Key_Z,
                                                   Qt::SHIFT | Qt::Key_Z,
                                                   Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                                                   Qt::Key_V,
                                                   Qt::Key_V,
                                                   Qt::Key_V,
                                                   Qt::Key_V,
                                                   Qt::Key_L,
                                                   Qt::Key_R,
                                                   Qt::Key_C,
                                                   Qt::Key_N,
                                                   Qt::Key_H,
                                                   Qt::Key_U,
                                                   Qt::Key_B,
                                                   Qt::Key_M,
                                                   Qt::Key_Delete,
                                                   Qt::Key_Delete,
                                                   Qt::Key_K,
                                                   Qt::Key_J,
                                                   Qt::Key_Y,
                                                   Qt::SHIFT | Qt::Key_R,
                                                   Qt::Key_Left,
                                                   Qt::SHIFT | Qt::Key_M,
                                                   Qt::SHIFT | Qt::Key_L,
                                                   Qt::SHIFT | Qt::Key_O,
                                                   Qt::Key_Escape,
                                                   Qt::Key_Return,
                                                   Qt::Key_Backspace,
                                                   Qt::SHIFT | Qt::Key_F,
                                                   Qt::SHIFT | Qt::Key_H,
                                                   Qt::CTRL | Qt::Key_D,
                                                   Qt::CTRL | Qt::Key_Z,
                                                   Qt::CTRL | Qt::Key_Y,
                                                   Qt::CTRL | Qt::Key_L,
                                                   Qt::CTRL | Qt::Key_A};
        const Qt::KeyboardModifier modifier = modifiers[random.below(modifiers.size())];
        const QKeyCombination key = keys[random.below(keys.size())];
        const Vec2 from = somewhere();
        const Vec2 to = random.below(2) == 0 ? somewhere() : anywhere();
        designer.editor.notices().withdrawAll();
        if (random.below(25) == 0) {
            const std::array commands{"raise-layer", "lower-layer",  "to-layer",  "select-layer",
                                      "play",        "step-forward", "step-back", "make-still",
                                      "side-view",   "table",        "make-door", "make-fence"};
            designer.document().setActiveLayer(random.below(2));
            designer.run(commands[random.below(commands.size())]);
            designer.resetView();
        }
        if (random.below(40) == 0)
            designer.editor.toolbox().choose("marker",
                                             std::array{"key", "switch", "exit", "enemy"}[random.below(4)]);
        switch (random.below(8)) {
        case 0:
            return designer.click(from, modifier);
        case 1:
            return designer.doubleClick(from);
        case 2:
        case 3:
            return designer.drag(from, to, modifier);
        case 4:
            // A key in the middle of a drag.
            designer.carry(from, to);
            designer.key(key);
            return designer.release(to);
        default:
            return designer.key(key);
        }
    }

private slots:
    void undoAndRedoAreExact_data() {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3, 4})
            QTest::addRow("%d", seed) << seed;
    }

    void undoAndRedoAreExact() {
        QFETCH(int, seed);
        generated::Random random(seed);
        Designer designer;
        Level level = roomLevel();
        if (seed % 2 == 0)
            level.cellSize.reset();
        level.layers.push_back({"Other"});
        designer.load(level);
        for (int i = 0; i < 1000; ++i) {
            // Painting is most of the time taken, so only some gestures are painted.
            designer.window.setUpdatesEnabled(i % 25 == 0);
            gesture(designer, random);
            if (designer.level().walls.size() > 150) {
                designer.key(Qt::CTRL | Qt::Key_A);
                designer.key(Qt::Key_Delete);
            }
            QVERIFY(!checkMovers(designer.level()) && !checkGroups(designer.level()));
            QVERIFY2(designer.document().isPreviewing() || gridIsFresh(designer.document()),
                     qPrintable(QString::number(i)));
        }
        designer.key(Qt::Key_V);
        QUndoStack& stack = designer.document().undoStack();
        const int steps = stack.index();
        const std::string final = designer.text();
        QVERIFY(steps > 150);
        QVERIFY(parseLevel(final));
        QVERIFY(designer.document().snapshot().copy() == designer.level());
        while (stack.canUndo()) {
            designer.key(Qt::CTRL | Qt::Key_Z);
            QVERIFY(gridIsFresh(designer.document()));
        }
        QCOMPARE(designer.text(), levelText(level));
        stack.setIndex(steps);
        QCOMPARE(designer.text(), final);
        QVERIFY(gridIsFresh(designer.document()));
    }
};

CAROM_TEST_SUITE(random_gestures_test, RandomGesturesTest)
#include "random_gestures_test.moc"
