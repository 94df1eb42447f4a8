#include "helpers.h"
#include "support/suite.h"

#include <carom/level_file.h>

#include <QJsonDocument>
#include <QStandardPaths>

using namespace carom;
using namespace carom::testing;

class TiledExportTest : public QObject {
    Q_OBJECT

    static Level square() {
        return {
            .walls = {{1, {0, 0}, {8, 0}}, {2, {8, 8}, {8, 0}}, {3, {8, 8}, {0, 8}}, {4, {0, 8}, {0, 0}}}};
    }

    static QStringList linesOf(const Level& level) {
        return QString::fromStdString(levelText(level)).split('\n');
    }

    /// Tiled drops carriage returns from a property's value when it saves TMX.
    static Level withoutReturns(const Level& level) {
        return *parseLevel(QByteArray::fromStdString(levelText(level)).replace("\\r", "").toStdString());
    }

    Scratch scratch_;

private slots:
    void joinedWallsBecomePolygonsAndPolylines() {
        Level level = square();
        exported(level, scratch_.path("a.tmx"));
        VERIFY_CONTAINS(bytesOf(scratch_.path("a.tmx")), "<polygon points=\"0,0 8,0 8,8 0,8\"/>");
        level.walls[2].bounce = 0;
        exported(level, scratch_.path("a.tmx"));
        VERIFY_CONTAINS(bytesOf(scratch_.path("a.tmx")), "<polyline points=\"0,0 0,-8 8,-8 8,0\"/>");
        QCOMPARE(bytesOf(scratch_.path("a.tmx")).count("<object "), 2);
    }

    void anyNumberComesBackToTheBit() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            const double spacing = std::array{16.0, 0.1, 1e7 / 3, 1e-200, 1234.56789012345}[seed % 5];
            Level level = latticeLevel(seed, spacing, 5 * seed);
            level.properties = {
                {"b", std::numeric_limits<std::int64_t>::max()}, {"a", 1e300}, {"", 0.1 + 0.2}};
            for (const char* name : {"a.tmx", "a.tmj"}) {
                exported(level, scratch_.path(name));
                QVERIFY2(imported(scratch_.path(name)).level == level, qPrintable(QString::number(seed)));
            }
        }
    }

    void theExportsOfEarlierReleasesComeBackWhole() {
        for (const char* name : {"release-1.1.tmx", "release-1.1.tmj"})
            QVERIFY(imported(fixture(name)).level == imported(fixture("release-1.1.carom")).level);
        QVERIFY(imported(fixture("release-1.1.tmx")).level.player->mode == PlayerMode::PushOut);
    }

    void theMapHasTheLevelsGridAndHoldsAllOfIt() {
        Level level{.walls = {{1, {-48, -120}, {72, 24}}}};
        const auto mapOf = [&](const WriteOptions& options = {}) {
            exported(level, scratch_.path("a.tmj"), options);
            return QJsonDocument::fromJson(bytesOf(scratch_.path("a.tmj")));
        };
        const QJsonDocument map = mapOf();
        QVERIFY(map["tilewidth"] == 24 && map["tileheight"] == 24 && map["width"] == 5 && map["height"] == 6);
        QVERIFY(map["layers"][0]["offsetx"] == 48 && map["layers"][0]["offsety"] == 120);
        QVERIFY(imported(scratch_.path("a.tmj")).level == level);
        level.cellSize = 48;
        QVERIFY(mapOf()["tilewidth"] == 48 && mapOf({.grid = 12})["tilewidth"] == 12);
    }

    void whatIsAddedInTiledArrivesWhereItWasPut() {
        exported({.walls = {{1, {-32, 0}, {32, 0}}}}, scratch_.path("a.tmx"));
        const Level level =
            imported(
                scratch_.edit(
                    "a.tmx", "</map>",
                    "<objectgroup name='Doors'><object x='8' width='4' height='4'/><object type='Key' x='40' y='8'/></objectgroup></map>"))
                .level;
        QVERIFY(level.walls.size() == 5 && level.walls.back().to == (Vec2{-24, 0}) && !level.player);
        QVERIFY(level.markers.at(0).gives == "key" && level.markers[0].position == (Vec2{8, 8}));
    }

    void shapesEditedInTiledGetFreshIds() {
        exported(square(), scratch_.path("a.tmx"));
        const QByteArray text = bytesOf(scratch_.path("a.tmx"));
        const QByteArray object = text.first(text.indexOf("</objectgroup>")).sliced(text.indexOf("<object "));
        const Level copied = imported(scratch_.edit("a.tmx", object, object + object)).level;
        QCOMPARE(copied.walls.size(), 8U);
        QVERIFY(std::equal(copied.walls.begin(), copied.walls.begin() + 4, square().walls.begin()));
        QCOMPARE(imported(scratch_.edit("a.tmx", "8,8 0,8", "8,8 4,9 0,8")).level.walls.size(), 9U);
    }

    void settingsEditedInTiledAreChecked() {
        for (const auto& [before, after, cause] : {std::array{"\"0.5\"", "\"1.5\"", "range 0 to 1"},
                                                   {"\"300.25\"", "\"7e8\"", "-600000000 and 600000000"},
                                                   {"\"300.25\"", "\"6e8\"", "limit of 600000000"},
                                                   {"\"pushOut", "\"push", "The choices are: slide, pushOut"},
                                                   {"48.5", "-1", "carom.settings"}}) {
            exported(richLevel(), scratch_.path("a.tmx"));
            VERIFY_CONTAINS(refusalOf(scratch_.edit("a.tmx", before, after)), cause);
        }
    }

    void onlyJsonCarriesControlCharacters() {
        const Level level{.markers = {{"a\x01"}}};
        QVERIFY(exported(level, scratch_.path("a.tmj")).isEmpty());
        QVERIFY(imported(scratch_.path("a.tmj")).level == level);
        VERIFY_CONTAINS(exported(level, scratch_.path("a.tmx")).join(' '), "control characters");
        QCOMPARE(imported(scratch_.path("a.tmx")).level.markers.at(0).name, "a\uFFFD");
    }

    void tiledItselfConvertsAnExportAndItImportsBackEqual_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("tmx to json") << "tmx"
                                     << "json";
        QTest::newRow("tmj to tmx") << "tmj"
                                    << "tmx";
    }
    void tiledItselfConvertsAnExportAndItImportsBackEqual() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        if (QStandardPaths::findExecutable("tiled").isEmpty())
            QSKIP("The tiled program is not installed.");
        for (const Level& level :
             {to == "tmx" ? withoutReturns(richLevel()) : richLevel(), latticeLevel(3, 10.125, 200)}) {
            exported(level, scratch_.path("in." + from));
            outputOf("tiled", {"--export-map", to, "in." + from, "out." + to}, scratch_);
            QCOMPARE(linesOf(imported(scratch_.path("out." + to)).level), linesOf(level));
        }
    }

    void tiledItselfRoundsCoordinatesAndSortsProperties() {
        if (QStandardPaths::findExecutable("tiled").isEmpty())
            QSKIP("The tiled program is not installed.");
        exported({.walls = {{1, {1000.0 / 3, 0}, {0, 0}}}, .properties = {{"b", 1}, {"a", 2}}},
                 scratch_.path("in.tmx"));
        for (const auto& [form, error] : {std::pair{QString("tmx"), 5e-4}, {"json", 5e-13}}) {
            outputOf("tiled", {"--export-map", form, "in.tmx", "out." + form}, scratch_);
            const Level level = imported(scratch_.path("out." + form)).level;
            QVERIFY(std::abs(level.walls.at(0).from.x - 1000.0 / 3) < error);
            QVERIFY(level.properties == (Properties{{"a", 2}, {"b", 1}}));
        }
    }
};

CAROM_TEST_SUITE(tiled_export_test, TiledExportTest)
#include "tiled_export_test.moc"
