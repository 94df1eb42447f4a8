// What the result of a move says besides where it ended.

#include "core/playing.h"
#include "support/suite.h"

#include <carom/query.h>

using namespace carom;

class MotionTest : public QObject {
    Q_OBJECT

private slots:
    void badNumbersLeaveTheBodyWhereItIs() {
        const World world(roomOf(Box::around({}, 50)));
        const Vec2 start{3, 4};
        const Vec2 fine{60, 0};
        for (const double bad : {std::nan(""), Box::infinity, -Box::infinity, 1e200}) {
            const Player pushed{start, 8, 240, PlayerMode::PushOut};
            for (const Motion& motion :
                 {world.slide(start, {bad, 1}, 8), world.slide(start, fine, bad), world.pushOut(start, bad),
                  world.bounce({start, {1, bad}, 8}, 1), world.bounce({start, fine, bad}, 1),
                  world.bounce({start, fine, 8}, bad), tracePlayer(world, pushed, {0, bad}).motion,
                  Query(world).flyToFirstHit({start, {bad, bad}, 8}, 1)}) {
                QVERIFY(motion.invalid && !motion.stuck && !motion.capped);
                QCOMPARE(motion.position, start);
                QVERIFY(motion.velocity == Vec2{} || motion.velocity == fine);
            }
            for (const double radius : {0, 8}) {
                for (const Vec2 move : {Vec2{bad, 0}, Vec2{1, bad}, Vec2{bad, bad}}) {
                    const std::optional<Hit> hit = world.castCircle(start, move, radius);
                    QVERIFY(!hit || std::isfinite(hit->t + length(hit->point) + length(hit->normal)));
                }
            }
            QVERIFY(world.slide({bad, 0}, fine, 8).invalid && world.bounce({{0, bad}, fine, 8}, 1).invalid);
        }
        const Motion fastest = world.slide(start, {1e49, 1e48}, 8);
        QVERIFY(!fastest.invalid);
        VERIFY_NEAR(fastest.position, (Vec2{42, 42}), 1e-6);
    }

    void onlyARealOverlapCountsAsFreed() {
        const World world(roomOf(Box::around({}, 50)));
        QVERIFY(world.slide({45, 0}, {0, 1}, 8).freed && world.bounce({{45, 0}, {0, 1}, 8}, 1).freed);
        QVERIFY(world.pushOut({45, 0}, 8).freed && !world.pushOut({42, 0}, 8).freed);
        QVERIFY(!world.slide({42 + 2e-7, 0}, {}, 8).freed && !world.pushOut({42 + 2e-7, 0}, 8).freed);
        QVERIFY(!world.slide({40, 0}, {9, 0}, 8).freed && !world.slide({}, {}, 51).freed);
    }

    void slideGivesThePartOfItsMoveThatIsAllowed() {
        const World world(roomOf(Box::around({}, 50)));
        const auto velocityOf = [&](Vec2 move) { return Query(world).slide({}, move, 8).velocity; };
        QCOMPARE(velocityOf({3, 4}), (Vec2{3, 4}));
        QCOMPARE(velocityOf({3, 60}), (Vec2{3, 0}));
        QCOMPARE(velocityOf({70, 60}), Vec2{});
        QCOMPARE(world.slide({}, {3, 4}, 8).velocity, Vec2{});
    }

    void flightToTheFirstHitSaysWhenItEnded() {
        const World world(roomOf({{-50, -8}, {48, 8}}));
        const Motion clear = Query(world).flyToFirstHit({{}, {10, 0}, 4}, 1);
        QCOMPARE(clear.t, 1.0);
        QCOMPARE(clear.position, (Vec2{10, 0}));
        const Motion hit = Query(world).flyToFirstHit({{}, {8, 16}, 4}, 1);
        QCOMPARE(hit.t, 0.25);
        QCOMPARE(hit.position, (Vec2{2, 4}));
        QCOMPARE(hit.velocity, (Vec2{8, -16}));
        const Motion held = Query(world).flyToFirstHit({{}, {80, 16}, 8}, 1);
        QCOMPARE(held.t, 0.5);
        QCOMPARE(held.position, (Vec2{40, 0}));
        QCOMPARE(held.velocity.x, -80.0);
    }
};

CAROM_TEST_SUITE(motion_test, MotionTest)
#include "motion_test.moc"
