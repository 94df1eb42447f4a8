#include "hosts.h"
#include "support/dungeon.h"
#include "support/fairground.h"
#include "support/mob.h"
#include "support/suite.h"

#include <carom/geometry.h>
#include <carom/level_file.h>
#include <carom/paths.h>
#include <carom/query.h>

#include <bit>
#include <set>

using namespace carom;
using namespace carom::testing;

namespace {

std::vector<double> outcomeOfRules(const Game& game, const Level& level) {
    std::vector<double> numbers{static_cast<double>(game.counter("score")),
                                static_cast<double>(game.counter("shots"))};
    if (level.player)
        numbers.insert(numbers.end(),
                       {game.health(), game.situation().checkpoint.value_or(level.player->position).x,
                        roundedBoxOf(*level.player).size.y});
    for (const Marker& marker : level.markers)
        numbers.push_back(game.isShown(marker) ? game.placementOf(marker)(marker.position).x : -1);
    for (const Zone& zone : level.zones)
        numbers.push_back(game.isShown(zone) ? game.placementOf(zone)(zone.points[1]).y : -1);
    numbers.push_back(static_cast<double>(
        std::ranges::count_if(level.walls, [&](const Wall& wall) { return game.isWallShown(wall.id); })));
    return numbers;
}

/// What the editor's own classes give for the run that each of programs/trace.* makes: a line of bits a step.
/// `seen` gets the names of what has happened.
QByteArray traceOf(Level level, std::set<std::string>& seen) {
    numberThings(level);
    QByteArray trace;
    const auto add = [&trace](const std::vector<double>& numbers) {
        for (const double number : numbers)
            trace += QByteArray::number(std::bit_cast<quint64>(number), 16) + ' ';
    };
    Game game(level);
    Game::State saved;
    const Query walls(game.world());
    for (int step = 0; step < 240; ++step) {
        // At step 180 the others also replay their own recording, which must change nothing.
        if (step == 70)
            saved = game.state();
        if (step == 100)
            game.restore(saved);
        const Vec2 way{step / 20 * 7 % 5 - 2.0, step / 20 * 3 % 5 - 2.0};
        Input input{game.player() ? steer(*game.player(), way) : Vec2{}};
        if (step % 60 < 30)
            input.buttons = {"go", "jump"};
        if (step % 45 == 20)
            input.buttons.insert(input.buttons.begin(), "dash");
        if (step % 50 == 10 && !game.balls().empty())
            input.shot = {0, way * 150};
        for (const Event& event : game.step(input)) {
            add({static_cast<double>(event.kind), event.hit.t, event.hit.normal.x, event.hit.point.y,
                 static_cast<double>(event.rule)});
            seen.emplace(nameOf(event.kind));
        }
        if (game.situation().footing.climbing)
            seen.emplace("climbing");
        if (game.situation().footing.dashing > 0)
            seen.emplace("dashing");
        std::vector<Vec2> places;
        if (game.player())
            places.push_back(game.player()->position);
        for (const Ball& ball : game.balls())
            places.push_back(ball.position);
        for (const EnemyState& enemy : game.situation().enemies)
            places.push_back(enemy.position);
        for (const Vec2 place : places)
            add({place.x, place.y});
        for (const MoverState& mover : game.situation().movers)
            add({mover.progress});
        add(outcomeOfRules(game, level));
        const RoundedBox box{{6, 10}, 1};
        const Stride stride = game.walk({places[0], way * 200, 0, 50, false, box, 4});
        std::vector<Hit> hits;
        walls.castBoxAll(places[0], way * 300, box, hits);
        add({stride.position.x, stride.position.y,
             walls.castBox(places[0], way * 300, box).value_or(Hit{.t = 1}).t,
             static_cast<double>(hits.size())});
        add({walls.castCircle(places[0], way * 300, 3).value_or(Hit{.t = 1}).t,
             walls.slide(places[0], way * 300, 3).position.x,
             walls.bounce({places[0], way * 900, 3}, 0.5).position.y});
        if (step % 60 == 0)
            add({PathFinder(game.world()).find(places[0], places.back(), 3).length});
        trace += '\n';
    }
    return trace;
}

} // namespace

class SameBitsTest : public QObject {
    Q_OBJECT

    void verifyTrace(const QByteArray& trace) const {
        const QByteArrayList lines = trace.split('\n');
        for (qsizetype i = 0; i < std::min(lines.size(), expected_.size()); ++i)
            QVERIFY2(lines[i] == expected_[i], qPrintable(QString("Line %1: %2").arg(i + 1).arg(lines[i])));
        QCOMPARE(lines.size(), expected_.size());
    }

    Scratch folder_;
    QStringList paths_;
    QByteArrayList expected_;

private slots:
    void initTestCase() {
        std::vector<Level> levels{corridorLevel(), generated::bin(60, 6, 0.5), generated::mob(20, 48),
                                  generated::keep(4, 2, 1).level()};
        for (int seed = 1; seed <= 8; ++seed)
            levels.push_back(generated::fairground(seed, 20));
        for (const QString name : {"vault", "tower"})
            levels.push_back(imported(sourcePath("tests/bindings/" + name + ".carom")).level);
        QByteArray all;
        std::set<std::string> seen;
        for (const Level& level : levels) {
            paths_ << folder_.write(QString("Stufe ü%1.carom").arg(paths_.size()), levelText(level).c_str());
            all += traceOf(imported(paths_.last()).level, seen);
        }
        for (const char* name :
             {"rule", "expire", "hurt", "die", "checkpoint", "lose", "climbing", "dashing"})
            QVERIFY2(seen.contains(name), name);
        expected_ = all.split('\n');
    }

    void inC() { verifyTrace(outputOf(CAROM_TRACE_IN_C, paths_, folder_)); }

    void inCSharp() {
        SKIP_IF_MISSING(missingForMono());
        const QString program = compiledCSharp("tests/bindings/programs/Trace.cs", folder_);
        verifyTrace(outputOf("env", QStringList{"LC_ALL=C.UTF-8", "mono", program} + paths_, folder_));
    }

    void inJavaScript() {
        SKIP_IF_MISSING(missingForNode());
        installNpmPackage(folder_);
        verifyTrace(outputOfScript("trace.js", paths_, folder_));
    }
};

CAROM_TEST_SUITE(same_bits_test, SameBitsTest)
#include "same_bits_test.moc"
