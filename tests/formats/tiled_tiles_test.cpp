#include "helpers.h"
#include "support/suite.h"

#include <carom/geometry.h>

#include <random>

using namespace carom;
using namespace carom::testing;

class TiledTilesTest : public QObject {
    Q_OBJECT

    static QByteArray mapOf(int columns, int rows, const QByteArray& cells, const QByteArray& tileset = {}) {
        return tmxAround(tileset + "<layer name='T' width='" + QByteArray::number(columns) + "' height='" +
                         QByteArray::number(rows) + "'><data encoding='csv'>" + cells + "</data></layer>");
    }
    /// Has one tile, with the global id 5.
    static QByteArray tilesetOf(const QByteArray& shapes,
                                const QByteArray& opening = "tilewidth='16' tileheight='16'>") {
        return "<tileset firstgid='5' tilecount='1' " + opening + "<tile id='0'><objectgroup>" + shapes +
               "</objectgroup></tile></tileset>";
    }
    Level levelOf(const QByteArray& map, const ReadOptions& options = {}) const {
        return withoutEdge(scratch_.write("a.tmx", map), options).level;
    }

    Scratch scratch_;

private slots:
    void everyEncodingGivesTheSameOutline() {
        for (const char* layer : {"csv", "xml", "base64", "zlib", "gzip", "zstd"})
            QCOMPARE(
                wallsText(withoutEdge(fixture("encodings.tmx"), {.layers = {layer}}).level),
                sortedWalls(
                    "0,0>32,0 32,0>32,16 32,16>16,16 16,16>16,24 16,24>32,24 32,24>32,32 32,32>0,32 0,32>0,0"));
    }

    void chunksJoinAndMayLieAnywhere() {
        QCOMPARE(wallsText(withoutEdge(fixture("infinite.tmj")).level),
                 sortedWalls(
                     "-16,-16>16,-16 16,-16>16,0 16,0>-16,0 -16,0>-16,-16 "
                     "16000.5,0>16016.5,0 16016.5,0>16016.5,16 16016.5,16>16000.5,16 16000.5,16>16000.5,0"));
    }

    void theDiagonalFlipComesFirst() {
        const std::vector<std::pair<std::uint32_t, Box>> cases{
            {0x10000000, {{0, 0}, {8, 4}}},   {0x80000000, {{8, 0}, {16, 4}}},
            {0x40000000, {{0, 12}, {8, 16}}}, {0x20000000, {{0, 0}, {4, 8}}},
            {0xA0000000, {{12, 0}, {16, 8}}}, {0x60000000, {{0, 8}, {4, 16}}},
            {0xE0000000, {{12, 8}, {16, 16}}}};
        for (const auto& [flags, bounds] : cases)
            QCOMPARE(boundsOf(levelOf(mapOf(1, 1, QByteArray::number(flags | 2U))).walls), bounds);
    }

    void largeTilesStandOnTheirCellAndOverlapsMerge() {
        const QByteArray shape = "<object width='32' height='48'/>";
        const QByteArray large = tilesetOf(shape, "tilewidth='32' tileheight='48'><tileoffset x='1' y='0'/>");
        QCOMPARE(wallsText(levelOf(mapOf(3, 1, "5,5,5", large))),
                 sortedWalls("1,-32>65,-32 65,-32>65,16 65,16>1,16 1,16>1,-32"));
        QCOMPARE(wallsText(levelOf(mapOf(1, 2, "5,5", large))),
                 sortedWalls("1,-32>33,-32 33,-32>33,32 33,32>1,32 1,32>1,-32"));
        const QByteArray fitted = tilesetOf(
            shape, "tilewidth='32' tileheight='64' tilerendersize='grid' fillmode='preserve-aspect-fit'>");
        QCOMPARE(boundsOf(levelOf(mapOf(1, 1, "5", fitted)).walls), (Box{{4, 0}, {12, 12}}));
    }

    void slopesAndLinesJoinAcrossCells() {
        const QByteArray slope = tilesetOf("<object><polygon points='0,16 16,16 16,0'/></object>");
        QCOMPARE(wallsText(levelOf(mapOf(2, 2, "0,5,5,1", slope))),
                 sortedWalls("0,32>32,0 32,0>32,32 32,32>0,32"));
        const QByteArray ledge = tilesetOf("<object y='0.1'><polyline points='16,0 0,0'/></object>");
        QCOMPARE(wallsText(levelOf(mapOf(3, 1, "5,2147483653,5", ledge))), "0,0.1>48,0.1");
    }

    /// Tiles of 2 × 2 cells that overlap must cover just what solid cells in the same places do.
    void mergedOverlapsEqualSolidCells() {
        const QByteArray large =
            tilesetOf("<object width='32' height='32'/>", "tilewidth='32' tileheight='32'>");
        std::mt19937 random(7);
        for (int round = 0; round < 40; ++round) {
            const int columns = round % 2 == 0 ? 20 : 10;
            QByteArrayList tiles(200, "0");
            QByteArrayList cells(200, "0");
            for (int i = columns; i < 200; ++i) {
                if (i % columns == columns - 1 || random() % 5 != 0)
                    continue;
                tiles[i] = "5";
                cells[i] = cells[i + 1] = cells[i - columns] = cells[i - columns + 1] = "1";
            }
            QCOMPARE(wallsText(levelOf(mapOf(columns, 200 / columns, tiles.join(','), large))),
                     wallsText(levelOf(mapOf(columns, 200 / columns, cells.join(',')))));
        }
    }

    void aLayerWithoutShapesCanBeSolid() {
        const Imported plain = withoutEdge(scratch_.write("a.tmx", mapOf(3, 1, "4,4,0")));
        QVERIFY(plain.level.walls.empty());
        QCOMPARE(plain.choices.tileLayers, QStringList{"T"});
        VERIFY_CONTAINS(plain.notes.join(' '), "No walls were found. The file has: layer:T (2).");
        QCOMPARE(wallsText(levelOf(mapOf(3, 1, "4,2,0"), {.solidTileLayers = {"T"}})),
                 sortedWalls("0,0>32,0 32,0>32,16 32,16>0,16 0,16>0,0"));
    }

    void isometricCellsAreDiamonds() {
        const QByteArray diamond = tilesetOf(
            "<object width='16' height='16'/>",
            "tilewidth='16' tileheight='40'><grid orientation='isometric' width='16' height='16'/>");
        const QByteArray map = mapOf(2, 1, "5,5", diamond).replace("orthogonal", "isometric");
        const QString outline = sortedWalls("32,0>48,16 48,16>40,24 40,24>24,8 24,8>32,0");
        QCOMPARE(wallsText(levelOf(map)), outline);
        QCOMPARE(wallsText(levelOf(map, {.solidTileLayers = {"T"}})), outline);
    }
};

CAROM_TEST_SUITE(tiled_tiles_test, TiledTilesTest)
#include "tiled_tiles_test.moc"
