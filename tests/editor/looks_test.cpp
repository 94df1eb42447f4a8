#include "editor/designer.h"
#include "edits/numbers.h"

#include <QKeyEvent>

using namespace carom;
using namespace carom::editor;

class LooksTest : public QObject {
    Q_OBJECT
private slots:
    void labelsCoverNeitherEachOtherNorThingsAndSelectTheirOwners() {
        Designer designer;
        Level level = roomLevel();
        for (int i = 0; i < 5; ++i)
            level.markers.push_back({"marker number " + std::to_string(i), {280, 60.0 + 14 * i}});
        designer.load(level);
        designer.picture();
        const Canvas& canvas = designer.editor.canvas();
        const std::vector<LabelBoard::Label> labels = canvas.labels().painted();
        QCOMPARE(labels.size(), 5U);
        for (const LabelBoard::Label& label : labels) {
            QCOMPARE(std::ranges::count_if(
                         labels, [&](const auto& other) { return other.place.intersects(label.place); }),
                     1);
            for (const Marker& marker : level.markers)
                QVERIFY(!label.place.intersects(canvas.camera().toScreen(Box::around(marker.position, 9))));
        }
        QVERIFY(!isCrossed(designer.document().world(),
                           {canvas.camera().toLevel(labels[0].place.topLeft()),
                            canvas.camera().toLevel(labels[0].place.bottomRight())}));
        designer.click(canvas.camera().toLevel(labels[3].place.center()));
        QVERIFY(designer.document().selection() == selectionOf<Marker>({4}));
        designer.key(Qt::Key_F4);
        designer.picture();
        QVERIFY(canvas.labels().painted().empty());
    }

    void theInspectorFoldsWhatIsAtItsDefault() {
        Designer designer;
        Level level = roomLevel();
        level.walls[1].kick = 300;
        designer.load(level);
        for (const WallId id : {1, 2}) {
            designer.document().select(selectionOf<Wall>({id}));
            QCoreApplication::processEvents();
            QCOMPARE(designer.visibleControl<QLineEdit>("Kick") != nullptr, id == 2);
            QVERIFY(!designer.visibleControl<QLineEdit>("Friction"));
        }
        QTest::mouseClick(designer.control<QToolButton>("More settings"), Qt::LeftButton);
        QVERIFY(designer.visibleControl<QLineEdit>("Friction"));
    }

    void aDungeonsWallShowsItsHeightAndABallGamesItsBounce() {
        Designer designer;
        for (const bool hasBalls : {false, true}) {
            Level level = roomLevel();
            level.balls.resize(hasBalls ? 1 : 0);
            designer.load(level);
            designer.click({160, 0});
            QCoreApplication::processEvents();
            QCOMPARE(designer.visibleControl<QLineEdit>("Height") != nullptr, !hasBalls);
            QCOMPARE(designer.visibleControl<QLineEdit>("Bounce") != nullptr, hasBalls);
        }
    }

    void aMoverShowsOnlyWhatItsSortNeeds() {
        Designer designer;
        const auto fieldsAfterPlacing = [&](const QString& tool, double y) {
            designer.run(tool);
            designer.drag({64, y}, {192, y});
            QCoreApplication::processEvents();
            QStringList fields{"Needs the key", "Rises by", "Slides by y", "Turns by", "Seconds"};
            fields.removeIf([&](const QString& name) { return !designer.visibleControl<QLineEdit>(name); });
            return fields;
        };
        designer.run("new-platformer");
        designer.resetView();
        QCOMPARE(fieldsAfterPlacing("crumbling", 64), QStringList());
        QCOMPARE(fieldsAfterPlacing("platform", 256), (QStringList{"Slides by y", "Seconds"}));
        QVERIFY(designer.visibleControl<QLabel>(sizeInTiles({0, -128}, 32)));
        designer.fill("Turns by", "90");
        QCOMPARE(designer.level().movers.back().turn, 90.0);
    }

    void aFieldThatIsSetBackStaysUntilSomethingElseIsSelected() {
        Designer designer;
        Level level = roomLevel();
        level.zones = {{.points = {{32, 32}, {96, 32}, {96, 96}, {32, 96}}, .exit = true}};
        designer.load(level);
        designer.click({64, 32});
        QCoreApplication::processEvents();
        QTest::mouseClick(designer.control<QCheckBox>("Exit"), Qt::LeftButton, {}, {8, 8});
        QVERIFY(!designer.level().zones[0].exit && designer.visibleControl<QCheckBox>("Exit"));
        designer.click({500, 400});
        designer.click({64, 32});
        QCoreApplication::processEvents();
        QVERIFY(!designer.visibleControl<QCheckBox>("Exit"));
    }

    void aPlayerSeenFromAboveShowsWhereItFaces() {
        Designer designer;
        Level level = roomLevel();
        level.player->position = {64, 128};
        designer.load(level);
        const auto blueAt = [&](Vec2 point) {
            return designer.picture()
                .pixelColor(designer.editor.canvas().camera().toScreen(point).toPoint())
                .blue();
        };
        QCOMPARE_GT(blueAt({64 + 21, 128}), blueAt({64 - 21, 128}) + 50);
        designer.key(Qt::Key_F6);
        QCOMPARE(designer.playtest().heading(), 0.0);
    }

    void aFamilysButtonShowsItsLastTool() {
        Designer designer;
        auto* button = designer.control<QToolButton>("Room");
        designer.key(Qt::Key_O);
        designer.key(Qt::Key_V);
        QTest::mouseClick(button, Qt::LeftButton, {}, {8, 8});
        QCOMPARE(designer.editor.toolbox().current().identity().id, "circle");
    }

    void steeringGoesByAKeysPlace() {
#ifndef Q_OS_LINUX
        QSKIP("The scan code is that of X11 and Wayland.");
#endif
        // What the key at W's place gives on a French layout, and on a Russian one.
        for (const int key : {static_cast<int>(Qt::Key_Z), 0x426}) {
            Designer designer;
            designer.load(roomLevel());
            designer.key(Qt::Key_F5);
            for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
                QKeyEvent event(type, key, {}, 25, 0, 0);
                // Sent through the application, it would be tried as a shortcut without its scan code.
                static_cast<QObject&>(designer.editor.canvas()).event(&event);
                designer.play(10);
            }
            QCOMPARE(designer.playtest().now().player->position, (Vec2{160, 88}));
        }
    }

    void aMapIsExportedAsItWasChosen() {
        Designer designer;
        designer.load(roomLevel());
        designer.expectDialog([](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_End);
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "2");
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
        });
        designer.expectFileDialog(designer.path("map.png"));
        designer.run("export-map");
        const QImage map(designer.path("map.png"));
        QCOMPARE(map.size(), QSize(640 + 48, 512 + 48));
        QVERIFY(map.pixelColor(4, 4).alpha() == 0 && map.pixelColor(100, 100) == Theme::light().floor);
    }

    void nothingButTheSelectionIsOrangeAndInPlayNotThatEither() {
        Designer designer;
        const auto orangePixels = [&] {
            const QImage picture = designer.picture();
            int count = 0;
            for (int y = 0; y < picture.height(); ++y) {
                for (int x = 0; x < picture.width(); ++x) {
                    const QColor color = picture.pixelColor(x, y);
                    count += color.hue() > 10 && color.hue() < 40 && color.saturation() > 120 &&
                                     color.value() > 150
                                 ? 1
                                 : 0;
                }
            }
            return count;
        };
        Level level = roomLevel();
        level.walls[0].kick = 300;
        level.walls.push_back({5, {256, 64}, {256, 192}});
        level.movers = {{.walls = {5}, .slide = {0, 48}, .when = MoverTrigger::Touch}};
        level.zones = {{.points = {{32, 32}, {64, 32}, {64, 192}, {32, 192}}, .climb = true}};
        level.markers = {{.name = "flag", .position = {128, 64}}};
        designer.load(level);
        QCOMPARE(orangePixels(), 0);
        designer.key(Qt::CTRL | Qt::Key_A);
        QVERIFY(orangePixels() > 0);
        designer.key(Qt::Key_F5);
        designer.hover({160, 256});
        QCOMPARE(orangePixels(), 0);
        designer.run("stop");
        QVERIFY(orangePixels() > 0);

        designer.click({500, 400});
        designer.key(Qt::Key_F5);
        designer.click({160, 256});
        QVERIFY(orangePixels() > 0);
    }
};

CAROM_TEST_SUITE(looks_test, LooksTest)
#include "looks_test.moc"
