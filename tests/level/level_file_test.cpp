#include "fixtures.h"
#include "support/suite.h"

#include <carom/level_file.h>

#include <QTemporaryDir>

#include <random>

using namespace carom;

class LevelFileTest : public QObject {
    Q_OBJECT
private slots:
    void versionOneReadsAndSavesAsEver();
    void absentKeysTakeTheirDefaults();
    void spellingChangesNothing();
    void aPointReadsAlikeHoweverItIsSpaced();
    void absentIdsTakeTheLowestFree();
    void layersMayFollowTheWallsOrGoUnlisted();
    void propertiesAreKept();
    void anyDoubleAndTextSurvives();
    void readingAndWritingCanBeCancelled();
    void loadingNamesTheFile();
};

namespace {

Level parsedOrEmpty(const std::string& text) {
    const Result<Level> level = parseLevel(text);
    if (!level)
        QTest::qFail(qPrintable(errorText(level)), __FILE__, __LINE__);
    return level ? *level : Level{};
}

} // namespace

void LevelFileTest::versionOneReadsAndSavesAsEver() {
    const Level expected{
        .cellSize = 64,
        .player = Player{{320, 240}, 12.5, 180, PlayerMode::PushOut},
        .balls = {{{100, 80}, {300, 180}, 8}, {{160, 200}, {0, 600}, 0}},
        .markers = {{"exit", {600, 440}, {{"next", std::string("Höhle 2")}}}},
        .layers = {{"Walls"}, {"Ledges", "#ff8800", false, true}},
        .walls = {{1, {0, 0}, {640, 0}},
                  {3, {640, 0}, {640, 480}},
                  {2, {640, 480}, {0, 480}},
                  {7, {0, 480}, {0, 0}},
                  {9, {96, 320}, {224, 320}, 0.5, true, 1, {{"texture", std::string("brick")}}}},
        .properties = {{"title", std::string("A \"first\" room\n")},
                       {"seed", std::int64_t{9007199254740993}},
                       {"gravity", -9.81},
                       {"dark", true}},
        .notes = {EditorNotes::ReferenceImage{"plans/ground floor.png", {-10, -20}, 0.25, 0.75},
                  true,
                  {{"near-miss", {1, 7}, {0.1, 1e-7}}}},
    };
    QCOMPARE(parsedOrEmpty(fixtureText("version1.carom")), expected);
    QCOMPARE(levelText(expected), resaved(fixtureText("version1.carom")));
}

void LevelFileTest::absentKeysTakeTheirDefaults() {
    QCOMPARE(parsedOrEmpty(levelWithKeys(R"("walls": [])")), Level{});
    QCOMPARE(levelText({}), "{\n  \"format\": \"carom\",\n  \"version\": 2,\n  \"walls\": []\n}\n");

    const Level level = parsedOrEmpty(levelWithKeys(R"("player": {}, "balls": [{"radius": 2}, {}],
        "markers": [{}], "layers": [{"name": ""}, {}],
        "walls": [{"from": [0, 0], "to": [0, 0], "bounce": 0, "oneWay": true}, {"from": [1, 2], "to": [3, 4]}])"));
    QCOMPARE(level.player, (Player{{0, 0}, 16, 240, PlayerMode::Slide}));
    QCOMPARE(level.balls.at(1), (Ball{{0, 0}, {0, 0}, 8}));
    QCOMPARE(level.markers.at(0), Marker{});
    QCOMPARE(level.layers, (std::vector<Layer>{{""}, {"Layer 2"}}));
    QCOMPARE(level.walls.at(1), (Wall{2, {1, 2}, {3, 4}, 1, false, 0}));
}

void LevelFileTest::spellingChangesNothing() {
    const Level plain = parsedOrEmpty(levelWithKeys(
        R"("cellSize": 64, "properties": {"é": 64}, "walls": [{"id": 64, "from": [0, 64], "to": [1, 2]}])"));
    const Level odd =
        parsedOrEmpty("\xEF\xBB\xBF\r\n{\t\"walls\":[{\"to\":[1.0,2E0],\"from\":[-0.0,640e-1],\r\n"
                      "\"id\":6.4e1}],\"properties\":{\"\\u00e9\":64.0},\"version\":1.0,\r\n"
                      "    \"cellSize\" : 6.4e+1, \"format\":\"carom\"}\r\n\r\n");
    QCOMPARE(odd, plain);
    QCOMPARE(levelText(odd), levelText(plain));
}

/// With one space between its numbers, a point takes a short cut past the JSON parser.
void LevelFileTest::aPointReadsAlikeHoweverItIsSpaced() {
    const auto outcomeOf = [](const std::string& point) {
        const Result<Level> level = parseLevel(
            R"({"format": "carom", "version": 2, "walls": [{"to": [1, 1], "from": )" + point + "}]}");
        return level ? levelText(*level) + (std::signbit(level->walls[0].from.x) ? "-" : "+")
                     : describe(level.error());
    };
    const std::array numbers{
        "0",    "-0",  "-0.0", "7",   "-7.25", "0.1", "01",   "-01.5", "1.",       ".5",
        "+1",   "1e2", "1E-2", "nan", "inf",   "-",   "0x10", "1e999", "99999999", "5374.569764496049",
        "1.5.2"};
    for (const std::string x : numbers) {
        for (const std::string y : numbers) {
            const auto pointWith = [&](const char* comma, const char* end) {
                return ("[" + x).append(comma).append(y).append(end);
            };
            for (const char* end : {"]", ", 3]", ""})
                QCOMPARE(outcomeOf(pointWith(", ", end)), outcomeOf(pointWith(",  ", end)));
        }
    }
}

void LevelFileTest::absentIdsTakeTheLowestFree() {
    std::string walls;
    for (const char* id : {"", "\"id\": 2,", "", "\"id\": 9007199254740991,", "\"id\": 1,", "\"id\": 5,", ""})
        walls += std::string(walls.empty() ? "{" : ",{") + id + R"("from": [0, 0], "to": [1, 1]})";
    std::vector<WallId> ids;
    for (const Wall& wall : parsedOrEmpty(levelWithKeys("\"walls\": [" + walls + "]")).walls)
        ids.push_back(wall.id);
    QCOMPARE(ids, (std::vector<WallId>{3, 2, 4, limits::wallId, 1, 5, 6}));
}

void LevelFileTest::layersMayFollowTheWallsOrGoUnlisted() {
    const std::string walls = R"("walls": [{"from": [0, 0], "to": [1, 1], "layer": "b"},
        {"from": [0, 0], "to": [1, 1]}, {"from": [0, 0], "to": [1, 1], "layer": "Walls"}])";
    const auto layerNames = [](const Level& level) {
        std::string names;
        for (const Wall& wall : level.walls)
            names += level.layers.at(wall.layer).name + ' ';
        return names;
    };
    QCOMPARE(layerNames(parsedOrEmpty(levelWithKeys(walls))), "b Walls Walls ");
    const std::string listed = R"(, "layers": [{"name": "a"}, {"name": "Walls"}, {"name": "b"}])";
    QCOMPARE(layerNames(parsedOrEmpty(levelWithKeys(walls + listed))), "b a Walls ");
}

void LevelFileTest::propertiesAreKept() {
    const std::string keys =
        R"({"z": "12", "format": "x", "version": 2, "": false, "least": -9223372036854775808, )"
        R"("most": 9223372036854775807, "vast": 1e+300, "exact": 9223372036854775808})";
    const Level level = parsedOrEmpty(levelWithKeys(R"("walls": [], "properties": )" + keys));
    QVERIFY(levelText(level).find(keys) != std::string::npos);

    const Level spelt =
        parsedOrEmpty(levelWithKeys(R"("walls": [], "properties": {"a": 9007199254740993.00})"));
    QCOMPARE(spelt.properties, (Properties{{"a", std::int64_t{9007199254740993}}}));

    const Level whole{.properties = {{"a", 1e17}}};
    QCOMPARE(levelText(parsedOrEmpty(levelText(whole))), levelText(whole));
}

void LevelFileTest::anyDoubleAndTextSurvives() {
    std::mt19937_64 random(1);
    const auto number = [&random] {
        return std::ldexp(std::uniform_real_distribution(-1e7, 1e7)(random),
                          -static_cast<int>(random() % 80));
    };
    Level level;
    for (WallId id = 1; id <= 3000; ++id)
        level.walls.push_back({id, {number(), number()}, {number(), number()}});
    level.walls.push_back({3001, {1e7, -1e7}, {5e-324, 0.1 + 0.2}});
    std::string text = "%1 洞 🎱";
    for (int c = 0; c < 128; ++c)
        text += static_cast<char>(c);
    level.markers = {{text, {}, {{text, text}}}};
    QCOMPARE(parsedOrEmpty(levelText(level)), level);
}

void LevelFileTest::readingAndWritingCanBeCancelled() {
    Level level;
    level.walls.resize(20'000);
    std::vector<double> shares;
    const Progress untilHalf = [&shares](double share) { return shares.emplace_back(share) < 0.5; };
    const auto stoppedInTime = [&shares] {
        return std::ranges::is_sorted(shares) && shares.size() > 2 && std::exchange(shares, {}).back() < 0.7;
    };
    QVERIFY(!writeLevel(
        level, [](std::string_view) { return true; }, untilHalf));
    QVERIFY(stoppedInTime());
    QCOMPARE(parseLevel(levelText(level), untilHalf).error().code, ErrorCode::Cancelled);
    QVERIFY(stoppedInTime());
    QVERIFY(!writeLevel({}, [](std::string_view) { return false; }));
}

void LevelFileTest::loadingNamesTheFile() {
    const QTemporaryDir folder;
    QFile file(folder.filePath("Höhle.carom"));
    const auto load = [&file] { return loadLevel(file.fileName().toStdU16String()); };
    QCOMPARE(load().error().code, ErrorCode::CannotRead);
    QCOMPARE(loadLevel(folder.path().toStdU16String()).error().code, ErrorCode::CannotRead);

    QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    file.write("{\n\"format\": 3");
    QCOMPARE(errorText(load()), file.fileName() + ":2: format: Expected a string.");
    QVERIFY(file.resize(limits::fileBytes + 1));
    QVERIFY(errorText(load()).contains("1 GiB"));
}

CAROM_TEST_SUITE(level_file_test, LevelFileTest)
#include "level_file_test.moc"
