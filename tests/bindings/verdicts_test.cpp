// The checks and the solver say the same in each language as in the editor.

#include "hosts.h"
#include "support/dungeon.h"
#include "support/halls.h"
#include "support/suite.h"

#include <carom/checks.h>
#include <carom/level_file.h>

#include <QtMath>

using namespace carom;
using namespace carom::testing;

class VerdictsTest : public QObject {
    Q_OBJECT

    static QString listOf(const std::vector<WallId>& walls) {
        QStringList ids;
        for (const WallId wall : walls)
            ids << QString::number(wall);
        return ids.join(',');
    }

    static QString spelt(Vec2 point) { return QString("%1,%2").arg(qFloor(point.x)).arg(qFloor(point.y)); }
    static QString spelt(const Access& access) {
        std::string text(reachNames.at(static_cast<std::size_t>(access.verdict)));
        for (const Move move : access.needs)
            (text += '+') += moveNames.at(static_cast<std::size_t>(move));
        return QString::fromStdString(text);
    }

    static QString playOf(const CheckReport& report) {
        QString text;
        for (const Jump& jump : report.jumps)
            text += QString("jump %1 %2 %3 %4 %5\n")
                        .arg(spelt(jump.from), spelt(jump.to))
                        .arg(jump.step)
                        .arg(jump.window)
                        .arg(jump.arc.size());
        for (const AimedShot& shot : report.shots)
            text += QString("shot %1 %2 %3 %4 %5 %6\n")
                        .arg(spelt(shot.from), spelt(shot.to), spelt(shot.velocity))
                        .arg(shot.step)
                        .arg(qFloor(1000 * shot.tolerance))
                        .arg(shot.path.size());
        if (!report.platforms)
            return text;
        for (const auto& [from, to, access] : report.platforms->floors)
            text += QString("floor %1 %2 %3\n").arg(spelt(from), spelt(to), spelt(access));
        for (const auto& [position, access] : report.platforms->targets)
            text += QString("target %1 %2\n").arg(spelt(position), spelt(access));
        return text;
    }

    /// A solution finishes the level with no enemy among its bodies.
    static QString reportOf(const Level& level) {
        const auto digit = [](std::optional<bool> flag) { return QString(!flag ? "?" : *flag ? "1" : "0"); };
        const CheckReport report = *checkLevel(level);
        QString text = digit(report.sealed) + digit(report.finishable) + digit(report.softlockFree) +
                       digit(report.proved) + ' ' + describe(finishingVerdictOf(report)).c_str() + '\n';
        for (const Problem& problem : report.problems) {
            text += QString("%1 %2 %3 %4 %5 ")
                        .arg(infoOf(problem.kind).id, digit(infoOf(problem.kind).isError))
                        .arg(qFloor(problem.position.x))
                        .arg(listOf(problem.walls))
                        .arg(problem.path.size()) +
                    describe(problem.message).c_str() + '\n';
        }
        for (const Race& race : report.races)
            text += QString("race %1 %2 %3 ")
                        .arg(qFloor(1000 * race.spare))
                        .arg(qFloor(race.position.x))
                        .arg(listOf(race.walls)) +
                    describe(race.message).c_str() + '\n';
        text += playOf(report);
        if (report.solution)
            text += QString("finished 1 %1 %2\n")
                        .arg(report.solution->stepCount())
                        .arg((level.player ? 1 : 0) + level.balls.size());
        return text;
    }

    Scratch folder_;
    QStringList paths_;
    QString expected_;

private slots:
    void initTestCase() {
        Level leaking = corridorLevel(), locked = corridorLevel(), timed = corridorLevel();
        timed.movers[0].id = 1;
        timed.movers[0].when = MoverTrigger::Rule;
        timed.markers[0].rules = {{.on = RuleTrigger::Touch,
                                   .then = {{.kind = ActionKind::Open, .target = "mover:1", .seconds = 2}}}};
        leaking.walls[3].to.y = 100;
        locked.markers[0].gives = "blue";
        for (const Level& level : {leaking, locked, timed, generated::keep(5, 3, 1).level(),
                                   generated::hallWithCoins(), generated::tableWithCup()})
            paths_ << folder_.write(QString("%1.carom").arg(paths_.size()), levelText(level).c_str());
        for (const QString name : {"dungeon", "softlock", "platformer", "golf"})
            paths_ << sourcePath("resources/examples/" + name + ".carom");
        for (const QString& path : paths_)
            expected_ += reportOf(imported(path).level);
        for (const char* part :
             {"\nleak 1", "\nunfinishable 1", "\nsoftlock 1", "\nfinished 1", "\nrace ", "?", "\njump ",
              "\nshot ", "\nfloor ", " reached+airJumps\n", " out-of-reach\n", "\nball-trap 1"})
            VERIFY_CONTAINS(expected_, part);
    }

    void inCSharp() {
        SKIP_IF_MISSING(missingForMono());
        const QString program = compiledCSharp("tests/bindings/programs/Checks.cs", folder_);
        const QString output =
            outputOf("env", QStringList{"LC_ALL=C.UTF-8", "mono", program} + paths_, folder_);
        QCOMPARE(output.split('\n'), expected_.split('\n'));
    }

    void inJavaScript() {
        SKIP_IF_MISSING(missingForNode());
        installNpmPackage(folder_);
        QCOMPARE(QString(outputOfScript("checks.js", paths_, folder_)).split('\n'), expected_.split('\n'));
    }
};

CAROM_TEST_SUITE(verdicts_test, VerdictsTest)
#include "verdicts_test.moc"
