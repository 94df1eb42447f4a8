#include "helpers.h"
#include "support/suite.h"

#include <carom/geometry.h>

#include <QImage>
#include <QPainter>
#include <QStandardPaths>

using namespace carom;
using namespace carom::testing;

/// Where the cells and tile objects of each orientation lie.
class TiledLayoutTest : public QObject {
    Q_OBJECT

    /// Its one tile is 32 by 24, with a shape where block.png has its only paint.
    static QByteArray mapOf(const QByteArray& attributes, const QByteArray& layers) {
        return "<map width='6' height='6' tilewidth='32' tileheight='24' " + attributes +
               "><tileset firstgid='1' name='t' tilewidth='32' tileheight='24' tilecount='1' columns='1'>"
               "<image source='block.png' width='32' height='24'/><tile id='0'><objectgroup>"
               "<object x='6' y='4' width='12' height='6'/></objectgroup></tile></tileset>" +
               layers + "</map>";
    }

    Level levelOf(const QByteArray& map, const ReadOptions& options = {}) const {
        return withoutEdge(scratch_.write("a.tmx", map), options).level;
    }

    /// Around what Tiled paints.
    Box paintedBoundsOf(const QByteArray& map) const {
        scratch_.write("a.tmx", map);
        outputOf("tmxrasterizer", {"--no-smoothing", "a.tmx", "a.png"}, scratch_);
        const QImage image(scratch_.path("a.png"));
        Box bounds;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                if (qAlpha(image.pixel(x, y)) > 127)
                    bounds.include(Box{{x + 0.0, y + 0.0}, {x + 1.0, y + 1.0}});
            }
        }
        return bounds;
    }

    Scratch scratch_;

private slots:
    void shapesLieWhereTiledDrawsTheirTiles_data() {
        QTest::addColumn<QByteArray>("attributes");
        for (const QByteArray orientation : {"orthogonal", "isometric"})
            QTest::newRow(orientation) << "orientation='" + orientation + '\'';
        for (const QByteArray orientation : {"hexagonal", "staggered"}) {
            for (const QByteArray axis : {"x", "y"}) {
                for (const QByteArray index : {"odd", "even"})
                    QTest::newRow(orientation + ' ' + axis + ' ' + index)
                        << "hexsidelength='10' orientation='" + orientation + "' staggeraxis='" + axis +
                               "' staggerindex='" + index + '\'';
            }
        }
    }
    void shapesLieWhereTiledDrawsTheirTiles() {
        QFETCH(QByteArray, attributes);
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            QSKIP("Tiled's tmxrasterizer is not installed.");
        QImage block(32, 24, QImage::Format_ARGB32);
        block.fill(Qt::transparent);
        QPainter(&block).fillRect(6, 4, 12, 6, Qt::red);
        QVERIFY(block.save(scratch_.path("block.png")));

        // Two cells that differ in the parity of both column and row, and so are two corners of the bounds.
        const auto cellsOf = [](std::uint32_t first, std::uint32_t second) {
            return "<layer x='1' y='1' width='4' height='4'><data encoding='csv'>" +
                   QByteArray::number(first) + ",0,0,0,0,0,0,0,0,0,0,0,0,0,0," + QByteArray::number(second) +
                   "</data></layer>";
        };
        for (const QByteArray& layers :
             {cellsOf(1, 0xC0000001), cellsOf(0xA0000001, 0x50000001),
              QByteArray("<objectgroup><object gid='1' x='48' y='72' width='64'/></objectgroup>")}) {
            const Box painted = paintedBoundsOf(mapOf(attributes, layers));
            const Box walls = boundsOf(levelOf(mapOf(attributes, layers)).walls);
            // A turned corner is too thin to fill its last pixel.
            const double slack = attributes.contains("hexagonal") && layers.contains("2684") ? 1.5 : 0;
            QVERIFY2(distance(painted.min, walls.min) <= slack && distance(painted.max, walls.max) <= slack,
                     qPrintable(QString("%1: painted from %2, %3 to %4, %5")
                                    .arg(layers)
                                    .arg(painted.min.x)
                                    .arg(painted.min.y)
                                    .arg(painted.max.x)
                                    .arg(painted.max.y)));
        }
    }

    void hexagonsAreStaggered() {
        QCOMPARE(wallsText(withoutEdge(fixture("hexagons.tmx")).level),
                 sortedWalls("8,12>16,12 16,12>8,16 8,16>8,12"));
    }

    void solidCellsOfEveryLayoutMerge() {
        const Level hexagons = withoutEdge(fixture("hexagons.tmx"), {.solidTileLayers = {"Cells"}}).level;
        QCOMPARE(hexagons.walls.size(), 12U); // Of three that each touch the others.
        QCOMPARE(boundsOf(hexagons.walls), (Box{{0, 0}, {32, 28}}));

        const QByteArray pair =
            "<layer name='T' width='1' height='2'><data encoding='csv'>1,1</data></layer>";
        const auto solidOf = [&](const QByteArray& attributes) {
            return wallsText(levelOf(mapOf(attributes, pair), {.solidTileLayers = {"T"}}));
        };
        QCOMPARE(solidOf("orientation='staggered'"),
                 sortedWalls("16,0>48,24 48,24>32,36 32,36>0,12 0,12>16,0"));
        QCOMPARE(solidOf("orientation='oblique' skewx='8'"),
                 sortedWalls("0,0>32,0 32,0>48,48 48,48>16,48 16,48>0,0"));
    }

    void aChunkAboveTheOriginKeepsItsStagger() {
        const QByteArray chunk = "<layer><data encoding='csv'><chunk x='-1' y='-1' width='1' height='1'>1"
                                 "</chunk></data></layer>";
        QCOMPARE(boundsOf(levelOf(mapOf("orientation='staggered' infinite='1'", chunk)).walls),
                 (Box{{-10, -8}, {2, -2}}));
    }

    void anObliqueTileStandsOnItsCellUnskewed() {
        const QByteArray cell = "<layer x='1' width='1' height='1'><data encoding='csv'>1</data></layer>";
        QCOMPARE(boundsOf(levelOf(mapOf("orientation='oblique' skewx='8' skewy='2'", cell)).walls),
                 (Box{{46, 6}, {58, 12}}));
        VERIFY_CONTAINS(refusalOf(scratch_.write("a.tmx", mapOf("orientation='spiral'", cell))), "spiral");
    }

    void aTileObjectTakesEachSideThatItLacksFromItsTile() {
        for (const auto& [size, bounds] : {std::pair{"width='64'", Box{{12, -20}, {36, -14}}},
                                           {"width='0' height='48'", Box{{6, -40}, {18, -28}}}})
            QCOMPARE(boundsOf(levelOf(mapOf("", "<objectgroup><object gid='1' " + QByteArray(size) +
                                                    "/></objectgroup>"))
                                  .walls),
                     bounds);
    }
};

CAROM_TEST_SUITE(tiled_layout_test, TiledLayoutTest)
#include "tiled_layout_test.moc"
