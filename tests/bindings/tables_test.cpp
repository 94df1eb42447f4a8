// Each row of the core's tables must reach each language.

#include "hosts.h"
#include "lists.h"
#include "support/suite.h"

#include <carom.h>
#include <carom/game.h>
#include <carom/level_file.h>

#include <bit>

using namespace carom;
using namespace carom::testing;

class TablesTest : public QObject {
    Q_OBJECT

    static QString wordOf(std::string_view text) {
        return QByteArray(text.data(), std::ssize(text)).toBase64();
    }
    static QString wordOf(double number) { return QString::number(std::bit_cast<quint64>(number), 16); }

    /// What the C API gives: numbers as their bits, and texts in Base64.
    QString wordsInC(carom_list list, std::uint32_t index, std::string_view key) const {
        std::vector<carom_value> values(64);
        std::uint32_t count = 0;
        if (carom_level_field(level_, list, index, std::string(key).c_str(), values.data(), 64, &count) !=
            CAROM_OK)
            QTest::qFail(carom_last_error(), __FILE__, __LINE__);
        QStringList words;
        for (const carom_value& value : std::span(values).first(count)) {
            if (value.name_size > 0)
                words << wordOf({value.name, value.name_size});
            if (value.type == CAROM_VALUE_TEXT)
                words << wordOf({value.text, value.text_size});
            else if (value.type == CAROM_VALUE_POINT)
                words << wordOf(value.point.x) << wordOf(value.point.y);
            else
                words << wordOf(value.type == CAROM_VALUE_FLAG ? static_cast<double>(value.whole)
                                                               : value.number);
        }
        return words.join(',');
    }

    /// A flag that has fields of its own shows those if it is set, and otherwise nothing.
    template <typename Record>
    void expectFields(const c::ListInfo& list, std::uint32_t index, const Record& record,
                      const QString& inTypeScript, const std::string& prefix = {}) {
        forEachField<Record>([&]<typename Value>(const FieldInfo& field, Value Record::*member) {
            const std::string path = prefix + std::string(field.key);
            if constexpr (std::is_same_v<Value, Rules> || std::is_same_v<Value, std::vector<Action>>) {
                for (std::size_t place = 0; const auto& part : record.*member)
                    expectFields(list, index, part, inTypeScript,
                                 path + '[' + std::to_string(place++) + "].");
                return;
            }
            const bool isGroup = std::ranges::any_of(fieldsOf<Record>(), [&](const Field<Record>& other) {
                return other.info.group() == field.key;
            });
            const auto isSet = [&](std::string_view flag) {
                return wordsInC(list.number, index, flag) != "0";
            };
            if (field.presence == FieldPresence::Absent || (isGroup && isSet(field.key)) ||
                (!field.group().empty() && !isSet(field.group())))
                return;
            const QString key = QString::fromStdString(path);
            expected_ << QString("%1/%2/%3=").arg(lists_.last()).arg(index).arg(key.toLower()) +
                             (isGroup ? "" : wordsInC(list.number, index, path));
            typeScript_ += QString(inTypeScript + '.' + key).replace(".", "!.") + ";\n";
        });
    }

    void verifyHasAllLines(const QByteArray& output) const {
        const QStringList lines = QString(output).split('\n');
        for (const QString& line : expected_)
            QVERIFY2(lines.contains(line), qPrintable(line));
    }

    Scratch folder_;
    QString path_;
    carom_level level_ = 0;
    QStringList lists_;
    QStringList expected_;
    QString typeScript_;

private slots:
    void initTestCase() {
        Level level = richLevel();
        level.markers.push_back({.name = "coin", .radius = 12.5});
        level.markers.push_back({.name = "guard", .enemy = true, .enemyPatrol = {{1, 2}, {3, 4}}});
        level.zones.push_back({.points = {{0, 0}, {8, 0}, {0, 8}}, .teleport = Vec2{5, 6}});
        level.types.push_back({.name = "chest", .fields = {{"gold", ValueKind::Number, 2.5}}});
        level.walls.push_back({.id = 9999, .to = {8, 8}});
        level.movers.push_back({.walls = {9999}, .when = MoverTrigger::Touch});
        level.floors.push_back({.points = {{0, 0}, {8, 0}, {0, 8}}, .height = 24, .ceiling = 128, .id = 7});
        level.movers.push_back({.floors = {7}, .rise = 64});
        const Rule rule{RuleTrigger::Leave,
                        Toucher::CueBall,
                        {{"a", 2}, {"b", 3}},
                        {{"c", 4}},
                        true,
                        0.5,
                        {{.kind = ActionKind::Set, .counter = "a", .amount = 7, .seconds = 2},
                         {.kind = ActionKind::Teleport, .to = Vec2{3, 4}}}};
        level.markers[0].rules = level.zones[0].rules = level.movers[0].rules =
            level.types[0].rules = {rule, rule};
        level.player->locked = true;
        level.player->dashNeeds = "boots";
        path_ = folder_.write("all.carom", levelText(level).c_str());
        QCOMPARE(carom_level_load(path_.toUtf8(), &level_), CAROM_OK);
        c::forEachList([&]<typename Member>(const c::ListInfo& list, Member Level::*member) {
            const auto items = c::itemsIn(level.*member);
            QVERIFY(!items.empty());
            lists_ << QString::fromUtf8(list.key);
            for (std::uint32_t index = 0; index < items.size(); ++index)
                expectFields(list, index, items[index],
                             "level." + lists_.last() + (std::ranges::range<Member> ? "[0]" : ""));
        });
        QVERIFY(
            expected_.contains(QString("markers/%1/radius=").arg(level.markers.size() - 2) + wordOf(12.5)));
        QVERIFY(expected_.contains("zones/0/rules[1].then[0].amount=" + wordOf(7)));
    }
    void cleanupTestCase() { carom_free(level_); }

    void inC() {
        const QString header =
            bytesOf(sourcePath("core/bindings/c/include/carom_tables.h")).replace("_", "").toLower();
        for (int number = 0; const std::string_view kind : eventKindNames)
            VERIFY_CONTAINS(
                header, QString("caromevent%1 = %2,").arg(QString::fromUtf8(kind).toLower()).arg(number++));
    }

    void inCSharp() {
        SKIP_IF_MISSING(missingForMono());
        const QString program = compiledCSharp("tests/bindings/programs/Fields.cs", folder_);
        const QByteArray output = outputOf("mono", QStringList{program, path_} + lists_, folder_);
        verifyHasAllLines(output);
        QStringList kinds;
        for (const std::string_view kind : eventKindNames)
            kinds << wordOf(kind);
        VERIFY_CONTAINS(output, "events=" + kinds.join(',') + '\n');
    }

    void inJavaScriptAndItsTypes() {
        SKIP_IF_MISSING(missingForNode());
        installNpmPackage(folder_);
        verifyHasAllLines(outputOfScript("fields.js", QStringList{path_} + lists_, folder_));
        for (const std::string_view kind : eventKindNames)
            typeScript_ += QString("'%1' satisfies EventKind;\n").arg(QString::fromUtf8(kind));
        folder_.write("game.ts", typeScript_.toUtf8() + R"(
            import { loadCarom, type EventKind, type Level } from "carom";
            import { loadChecks } from "carom/checks";
            declare const level: Level;
            const game = (await loadCarom()).parseLevel("").play();
            export const x: number | undefined = game.player?.position.x;
            export const sealed: boolean | undefined = (await loadChecks()).check("").sealed;
            // @ts-expect-error
            game.step({ move: [1, 0] });
            // @ts-expect-error
            level.walls[0].hight;)");
        const QStringList arguments{"--strict", "--noEmit", "--module", "nodenext", "game.ts"};
        QCOMPARE(outputOf(sourcePath("tests/bindings/node_modules/.bin/tsc"), arguments, folder_), "");
    }
};

CAROM_TEST_SUITE(tables_test, TablesTest)
#include "tables_test.moc"
