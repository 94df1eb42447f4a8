#include "helpers.h"
#include "support/suite.h"

#include <carom/text.h>

using namespace carom;
using namespace carom::testing;

class TiledPropertiesTest : public QObject {
    Q_OBJECT

    /// Sorted, each as its ends and then whatever is not a default.
    static QStringList styledWallsOf(const Level& level) {
        QStringList walls;
        for (const Wall& wall : level.walls) {
            std::string text = wallsText({.walls = {wall}}).toStdString() + (wall.oneWay ? " oneWay" : "") +
                               (wall.bounce != 1 ? ' ' + numberText(wall.bounce) : "");
            for (const Property& property : wall.properties)
                text += ' ' + std::get<std::string>(property.value);
            walls << QString::fromStdString(text);
        }
        walls.sort();
        return walls;
    }

    static QByteArray propertyOf(const QByteArray& name, const QByteArray& type, const QByteArray& value) {
        return "<properties><property name='" + name + "' type='" + type + "' value='" + value +
               "'/></properties>";
    }

    /// Its map lies in the folder `maps`, and the project beside that.
    static Imported inProject(QByteArray project, const QByteArray& layers) {
        const Scratch scratch;
        scratch.write("game/game.tiled-project", project.replace('\'', '"'));
        scratch.write("game/types.xml", "<objecttypes><objecttype name='Old'><property name='carom.bounce' "
                                        "type='float' default='0.75'/><property name='n' type='int'/>"
                                        "</objecttype></objecttypes>");
        return withoutEdge(
            scratch.write("game/maps/a.tmx", tmxAround(layers).replace("blocks", "../../blocks")));
    }

    static QByteArray lineOf(const QByteArray& attributes, const QByteArray& content = {}) {
        return "<object " + attributes + '>' + content + "<polyline points='0,0 8,0'/></object>";
    }

private slots:
    void wallsInheritFromTileShapeLayerAndGroup() {
        for (const char* name : {"inherited.tmx", "inherited.tmj"}) {
            const auto wallsOn = [name](const char* layer) {
                return styledWallsOf(withoutEdge(fixture(name), {.layers = {layer}}).level);
            };
            // A mirrored ledge still faces up, and one that is upside down faces down.
            QCOMPARE(wallsOn("Tiles"), (QStringList{"0,0>48,0 oneWay 0.5", "32,8>48,8 0.5 stone",
                                                    "64,16>48,16 oneWay 0.5 Ledge"}));
            QCOMPARE(wallsOn("Objects"),
                     (QStringList{"0,32>16,32 oneWay 0.5 Ledge", "0,64>16,64 oneWay 0.25 ice",
                                  "16,72>0,72 0.25 stone"}));
            QCOMPARE(wallsOn("Ledges"), (QStringList{"0,100>8,100 oneWay", "0,110>8,110"}));
        }
    }

    void wallsInheritFromTemplateTilesetAndMap() {
        const Scratch scratch;
        const QByteArray soft = propertyOf("carom.bounce", "float", "0.5");
        scratch.write("soft.tx", "<template>" + lineOf("", soft) + "</template>");
        scratch.edit("blocks.tsx", "<image", propertyOf("carom.bounce", "float", "0") + "<image");
        const Level level =
            withoutEdge(scratch.write("a.tmx", tmxAround(propertyOf("carom.oneWay", "bool", "true") +
                                                         "<objectgroup><object template='soft.tx'/>"
                                                         "<object gid='2' y='16'/></objectgroup>")))
                .level;
        QCOMPARE(styledWallsOf(level), (QStringList{"0,0>8,0 oneWay 0 ice", "0,0>8,0 oneWay 0.5",
                                                    "0,4>0,0 oneWay 0 ice", "8,0>0,4 oneWay 0 ice"}));
    }

    void tilesOfTwoStylesShareAnOutlineButAOneWayBoxHasItsOwn() {
        const auto wallsWith = [](const QByteArray& property) {
            const Scratch scratch;
            scratch.edit("blocks.tsx", "</tileset>",
                         "<tile id='3'>" + property +
                             "<objectgroup><object width='16' height='16'/></objectgroup></tile></tileset>");
            const QByteArray layer = "<layer width='2' height='1'><data encoding='csv'>1,4</data></layer>";
            return styledWallsOf(withoutEdge(scratch.write("a.tmx", tmxAround(layer))).level);
        };
        QCOMPARE(wallsWith(propertyOf("carom.bounce", "float", "0")),
                 (QStringList{"0,0>16,0", "0,16>0,0", "16,0>32,0 0", "16,16>0,16", "32,0>32,16 0",
                              "32,16>16,16 0"}));
        const QStringList apart = wallsWith(propertyOf("carom.oneWay", "bool", "true"));
        QCOMPARE(apart.size(), 8);
        QVERIFY(apart.contains("16,0>16,16") && apart.contains("16,16>16,0 oneWay"));
    }

    void aStraightRunKeepsThePropertiesThatAllItsTilesShare() {
        const Scratch scratch;
        const QByteArray tileset =
            "<tileset firstgid='8' tilewidth='16' tileheight='16'><tile id='0' type='Floor'><objectgroup>"
            "<object width='16' height='16'/></objectgroup></tile><tile id='1' type='Floor'>" +
            propertyOf("surface", "string", "ice") +
            "<objectgroup><object width='16' height='16'/></objectgroup></tile></tileset>";
        const QByteArray layer = "<layer width='3000' height='1'><data encoding='csv'>" +
                                 QByteArray("9,").repeated(2999) + "8</data></layer>";
        const Imported result = withoutEdge(scratch.write("a.tmx", tmxAround(tileset + layer)));
        QCOMPARE(styledWallsOf(result.level), (QStringList{"0,0>48000,0 Floor", "0,16>0,0 Floor ice",
                                                           "48000,0>48000,16 Floor", "48000,16>0,16 Floor"}));
        VERIFY_CONTAINS(result.notes.join(' '), "their tiles differ: surface.");
    }

    void aClassHasTheDefaultsOfItsProject() {
        const QByteArray project =
            "{'folders':['maps'],'objectTypesFile':'types.xml','propertyTypes':["
            "{'type':'class','name':'Ledge','members':[{'name':'carom.oneWay','type':'bool','value':true},"
            "{'name':'surface','type':'string','value':'wood'}]}]}";
        const QByteArray layers = "<objectgroup>" + lineOf("y='1' type='Ledge'") +
                                  lineOf("y='2' class='Ledge'", propertyOf("surface", "string", "ice")) +
                                  lineOf("y='3' type='Old'") + "</objectgroup><objectgroup class='Ledge'>" +
                                  lineOf("y='4'") + "</objectgroup>";
        QCOMPARE(styledWallsOf(inProject(project, layers).level),
                 (QStringList{"0,1>8,1 oneWay Ledge wood", "0,2>8,2 oneWay Ledge ice", "0,3>8,3 0.75 Old",
                              "0,4>8,4 oneWay"}));
        QVERIFY(!inProject(QByteArray(project).replace("maps", "others"), layers).level.walls[0].oneWay);
        VERIFY_CONTAINS(inProject(project.chopped(9), layers).notes.join(' '), "game.tiled-project");
    }

    void aClassPropertyFillsInItsOtherMembers() {
        const QByteArray project =
            "{'folders':['.'],'propertyTypes':[{'type':'class','name':'Lock','members':["
            "{'name':'pins','type':'int','value':2},{'name':'rusty','type':'bool','value':false}]},"
            "{'type':'class','name':'Box','members':["
            "{'name':'lock','type':'class','propertyType':'Lock','value':{'pins':4}},"
            "{'name':'loot','type':'list','value':[{'type':'int','value':1},{'type':'int','value':2}]}]}]}";
        const QByteArray marker =
            "<objectgroup><object name='m'><properties><property name='a' type='class' propertytype='Box'>"
            "<properties><property name='loot' type='list'><item value='key'/></property></properties>"
            "</property></properties></object></objectgroup>";
        QVERIFY(inProject(project, marker).level.markers.at(0).properties ==
                (Properties{{"a.lock.pins", 4}, {"a.lock.rusty", false}, {"a.loot.0", "key"}}));
    }

    void aClassThatHoldsItselfIsRefused() {
        const Scratch scratch;
        scratch.write("a.tiled-project", R"({"propertyTypes": [{"type": "class", "name": "prop", "members": [
            {"name": "a", "type": "class", "propertyType": "prop", "value": {}}]}]})");
        VERIFY_CONTAINS(refusalOf(scratch.path("objects.tmx")), "limit of 1000");
    }

    void listsAndClassesNestInJson() {
        QVERIFY(withoutEdge(fixture("nested.tmj")).level.markers.at(0).properties ==
                (Properties{{"box.lock.pins", 3},
                            {"box.loot.0", "key"},
                            {"box.loot.1.0", 5},
                            {"box.loot.2.cuts.0", 0.5}}));
    }

    void aTypeSurvivesAnExportOrANoteNamesItsProperty_data() {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QString>("change");
        const auto row = [](const QByteArray& type, const QByteArray& value, const QString& change) {
            QTest::newRow(type + ' ' + value) << type << value << change;
        };
        row("float", "1", "become ints");
        row("float", "1.5", "");
        row("float", "5000000000", "");
        row("int", "1", "");
        row("bool", "true", "");
        row("string", "1", "");
        row("object", "2", "no longer point");
        row("color", "#ff102030", "plain text");
        row("file", "a.wav", "plain text");
        row("string' propertytype='Kind", "ice", "enums");
    }
    void aTypeSurvivesAnExportOrANoteNamesItsProperty() {
        QFETCH(QByteArray, type);
        QFETCH(QByteArray, value);
        QFETCH(QString, change);
        const Scratch scratch;
        const QByteArray property = propertyOf("grip", type, value);
        for (
            const QByteArray& content : QByteArrayList{
                property, "<objectgroup>" + lineOf("", property) + "</objectgroup>",
                "<objectgroup><object name='m'>" + property + "</object></objectgroup>",
                "<tileset firstgid='9'><tile id='0'>" + property + "<objectgroup>" + lineOf("") +
                    "</objectgroup></tile></tileset><layer width='1' height='1'><data encoding='csv'>9</data></layer>"}) {
            const Imported result = withoutEdge(scratch.write("a.tmx", tmxAround(content)));
            exported(result.level, scratch.path("b.tmx"));
            const bool survives = bytesOf(scratch.path("b.tmx")).contains("\"grip\" type=\"" + type + '"');
            QCOMPARE(survives, change.isEmpty());
            QCOMPARE(result.notes.filter(": grip.").filter(change).size(), survives ? 0 : 1);
        }
    }
};

CAROM_TEST_SUITE(tiled_properties_test, TiledPropertiesTest)
#include "tiled_properties_test.moc"
