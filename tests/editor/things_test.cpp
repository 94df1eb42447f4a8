#include "editor/designer.h"

#include <QComboBox>

using namespace carom;
using namespace carom::editor;

class ThingsTest : public QObject {
    Q_OBJECT

    /// The player at (64, 64), a ball at (128, 64) and a marker at (192, 64), on the second layer.
    static Level thingsOnALayer() {
        Level level = roomLevel();
        level.layers.push_back({"Things"});
        level.player = Player{.position = {64, 64}, .layer = 1};
        level.balls = {{.position = {128, 64}, .layer = 1}};
        level.markers = {{.name = "key", .position = {192, 64}, .layer = 1}};
        return level;
    }

    static void choose(Designer& designer, const QString& list, Qt::Key way) {
        designer.control<QComboBox>(list)->setFocus();
        designer.key(way);
    }

    static void chooseLastInMenu(Designer& designer, const QString& button) {
        designer.control<QToolButton>(button)->click();
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        menu->close();
        menu->actions().back()->trigger();
    }

private slots:
    void theInspectorHasAControlForEachFieldOfEachKind() {
        Designer designer;
        Level level = thingsOnALayer();
        level.player->dash = 64;
        level.floors = {{.points = {{0, 0}, {9, 0}, {0, 9}}, .layer = 1}};
        level.markers[0].facing = 90;
        level.markers[0].radius = 5;
        level.markers[0].enemyPatrol = {{9, 9}};
        level.movers = {{.walls = {2}, .turn = 90, .needs = "key", .stops = {{9, 9}}}};
        level.zones = {{.points = {{0, 0}, {9, 0}, {0, 9}}, .layer = 1}};
        forEachKind([&]<typename T>() {
            forEachField<T>([&]<typename Type>(const FieldInfo& field, Type T::*member) {
                if (!field.label)
                    return;
                level.movers[0].when = field.key == "button" ? MoverTrigger::Button : MoverTrigger::Always;
                level.player->mode = field.key == "height" ? Player().mode : PlayerMode::Platformer;
                level.markers[0].leadsTo = level.zones[0].leadsTo = "cave";
                level.markers[0].enemy = field.role != FieldRole::Link;
                level.player->size = field.key == "corner" ? std::optional(Vec2{16, 16}) : std::nullopt;
                level.player->locked = !field.group().empty();
                designer.load(level);
                designer.document().select(std::is_same_v<T, Mover> ? selectionOf<Wall>({2})
                                                                    : selectionOf<T>({1}));
                QCoreApplication::processEvents();
                const auto value = [&] { return designer.document().content().template find<T>(1)->*member; };
                const Type old = value();
                const QString name = field.label;
                if (std::is_same_v<Type, Rules> || field.role == FieldRole::Link)
                    chooseLastInMenu(designer, field.role == FieldRole::Link ? name : "Add a rule");
                else if (std::is_same_v<Type, std::optional<Vec2>> && field.role != FieldRole::Destination)
                    designer.fill(name + " x", "2");
                else if (field.role == FieldRole::Type)
                    designer.choose(name, "exit");
                // NOLINTBEGIN(bugprone-branch-clone): the branches that a type discards look alike.
                else if constexpr (std::is_same_v<Type, double> || std::is_same_v<Type, std::string> ||
                                   std::is_same_v<Type, Names> || std::is_same_v<Type, std::optional<double>>)
                    designer.fill(name, field.range.isWhole ? "2" : "0.25");
                else if constexpr (std::is_same_v<Type, RareText>)
                    designer.fill(name, "teal");
                else if constexpr (std::is_same_v<Type, std::vector<Vec2>>)
                    designer.control<QAbstractButton>("Remove")->click();
                else if constexpr (std::is_same_v<Type, Vec2>)
                    designer.fill(name + " y", "0.25");
                else if constexpr (std::is_same_v<Type, bool> || std::is_same_v<Type, std::optional<Vec2>>)
                    designer.control<QCheckBox>(name)->click();
                // NOLINTEND(bugprone-branch-clone)
                else if constexpr (std::is_same_v<Type, Properties>)
                    designer.control<QPushButton>("Add Property")->menu()->actions()[0]->trigger();
                else
                    choose(designer, name, old == Type{} ? Qt::Key_Down : Qt::Key_Up);
                QVERIFY2(value() != old, field.label);
            });
        });
    }

    void everyKindIsPickedMovedCopiedAndDeletedAlike() {
        for (const double x : {64, 128, 192}) {
            Designer designer;
            designer.load(thingsOnALayer());
            designer.drag({x, 64}, {x, 160});
            const Selection picked = designer.document().selection();
            QVERIFY(picked.count() == 1 && designer.document().selectedBounds().centre() == (Vec2{x, 160}));
            const std::string moved = designer.text();
            designer.key(Qt::CTRL | Qt::Key_X);
            QVERIFY(designer.text() != moved && designer.document().selection().isEmpty());
            designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
            QCOMPARE(designer.text(), moved);
            designer.key(Qt::CTRL | Qt::Key_Z);
            designer.key(Qt::CTRL | Qt::Key_Z);
            QVERIFY(designer.document().selection() == picked);
        }
    }

    void aThingKeepsItsIdWhenAnotherGoes() {
        Designer designer;
        designer.key(Qt::Key_M);
        for (const double x : {64, 128, 192})
            designer.click({x, 64});
        designer.document().edit("", [](Draft& draft) { draft.remove<Marker>(1); });
        designer.fill("Name", "last");
        QVERIFY(designer.level().markers.back() == (Marker{"last", {192, 64}, {}, 0, 3}));
    }

    void thingsOnAHiddenOrLockedLayerCannotBePickedButStillPlay() {
        Designer designer;
        designer.load(thingsOnALayer());
        designer.document().setActiveLayer(1);
        const auto shows = [&](Vec2 point) {
            const QColor color =
                designer.picture().pixelColor(designer.editor.canvas().camera().toScreen(point).toPoint());
            return color != designer.picture().pixelColor(
                                designer.editor.canvas().camera().toScreen(point + Vec2{0, 128}).toPoint());
        };
        for (const bool locked : {true, false}) {
            designer.run(locked ? "lock-layer" : "hide-layer");
            designer.drag({30, 30}, {250, 100});
            QVERIFY(designer.document().selection().isEmpty());
            designer.click({128, 64});
            const Selection& room = designer.document().selection();
            QCOMPARE(room.count(), room.walls().size());
            designer.key(Qt::Key_Escape);
            for (const double x : {64, 128, 192})
                QCOMPARE(shows({x, 64}), locked);
            for (const Qt::Key tool : {Qt::Key_U, Qt::Key_B, Qt::Key_M}) {
                designer.editor.notices().withdrawAll();
                designer.key(tool);
                designer.click({96, 192});
                QVERIFY(designer.window.noticeBar().text().contains("“Things” is hidden or locked"));
            }
            designer.key(Qt::Key_V);
            designer.key(Qt::Key_F5);
            QCOMPARE(designer.playtest().bodies().size(), 2U);
            designer.key(Qt::Key_Escape);
            designer.key(Qt::CTRL | Qt::Key_Z);
            QVERIFY(designer.holds(thingsOnALayer()));
        }
    }

    void lockingTheWallsLeavesTheBodiesOfAnOldLevelFree() {
        Designer designer;
        designer.load(roomLevel());
        designer.run("lock-layer");
        designer.drag({160, 128}, {96, 96});
        QCOMPARE(designer.control<QComboBox>("Layer")->currentText(), "None");
        QCOMPARE(designer.level().player->position, (Vec2{96, 96}));
        // What is new would go on the locked layer.
        designer.key(Qt::Key_M);
        designer.click({64, 64});
        QVERIFY(designer.level().markers.empty() && designer.window.noticeBar().text().contains("locked"));
    }

    void aPasteDoesNotUnlockALayer() {
        Designer designer;
        designer.load(roomLevel());
        designer.click({100, 0});
        designer.key(Qt::CTRL | Qt::Key_C);
        designer.run("lock-layer");
        designer.key(Qt::CTRL | Qt::Key_V);
        QVERIFY(designer.level().layers[0].locked && designer.level().walls.size() == 4);
        QVERIFY(designer.window.noticeBar().text().contains("locked"));
        designer.run("add-layer");
        designer.type("Ledges");
        designer.editor.canvas().setFocus();
        designer.key(Qt::CTRL | Qt::Key_V);
        QVERIFY(designer.level().layers[0].locked && designer.document().wall(5).layer == 1);
    }

    void theCurrentLayerStaysTheSameOneThroughUndo() {
        Designer designer;
        designer.run("add-layer");
        designer.type("Ledges");
        designer.run("raise-layer");
        designer.key(Qt::CTRL | Qt::Key_Z);
        designer.drawRoom({0, 0}, {64, 64});
        QCOMPARE(designer.level().layers[designer.document().wall(1).layer].name, "Ledges");
    }

    void aRoomOverAnotherLayersWallsHasFourSides() {
        Designer designer;
        designer.load(roomLevel());
        designer.run("add-layer");
        designer.type("Ledges");
        designer.drawRoom({0, 0}, {128, 128});
        QCOMPARE(std::ranges::count(designer.level().walls, 1U, &Wall::layer), 4);
    }

    void aHandleChangesItsValueByAsMuchAsItIsDragged() {
        Designer designer;
        designer.load({.balls = {{{256, 256}, {8, 0}}}});
        designer.click({256, 256});
        designer.drag({242, 256}, {237, 256});
        QCOMPARE(designer.level().balls[0].radius, 13.0);
        designer.drag({270, 256}, {280, 256});
        QCOMPARE(designer.level().balls[0].velocity, (Vec2{48, 0}));
    }

    void aBallIsAimedAlongTheDragWhereverItSnaps() {
        Designer designer;
        designer.key(Qt::Key_B);
        designer.drag({259, 251}, {259, 151});
        QVERIFY(playsAlike(designer.level().balls.at(0), Ball{{256, 256}, {0, -400}}));
    }
};

CAROM_TEST_SUITE(things_test, ThingsTest)
#include "things_test.moc"
