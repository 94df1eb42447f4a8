// A campaign's own file, and the worlds that are imported as one.

#include "helpers.h"
#include "support/campaign_files.h"
#include "support/suite.h"

#include <carom/checks.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace carom;
using namespace carom::testing;

class CampaignsTest : public QObject {
    Q_OBJECT

    static QString refusalOfList(const QByteArray& keys) {
        const Result<Campaign> campaign =
            parseCampaign((R"({"format": "carom-campaign", "version": 1, )" + keys + '}').toStdString());
        return campaign ? "no error" : QString::fromStdString(describe(campaign.error()));
    }

    /// The levels that its solution goes through, if it is proved and has no problem.
    static QString wayThrough(const Campaign& campaign) {
        const CheckReport report = CampaignChecker().check(campaign).value();
        if (!report.problems.empty() || !report.proved || !report.solution)
            return report.problems.empty() ? "not proved"
                                           : QString::fromStdString(describe(report.problems[0].message));
        Game game(campaign);
        while (const Input* input = report.solution->inputOf(game.state().step + 1))
            game.step(*input);
        QStringList names;
        for (const Score& score : game.scoreCard())
            names << QString::fromStdString(campaign.levels[score.level].name);
        return game.situation().finished ? names.join(' ') : "not finished";
    }

    /// A room of 5 by 3 tiles with these entities.
    static QJsonObject ldtkRoom(const QString& name, const QJsonArray& entities) {
        const QJsonObject walls{{"__identifier", "Walls"},
                                {"__type", "IntGrid"},
                                {"__cWid", 5},
                                {"__cHei", 3},
                                {"__gridSize", 32},
                                {"intGridCsv", QJsonArray{1, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1}}};
        const QJsonObject things{
            {"__identifier", "Things"}, {"__type", "Entities"}, {"entityInstances", entities}};
        return {{"identifier", name}, {"worldX", -1}, {"worldY", -1},
                {"pxWid", 160},       {"pxHei", 96},  {"layerInstances", QJsonArray{things, walls}}};
    }
    static QJsonObject ldtkEntity(const QString& type, int x, const QString& id = {},
                                  const QString& target = {}) {
        const QJsonObject field{{"__identifier", "destination"},
                                {"__type", "EntityRef"},
                                {"__value", QJsonObject{{"entityIid", target}}}};
        return {{"__identifier", type},
                {"iid", id},
                {"px", QJsonArray{x, 48}},
                {"__pivot", QJsonArray{0.5, 0.5}},
                {"width", 16},
                {"height", 16},
                {"fieldInstances", target.isEmpty() ? QJsonArray() : QJsonArray{field}}};
    }

private slots:
    void versionOneOpensWhole() {
        const QString path = fixture("../../level/data/version1.campaign");
        const Result<Campaign> campaign = loadCampaign(path.toStdString());
        QVERIFY(campaign && campaign->levels[0].level && campaign->levels[1].level);
        QCOMPARE(QByteArray::fromStdString(campaignText(*campaign)), bytesOf(path));
    }

    void aBadListNamesThePlace() {
        VERIFY_CONTAINS(refusalOfList(R"("levels": [])"), "no levels");
        VERIFY_CONTAINS(refusalOfList(R"("levels": [{"name": "a"}])"), "path");
        VERIFY_CONTAINS(refusalOfList(R"("start": "b", "levels": [{"name": "a", "path": "a"}])"),
                        "no level “b”");
        VERIFY_CONTAINS(
            refusalOfList(R"("levels": [{"name": "a", "path": "a"}, {"name": "a", "path": "b"}])"),
            "levels[1].name");
        VERIFY_CONTAINS(refusalOfList(R"("levels": [{"name": "a", "path": "a", "size": [0, 1]}])"),
                        "levels[0].size");
    }

    void tenThousandLevelsAreTheLimit() {
        QByteArrayList levels;
        while (levels.size() < 10000)
            levels << QByteArray(R"({"path": "a", "name": "N"})")
                          .replace('N', QByteArray::number(levels.size()));
        QCOMPARE(refusalOfList("\"levels\": [" + levels.join(',') + ']'), "no error");
        VERIFY_CONTAINS(
            refusalOfList("\"levels\": [" + levels.join(',') + R"(, {"path": "a", "name": "a"}])"),
            "more levels than the limit");
    }

    void aCopyReplacesNoLevelOfAnotherCampaign() {
        const Scratch scratch;
        const Campaign campaign = generated::threeRooms();
        QVERIFY(QDir(scratch.path("")).mkdir("copy"));
        scratch.write("copy/west.carom", "somebody's");
        for (int time = 0; time < 2; ++time)
            exported({}, scratch.path("copy.campaign"), {.campaign = &campaign});
        QCOMPARE(bytesOf(scratch.path("copy/west.carom")), "somebody's");
        QCOMPARE(QDir(scratch.path("copy")).entryList(QDir::Files).size(), 4);
        QCOMPARE(wayThrough(imported(scratch.path("copy.campaign")).campaign.value()), "west east tower");
    }

    void aTiledWorldIsOpenWhereItsMapsTouch() {
        const Campaign world =
            imported(fixture("isles.world"), {.plan = {.physics = ImportPhysics::TopDown}}).campaign.value();
        QCOMPARE(world.levels[1].position, std::optional(Vec2{80, 0}));
        QVERIFY(!world.levels[1].level->player);
        QCOMPARE(wayThrough(world), "isle-0-0 isle-1-0");
    }

    void aWorldsMissingMapLeavesTheRest() {
        const Scratch scratch;
        const Imported world = imported(
            scratch.edit("isles.world", "\"y\": 0}", R"("y": 0}, {"fileName": "gone.tmx", "x": 900})"));
        QVERIFY(world.campaign->levels[1].fault && world.campaign->levels[2].level);
        VERIFY_CONTAINS(world.notes.join(' '), "“gone” could not be read");
    }

    void anLdtkProjectFollowsItsReferences() {
        const Scratch scratch;
        const QJsonArray levels{
            ldtkRoom("Hall", {ldtkEntity("Player", 48), ldtkEntity("Stairs", 112, "down", "up")}),
            ldtkRoom("Cellar", {ldtkEntity("Stairs", 48, "up", "down"), ldtkEntity("Exit", 112)})};
        const QJsonObject project{{"jsonVersion", "1.5.3"},
                                  {"worldLayout", "LinearHorizontal"},
                                  {"defs", QJsonObject{{"layers", QJsonArray()}}},
                                  {"levels", levels}};
        const Campaign world = imported(scratch.write("a.ldtk", QJsonDocument(project).toJson()),
                                        {.plan = {.physics = ImportPhysics::TopDown}, .asCampaign = true})
                                   .campaign.value();
        QCOMPARE(wayThrough(world), "Hall Cellar");
    }

    void anEpisodeFollowsDoomsOrder() {
        const QString wad = "/usr/share/games/doom/freedoom1.wad";
        if (!QFile::exists(wad))
            QSKIP("This needs the package freedoom.");
        const Campaign episode = imported(wad, {.map = "E1M1", .asCampaign = true}).campaign.value();
        QStringList ways;
        for (const CampaignLevel& entry : episode.levels) {
            QVERIFY(entry.fresh);
            for (const Zone& zone : entry.level->zones) {
                if (!zone.leadsTo.empty())
                    ways << QString::fromStdString(entry.name.substr(3) + zone.leadsTo.substr(3));
            }
        }
        ways.removeDuplicates();
        ways.sort();
        QCOMPARE(ways.join(' '), "12 23 34 39 45 56 67 78 94");
    }
};

CAROM_TEST_SUITE(campaigns_test, CampaignsTest)
#include "campaigns_test.moc"
