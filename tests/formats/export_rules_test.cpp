#include "helpers.h"
#include "support/suite.h"

#include <carom/level_file.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

using namespace carom;
using namespace carom::testing;

/// What becomes of rules, their links, hidden things and riders in the other formats.
class ExportRulesTest : public QObject {
    Q_OBJECT

    /// The level, its type and its things all have rules with links.
    static Level vault() {
        Level level = imported(CAROM_SOURCE_DIR "/tests/bindings/vault.carom").level;
        level.zones[4].id = 12;
        level.rules[0].then.push_back({.kind = ActionKind::Hide, .target = "zone:12"});
        level.types[0].rules[0].then.push_back({.kind = ActionKind::Toggle, .target = "mover:2"});
        level.types.insert(level.types.begin(), {.name = "plain"});
        level.rules[0].below = {{"a \"<b>\"\n墙", 2}};
        return level;
    }

    Scratch scratch_;

private slots:
    void tiledGivesBackAnEqualLevel() {
        for (const Level& level : {vault(), imported(CAROM_SOURCE_DIR "/tests/bindings/tower.carom").level}) {
            for (const char* name : {"a.tmx", "a.tmj"}) {
                QCOMPARE(exported(level, scratch_.path(name)), QStringList());
                QCOMPARE(levelText(imported(scratch_.path(name)).level).c_str(), levelText(level).c_str());
            }
        }
    }

    void aLinkToWhatWasDeletedInTiledNamesNothingElse() {
        exported(vault(), scratch_.path("a.tmx"));
        scratch_.edit("a.tmx", R"(name="carom.id" type="string" value="2")", R"(name="gone" value="")");
        const Imported result = imported(scratch_.path("a.tmx"));
        QCOMPARE(result.level.types[1].rules[0].then[2].target, std::string(missingTarget));
        QVERIFY(result.level.markers[3].rides.empty() &&
                result.level.zones[0].rules == vault().zones[0].rules);
        VERIFY_CONTAINS(result.notes.join(' '), "name things that are gone");
    }

    void aLinkToALayerThatIsLeftOutIsMissing() {
        Level level = vault();
        level.layers.push_back({"Gates"});
        level.walls[5].layer = 1;
        exported(level, scratch_.path("a.carom"));
        QCOMPARE(
            imported(scratch_.path("a.carom"), {.layers = {"Walls"}}).level.zones[0].rules[0].then[0].target,
            std::string(missingTarget));
    }

    void whatCannotWorkIsRefusedByName() {
        const auto refusal = [this](const Level& level, const char* before, const char* after) {
            exported(level, scratch_.path("a.tmx"));
            return refusalOf(scratch_.edit("a.tmx", before, after));
        };
        VERIFY_CONTAINS(refusal(vault(), "checkpoint", "explode"), "explode");
        VERIFY_CONTAINS(refusal(vault(), "checkpoint", "open"), "markers[2].rules[0].then[0].target");
        VERIFY_CONTAINS(refusal(vault(), "lose", "explode"), "carom.sharedRules");
        Level boxed{.player = Player{.mode = PlayerMode::Platformer, .size = Vec2{20, 40}, .corner = 7.25}};
        VERIFY_CONTAINS(refusal(boxed, "7.25", "11"), "corner radius of 11");
    }

    void godotHasEachThingsWholeRulesAndNoHiddenWall() {
        Level level = vault();
        level.movers[0].hidden = true;
        VERIFY_CONTAINS(exported(level, scratch_.path("a.tscn")).join(' '),
                        "Rules are kept only as metadata");
        const QString scene = bytesOf(scratch_.path("a.tscn"));
        VERIFY_CONTAINS(scene, "metadata/par = 2");
        VERIFY_CONTAINS(scene, "metadata/id = 12");
        QCOMPARE(scene.count(QRegularExpression("metadata/rules = .*toggle")), 2);
        QCOMPARE(scene.count(QRegularExpression("metadata/rules = .*lose")), 1);
        QCOMPARE(scene.count("disabled = true"), 1);
    }

    void aModelsAnimationFollowsTheStopsAndCarriesTheRiders() {
        exported(vault(), scratch_.path("a.glb"));
        const QByteArray file = bytesOf(scratch_.path("a.glb"));
        const int jsonSize = qFromLittleEndian<qint32>(file.data() + 12);
        const QJsonDocument model = QJsonDocument::fromJson(file.mid(20, jsonSize));
        const auto numbersOf = [&](const QJsonValue& accessor) {
            const QJsonValue view =
                model["bufferViews"][model["accessors"][accessor.toInt()]["bufferView"].toInt()];
            QList<float> numbers(view["byteLength"].toInt() / 4);
            std::memcpy(numbers.data(), file.data() + 28 + jsonSize + view["byteOffset"].toInt(),
                        4 * numbers.size());
            return numbers;
        };
        QCOMPARE(model["animations"].toArray().size(), 1);
        const QJsonValue animation = model["animations"][0];
        QCOMPARE(numbersOf(animation["samplers"][0]["input"]), (QList<float>{0, 0.75, 100.75, 101}));
        const QJsonValue rider = model["nodes"][animation["channels"][2]["target"]["node"].toInt()];
        QVERIFY(rider["name"] == "prize" && rider["extras"]["id"] == 4 && rider["extras"]["hidden"] == true);
        QList<float> places = numbersOf(animation["samplers"][2]["output"]);
        std::ranges::for_each(places, [](float& metres) { metres *= 32; });
        QCOMPARE(places, (QList<float>{60, 0, 200, 150, 0, 200, 150, 0, 200, 150, 0, 170}));
    }

    void aPictureDashesWhatStartsHidden() {
        const auto dashesIn = [this](const Level& level) {
            exported(level, scratch_.path("a.svg"));
            return bytesOf(scratch_.path("a.svg")).count("stroke-dasharray");
        };
        Level level = vault();
        const qsizetype before = dashesIn(level);
        level.movers[0].hidden = true;
        QCOMPARE(dashesIn(level), before + 1);
        level.markers[3].hidden = false;
        QCOMPARE(dashesIn(level), before + 1 - 4);
    }

    void theOthersSayThatRulesAreLeftOut() {
        const Level level{.walls = {{1, {0, 0}, {9, 0}}}, .rules = {{.then = {{ActionKind::Lose}}}}};
        for (const char* name : {"a.svg", "a.csv"})
            VERIFY_CONTAINS(exported(level, scratch_.path(name)).join(' '), "Rules");
    }
};

CAROM_TEST_SUITE(export_rules_test, ExportRulesTest)
#include "export_rules_test.moc"
