// What the editor shows of the proof of a platformer, and of a game of balls.

#include "editor/designer.h"
#include "panels/verdict.h"
#include "support/halls.h"

#include <QLabel>
#include <QListWidget>
#include <QToolButton>
#include <QTreeWidget>

using namespace carom;
using namespace carom::editor;
using namespace carom::generated;

class AnswersTest : public QObject {
    Q_OBJECT

    using Got = Access::Verdict;

    static void open(Designer& designer, const Level& level) {
        designer.load(level);
        designer.report();
    }
    static QString statusOf(Designer& designer) {
        designer.report();
        return verdictOf(designer.document(), designer.editor.checker()).icon + ": " +
               designer.window.findChild<QToolButton*>("verdict")->text();
    }
    static QStringList labelsOf(Designer& designer) {
        designer.picture();
        QStringList texts;
        for (const LabelBoard::Label& label : designer.editor.canvas().labels().painted())
            texts << label.text;
        return texts;
    }
    /// The colour of the label with this text. Invalid if there is none.
    static QColor colorOfLabel(Designer& designer, const QString& text) {
        const qsizetype index = labelsOf(designer).indexOf(text);
        return index < 0 ? QColor() : designer.editor.canvas().labels().painted()[index].color;
    }
    /// Whether the band that lies on the floor from this point on has this colour, at least in its dashes.
    static bool hasBand(Designer& designer, Vec2 floor, const QColor& color) {
        const QImage picture = designer.picture();
        const QPoint start = designer.editor.canvas().camera().toScreen(floor).toPoint();
        for (int x = 0; x < 16; ++x) {
            const QColor seen = picture.pixelColor(start + QPoint(x, -4));
            if (std::max({std::abs(seen.red() - color.red()), std::abs(seen.green() - color.green()),
                          std::abs(seen.blue() - color.blue())}) < 40)
                return true;
        }
        return false;
    }
    static std::optional<Got> shownAt(Designer& designer, Vec2 point) {
        if (const PlatformReach* platforms = designer.editor.checker().answers().platforms()) {
            for (const PlatformReach::Floor& floor : platforms->floors) {
                if (Box::spanning(floor.from, floor.to).grown(0.5).contains(point))
                    return floor.access.verdict;
            }
        }
        return std::nullopt;
    }
    static bool panelSays(Designer& designer, const QString& text) {
        return std::ranges::any_of(designer.window.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }
    /// Chooses the first problem of this kind with F8, and plays it to its end with F7.
    static const Problem* watch(Designer& designer, ProblemKind kind) {
        const std::vector<Problem>& problems = designer.report().problems;
        const auto problem = std::ranges::find(problems, kind, &Problem::kind);
        if (problem == problems.end() || !problem->playtest)
            return nullptr;
        do
            designer.key(Qt::Key_F8);
        while (designer.control<QListWidget>("Problems")->currentRow() != problem - problems.begin());
        designer.key(Qt::Key_F7);
        designer.play(static_cast<int>(problem->playtest->stepCount()) + 1);
        return &*problem;
    }
    /// A one-way ledge from (192, y) to (288, y).
    static Level withLedge(double y) {
        Level level = hallWithStep(48);
        addWall(level.walls, {192, y}, {288, y});
        level.walls.back().oneWay = true;
        return level;
    }

private slots:
    void whatIsOutOfReachOrNeedsAMoveIsMarkedWithNoGesture() {
        Designer designer;
        const Theme theme;
        Level level = hallWithCoins();
        addWall(level.walls, {512, 64}, {608, 64});
        addWall(level.walls, {640, 240}, {704, 240});
        open(designer, level);
        QVERIFY(hasBand(designer, {540, 64}, theme.later));
        QVERIFY(hasBand(designer, {660, 240}, theme.marker));
        QVERIFY(!hasBand(designer, {200, 400}, theme.zone));
        QVERIFY(!hasBand(designer, {200, 0}, theme.later)); // The roof.
        QCOMPARE(colorOfLabel(designer, "Needs: air jump"), theme.marker);
        QCOMPARE(labelsOf(designer).filter("reach"), QStringList{"Out of reach"});
        QTRY_VERIFY(panelSays(designer, "Markers reached: 3 of 4"));

        designer.run("problem-marks");
        QVERIFY(!hasBand(designer, {540, 64}, theme.later));
    }

    void aLadderIsNoMoveToNeedUnlessClimbingIsLocked() {
        Designer designer;
        Level level = hallWithStep(200);
        level.zones = {{.points = {{368, 190}, {400, 190}, {400, 400}, {368, 400}}, .climb = true}};
        open(designer, level);
        QCOMPARE(designer.report().finishable, true);
        QCOMPARE(labelsOf(designer).filter("Needs"), QStringList());
        level.player->locked = true;
        level.player->climbNeeds = "gloves";
        level.markers.push_back({.name = "gloves", .position = {128, 392}, .gives = "gloves"});
        open(designer, level);
        QCOMPARE(labelsOf(designer).filter("Needs"), QStringList{"Needs: climbing"});
    }

    void bothProblemsOfTheTrapShowOnASmallScreenAndEnemiesAreSaidToBeLeftOut() {
        Designer designer;
        designer.window.resize(1280, 690);
        designer.run("reset-layout");
        open(designer, hallWithGap(112));
        QVERIFY(!panelSays(designer, "Enemies"));
        designer.run(":/examples/trap.carom");
        designer.report();
        QTRY_VERIFY(panelSays(designer, "Enemies are left out."));
        const auto* list = designer.control<QListWidget>("Problems");
        QTRY_VERIFY(list->viewport()->rect().contains(list->visualItemRect(list->item(1)).center()));
        QCOMPARE(designer.control<QToolButton>("Show Me")->y(),
                 designer.control<QToolButton>("Dismiss")->y());
    }

    void theOverlayShowsFloorsAndNotTheAir() {
        Designer designer;
        open(designer, withLedge(160));
        const QPoint air = designer.editor.canvas().camera().toScreen(Vec2{100, 100}).toPoint();
        const QColor before = designer.picture().pixelColor(air);
        designer.key(Qt::SHIFT | Qt::Key_G);
        QTest::qWait(200);
        QCOMPARE(designer.picture().pixelColor(air), before);
        QVERIFY(hasBand(designer, {200, 400}, Theme().zone) && hasBand(designer, {220, 160}, Theme().later));
    }

    void theFloorsFollowADragWithoutBlinking() {
        Designer designer;
        open(designer, withLedge(160));
        QCOMPARE(shownAt(designer, {240, 160}), Got::OutOfReach);
        bool hasBlinked = false;
        const LiveAnswers& answers = designer.editor.checker().answers();
        const auto watching = connect(&answers, &LiveAnswers::changed, this, [&] {
            hasBlinked = hasBlinked || !shownAt(designer, {100, 400}) || answers.jumps().empty();
        });
        designer.carry({224, 160}, {224, 352});
        // Each move puts the report off again, so only the quick answer can come.
        for (int move = 0; move < 2000 && !shownAt(designer, {240, 352}); ++move) {
            designer.hover({224.0 + 32 * (move % 2), 352});
            QTest::qWait(2);
        }
        QVERIFY(designer.document().isPreviewing() && shownAt(designer, {240, 352}) > Got::OutOfReach);
        designer.release({224, 352});
        designer.report();
        QCOMPARE(shownAt(designer, {240, 352}), Got::Reached);
        disconnect(watching);
        QVERIFY(!hasBlinked);
    }

    void whatWasNotPlayedIsNotGreen() {
        Designer designer;
        open(designer, withLedge(352));
        // These answers never get a second report.
        LiveAnswers answers(designer.document());
        answers.take(designer.report());
        const auto reached = [&] {
            return std::ranges::count(answers.platforms()->floors, Got::Reached,
                                      [](const auto& floor) { return floor.access.verdict; });
        };
        answers.followEdit();
        QVERIFY(reached() > 0 && !answers.isStale());
        QTRY_COMPARE(reached(), 0);
        QVERIFY(answers.isStale());
    }

    void theAnswersGoWithTheChecksAndWithTheLevel() {
        Designer designer;
        open(designer, withLedge(160));
        const LiveAnswers& answers = designer.editor.checker().answers();
        designer.run("checks");
        QVERIFY(!answers.platforms() && answers.jumps().empty());
        designer.run("checks");
        designer.report();
        QVERIFY(answers.platforms() && !answers.jumps().empty());
        designer.load(roomLevel());
        QVERIFY(!answers.platforms() && answers.jumps().empty());
    }

    void aJumpIsColouredByItsWindow() {
        Designer designer;
        open(designer, hallWithGap(112));
        QCOMPARE(statusOf(designer), "sealed: Sealed · Can be finished");
        const std::uint64_t window = designer.report().jumps.at(0).window;
        const QString label = QString("%1 frame(s)").arg(window);
        QCOMPARE(colorOfLabel(designer, label), Theme().zone);
        QTRY_VERIFY(panelSays(designer, "The tightest window is " + label));

        designer.click(designer.level().player->position);
        designer.fill("Least jump window", QString::number(window));
        designer.report();
        QCOMPARE(colorOfLabel(designer, label), Theme().warning);
        designer.fill("Least jump window", "30");
        QVERIFY(statusOf(designer).endsWith("Can be finished · Tight jump"));
        const QString tight = QString("%1 frame(s)").arg(designer.report().jumps.at(0).window);
        QCOMPARE(colorOfLabel(designer, tight), Theme().later);

        designer.key(Qt::CTRL | Qt::Key_F7);
        QVERIFY(!labelsOf(designer).contains(tight));
        designer.run("tightest-jump");
        QVERIFY(std::abs(designer.editor.canvas().camera().visible().centre().x - 376) < 40);
        QVERIFY(watch(designer, ProblemKind::TightJump));
        QCOMPARE_GT(designer.playtest().positionOf(playerBody).x, 420);
    }

    void theWayIntoAPitAndOutOfTheLevelIsPlayed() {
        Designer designer;
        open(designer, hallWithPit(64));
        QCOMPARE(statusOf(designer), "warning: Sealed · Can be finished · Softlock");
        QVERIFY(watch(designer, ProblemKind::Softlock));
        QCOMPARE_GT(designer.playtest().positionOf(playerBody).y, 410);

        Level holed = hallWithPit(64);
        holed.walls.erase(holed.walls.begin() + 2);
        designer.load(holed);
        QVERIFY(statusOf(designer).startsWith("error: Leaks"));
        QVERIFY(watch(designer, ProblemKind::Leak));
        QCOMPARE_GT(designer.playtest().positionOf(playerBody).y, 544);
    }

    void theSolutionIsPlayed_data() {
        QTest::addColumn<bool>("isGolf");
        QTest::newRow("a platformer") << false;
        QTest::newRow("golf") << true;
    }
    void theSolutionIsPlayed() {
        QFETCH(const bool, isGolf);
        Designer designer;
        open(designer, isGolf ? puttingGreen() : hallWithGap(112));
        designer.key(Qt::Key_F7);
        designer.play(static_cast<int>(designer.report().solution->stepCount()));
        QVERIFY(designer.playtest().game().situation().finished);
        QCOMPARE(designer.playtest().now().player.has_value(), !isGolf);
    }

    void theShotsAreDrawnAndStandBesideThePar() {
        Designer designer;
        open(designer, puttingGreen());
        QCOMPARE(statusOf(designer), "sealed: Played with balls · Can be finished");
        QCOMPARE(labelsOf(designer).filter("Shot 1: ±").size(), 1);
        QTRY_VERIFY(panelSays(designer, "Fewest shots found: 1 · Par: 3"));
        designer.key(Qt::Key_F5);
        QCOMPARE(labelsOf(designer).filter("Shot"), QStringList());

        open(designer, puttingGreen(300));
        QCOMPARE(statusOf(designer), "error: Played with balls · Cannot be finished");
        QCOMPARE(labelsOf(designer).filter("Shot"), QStringList());
    }

    void theWayIntoABallTrapIsPlayed() {
        Designer designer;
        open(designer, tableWithCup());
        QCOMPARE(statusOf(designer), "warning: Played with balls · Ball trap");
        const Problem* trap = watch(designer, ProblemKind::BallTrap);
        QVERIFY(trap && distance(designer.playtest().positionOf(0), trap->position) < 1);
    }

    void theSearchKnowsADesignersWords_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("coins reachable") << "Reach Overlay";
        QTest::newRow("aim") << "Jumps and Shots of the Solution";
        QTest::newRow("frame perfect") << "Go to the Tightest Jump";
        QTest::newRow("stuck") << "Show Me";
    }
    void theSearchKnowsADesignersWords() {
        QFETCH(const QString, command);
        Designer designer;
        open(designer, hallWithGap(112));
        designer.key(Qt::CTRL | Qt::Key_K);
        QTest::keyClicks(designer.control<QLineEdit>("Search the commands"), QTest::currentDataTag());
        QCOMPARE(designer.control<QTreeWidget>("Commands")->findItems(command, Qt::MatchStartsWith).size(),
                 1);
    }

    void aPlatformersNextHitShowsOnlyInAPause() {
        Designer designer;
        Level level = roomLevel();
        level.player = Player{.position = {160, 170}, .mode = PlayerMode::Platformer};
        level.physics.gravity = {0, 980};
        open(designer, level);
        designer.key(Qt::Key_F5);
        designer.play(2);
        const auto isFloorLit = [&] {
            const QPoint floor = designer.editor.canvas().camera().toScreen(Vec2{40, 256}).toPoint();
            return designer.picture().pixelColor(floor) == Theme().earliest;
        };
        QVERIFY(!isFloorLit());
        designer.key(Qt::Key_P);
        QVERIFY(isFloorLit());
    }

    void theEndOfTheSolutionDoesNotBringUpTheDebugger() {
        Designer designer;
        open(designer, puttingGreen());
        designer.key(Qt::Key_F7);
        designer.play(static_cast<int>(designer.report().solution->stepCount()) + 1);
        const QWidget* explain = designer.window.findChild<QDockWidget*>("explain")->widget();
        QVERIFY(designer.playtest().isPaused() && labelsOf(designer).filter("tested").empty() &&
                !explain->isVisible());
        designer.key(Qt::Key_Comma);
        QCOMPARE(labelsOf(designer).filter("tested").size(), 1);
        QTRY_VERIFY(explain->isVisible());
    }
};

CAROM_TEST_SUITE(answers_test, AnswersTest)
#include "answers_test.moc"
