#include "helpers.h"
#include "support/suite.h"

using namespace carom;
using namespace carom::testing;

class LdtkTest : public QObject {
    Q_OBJECT
private slots:
    void solidCellsGiveTheirOutlineInTheLevelsOwnCoordinates() {
        const Imported result = imported(fixture("cave.ldtk"));
        QCOMPARE(wallsText(result.level),
                 sortedWalls("4,0>12,0 12,0>12,8 12,8>20,8 20,8>20,16 20,16>4,16 4,16>4,0"));
        QCOMPARE(result.level.zones.at(0).name, "ladder");
        QCOMPARE(
            wallsText(imported(fixture("cave.ldtk"), {.values = {1, 2}}).level),
            sortedWalls("4,0>12,0 12,0>12,8 12,8>20,8 20,8>20,0 20,0>28,0 28,0>28,16 28,16>4,16 4,16>4,0"));
        QCOMPARE(result.choices.maps, (QStringList{"Mouth", "Deep"}));
        QCOMPARE(result.choices.layers, (QStringList{"Ground", "Actors"}));
    }

    void valuesCanBeChosen() {
        const Imported result = imported(fixture("cave.ldtk"), {.values = {2}});
        QCOMPARE(wallsText(result.level), sortedWalls("20,0>28,0 28,0>28,16 28,16>20,16 20,16>20,0"));
        QCOMPARE(result.choices.values.size(), 2);
        QCOMPARE(result.choices.values.last().name, "ladder");
    }

    void eachLayerHasItsOwnValues() {
        const Scratch scratch;
        scratch.edit("cave.ldtk", R"("intGridCsv": [1, 0, 2, 1, 1, 2]})",
                     R"("intGridCsv": [1, 0, 2, 1, 1, 2]},
            {"__identifier": "Decor", "__type": "IntGrid", "__cWid": 1, "__cHei": 1, "intGridCsv": [0]})");
        const QString path = scratch.edit("cave.ldtk", R"("layers": [)", R"("layers": [
            {"__type": "IntGrid", "identifier": "Decor",
             "intGridValues": [{"value": 1, "identifier": "moss"}, {"value": 3, "identifier": "vine"}]},)");
        const auto valuesOf = [&path](const ReadOptions& options) {
            QStringList values;
            for (const auto& [value, name] : imported(path, options).choices.values)
                values << QString::number(value) + name;
            return values.join(',');
        };
        QCOMPARE(valuesOf({.layers = {"Ground"}}), "1rock,2ladder");
        QCOMPARE(valuesOf({}), "1moss / rock,2ladder,3vine");
        VERIFY_CONTAINS(refusalOf(path, {.layers = {"Ground"}, .values = {3}}), "The values are: 1, 2.");
    }

    void aJsonFileIsKnownByItsContent() {
        const Scratch scratch;
        for (const QString name : {"cave.ldtk", "cave/Deep.ldtkl", "objects.tmj"})
            QVERIFY(imported(scratch.write(name + ".json", bytesOf(fixture(name)))).level ==
                    imported(fixture(name)).level);
        const QString project = scratch.write("a.json", bytesOf(fixture("cave.ldtk")));
        QCOMPARE(imported(project, {.map = "Deep"}).level.walls.size(), 8U);
    }

    void aLevelMayLiveInItsOwnFile() {
        const Level level = imported(fixture("cave.ldtk"), {.map = "Deep"}).level;
        // Walls in line stay apart where the solid changes sides.
        QCOMPARE(wallsText(level),
                 sortedWalls("0,0>8,0 8,0>8,8 8,8>0,8 0,8>0,0 8,8>16,8 16,8>16,16 16,16>8,16 8,16>8,8"));
        QVERIFY(imported(fixture("cave/Deep.ldtkl")).level == level);
    }

    void levelsOfSeveralWorldsAreNamedWithTheirWorld() {
        const Scratch scratch;
        QByteArray project =
            "{'levels':[],'worlds':[{'identifier':'Up','levels':[{'identifier':'A','layerInstances':[]}]},"
            "{'identifier':'Down','levels':[{'identifier':'A','externalRelPath':'cave/Deep.ldtkl'}]}]}";
        const Imported result =
            imported(scratch.write("a.ldtk", project.replace('\'', '"')), {.map = "Down/A"});
        QCOMPARE(result.choices.maps, (QStringList{"Up/A", "Down/A"}));
        QCOMPARE(result.level.walls.size(), 8U);
    }
};

CAROM_TEST_SUITE(ldtk_test, LdtkTest)
#include "ldtk_test.moc"
