#include "editor/designer.h"

#include <QListWidget>
#include <QPushButton>

using namespace carom;
using namespace carom::editor;

class StartTest : public QObject {
    Q_OBJECT

    static bool showsStartPage(Designer& designer) {
        return designer.visibleControl<QListWidget>("Examples") && !designer.editor.canvas().isVisible();
    }
    static void clickRow(Designer& designer, const QString& list, const QString& text) {
        QCoreApplication::processEvents();
        auto* rows = designer.control<QListWidget>(list);
        const QList<QListWidgetItem*> found = rows->findItems(text, Qt::MatchExactly);
        QCOMPARE(found.size(), 1);
        const QRect place = rows->visualItemRect(found[0]);
        QVERIFY2(rows->viewport()->rect().contains(place), qPrintable(text));
        QTest::mouseClick(rows->viewport(), Qt::LeftButton, {}, place.center());
    }
    /// A room 480 by 256, with a ball at (64, 128).
    static void beginTable(Designer& designer, const QString& kind = "new-table") {
        designer.run(kind);
        designer.editor.notices().withdrawAll();
        designer.resetView();
        designer.drawRoom({0, 0}, {480, 256});
        designer.key(Qt::Key_B);
        designer.click({64, 128});
    }

private slots:
    void theFirstStartLeadsToTheCanvasAndLaterOnesToTheStartPage() {
        const QTemporaryDir home;
        {
            Designer first(home.path());
            first.window.start({});
            QVERIFY(!showsStartPage(first));
            QCOMPARE(first.level().player.value().position, (Vec2{320, 240}));
            QVERIFY(first.window.noticeBar().text().contains("hit first"));
            first.expectFileDialog(first.path("mine.carom"));
            first.key(Qt::CTRL | Qt::Key_S);
            first.key(Qt::Key_F5);
            QVERIFY(first.window.noticeBar().text().isEmpty());
        }
        Designer later(home.path());
        later.window.start({});
        QVERIFY(showsStartPage(later));
        clickRow(later, "Recent files", "mine.carom");
        QVERIFY(later.editor.tabs().size() == 1 && later.editor.canvas().hasFocus());
        QCOMPARE(later.level().walls.size(), 12U);
        later.key(Qt::CTRL | Qt::Key_W);
        QVERIFY(showsStartPage(later));
    }

    void aToolsKeyGoesStraightToDrawing() {
        Designer designer;
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        QVERIFY(showsStartPage(designer));
        designer.drawRoom({0, 0}, {320, 256});
        QCOMPARE(designer.level().walls.size(), 4U);
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        designer.key(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        QVERIFY(showsStartPage(designer) && designer.editor.tabs().size() == 2);
    }

    void eachKindOfLevelBeginsWithItsPhysicsAndItsFirstSteps() {
        Designer designer;
        std::vector<std::pair<double, double>> forces;
        for (const GameKind& kind : gameKinds()) {
            designer.run("start-page");
            QTest::mouseClick(designer.control<QPushButton>(kind.title), Qt::LeftButton);
            QVERIFY(designer.editor.canvas().hasFocus() && !designer.document().isModified());
            QVERIFY(designer.window.noticeBar().text().contains(kind.tip));
            QVERIFY(!designer.document().undoStack().canUndo() &&
                    !designer.window.noticeBar().text().contains("cannot read"));
            forces.emplace_back(designer.level().physics.gravity.y, designer.level().physics.drag);
        }
        QCOMPARE(forces, (decltype(forces){{0, 0}, {980, 0}, {980, 0}, {0, 100}}));
    }

    void everyExampleIsInViewOnASmallScreenAndHasOnlyTheProblemThatItShows() {
        Designer designer;
        designer.window.resize(1280, 690);
        QCOMPARE(examples().size(), QDir(":/examples").count());
        for (const Example& example : examples()) {
            designer.run("start-page");
            clickRow(designer, "Examples", example.title);
            QCOMPARE(designer.editor.file().origin().name, example.title);
            const Box view = designer.editor.canvas().camera().visible();
            QVERIFY(view.contains(designer.document().extent().min) &&
                    view.contains(designer.document().extent().max));
            const CheckReport& report = designer.report();
            QVERIFY2(report.sealed != false && report.finishable != false, qPrintable(example.title));
            const bool hasSoftlock = example.path.contains("softlock");
            // Play cannot rule out that a pinball is trapped.
            const bool isUndecided = example.path.contains("pinball");
            QCOMPARE(report.problems.size(), hasSoftlock || isUndecided ? 1U : 0U);
            QVERIFY(!hasSoftlock || report.problems[0].kind == ProblemKind::Softlock);
            designer.key(Qt::CTRL | Qt::Key_W);
        }
    }

    void aHoleKeepsTheBallAndFinishesTheLevel() {
        Designer designer;
        beginTable(designer);
        designer.run("hole");
        designer.click({400, 128});
        designer.key(Qt::Key_F5);
        // A little beside the ball, and with the tool still chosen before the playtest.
        designer.drag({64, 143}, {256, 128});
        designer.play(240);
        QCOMPARE(designer.level().zones.size(), 1U);
        QVERIFY(designer.playtest().history().finish());
        QCOMPARE(designer.playtest().game().counter(shotsCounter), 1U);
        QVERIFY(distance(designer.playtest().positionOf(0), {400, 128}) < 17);
    }

    void aPocketInACornerGivesTheCueBallBackForAShot() {
        Designer designer;
        beginTable(designer);
        designer.run("pocket");
        designer.click({0, 256});
        // The table can now be won, and the proof does not play balls.
        QCOMPARE(designer.report().problems.size(), 1U);
        QCOMPARE(designer.report().problems[0].kind, ProblemKind::NotProved);
        designer.key(Qt::Key_F5);
        designer.drag({64, 128}, {4, 248}, Qt::ControlModifier);
        designer.play(240);
        QCOMPARE(designer.playtest().positionOf(0), (Vec2{64, 128}));
        QCOMPARE(designer.playtest().game().counter(shotsCounter), 2U);
        QVERIFY(!designer.playtest().history().finish());
    }

    void aBumperKicksABallThatLosesItsBounce() {
        Designer designer;
        beginTable(designer, "new-pinball");
        QCOMPARE(designer.level().balls.at(0).bounce, 0.6);
        designer.run("bumper");
        designer.click({64, 176});
        designer.key(Qt::Key_F5);
        designer.play(14);
        QVERIFY(designer.playtest().now().balls[0].velocity.y < -300);
        QCOMPARE(designer.playtest().game().counter("score"), 100U);
    }

    void aBallHasTheColourOfItsLayer() {
        Designer designer;
        Level level{.balls = {{{100, 100}, {}, 20}}, .layers = {{"Walls"}, {"Cue", "#ff00ff"}}};
        level.balls[0].layer = 1;
        designer.load(level);
        designer.key(Qt::Key_F5);
        const QPoint ball = designer.editor.canvas().camera().toScreen(Vec2{105, 105}).toPoint();
        QCOMPARE(designer.picture().pixelColor(ball), QColor("#ff00ff"));
    }
};

CAROM_TEST_SUITE(start_test, StartTest)
#include "start_test.moc"
