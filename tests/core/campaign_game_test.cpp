#include "support/campaigns.h"
#include "support/suite.h"

#include <carom/recording.h>

namespace carom {
namespace {

/// Each has a door at x = 300 that leads to the other's, and the hall a key on the way there.
Campaign hallAndCave() {
    Campaign campaign;
    for (const auto& [name, other] : {std::pair("hall", "cave"), std::pair("cave", "hall")}) {
        Level level{.player = Player{.position = {50, 50}, .health = 3}};
        generated::addRoom(level.walls, {{0, 0}, {400, 100}});
        level.markers = {
            {.name = "door", .position = {300, 50}, .exit = true, .leadsTo = other, .arrivesAt = "door"}};
        if (campaign.levels.empty())
            level.markers.push_back({.position = {150, 50},
                                     .gives = "key",
                                     .rules = {{.on = RuleTrigger::Touch, .then = {{ActionKind::Hurt}}}}});
        generated::addLevel(campaign, name, std::move(level));
    }
    return campaign;
}

/// Up to the step that travels. Returns how many that took, or 0.
int walkToNextLevel(Game& game, Vec2 move, InputScript* kept = nullptr) {
    for (int step = 1; step <= 300; ++step) {
        game.step({move});
        if (kept)
            kept->append({move});
        if (hasTravelled(game))
            return step;
    }
    return 0;
}

void stepOffAndBack(Game& game, InputScript* kept = nullptr) {
    for (int step = 0; step < 10; ++step)
        game.step({{-4, 0}});
    if (kept)
        kept->append({{-4, 0}}, 10);
    walkToNextLevel(game, {4, 0}, kept);
}

} // namespace

class CampaignGameTest : public QObject {
    Q_OBJECT
private slots:
    void countersAndHealthTravel() {
        Game game(hallAndCave());
        QVERIFY(walkToNextLevel(game, {4, 0}) > 0);
        QCOMPARE(game.level(), 1);
        QCOMPARE(game.positionOf(playerBody), (Vec2{300, 50}));
        QCOMPARE(game.events().back().name, "cave");
        QVERIFY(game.counter("key") == 1 && game.health() == 2 && !game.situation().finished);
        QCOMPARE(walkToNextLevel(game, {}), 0);
        stepOffAndBack(game);
        QCOMPARE(game.level(), 0);
        QVERIFY(game.isTaken(2) && game.counter("key") == 1);
    }

    void aFreshLevelBeginsWithNothing() {
        Campaign campaign = hallAndCave();
        campaign.levels[1].fresh = true;
        Game game(campaign);
        walkToNextLevel(game, {4, 0});
        QVERIFY(game.counter("key") == 0 && game.health() == 3);
    }

    void anExitFinishesALevelAloneAndDoesNothingIfItLeadsNowhere() {
        Campaign campaign = hallAndCave();
        Game alone(*campaign.levels[0].level);
        walkToNextLevel(alone, {4, 0});
        QVERIFY(alone.situation().finished);
        campaign.levels[1].name = "grotto";
        Game game(campaign);
        QCOMPARE(walkToNextLevel(game, {4, 0}), 0);
        QVERIFY(!game.situation().finished);
    }

    void theLevelsRulesCatchUpAndTimedActionsEnd() {
        Campaign campaign = hallAndCave();
        generated::editLevel(campaign, "hall", [](Level& level) {
            level.rules = {{.atLeast = {{"gem", 1}}, .then = {{ActionKind::Add, "greeted"}}}};
            level.markers[1].rules = {
                {.on = RuleTrigger::Touch, .then = {{.counter = "star", .seconds = 60}}}};
        });
        generated::editLevel(campaign, "cave", [](Level& level) {
            level.markers.push_back({.position = {300, 50}, .gives = "gem"});
        });
        Game game(campaign);
        walkToNextLevel(game, {4, 0});
        QCOMPARE(game.situation().keys, (Counts{{"gem", 1}, {"key", 1}}));
        stepOffAndBack(game);
        QCOMPARE(game.counter("greeted"), 1);
        stepOffAndBack(game);
        stepOffAndBack(game);
        QVERIFY(game.level() == 0 && game.counter("greeted") == 1);
    }

    void aJumpOverAnEdgeIsTheJumpInOneLevel() {
        const Player hero = generated::hero();
        Game whole(generated::tiled({"############", "#          #", "#          #", "#          #",
                                     "#     #    #", "#@    #    #", "############"},
                                    hero));
        Campaign campaign;
        generated::addLevel(
            campaign, "left",
            generated::tiled({"######", "#     ", "#     ", "#     ", "#     ", "#@    ", "######"}, hero),
            Vec2{-64, 32});
        generated::addLevel(
            campaign, "right",
            generated::tiled({"######", "     #", "     #", "     #", "#    #", "#    #", "######"}, hero),
            Vec2{128, 32});
        Game game(campaign);
        for (int step = 0; step < 200; ++step) {
            const Input input{{4, 0},
                              step > 60 && step < 100 ? std::vector<std::string>{"jump"}
                                                      : std::vector<std::string>()};
            whole.step(input);
            game.step(input);
            const Vec2 shift{game.level() == 0 ? 0.0 : 192, 0};
            QVERIFY2(distance(game.positionOf(playerBody) + shift, whole.positionOf(playerBody)) < 1e-6,
                     qPrintable(QString::number(step)));
        }
        QCOMPARE(game.level(), 1);
    }

    void aStateGoesBackOverLevels() {
        Game game(hallAndCave());
        const Game::State start = game.state();
        walkToNextLevel(game, {4, 0});
        const Game::State there = game.state();
        game.restore(start);
        QVERIFY(game.level() == 0 && !game.isTaken(2));
        walkToNextLevel(game, {4, 0});
        QVERIFY(game.state() == there);
    }

    void playsOnInAnEditedCampaign() {
        Campaign campaign = hallAndCave();
        Game game(campaign);
        walkToNextLevel(game, {4, 0});
        generated::editLevel(campaign, "hall", [](Level& level) {
            level.markers.insert(level.markers.begin(), {.position = {20, 20}, .gives = "gem"});
        });
        std::swap(campaign.levels[0], campaign.levels[1]);
        QVERIFY(game.follow(campaign));
        QCOMPARE(game.level(), 0);
        stepOffAndBack(game);
        QVERIFY(game.level() == 1 && game.isTaken(2) && !game.isTaken(3));
        campaign.levels.pop_back();
        QVERIFY(!game.follow(campaign));
    }

    void aRecordingGoesFromLevelToLevel() {
        Campaign campaign = hallAndCave();
        Game game(campaign);
        InputScript there;
        walkToNextLevel(game, {4, 0}, &there);
        const Game inTheCave = game;
        InputScript back;
        stepOffAndBack(game, &back);
        back.append({{-4, 0}}, 60);
        const Recording first = *parseRecording(recordingText(*record(Game(campaign), there)));
        const Recording second = *parseRecording(recordingText(*record(inTheCave, back)));
        QVERIFY(!replay(Game(campaign), first));
        // It knows that the hall's key is gone.
        QVERIFY(!replay(Game(campaign), second));
        QCOMPARE(std::ranges::count(*second.milestones, Milestone::Kind::Take, &Milestone::kind), 0);

        generated::editLevel(campaign, "hall", [](Level& level) { level.markers[0].leadsTo.clear(); });
        QCOMPARE(describe(replay(Game(campaign), first)->message),
                 "At step 59 the game does not go on to the level “cave”, as it did in the recording.");
    }

    void keepsAScoreCard() {
        Campaign course;
        generated::addLevel(course, "first", generated::golfHole("second", 2));
        generated::addLevel(course, "second", generated::golfHole("", 3));
        Game game(course);
        for (const Vec2 shot : {Vec2{290, 0}, Vec2{0, 320}, Vec2{100, 0}}) {
            game.step({.shot = Shot{0, shot}});
            walkToNextLevel(game, {});
        }
        QCOMPARE(game.scoreCard(), (std::vector<Score>{{0, 2, 2}, {1, 1, 3}}));
        QCOMPARE(game.counter("shots"), 3);
    }
};

} // namespace carom

CAROM_TEST_SUITE(campaign_game_test, carom::CampaignGameTest)
#include "campaign_game_test.moc"
