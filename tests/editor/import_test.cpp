#include "editor/designer.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

using namespace carom;
using namespace carom::editor;

class ImportTest : public QObject {
    Q_OBJECT

    static void clickWhenReady(QDialog& dialog, const QString& text) {
        const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
        QPushButton* button = *std::ranges::find(buttons, text, &QPushButton::text);
        QTRY_VERIFY(button->isEnabled());
        QTest::mouseClick(button, Qt::LeftButton);
    }

    static void giveRole(QDialog& dialog, const QString& name, const QString& role) {
        auto* list = dialog.findChild<QTreeWidget*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->findItems(name, Qt::MatchExactly).at(0)).center());
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> actions = menu->actions();
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(*std::ranges::find(actions, role, &QAction::text)).center());
    }
    /// With a picture, a start, and a box at this x on a layer whose name says nothing.
    static QString writeMap(const Designer& designer, const QString& name, int x) {
        QImage picture(320, 160, QImage::Format_RGB32);
        picture.fill(Qt::green);
        picture.save(designer.path("picture.png"));
        writeFile(
            designer.path(name),
            QString(R"(<map orientation="orthogonal" width="10" height="5" tilewidth="32" tileheight="32">
            <imagelayer name="art"><image source="picture.png"/></imagelayer>
            <objectgroup name="collision"><object x="0" y="128" width="64" height="32"/></objectgroup>
            <objectgroup name="stuff"><object x="%1" y="32" width="64" height="64"/></objectgroup>
            <objectgroup name="spawn"><object x="40" y="40"><point/></object></objectgroup></map>)")
                .arg(x)
                .toUtf8());
        return designer.path(name);
    }
    static void openWithStuffAsWalls(Designer& designer) {
        designer.expectDialog([](QDialog& dialog) {
            giveRole(dialog, "stuff", "Wall");
            clickWhenReady(dialog, "Open as a &New Level");
        });
        designer.window.files().open(writeMap(designer, "one.tmx", 128));
    }

private slots:
    void anImportOffersItsLayersAndIsOneUndoStep() {
        Designer designer;
        Level foreign = roomLevel();
        foreign.layers.push_back({"Patrol"});
        foreign.walls[0].layer = 1;
        QVERIFY(writeLevelFile(foreign, designer.path("map.tmx")));
        designer.drawRoom({400, 0}, {464, 64});
        const std::string before = designer.text();

        designer.expectFileDialog(designer.path("map.tmx"));
        designer.expectDialog([](QDialog& dialog) {
            giveRole(dialog, "Patrol", "Ignored");
            clickWhenReady(dialog, "&Add to This Level");
        });
        designer.key(Qt::CTRL | Qt::Key_I);
        QCOMPARE(designer.level().walls.size(), 7U);
        designer.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(designer.text(), before);
    }

    void savingAnOpenedForeignFileAsksWhere() {
        Designer designer;
        QVERIFY(writeLevelFile(roomLevel(), designer.path("map.tmx")));
        const QByteArray original = bytesOf(designer.path("map.tmx"));
        designer.expectDialog([](QDialog& dialog) { clickWhenReady(dialog, "Open as a &New Level"); });
        designer.window.start({designer.path("map.tmx")});
        designer.expectFileDialog(designer.path("map"));
        designer.key(Qt::CTRL | Qt::Key_S);
        Level linked = roomLevel();
        linked.notes.source = {"map.tmx", {}, planText({}).toStdString()};
        QCOMPARE(bytesOf(designer.path("map.carom")).toStdString(), levelText(linked));
        QCOMPARE(bytesOf(designer.path("map.tmx")), original);
    }

    void aMapIsPlayedAtOnceAndTheChoicesAreRemembered() {
        Designer designer;
        openWithStuffAsWalls(designer);
        QVERIFY(designer.report().sealed == true && designer.level().zones.empty());
        designer.key(Qt::Key_F5);
        designer.hold(Qt::Key_Right, true);
        designer.play(60);
        QVERIFY(distance(designer.playtest().positionOf(playerBody), {116, 40}) < 1e-3);
        designer.expectDialog([](QDialog& dialog) { clickWhenReady(dialog, "Open as a &New Level"); });
        designer.window.files().open(writeMap(designer, "two.tmx", 160));
        QVERIFY(designer.hasWall({160, 32}, {224, 32}));
    }

    void importingAgainKeepsTheChoicesAndTheDesignersOwnLayers() {
        Designer designer;
        openWithStuffAsWalls(designer);
        designer.run("add-layer");
        designer.editor.canvas().setFocus();
        designer.resetView();
        designer.drawRoom({256, 64}, {288, 96});
        designer.expectFileDialog(designer.path("level.carom"));
        designer.key(Qt::CTRL | Qt::Key_S);
        QVERIFY(bytesOf(designer.path("level.carom")).contains("\"level-art.png\"") &&
                !QImage(designer.path("level-art.png")).isNull());
        designer.key(Qt::CTRL | Qt::Key_W);
        designer.window.files().open(designer.path("level.carom"));
        const std::string before = designer.text();

        writeMap(designer, "one.tmx", 96);
        QTRY_VERIFY(designer.hasWall({96, 32}, {160, 32}));
        QVERIFY(!designer.hasWall({128, 32}, {192, 32}) && designer.hasWall({256, 64}, {288, 64}));
        designer.key(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(designer.text(), before);

        writeFile(designer.path("one.tmx"), "<map");
        designer.expectQuestion("one.tmx could not be imported", "OK");
        designer.run("import-again");
        QCOMPARE(designer.text(), before);
    }

    void importingAgainKeepsWhatTheDesignerDidOnTheImportedLayers() {
        Designer designer;
        openWithStuffAsWalls(designer);
        designer.resetView();
        designer.drawRoom({256, 64}, {288, 96});
        designer.editor.document().edit("Adjust", [&](Draft& draft) {
            for (Wall wall : designer.level().walls) {
                wall.bounce = 0;
                if (wall.from == Vec2{0, 128})
                    draft.set(wall);
                else if (wall.from == Vec2{64, 128})
                    draft.remove<Wall>(wall.id);
            }
            Player player = *designer.level().player;
            player.position = {20, 20};
            draft.set(player);
            draft.settings().notes.reference->position = {5, 5};
            draft.settings().notes.reference->opacity = 0.25;
        });
        designer.expectFileDialog(designer.path("level.carom"));
        designer.key(Qt::CTRL | Qt::Key_S);
        designer.key(Qt::CTRL | Qt::Key_W);
        designer.window.files().open(designer.path("level.carom"));
        const Level before = designer.level();

        writeMap(designer, "one.tmx", 96);
        // The second time, the first has been undone.
        for (int round = 0; round < 2; ++round) {
            designer.run("import-again");
            const Level& level = designer.level();
            QVERIFY(designer.hasWall({96, 32}, {160, 32}) && !designer.hasWall({128, 32}, {192, 32}));
            QVERIFY(designer.hasWall({256, 64}, {288, 64}) && !designer.hasWall({64, 128}, {64, 160}));
            QVERIFY(level.walls.size() == before.walls.size() &&
                    std::ranges::count(level.walls, 0.0, &Wall::bounce) == 1);
            QVERIFY(level.player == before.player && level.notes.reference == before.notes.reference);
            designer.key(Qt::CTRL | Qt::Key_Z);
        }
    }

    void theArtFollowsItsSourceUntilTheDesignerChoosesAnother() {
        Designer designer;
        openWithStuffAsWalls(designer);
        const auto colorAfterPainting = [&](const QColor& color) {
            QImage picture(320, 160, QImage::Format_RGB32);
            picture.fill(color);
            picture.save(designer.path("picture.png"));
            designer.run("import-again");
            return QImage(QString::fromStdString(designer.level().notes.reference->path)).pixelColor(1, 1);
        };
        writeFile(designer.path("level-art.png"), "not Carom's");
        designer.expectFileDialog(designer.path("level.carom"));
        designer.key(Qt::CTRL | Qt::Key_S);
        QCOMPARE(bytesOf(designer.path("level-art.png")), "not Carom's");
        QCOMPARE(colorAfterPainting(Qt::red), QColor(Qt::red));
        QVERIFY(QFile::copy(designer.path("level-art-2.png"), designer.path("mine.png")));
        designer.expectFileDialog(designer.path("mine.png"));
        designer.run("reference");
        QCOMPARE(colorAfterPainting(Qt::blue), QColor(Qt::green));
    }

    void doorsAndReferencesFollowTheirSource() {
        Designer designer;
        Level source = roomLevel();
        source.walls.push_back({9, {40, 0}, {40, 50}});
        source.movers = {{.name = "gate", .walls = {9}, .slide = {0, 50}}};
        source.types = {{.name = "lever", .fields = {{"rings", ValueKind::Reference}}}};
        source.markers = {{.name = "bell", .position = {20, 20}, .id = 5}};
        QVERIFY(writeLevelFile(source, designer.path("map.tmx")));
        designer.expectDialog([](QDialog& dialog) { clickWhenReady(dialog, "Open as a &New Level"); });
        designer.window.files().open(designer.path("map.tmx"));
        source.movers[0].needs = "red";
        source.markers.push_back(
            {.position = {30, 20}, .properties = {{"rings", "marker:5"}}, .type = "lever"});
        QVERIFY(writeLevelFile(source, designer.path("map.tmx")));
        designer.run("import-again");
        const Level& level = designer.level();
        QVERIFY(level.walls.size() == 5 && level.movers.size() == 1 && level.movers[0].needs == "red");
        QVERIFY(level.markers.size() == 2 && level.markers[0].name == "bell");
        QVERIFY(level.markers[1].properties ==
                (Properties{{"rings", "marker:" + std::to_string(level.markers[0].id)}}));
    }

    void aWadOfNoCertainGameWaitsForOneToBeChosen() {
        Designer designer;
        const QByteArray map =
            "thing{x=0;y=0;type=80;skill4=true;single=true;}vertex{x=0;y=9;}vertex{x=9;y=9;}linedef{v1=0;v2=1;}";
        const auto word = [](qsizetype value) {
            return QByteArray(1, static_cast<char>(value)).append(3, '\0');
        };
        writeFile(designer.path("a.wad"), "PWAD" + word(2) + word(12 + map.size()) + map + word(0) + word(0) +
                                              QByteArray("E1M1").append(4, '\0') + word(12) +
                                              word(map.size()) + QByteArray("TEXTMAP").append('\0'));
        designer.expectDialog([](QDialog& dialog) {
            QVERIFY(std::ranges::any_of(dialog.findChildren<QPushButton*>(),
                                        std::not_fn(&QPushButton::isEnabled)));
            for (QComboBox* box : dialog.findChildren<QComboBox*>()) {
                if (box->accessibleName() == "Game")
                    QTest::keyClick(box, Qt::Key_H);
            }
            clickWhenReady(dialog, "Open as a &New Level");
        });
        designer.window.files().open(designer.path("a.wad"));
        QCOMPARE(designer.level().markers.at(0).gives, "yellow");
    }

    void exportingAgainAsksBeforeItReplacesAnothersChanges() {
        Designer designer;
        designer.drawRoom({0, 0}, {64, 64});
        designer.expectFileDialog(designer.path("out.tmx"));
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        designer.key(Qt::CTRL | Qt::Key_E);
        QVERIFY2(bytesOf(designer.path("out.tmx")).contains("tilewidth=\"16\""),
                 bytesOf(designer.path("out.tmx")));
        writeFile(designer.path("out.tmx"), "edited in Tiled");
        designer.expectQuestion("Another program has changed out.tmx", "Cancel");
        designer.key(Qt::CTRL | Qt::Key_E);
        QCOMPARE(bytesOf(designer.path("out.tmx")), "edited in Tiled");
    }
};

CAROM_TEST_SUITE(import_test, ImportTest)
#include "import_test.moc"
