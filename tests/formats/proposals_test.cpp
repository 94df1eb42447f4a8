// What an import makes of a map by its shape, what it brings along, and what it admits to be guessing.

#include "helpers.h"
#include "support/drawn_maps.h"
#include "support/suite.h"

#include <carom/checks.h>
#include <carom/game.h>

#include <QRegularExpression>

using namespace carom;
using namespace carom::testing;

class ProposalsTest : public QObject {
    Q_OBJECT

    Imported read(const QStringList& rows, const QMap<char, QString>& tiles,
                  const QMap<char, QString>& objects, const QString& more = {},
                  const ImportPlan& plan = {}) const {
        return imported(scratch_.write("a.tmx", generated::drawnMap(rows, tiles, objects, more)),
                        {.plan = plan});
    }
    static QString wallsOf(const Imported& map) { return map.plan.roles.keys(ImportRole::Wall).join(' '); }
    static QString guessesOf(const Imported& map) {
        QStringList guesses;
        for (const std::string& guess : map.level.notes.guesses.all())
            guesses << QString::fromStdString(guess);
        guesses.sort();
        return guesses.join(' ');
    }
    static QString problemsOf(const Level& level) {
        QStringList lines;
        const CheckReport report = checkLevel(level).value();
        for (const Problem& problem : report.problems)
            lines << QString("%1: %2").arg(infoOf(problem.kind).id, describe(problem.message).c_str());
        return lines.join('\n');
    }

    Scratch scratch_;

private slots:
    void aSideViewIsKnownInAnyLanguage() {
        const Imported map = read(generated::hillside(), {{'*', "Taivas"}, {'#', "Maa"}, {',', "Ruoho"}},
                                  {{'a', "Pelaaja"}, {'e', "Vihollinen"}});
        QCOMPARE(wallsOf(map), "layer:Maa");
        QCOMPARE(map.level.player->mode, PlayerMode::Platformer);
        QCOMPARE_LT(distance(map.level.player->position, {24, 105}), 2);
        QCOMPARE(guessesOf(map), "moves start walls");
    }

    void aViewFromAboveIsKnownByItsShape() {
        const QStringList rows{"############", "#    #     #", "# a  #  e  #", "#    #     #",
                               "#          #", "#    #     #", "## #####  ##", "#    #     #",
                               "#  e #   z #", "#    #     #", "############"};
        const Imported map = read(rows, {{'*', "Lattia"}, {'#', "Kivi"}},
                                  {{'a', "Pelaaja"}, {'e', "Vihollinen"}, {'z', "exit"}});
        QCOMPARE(wallsOf(map), "layer:Kivi");
        QCOMPARE(map.plan.physics, ImportPhysics::TopDown);
        const CheckReport report = checkLevel(map.level).value();
        QVERIFY(report.finishable == true && !report.proved);
        VERIFY_CONTAINS(problemsOf(map.level),
                        "not-proved: The verdicts are not sure, since the import has guessed what is solid.");

        const Imported settled = read(rows, {{'*', "Lattia"}, {'#', "Kivi"}}, {{'z', "exit"}}, {},
                                      {.roles = {{"layer:Kivi", ImportRole::Wall}},
                                       .physics = ImportPhysics::TopDown,
                                       .start = Vec2{40, 40}});
        QVERIFY(guessesOf(settled).isEmpty() && checkLevel(settled.level)->proved);
    }

    void aBoundaryThatHoldsTheThingsIsNoWall() {
        const Imported map = read(
            generated::hillside(), {{'#', "collision"}}, {{'a', "player"}, {'e', "enemy"}},
            "</objectgroup><objectgroup name='camera bounds'><object x='0' y='16' width='300' height='112'/>");
        QCOMPARE(wallsOf(map), "layer:collision");
    }

    void aNoThatRestsOnTheJumpNamesThatGuess() {
        QStringList rows = generated::hillside();
        rows[6][21] = ' ';
        rows[0][2] = 'z';
        // Seven cells up is within four more than the usual jump, and twelve is not.
        const auto withLedge = [&] {
            return read(rows, {{'#', "collision"}}, {{'a', "player"}, {'z', "exit"}}, {},
                        {.physics = ImportPhysics::SideView});
        };
        QCOMPARE(guessesOf(withLedge()), "jump moves");
        QVERIFY(!checkLevel(withLedge().level)->proved);
        rows.insert(1, 6, QString(24, ' '));
        const auto withPlan = [&](const ImportPlan& plan) {
            return read(rows, {{'#', "collision"}}, {{'a', "player"}, {'e', "enemy"}, {'z', "exit"}}, {},
                        plan)
                .level;
        };
        const Level guessed = withPlan({});
        QCOMPARE(guessed.player->size, std::optional(Vec2{12, 14}));
        QCOMPARE(checkLevel(guessed)->finishable, std::nullopt);
        VERIFY_CONTAINS(problemsOf(guessed),
                        "But the import has guessed how the player and the level's things move.");
        for (const double jump : {32, 448}) {
            const ImportPlan plan{
                .character = SavedCharacter{{.mode = PlayerMode::Platformer, .jump = jump}, {0, 980}}};
            QVERIFY(*parsePlan(planText(plan)) == plan);
            QCOMPARE(checkLevel(withPlan(plan))->finishable, jump > 32);
        }
    }

    void hazardsPitsAndCheckpointsWork() {
        QStringList rows = generated::hillside();
        rows[6] = " a c  ^ o            z  ";
        const Level level = read(rows, {{'#', "collision"}, {'^', "Spikes"}},
                                 {{'a', "player"}, {'c', "Checkpoint"}, {'o', "Coin"}, {'z', "exit"}}, {},
                                 {.physics = ImportPhysics::SideView})
                                .level;
        const auto eventsFrom = [&](double x) {
            Game game(level);
            game.player()->position.x = x;
            QStringList kinds;
            for (int step = 0; step < 120 && !kinds.contains("die") && !kinds.contains("teleport"); ++step) {
                for (const Event& event : game.step({{1.5, 0}}))
                    kinds << QString::fromUtf8(nameOf(event.kind));
            }
            return kinds.filter(QRegularExpression("checkpoint|die|take|teleport")).join(' ');
        };
        QCOMPARE(eventsFrom(24), "checkpoint die");
        QCOMPARE(eventsFrom(122), "take teleport");
    }

    void laddersSpringsPlatformsAndPortalsLeadOn() {
        const QStringList rows{"                    ", "                    ", "                 z  ",
                               "               #####", "               #####", "               #####",
                               "               #####", "               #####", " a             #####",
                               "####################"};
        const auto isSolvedWith = [&](const QString& more) {
            const Level level = read(rows, {{'#', "collision"}}, {{'a', "player"}, {'z', "exit"}}, more,
                                     {.physics = ImportPhysics::SideView})
                                    .level;
            return !level.notes.guesses.has("jump") && checkLevel(level)->finishable == true;
        };
        QVERIFY(!isSolvedWith({}));
        QVERIFY(isSolvedWith("<object type='Ladder' x='224' y='40' width='16' height='104'/>"));
        QVERIFY(isSolvedWith("<object type='Spring' x='200' y='136' width='16' height='8'/>"));
        QVERIFY(isSolvedWith(
            "<object type='MovingPlatform' x='200' y='128' width='32' height='8'/><object name='way' x='216' y='130'><polyline points='0,0 0,-72'/></object>"));
        QVERIFY(isSolvedWith(
            "<object type='Portal' x='96' y='128' width='16' height='16'><properties><property name='destination' value='top'/></properties></object><object name='top' x='250' y='30'><point/></object>"));
    }

    void aBodyFitsItsLadders() {
        const Imported map = read(
            generated::hillside(), {{'#', "collision"}}, {},
            "<object type='player' x='16' y='88' width='24' height='24'/><object type='ladder' x='64' y='16' width='16' height='96'/>");
        QCOMPARE(map.level.player->size, std::optional(Vec2{12, 24}));
    }

    void anExitSaysWhereItLeadsAndWhatItNeeds() {
        const Level level =
            read(
                generated::hillside(), {{'#', "collision"}}, {{'a', "player"}, {'e', "Key"}},
                "<object name='me.Trigger' x='368' y='64' width='16' height='48'><properties><property name='to' value='maps/cave.tmx'/></properties></object>")
                .level;
        QCOMPARE(level.zones.front().leadsTo, "cave");
        QVERIFY(level.zones.front().rules.at(0).atLeast == (Counts{{"key", 1}}));
    }

    void aStartIsTakenFromTheMapsProperties() {
        QByteArray map = generated::drawnMap(generated::hillside(), {{'#', "collision"}}, {});
        map.replace(
            "<tileset",
            "<properties><property name='spawnX' value='4.5'/><property name='spawnY' value='1'/></properties><tileset");
        QCOMPARE(imported(scratch_.write("a.tmx", map)).level.player->position, (Vec2{72, 16}));
    }

    void anExportHasTilesWhereItsWallsLieOnTheGrid() {
        Level level = read(generated::hillside(), {{'#', "collision"}}, {{'a', "player"}}).level;
        for (const QString name : {"out.tmx", "out.tmj"}) {
            exported(level, scratch_.path(name), {.grid = 16});
            QVERIFY(imported(scratch_.path(name)).level == level);
            QVERIFY(imported(scratch_.path(name)).notes.filter("tile layers").empty());
            QByteArray painted = bytesOf(scratch_.path(name));
            painted[painted.indexOf('1', painted.indexOf(name.endsWith('x') ? "<data" : "\"data\""))] = '0';
            QCOMPARE(imported(scratch_.write("painted-" + name, painted)).notes.filter("tile layers").size(),
                     1);
            // As a game would read it, with no regard for Carom's own properties.
            const QString plain =
                scratch_.write(name, bytesOf(scratch_.path(name)).replace("carom.s", "other.s"));
            QCOMPARE(wallsText(imported(plain, {.layers = {"Solids"},
                                                .solidTileLayers = {"Solids"},
                                                .plan = {.edgeIsWall = true}})
                                   .level),
                     wallsText(level));
        }
        QVERIFY(QFile::exists(scratch_.path("out-tile.png")));
        level.walls[0].from.x += 3;
        exported(level, scratch_.path("off.tmx"), {.grid = 16});
        QVERIFY(!bytesOf(scratch_.path("off.tmx")).contains("<layer"));
    }
};

CAROM_TEST_SUITE(proposals_test, ProposalsTest)
#include "proposals_test.moc"
