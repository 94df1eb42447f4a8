#include "support/rule_scenes.h"
#include "support/suite.h"

#include <carom/editing.h>
#include <carom/recording.h>
#include <carom/rules.h>

using namespace carom;
using namespace carom::generated;

class RulesFileTest : public QObject {
    Q_OBJECT
    using enum ActionKind;

    static Result<Level> levelWith(const QString& keys) {
        return parseLevel(R"({"format": "carom", "version": 2, "walls": [], )" + keys.toStdString() + '}');
    }
    static QString faultIn(const Result<Level>& level) {
        return level ? QString() : describe(level.error()).c_str();
    }

    /// Much is under way in it at any time.
    static Level busyLevel() {
        Level level = corridor();
        level.player->health = 3;
        level.balls = {{.position = {300, 20}, .velocity = {400, 90}, .cue = true}, {{680, 80}, {300, 0}}};
        const std::string gate = addGate(level, 700);
        level.movers[0].rules = {onTouch({adding("hits"), acting(Hide, "", 0.3)}, {}, Toucher::Ball)};
        level.zones = {
            stripAt(100, {onTouch({acting(Open, gate, 3), acting(Checkpoint)}),
                          {.on = RuleTrigger::Leave, .after = 1, .then = {adding("late")}}}),
            stripAt(400, {onTouch({hurting(2)}), onTouch({sendingTo({})}, {{"late", 1}}, Toucher::CueBall)}),
            stripAt(500, {onTouch({acting(Pocket)}, {}, Toucher::ObjectBall)})};
        level.zones[2].drag = 50;
        level.markers = {{.position = {250, 50},
                          .radius = 30,
                          .rules = {onTouch({adding("score", 1e12), acting(Hide, "", 0.5)})}}};
        level.rules = {{.then = {setting("lives", 3)}}, {.atLeast = {{"late", 3}}, .then = {acting(Lose)}}};
        level.par = 4;
        return level;
    }
    static InputScript toAndFro(int first, int last) {
        InputScript inputs;
        for (int step = first; step < last; ++step)
            inputs.append({{step % 160 < 110 ? 4.0 : -4.0, 0}});
        return inputs;
    }

private slots:
    void rulesAreSpelledAsTheManualSays() {
        const Result<Level> level = levelWith(R"("movers": [{"id": 4, "walls": [], "when": "rule"}],
            "markers": [{"rules": [{"on": "leave", "by": "ball", "if": {"coin": 5}, "unless": {"done": 1}, "once": true,
                                    "after": 2, "then": [{"do": "open", "target": "mover:4", "for": 3}]}]}])");
        QCOMPARE(faultIn(level), "");
        QCOMPARE(level->markers[0].rules, (Rules{{RuleTrigger::Leave,
                                                  Toucher::Ball,
                                                  {{"coin", 5}},
                                                  {{"done", 1}},
                                                  true,
                                                  2,
                                                  {acting(Open, "mover:4", 3)}}}));
        QCOMPARE(*parseRules(rulesText(level->markers[0].rules)), level->markers[0].rules);
        QCOMPARE(*parseLevel(levelText(busyLevel())), busyLevel());
    }

    void aBadRuleIsRefusedByItsPlace_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("fault");
        const auto action = [](const char* text, const char* fault) {
            QTest::newRow(text) << R"({"on": "touch", "then": [{"do": "finish"}, )" + QString(text) + "]}"
                                << "then[1]" + QString(fault);
        };
        action(R"({"do": "explode"})", R"(.do: Unknown do "explode")");
        action(R"({"do": "open", "target": "mover:9"})", ".target: The level has no mover:9.");
        action(R"({"do": "open"})", R"(.target: The action "open" needs a target)");
        action(R"({"do": "open", "target": "gate"})", R"(.target: "gate" is not a reference)");
        action(R"({"do": "hide", "target": "wall:1"})",
               R"(.target: The action "hide" does not work on wall:1.)");
        action(R"({"do": "add"})", ".counter: A counter needs a name.");
        action(R"({"do": "add", "counter": "a", "amount": 0.5})", ".amount: A counter holds whole numbers");
        action(R"({"do": "hurt", "for": 2})", R"(.for: The action "hurt" has no "for".)");
        QTest::newRow("no trigger") << R"({"then": []})"
                                    << "on: A thing's rule needs";
        QTest::newRow("negative") << R"({"on": "touch", "if": {"a": -1}, "then": []})"
                                  << "if.a: -1 is out of range";
    }
    void aBadRuleIsRefusedByItsPlace() {
        QFETCH(QString, rule);
        QFETCH(QString, fault);
        const QString message = faultIn(levelWith(R"("markers": [{}, {"rules": [)" + rule + "]}]"));
        QVERIFY2(message.contains("markers[1].rules[0]." + fault), qPrintable(message));
    }

    void theLimitsAreRefusedByName() {
        Level level{.types = {{.name = "coin", .rules = Rules(1000, onTouch({}))}}};
        level.markers.resize(1000, {.type = "coin"});
        QVERIFY(!checkRules(level));
        level.rules.emplace_back();
        QVERIFY(faultIn(parseLevel(levelText(level))).contains("more rules than the limit of 1000000"));
        level = {.rules = {{}}};
        for (std::size_t counter = 0; counter < limits::counters; ++counter)
            level.rules[0].atLeast.emplace(std::to_string(counter), 1);
        QVERIFY(parseLevel(levelText(level)));
        const EditableLevel full(level);
        Draft draft(full);
        draft.add(Marker{.rules = {onTouch({adding("one more")})}});
        QVERIFY(describe(draft.finish().error()).ends_with("more counters than the limit of 10000."));
    }

    void aLevelWhoseTargetWasDeletedStillOpens() {
        Level level = busyLevel();
        level.markers[0].rides = "mover:1";
        level.movers.clear();
        const Result<Level> saved = parseLevel(levelText(level));
        QCOMPARE(faultIn(saved), "");
        QVERIFY(saved->zones[0].rules[0].then[0].target == missingTarget && saved->markers[0].rides.empty());
    }

    void aRecordingFromAnyMomentPlaysOnAsTheGameDoes() {
        const Level level = busyLevel();
        Game whole(level);
        for (int first = 0; first < 500; first += 23) {
            const InputScript rest = toAndFro(first, 600);
            const Result<Recording> recording = parseRecording(recordingText(*record(whole, rest)));
            QVERIFY(recording && !replay(Game(level), *recording));
            Game again(level);
            rewindTo(again, *recording);
            QCOMPARE(again.situation(), whole.situation());
            for (int step = 1; step <= 23; ++step) {
                again.step(*rest.inputOf(step));
                whole.step(*rest.inputOf(step));
            }
            QVERIFY(again.situation() == whole.situation() && playsAlike(again.bodies(), whole.bodies()));
        }
        QVERIFY(whole.counter("late") > 0);
        QVERIFY(whole.counter("hits") > 0);
        QVERIFY(!whole.isInPlay(1));
    }

    void aReplayNoticesAnotherScore() {
        Level level = busyLevel();
        const Recording recording = *record(Game(level), toAndFro(0, 100));
        level.markers[0].rules[0].then[0].amount = 7;
        const std::optional<Difference> difference = replay(Game(level), recording);
        QVERIFY(
            difference &&
            QString(describe(difference->message).c_str()).contains("“score” does not become 1000000000000"));
    }

    void aRecordingOfRelease11KeepsItsKeysAndOpenDoors() {
        Level level = corridor();
        level.markers = {{.position = {900, 20}, .exit = true},
                         {.name = "scenery"},
                         {.position = {100, 50}, .gives = "red"}};
        addGate(level, 200);
        level.movers[0].when = MoverTrigger::Given;
        level.movers[0].needs = "red";
        level.movers[0].spends = true;
        const Result<Recording> recording = parseRecording(R"({"format": "carom-recording", "version": 2,
            "player": {"position": [50, 50]}, "inputs": [{"steps": 100, "move": [4, 0]}], "results": [],
            "situation": {"movers": [{"progress": 1, "outward": true, "unlocked": true}], "enemies": [], "footing": {},
                          "taken": [1], "keys": ["blue", "blue"], "finished": false, "stays": []}})");
        Game game(level);
        rewindTo(game, *recording);
        for (int step = 0; step < 100; ++step)
            game.step({{4, 0}});
        QVERIFY(game.player()->position.x == 450 && game.situation().keys == (Counts{{"blue", 2}}));
    }
};

CAROM_TEST_SUITE(rules_file_test, RulesFileTest)
#include "rules_file_test.moc"
