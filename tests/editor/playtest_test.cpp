#include "editor/designer.h"
#include "panels/timeline.h"
#include "playtest/look_ahead.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTreeWidget>

using namespace carom;
using namespace carom::editor;

class PlaytestTest : public QObject {
    Q_OBJECT
    static Level levelWithBall() {
        Level level = roomLevel();
        level.balls = {{{48, 64}, {311, 173}}};
        level.walls.push_back({5, {200, 40}, {280, 90}});
        return level;
    }

    static void steer(Designer& designer, Qt::Key key, int frames) {
        designer.hold(key, true);
        designer.play(frames);
        designer.hold(key, false);
    }

    static std::pair<Game::State, std::optional<Player>> shownOf(const Designer& designer) {
        return {designer.playtest().game().state(), designer.playtest().ghost()};
    }

    static int runCli(const QStringList& arguments, QByteArray* output = nullptr) {
        QProcess cli;
        cli.start(CAROM_CLI, arguments);
        cli.waitForFinished();
        if (output)
            *output = cli.readAllStandardOutput();
        return cli.exitCode();
    }

    static int pixelsOf(const QImage& picture, const QColor& color) {
        const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
        return static_cast<int>(std::count(pixels, pixels + picture.width() * picture.height(), color.rgb()));
    }

private slots:
    void keysMoveFourUnitsAStepAndDiagonalsAreNoFaster() {
        Designer designer;
        designer.load(roomLevel());
        designer.key(Qt::Key_F5);
        steer(designer, Qt::Key_D, 10);
        QCOMPARE(designer.playtest().positionOf(playerBody), (Vec2{200, 128}));
        designer.hold(Qt::Key_Up, true);
        steer(designer, Qt::Key_Left, 10);
        QCOMPARE(distance(designer.playtest().positionOf(playerBody), {200, 128}), 40.0);
        designer.key(Qt::Key_Escape);
        QVERIFY(!designer.playtest().isActive());
        QVERIFY(designer.holds(roomLevel()));
        QVERIFY(!designer.document().isModified());
    }

    void thereAreSixtyStepsASecondAtAnyFrameRateAndSpeed() {
        Designer designer;
        for (const int framesASecond : {10, 24, 60, 144}) {
            designer.key(Qt::Key_F5);
            designer.play(2 * framesASecond, 1.0 / framesASecond);
            QCOMPARE(designer.playtest().step(), 120);
        }
        for (const auto& [key, steps] : {std::pair(Qt::Key_Minus, 10), std::pair(Qt::Key_Equal, 1280)}) {
            designer.key(Qt::Key_F5);
            for (int i = 0; i < 10; ++i)
                designer.key(key);
            designer.play(160);
            QCOMPARE(designer.playtest().step(), steps);
        }
    }

    void aSlowFrameDoesNotSnowball() {
        std::chrono::nanoseconds now{};
        Metronome metronome([&] { return now; });
        now += std::chrono::seconds(30);
        QCOMPARE(metronome.run(1, [] { return true; }), 15);
        const auto slowStep = [&] {
            now += std::chrono::milliseconds(40);
            return true;
        };
        now += std::chrono::milliseconds(100);
        for (int frame = 0; frame < 5; ++frame)
            QCOMPARE(metronome.run(8, slowStep), 1);
    }

    void keysDoNotStickWhenFocusIsLost() {
        Designer designer;
        designer.load(roomLevel());
        designer.key(Qt::Key_F5);
        designer.hold(Qt::Key_Right, true);
        designer.play(1);
        designer.editor.canvas().clearFocus();
        designer.play(10);
        QCOMPARE(designer.playtest().positionOf(playerBody), (Vec2{164, 128}));
    }

    void thePlayerStartsInMidViewOrAtTheCursorAndTheViewFollows() {
        Designer designer;
        const Camera& camera = designer.editor.canvas().camera();
        const Vec2 middle = camera.visible().centre();
        designer.key(Qt::Key_F5);
        QCOMPARE(designer.playtest().positionOf(playerBody), middle);
        designer.hover({411, 333});
        designer.key(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(designer.playtest().positionOf(playerBody), (Vec2{411, 333}));
        steer(designer, Qt::Key_Right, 600);
        QVERIFY(camera.visible().contains({2811, 333}));
        designer.key(Qt::Key_Escape);
        QVERIFY(camera.visible().contains(middle));
        QVERIFY(!designer.level().player);
    }

    void aWallDraggedDuringPlayActsAtOnceAndStays() {
        Designer designer;
        designer.load(roomLevel());
        designer.key(Qt::Key_F5);
        designer.play(30);
        designer.resetView();
        designer.carry({320, 40}, {168, 40}, Qt::ControlModifier);
        designer.play(1);
        QVERIFY(distance(designer.playtest().positionOf(playerBody), {152, 128}) < 1e-6);
        designer.release({168, 40}, Qt::ControlModifier);
        QCOMPARE(designer.playtest().history().first(), 31);
        designer.key(Qt::Key_Escape);
        QVERIFY(designer.hasWall({168, 0}, {168, 256}));
        designer.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(designer.holds(roomLevel()));
    }

    void aThrownBallTakesThePathThatWasShown() {
        Designer designer;
        designer.load(levelWithBall());
        designer.key(Qt::Key_F5);
        designer.key(Qt::Key_B);
        designer.carry({96, 192}, {171, 133});
        const Ball aimed = designer.editor.toolbox().feedback().aimed.value();
        designer.release({171, 133});
        std::vector<Vec2> taken{aimed.position};
        while (taken.size() < 6 && designer.playtest().step() < 600) {
            designer.play(1);
            for (const Event& event : designer.playtest().game().events()) {
                if (event.kind == Event::Kind::Hit && event.body == 1)
                    taken.push_back(event.hit.point + event.hit.normal * aimed.radius);
            }
        }
        QVERIFY(taken == pathAhead(designer.document().newGame(), aimed, 5).points);
        QVERIFY(designer.holds(levelWithBall()));
    }

    void rewindingAndPlayingOnGivesTheSameBits() {
        Designer designer;
        designer.load(levelWithBall());
        designer.key(Qt::SHIFT | Qt::Key_T);
        designer.key(Qt::Key_F5);
        steer(designer, Qt::Key_Up, 100);
        const auto middle = shownOf(designer);
        steer(designer, Qt::Key_Right, 77);
        const auto end = shownOf(designer);

        designer.key(Qt::Key_Comma);
        QVERIFY(designer.playtest().isPaused() && shownOf(designer) != end);
        designer.key(Qt::Key_Period);
        QVERIFY(shownOf(designer) == end);
        designer.playtest().seek(100);
        QVERIFY(shownOf(designer) == middle);
        designer.key(Qt::Key_P);
        steer(designer, Qt::Key_Right, 77);
        QVERIFY(shownOf(designer) == end);

        auto* timeline = designer.window.findChild<Timeline*>();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, QPoint(1, 5));
        QCOMPARE(designer.playtest().step(), 0);
        designer.key(Qt::Key_P);
        designer.play(3);
        QCOMPARE(designer.playtest().history().last(), 3);
    }

    void theTimelineOutlivesAnEditThatIsCancelledOrUndone() {
        Designer designer;
        designer.load(levelWithBall());
        designer.key(Qt::Key_F5);
        steer(designer, Qt::Key_Left, 90);
        const auto end = shownOf(designer);
        designer.playtest().seek(40);
        designer.resetView();
        const auto timeline = [&] {
            return std::pair(designer.playtest().history().first(), designer.playtest().history().last());
        };
        const std::pair<std::int64_t, std::int64_t> whole(0, 90);

        for (const Vec2 held : {Vec2{320, 100}, Vec2{48, 64}}) {
            designer.carry(held, {256, 200});
            QVERIFY(timeline() != whole);
            designer.key(Qt::Key_Escape);
            designer.release({256, 200});
            QCOMPARE(timeline(), whole);
            designer.drag(held, {256, 200});
            designer.key(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(timeline(), whole);
        }
        designer.document().edit("", [](Draft& draft) { draft.settings().layers[0].name = "Other"; });
        designer.document().edit("", [](Draft& draft) { draft.add(Marker{}); });
        for (int i = 0; i < 2; ++i) {
            designer.key(Qt::SHIFT | Qt::Key_T);
            QCOMPARE(designer.playtest().ghost().has_value(), i == 0);
        }
        designer.key(Qt::Key_Escape);
        QVERIFY(designer.playtest().isActive() && designer.document().selection().isEmpty());
        designer.playtest().seek(90);
        QVERIFY(shownOf(designer) == end);
    }

    void anotherLevelPlaysAtNormalSpeed() {
        Designer designer;
        designer.key(Qt::Key_F5);
        designer.key(Qt::Key_Equal);
        designer.run(":/examples/maze.carom");
        designer.key(Qt::Key_F5);
        designer.play(10);
        QCOMPARE(designer.playtest().step(), 10);
    }

    void historyKeepsTenMinutesInBoundedMemory() {
        Game::State state;
        state.bodies.balls.resize(100'000);
        History history(state);
        for (state.step = 1; state.step <= 3 * History::keptSteps; ++state.step)
            history.append({}, state);
        QVERIFY(history.last() - history.first() >= History::keptSteps);
        QVERIFY(history.first() > 0);
        QVERIFY(history.bytes() <= History::keptBytes);
    }

    void pauseOnHitStopsOnceForAWallThatIsLeanedOn() {
        Designer designer;
        designer.load(roomLevel());
        designer.key(Qt::SHIFT | Qt::Key_P);
        designer.key(Qt::Key_F5);
        designer.hold(Qt::Key_Up, true);
        designer.play(60);
        QVERIFY(designer.playtest().isPaused());
        QVERIFY(designer.playtest().history().stepTo(designer.playtest().step()).playerHit);
        designer.key(Qt::Key_P);
        designer.play(60);
        QVERIFY(!designer.playtest().isPaused());
    }

    void theEarliestHitIsGreenTheLaterRedAndBothAreExplained() {
        Designer designer;
        designer.load({.balls = {{{80, 90}, {1800, 1800}, 4}},
                       .walls = {{1, {100, 0}, {100, 120}}, {2, {0, 100}, {120, 100}}}});
        designer.key(Qt::SHIFT | Qt::Key_P);
        designer.key(Qt::Key_F5);
        designer.play(5);
        const Theme& theme = designer.editor.canvas().theme();
        const QImage picture = designer.picture();
        QCOMPARE(picture.pixelColor(designer.editor.canvas().camera().toScreen(Vec2{10, 100}).toPoint()),
                 theme.earliest);
        QVERIFY(pixelsOf(picture, theme.later) > 0);

        auto* legs = designer.control<QTreeWidget>("Legs of the move");
        const QTreeWidgetItem* leg = legs->topLevelItem(0);
        QCOMPARE(leg->child(2)->text(0), "Wall 2 first, t = 0.2");
        QCOMPARE(leg->child(3)->text(0), "Wall 1 later, t = 0.5333");
        QCOMPARE(leg->child(5)->text(0), "Velocity after: 1800, -1800");
        legs->setCurrentItem(leg->child(3));
        QCOMPARE(designer.playtest().focus().value().candidate, 1U);
        QVERIFY(designer.picture() != picture);
    }

    void theGhostJumpsAWallThatHoldsThePlayer() {
        Designer designer;
        Level level = roomLevel();
        level.player->speed = 6000;
        designer.load(level);
        designer.key(Qt::Key_F5);
        designer.key(Qt::SHIFT | Qt::Key_T);
        steer(designer, Qt::Key_Right, 3);
        QVERIFY(designer.playtest().positionOf(playerBody).x < 320);
        QVERIFY(designer.playtest().ghost().value().position.x > 320);

        designer.key(Qt::Key_T);
        steer(designer, Qt::Key_Right, 3);
        QCOMPARE(designer.playtest().strays(), std::vector{playerBody});
        designer.key(Qt::Key_Home);
        QCOMPARE(designer.playtest().positionOf(playerBody), level.player->position);
    }

    void theEditorAndTheCommandLineAgreeBitForBit() {
        Designer designer;
        designer.load(levelWithBall());
        writeFile(designer.path("a.carom"), QByteArray::fromStdString(designer.text()));
        designer.key(Qt::Key_F5);
        steer(designer, Qt::Key_Right, 500);
        QByteArray output;
        QCOMPARE(runCli({"simulate", designer.path("a.carom"), "--steps", "500", "--every", "500", "--move",
                         "4,0", "--record", designer.path("cli.json")},
                        &output),
                 0);
        const QJsonArray ball = QJsonDocument::fromJson(output)["balls"][0]["position"].toArray();
        QCOMPARE((Vec2{ball[0].toDouble(), ball[1].toDouble()}), designer.playtest().positionOf(0));

        designer.expectFileDialog(designer.path("editor.json"));
        designer.run("record");
        QCOMPARE(bytesOf(designer.path("editor.json")), bytesOf(designer.path("cli.json")));
        QCOMPARE(runCli({"replay", designer.path("a.carom"), designer.path("editor.json")}), 0);
    }

    void aRecordingPlaysBackAndSaysWhenItDiffers() {
        Designer designer;
        designer.load(levelWithBall());
        designer.key(Qt::Key_F5);
        steer(designer, Qt::Key_Up, 40);
        steer(designer, Qt::Key_Left, 40);
        const Bodies end = designer.playtest().now();
        designer.expectFileDialog(designer.path("run"));
        designer.run("record");
        const auto playBack = [&] {
            designer.expectFileDialog(designer.path("run.json"));
            designer.run("play-recording");
            designer.play(100);
        };
        playBack();
        QVERIFY(designer.playtest().isPaused());
        QVERIFY(playsAlike(designer.playtest().now(), end));

        designer.document().edit("", [](Draft& draft) { draft.remove<Wall>(1); });
        playBack();
        QVERIFY(designer.window.noticeBar().text().contains("29"));
        QVERIFY(designer.playtest().isPaused() && designer.playtest().step() == 29);
        QVERIFY(!designer.window.noticeBar().text().contains(QRegularExpression("\\.\\d{3}")));
        const Divergence& divergence = *designer.playtest().divergence();
        QVERIFY(divergence.played.front() == divergence.recorded.front());
        QVERIFY(distance(divergence.played.back(), divergence.recorded.back()) > 10);

        writeFile(designer.path("run.json"), bytesOf(designer.path("run.json")).chopped(20));
        designer.expectFileDialog(designer.path("run.json"));
        designer.expectQuestion("run.json could not be played", "OK");
        designer.run("play-recording");
    }

    void editingSomeBallsLetsTheOthersFlyOn() {
        Designer designer;
        Level level = roomLevel();
        level.balls = {{{32, 32}, {60, 0}}, {{32, 64}, {60, 0}}, {{32, 96}, {60, 0}}};
        designer.load(level);
        designer.key(Qt::Key_F5);
        designer.play(30);
        designer.click({32, 32});
        designer.click({32, 96}, Qt::ShiftModifier);
        designer.key(Qt::Key_Delete);
        QVERIFY(playsAlike({.balls = designer.playtest().now().balls}, {.balls = {{{62, 64}, {60, 0}}}}));
    }
};

CAROM_TEST_SUITE(playtest_test, PlaytestTest)
#include "playtest_test.moc"
