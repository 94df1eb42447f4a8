#include "support/suite.h"

#include <carom/editing.h>
#include <carom/level_file.h>
#include <carom/types.h>

using namespace carom;
using namespace std::string_literals;

class TypesTest : public QObject {
    Q_OBJECT

    /// Of a level with these keys, in which an apostrophe stands for a quotation mark.
    static Result<Level> parsed(std::string keys, int version = 2) {
        keys = "{'format': 'carom', 'version': " + std::to_string(version) + ", " + keys +
               (keys.find("'walls'") == std::string::npos ? ", 'walls': []}" : "}");
        std::ranges::replace(keys, '\'', '"');
        return parseLevel(keys);
    }
    static Level kennel() {
        return *parsed(
            "'types': [{'name': 'dog', 'role': 'enemy', 'size': 32, 'fields': ["
            "{'name': 'health', 'kind': 'number', 'least': 1, 'most': 99, 'default': 10},"
            "{'name': 'mood', 'kind': 'choice', 'choices': ['calm', 'wild']},"
            "{'name': 'home', 'kind': 'reference'}]}],"
            "'markers': [{'name': 'dog', 'type': 'dog', 'enemy': {}},"
            "{'name': 'rex', 'type': 'dog', 'enemy': {'radius': 5}, 'properties': {'health': 70, 'home': 'zone:7'}}],"
            "'zones': [{'points': [[0, 0], [1, 0], [0, 1]]}, {'id': 7, 'points': [[0, 0], [1, 0], [0, 1]]}]");
    }
    static Result<Level> retyped(const Level& level, const std::function<void(ThingType&)>& change) {
        EditableLevel editable(level);
        Draft draft(editable);
        ThingType type = level.types.at(0);
        change(type);
        draft.setType(level.types[0].name, type);
        Result<Edit> edit = draft.finish();
        if (!edit)
            return edit.error();
        editable.apply(*edit);
        Level changed = editable.level();
        edit->invert();
        editable.apply(*edit);
        return editable.level() == EditableLevel(level).level() ? changed : Level();
    }
    static std::vector<Property::Value> valuesOf(const Level& level, const char* name) {
        std::vector<Property::Value> values;
        for (const Marker& marker : level.markers)
            values.push_back(valueOf(marker.properties, name) ? *valueOf(marker.properties, name) : "none"s);
        return values;
    }
    using Values = std::vector<Property::Value>;

private slots:
    void aThingAddedInTheSameDraftFollowsItsType() {
        EditableLevel level(kennel());
        Draft draft(level);
        draft.add(Marker{.name = "pup", .type = "dog"});
        draft.setType("dog", {"hound"});
        level.apply(*draft.finish());
        QCOMPARE(level.level().markers.back().type, "hound"s);
    }

    void aDraftRefusesWhatTheReaderWould() {
        const EditableLevel level(kennel());
        Draft nameless(level);
        nameless.add(Wall{.to = {1, 0}, .passes = {""}});
        QVERIFY(!nameless.finish());
        Draft flat(level);
        flat.add(Group{.yAxis = {2, 0}, .walls = {flat.add(Wall{.to = {1, 0}})}});
        QVERIFY(!flat.finish());
    }

    void aGameGetsEveryDefault() {
        const Level level = kennel();
        QVERIFY((level.markers[0].properties ==
                 Properties{{"health", std::int64_t{10}}, {"mood", "calm"s}, {"home", ""s}}));
        QVERIFY(*parseLevel(levelText(level)) == level);
    }

    void anIdIsWrittenOnlyWhileItIsReferredTo() {
        Level level = EditableLevel(kennel()).level();
        QCOMPARE(QString::fromStdString(levelText(level)).count(QString("id") + '"'), 1);
        level.markers.pop_back();
        QCOMPARE(QString::fromStdString(levelText(level)).count(QString("id") + '"'), 0);
    }

    void anIdThatNothingNamesReadsAsItIsSaved() {
        const Level level =
            *parsed("'balls': [{'id': 2}], 'markers': [{'id': 4, 'properties': {'a': 'marker:4'}}],"
                    "'zones': [{'id': 7, 'points': [[0, 0], [1, 0], [0, 1]]}]");
        QVERIFY(level.balls.at(0).id == 0 && level.markers.at(0).id == 0 && level.zones.at(0).id == 0);
        QVERIFY(*parseLevel(levelText(level)) == level);
    }

    void aReferenceOutlastsAMissingType() {
        Level level = kennel();
        level.types[0].name = "dgo";
        QCOMPARE(parseLevel(levelText(level))->zones.at(1).id, 7U);
        level.types.clear();
        QCOMPARE(parseLevel(levelText(level))->zones.at(1).id, 7U);
    }

    void aDanglingReferenceIsNeverTakenOver() {
        Level level = kennel();
        level.zones.pop_back();
        level.markers[1].properties[1].value = "zone:1"s;
        level.markers[0].properties[2].value = "zone:3"s;
        const EditableLevel editable(level);
        QCOMPARE(editable.level().zones[0].id, 2U);
        QCOMPARE(Draft(editable).add(level.zones[0]), 4U);
    }

    void thingsFollowARename() {
        const Level level = *retyped(kennel(), [](ThingType& type) {
            type.name = "wolf";
            type.fields[0].name = "hp";
        });
        QVERIFY(level.markers.at(0).name == "wolf" && level.markers[1].name == "rex" &&
                level.markers[1].type == "wolf");
        QVERIFY((valuesOf(level, "hp") == Values{std::int64_t{10}, std::int64_t{70}}));
    }

    void whatWasTheDefaultFollowsIt() {
        const Level level = *retyped(kennel(), [](ThingType& type) {
            type.fields[0].initial = std::int64_t{20};
            type.size = 50;
        });
        QVERIFY((valuesOf(level, "health") == Values{std::int64_t{20}, std::int64_t{70}}));
        QVERIFY(level.markers[0].enemyRadius == 25 && level.markers[1].enemyRadius == 5);
    }

    void noValueIsLost() {
        const auto healthAfter = [](const std::function<void(ThingType&)>& change) {
            return valuesOf(*retyped(kennel(), change), "health");
        };
        QVERIFY((healthAfter([](ThingType& type) { type.fields[0].most = 50; }) ==
                 Values{std::int64_t{10}, std::int64_t{70}}));
        QVERIFY((healthAfter([](ThingType& type) { type.fields[0] = {"health"}; }) == Values{""s, "70"s}));
        QVERIFY((healthAfter([](ThingType& type) {
                     type.fields[0] = {"health", ValueKind::Flag, true};
                 }) == Values{true, std::int64_t{70}}));
        QVERIFY((healthAfter([](ThingType& type) { type.fields.erase(type.fields.begin()); }) ==
                 Values{"none"s, std::int64_t{70}}));
        Level level = kennel();
        level.markers[1].properties.push_back({"hp", true});
        QCOMPARE(
            describe(retyped(level, [](ThingType& type) { type.fields[0].name = "hp"; }).error().message),
            "“rex” has a property called “hp” already.");
    }

    void theThingsOfARemovedTypeStay() {
        EditableLevel editable(kennel());
        Draft draft(editable);
        draft.removeType("dog");
        editable.apply(*draft.finish());
        std::vector<Marker> expected = EditableLevel(kennel()).level().markers;
        expected[0].type = expected[1].type = "";
        QVERIFY(editable.level().types.empty() && editable.level().markers == expected);
    }

    void whatIsWrongIsNamedWithItsPlace_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const auto field = [](const char* keys) {
            return QString("'types': [{'name': 't', 'fields': [{'name': 'f', %1}]}]").arg(keys);
        };
        QTest::newRow("two points") << "'zones': [{'points': [[0, 0], [1, 1]]}]"
                                    << "zones[0].points"
                                    << "at least three points";
        QTest::newRow("no points") << "'zones': [{'name': 'z'}]"
                                   << "zones[0]"
                                   << "points";
        QTest::newRow("far point") << "'zones': [{'points': [[0, 0], [1, 1], [0, 1e9]]}]"
                                   << "zones[0].points[2]"
                                   << "out of range";
        QTest::newRow("same name") << "'types': [{'name': 't'}, {'name': 't'}]"
                                   << "types[1]"
                                   << "repeated";
        QTest::newRow("range") << field("'kind': 'number', 'most': 3, 'default': 4") << "types[0].fields[0]"
                               << "out of range";
        QTest::newRow("backwards") << field("'kind': 'number', 'most': 3, 'least': 4") << "types[0].fields[0]"
                                   << "above the most";
        QTest::newRow("flag") << field("'kind': 'flag', 'default': 'yes'") << "types[0].fields[0]"
                              << "yes or no";
        QTest::newRow("choices") << field("'kind': 'choice'") << "types[0].fields[0]"
                                 << "to choose from";
        QTest::newRow("colour") << field("'kind': 'color', 'default': 'red'") << "types[0].fields[0]"
                                << "not a colour";
        QTest::newRow("empty pass") << "'walls': [{'from': [0, 0], 'to': [1, 1], 'passes': ['']}]"
                                    << "walls[0].passes"
                                    << "empty";
    }
    void whatIsWrongIsNamedWithItsPlace() {
        QFETCH(QString, keys);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        const Result<Level> level = parsed(keys.toStdString());
        QVERIFY(!level);
        const QString text = QString::fromStdString(describe(level.error()));
        QVERIFY2(text.contains(place) && text.contains(cause), qPrintable(text));
    }

    void aLevelHasUpTo32PassesOfItsOwn() {
        Level level;
        for (WallId id = 1; id <= 32; ++id)
            level.walls.push_back({.id = id, .to = {1, 1}, .passes = {"ball", std::to_string(id)}});
        QVERIFY(*parseLevel(levelText(level)) == level);
        const EditableLevel editable(level);
        const auto allows = [&](const Names& passes) {
            Draft draft(editable);
            draft.set(Wall{.id = 1, .passes = passes});
            return static_cast<bool>(draft.finish());
        };
        QVERIFY(allows({"new"}) && !allows({"1", "new"}));
        level.walls[0].passes.set("33");
        QCOMPARE(parseLevel(levelText(level)).error().code, ErrorCode::OverLimit);
    }

    void defaultsCannotBlowASmallFileUp() {
        std::string keys = "'types': [{'name': 't', 'fields': [{'name': 'f', 'kind': 'text', 'default': '" +
                           std::string(1 << 20, 'x') + "'}]}], 'markers': [{}";
        for (int i = 0; i < 2000; ++i)
            keys += ", {'type': 't'}";
        QCOMPARE(parsed(keys + ']').error().code, ErrorCode::OverLimit);
    }
};

CAROM_TEST_SUITE(types_test, TypesTest)
#include "types_test.moc"
