// A yes comes with its own playtest. This tests the noes: a player that wanders at random in the real game,
// among gates thrown anywhere, must never get to a place that the proof has ruled out.

#include "checks/scenes.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::scenes;

class WandererTest : public QObject {
    Q_OBJECT

    /// On a lattice, so that ends meet and walls overlap, or else a little off it.
    static Level tangle(Random& random) {
        const double jitter = std::array{0.0, 0.0, 3.0}[random.below(3)];
        const auto point = [&] {
            return Vec2{40.0 * random.below(7), 40.0 * random.below(7)} +
                   random.within(Box::around({}, jitter));
        };
        Level level = withPlayer(point() + Vec2{20, 20}, std::array{8.0, 16.0, 20.0}[random.below(3)]);
        level.player->position = {std::min(level.player->position.x, 220.0),
                                  std::min(level.player->position.y, 220.0)};
        addRoom(level.walls, {{0, 0}, {240, 240}});
        for (int chain = 0; chain < 5; ++chain) {
            const std::size_t first = level.walls.size();
            std::vector<Vec2> points{point(), point()};
            for (int more = random.below(3); more > 0; --more)
                points.push_back(point());
            addChain(level.walls, points);
            const int kind = random.below(5);
            Mover door{.slide = point() - Vec2{120, 120},
                       .seconds = 0.2,
                       .when = random.below(2) == 0 ? MoverTrigger::Touch : MoverTrigger::Given,
                       .needs = random.below(2) == 0 ? "a" : "b",
                       .spends = random.below(2) == 0};
            for (Wall& wall : std::span(level.walls).subspan(first)) {
                wall.oneWay = kind < 2 || random.below(12) == 0;
                door.walls.push_back(wall.id);
            }
            if (kind == 2)
                level.movers.push_back(door);
        }
        level.markers = {{.position = point() + Vec2{9, 13}, .gives = "a"},
                         {.position = point(), .gives = "b"},
                         {.position = point() + Vec2{20, 5}, .exit = true}};
        if (const Vec2 corner = point(); random.below(2) == 0)
            level.zones = {
                {"pad", {corner, corner + Vec2{30, 0}, corner + Vec2{0, 30}}, point() * 0.8 + Vec2{20, 20}}};
        return level;
    }

private slots:
    void nothingThatHappensWasRuledOut() {
        const int count = qEnvironmentVariableIsSet("CAROM_DUNGEONS")
                              ? qEnvironmentVariableIntValue("CAROM_DUNGEONS")
                              : 150;
        std::map<std::optional<bool>, int> verdicts;
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const Level level = tangle(random);
            const CheckReport report = reportOf(level);
            const QByteArray context = "seed " + QByteArray::number(seed);
            ++verdicts[report.finishable];
            const auto softlock = std::ranges::find(report.problems, ProblemKind::Softlock, &Problem::kind);
            const bool isTrapped = softlock != report.problems.end();
            Game game = isTrapped ? played(level, *softlock->playtest) : Game(level);
            for (int turn = 0; turn < 300; ++turn) {
                // Running along a wall is how a body gets into the end of a one-way wall.
                const Wall& wall = level.walls[random.below(level.walls.size())];
                const Vec2 heading = random.below(3) == 0
                                         ? normalized(wall.to - wall.from) * (random.below(2) - 0.5) * 2
                                         : random.direction();
                for (int step = random.below(12); step >= 0; --step)
                    game.step({heading * 8});
                const Vec2 at = game.positionOf(playerBody);
                QVERIFY2(report.sealed != true || Box::around({120, 120}, 150).contains(at), context);
            }
            QVERIFY2(!game.situation().finished || (report.finishable != false && !isTrapped), context);
        }
        QVERIFY(verdicts[true] > count / 5 && verdicts[false] > count / 5 &&
                verdicts[std::nullopt] < count / 5);
    }
};

CAROM_TEST_SUITE(wanderer_test, WandererTest)
#include "wanderer_test.moc"
