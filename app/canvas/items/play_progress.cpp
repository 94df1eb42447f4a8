// Down the right side of a playtest: health, counters, shots, and what has just happened.

#include "canvas/items/play_notices.h"
#include "edits/numbers.h"
#include "edits/totals.h"
#include "looks/looks.h"

#include <carom/text.h>

namespace carom::editor {
namespace {

class ProgressColumn {
public:
    ProgressColumn(Sketch& sketch, const Playtest& playtest, const Level& level)
        : sketch_(sketch), playtest_(playtest), game_(playtest.game()), level_(level),
          corner_(sketch.camera.size.width() - 10, 10) {}

    void addHealth() {
        if (const std::optional<Player>& player = playtest_.now().player;
            player && (player->health != 1 || game_.health() != 1))
            add(QObject::tr("%1 of %2").arg(formatted(game_.health()), formatted(player->health)),
                sketch_.theme.enemy, "thing-heart");
    }

    void addCounters() {
        Counts counters = game_.situation().keys;
        counters.erase(std::string(shotsCounter));
        for (const ThingType& type : level_.types) {
            if (type.icon == "coin" && giversOf(level_, type.name) > 0)
                counters.emplace(type.name, 0);
        }
        for (std::size_t rows = 0; const auto& [name, count] : counters) {
            if (++rows <= maxRows)
                addCounter(name, count);
        }
    }

    void addShots() {
        if (game_.campaign())
            return addScoreCard();
        const std::uint64_t shots = game_.counter(shotsCounter);
        if (level_.par > 0)
            add(QObject::tr("Shots: %1 · Par: %2").arg(shots).arg(level_.par),
                shots > level_.par ? sketch_.theme.enemy : sketch_.theme.ball);
        else if (shots > 0)
            add(QObject::tr("Shots: %1").arg(shots), sketch_.theme.ball);
    }

    /// A zone that does nothing else is there to count balls.
    void addBallsInZones() {
        std::map<std::string_view, int> ballsByZone;
        for (const auto [body, place] : game_.situation().stays) {
            if (body < 0 || playtest_.now().player || place >= level_.zones.size())
                continue;
            if (const Zone& zone = level_.zones[place]; !zone.exit && zone.rules.empty() && zone.type.empty())
                ++ballsByZone[zone.name];
        }
        for (std::size_t rows = 0; const auto& [zone, count] : ballsByZone) {
            if (++rows <= maxRows)
                add(QObject::tr("%1: %2").arg(QString::fromUtf8(zone), QString::number(count)),
                    sketch_.theme.zone);
        }
    }

    /// A rule's sentence is too long to read in passing, so it shows during a pause.
    void addHappenings() {
        constexpr std::size_t maxHappenings = 4;
        const History& history = playtest_.history();
        const std::int64_t now = playtest_.step();
        std::size_t rows = 0;
        for (std::int64_t step = std::min(now, history.last());
             step > std::max(history.first(), now - Playtest::fadeSteps); --step) {
            for (const Happening& happening : history.stepTo(step).happenings) {
                const bool isFault = happening.kind == Event::Kind::Runaway;
                if ((playtest_.isInspecting() || !happening.isAboutRule()) && ++rows <= maxHappenings)
                    add(happening.text, isFault ? sketch_.theme.later : faded(sketch_.theme.text, 0.8), {},
                        happening.isAboutRule() || isFault ? static_cast<int>(0.55 * corner_.x())
                                                           : usualWidth);
            }
        }
    }

private:
    static constexpr std::size_t maxRows = 16;
    static constexpr int usualWidth = 240;

    void add(const QString& text, const QColor& color, const QString& icon = {}, int widest = usualWidth) {
        const QString fitting =
            sketch_.painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, widest);
        QRectF plate = sketch_.plateFor(fitting);
        plate.moveTopRight(corner_);
        sketch_.plate(plate, fitting, color);
        corner_.setY(plate.bottom() + 4);
        if (!icon.isEmpty())
            sketch_.icon(sketch_.camera.toLevel({plate.left() - 13, plate.center().y()}), 20, icon, color);
    }

    /// The last holes, and the total.
    void addScoreCard() {
        constexpr std::size_t mostHoles = 9;
        const std::vector<Score> card = game_.scoreCard();
        const Score total = totalOf(card);
        const auto addScore = [this](const QString& name, const Score& score) {
            add(score.par > 0 ? QObject::tr("%1 · Shots: %2 · Par: %3")
                                    .arg(name, QString::number(score.shots), QString::number(score.par))
                              : QObject::tr("%1 · Shots: %2").arg(name, QString::number(score.shots)),
                score.par > 0 && score.shots > score.par ? sketch_.theme.enemy : sketch_.theme.ball, {},
                2 * usualWidth);
        };
        if (total.shots + total.par == 0)
            return;
        for (const Score& score : std::span(card).last(std::min(card.size(), mostHoles)))
            addScore(QString::fromStdString(excerpt(game_.campaign()->levels[score.level].name)), score);
        if (card.size() > 1)
            addScore(QObject::tr("Total"), total);
    }

    void addCounter(const std::string& counter, std::uint64_t count) {
        const QString name = QString::fromStdString(counter);
        const QColor color = colorOfKey(counter, level_.types);
        const std::size_t givers = giversOf(level_, counter);
        const auto type = std::ranges::find(level_.types, counter, &ThingType::name);
        if (type != level_.types.end() && type->icon == "coin")
            return add(game_.campaign() ? QString::number(count)
                                        : QObject::tr("%1 of %2").arg(count).arg(givers),
                       color, iconOf(*type));
        if (givers == 0 && std::ranges::count(level_.zones, counter, &Zone::gives) == 0)
            return add(QObject::tr("%1: %2").arg(name, formattedCount(static_cast<double>(count))),
                       sketch_.theme.text);
        const auto waitsForIt = [&](const Mover& mover) {
            return mover.when == MoverTrigger::Given && mover.needs == counter;
        };
        add(count > 1 ? QObject::tr("%1 × %2").arg(name, QString::number(count)) : name, color,
            std::ranges::any_of(level_.movers, waitsForIt) ? "thing-switch" : "thing-key");
    }

    Sketch& sketch_;
    const Playtest& playtest_;
    const Game& game_;
    const Level& level_;
    QPointF corner_;
};

} // namespace

Score totalOf(const std::vector<Score>& card) {
    Score total;
    for (const Score& score : card) {
        total.shots += score.shots;
        total.par += score.par;
    }
    return total;
}

void sketchPlayProgress(Sketch& sketch, const Playtest& playtest, const Level& level) {
    ProgressColumn column(sketch, playtest, level);
    column.addHealth();
    column.addCounters();
    column.addShots();
    column.addBallsInZones();
    column.addHappenings();
}

} // namespace carom::editor
