// The proof of a platformer's campaign.

#include "checks/scenes.h"
#include "support/campaigns.h"
#include "support/suite.h"

namespace carom {
namespace {

void addScreen(Campaign& campaign, const char* name, Vec2 tiles, const std::vector<std::string>& rows) {
    generated::addLevel(campaign, name, generated::tiled(rows, generated::hero()), tiles * 32);
}

/// The key lies in the first screen, the second ends in a drop, and the third has the door.
Campaign keyBehindADrop(int depth) {
    Campaign campaign;
    addScreen(campaign, "attic", {0, 0},
              {"##########", "#        #", "#k        ", "##  @     ", "##########"});
    addScreen(campaign, "hall", {10, 0},
              {"##########", "#        #", "         #", "         #", "#####  ###"});
    std::vector<std::string> cellar{"#####  ###"};
    cellar.insert(cellar.end(), depth - 1, "###      #");
    cellar.insert(cellar.end(), {"#ED      #", "##########"});
    addScreen(campaign, "cellar", {10, 5}, cellar);
    return campaign;
}

} // namespace

class CampaignJumpsTest : public QObject {
    Q_OBJECT
private slots:
    void findsAKeyLeftBehindADrop() {
        const Campaign campaign = keyBehindADrop(6);
        const CheckReport report = scenes::reportOf(campaign);
        QVERIFY(scenes::isSolved(campaign, report));
        QCOMPARE(scenes::kindsOf(report), "softlock");
        QCOMPARE(
            scenes::messageOf(report.problems[0]),
            "Softlock: the player can go from “hall” to “cellar” without the key “key” from “attic”, and then cannot finish.");
        const Game stuck = scenes::played(campaign, *report.problems[0].playtest);
        QVERIFY(stuck.level() == 2 && stuck.situation().footing.grounded && stuck.counter("key") == 0);
    }

    void aWayBackUpMendsIt() {
        const Campaign campaign = keyBehindADrop(1);
        const CheckReport report = scenes::reportOf(campaign);
        QCOMPARE(scenes::kindsOf(report), "");
        QVERIFY(report.proved && scenes::isSolved(campaign, report));
    }

    void aJumpThatOnlyGetsOverTheEdgeIsNoWayBack() {
        const CheckReport report = scenes::reportOf(keyBehindADrop(2));
        QCOMPARE(report.finishable, true);
        QVERIFY(!report.proved);
    }

    void aMoveOpensAScreenAbove() {
        Campaign campaign;
        addScreen(campaign, "hub", {0, 0},
                  {"##   #####", "#        #", "#        #", "#         ", "#      @  ", "##########"});
        addScreen(campaign, "shrine", {10, 0},
                  {"##########", "#        #", "#        #", "        b#", "    ^  ###", "##########"});
        addScreen(campaign, "roof", {0, -5},
                  {"##########", "#        #", "#        #", "#       E#", "##---#####"});
        const CheckReport report = scenes::reportOf(campaign);
        QCOMPARE(scenes::kindsOf(report), "");
        QVERIFY(report.proved && scenes::isSolved(campaign, report));
        QCOMPARE(report.levels[1].unlocks, std::vector{Move::AirJumps});
        QCOMPARE(report.levels[2].name, "roof");
        QCOMPARE(report.levels[2].stage, 2);
        QCOMPARE(report.levels[2].needs, std::vector<std::string>{"boots"});
        QCOMPARE(report.jumps.back().level, "hub");

        generated::editLevel(campaign, "shrine", [](Level& level) { level.markers.clear(); });
        QCOMPARE(scenes::kindsOf(scenes::reportOf(campaign)), "unfinishable unreachable-level");
    }

    void findsAPitWithinALaterScreen() {
        Campaign campaign = generated::screensInARow(3, 1);
        QVERIFY(scenes::reportOf(campaign).proved);
        std::vector<std::string> rows(8, "#" + std::string(38, ' ') + "#");
        rows[0] = std::string(40, '#');
        rows.insert(rows.end(), 2, std::string(40, ' '));
        rows.insert(rows.end(), 9, std::string(10, '#') + "   " + std::string(27, '#'));
        rows.emplace_back(40, '#');
        rows[7][30] = 'b';
        setLevel(campaign.levels[1], generated::tiled(rows, generated::hero()));
        const CheckReport report = scenes::reportOf(campaign);
        QCOMPARE(report.softlockFree, false);
        QCOMPARE(report.problems[0].level, "screen 1");
        QVERIFY(scenes::played(campaign, *report.problems[0].playtest).positionOf(playerBody).y > 500);
    }

    void gathersCoinsFromEveryScreen() {
        Campaign campaign;
        addScreen(campaign, "left", {0, 0},
                  {"##########", "#c       #", "##   c    ", "#  @      ", "##########"});
        addScreen(campaign, "right", {10, 0},
                  {"##########", "#   c    #", "         #", "        E#", "##########"});
        for (const std::uint64_t wanted : {3, 4}) {
            generated::editLevel(campaign, "right", [&](Level& level) {
                level.markers.back().exit = false;
                level.markers.back().rules = {{.on = RuleTrigger::Touch,
                                               .atLeast = {{"coin", wanted}},
                                               .then = {{ActionKind::Finish}}}};
            });
            const CheckReport report = scenes::reportOf(campaign);
            QCOMPARE(report.finishable, wanted == 3);
            QCOMPARE(report.proved && scenes::isSolved(campaign, report), wanted == 3);
        }
    }

    void goesThroughDoorsBothWays() {
        Campaign campaign;
        generated::addLevel(
            campaign, "yard",
            generated::tiled({"##########", "###      #", "#ED @   E#", "##########"}, generated::hero()));
        generated::addLevel(
            campaign, "shed",
            generated::tiled({"#######", "#     #", "#E   k#", "#######"}, generated::hero()));
        for (const auto& [from, to] : {std::pair("yard", "shed"), std::pair("shed", "yard")}) {
            generated::editLevel(campaign, from, [to = to](Level& level) {
                Marker& door = level.markers[level.player ? 1 : 0];
                door.name = door.arrivesAt = "porch";
                door.leadsTo = to;
            });
        }
        const CheckReport report = scenes::reportOf(campaign);
        QCOMPARE(scenes::kindsOf(report), "");
        QVERIFY(report.proved && scenes::isSolved(campaign, report));
    }

    void randomPlayersRefuteNoNo() {
        for (unsigned seed = 1; seed <= 6; ++seed) {
            scenes::Random random(seed);
            Campaign campaign;
            for (int screen = 0; screen < 4; ++screen) {
                std::vector<std::string> rows(8, std::string(10, ' '));
                for (int y = 0; y < 8; ++y) {
                    for (int x = 0; x < 10; ++x) {
                        const bool isOuter = x == 9 * (screen % 2) || y == 7 * (screen / 2);
                        const bool isInner = x == 0 || x == 9 || y == 0 || y == 7;
                        rows[y][x] = isOuter || random.below(10) < (isInner ? 5 : 1) ? '#' : ' ';
                    }
                }
                rows[6][2] = screen == 2 ? '@' : ' ';
                addScreen(campaign, std::to_string(screen).c_str(),
                          {10.0 * (screen % 2), screen < 2 ? 0.0 : 8.0}, rows);
            }
            campaign.start = "2";
            const CheckReport report = scenes::reportOf(campaign);
            Game game(campaign);
            Input input;
            for (int step = 0; step < 20'000; ++step) {
                if (step % 12 == 0)
                    input = {{4.0 * (random.below(3) - 1), 0},
                             random.below(3) > 0 ? std::vector<std::string>{"jump"}
                                                 : std::vector<std::string>()};
                game.step(input);
                const auto level =
                    std::ranges::find(report.levels, campaign.levels[game.level()].name, &LevelAccess::name);
                QVERIFY2(level->isReachable != false, qPrintable(QString::number(seed)));
            }
        }
    }
};

} // namespace carom

CAROM_TEST_SUITE(campaign_jumps_test, carom::CampaignJumpsTest)
#include "campaign_jumps_test.moc"
