#include "support/suite.h"

#include <carom/geometry.h>

using namespace carom;

class SegmentTest : public QObject {
    Q_OBJECT
private slots:
    void closestPointStopsAtTheEnds() {
        const Segment segment{{0, 0}, {10, 0}};
        QCOMPARE(closestPoint(segment, {3, 4}), (Vec2{3, 0}));
        QCOMPARE(closestPoint(segment, {-3, 4}), segment.from);
        QCOMPARE(closestPoint(segment, {13, 4}), segment.to);
        QCOMPARE(distance(Segment{{1, 1}, {1, 1}}, {4, 5}), 5.0);
    }

    void touchingIsNotCrossing() {
        const Segment level{{0, 0}, {10, 0}};
        QCOMPARE(crossingOf(level, {{4, -1}, {4, 1}}), (Vec2{4, 0}));
        QVERIFY(!crossingOf(level, {{4, 0}, {4, 1}}));
        QVERIFY(!crossingOf(level, {{2, 0}, {12, 0}}));
    }

    void clippingKeepsThePartInside() {
        const Box box{{0, 0}, {10, 10}};
        QCOMPARE(clipped({{-10, 5}, {30, 5}}, box), (Segment{{0, 5}, {10, 5}}));
        QVERIFY(!clipped({{-5, 4}, {4, -5}}, box));
    }
};

CAROM_TEST_SUITE(segment_test, SegmentTest)
#include "segment_test.moc"
