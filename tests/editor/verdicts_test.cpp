#include "editor/designer.h"
#include "panels/problems_panel.h"

#include <QListWidget>
#include <QToolButton>

using namespace carom;
using namespace carom::editor;

class VerdictsTest : public QObject {
    Q_OBJECT

    /// The exit is in the room's east half.
    static Level withExit() {
        Level level = roomLevel();
        level.player->position = {40, 128};
        level.markers = {{.position = {280, 128}, .exit = true}};
        return level;
    }
    /// Such as "sealed: Sealed": the icon, and the text.
    static QString statusOf(Designer& designer) {
        designer.report();
        const Verdict verdict = verdictOf(designer.document(), designer.editor.checker());
        return verdict.icon + ": " + designer.window.findChild<QToolButton*>("verdict")->text();
    }

private slots:
    void greenMeansThatAllWasProved() {
        Designer designer;
        Level level = withExit();
        designer.load(level);
        QCOMPARE(statusOf(designer), "sealed: Sealed · Can be finished");

        level.physics.gravity = {0, 980};
        level.player->mode = PlayerMode::Platformer;
        level.markers[0].position.y = 240;
        designer.load(level);
        QCOMPARE(statusOf(designer), "sealed: Sealed · Can be finished");
        level.notes.incomplete = true;
        designer.load(level);
        QCOMPARE(statusOf(designer), "warning: Sealed · Can be finished · Softlocks not ruled out");
        level.markers[0].position.y = 20;
        designer.load(level);
        QCOMPARE(statusOf(designer), "warning: Sealed · Finish not proved");
        designer.run("dismiss");
        QVERIFY(designer.report().problems.empty());
        QCOMPARE(statusOf(designer), "warning: Sealed · Finish not proved");

        level.notes.incomplete = false;
        level.player.reset();
        level.balls = {{{100, 100}}};
        // No shot takes it up to the exit, but only walls could rule that out.
        level.physics.fastestShot = 1;
        designer.load(level);
        QCOMPARE(statusOf(designer), "warning: Played with balls · Finish not proved");
    }

    void theSolutionAndAPlaytestCanLeaveOutTheEnemies() {
        Designer designer;
        Level level = withExit();
        level.markers.push_back({.position = {160, 128}, .enemy = true, .enemyRadius = 60, .enemySpeed = 0});
        designer.load(level);
        QVERIFY(designer.report().proved);
        designer.key(Qt::SHIFT | Qt::Key_F7);
        designer.play(90);
        QVERIFY(designer.playtest().game().situation().finished);

        const auto finishesByWalking = [&] {
            designer.key(Qt::Key_F5);
            designer.hold(Qt::Key_Right, true);
            designer.play(90);
            designer.hold(Qt::Key_Right, false);
            return designer.playtest().game().situation().finished;
        };
        QVERIFY(!finishesByWalking());
        designer.run("no-enemies");
        QVERIFY(finishesByWalking());
    }

    void aWalledOffRoomIsListedAndShown() {
        Designer designer;
        designer.load(roomLevel());
        designer.drawRoom({512, 320}, {768, 512});
        QCOMPARE(statusOf(designer), "sealed: Sealed · 1 room(s) walled off");
        designer.key(Qt::Key_F8);
        QVERIFY(designer.control<QListWidget>("Problems")
                    ->currentItem()
                    ->text()
                    .startsWith("A room of 256 by 192 is walled off"));
        const Camera& camera = designer.editor.canvas().camera();
        QVERIFY(distance(camera.visible().centre(), {640, 416}) < 1);
        const QColor floor = designer.picture().pixelColor(camera.toScreen(Vec2{530, 490}).toPoint());
        QVERIFY(floor.red() > floor.blue());
    }

    void theMeasuredWalkGoesThroughATeleporter() {
        Designer designer;
        Level level = roomLevel();
        level.walls.push_back({5, {200, 0}, {200, 256}});
        level.zones = {
            {.points = {{80, 108}, {120, 108}, {120, 148}, {80, 148}}, .teleport = Vec2{240, 128}}};
        designer.load(level);
        designer.key(Qt::SHIFT | Qt::Key_B);
        designer.drag({32, 128}, {288, 128});
        const Feedback::Walk walk = designer.editor.toolbox().feedback().walk.value();
        QVERIFY(walk.text.startsWith("80 units") && walk.jumps.size() == 1);
    }
};

CAROM_TEST_SUITE(verdicts_test, VerdictsTest)
#include "verdicts_test.moc"
