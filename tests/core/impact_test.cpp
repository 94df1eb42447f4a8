// Balls that strike each other at one instant.

#include "core/playing.h"
#include "support/suite.h"

using namespace carom;

class ImpactTest : public QObject {
    Q_OBJECT

    static Game tableWith(std::vector<Ball> balls, double drag = 0) {
        return Game({.balls = std::move(balls), .physics = {.drag = drag, .bodiesCollide = true}});
    }

private slots:
    void aBallThatMeetsTwoAtOnceSendsBothOffAlike() {
        for (const double side : {8, -8}) {
            Game game = tableWith({{{-100, 0}, {300, 0}}, {{0, side}}, {{0, -side}}});
            QCOMPARE(playFor(game, 30, {}, Event::Kind::Collide).size(), 2U);
            const double across = std::copysign(60 * std::sqrt(3), side);
            VERIFY_NEAR(game.balls()[0].velocity, (Vec2{-60, 0}), 1e-9);
            VERIFY_NEAR(game.balls()[1].velocity, (Vec2{180, across}), 1e-9);
            VERIFY_NEAR(game.balls()[2].velocity, (Vec2{180, -across}), 1e-9);
        }
    }

    void aCentredBreakIsSymmetric_data() {
        QTest::addColumn<double>("gap");
        QTest::addColumn<double>("bounce");
        QTest::addColumn<double>("drag");
        QTest::newRow("tight") << 0.0 << 1.0 << 0.0;
        QTest::newRow("tight, on felt") << 0.0 << 0.95 << 60.0;
        QTest::newRow("loose") << 0.01 << 1.0 << 0.0;
        QTest::newRow("loose, on felt") << 0.5 << 0.95 << 60.0;
    }
    void aCentredBreakIsSymmetric() {
        QFETCH(double, gap);
        QFETCH(double, bounce);
        QFETCH(double, drag);
        const Vec2 apex{600, 217};
        std::vector<Ball> balls{{.position = apex - Vec2{200, 0}, .velocity = {900, 0}, .bounce = bounce}};
        for (int row = 0; row < 5; ++row) {
            for (int i = 0; i <= row; ++i)
                balls.push_back({.position = apex + Vec2{row * std::sqrt(0.75), i - row / 2.0} * (16 + gap),
                                 .bounce = bounce});
        }
        generated::Random(1).shuffle(balls);
        Game game = tableWith(balls, drag);
        QVERIFY(playFor(game, 120, {}, Event::Kind::Collide).size() > 8);
        for (const Ball& ball : game.balls()) {
            const Vec2 mirrored{ball.position.x, 2 * apex.y - ball.position.y};
            const auto gapTo = [&](const Ball& other) { return distance(other.position, mirrored); };
            VERIFY_NEAR(std::ranges::min(game.balls(), {}, gapTo).position, mirrored, 1e-6);
        }
        if (drag == 0)
            QCOMPARE(generated::energyOf(game.balls()), generated::energyOf(balls));
    }

    void blowsAtOnceKeepMomentumAndAddNoEnergy() {
        generated::Random random(2);
        for (int round = 0; round < 40; ++round) {
            std::vector<Ball> balls;
            for (int i = 0; i < 25; ++i) {
                const int row = i / 5;
                balls.push_back({.position = Vec2{i % 5 + row / 2.0, row * std::sqrt(0.75)} * 16,
                                 .velocity = random.direction() * 200,
                                 .mass = std::pow(round % 4 + 1, 2 * random.below(3)),
                                 .bounce = round % 2 == 0 ? 1 : random.between(0, 1)});
            }
            Game game = tableWith(balls);
            playFor(game, 3);
            Vec2 gained;
            for (std::size_t i = 0; i < balls.size(); ++i)
                gained = gained + (game.balls()[i].velocity - balls[i].velocity) * balls[i].mass;
            VERIFY_NEAR(gained, Vec2{}, 1e-7);
            const double kept = generated::energyOf(game.balls()) / generated::energyOf(balls);
            QVERIFY(round % 2 == 0 ? std::abs(kept - 1) < 1e-12 : kept < 1);
            QVERIFY(generated::overlapOf(game.bodies().balls) < 1e-6);
        }
    }
};

CAROM_TEST_SUITE(impact_test, ImpactTest)
#include "impact_test.moc"
