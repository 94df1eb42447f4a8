#include "helpers.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::testing;

/// Starts, polyobjects and blocking flags, in maps that the test writes.
class DoomThingsTest : public QObject {
    Q_OBJECT

    enum class Form { Doom, Hexen, Udmf };
    struct TestLine {
        int from = 0; ///< Index of a vertex.
        int to = 0;
        int special = 0;
        int argument = 0;
        int flags = 0;
        int backSide = -1;
    };
    struct TestThing {
        int type = 0;
        QPoint position;
        int angle = 0;
        int argument = 0;
    };

    static QByteArray shorts(const std::vector<int>& values) {
        QByteArray bytes;
        for (const int value : values)
            bytes.append(static_cast<char>(value)).append(static_cast<char>(value >> 8));
        return bytes;
    }

    /// Vertices 0 to 2 are a triangle at the origin, and 3 and 4 a line away from it.
    Imported mapOf(Form form, const std::vector<TestLine>& lines,
                   const std::vector<TestThing>& things) const {
        QByteArray text;
        std::vector<std::pair<QByteArray, QByteArray>> lumps{
            {"MAP01", ""}, {"THINGS", ""}, {"LINEDEFS", ""}, {"VERTEXES", ""}};
        for (const auto& [type, at, angle, argument] : things) {
            lumps[1].second += form == Form::Doom
                                   ? shorts({at.x(), at.y(), angle, type, 7})
                                   : shorts({0, at.x(), at.y(), 0, angle, type, 7, argument << 8, 0, 0});
            text += QString::asprintf("thing{x=%d;y=%d;type=%d;angle=%d;arg0=%d;}", at.x(), at.y(), type,
                                      angle, argument)
                        .toUtf8();
        }
        for (const auto& [from, to, special, argument, flags, back] : lines) {
            lumps[2].second += form == Form::Doom
                                   ? shorts({from, to, flags, special, argument, 0, back})
                                   : shorts({from, to, flags, special | argument << 8, 0, 0, 0, back});
            text += QString::asprintf("linedef{v1=%d;v2=%d;special=%d;arg0=%d;}", from, to, special, argument)
                        .toUtf8();
        }
        for (const QPoint vertex : {QPoint(0, 0), {8, 0}, {0, 8}, {50, 0}, {60, 0}}) {
            lumps[3].second += shorts({vertex.x(), vertex.y()});
            text += QString::asprintf("vertex{x=%d;y=%d;}", vertex.x(), vertex.y()).toUtf8();
        }
        if (form == Form::Hexen)
            lumps.emplace_back("BEHAVIOR", "");
        if (form == Form::Udmf)
            lumps = {{"MAP01", ""}, {"TEXTMAP", "namespace=\"Hexen\";" + text}, {"ENDMAP", ""}};

        constexpr int headerBytes = 12;
        QByteArray data;
        QByteArray directory;
        for (const auto& [name, bytes] : lumps) {
            directory +=
                shorts({headerBytes + static_cast<int>(data.size()), 0, static_cast<int>(bytes.size()), 0}) +
                name.leftJustified(8, '\0');
            data += bytes;
        }
        const QByteArray header = "PWAD" + shorts({static_cast<int>(lumps.size()), 0,
                                                   headerBytes + static_cast<int>(data.size()), 0});
        return imported(scratch_.write("a.wad", header + data + directory), {.plan = {.radius = 0.5}});
    }

    Scratch scratch_;

private slots:
    void aHubsMapStartsAtItsFirstEntrance() {
        for (const Form form : {Form::Hexen, Form::Udmf}) {
            const Imported hub =
                mapOf(form, {{0, 1}}, {{1, {1, 1}}, {1, {2, 2}}, {1, {3, 3}, 0, 1}, {2, {4, 4}}});
            QVERIFY(hub.level.player->position == (Vec2{2, -2}) && hub.level.player->radius == 0.5);
            const Imported inner = mapOf(form, {{0, 1}}, {{1, {5, 5}, 0, 2}, {1, {6, 6}, 0, 3}});
            QVERIFY(inner.level.player->position == (Vec2{5, -5}));
            VERIFY_CONTAINS(inner.notes.join(' '), "entrance 2.");
        }
    }

    void polyobjectsStandAtTheirSpawnSpots() {
        const std::vector<TestLine> lines{{1, 2}, {0, 1, 1, 7}, {2, 0}, {3, 4, 5, 9}};
        for (const Form form : {Form::Hexen, Form::Udmf}) {
            for (const auto& [anchor, spot] :
                 {std::pair{9300, 9301}, {9300, 9302}, {9300, 9303}, {3000, 3001}, {3000, 3002}}) {
                const Imported result = mapOf(
                    form, lines,
                    {{spot, {101, 20}, 7}, {anchor, {1, 0}, 7}, {anchor, {50, 0}, 9}, {spot, {0, -30}, 9}});
                QCOMPARE(wallsText(result.level),
                         sortedWalls("100,-20>108,-20 108,-20>100,-28 100,-28>100,-20 0,30>10,30"));
                VERIFY_CONTAINS(result.notes.join(' '), "first puts them: 2.");
            }
        }
    }

    void impsAndDoorsAreNoPolyobjects() {
        const std::vector<TestLine> door{{0, 1, 1, 90}};
        QCOMPARE(wallsText(mapOf(Form::Hexen, door, {{9300, {0, 0}, 90}, {3001, {9, 9}, 90}}).level),
                 "0,0>8,0");
        QCOMPARE(wallsText(mapOf(Form::Doom, door, {{9300, {0, 0}, 90}, {9301, {9, 9}, 90}}).level),
                 "0,0>8,0");
    }

    void eachFormHasItsOwnBlockingFlags() {
        for (const auto& [flags, inDoom, inHexen] : {std::tuple{0x0001, true, true},
                                                     {0x0801, true, true},
                                                     {0x1000, false, false},
                                                     {0x2000, true, false},
                                                     {0x2800, false, false},
                                                     {0x4000, false, true},
                                                     {0x8000, false, true}}) {
            QCOMPARE(!mapOf(Form::Doom, {{0, 1, 0, 0, flags, 1}}, {}).level.walls.empty(), inDoom);
            QCOMPARE(!mapOf(Form::Hexen, {{0, 1, 0, 0, flags, 1}}, {}).level.walls.empty(), inHexen);
        }
    }
};

CAROM_TEST_SUITE(doom_things_test, DoomThingsTest)
#include "doom_things_test.moc"
