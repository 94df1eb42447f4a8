#include "editor/designer.h"
#include "edits/prefabs.h"
#include "support/generated.h"
#include "tools/tool_list.h"

#include <set>

using namespace carom;
using namespace carom::editor;

/// Tools and commands come from the editor's own lists, so a new one is tried with no change here.
class Fidget {
public:
    Fidget(Designer& designer, int seed) : designer_(designer), random_(seed) {
        for (const auto& tool : designer.editor.toolbox().tools())
            tools_.push_back(tool->identity().id);
        // In place of the dialog in which the image's tool asks.
        designer.editor.toolbox().context().askDistance = [](double measured) { return 1.25 * measured; };
        const QStringList menus{"Shape", "Arrange", "Level", "Play"};
        const QStringList modal{"keep-prefab",    "prefab-folder",  "color-layer",    "type-image",
                                "take-types",     "wall-image",     "reference",      "record",
                                "play-recording", "load-character", "save-character", "floor-image",
                                "ceiling-image"};
        for (QAction* action : designer.window.commands().actions()) {
            if (menus.contains(menuPathOf(*action).section(" › ", 0, 0)) &&
                !modal.contains(action->objectName()))
                commands_.push_back(action);
        }
    }

    void gesture() {
        const std::array modifiers{Qt::NoModifier,    Qt::NoModifier,      Qt::NoModifier,
                                   Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
        const Qt::KeyboardModifier modifier = any(modifiers);
        const Vec2 from = somewhere();
        const Vec2 to = random_.below(2) == 0 ? somewhere() : anywhere();
        designer_.editor.notices().withdrawAll();
        if (random_.below(4) == 0)
            chooseTool();
        if (random_.below(4) == 0)
            runCommand();
        // A command or a playtest may have moved the view, and a click would then land on a bar.
        designer_.resetView();
        const std::size_t kind = random_.below(7);
        if (kind < 5)
            tried.insert(designer_.editor.toolbox().current().identity().id);
        switch (kind) {
        case 0:
            return designer_.click(from, modifier);
        case 1:
            return designer_.doubleClick(from);
        case 2:
        case 3:
            return designer_.drag(from, to, modifier);
        case 4:
            // A key in the middle of a drag.
            designer_.carry(from, to);
            pressKey();
            return designer_.release(to);
        default:
            return pressKey();
        }
    }

    std::set<QString> tried; ///< The tools that have had the mouse.

private:
    template <typename List>
    typename List::value_type any(const List& list) {
        return list[random_.below(list.size())];
    }
    Vec2 anywhere() { return random_.within({{0, 0}, {480, 400}}); }
    /// Often on a corner, a wall or a marker.
    Vec2 somewhere() {
        const Level& level = designer_.level();
        Vec2 point = anywhere();
        if (!level.markers.empty() && random_.below(4) == 0) {
            point = any(level.markers).position;
        } else if (!level.walls.empty()) {
            const Wall wall = any(level.walls);
            point = random_.below(2) == 0 ? wall.from : (wall.from + wall.to) / 2;
        }
        return Box{{-40, -30}, {700, 520}}.contains(point) ? point : anywhere();
    }

    void chooseTool() {
        Toolbox& toolbox = designer_.editor.toolbox();
        if (random_.below(3) == 0)
            return designer_.key(Qt::Key_V);
        if (random_.below(6) == 0)
            return toolbox.choose("marker", any(std::array{"key", "switch", "exit", "enemy"}));
        // One that has not had the mouse yet, so that none is missed, and after that each in turn.
        const auto untried =
            std::ranges::find_if(tools_, [this](const QString& id) { return !tried.contains(id); });
        toolbox.choose(untried != tools_.end() ? *untried : tools_[toolsChosen_++ % tools_.size()]);
        const Level pillar{.walls = {{1, {0, 0}, {32, 0}}, {2, {32, 0}, {0, 32}}, {3, {0, 32}, {0, 0}}}};
        toolbox.context().prefab = std::make_shared<Level>(asPrefab(pillar, "pillar"));
    }

    void runCommand() {
        designer_.document().setActiveLayer(random_.below(designer_.level().layers.size()));
        any(commands_)->trigger();
        // A level that stays shut to edits, or out of sight, would make the rest of the run idle.
        if (!std::ranges::all_of(designer_.level().layers, isEditable) && random_.below(2) == 0) {
            designer_.document().edit({}, [](Draft& draft) {
                for (Layer& layer : draft.settings().layers)
                    layer.locked = !(layer.visible = true);
            });
        }
    }

    void pressKey() {
        designer_.key(any(std::vector<QKeyCombination>{
            Qt::Key_Delete, Qt::Key_Escape, Qt::Key_Return, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Left,
            Qt::Key_PageUp, Qt::SHIFT | Qt::Key_U, Qt::SHIFT | Qt::Key_Y, Qt::CTRL | Qt::Key_A,
            Qt::CTRL | Qt::SHIFT | Qt::Key_A, Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::Key_G,
            Qt::CTRL | Qt::Key_L, Qt::CTRL | Qt::Key_P, Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::Key_Z}));
    }

    Designer& designer_;
    generated::Random random_;
    std::vector<QString> tools_;
    std::vector<QAction*> commands_;
    std::size_t toolsChosen_ = 0;
};

class RandomGesturesTest : public QObject {
    Q_OBJECT

private slots:
    void undoAndRedoAreExact_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<bool>("isPlaying");
        const int runs = qEnvironmentVariable("CAROM_GESTURE_RUNS", "4").toInt();
        for (int seed = 1; seed <= runs; ++seed)
            QTest::addRow("%d", seed) << seed << (seed / 2 % 2 == 1);
    }

    void undoAndRedoAreExact() {
        QFETCH(int, seed);
        QFETCH(bool, isPlaying);
        Designer designer;
        Level level = roomLevel();
        if (seed % 2 == 0)
            level.cellSize.reset();
        level.layers.push_back({"Other"});
        level.notes.reference = EditorNotes::ReferenceImage{":/docs/pictures/first-level.png"};
        designer.load(level);
        Fidget fidget(designer, seed);
        for (int i = 0; i < 1000; ++i) {
            // Painting is most of the time taken, so only some gestures are painted.
            designer.window.setUpdatesEnabled(i % 25 == 0);
            if (isPlaying != designer.playtest().isActive())
                isPlaying ? designer.run("play") : designer.playtest().stop();
            fidget.gesture();
            designer.play(2);
            if (designer.level().walls.size() > 150) {
                designer.run("select-all");
                designer.run("delete");
            }
            QVERIFY(!checkMovers(designer.level()) && !checkGroups(designer.level()));
            QVERIFY2(designer.document().isPreviewing() || gridIsFresh(designer.document()),
                     qPrintable(QString::number(i)));
        }
        for (const ListedTool& tool : toolList())
            QVERIFY2(fidget.tried.contains(tool.identity.id), qPrintable(tool.identity.id));
        designer.editor.canvas().setFocus();
        designer.key(Qt::Key_V);
        QUndoStack& stack = designer.document().undoStack();
        const int steps = stack.index();
        const std::string final = designer.text();
        QVERIFY2(steps > 150, qPrintable(QString::number(steps)));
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
