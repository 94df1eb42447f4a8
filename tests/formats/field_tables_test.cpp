#include "helpers.h"
#include "support/suite.h"

#include <carom/fields.h>
#include <carom/level_file.h>

using namespace carom;
using namespace carom::testing;

/// Walks the tables of fields, so that one which an export forgets fails here.
class FieldTablesTest : public QObject {
    Q_OBJECT

    /// Two joined walls, so that an export which joins them must still tell them apart.
    static Level plainLevel() {
        return {.player = Player{{10, 10}},
                .balls = {{{20, 10}}},
                .markers = {{"", {30, 10}}},
                .layers = {{"First"}, {"Second", "#ff0000"}},
                .walls = {{1, {0, 0}, {100, 0}}, {2, {100, 0}, {100, 100}}}};
    }

    template <typename Value>
    static std::vector<Value> othersThan(const Value& usual, const FieldInfo& field) {
        if constexpr (std::is_enum_v<Value>) {
            std::vector<Value> others;
            for (std::size_t i = 0; i < field.choices.size(); ++i)
                others.push_back(static_cast<Value>(i));
            std::erase(others, usual);
            return others;
        } else if constexpr (std::is_same_v<Value, bool>) {
            return {!usual};
        } else if constexpr (std::is_same_v<Value, double>) {
            if (field.range.isWhole)
                return {usual + 2};
            return {field.range.holds(usual + 20.5) ? usual + 20.5
                                                    : (usual + field.range.least + field.range.most) / 4};
        } else if constexpr (std::is_same_v<Value, std::optional<double>>) {
            return {field.range.holds(0) ? 0.0 : 1.0, 20.5};
        } else if constexpr (std::is_same_v<Value, Vec2>) {
            return {{usual.x + 7.5, usual.y}, {usual.x, usual.y + 7.5}};
        } else if constexpr (std::is_same_v<Value, std::optional<Vec2>>) {
            return {field.range.holds(0) ? Vec2{} : Vec2{1, 1}, Vec2{7.5, 1}};
        } else if constexpr (std::is_same_v<Value, std::vector<Vec2>>) {
            return {{{0.1, 0}, {7.5, 0}, {7.5, 9}, {0, 9}}};
        } else if constexpr (std::is_same_v<Value, Names>) {
            return {Names{"sight"}, Names{"ball", "a, b%20", "光"}};
        } else if constexpr (std::is_same_v<Value, RareText>) {
            return {"#123456", "a b.png"};
        } else if constexpr (std::is_same_v<Value, std::string>) {
            return {field.role == FieldRole::Color  ? "#123456"
                    : field.role == FieldRole::Link ? "mover:1"
                                                    : "other"};
        } else if constexpr (std::is_same_v<Value, Rules>) {
            const Action timed{.kind = ActionKind::Open, .target = "mover:1", .seconds = 1.5};
            return {
                {{.on = RuleTrigger::Touch, .then = {{ActionKind::Hurt}}}},
                {{RuleTrigger::Leave, Toucher::Ball, {{"a b", 2}}, {{"\"", 1}}, true, 0.25, {timed, timed}}}};
        } else if constexpr (std::is_same_v<Value, Properties>) {
            return {{{"grip", 2}}};
        } else if constexpr (std::is_same_v<Value, std::vector<WallId>>) {
            return {{1, 2}};
        } else {
            return {static_cast<Value>(usual + 1)};
        }
    }

    /// The same with a thing of each newer kind, and with every field in force.
    static Level fullLevel() {
        Level level = plainLevel();
        level.markers[0].position = {60, 60};
        level.markers[0].enemy = true;
        level.player->locked = true;
        level.movers = {{.walls = {1}, .id = 1}};
        level.zones = {{.points = {{10, 20}, {50, 20}, {10, 50}}}};
        level.floors = {{.points = {{0, 0}, {40, 0}, {0, 40}}}, {.points = {{60, 0}, {90, 0}, {90, 40}}}};
        // A file has the mover's id only while something names it.
        level.rules = {{.then = {{.kind = ActionKind::Open, .target = "mover:1"}}}};
        return level;
    }

    /// Gives `visit` each level that differs from the full one in one field of one thing.
    static void forEachChange(const std::function<void(const Level&, ThingKind, const FieldInfo&)>& visit) {
        forEachKind([&]<typename T>() {
            forEachField<T>([&]<typename Value>(const FieldInfo& field, Value T::*member) {
                // Only Carom's own file has groups, which the next test is about.
                if (field.presence >= FieldPresence::ReadOnly || std::is_same_v<T, Group>)
                    return;
                Level level = fullLevel();
                QVERIFY2(!thingsOf<T>(level).empty(), "The full level needs a thing of each kind.");
                // A file has the ids of floors only while a lift names one.
                for (ThingId id = 1; id <= level.floors.size() && field.key == "floors"; ++id)
                    level.floors[id - 1].id = id;
                Value& value = thingsOf<T>(level).back().*member;
                for (const auto& other : othersThan(value, field)) {
                    value = other;
                    visit(level, kindOf<T>(), field);
                }
            });
        });
    }

    /// Whether the notes name the field, or say that its whole kind is left out.
    static bool namesLoss(const QStringList& notes, ThingKind kind, const FieldInfo& field) {
        const QString text = notes.join(' ');
        if (text.contains("only the walls") && kind != kindOf<Wall>())
            return true;
        const QString key = field.key == "velocity" ? "speed" : QString::fromUtf8(field.key);
        if (field.label && text.contains(QRegularExpression(QString("[:,] %1[,.]").arg(field.label))))
            return true;
        return text.contains(QRegularExpression("\\b" + key + "s?\\b"));
    }

    Scratch scratch_;

private slots:
    void everyFormatCarriesEveryFieldOrNamesItsLoss() {
        for (const FormatInfo& format : writableFormats()) {
            const QString path = scratch_.path("a." + format.extensions.first());
            // These name the flags that the full level sets, and that a change clears.
            const QStringList plainNotes = exported(fullLevel(), path);
            const QByteArray plain = bytesOf(path);
            forEachChange([&](const Level& level, ThingKind kind, const FieldInfo& field) {
                const QStringList notes = exported(level, path) + plainNotes;
                const bool kept = format.comesBack ? imported(path).level == level
                                                   : bytesOf(path) != plain || namesLoss(notes, kind, field);
                QVERIFY2(kept, qPrintable(format.name + " loses the " + QString::fromUtf8(field.key) +
                                          " of " + QString::fromUtf8(infoOf(kind).key)));
            });
        }
    }

    void otherFormatsGetAGroupsMembersAndSaySo() {
        Level level = fullLevel();
        level.groups = {{.prefab = "corner", .walls = {1, 2}}};
        for (const char* name : {"a.tmx", "a.tmj", "a.tscn", "a.csv"}) {
            exported(fullLevel(), scratch_.path(name));
            const QByteArray plain = bytesOf(scratch_.path(name));
            VERIFY_CONTAINS(exported(level, scratch_.path(name)).join(' '), "Groups and prefabs");
            QCOMPARE(bytesOf(scratch_.path(name)), plain);
        }
        QVERIFY(exported(level, scratch_.path("a.carom")).empty());
        QVERIFY(imported(scratch_.path("a.carom")).level == level);
    }

    void floorsAndLiftsSurviveTiledAndOtherFormatsSayWhatTheyKeep() {
        Level level = plainLevel();
        level.floors = {
            {.points = {{0, 0}, {90, 0}, {0, 90}}, .height = -8, .ceiling = 96, .layer = 1, .id = 4},
            {.points = {{10, 10}, {40, 10}, {10, 40}}, .height = 24, .layer = 0, .id = 9}};
        level.movers = {{.when = MoverTrigger::Touch, .floors = {9}, .rise = 64}};
        for (const char* name : {"a.tmx", "a.tmj"}) {
            exported(level, scratch_.path(name));
            QVERIFY2(imported(scratch_.path(name)).level == level, name);
        }
        VERIFY_CONTAINS(exported(level, scratch_.path("a.csv")).join(' '), "Floors and lifts are left out.");
        VERIFY_CONTAINS(exported(level, scratch_.path("a.tscn")).join(' '), "Floors become areas.");
        exported(level, scratch_.path("a.svg"));
        VERIFY_CONTAINS(bytesOf(scratch_.path("a.svg")), "Floor at 24");
    }

    void physicsAndKeysSurviveTiled() {
        Level level = fullLevel();
        level.physics = {{0, 980}, 5, true};
        level.notes.controls = {{"left", "Z"}};
        for (const char* name : {"a.tmx", "a.tmj"}) {
            exported(level, scratch_.path(name));
            QVERIFY(imported(scratch_.path(name)).level == level);
        }
        exported(level, scratch_.path("a.tscn"));
        VERIFY_CONTAINS(QString(bytesOf(scratch_.path("a.tscn"))), "metadata/gravity = Vector2( 0, 980 )");
        VERIFY_CONTAINS(exported(level, scratch_.path("a.svg")).join(' '), "Gravity");
    }

    void typesAndReferencesSurviveTiled() {
        Level level = fullLevel();
        level.types = {{.name = "lever",
                        .color = "#102030",
                        .fields = {{"opens", ValueKind::Reference}, {"lights", ValueKind::Reference}}}};
        level.markers[0].type = "lever";
        level.markers[0].properties = {{"opens", std::string("mover:4")}, {"lights", std::string("zone:9")}};
        level.rules = {};
        level.movers[0].id = 4;
        level.zones[0].id = 9;
        for (const char* name : {"a.tmx", "a.tmj"}) {
            exported(level, scratch_.path(name));
            QVERIFY(imported(scratch_.path(name)).level == level);
        }
        for (const char* name : {"a.tscn", "a.svg", "a.csv"})
            VERIFY_CONTAINS(exported(level, scratch_.path(name)).join(' '), "types");
    }

    void aMoverLosesAWallThatIsLeftOutAndGainsNoOther() {
        Level level = fullLevel();
        level.walls[1].layer = 1;
        exported(level, scratch_.path("a.tmx"));
        exported(level, scratch_.path("a.carom"));
        QVERIFY(imported(scratch_.path("a.carom"), {.layers = {"Second"}}).level.movers.empty());
        const Imported renumbered = imported(scratch_.edit("a.tmx", "carom.ids", "other"));
        QVERIFY(renumbered.level.walls.size() == 2 && renumbered.level.movers.empty());
        VERIFY_CONTAINS(renumbered.notes.join(' '), "Movers lost walls");
    }

    /// A field that is added later must not show in the export of a level that does not use it.
    void aPlainLevelKeepsItsPropertiesAndColumns() {
        exported(plainLevel(), scratch_.path("a.tmx"));
        exported(plainLevel(), scratch_.path("a.tscn"));
        exported(plainLevel(), scratch_.path("a.csv"));
        const auto namesIn = [this](const char* file, const char* pattern) {
            QStringList names;
            for (const auto& match : QRegularExpression(pattern).globalMatch(bytesOf(scratch_.path(file))))
                names << match.captured(1);
            return names.join(' ');
        };
        QCOMPARE(namesIn("a.tmx", "name=\"carom\\.(\\w+)"),
                 "settings offsetX offsetY ids bodies radius speed mode radius velocityX velocityY");
        QCOMPARE(namesIn("a.tscn", "metadata/(\\w+)"),
                 "name id id name radius speed mode radius velocity name");
        QCOMPARE(namesIn("a.csv", "^(.*)\r"), "id,x1,y1,x2,y2,layer,oneWay,bounce,properties");
    }

    void choosingLayersLeavesNoThingOnAStaleOne() {
        Level level = plainLevel();
        level.layers.push_back({"Third"});
        level.balls[0].layer = 1;
        level.markers[0].layer = 2;
        for (const char* name : {"a.carom", "a.tmx", "a.tmj"}) {
            exported(level, scratch_.path(name));
            const Level part = imported(scratch_.path(name), {.layers = {"First", "Third"}}).level;
            QCOMPARE(part.balls.at(0).layer, noLayer);
            QCOMPARE(part.markers.at(0).layer, 1U);
        }
    }

    void aLayerThatWasRenamedInTiledIsNamed() {
        Level level = plainLevel();
        level.markers[0].layer = 1;
        exported(level, scratch_.path("a.tmx"));
        const Imported result = imported(scratch_.edit("a.tmx", "Second", "Other"));
        QCOMPARE(result.level.markers.at(0).layer, noLayer);
        VERIFY_CONTAINS(result.notes.join(' '), "have none: Second.");
    }

    void aPictureLeavesOutEveryThingOnAHiddenLayer() {
        forEachKind([this]<typename T>() {
            Level level = plainLevel();
            level.zones = fullLevel().zones;
            // The sides of this one are drops.
            level.floors = {{.points = {{0, 0}, {40, 0}, {0, 40}}, .height = 64}};
            level.layers[1].visible = false;
            if (gathersOthers<T>) // It is on its members' layers.
                return;
            const auto shapesIn = [this](const Level& drawn) {
                exported(drawn, scratch_.path("a.svg"));
                const QRegularExpression icons("<defs>.*?</defs>",
                                               QRegularExpression::DotMatchesEverythingOption);
                return QString(bytesOf(scratch_.path("a.svg")))
                    .remove(icons)
                    .count(QRegularExpression("<(circle|line|use) "));
            };
            const qsizetype all = shapesIn(level);
            thingsOf<T>(level).back().layer = 1;
            QCOMPARE(shapesIn(level), all - (isPolygon<T> ? 3 : 1));
        });
    }
};

CAROM_TEST_SUITE(field_tables_test, FieldTablesTest)
#include "field_tables_test.moc"
