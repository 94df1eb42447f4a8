#include "hosts.h"
#include "support/dungeon.h"
#include "support/fairground.h"
#include "support/mob.h"
#include "support/suite.h"

#include <carom/level_file.h>
#include <carom/paths.h>
#include <carom/query.h>

#include <bit>

using namespace carom;
using namespace carom::testing;

namespace {

/// What the editor's own classes give for the run that each of programs/trace.* makes: a line of bits a step.
QByteArray traceOf(const Level& level) {
    QByteArray trace;
    const auto add = [&trace](std::initializer_list<double> numbers) {
        for (const double number : numbers)
            trace += QByteArray::number(std::bit_cast<quint64>(number), 16) + ' ';
    };
    Game game(level);
    const Query walls(game.world());
    for (int step = 0; step < 240; ++step) {
        const Vec2 way{step / 20 * 7 % 5 - 2.0, step / 20 * 3 % 5 - 2.0};
        Input input{game.player() ? steer(*game.player(), way) : Vec2{}};
        if (step % 60 < 30)
            input.buttons = {"go", "jump"};
        if (step % 50 == 10 && !game.balls().empty())
            input.shot = {0, way * 150};
        for (const Event& event : game.step(input))
            add({static_cast<double>(event.kind), event.hit.t, event.hit.normal.x, event.hit.point.y});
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
        QByteArray all;
        for (const Level& level : levels) {
            paths_ << folder_.write(QString("Stufe ü%1.carom").arg(paths_.size()), levelText(level).c_str());
            all += traceOf(imported(paths_.last()).level);
        }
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
