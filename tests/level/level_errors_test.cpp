#include "fixtures.h"
#include "support/suite.h"

#include <carom/level_file.h>

using namespace carom;

class LevelErrorsTest : public QObject {
    Q_OBJECT
private slots:
    void aFaultIsNamedWithItsPlace_data();
    void aFaultIsNamedWithItsPlace();
    void theLineIsThatOfTheValue();
    void theHeaderExplainsOtherFaults();
    void aFileCutOffAnywhereIsRefused();
    void onlyTheBallPastTheLimitIsRefused();
    void aMessageStaysOneShortLine();
};

void LevelErrorsTest::aFaultIsNamedWithItsPlace_data() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("message");
    const auto file = [](const std::string& text, const char* message) {
        QTest::newRow(message) << QByteArray::fromStdString(text) << message;
    };
    const auto keys = [&](const std::string& text, const char* message) {
        file(levelWithKeys(R"("walls": [], )" + text), message);
    };
    const auto wall = [&](const std::string& text, const char* message) {
        file(levelWithKeys(R"("layers": [{"name": "a"}], "walls": [{"id": 5, "from": [0, 0], "to": [1, 1]},
            {"from": [0, 0], )" +
                           text + "}]"),
             message);
    };
    file("", "The file is empty");
    file("[]", "line 1: Expected an object");
    file(std::string("\xFF\xFE{\0}\0", 6), "not valid UTF-8 JSON");
    file(levelWithKeys(R"("walls": [])") + "{}", "expected end of input");
    file(levelWithKeys(R"("walls": [])") + '\0' + "{}", "more data after the end");
    file(R"({"version": 1, "walls": []})", "\"format\" is missing");
    file(R"({"format": "carom", "walls": []})", "\"version\" is missing");
    file(R"({"format": "carom", "version": 1})", "\"walls\" is missing");
    file(R"({"format": "carom", "version": 0})", "version: 0 is out of range");
    file(R"({"format": "carom", "version": "1"})", "version: Expected a number");
    keys("", "unexpected '}'");
    keys(R"("walls": [])", "\"walls\" is repeated");
    keys(
        R"("cellsize": 1)",
        "Unknown key \"cellsize\": it is mistyped, or else from a newer Carom. The keys here are: format, version, cellSize,");
    keys(R"("cellSize": NaN )", "cellSize: This is not valid UTF-8 JSON at “NaN”");
    keys(R"("cellSize": 0)", "cellSize: 0 is out of range");
    keys(R"("cellSize": 1e999)", "cellSize: 1e999 is out of range");
    keys(R"("player": null)", "player: Expected an object");
    keys(R"("player": {"mode": "fly"})", "player.mode: Unknown mode \"fly\"");
    keys(R"("player": {"radius": -1})", "player.radius: -1 is out of range");
    keys(R"("player": {"speed": 600000001})",
         "player.speed: 600000001 is out of range: the limits are 0 and 600000000");
    keys(R"("balls": {})", "balls: Expected an array");
    keys(R"("balls": [{"radius": 10000001}])", "balls[0].radius: 10000001 is out of range");
    keys(R"("balls": [{"velocity": [4.5e8, 6e8]}])",
         "balls[0].velocity: The speed 750000000 is past the limit of 600000000");
    keys("\"markers\": [{\"name\": \"H\xF6hle\"}]", "markers[0].name: This is not valid UTF-8");
    keys(R"("layers": [{"name": "a"}, {"name": "a"}])", "layers[1].name: The layer name \"a\" is repeated");
    keys(R"("layers": [{"color": "red"}])", "layers[0].color: \"red\" is not a colour");
    keys(R"("properties": {"a": 1, "a": 1})", "properties: The key \"a\" is repeated");
    keys(R"("properties": {"a": [1]})", "properties.a: Expected a string, a number");
    keys(R"("properties": {"a": 18446744073709551615})", "properties.a: The number has too many digits");
    keys(R"("properties": {"b": -9223372036854775809.0})", "properties.b: The number has too many digits");
    keys(R"("properties": {"a": )" + std::string(100'000, '['), "deeper than the limit of 64");
    keys(R"("editor": {"reference": {"opacity": 2}})", "editor.reference.opacity: 2 is out of range");
    wall(R"("id": 6)", "walls[1]: The required key \"to\" is missing");
    wall(R"("from": [0, 0])", "walls[1]: The key \"from\" is repeated");
    wall(R"("to": [1])", "walls[1].to: Expected an array of two numbers");
    wall(R"("to": [1, 2, 3])", "to: Expected an array of two numbers");
    wall(R"("to": [1, "2"])", "walls[1].to[1]: Expected a number");
    wall(R"("to": [-10000000.5, 0])",
         "to[0]: -10000000.5 is out of range: the limits are -10000000 and 10000000");
    wall(R"("to": [1, 1], "id": 5)", "walls[1].id: The id 5 is repeated: walls[0]");
    wall(R"("id": 0)", "walls[1].id: 0 is out of range");
    wall(R"("id": -1)", "walls[1].id: -1 is out of range");
    wall(R"("id": 1.5)", "walls[1].id: 1.5 is out of range");
    wall(R"("id": 9007199254740992)", "from 1 to 9007199254740991");
    wall(R"("bounce": 1.01)", "walls[1].bounce: 1.01 is out of range");
    wall(R"("oneWay": 1)", "walls[1].oneWay: Expected true or false");
    wall(R"("to": [1, 1], "layer": "b")", "walls[1].layer: There is no layer \"b\"");
}

void LevelErrorsTest::aFaultIsNamedWithItsPlace() {
    QFETCH(QByteArray, text);
    QFETCH(QString, message);
    const QString found = errorText(parseLevel(text.toStdString()));
    QVERIFY2(found.contains(message), qPrintable(found));
}

void LevelErrorsTest::theLineIsThatOfTheValue() {
    for (const std::string end : {"\n", "\r\n"}) {
        for (const char* fault : {"\"cellSize\": -1", "\"size\": 1", "\"cellSize\": tru"})
            QCOMPARE(parseLevel(levelWithKeys(std::string(end).append(end).append(fault).append(end)))
                         .error()
                         .line,
                     3U);
    }
}

void LevelErrorsTest::theHeaderExplainsOtherFaults() {
    const Result<Level> newer =
        parseLevel(R"({"lights": [{"version": 1}], "walls": 3, "version": 3, "format": "carom"})");
    QCOMPARE(newer.error().code, ErrorCode::NewerVersion);
    QVERIFY(errorText(newer).contains("newer Carom is needed"));
    const Result<Level> other = parseLevel(R"({"inputs": [], "format": "carom-recording", "version": 1})");
    QCOMPARE(other.error().code, ErrorCode::Unsupported);
}

void LevelErrorsTest::aFileCutOffAnywhereIsRefused() {
    const std::string whole = fixtureText("version1.carom");
    QVERIFY(parseLevel(whole));
    for (std::size_t size = 0; size < whole.rfind('}'); ++size)
        QVERIFY(!parseLevel(whole.substr(0, size)));
}

void LevelErrorsTest::onlyTheBallPastTheLimitIsRefused() {
    std::string balls = R"("walls": [], "balls": [{})";
    for (std::size_t i = 1; i < limits::balls; ++i)
        balls += ",{}";
    QVERIFY(parseLevel(levelWithKeys(balls + "]")));
    QVERIFY(errorText(parseLevel(levelWithKeys(balls + ",{}]"))).contains("limit of 100000"));
}

void LevelErrorsTest::aMessageStaysOneShortLine() {
    const std::string vast(100'000, '1');
    for (const std::string& text :
         {"{\"" + vast, "{\"" + vast + "\": 1}", vast, std::string(R"({"a\nb": 1})")}) {
        const QString message = errorText(parseLevel(text));
        QVERIFY2(!message.isEmpty() && message.size() < 300 && !message.contains('\n'),
                 qPrintable(message.left(400)));
    }
}

CAROM_TEST_SUITE(level_errors_test, LevelErrorsTest)
#include "level_errors_test.moc"
