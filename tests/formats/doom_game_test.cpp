#include "helpers.h"
#include "support/suite.h"

#include <carom/checks.h>

#include <QtEndian>

using namespace carom;
using namespace carom::testing;

class DoomGameTest : public QObject {
    Q_OBJECT

    /// One of a row of sectors, each 128 wide, with the special of the line on its west side, which faces
    /// west.
    struct Stretch {
        int floor = 0;
        int ceiling = 128;
        int tag = 0;
        int special = 0;
        int lineTag = 0;
        int thing = 0;
        bool isFenced = false;
    };

    /// The player starts in a sector before them, and the last has an exit on its far wall.
    static Level levelOf(std::vector<Stretch> row) {
        row.insert(row.begin(), {.thing = 1});
        QString text = "namespace=\"doom\";";
        for (int index = 0; index <= std::ssize(row); ++index)
            text += QString("vertex{x=%1;y=0;}vertex{x=%1;y=128;}").arg(128 * index);
        const auto line = [&](int from, int to, int front, const QString& more = {}) {
            text += QString("linedef{v1=%1;v2=%2;sidefront=%3;%4}").arg(from).arg(to).arg(front).arg(more);
        };
        for (int index = 0; index < std::ssize(row); ++index) {
            const Stretch& one = row[index];
            text +=
                QString(
                    "sector{heightfloor=%1;heightceiling=%2;id=%3;texturefloor=\"F%4\";}sidedef{sector=%4;}thing{x=%5;y=64;type=%6;skill4=true;single=true;}")
                    .arg(one.floor)
                    .arg(one.ceiling)
                    .arg(one.tag)
                    .arg(index)
                    .arg(128 * index + 64)
                    .arg(one.thing);
            line(2 * index + 2, 2 * index, index);
            line(2 * index + 1, 2 * index + 3, index);
            if (index > 0)
                line(2 * index + 1, 2 * index, index - 1,
                     QString("sideback=%1;special=%2;arg0=%3;blocking=%4;")
                         .arg(index)
                         .arg(one.special)
                         .arg(one.lineTag)
                         .arg(one.isFenced ? "true" : "false"));
        }
        const int last = static_cast<int>(row.size());
        line(0, 1, 0);
        line(2 * last + 1, 2 * last, last - 1, "special=11;");
        const auto word = [](qint64 value) {
            const auto little = qToLittleEndian(static_cast<qint32>(value));
            return QByteArray(reinterpret_cast<const char*>(&little), 4);
        };
        const QByteArray wad = "PWAD" + word(2) + word(12 + text.size()) + text.toUtf8() + word(0) + word(0) +
                               QByteArray("MAP01\0\0\0", 8) + word(12) + word(text.size()) +
                               QByteArray("TEXTMAP\0", 8);
        return imported(Scratch().write("a.wad", wad), {.plan = ImportPlan()}).level;
    }
    static QString verdictOf(const Level& level) {
        const CheckReport report = *checkLevel(level);
        return report.sealed != true || !report.problems.empty() ? "faulty"
               : !report.finishable                              ? "unknown"
               : *report.finishable                              ? "yes"
                                                                 : "no";
    }

private slots:
    void stepsAndOpeningsHoldAsInTheGame() {
        QCOMPARE(verdictOf(levelOf({{24, 80}, {-200}})), "yes");
        QCOMPARE(verdictOf(levelOf({{25}})), "unknown");
        QCOMPARE(verdictOf(levelOf({{0, 55}, {}})), "unknown");
        QCOMPARE(verdictOf(levelOf({{.isFenced = true}})), "unknown");
        const Level level = levelOf({{40, 240}, {.floor = 40, .isFenced = true}});
        const Wall& ledge = *std::ranges::find(level.walls, true, &Wall::oneWay);
        QVERIFY(ledge.height == 40 && std::ranges::count(level.walls, 200, &Wall::height) == 3);
        QCOMPARE(std::ranges::count(level.walls, Names{"sight", "ball"}, &Wall::passes), 1);
    }

    void whatALiftCouldChangeIsLeftOpenAndNoNoIsClaimed() {
        QCOMPARE(verdictOf(levelOf({{100, 228, 5, 62, 5}, {}})), "yes");
        Level level = levelOf({{100, 228}, {}});
        QCOMPARE(verdictOf(level), "unknown");
        level.notes.incomplete = false;
        QVERIFY(checkLevel(level)->finishable == false);
    }

    void aStairEndsWithItsFloorsTexture() {
        const Level level = levelOf({{.tag = 5, .special = 8, .lineTag = 5}, {}, {40, 240}});
        QCOMPARE(std::ranges::count(level.walls, true, &Wall::oneWay), 1);
    }

    void doorsNeedTheirKeysAndSwitches() {
        const Stretch blueDoor{0, 0, 0, 26};
        const Level locked = levelOf({{.thing = 40}, blueDoor, {}});
        QVERIFY(locked.movers.at(0).needs == "blue" && locked.markers.at(0).gives == "blue" &&
                verdictOf(locked) == "yes");
        QCOMPARE(verdictOf(levelOf({blueDoor, {.thing = 5}})), "unknown");
        const Level switched = levelOf({{.special = 2, .lineTag = 9}, {0, 0, 9}, {}});
        QVERIFY(switched.movers.at(0).when == MoverTrigger::Given && verdictOf(switched) == "yes");
    }

    void aTeleporterLeadsPastAWallAndMonstersStand() {
        const Level level = levelOf(
            {{.special = 97, .lineTag = 3}, {0, 0}, {.thing = 3001}, {0, 0}, {.tag = 3, .thing = 14}});
        QVERIFY(level.zones.at(0).teleport == (Vec2{704, -64}) && verdictOf(level) == "yes");
        QVERIFY(level.markers.at(0).enemy && level.markers[0].type == "imp" &&
                level.markers[0].enemyRadius == 20);
    }

    void noMapOfFreedoomIsCalledUnfinishableOrLeaking() {
        if (!QFile::exists("/usr/share/games/doom/freedoom2.wad"))
            QSKIP("The freedoom package is not installed.");
        int proved = 0;
        for (const char* wad :
             {"/usr/share/games/doom/freedoom1.wad", "/usr/share/games/doom/freedoom2.wad"}) {
            const QStringList maps = readLevelFile(wad)->choices.maps;
            for (const QString& map : maps) {
                // With their monsters the playtests take minutes.
                const Level level =
                    readLevelFile(wad,
                                  {.map = map, .plan = ImportPlan{{{"layer:Monsters", ImportRole::Ignored}}}})
                        ->level;
                const CheckReport report = *checkLevel(level);
                QVERIFY2(report.sealed != false && report.finishable != false, qPrintable(map));
                proved += report.finishable ? 1 : 0;
            }
        }
        QVERIFY2(proved >= 20, QByteArray::number(proved));
    }
};

CAROM_TEST_SUITE(doom_game_test, DoomGameTest)
#include "doom_game_test.moc"
