#include "helpers.h"
#include "support/suite.h"

#include <carom/vec2.h>
#include <carom/world.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

#include <random>

using namespace carom;
using namespace carom::testing;

class GodotTest : public QObject {
    Q_OBJECT

    /// Has Godot load the level as `scene`, run the lines of `body`, and hand back their `result`.
    QJsonArray askGodot(const Level& level, const QByteArrayList& body) const {
        exported(level, scratch_.path("level.tscn"));
        scratch_.write("project.godot", "config_version=4\n");
        scratch_.write(
            "ask.gd",
            "extends SceneTree\nfunc _initialize():\n\t" +
                (QByteArrayList{"var scene = load('res://level.tscn').instance()", "root.add_child(scene)",
                                "yield(self, 'physics_frame')", "yield(self, 'physics_frame')",
                                "var result = []"} +
                 body +
                 QByteArrayList{"var file = File.new()", "file.open('res://answer.json', File.WRITE)",
                                "file.store_string(to_json(result))", "file.close()", "quit()"})
                    .join("\n\t") +
                '\n');
        QFile::remove(scratch_.path("answer.json"));
        outputOf("godot3-server", {"--path", ".", "-s", "ask.gd"}, scratch_);
        return QJsonDocument::fromJson(bytesOf(scratch_.path("answer.json"))).array();
    }

    static QByteArray vectorText(Vec2 vector) {
        return "Vector2(" + QByteArray::number(vector.x) + ", " + QByteArray::number(vector.y) + ')';
    }

    Scratch scratch_;

private slots:
    void hasSolidsBodiesAreasAndTheDesignersScenes() {
        Level level{.player = Player{{20, 20}}};
        for (const Box& box : {Box{{0, 0}, {200, 200}}, Box{{80, 80}, {120, 120}}}) {
            const std::array<Vec2, 4> corners{
                box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
            for (std::size_t side = 0; side < 4; ++side)
                level.walls.push_back({level.walls.size() + 1, corners.at(side), corners.at((side + 1) % 4)});
        }
        level.walls.push_back({9, {150, 10}, {150, 50}});
        level.movers = {{.name = "gate", .walls = {9}, .slide = {0, 40}, .pivot = {150, 30}}};
        level.markers = {
            {.name = "coin", .position = {40, 160}, .gives = "coin", .radius = 9},
            {.name = "bat", .position = {160, 160}, .properties = {{"scene", std::string("bat.tscn")}}}};
        scratch_.write("bat.tscn", "[gd_scene format=2]\n[node name=\"Bat\" type=\"Sprite\"]\n");
        const QJsonArray answers = askGodot(
            level,
            {"var hit = root.world_2d.direct_space_state.intersect_ray(Vector2(130, 20), Vector2(190, 20))",
             "result = [hit.collider.get_class(), hit.position.x, scene.get_node('Markers/coin/Touch/Shape').shape.radius]",
             "result += [scene.get_node('Markers/bat').get_class(), scene.get_node('Markers/bat').position.x, scene.get_node('Grounds/Solid2').polygon.size()]"});
        QCOMPARE(answers, (QJsonArray{"KinematicBody2D", 150, 9, "Sprite", 160, 4}));
    }

    void initTestCase() {
        if (QStandardPaths::findExecutable("godot3-server").isEmpty())
            QSKIP("The godot3-server program is not installed.");
    }

    void raysMeetTheWallsWhereCaromsDo() {
        Level level = latticeLevel(5, 100.5, 25);
        std::vector<std::pair<Vec2, Vec2>> rays;
        QByteArrayList body{"var space = scene.get_world_2d().direct_space_state", "var hit"};
        std::mt19937 random(11);
        // The fractions keep a ray from starting exactly on a wall, where either answer is right.
        const auto place = [&random] {
            return Vec2{static_cast<int>(random() % 801) - 399.87, static_cast<int>(random() % 801) - 399.59};
        };
        for (int i = 0; i < 200; ++i) {
            const auto& [from, to] = rays.emplace_back(std::pair<Vec2, Vec2>{place(), place()});
            body << "hit = space.intersect_ray(" + vectorText(from) + ", " + vectorText(to) + ')'
                 << "result.append([hit.position.x, hit.position.y] if hit else [])";
        }
        const QJsonArray answers = askGodot(level, body);
        QCOMPARE(answers.size(), 200);

        for (Wall& wall : level.walls)
            wall.oneWay = false; // Godot's rays meet a one-way shape from both sides.
        const World world(level);
        int hits = 0;
        for (int i = 0; i < 200; ++i) {
            const std::optional<Hit> hit = world.castRay(rays[i].first, rays[i].second - rays[i].first);
            const QJsonArray point = answers[i].toArray();
            QCOMPARE(!point.isEmpty(), hit.has_value());
            hits += hit ? 1 : 0;
            const double gap = hit ? distance(hit->point, {point[0].toDouble(), point[1].toDouble()}) : 0;
            QVERIFY2(gap < 0.01, qPrintable(QString("Ray %1 is off by %2.").arg(i).arg(gap)));
        }
        QVERIFY(hits > 100);
    }

    void oneWayWallsBlockFromTheSameSide() {
        Level level;
        QByteArrayList body{"var body = KinematicBody2D.new()", "var shape = CollisionShape2D.new()",
                            "shape.shape = CircleShape2D.new()", "body.add_child(shape)",
                            "scene.add_child(body)"};
        QJsonArray blocked;
        for (const Vec2 half : {Vec2{50, 0}, Vec2{-50, 0}, Vec2{0, 50}, Vec2{-30, -40}}) {
            const Vec2 middle{500.0 * static_cast<double>(level.walls.size()), 100};
            level.walls.push_back({level.walls.size() + 1, middle - half, middle + half, 1, true});
            for (const Vec2 side : {leftOf(half), -leftOf(half)}) {
                body << "result.append(body.test_move(Transform2D(0, " + vectorText(middle + side) + "), " +
                            vectorText(side * -2) + "))";
                blocked << World(level).castCircle(middle + side, side * -2, 10).has_value();
            }
        }
        QCOMPARE(blocked, (QJsonArray{true, false, true, false, true, false, true, false}));
        QCOMPARE(askGodot(level, body), blocked);
    }

    void namesAndPropertiesStayText() {
        const Level level = richLevel();
        const QJsonArray answers = askGodot(
            level,
            {"var markers = scene.get_node('Markers')", "var wall = scene.get_child(1).get_node('Wall20')",
             "result = [scene.get_child_count(), markers.get_child_count(), markers.get_child(0).get_meta('name'), "
             "markers.get_node('exit2').position.x, scene.get_node('Player').get_meta('radius'), "
             "wall.get_meta('bounce'), wall.get_meta('properties')]"});
        const QString awkward = QString::fromStdString(level.markers[0].name);
        const QJsonObject properties{{awkward, awkward}, {"carom.ids", "mine"}, {"count", -3},
                                     {"digits", "12"},   {"empty", ""},         {"large", 5e9},
                                     {"lit", true},      {"share", 0.125}};
        QCOMPARE(answers, (QJsonArray{4 + 4, 4, awkward, 60, 12, 0.5, properties}));
    }
};

CAROM_TEST_SUITE(godot_test, GodotTest)
#include "godot_test.moc"
