#include "helpers.h"
#include "support/suite.h"

#include <carom/checks.h>
#include <carom/game.h>

#include <QtEndian>

#include <set>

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
        int sectorSpecial = 0;
        const char* lineMore = "";  ///< Further fields of the line.
        const char* flat = nullptr; ///< Null for one of its own.
        const char* more = "";      ///< Further blocks.
    };

    /// The player starts in a sector before them, and the last has an exit on its far wall.
    static QByteArray wadOf(std::vector<Stretch> row, const QString& space = "doom") {
        row.insert(row.begin(), {.thing = 1});
        QString text = "namespace=\"" + space + "\";";
        for (int index = 0; index <= std::ssize(row); ++index)
            text += QString("vertex{x=%1;y=0;}vertex{x=%1;y=128;}").arg(128 * index);
        const auto line = [&](int from, int to, int front, const QString& more = {}) {
            text += QString("linedef{v1=%1;v2=%2;sidefront=%3;%4}").arg(from).arg(to).arg(front).arg(more);
        };
        for (int index = 0; index < std::ssize(row); ++index) {
            const Stretch& one = row[index];
            text +=
                QString(
                    "sector{heightfloor=%1;heightceiling=%2;id=%3;texturefloor=\"%8\";special=%7;}sidedef{sector=%4;}thing{x=%5;y=64;type=%6;skill4=true;single=true;}")
                    .arg(one.floor)
                    .arg(one.ceiling)
                    .arg(one.tag)
                    .arg(index)
                    .arg(128 * index + 64)
                    .arg(one.thing)
                    .arg(one.sectorSpecial)
                    .arg(one.flat ? one.flat : "F" + QString::number(index)) +
                one.more;
            line(2 * index + 2, 2 * index, index);
            line(2 * index + 1, 2 * index + 3, index);
            if (index > 0)
                line(2 * index + 1, 2 * index, index - 1,
                     QString("sideback=%1;special=%2;arg0=%3;blocking=%4;")
                             .arg(index)
                             .arg(one.special)
                             .arg(one.lineTag)
                             .arg(one.isFenced ? "true" : "false") +
                         one.lineMore);
        }
        const int last = static_cast<int>(row.size());
        line(0, 1, 0);
        line(2 * last + 1, 2 * last, last - 1, space == "zdoom" ? "special=243;" : "special=11;");
        const auto word = [](qint64 value) {
            const auto little = qToLittleEndian(static_cast<qint32>(value));
            return QByteArray(reinterpret_cast<const char*>(&little), 4);
        };
        return "PWAD" + word(2) + word(12 + text.size()) + text.toUtf8() + word(0) + word(0) +
               QByteArray("MAP01\0\0\0", 8) + word(12) + word(text.size()) + QByteArray("TEXTMAP\0", 8);
    }
    static Level levelOf(std::vector<Stretch> row, const QString& space = "doom",
                         std::optional<WadGame> game = {}) {
        return imported(Scratch().write("a.wad", wadOf(std::move(row), space)), {.plan = {.game = game}})
            .level;
    }
    static QString verdictOf(const Level& level) {
        const CheckReport report = *checkLevel(level);
        return report.sealed != true || std::ranges::any_of(report.problems,
                                                            [](const Problem& problem) {
                                                                return infoOf(problem.kind).isError;
                                                            })
                   ? "faulty"
               : !report.finishable ? "unknown"
               : *report.finishable ? "yes"
                                    : "no";
    }

private slots:
    void stepsAndOpeningsHoldAsInTheGame() {
        QCOMPARE(verdictOf(levelOf({{24, 80}, {-200}})), "yes");
        QCOMPARE(verdictOf(levelOf({{25}})), "unknown");
        QCOMPARE(verdictOf(levelOf({{0, 55}, {}})), "unknown");
        QCOMPARE(verdictOf(levelOf({{.isFenced = true}})), "unknown");
        const Level level = levelOf({{40, 240}, {.floor = 40, .isFenced = true}});
        QVERIFY(level.floors.size() == 3 && level.floors[1].height == 40 && level.floors[1].ceiling == 240.0);
        QVERIFY(level.floors[1].light == 0.63 && level.player->step == 24);
        QCOMPARE(std::ranges::count(level.walls, 200, &Wall::height), 3);
        QCOMPARE(std::ranges::count(level.walls, Names{"sight", "ball"}, &Wall::passes), 1);
    }

    void aLiftComesDownAndWithoutOneNoNoIsClaimed() {
        Level level = levelOf({{100, 228, 5, 62, 5}, {100, 228}});
        QVERIFY(level.movers.at(0).rise == -100 && level.movers[0].when == MoverTrigger::Touch);
        QCOMPARE(verdictOf(level), "yes");
        level = levelOf({{100, 228}, {}});
        QCOMPARE(verdictOf(level), "unknown");
        level.notes.incomplete = false;
        QVERIFY(checkLevel(level)->finishable == false);
    }

    void aStairEndsWithItsFloorsTexture() {
        const auto stairs = [](int last) {
            return levelOf({{.special = 100, .lineTag = 5},
                            {.tag = 5, .flat = "STEP"},
                            {.flat = "STEP"},
                            {.flat = "STEP"},
                            {last, 240}});
        };
        const Level level = stairs(72);
        QVERIFY(level.movers.size() == 3 && level.movers[0].rise == 16 && level.movers[2].rise == 48);
        QCOMPARE(verdictOf(level), "yes");
        QCOMPARE(verdictOf(stairs(73)), "unknown");
    }

    void floorsGoWhereTheirSpecialsSay() {
        for (const auto& [special, rise] :
             {std::pair(23, -60), {102, 30}, {71, 38}, {18, 30}, {15, 24}, {101, 68}, {55, 60}}) {
            const Level level = levelOf({{60, 300, 5, special, 5}, {90, 300}});
            QVERIFY2(level.movers.at(0).rise == rise && level.movers[0].when == MoverTrigger::Rule,
                     QByteArray::number(special));
        }
    }

    void aSwitchIsShotFromAcrossAFence() {
        const auto withSwitch = [](int special) {
            Game game(levelOf({{0, 0, 9}, {}, {.isFenced = true}, {.special = special, .lineTag = 9}}));
            game.step();
            return game.counter("switch 9");
        };
        QCOMPARE(withSwitch(46), 1U);
        QCOMPARE(withSwitch(103), 0U);
    }

    void aDamagingFloorHurtsOnce() {
        Game game(levelOf({{.sectorSpecial = 5}, {.sectorSpecial = 5}, {}, {.sectorSpecial = 16}, {}}));
        for (int step = 0; step < 200; ++step)
            game.step({{4, 0}});
        QCOMPARE(game.health(), 70);
    }

    void aKeyIsTakenThroughAFence() {
        const Level level =
            levelOf({{.isFenced = true, .more = "thing{x=140;y=64;type=5;skill4=true;single=true;}"}});
        Game game(level);
        for (int step = 0; step < 30; ++step)
            game.step({{4, 0}});
        QVERIFY(game.counter("blue") == 1 && !game.isShown(level.markers.at(0)));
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

    void aOneTimeTeleporterIsPassedTheSecondTime() {
        const auto leadingBack = [](int special) {
            return levelOf({{.tag = 3, .thing = 14}, {.special = special, .lineTag = 3}, {.thing = 3001}});
        };
        QVERIFY(verdictOf(leadingBack(97)) != "yes");
        QVERIFY(verdictOf(leadingBack(39)) == "yes");
    }

    void everyKindOfLockIsKept() {
        constexpr int pressedLock =
            0x3807; // Boom's. Its key is in steps of 0x40, and 0x200 makes a skull a card.
        const auto needs = [](int thing, const Stretch& door, const char* space = "doom") {
            return levelOf({{.thing = thing}, door, {.thing = 3001}}, space).movers.at(0).needs;
        };
        QCOMPARE(needs(38, {0, 0, 0, pressedLock + 0x240}), "red");
        QCOMPARE(needs(38, {0, 0, 0, pressedLock + 0x40}), "red card");
        QCOMPARE(needs(39, {0, 0, 0, pressedLock + 0x180}), "yellow");
        QCOMPARE(needs(5, {0, 0, 0, pressedLock}), "blue");
        QCOMPARE(needs(13, {0, 0, 0, pressedLock + 0x3C0}), "blue");
        QCOMPARE(needs(0, {0, 0, 0, 26}), "blue");
        QCOMPARE(needs(0, {0, 0, 0, 0x3C07}), "");
        QCOMPARE(needs(5, {.ceiling = 0, .special = 12, .lineMore = "locknumber=130;"}, "zdoom"), "blue");
        QCOMPARE(
            needs(6, {.ceiling = 0, .tag = 4, .special = 13, .lineTag = 4, .lineMore = "arg3=3;"}, "zdoom"),
            "yellow");
        QCOMPARE(needs(13, {.ceiling = 0, .special = 202, .lineMore = "arg4=129;"}, "zdoom"), "red");
    }

    void aDoorCanWantAnyOneOfTheKeysOrAllOfThem() {
        const auto getsThrough = [](const std::vector<Stretch>& row) {
            Game game(levelOf(row));
            for (int step = 0; step < 600 && !game.situation().finished; ++step)
                game.step({{4, 0}});
            return game.situation().finished;
        };
        const Stretch anyKey{0, 0, 0, 0x3807}, allKeys{0, 0, 0, 0x3807 + 0x3C0};
        const Stretch blue{.thing = 5}, yellow{.thing = 6}, red{.thing = 13};
        QVERIFY(getsThrough({red, anyKey, blue}) && getsThrough({blue, anyKey, red}));
        QVERIFY(!getsThrough({anyKey, blue, red}));
        QVERIFY(getsThrough({blue, yellow, red, allKeys, {}}));
        QVERIFY(!getsThrough({blue, red, allKeys, yellow}));
        // A door that is locked on its face, and that a switch opens too.
        const Stretch door{0, 0, 9, 26}, walkOver{.special = 2, .lineTag = 9};
        QVERIFY(getsThrough({walkOver, door, blue}) && getsThrough({blue, door, walkOver}));
        QVERIFY(!getsThrough({door, {}, blue, walkOver}));
        // A switch that needs a key, away from its door.
        const Stretch lockedSwitch{.special = 133, .lineTag = 9}, farDoor{0, 0, 9};
        QVERIFY(getsThrough({blue, {}, lockedSwitch, farDoor, {}}));
        QVERIFY(!getsThrough({blue, farDoor, {}, lockedSwitch}));
        QCOMPARE(verdictOf(levelOf({blue, {}, lockedSwitch, farDoor, {}})), "yes");
        QCOMPARE(verdictOf(levelOf({red, anyKey, blue})), "yes");
    }

    void onlyWhatMovesAFloorOpensACliff() {
        // Friction, wind, a current, a pusher, lights, a scroller, and what closes a door.
        for (const int special : {223, 224, 225, 226, 169, 170, 172, 192, 194, 213, 214, 3, 0x3C62})
            QVERIFY2(verdictOf(levelOf({{100, 228, 5, special, 5}, {}})) == "unknown",
                     QByteArray::number(special));
        for (const int special : {112, 218, 219})
            QCOMPARE(verdictOf(levelOf({{100, 228, 5, special, 5}, {}}, "zdoom")), "unknown");
        for (const int special : {23, 219, 0x3402, 0x6002})
            QCOMPARE(verdictOf(levelOf({{100, 228, 5, special, 5}, {}})), "yes");
        QCOMPARE(verdictOf(levelOf({{100, 228, 5, 62, 5}, {}}, "zdoom")), "yes");
        QCOMPARE(verdictOf(levelOf({{100, 228, 5, 80, 1}, {}}, "zdoom")), "yes");
    }

    void aSectorCanBeTheExit() {
        QCOMPARE(verdictOf(levelOf({{.sectorSpecial = 11}, {0, 0}})), "yes");
        QCOMPARE(verdictOf(levelOf({{.sectorSpecial = 0x1040}, {0, 0}})), "yes");
        QCOMPARE(verdictOf(levelOf({{.sectorSpecial = 75}, {0, 0}}, "zdoom")), "yes");
        QCOMPARE(verdictOf(levelOf({{.sectorSpecial = 11}, {0, 0}}, "heretic")), "unknown");
    }

    void switchesAndLinesTeleportToo() {
        for (const int special : {174, 195, 209, 210})
            QCOMPARE(verdictOf(levelOf({{0, 0, 0, special, 3}, {.tag = 3, .thing = 14}})), "yes");
        for (const int special : {243, 263})
            QCOMPARE(verdictOf(levelOf({{.special = special, .lineTag = 3}, {0, 0}, {}, {.lineTag = 3}})),
                     "yes");
        QCOMPARE(verdictOf(levelOf({{.special = 125, .lineTag = 3}, {0, 0}, {.tag = 3, .thing = 14}})),
                 "unknown");
    }

    void eachGameHasItsOwnNumbers() {
        const auto namesOf = [](const Level& level) {
            std::string names;
            for (const Marker& marker : level.markers)
                names += marker.name + ", ";
            return names + level.movers.at(0).needs;
        };
        QCOMPARE(namesOf(levelOf({{.thing = 5}, {.thing = 73}, {0, 0, 0, 28}, {.thing = 90}})),
                 "gargoyle, green key, sabreclaw, green");
        QCOMPARE(namesOf(levelOf(
                     {{.thing = 8031}, {.ceiling = 0, .special = 13, .lineMore = "arg3=2;"}, {.thing = 9}},
                     "zdoom")),
                 "cave key, maulotaur, cave");
        QCOMPARE(namesOf(levelOf({{.thing = 39}, {0, 0, 0, 156}, {.thing = 186}})),
                 "brass key, stalker, brass");
        const Level doom = levelOf({{.thing = 6}, {0, 0, 0, 27}, {.thing = 2012}, {.thing = 80}});
        QCOMPARE(namesOf(doom), "yellow key, health, yellow");
        QVERIFY(doom.markers[0].radius == 20.0 && doom.markers[1].radius == 20.0);
    }

    void whereTheGameCannotBeToldItIsAskedFor() {
        const std::vector<Stretch> row{{.thing = 6}, {.thing = 80}, {0, 0, 0, 27}, {}};
        VERIFY_CONTAINS(refusalOf(Scratch().write("a.wad", wadOf(row))), "--game: Doom, Heretic.");
        QCOMPARE(levelOf(row, "doom", WadGame::Heretic).markers.at(0).name, "iron lich");
        QCOMPARE(levelOf(row, "heretic").markers.at(1).gives, "yellow");
        QCOMPARE(levelOf(row, "doom", WadGame::Doom).markers.at(0).gives, "yellow");
    }

    void aRealMapOfHereticHasItsKeysAndDoors() {
        const QString path = qEnvironmentVariable("CAROM_SAMPLES") + "/wad/blasphemer-e1m4.wad";
        if (!QFile::exists(path))
            QSKIP("CAROM_SAMPLES names no folder of public samples.");
        const Level level = imported(path).level;
        std::set<std::pair<double, double>> keys;
        for (const Marker& marker : level.markers) {
            if (!marker.gives.empty() && std::ranges::count(level.movers, marker.gives, &Mover::needs) > 0)
                keys.emplace(marker.position.x, marker.position.y);
        }
        QVERIFY(keys == (decltype(keys){{-3376, -1424}, {-2424, 1864}, {-4888, 640}}));
    }

    void noMapOfFreedoomIsCalledUnfinishableOrLeaking() {
        if (!QFile::exists("/usr/share/games/doom/freedoom2.wad"))
            QSKIP("The freedoom package is not installed.");
        int proved = 0;
        for (const char* wad :
             {"/usr/share/games/doom/freedoom1.wad", "/usr/share/games/doom/freedoom2.wad"}) {
            const QStringList maps = readLevelFile(wad)->choices.maps;
            for (const QString& map : maps) {
                const Level level = readLevelFile(wad, {.map = map})->level;
                const CheckReport report = *checkLevel(level);
                QVERIFY2(report.sealed != false && report.finishable != false, qPrintable(map));
                proved += report.finishable ? 1 : 0;
            }
        }
        QVERIFY2(proved >= 50, QByteArray::number(proved));
    }
};

CAROM_TEST_SUITE(doom_game_test, DoomGameTest)
#include "doom_game_test.moc"
