#include "helpers.h"
#include "support/dungeon.h"
#include "support/suite.h"

#include <QImage>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QVector3D>
#include <QXmlStreamReader>

using namespace carom;
using namespace carom::testing;

class GltfTest : public QObject {
    Q_OBJECT

    /// Two rooms of 256 by 256 with a door between them, a key, and a wall of each look.
    static Level dungeon(const Scratch& scratch) {
        using generated::Dungeon;
        Level level =
            Dungeon{2, 1, {{0, 1, Dungeon::Way::Kind::Sliding, "red"}}, {{0, "red"}}, {}, 1}.level();
        level.movers[0].name = "gate \"<1>\"";
        level.markers[0].name = "钥匙";
        QImage image(6, 3, QImage::Format_RGB32);
        image.fill(Qt::green);
        image.save(scratch.path("moss.bmp"));
        level.walls[0].surface = "moss.bmp";
        level.walls[1].surface = "#102030";
        level.walls[1].height = 320;
        level.walls[2].passes = {"sight", "ball"};
        level.walls[3].passes = {"sight"};
        return level;
    }

    static Level stairs() { return imported(CAROM_SOURCE_DIR "/tests/bindings/stairs.carom").level; }

    /// What Assimp has read. Areas are in square metres.
    struct Dump {
        QMap<QString, QVector3D> places; ///< Of the nodes, by name.
        double floorArea = 0;            ///< That faces up.
        double wallArea = 0;
        double ceilingArea = 0;
        int images = 0;
        QMap<QString, float> lastHeights; ///< Of the nodes that are animated.
    };

    static Dump dumpOf(const QByteArray& text) {
        Dump dump;
        QXmlStreamReader xml(text);
        QString node;
        QList<QList<float>> faces;
        const auto numbers = [&] {
            QList<float> all;
            for (const QString& word : xml.readElementText().simplified().split(' '))
                all << word.toFloat();
            return all;
        };
        while (!xml.atEnd()) {
            const QStringView tag =
                xml.readNext() == QXmlStreamReader::StartElement ? xml.name() : QStringView();
            if (tag == u"Node") {
                node = xml.attributes().value("name").toString();
            } else if (tag == u"NodeAnim") {
                node = xml.attributes().value("node").toString();
            } else if (tag == u"PositionKey") {
                dump.lastHeights[node] = numbers()[1];
            } else if (tag == u"Matrix4") {
                const QList<float> matrix = numbers();
                dump.places[node] = {matrix[3], matrix[7], matrix[11]};
            } else if (tag == u"Texture") {
                ++dump.images;
            } else if (tag == u"Face") {
                faces << numbers();
            } else if (tag == u"Positions") {
                addAreas(dump, std::exchange(faces, {}), numbers());
            }
        }
        return dump;
    }

    static void addAreas(Dump& dump, const QList<QList<float>>& faces, const QList<float>& positions) {
        for (const QList<float>& face : faces) {
            const auto corner = [&](int index) {
                const auto first = 3 * static_cast<qsizetype>(face[index]);
                return QVector3D(positions[first], positions[first + 1], positions[first + 2]);
            };
            const QVector3D area = QVector3D::crossProduct(corner(1) - corner(0), corner(2) - corner(0)) / 2;
            (area.y() > 0 ? dump.floorArea : dump.ceilingArea) += std::abs(area.y());
            dump.wallArea += std::hypot(area.x(), area.z());
        }
    }

private slots:
    void assimpReadsTheNodesAndTheShapes() {
        if (QStandardPaths::findExecutable("assimp").isEmpty())
            QSKIP("The assimp program is not installed.");
        const Scratch scratch;
        const Level level = dungeon(scratch);
        QCOMPARE(exported(level, scratch.path("a.glb")).size(), 1);
        outputOf("assimp", {"dump", "a.glb", "a.xml"}, scratch);
        const Dump dump = dumpOf(bytesOf(scratch.path("a.xml")));
        for (const char* name :
             {"Level", "Floor", "Walls", "Doors", "gate \"<1>\"", "Markers", "钥匙", "Player"})
            QVERIFY2(dump.places.contains(name), name);
        const QVector3D key = dump.places["钥匙"] * 32;
        QVERIFY((Vec2{key.x(), key.z()} == level.markers[0].position));
        const QVector3D door = dump.places["gate \"<1>\""] * 32;
        const Wall& leaf = *std::ranges::find(level.walls, level.movers[0].walls.at(0), &Wall::id);
        QVERIFY((Vec2{door.x(), door.z()} == (leaf.from + leaf.to) / 2));
        QCOMPARE(dump.images, 2);
        double wallArea = 0;
        for (const Wall& wall : level.walls)
            wallArea += distance(wall.from, wall.to) * wall.height / 1024;
        QCOMPARE(dump.floorArea, 128);
        QCOMPARE(dump.wallArea, wallArea);
    }

    void floorsWallsAndLiftsHaveTheirHeights() {
        if (QStandardPaths::findExecutable("assimp").isEmpty())
            QSKIP("The assimp program is not installed.");
        const Scratch scratch;
        exported(stairs(), scratch.path("a.glb"));
        outputOf("assimp", {"dump", "a.glb", "a.xml"}, scratch);
        const Dump dump = dumpOf(bytesOf(scratch.path("a.xml")));
        for (const auto& [name, height] : {std::pair("step", 16),
                                           {"landing", 80},
                                           {"landing ceiling", 200},
                                           {"Ball", 16},
                                           {"way out", 80}})
            QCOMPARE(dump.places.value(name).y() * 32, height);
        QCOMPARE(dump.lastHeights["deck"] * 32, 80);
        QCOMPARE(dump.lastHeights["gate"] * 32, 120);
        // The deck covers half of the step, and no ground is left under either.
        QCOMPARE(dump.floorArea * 1024, 640 * 128);
        QCOMPARE(dump.ceilingArea * 1024, 256 * 128);
        const int side = 128 * 128 + 256 * 144 + 256 * 200;
        const int ends = 128 * (128 + 120);
        const int gate = 128 * 120;
        // The step's, the deck's that is sunk into it, and the landing's two.
        const int faces = 128 * (16 + 64 + 64 + 80);
        QCOMPARE(dump.wallArea * 1024, 2 * side + ends + gate + faces);
    }

    void aFloorIsInTheAnimationOfEachOfItsLifts() {
        if (QStandardPaths::findExecutable("assimp").isEmpty())
            QSKIP("The assimp program is not installed.");
        const Scratch scratch;
        Level level = stairs();
        const Floor& deck = *std::ranges::find(level.floors, "deck", &Floor::name);
        level.movers.push_back({.name = "hoist", .floors = {deck.id}, .rise = -8});
        exported(level, scratch.path("a.glb"));
        outputOf("assimp", {"dump", "a.glb", "a.xml"}, scratch);
        QCOMPARE(bytesOf(scratch.path("a.xml")).count("<NodeAnim node=\"deck\""), 2);
    }

    void theKhronosValidatorFindsNothing() {
        const QString validator = CAROM_SOURCE_DIR "/tests/bindings/node_modules/gltf-validator";
        if (!QFile::exists(validator))
            QSKIP("This needs npm ci in tests/bindings.");
        const Scratch scratch;
        Level awkward{
            .walls = {{1, {}, {}}, {.id = 2, .to = {1e7, -1e7}, .height = 0}, {3, {0, 0}, {1e-5, 0}}}};
        Level carried = imported(CAROM_SOURCE_DIR "/tests/bindings/tower.carom").level;
        carried.movers[1].turn = -700;
        carried.movers[1].wait = 1e6;
        for (const Level& level :
             {carried, stairs(), dungeon(scratch), richLevel(), latticeLevel(1, 16, 300), awkward, Level()}) {
            exported(level, scratch.path("a.glb"));
            const QByteArray report = outputOf(
                "node",
                {"-e",
                 "require(process.argv[1]).validateBytes(new Uint8Array(require('fs').readFileSync('a.glb')))"
                 ".then(report => console.log(JSON.stringify(report.issues)))",
                 validator},
                scratch);
            const QJsonObject issues = QJsonDocument::fromJson(report).object();
            QVERIFY2(issues["numErrors"] == 0 && issues["numWarnings"] == 0, report);
        }
    }

    void aMissingImageGivesAPlainWallAndANote() {
        const Scratch scratch;
        Level level = dungeon(scratch);
        level.walls[0].surface = "gone.png";
        QCOMPARE(exported(level, scratch.path("a.glb")).front(),
                 "The image gone.png cannot be read, so its surfaces are plain.");
    }
};

CAROM_TEST_SUITE(gltf_test, GltfTest)
#include "gltf_test.moc"
