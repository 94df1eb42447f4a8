#include "checks/space/gaps.h"
#include "scenes.h"
#include "support/suite.h"

#include <set>

using namespace carom;
using namespace carom::scenes;

/// Holds the searches among long slanted walls to a test of every wall.
class SegmentTreeTest : public QObject {
    Q_OBJECT
    using Index = SegmentTree::Index;

    /// Some walls are cut short, turned round or copied, and a few are thrown across the rest.
    static Level roughened(Level level, Random& random) {
        const Box area = boundsOf(level.walls);
        for (int change = 0; change < 20; ++change) {
            Wall& wall = level.walls[random.below(level.walls.size())];
            const Vec2 midway = wall.from + (wall.to - wall.from) * random.between(0, 1);
            if (change % 4 == 0)
                wall.to = midway;
            else if (change % 4 == 1)
                std::swap(wall.from, wall.to);
            else if (change % 4 == 2)
                addChain(level.walls, {wall.from, midway});
            else
                addChain(level.walls, {midway, random.within(area)});
        }
        return level;
    }

    static std::vector<Level> bundles() {
        Random random(1);
        std::vector<Level> levels;
        for (const Level& level :
             {diagonals(300), fan(300, 0), fan(300, 5), nestedPolygons(300, 3), roomWithPile(200)}) {
            for (const Vec2 shift : {Vec2{}, Vec2{9.9e6, -9.9e6}}) {
                levels.push_back(placed(level, random.between(0, 7), shift));
                levels.push_back(roughened(levels.back(), random));
            }
        }
        return levels;
    }

private slots:
    void missesNoWallNearAPath() {
        Random random(2);
        for (const Level& level : bundles()) {
            Pace pace;
            const FloorPlan plan(level.walls, pace);
            const SegmentTree& tree = plan.segments();
            for (Index start = 0; start < tree.size(); ++start) {
                const double reach = start % 2 == 0 ? touchMargin : random.between(0, 60);
                const Vec2 from = start % 3 == 0 ? random.within(tree.bounds()) : tree[start].to;
                const Segment path{from, from + random.direction() * (start % 5 * 200.0)};
                std::set<Index> found;
                tree.forEachNear(path, reach, [&](Index wall) { QVERIFY(found.insert(wall).second); });
                bool anyWithin = false;
                for (Index wall = 0; wall < tree.size(); ++wall) {
                    if (crossingOf(tree[wall], path) ||
                        distanceAtEnds(tree[wall], path) < reach - roundingMargin)
                        QVERIFY(found.contains(wall));
                    anyWithin = anyWithin || distance(tree[wall], from) < reach;
                }
                QCOMPARE(tree.anyWithin(from, reach), anyWithin);
            }
        }
    }

    void findsEveryCornerAndCrossingInOrder() {
        for (const Level& level : bundles()) {
            Pace pace;
            const FloorPlan plan(level.walls, pace);
            const SegmentTree& tree = plan.segments();
            std::set<Vec2, PointOrder> ends;
            std::vector<std::pair<Index, Index>> expected;
            for (Index a = 0; a < tree.size(); ++a) {
                QVERIFY(segmentOf(plan.wall(a)) == tree[a]);
                ends.insert({tree[a].from, tree[a].to});
                for (Index b = a + 1; b < tree.size(); ++b) {
                    if (crossingOf(tree[a], tree[b]))
                        expected.emplace_back(a, b);
                }
            }
            std::vector<std::pair<Index, Index>> found;
            plan.forEachCrossing(pace, [&](Index a, Index b, Vec2) {
                found.emplace_back(a, b);
                return true;
            });
            QVERIFY(found == expected);
            QCOMPARE(plan.corners().size(), ends.size());
        }
    }

    void findsEveryGapWhoseCircleIsEmpty() {
        for (const Level& level : bundles()) {
            Pace pace;
            const FloorPlan plan(level.walls, pace);
            for (const FloorPlan::Corner& corner : plan.corners()) {
                const std::vector<Gap> gaps = gapsFrom(plan, corner, Box::infinity, pace);
                for (const Wall& wall : level.walls) {
                    const Gap gap{0, 0, {corner.position, closestPoint(segmentOf(wall), corner.position)}};
                    const auto intrudes = [&](const Wall& other) {
                        const Vec2 nearest = closestPoint(segmentOf(other), gap.middle());
                        const bool atAnEnd = distance(nearest, gap.across.from) < 1e-7 ||
                                             distance(nearest, gap.across.to) < 1e-7;
                        return !atAnEnd && distance(nearest, gap.middle()) < gap.width() / 2 + 1e-5;
                    };
                    if (gap.width() < 1e-3 || gap.width() > 100 || std::ranges::any_of(level.walls, intrudes))
                        continue;
                    QVERIFY(std::ranges::any_of(gaps, [&](const Gap& other) {
                        return distance(other.across.to, gap.across.to) < 1e-5;
                    }));
                }
            }
        }
    }

    void aSpokeThatLiesOnAnotherIsADuplicate() {
        Level level = fan(500, 0);
        addChain(level.walls, {level.walls[123].to * 0.4, {}});
        addChain(level.walls, {level.walls[321].from, level.walls[321].to});
        QCOMPARE(problemsOf(level, ProblemKind::Duplicate).size(), 2U);
    }
};

CAROM_TEST_SUITE(segment_tree_test, SegmentTreeTest)
#include "segment_tree_test.moc"

#include <carom/pace.h>
