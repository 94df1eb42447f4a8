#include "editor/designer.h"

using namespace carom;
using namespace carom::editor;

class WalksTest : public QObject {
    Q_OBJECT

    /// The room is halved at x = 224, with a doorway from y = 108 to 148. An ogre that is too wide for that
    /// stands to the east.
    static Level den() {
        Level level = roomLevel();
        level.walls[1].from.x = level.walls[1].to.x = level.walls[0].to.x = level.walls[2].from.x = 480;
        level.walls.push_back({5, {224, 0}, {224, 108}});
        level.walls.push_back({6, {224, 148}, {224, 256}});
        level.markers = {
            {.name = "ogre", .position = {400, 64}, .enemy = true, .enemyRadius = 24, .enemySpeed = 50}};
        return level;
    }
    static QString measured(Designer& designer, Vec2 from, Vec2 to) {
        designer.drag(from, to);
        return designer.editor.toolbox().feedback().walk.value_or(Feedback::Walk()).text;
    }
    static QRgb colorAt(Designer& designer, Vec2 point) {
        return designer.picture().pixel(designer.editor.canvas().camera().toScreen(point).toPoint());
    }

private slots:
    void aWalkIsMeasuredForThePlayerOrTheSelectedEnemy() {
        Designer designer;
        designer.load(den());
        designer.key(Qt::SHIFT | Qt::Key_B);
        QCOMPARE(measured(designer, {40, 128}, {400, 128}), "360 units · 1.5 s");
        QCOMPARE(measured(designer, {40, 128}, {220, 50}), "The goal is in wall 5");
        designer.document().select(selectionOf<Marker>({1}));
        QCOMPARE(measured(designer, {300, 200}, {400, 200}), "100 units · 2 s");
        QCOMPARE(measured(designer, {40, 128}, {400, 128}), "No way for a radius of 24");
        designer.document().edit({}, [](Draft& draft) { draft.remove<Wall>(6); });
        QVERIFY(designer.editor.toolbox().feedback().walk->isFound);
    }

    void escapeKeepsTheOldPatrol() {
        Designer designer;
        Level level = den();
        level.markers[0].enemyPatrol = {{400, 192}};
        designer.load(level);
        designer.key(Qt::SHIFT | Qt::Key_N);
        designer.click({400, 64});
        designer.click({288, 64});
        designer.key(Qt::Key_Escape);
        QVERIFY(designer.holds(level));
    }

    void aPatrolIsDrawnReshapedCheckedAndWalked() {
        Designer designer;
        designer.load(den());
        designer.key(Qt::SHIFT | Qt::Key_N);
        for (const Vec2 point : {Vec2{400, 64}, {400, 192}, {96, 192}, {400, 64}})
            designer.click(point);
        QVERIFY((designer.level().markers[0].enemyPatrol == std::vector<Vec2>{{400, 192}, {96, 192}}));
        QCOMPARE(designer.document().undoStack().count(), 1);
        QCOMPARE(std::ranges::count(designer.report().problems, ProblemKind::BlockedPatrol, &Problem::kind),
                 1);
        designer.key(Qt::Key_V);
        designer.drag({96, 192}, {304, 192});
        QCOMPARE(std::ranges::count(designer.report().problems, ProblemKind::BlockedPatrol, &Problem::kind),
                 0);
        designer.drag({400, 192}, {304, 192});
        QVERIFY((designer.level().markers[0].enemyPatrol == std::vector<Vec2>{{304, 192}}));
        designer.fill("Sight", "0");
        designer.key(Qt::Key_F5);
        designer.play(192);
        QVERIFY(distance(designer.playtest().positionOf(enemyBody(0)), {304, 192}) < 1e-3);
        designer.key(Qt::Key_Escape);
        designer.control<QToolButton>("Remove")->click();
        QVERIFY(designer.level().markers[0].enemyPatrol.empty());
    }

    void sightIsShadedFromTheCursorOrTheSelectedEnemy() {
        Designer designer;
        designer.load(den());
        const auto isSeen = [&](Vec2 point) {
            const QRgb shaded = colorAt(designer, point);
            designer.key(Qt::Key_F3);
            const bool differs = colorAt(designer, point) != shaded;
            designer.key(Qt::Key_F3);
            return differs;
        };
        designer.key(Qt::Key_F3);
        designer.hover({40, 128});
        QVERIFY(isSeen({100, 200}) && isSeen({440, 135}) && !isSeen({300, 220}));
        designer.click({400, 64});
        QVERIFY(isSeen({300, 220}) && isSeen({60, 188}) && !isSeen({100, 40}));
        designer.fill("Sight", "200");
        QVERIFY(isSeen({300, 220}) && !isSeen({60, 188}));
    }

    void theReachOverlayFollowsTheSelectedEnemy() {
        Designer designer;
        designer.load(den());
        const Vec2 west{70, 200};
        const Vec2 east{310, 200};
        const QRgb bare = colorAt(designer, west);
        designer.key(Qt::SHIFT | Qt::Key_G);
        QTRY_VERIFY(colorAt(designer, west) != bare);
        designer.click({400, 64});
        QTRY_VERIFY(colorAt(designer, west) == bare && qRed(colorAt(designer, east)) > qRed(bare) + 20);
        designer.key(Qt::Key_Escape);
        QTRY_VERIFY(colorAt(designer, west) != bare);
    }
};

CAROM_TEST_SUITE(walks_test, WalksTest)
#include "walks_test.moc"
