#include "helpers.h"
#include "support/suite.h"

#include <carom/geometry.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace carom;
using namespace carom::testing;

/// Public files, against the figures of an independent script in their folder's expected.json.
class SamplesTest : public QObject {
    Q_OBJECT

    static void verifyFigures(const Level& level, const QJsonValue& expected, bool yUp = false) {
        QCOMPARE(std::ssize(level.walls), expected["walls"].toInteger());
        QVERIFY(std::abs(totalLength(level) - expected["length"].toDouble()) < 1e-3);
        if (!level.walls.empty())
            verifyBounds(level, expected, yUp);
    }

    static void verifyBounds(const Level& level, const QJsonValue& expected, bool yUp = false) {
        const auto corner = [&](int i) {
            return Vec2{expected["bbox"][i].toDouble(), expected["bbox"][i + 1].toDouble() * (yUp ? -1 : 1)};
        };
        const Box box = Box::spanning(corner(0), corner(2));
        const Box bounds = boundsOf(level.walls);
        QVERIFY(distance(bounds.min, box.min) < 1e-3 && distance(bounds.max, box.max) < 1e-3);
    }

    /// The figures are from before any merging, and one-way shapes are not merged. They also count ellipses
    /// and tile objects apart, which can be left out as texts.
    QString withShapesApart(const QString& name, const Scratch& scratch, bool keepsTiles) const {
        QString text = QString::fromUtf8(bytesOf(folder_.filePath(name)));
        const QString home = QFileInfo(folder_.filePath(name)).absolutePath();
        text.replace(QRegularExpression("(\\b(source|template)\"? *[=:] *\")"), "\\1" + home + '/');
        text.replace("<ellipse", "<text").replace("\"ellipse\"", "\"text\"");
        if (!keepsTiles) {
            text.replace(QRegularExpression("\"gid\" *: *\\d+"), "\"gid\": 0, \"text\": true");
            text.replace(QRegularExpression("<object [^>]*\\b(gid|template)=[^>]*?(/>|>[\\s\\S]*?</object>)"),
                         "");
        }
        text.replace(QRegularExpression("(<map [^>]*>)"),
                     "\\1<properties><property name='carom.oneWay' value='true'/></properties>");
        text.replace(QRegularExpression("^\\s*\\{"), R"({"properties": {"carom.oneWay": true},)");
        return scratch.write("sample." + QFileInfo(name).suffix(), text.toUtf8());
    }

    /// Reads these layers, with only the role of a wall for whatever has this property, or else for all.
    static Imported asWalls(const QString& path, const QStringList& layers, const QString& key = {}) {
        ReadOptions options{.layers = layers};
        for (const RoleSource& source : imported(path, options).sources) {
            const bool isWall = key.isEmpty() ? source.kind == RoleSource::Kind::Layer : source.key() == key;
            options.plan.roles[source.key()] = isWall ? ImportRole::Wall : ImportRole::Automatic;
        }
        return imported(path, options);
    }

    void addRows(const char* section) const {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject files = expected_[section].toObject();
        QVERIFY(!files.isEmpty());
        for (const QString& name : files.keys())
            QTest::newRow(qPrintable(name)) << name << files[name].toObject();
    }

    QDir folder_{qEnvironmentVariable("CAROM_SAMPLES")};
    QJsonObject expected_;

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("CAROM_SAMPLES"))
            QSKIP("CAROM_SAMPLES does not name the folder of public samples.");
        expected_ = QJsonDocument::fromJson(bytesOf(folder_.filePath("expected.json"))).object();
    }

    void tiledObjects_data() { addRows("tiled"); }
    void tiledObjects() {
        QFETCH(QString, name);
        QFETCH(QJsonObject, expected);
        const Scratch scratch;
        const QString apart = withShapesApart(name, scratch, false);
        const QJsonObject layers = expected["objects_per_layer"].toObject();
        QStringList names;
        for (const QString& key : layers.keys()) {
            names << key.section('#', 0, 0).section('/', -1);
            verifyFigures(asWalls(apart, {names.last()}).level, layers[key]);
        }

        const QJsonValue objects = expected["objects"];
        if (const int ellipses = objects["not_walls"]["ellipse"].toInt(); ellipses > 0)
            VERIFY_CONTAINS(asWalls(folder_.filePath(name), names).notes.join(' '),
                            QString("of a pixel: %1.").arg(ellipses));
        const QJsonValue tiles = expected["tile_object_shapes"];
        const Level whole = asWalls(withShapesApart(name, scratch, tiles["walls"].toInt() > 0), names).level;
        QCOMPARE(std::ssize(whole.walls), objects["walls"].toInteger() + tiles["walls"].toInteger());
        QVERIFY(std::abs(totalLength(whole) - objects["length"].toDouble() - tiles["length"].toDouble()) <
                1e-3);
    }

    void tiledTiles_data() { addRows("tiled"); }
    void tiledTiles() {
        QFETCH(QString, name);
        QFETCH(QJsonObject, expected);
        const QString path = folder_.filePath(name);
        const QStringList tileLayers = imported(path).choices.tileLayers;
        const Level level =
            tileLayers.isEmpty() ? Level() : asWalls(path, tileLayers, "property:collision shapes").level;
        const QJsonValue unmerged = expected["tile_layer_shapes"];
        if (expected.contains("tile_layer_union_outline") || unmerged["walls"].toInt() == 0) {
            verifyFigures(level, expected.value(unmerged["walls"].toInt() == 0 ? "tile_layer_shapes"
                                                                               : "tile_layer_union_outline"));
        } else {
            verifyBounds(level, unmerged);
            QVERIFY(totalLength(level) < unmerged["length"].toDouble());
        }
    }

    void doom_data() { addRows("doom"); }
    void doom() {
        QFETCH(QString, name);
        QFETCH(QJsonObject, expected);
        const QString path = name.startsWith("freedoom") ? "/usr/share/games/doom/" + name.section(' ', 0, 0)
                                                         : folder_.filePath(name);
        if (name.startsWith("freedoom") && !QFile::exists(path))
            QSKIP("Debian's freedoom package is not installed.");
        for (const QString& map : expected.keys()) {
            const QJsonValue figures = expected[map];
            const Level level = imported(path, {.map = map, .layers = {"Walls", "Fences"}}).level;
            verifyFigures(level, figures, true);
            const Vec2 start{figures["player_start"][0].toDouble(), -figures["player_start"][1].toDouble()};
            QVERIFY2(level.player == (Player{.position = start, .step = 24, .health = 100}), qPrintable(map));
        }
    }

    void ldtk_data() { addRows("ldtk"); }
    void ldtk() {
        QFETCH(QString, name);
        QFETCH(QJsonObject, expected);
        for (const QString& key : expected.keys()) {
            ReadOptions options{.map = key.section('/', 0, 0), .layers = {key.section('/', 1)}};
            const QJsonValue figures = expected[key];
            const ImportPlan solid{{{"layer:" + options.layers[0], ImportRole::Solid}}};
            verifyFigures(imported(folder_.filePath(name),
                                   {.map = options.map, .layers = options.layers, .plan = solid})
                              .level,
                          figures["nonzero"]);
            for (const QString& value : figures["by_value"].toObject().keys()) {
                options.values = {value.section(':', 0, 0).toInt()};
                verifyFigures(imported(folder_.filePath(name), options).level, figures["by_value"][value]);
            }
        }
    }
};

CAROM_TEST_SUITE(samples_test, SamplesTest)
#include "samples_test.moc"
