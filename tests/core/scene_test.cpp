#include "core/helpers.h"
#include "core/scenes.h"
#include "support/suite.h"

using namespace carom;

class SceneTest : public QObject {
    Q_OBJECT

    static void play(const Scene& scene, const Pose& pose, const World& world) {
        Bodies bodies{scene.player};
        if (scene.player)
            bodies.player->position = pose.placed(scene.player->position);
        if (const std::optional<Ball>& ball = scene.ball)
            bodies.balls = {{pose.placed(ball->position), pose.turned(ball->velocity), ball->radius}};
        StepReport report;
        for (int i = 0; i < scene.steps; ++i) {
            step(world, bodies, pose.turned(scene.move), &report);
            QVERIFY(report.stuck.empty() && report.capped.empty());
            if (i == 0 && scene.firstHit) {
                QCOMPARE(report.hits.at(0).hit.wall, scene.firstHit->wall);
                QVERIFY(std::abs(report.hits.at(0).hit.t - scene.firstHit->t) <= scene.tolerance);
            }
        }
        const Vec2 end = scene.player ? bodies.player->position : bodies.balls[0].position;
        VERIFY_NEAR(end, pose.placed(scene.end), scene.tolerance);
        if (scene.endVelocity)
            VERIFY_NEAR(bodies.balls[0].velocity, pose.turned(*scene.endVelocity), 60 * scene.tolerance);
    }

private slots:
    void holdsInEveryPose_data() {
        QTest::addColumn<Scene>("scene");
        for (const std::vector<Scene>& scenes : {ballScenes(), playerScenes()}) {
            for (const Scene& scene : scenes)
                QTest::newRow(scene.name) << scene;
        }
    }

    void holdsInEveryPose() {
        QFETCH(Scene, scene);
        std::mt19937 shuffler;
        const bool isLong = scene.steps > 1000;
        const std::array<std::optional<double>, 5> cellSizes{{{}, 0.7, 10, 64, 1e5}};
        std::size_t round = 0;
        for (Pose pose : posesOf(isLong ? 5 : 200)) {
            // Far out, the rounding of the walls' ends makes another room, which a long run would tell apart.
            if (isLong)
                pose.shift = pose.shift / 1e4;
            // A scene at the edge of the range turns on the spot.
            if (length(scene.end) > 1e6)
                pose.shift = scene.end - pose.turned(scene.end);
            std::vector<Wall> walls = pose.placed(scene.walls);
            std::shuffle(walls.begin(), walls.end(), shuffler);
            play(scene, pose, World(walls, cellSizes[round++ % cellSizes.size()]));
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("pose %1").arg(round)));
        }
    }
};

CAROM_TEST_SUITE(scene_test, SceneTest)
#include "scene_test.moc"
