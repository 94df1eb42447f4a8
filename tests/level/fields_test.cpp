#include "fixtures.h"
#include "support/suite.h"

#include <carom/fields.h>
#include <carom/level_file.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace carom;

namespace {

/// With the defaults, and with what a file must have.
template <typename T>
T plainest() {
    T thing;
    if constexpr (isPolygon<T>)
        thing.points = {{0, 0}, {1, 0}, {0, 1}};
    return thing;
}

/// A thing whose one field has a value that is allowed, and that is not its default.
template <typename Type, typename T>
T altered(const FieldInfo& field, Type T::*member) {
    Type value = defaultsOf<T>().*member;
    if constexpr (std::is_same_v<Type, bool>)
        value = !value;
    else if constexpr (std::is_same_v<Type, double> || std::is_same_v<Type, std::optional<double>>)
        value = field.range.isWhole
                    ? 4
                    : field.range.least + std::min(field.range.most - field.range.least, 1.0) * 0.375;
    else if constexpr (std::is_same_v<Type, Vec2> || std::is_same_v<Type, std::optional<Vec2>>)
        value = Vec2{3.5, field.range.holds(-4) ? -4.0 : 4.0};
    else if constexpr (std::is_same_v<Type, std::vector<Vec2>>)
        value = {{0, 0}, {3.5, 0}, {0, -4}};
    else if constexpr (std::is_same_v<Type, Names>)
        value = {"ball", "a b"};
    else if constexpr (std::is_same_v<Type, std::string> || std::is_same_v<Type, RareText>)
        value = field.role == FieldRole::Link ? "mover:1" : "#abcdef";
    else if constexpr (std::is_same_v<Type, Rules>)
        value = {{.on = RuleTrigger::Touch, .then = {{ActionKind::Hurt}}}};
    else if constexpr (std::is_same_v<Type, Properties>)
        value = {{"own", true}};
    else if constexpr (std::is_same_v<Type, std::vector<WallId>>)
        value = {1};
    else if constexpr (std::is_integral_v<Type>)
        ++value;
    else
        value = static_cast<Type>(static_cast<int>(value) + 1);
    T thing = plainest<T>();
    if constexpr (std::is_same_v<T, Marker>)
        thing.enemy = !field.group().empty();
    if constexpr (std::is_same_v<T, Player>)
        thing.locked = !field.group().empty();
    thing.*member = value;
    return thing;
}

template <typename T>
Level levelHolding(const T& thing) {
    Level level{.layers = {{"First"}, {"Second"}}};
    listOf<T>(level) = {thing};
    if constexpr (std::is_same_v<T, Mover>) {
        level.walls = {{}};
        for (const ThingId id : thing.floors)
            level.floors.emplace_back(plainest<Floor>()).id = id;
    }
    if constexpr (requires { thing.rides; }) {
        if (!thing.rides.empty())
            level.movers = {{.id = 1}};
    }
    if constexpr (std::is_same_v<T, Group>) {
        forEachMemberKind([&]<typename Member>(auto list) {
            for (const ThingId id : thing.*list)
                listOf<Member>(level).emplace_back(plainest<Member>()).id = id;
        });
    }
    completeIds(level.walls);
    return level;
}

QJsonValue jsonOf(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

/// Whether the schema describes every key in `value`.
bool describes(const QJsonValue& schema, const QJsonValue& value) {
    const auto describesKey = [&](const QString& key) {
        const QJsonValue part = schema["properties"][key];
        return part.isObject() ? describes(part, value[key]) : schema["additionalProperties"].isObject();
    };
    return std::ranges::all_of(value.toObject().keys(), describesKey) &&
           std::ranges::all_of(value.toArray(),
                               [&](const QJsonValue& item) { return describes(schema["items"], item); });
}

} // namespace

class FieldsTest : public QObject {
    Q_OBJECT
private slots:
    void noTwoRowsShareAKeyOrAMember() {
        forEachKind([]<typename T>() {
            const auto fields = fieldsOf<T>();
            for (const Field<T>& field : fields) {
                QCOMPARE(std::ranges::count(fields, field.member, &Field<T>::member), 1);
                QCOMPARE(
                    std::ranges::count(fields, field.info.key, [](const auto& row) { return row.info.key; }),
                    1);
            }
        });
    }

    void eachFieldIsSavedAndReadBack() {
        const QJsonValue schema = jsonOf(levelSchema());
        forEachKind([&]<typename T>() {
            forEachField<T>([&](const FieldInfo& field, auto member) {
                const T thing = altered(field, member);
                QVERIFY2(thing != plainest<T>() && playsAlike(thing, plainest<T>()) !=
                                                       (field.affectsPlay && takesPartInPlay(thing)),
                         field.key.data());
                const bool written = field.presence < FieldPresence::ReadOnly;
                const std::string text = levelText(levelHolding(thing));
                QCOMPARE(jsonOf(text)["version"].toInt(), 2);
                QVERIFY2(describes(schema, jsonOf(text)), text.c_str());
                const Result<Level> read = parseLevel(text);
                QVERIFY2(read && *read == levelHolding(written ? thing : plainest<T>()), text.c_str());
            });
        });
    }

    void eachNumberIsHeldToItsRange() {
        forEachKind([]<typename T>() {
            forEachField<T>([]<typename Type>(const FieldInfo& field, Type T::*member) {
                if constexpr (std::is_same_v<Type, double> || std::is_same_v<Type, Vec2> ||
                              std::is_same_v<Type, std::optional<double>>) {
                    QVERIFY2(field.range.least < field.range.most && !faultOf(field, defaultsOf<T>().*member),
                             field.key.data());
                    for (const double outside : {field.range.least - 1, field.range.most + 1}) {
                        T thing = altered(field, member);
                        thing.*member = Type{outside};
                        const QString error = errorText(parseLevel(levelText(levelHolding(thing))));
                        QVERIFY2(error.contains(field.key.data()) && error.contains("out of range"),
                                 qPrintable(error));
                    }
                }
            });
        });
    }

    void theManualNamesEachKey() {
        const std::string manual = fixtureText("../../../docs/level-file.md");
        forEachKind([&]<typename T>() {
            for (const Field<T>& field : fieldsOf<T>())
                QVERIFY2(manual.find('`' + std::string(field.info.key) + '`') != std::string::npos,
                         field.info.key.data());
        });
    }

    void theSchemaFileIsUpToDate() {
        QVERIFY2(fixtureText("../../../resources/carom.schema.json") == levelSchema(),
                 "Build the target update_schema.");
        const QJsonValue schema = jsonOf(levelSchema());
        QVERIFY(describes(schema, jsonOf(fixtureText("version1.carom"))));
        QVERIFY(describes(schema, jsonOf(fixtureText("version2.carom"))));
        QVERIFY(!describes(schema, jsonOf(R"({"walls": [{"colour": 1}]})")));
        const QJsonValue bounce = schema["properties"]["walls"]["items"]["properties"]["bounce"];
        QCOMPARE(
            std::tuple(bounce["minimum"].toInt(-1), bounce["maximum"].toInt(), bounce["default"].toInt()),
            std::tuple(0, 1, 1));
    }

    void idsAndLayersAreCheckedForEveryKind() {
        const auto errorOf = [](const std::string& keys) {
            return errorText(parseLevel(R"({"format": "carom", "version": 2, "walls": [], "layers": [{}], )" +
                                        keys + "}"));
        };
        QCOMPARE(errorOf(R"("player": {"layer": "b"})"),
                 "player.layer: There is no layer \"b\" in \"layers\".");
        QCOMPARE(errorOf(R"("balls": [{}, {"layer": "b"}])"),
                 "balls[1].layer: There is no layer \"b\" in \"layers\".");
        QCOMPARE(errorOf(R"("markers": [{"id": 4}, {}, {"id": 4}])"),
                 "markers[2].id: The id 4 is repeated: markers[0] has it too.");

        Level level{.player = Player{}, .balls = {{}, {}}, .markers = {{}, {.id = 1}, {}}};
        QVERIFY(!numberThings(level));
        QCOMPARE((std::vector{level.player->id, level.balls[1].id, level.markers[0].id, level.markers[2].id}),
                 (std::vector<ThingId>{1, 2, 2, 3}));
    }

    void moversEnemiesAndPhysicsAreReadWithTheirDefaultsAndSavedAlike() {
        const Result<Level> level =
            parseLevel(R"({"format": "carom", "version": 2, "physics": {"gravity": [0, 980]},
            "markers": [{"enemy": {"speed": 60}}], "editor": {"controls": [{"button": "left", "key": "Z"}]},
            "movers": [{"walls": [2], "when": "touch"}, {"walls": [1], "when": "touch", "wait": 0}, {"walls": []}],
            "walls": [{"from": [0, 0], "to": [1, 0]}, {"from": [0, 0], "to": [0, 1]}]})");
        QVERIFY2(level, qPrintable(errorText(level)));
        QCOMPARE((std::vector{level->movers[0].wait, level->movers[1].wait, level->movers[2].wait}),
                 (std::vector<double>{3, 0, 0}));
        QVERIFY(level->markers[0].enemy && level->markers[0].enemySpeed == 60 &&
                level->markers[0].enemyRadius == 16);
        QVERIFY(*parseLevel(levelText(*level)) == *level &&
                describes(jsonOf(levelSchema()), jsonOf(levelText(*level))));
    }

    void aFaultyMoverIsRefusedByItsPlace() {
        const auto errorOf = [](const std::string& movers) {
            return errorText(parseLevel(
                R"({"format": "carom", "walls": [{"from": [0, 0], "to": [1, 0]}], "version": 2, "movers": )" +
                movers + "}"));
        };
        QCOMPARE(errorOf(R"([{"walls": [1, 7]}])"), "movers[0].walls[1]: There is no wall 7.");
        QCOMPARE(errorOf(R"([{"walls": [1]}, {"walls": [1]}])"),
                 "movers[1].walls[0]: Wall 1 is in movers[0] already, and can have only one mover.");
        QVERIFY(errorOf(R"([{"walls": [1], "seconds": 0}])")
                    .startsWith("line 1: movers[0].seconds: 0 is out of range"));
        QVERIFY(errorOf(R"([{"walls": [1], "when": "never"}])")
                    .startsWith("line 1: movers[0].when: Unknown when"));
        QVERIFY(errorOf(R"([{"floors": [7], "rise": 8}])").contains("movers[0].floors"));
        std::string many = R"([{"walls": []})";
        for (std::size_t i = 0; i < limits::movers; ++i)
            many += R"(,{"walls": []})";
        QVERIFY(errorOf(many + "]").contains("more movers than the limit of 100000"));
        const Level army{.markers = std::vector<Marker>(limits::enemies + 1, {.enemy = true})};
        QCOMPARE(errorText(parseLevel(levelText(army))), "There are more enemies than the limit of 100000.");
    }

    void onlyTheMarkerPastTheLimitIsRefused() {
        std::string markers = R"("walls": [], "markers": [{})";
        for (std::size_t i = 1; i < limits::markers; ++i)
            markers += ",{}";
        QVERIFY(parseLevel(levelWithKeys(markers + "]")));
        QVERIFY(errorText(parseLevel(levelWithKeys(markers + ",{}]")))
                    .contains("more markers than the limit of 1000000"));
    }
};

CAROM_TEST_SUITE(fields_test, FieldsTest)
#include "fields_test.moc"
