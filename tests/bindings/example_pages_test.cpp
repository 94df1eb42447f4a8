// Each example's web page is played to its end, with real keys and with real touches.

#include "browser.h"
#include "by_hand.h"
#include "support/suite.h"

#include <carom/campaign.h>
#include <carom/checks.h>
#include <carom/level_file.h>

#include <QUrl>

#include <set>

using namespace carom;
using namespace carom::testing;

class ExamplePagesTest : public QObject {
    Q_OBJECT

    static std::set<QString> keysOf(const Input& hand) {
        const std::map<std::string, QString> keys{
            {"jump", "Space"}, {"launch", "Space"}, {"left", "ArrowLeft"}, {"right", "ArrowRight"}};
        std::set<QString> down;
        for (const std::string& button : hand.buttons)
            down.insert(keys.at(button));
        if (hand.move.x != 0)
            down.insert(hand.move.x < 0 ? "ArrowLeft" : "ArrowRight");
        if (hand.move.y != 0)
            down.insert(hand.move.y < 0 ? "ArrowUp" : "ArrowDown");
        return down;
    }

    /// Where a shot's drag begins and ends on the screen.
    static std::pair<QPointF, QPointF> dragOf(Browser& page, const Game& game, const Shot& shot) {
        const auto pixelOf = [&](Vec2 place) {
            const QJsonValue pixel = page("pixel", place.x, place.y);
            return QPointF(pixel["x"].toDouble(), pixel["y"].toDouble());
        };
        const Vec2 ball = game.positionOf(shot.ball);
        return {pixelOf(ball), pixelOf(ball + shot.velocity / 4)};
    }

    static void pressKeys(Browser& page, const Game& game, const Input& before, const Input& now) {
        const std::set<QString> were = keysOf(before);
        const std::set<QString> are = keysOf(now);
        for (const QString& key : were) {
            if (!are.contains(key))
                page("up", key);
        }
        for (const QString& key : are) {
            if (!were.contains(key))
                page("down", key);
        }
        if (now.shot) {
            const auto [from, to] = dragOf(page, game, *now.shot);
            page("drag", from.x(), from.y(), to.x(), to.y());
        }
    }

    /// A thumb rests on the view as a stick, and each button has a finger of its own.
    void moveFingers(Browser& page, const Game& game, const Input& before, const Input& now) {
        const auto fingerOf = [](const std::string& button) {
            return button == "right" ? 2 : button == "left" ? 3 : 1;
        };
        for (const std::string& button : before.buttons) {
            if (std::ranges::count(now.buttons, button) == 0)
                page.touch("touchEnd", {{fingerOf(button), fingers_.extract(fingerOf(button)).mapped()}});
        }
        for (const std::string& button : now.buttons) {
            if (fingers_.contains(fingerOf(button)))
                continue;
            fingers_[fingerOf(button)] =
                page.boxOf(QString(".buttons button:has-text('%1')").arg(button.c_str())).center();
            page.touch("touchStart", fingers_);
        }
        if (const QPointF rest(100, 400); now.move != before.move) {
            if (fingers_.try_emplace(0, rest).second)
                page.touch("touchStart", fingers_);
            fingers_[0] = rest + 48 * QPointF(now.move.x, now.move.y);
            page.touch("touchMove", fingers_);
        }
        if (now.shot) {
            const auto [from, to] = dragOf(page, game, *now.shot);
            page.touch("touchStart", {{0, from}});
            page.touch("touchMove", {{0, to}});
            page.touch("touchEnd");
        }
    }

    Scratch folder_;
    std::map<int, QPointF> fingers_;

private slots:
    void initTestCase() { SKIP_IF_MISSING(missingForBrowser()); }

    void isPlayedToItsEnd_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"metroidvania/metroidvania.campaign", "trap.carom", "keep.carom",
                                 "golf/golf.campaign", "jackpot.carom"})
            QTest::newRow(file) << file;
    }

    void isPlayedToItsEnd() {
        QFETCH(const QString, file);
        const std::string path = sourcePath("resources/examples/" + file).toStdString();
        const std::optional<Campaign> campaign =
            file.endsWith(".campaign") ? std::optional(*loadCampaign(path)) : std::nullopt;
        const Level level = campaign ? *campaign->levels[0].level : *loadLevel(path);
        exported(level, folder_.path("example.html"), {.campaign = campaign ? &*campaign : nullptr});
        const std::optional<CheckReport> report =
            campaign ? CampaignChecker().check(*campaign) : checkLevel(level);
        QVERIFY(report && report->solution);
        const Game start = campaign ? Game(*campaign) : Game(level);
        const std::vector<Input> hands = playedByHand(start, *report->solution);
        QVERIFY(!hands.empty());

        Browser page(folder_);
        for (const QString device : {"desktop", "phone"}) {
            page("open", QUrl::fromLocalFile(folder_.path("example.html")).toString(), device, true);
            page("await", "#prompt", "to play");
            page("advance", 1);
            device == "phone" ? page("click", "canvas") : page("press", "x");
            fingers_.clear();
            Game game = start;
            Input before;
            for (auto run = hands.begin(); run != hands.end();) {
                const auto end =
                    std::find_if(run, hands.end(), [&](const Input& hand) { return hand != *run; });
                device == "phone" ? moveFingers(page, game, before, *run)
                                  : pressKeys(page, game, before, *run);
                page("advance", static_cast<int>(end - run));
                // Only a shot needs to know where things are.
                for (before = *run; run != end; ++run)
                    game.step(*run);
            }
            page("advance", 30);
            QVERIFY2(page.read("#headline").startsWith("Finished in"), qPrintable(device));
        }
    }
};

CAROM_TEST_SUITE(example_pages_test, ExamplePagesTest)
#include "example_pages_test.moc"
