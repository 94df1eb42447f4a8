#include "editor/designer.h"
#include "edits/feel.h"
#include "edits/numbers.h"
#include "edits/physics_presets.h"
#include "looks/theme.h"
#include "playtest/look_ahead.h"
#include "support/generated.h"

#include <QMessageBox>
#include <QSlider>

using namespace carom;
using namespace carom::editor;

class FeelTest : public QObject {
    Q_OBJECT

    /// A long floor at y = 320, with a new player on it.
    static Level flatLevel(double tile = 32) {
        Level level = blankLevel();
        level.notes.tile = tile;
        level.physics.gravity = {0, 980};
        generated::addRoom(level.walls, {{-3000, 320}, {3000, 352}});
        level.player = newPlayerFor(level);
        level.player->position = {160, 320 - 0.75 * tile};
        return level;
    }
    static Vec2 placeOf(const Designer& designer) { return designer.playtest().positionOf(playerBody); }

private slots:
    void theNumbersAreThoseOfTheRunningGame() {
        Designer designer;
        designer.load(flatLevel());
        designer.key(Qt::Key_F5);
        designer.hold(Qt::Key_Right, true);
        designer.play(20);
        designer.hold(Qt::Key_Right, false);
        designer.play(20);
        const Vec2 start = placeOf(designer);
        designer.fill("To the top", "0.3");
        designer.fill("Jump height", "4");
        designer.fill("To full speed", "0.5");
        designer.fill("Run speed", "12");
        QCOMPARE(designer.playtest().step(), 40);
        QCOMPARE(placeOf(designer), start);

        designer.hold(Qt::Key_Space, true);
        designer.play(18);
        QVERIFY(std::abs(start.y - placeOf(designer).y - 4 * 32) < 0.5);
        designer.hold(Qt::Key_Space, false);
        designer.play(40);
        const auto speedAfter = [&](int steps) {
            designer.play(steps - 1);
            const double x = placeOf(designer).x;
            designer.play(1);
            return (placeOf(designer).x - x) * stepsPerSecond / 32;
        };
        designer.hold(Qt::Key_Right, true);
        QVERIFY(std::abs(speedAfter(15) - 6) < 0.25);
        QVERIFY(std::abs(speedAfter(16) - 12) < 1e-6);
    }

    void eachDialKeepsTheOthers() {
        const std::vector<FeelDial> dials = feelDials();
        for (const FeelDial& turned : dials) {
            for (const double value : {turned.least, turned.most}) {
                const SavedCharacter before = characterOf(flatLevel());
                SavedCharacter after = before;
                turned.set(after, value);
                for (const FeelDial& dial : dials)
                    QVERIFY2(std::abs(dial.get(after) - (&dial == &turned ? value : dial.get(before))) < 1e-9,
                             qPrintable(turned.name + ", " + dial.name));
            }
        }
    }

    void aSliderLeavesTheKeysWithTheGame() {
        Designer designer;
        designer.load(flatLevel());
        designer.click({400, 320}); // What is selected beforehand does not hide the sliders.
        designer.key(Qt::Key_F5);
        designer.hold(Qt::Key_Right, true);
        designer.play(20);
        auto* slider = designer.control<QSlider>("Run speed");
        for (int click = 0; click < 2; ++click)
            QTest::mouseClick(slider, Qt::LeftButton, {}, {slider->width() - 2, slider->height() / 2});
        QVERIFY(designer.level().player->speed > 240);
        QCOMPARE(designer.document().undoStack().count(), 1);
        designer.play(20);
        QCOMPARE(designer.playtest().game().situation().footing.run, designer.level().player->speed);
    }

    void theArcsAreThoseOfTheRunningGame_data() {
        QTest::addColumn<QString>("preset");
        for (const FeelPreset& preset : feelPresets())
            QTest::newRow(qPrintable(preset.name)) << preset.name;
    }

    void theArcsAreThoseOfTheRunningGame() {
        QFETCH(QString, preset);
        Designer designer;
        designer.load(flatLevel());
        designer.editor.toolbox().leave();
        const QImage before = designer.picture();
        designer.choose("Character", preset);
        QCOMPARE(designer.control<QComboBox>("Character")->currentText(), preset);
        QCOMPARE(designer.picture() == before, preset == "Classic");

        designer.run("play");
        designer.hold(Qt::Key_Right, true);
        designer.play(60);
        QCOMPARE(designer.playtest().game().situation().footing.run, designer.level().player->speed);
        const JumpArc arc = jumpFrom(designer.document().gameAtStart(), placeOf(designer), 1);
        const JumpArc longest = longestJumpFrom(designer.document().gameAtStart(), placeOf(designer), 1);
        QCOMPARE(arc.end, JumpArc::End::Landed);
        designer.hold(Qt::Key_Space, true);
        for (const Vec2 point : arc.points) {
            QVERIFY2(distance(point, placeOf(designer)) < 0.01,
                     qPrintable(formatted(point) + " is not " + formatted(placeOf(designer))));
            designer.play(1);
        }
        const bool hasMore = preset == "Precise" || preset == "Floaty";
        QCOMPARE(longest.end, JumpArc::End::Landed);
        QCOMPARE(longest.points.back().x > arc.points.back().x + 64, hasMore);
    }

    void theDashHasAKey() {
        Designer designer;
        designer.load(flatLevel());
        designer.fill("Dash length", "3");
        designer.key(Qt::Key_F5);
        designer.play(2);
        designer.key(Qt::Key_Z);
        designer.play(12);
        QVERIFY(std::abs(placeOf(designer).x - 160 - 96) < 0.01);
    }

    void aSavedCharacterFitsAnotherLevelsTiles() {
        Designer designer;
        designer.load(flatLevel());
        designer.choose("Character", "Precise");
        designer.fill("Body y", "2");
        const SavedCharacter saved = characterOf(designer.level());
        designer.expectFileDialog(designer.path("hero"));
        designer.run("save-character");

        designer.load(flatLevel(16));
        designer.expectFileDialog(designer.path("hero.character"));
        designer.run("load-character");
        const Player& player = *designer.level().player;
        QCOMPARE(*player.size, (Vec2{16, 32}));
        QCOMPARE(player.position, (Vec2{160, 304}));
        QCOMPARE(player.wallJump->y, saved.player.wallJump->y / 2);
        for (const FeelDial& dial : feelDials())
            QCOMPARE(dial.get(characterOf(designer.level())), dial.get(saved));
    }

    void theLeastWindowStaysWithItsLevel() {
        Designer designer;
        Level level = flatLevel();
        level.player->leastWindow = 8;
        designer.load(level);
        designer.choose("Character", "Floaty");
        QCOMPARE(designer.level().player->leastWindow, 8);
        designer.expectFileDialog(designer.path("hero"));
        designer.run("save-character");
        QVERIFY(!bytesOf(designer.path("hero.character")).contains("leastWindow"));

        level.player->leastWindow = 5;
        designer.load(level);
        designer.expectFileDialog(designer.path("hero.character"));
        designer.run("load-character");
        QVERIFY(designer.level().player->airJumps == 1 && designer.level().player->leastWindow == 5);
    }

    void aBadCharacterFileChangesNothing_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("reason");
        const auto file = [](const char* player, const char* version = "1") {
            return QByteArray(R"({"format": "carom-character", "version": )") + version +
                   R"(, "tile": 32, "gravity": [0, 980], "player": )" + player + "}";
        };
        QTest::newRow("mistyped") << file(R"({"jupm": 3})") << "jupm";
        QTest::newRow("corner") << file(R"({"size": [20, 40], "corner": 11})") << "corner";
        QTest::newRow("range") << file(R"({"airJumps": -1})") << "airJumps";
        QTest::newRow("newer") << file("{}", "2") << "version";
        QTest::newRow("level") << QByteArray::fromStdString(levelText(flatLevel())) << "carom-character";
    }

    void aBadCharacterFileChangesNothing() {
        QFETCH(QByteArray, text);
        QFETCH(QString, reason);
        Designer designer;
        designer.load(flatLevel());
        writeFile(designer.path("bad.character"), text);
        designer.expectFileDialog(designer.path("bad.character"));
        designer.expectDialog([&](QDialog& dialog) {
            const QString said =
                dialog.property("text").toString() + dialog.property("informativeText").toString();
            QVERIFY2(said.contains(reason) && said.contains("bad.character"), qPrintable(said));
        });
        designer.run("load-character");
        QVERIFY(designer.holds(flatLevel()));
    }

    void theBoxIsPickedAndResized() {
        Designer designer;
        designer.load(flatLevel());
        designer.click({174, 274}); // In a corner of the box, outside its circle.
        QCOMPARE(designer.document().selection().of(kindOf<Player>()).size(), 1U);
        designer.drag({176, 272}, {180, 256});
        QCOMPARE(*designer.level().player->size, (Vec2{40, 64}));
        QCOMPARE(designer.level().player->position, (Vec2{160, 288}));
        designer.fill("Corner radius", "20");
        designer.fill("Body x", "0.5");
        QCOMPARE(designer.level().player->corner, 8);
        designer.fill("Corner radius", "9");
        QCOMPARE(designer.level().player->corner, 8);
    }

    void theCameraFrameFollowsThePlayer() {
        Designer designer;
        designer.load(flatLevel());
        designer.run("follow");
        designer.run("snap-grid");
        designer.fill("Camera frame x", "6");
        designer.key(Qt::Key_F5);
        designer.resetView();
        const auto isDimmed = [&](double x) {
            const QPoint pixel = designer.editor.canvas().camera().toScreen(Vec2{x, 340}).toPoint();
            return designer.picture().pixelColor(pixel) != Theme().solid;
        };
        QVERIFY(!isDimmed(70) && !isDimmed(250) && isDimmed(262) && isDimmed(400));
        designer.hold(Qt::Key_Right, true);
        designer.play(60);
        QVERIFY(isDimmed(250) && !isDimmed(400));
        designer.run("camera-frame");
        QVERIFY(!isDimmed(250));
    }

    void lengthsAreShownInTiles() {
        Designer designer;
        designer.load(flatLevel());
        designer.key(Qt::Key_R);
        designer.carry({320, 64}, {448, 128});
        QCOMPARE(designer.editor.toolbox().feedback().readout, QString("128 × 64 · 4 × 2 tiles"));
        designer.release({448, 128});
        designer.key(Qt::Key_V);
        designer.click({384, 64});
        QVERIFY(designer.visibleControl<QLabel>("4 × 0 tiles"));
    }

    void emptyingTheCameraFrameTakesItAway() {
        Designer designer;
        designer.run("new-platformer");
        designer.resetView();
        designer.key(Qt::Key_U);
        designer.click({160, 128});
        for (const QString nothing : {"0", " "}) {
            designer.fill("Camera frame x", "16");
            QVERIFY(designer.level().player->screen);
            designer.fill("Camera frame y", nothing);
            QVERIFY(!designer.level().player->screen);
        }
    }
};

CAROM_TEST_SUITE(feel_test, FeelTest)
#include "feel_test.moc"
