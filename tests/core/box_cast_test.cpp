#include "core/playing.h"
#include "support/box_gap.h"
#include "support/suite.h"

#include <carom/query.h>

using namespace carom;

class BoxCastTest : public QObject {
    Q_OBJECT

    static constexpr RoundedBox sharp{{20, 54}};
    static constexpr std::array shapes{sharp, RoundedBox{{20, 54}, 10}, RoundedBox{{40, 12}, 3}};

private slots:
    void aSideACornerAndAnEndAreEachMet() {
        const World world(
            wallsOf({{{100, -500}, {100, 500}}, {{-300, 0}, {-200, 0}}, {{-50, 150}, {50, 50}}}));
        QCOMPARE(world.castBox({}, {180, 0}, sharp), (Hit{1, 0.5, {100, 0}, {-1, 0}}));
        QCOMPARE(world.castBox({0, 5}, {-380, 0}, sharp), (Hit{2, 0.5, {-200, 0}, {1, 0}}));
        const Hit onSlope = world.castBox({}, {0, 126}, sharp).value();
        VERIFY_NEAR(onSlope.t, 0.5, 1e-12);
        VERIFY_NEAR(onSlope.point, {10, 90}, 1e-9);
        VERIFY_NEAR(onSlope.normal, normalized({-1, -1}), 1e-12);
    }

    void itStopsAtItsFirstTouchOfAnyWall() {
        std::vector<Wall> walls = generated::scatteredWalls(60);
        for (Wall& wall : walls) {
            wall.to.x = wall.id % 3 == 0 ? wall.from.x : wall.to.x;
            wall.to.y = wall.id % 5 == 0 ? wall.from.y : wall.to.y;
        }
        const World world(walls);
        const World coarse(walls, 1000);
        generated::Random random(1);
        int hits = 0;
        for (int trial = 0; trial < 1500; ++trial) {
            const RoundedBox box = shapes[trial % 3];
            const auto isClear = [&](Vec2 centre) {
                return std::ranges::none_of(walls, [&](const Wall& wall) {
                    return generated::sinksInto(box, centre, segmentOf(wall));
                });
            };
            const Vec2 start = random.within(boundsOf(walls));
            const Vec2 move = (trial % 4 == 0 ? directionOf(90 * random.below(4)) : random.direction()) * 150;
            if (!isClear(start))
                continue;
            const std::optional<Hit> hit = world.castBox(start, move, box);
            QCOMPARE(coarse.castBox(start, move, box), hit);
            for (int part = 1; part <= 16; ++part)
                QVERIFY(isClear(start + move * ((hit ? hit->t : 1) * part / 16)));
            std::vector<Hit> all;
            Query(world).castBoxAll(start, move, box, all);
            QCOMPARE(all.empty() ? std::nullopt : std::optional(all.front()), hit);
            if (!hit)
                continue;
            ++hits;
            const Vec2 end = start + move * hit->t;
            VERIFY_NEAR(generated::gapOf(box, end, {hit->point, hit->point}), 0.0, 1e-7);
            VERIFY_NEAR(distance(segmentOf(walls[hit->wall - 1]), hit->point), 0.0, 1e-9);
            QVERIFY(!isClear(end - hit->normal * 1e-4));
        }
        QVERIFY(hits > 200);
    }

    void aGapOfItsOwnSizeLetsItThroughAndNoLess() {
        for (const RoundedBox& box : shapes) {
            for (const double lack : {0.0, 1e-5}) {
                const double y = box.size.y / 2;
                const World world(wallsOf({{{100, y}, {200, y}}, {{100, lack - y}, {100, -500}}}));
                QCOMPARE(world.castBox({}, {1e6, 0}, box).has_value(), lack > 0);
            }
        }
    }

    void aOneWayWallStopsItOnlyFromTheFront() {
        const World world(std::vector<Wall>{{1, {-50, 0}, {50, 0}, 1, true}});
        for (const RoundedBox& box : shapes) {
            QVERIFY(world.castBox({55, -100}, {0, 200}, box));
            QVERIFY(!world.castBox({55, 100}, {0, -200}, box));
            QVERIFY(!world.castBox({-200, -2}, {400, 0}, box));
        }
    }

    void oneThatIsAllCornersIsACircleAndBadNumbersHitNothing() {
        const World world(wallsOf({{{100, 3}, {150, 80}}}));
        QCOMPARE(world.castBox({}, {200, 0}, {{16, 16}, 8}), world.castCircle({}, {200, 0}, 8));
        QCOMPARE(world.castBox({}, {200, 0}, {{16, 16}, 900}), world.castCircle({}, {200, 0}, 8));
        QVERIFY(!world.castBox({}, {200, 0}, {{NAN, 16}}) && !world.castBox({}, {NAN, 0}, sharp));
    }

    void aGameCastsItUprightAtAMoverThatHasTurned() {
        Game game({.walls = {{1, {0, 0}, {100, 0}}},
                   .movers = {{.walls = {1}, .turn = 90, .seconds = 0.1, .when = MoverTrigger::Given}}});
        playFor(game, 10);
        QCOMPARE(game.castBox({110, -50}, {-200, 0}, sharp), (Hit{1, 0.5, {0, -50}, {1, 0}}));
        VERIFY_NEAR(game.castBox({5, -227}, {0, 200}, sharp).value().t, 0.5, 1e-12);
    }
};

CAROM_TEST_SUITE(box_cast_test, BoxCastTest)
#include "box_cast_test.moc"
