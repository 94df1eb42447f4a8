#include "helpers.h"
#include "support/suite.h"

#include <carom/geometry.h>

using namespace carom;
using namespace carom::testing;

class TiledObjectsTest : public QObject {
    Q_OBJECT

    Level levelOf(const QByteArray& objects,
                  const QByteArray& orientation = "orientation='orthogonal'") const {
        QByteArray map = tmxAround("<objectgroup name='A'>" + objects + "</objectgroup>");
        return withoutEdge(scratch_.write("a.tmx", map.replace("orientation='orthogonal'", orientation)))
            .level;
    }

    Scratch scratch_;

private slots:
    void shapesTurnAboutTheirPositionAndOffsetsAddUp() {
        const Imported result = withoutEdge(fixture("objects.tmx"), {.layers = {"Shapes"}});
        QCOMPARE(wallsText(result.level),
                 sortedWalls("100,5>100,35 100,35>90,35 90,35>90,5 90,5>100,5 "
                             "150,5>160,5 160,5>160,10.5 170,5>174,5 174,5>170,8 170,8>170,5"));
        QVERIFY(result.level.layers == (std::vector<Layer>{{"Shapes", "#ff0000"}}));
        QVERIFY(result.level.markers.empty());
        VERIFY_CONTAINS(result.notes.join(' '), "no length: 1.");
    }

    void templatesTilesAndPointsKeepTheirProperties() {
        const Imported result = withoutEdge(fixture("objects.tmx"), {.layers = {"Things"}});
        const Level& level = result.level;
        QCOMPARE(wallsText(level), sortedWalls("200,0>212,0 212,0>212,20 212,20>200,20 200,20>200,0 "
                                               "16,68>32,68 32,76>16,68 32,68>32,76"));
        for (const Wall& wall : level.walls)
            QVERIFY(wall.properties ==
                    (wall.from.x < 100
                         ? Properties{{"surface", "ice"}}
                         : Properties{{"name", "crate"}, {"type", "prop"}, {"mass", 7}, {"wood", true}}));
        QVERIFY(level.markers.size() == 2 && level.markers[1].position == (Vec2{9, 9}));
        const Marker& exit = level.markers[0];
        QVERIFY(exit.name == "exit" && exit.position == (Vec2{7, 8}) && exit.type == "goal" && exit.exit);
        QVERIFY(level.properties ==
                (Properties{{"title", "Café"}, {"story", "one\ntwo"}, {"gravity", 9.5}, {"wind.force", 2}}));
        VERIFY_CONTAINS(result.notes.join(' '), "Text objects skipped: 1.");
    }

    void jsonReadsAsXmlDoes() {
        QVERIFY(withoutEdge(fixture("objects.tmj")).level == withoutEdge(fixture("objects.tmx")).level);
    }

    void earlyJsonReads() {
        QByteArray map =
            "{'tilewidth':16,'tileheight':16,'properties':{'a':'1','b':2},'tilesets':[{'firstgid':1,"
            "'tilewidth':16,'tileheight':16,'tiles':{'2':{'objectgroup':{'objects':[{'width':4,'height':4}]}}}}],"
            "'layers':[{'type':'tilelayer','width':2,'height':1,'data':[1,3]}]}";
        const Level level = withoutEdge(scratch_.write("a.json", map.replace('\'', '"'))).level;
        QCOMPARE(boundsOf(level.walls), (Box{{16, 0}, {20, 4}}));
        QVERIFY(level.properties == (Properties{{"a", "1"}, {"b", 2}}));
    }

    void listsBecomeNumberedProperties() {
        const Level level =
            levelOf("<object name='m'><properties><property name='a' type='list'><item value='x'/>"
                    "<item type='int' value='2'/></property></properties></object>");
        QVERIFY(level.markers.at(0).properties == (Properties{{"a.0", "x"}, {"a.1", 2}}));
    }

    void curvesStayWithinAQuarterOfAPixel() {
        for (const auto& [shape, spine] :
             {std::pair{"width='200' height='200'><ellipse/>", Segment{{100, 100}, {100, 100}}},
              {"width='500' height='200'><capsule/>", Segment{{100, 100}, {400, 100}}}}) {
            const Level level = levelOf("<object " + QByteArray(shape) + "</object>");
            QCOMPARE(boundsOf(level.walls), boundsOf(spine).grown(100));
            QVERIFY(level.walls.size() < 60);
            for (const Wall& wall : level.walls) {
                QCOMPARE(std::ranges::count(level.walls, wall.to, &Wall::from), 1);
                QVERIFY(std::abs(distance(spine, wall.from) - 100) < 1e-6);
                QVERIFY(distance(spine, (wall.from + wall.to) / 2) >= 99.75);
            }
        }
    }

    void objectsTurnAfterProjecting() {
        const QByteArray line = "<object x='16' y='0' rotation='90'><polyline points='0,0 16,0'/></object>";
        QCOMPARE(wallsText(levelOf(line, "orientation='isometric'")), "40,8>32,16");
        QCOMPARE(wallsText(levelOf(line, "orientation='oblique' skewy='8'")), "16,8>8,24");
        QCOMPARE(wallsText(levelOf(line, "orientation='hexagonal'")), "16,0>16,16");
    }

    void tileObjectsFollowTheirAnchor() {
        const QByteArray block = "<object gid='1' x='0' y='0' width='32' height='8'/>";
        QCOMPARE(boundsOf(levelOf(block).walls), (Box{{0, -8}, {32, 0}}));
        QCOMPARE(boundsOf(levelOf(block, "orientation='isometric'").walls), (Box{{16, -8}, {48, 0}}));
        QCOMPARE(boundsOf(levelOf("<object gid='1' rotation='-180'/>").walls), (Box{{-16, 0}, {0, 16}}));

        const Scratch scratch;
        scratch.edit("blocks.tsx", "columns=\"4\">", "objectalignment='topright'><tileoffset x='1' y='2'/>");
        const QString map = scratch.write("a.tmx", tmxAround("<objectgroup>" + block + "</objectgroup>"));
        QCOMPARE(boundsOf(withoutEdge(map).level.walls), (Box{{-30, 1}, {2, 9}}));
    }

    void aTemplateHasItsOwnTileIds() {
        scratch_.write(
            "parts/t.tx",
            "<template><tileset firstgid='10' source='../blocks.tsx'/><object gid='11'/></template>");
        QCOMPARE(boundsOf(levelOf("<object template='parts/t.tx' y='16'/>").walls), (Box{{0, 0}, {8, 4}}));
        QCOMPARE(boundsOf(levelOf("<object template='parts/t.tx' y='16' gid='1'/>").walls),
                 (Box{{0, 0}, {16, 16}}));
    }

    void layersOfOneNameBecomeOne() {
        const QByteArray layer = "<objectgroup name='A'><object width='1' height='1'/></objectgroup>";
        const Level level = withoutEdge(scratch_.write("a.tmx", tmxAround(layer + "<group offsetx='4'>" +
                                                                          layer + "</group>")))
                                .level;
        QCOMPARE(level.layers.size(), 1U);
        QCOMPARE(level.walls.size(), 8U);
    }
};

CAROM_TEST_SUITE(tiled_objects_test, TiledObjectsTest)
#include "tiled_objects_test.moc"
