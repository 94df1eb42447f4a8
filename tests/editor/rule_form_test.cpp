#include "editor/designer.h"
#include "edits/ready_made/ready_made.h"
#include "edits/wiring.h"
#include "panels/timeline.h"
#include "playtest/look_ahead.h"

#include <QHelpEvent>
#include <QTextDocumentFragment>

using namespace carom;
using namespace carom::editor;

class RuleFormTest : public QObject {
    Q_OBJECT

    /// With a plate to the player's left, and a gate.
    static Level withPlate() {
        Level level = roomLevel();
        level.walls.push_back({5, {256, 32}, {256, 96}});
        level.zones = {{.name = "plate", .points = {{64, 112}, {96, 112}, {96, 144}, {64, 144}}}};
        level.movers = {
            {.name = "<b>gate", .walls = {5}, .slide = {0, 64}, .when = MoverTrigger::Touch, .id = 1}};
        return level;
    }
    static void press(Designer& designer, const QString& button) {
        QCoreApplication::processEvents();
        QTest::mouseClick(designer.control<QToolButton>(button), Qt::LeftButton);
    }
    static void pick(Designer& designer, const QString& button, const QString& item) {
        press(designer, button);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const QList<QAction*> items = menu->actions();
        const auto found = std::ranges::find(
            items, item, [](const QAction* one) { return one->text().section('\t', 0, 0); });
        QVERIFY2(found != items.end(), qPrintable(item));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
        QCoreApplication::processEvents();
    }
    /// As the designer reads them.
    static QStringList sentences(Designer& designer) {
        QCoreApplication::processEvents();
        QStringList all;
        for (const QLabel* label : designer.window.findChildren<QLabel*>()) {
            if (label->isVisible() && label->textFormat() == Qt::RichText)
                all << QTextDocumentFragment::fromHtml(label->text()).toPlainText();
        }
        return all;
    }

private slots:
    void aRuleIsAddedChangedAndRemovedAsASentence() {
        Designer designer;
        designer.load(withPlate());
        designer.click({80, 128});
        pick(designer, "Add a rule", "Open");
        QCOMPARE(sentences(designer), QStringList{"When the player touches this, open (missing)."});
        pick(designer, "Target", "<b>gate");
        designer.fill("For", "3");
        QCOMPARE(sentences(designer), QStringList{"When the player touches this, open <b>gate for 3 s."});
        QCOMPARE(designer.level().movers[0].when, MoverTrigger::Rule);

        designer.choose("Who", "a ball");
        designer.choose("When", "leaves");
        designer.fill("If", "coin 2.5");
        QVERIFY(designer.window.noticeBar().text().contains("whole numbers"));
        designer.fill("If", "coin 5, red");
        designer.fill("After", "0.5");
        designer.choose("Action", "Hurt");
        pick(designer, "Add an action", "Add");
        QCOMPARE(
            sentences(designer),
            QStringList{
                "When a ball leaves this, coin is at least 5 and red is at least 1, wait 0.5 s, hurt the player by 1 and add 1 to score."});
        QVERIFY(parseLevel(designer.text()));
        press(designer, "Remove the Action");
        QCOMPARE(designer.level().zones[0].rules.at(0).then.at(0).kind, ActionKind::Add);
        press(designer, "Remove the Rule");
        QVERIFY(designer.level().zones[0].rules.empty() && sentences(designer).isEmpty());
    }

    void everyKindOfActionIsValidForEveryOwner() {
        Level level = withPlate();
        level.markers = {{.position = {64, 48}}};
        Designer designer;
        designer.load(level);
        const auto kinds = fieldsOf<Action>().front().info.choices;
        for (const Vec2 owner : {Vec2{600, 400}, {64, 48}, {80, 128}, {256, 64}}) {
            designer.click(owner);
            pick(designer, "Add a rule", "Pocket");
            const int steps = designer.document().undoStack().count();
            for (const FieldChoice& kind : kinds)
                designer.choose("Action", kind.label);
            QCOMPARE(designer.document().undoStack().count(), steps + std::ssize(kinds));
        }
        const Level& now = designer.level();
        QVERIFY(now.rules.size() == 1 && now.markers[0].rules.size() == 1 && now.zones[0].rules.size() == 1 &&
                now.movers[0].rules.size() == 1);
    }

    void aTypesRuleIsChangedThroughAnyOfItsThings() {
        Level level = withPlate();
        level.types = {spikesType()};
        level.zones[0].type = "spikes";
        Designer designer;
        designer.load(level);
        designer.click({80, 128});
        press(designer, "Change the Rule");
        designer.fill("Amount", "-2");
        QCOMPARE(designer.level().types[0].rules[0].then[0].amount, -2);
        designer.run("edit-types");
        QVERIFY(sentences(designer).contains("When the player touches this, heal the player by 2."));
    }

    void theTimelineTellsWhichRuleFiredAndRewindingIsExact() {
        Level level = withPlate();
        Rule rule =
            onTouch({{.kind = ActionKind::Open, .target = "mover:1", .seconds = 1}, {ActionKind::Hurt}});
        rule.below["coin"] = 1;
        level.zones[0].rules = {rule};
        Designer designer;
        designer.load(level);
        designer.key(Qt::Key_F5);
        designer.hold(Qt::Key_Left, true);
        std::vector<Game::State> states{designer.playtest().game().state()};
        for (int step = 0; step < 100; ++step) {
            designer.hold(Qt::Key_Left, step < 20);
            designer.play(1);
            states.push_back(designer.playtest().game().state());
        }
        auto* timeline = designer.window.findChild<Timeline*>();
        QString told;
        for (int x = 0; x < timeline->width() / 4; x += 4) {
            QHelpEvent pointing(QEvent::ToolTip, {x, 5}, {});
            QCoreApplication::sendEvent(timeline, &pointing);
            told += QTextDocumentFragment::fromHtml(timeline->toolTip()).toPlainText();
        }
        for (const char* text :
             {"“plate”: When the player touches this and “coin” is below 1, open “<b>gate” for 1 s",
              "(coin = 0)", "Hurt by “plate”", "Died", "Time is up"})
            QVERIFY2(told.contains(text), text);
        for (const int step : {99, 13, 50, 12, 73, 0}) {
            designer.playtest().seek(step);
            QVERIFY(designer.playtest().game().state() == states[step]);
        }
    }

    void thePlanShowsThingsAsTheyAreNow() {
        Level level = withPlate();
        level.markers = {{.position = {64, 208}, .id = 1, .radius = 16, .hidden = true}};
        level.zones[0].rules = {onTouch({{.kind = ActionKind::Hide, .target = "mover:1"},
                                         {.kind = ActionKind::Show, .target = "marker:1"},
                                         {ActionKind::Lose}})};
        Designer designer;
        designer.load(level);
        designer.key(Qt::Key_F5);
        designer.key(Qt::Key_F4);
        const auto colorAt = [&](Vec2 point) {
            return designer.picture().pixelColor(designer.editor.canvas().camera().toScreen(point).toPoint());
        };
        const auto banner = [&] {
            return designer.picture().copy(designer.picture().width() / 2 - 30, 70, 60, 28);
        };
        const QImage before = banner();
        QVERIFY(colorAt({64, 208}) == Theme().floor && colorAt({256, 64}) == Theme().door);
        designer.hold(Qt::Key_Left, true);
        designer.play(15);
        QVERIFY(colorAt({64, 208}) != Theme().floor && colorAt({256, 64}) != Theme().door &&
                banner() != before);
    }

    void aBallsPathEndsWhereItIsSentBack() {
        Level level = withPlate();
        level.player.reset();
        level.balls = {{{240, 128}, {-240, 0}}};
        level.zones[0].rules = {
            onTouch({{.kind = ActionKind::Teleport, .to = Vec2{160, 220}}}, Toucher::Ball)};
        const PathAhead path = pathAhead(Game(level), level.balls[0], 5);
        QVERIFY(std::abs(path.points.back().x - 104) <= 4 && path.points.back().y == 128);
    }
};

CAROM_TEST_SUITE(rule_form_test, RuleFormTest)
#include "rule_form_test.moc"
