#include "checks/space/area_locator.h"
#include "scenes.h"
#include "support/suite.h"

using namespace carom;

class AreaLocatorTest : public QObject {
    Q_OBJECT

private slots:
    void aPathAlongABorderEndsInTheAreaThatItBeganIn() {
        for (int seed = 0; seed < 2000; ++seed) {
            generated::Random random(seed);
            const Box range = Box::around({}, 200);
            const std::array corners{random.within(range), random.within(range), random.within(range)};
            std::vector<Wall> walls;
            generated::addLoop(walls, {corners.begin(), corners.end()});
            Pace pace;
            const FloorPlan plan(walls, pace);
            const AreaLocator areas(Barrier(plan, {900, 900}, 0, pace), pace);
            const Vec2 beyond = normalized(corners[1] - corners[0]) * 16;
            QVERIFY2(areas.along({corners[0] - beyond, corners[1] + beyond}) == 0, QByteArray::number(seed));
        }
    }
};

CAROM_TEST_SUITE(area_locator_test, AreaLocatorTest)
#include "area_locator_test.moc"
