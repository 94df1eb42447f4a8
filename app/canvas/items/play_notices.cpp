#include "canvas/items/play_notices.h"

#include "edits/numbers.h"
#include "looks/looks.h"

namespace carom::editor {
namespace {

constexpr std::size_t maxRows = 16;
constexpr std::size_t maxHappenings = 4;

/// A row of plates: each button with its key, lit while it is held, and what else there is to know.
void paintControls(Sketch& sketch, Playtest& playtest, const QString& tip, QPointF place) {
    const auto add = [&](const QString& text, const QColor& color) {
        const QString fitting =
            sketch.painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 420);
        const QRectF plate = sketch.plateFor(fitting).translated(place);
        sketch.plate(plate, fitting, color);
        place.setX(plate.right() + 6);
    };
    const Game& game = playtest.game();
    const std::vector<ButtonKey>& buttons = playtest.steering().buttons();
    for (const auto& [button, key] : std::span(buttons).first(std::min(buttons.size(), maxRows))) {
        if (key != 0)
            add(QObject::tr("%1: %2").arg(nameOfKey(key), titleOfButton(button)),
                game.isHeld(button) ? sketch.theme.selected : sketch.theme.mover);
    }
    if (!tip.isEmpty())
        add(tip, sketch.theme.ball);
}

/// Down the right side: the keys that the player holds, the counts of shots and of balls in zones, and what
/// has just happened.
void paintProgress(Sketch& sketch, const Playtest& playtest, const Level& level) {
    QPointF corner(sketch.camera.size.width() - 10, 10);
    const auto add = [&](const QString& text, const QColor& color) {
        const QString fitting =
            sketch.painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 240);
        QRectF plate = sketch.plateFor(fitting);
        plate.moveTopRight(corner);
        sketch.plate(plate, fitting, color);
        corner.setY(plate.bottom() + 4);
        return plate;
    };
    std::size_t rows = 0;
    for (const auto& [key, count] : playtest.game().situation().keys) {
        if (++rows > maxRows)
            break;
        const QString name = QString::fromStdString(key);
        const QRectF plate = add(count > 1 ? QObject::tr("%1 × %2").arg(name, QString::number(count)) : name,
                                 colorOfKey(key, level.types));
        const auto waitsForIt = [&](const Mover& mover) {
            return mover.when == MoverTrigger::Given && mover.needs == name.toStdString();
        };
        sketch.icon(sketch.camera.toLevel({plate.left() - 13, plate.center().y()}), 20,
                    std::ranges::any_of(level.movers, waitsForIt) ? "thing-switch" : "thing-key",
                    colorOfKey(key, level.types));
    }
    const History& history = playtest.history();
    if (const int shots = history.shotsUpTo(playtest.step()); shots > 0)
        add(QObject::tr("Shots: %1").arg(shots), sketch.theme.ball);
    std::map<std::string_view, int> ballsByZone;
    for (const auto [body, zone] : playtest.game().situation().stays) {
        if (body >= 0 && !playtest.now().player && zone < level.zones.size() && !level.zones[zone].exit)
            ++ballsByZone[level.zones[zone].name];
    }
    for (const auto& [zone, count] : ballsByZone) {
        if (++rows <= maxRows)
            add(QObject::tr("%1: %2").arg(QString::fromUtf8(zone), QString::number(count)),
                sketch.theme.zone);
    }
    rows = 0;
    for (std::int64_t step = playtest.step();
         step > std::max(history.first(), playtest.step() - Playtest::fadeSteps); --step) {
        for (const History::Happening& happening :
             step <= history.last() ? history.stepTo(step).happenings : std::vector<History::Happening>()) {
            if (++rows <= maxHappenings)
                add(happening.text(), faded(sketch.theme.text, 0.8));
        }
    }
}

void paintBanner(Sketch& sketch, const QString& text, const QColor& color) {
    sketch.painter.save();
    QFont large = sketch.painter.font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.8);
    sketch.painter.setFont(large);
    QRectF plate = sketch.plateFor(text);
    plate.moveCenter({sketch.camera.size.width() / 2, 84});
    sketch.plate(plate, text, color);
    sketch.painter.restore();

    const QString again = QObject::tr("F5 starts again");
    const QRectF under = sketch.plateFor(again);
    sketch.plate(under.translated(plate.center().x() - under.width() / 2, plate.bottom() + 4), again,
                 sketch.theme.text);
}

QString textOfFinish(const History& history) {
    const std::optional<std::int64_t> step = history.finish();
    if (!step)
        return QObject::tr("Finished");
    const int shots = history.shotsUpTo(*step);
    return shots > 0 ? QObject::tr("Finished in %Ln shot(s)", nullptr, shots)
                     : QObject::tr("Finished in %1 s")
                           .arg(formatted(static_cast<double>(*step) / stepsPerSecond, 2));
}

} // namespace

void sketchPlayNotices(Sketch& sketch, Playtest& playtest, const Level& level, const QString& state,
                       const QString& tip) {
    const QColor& mode = playtest.isPaused() ? sketch.theme.warning : sketch.theme.player;
    sketch.box(sketch.camera.visible(), solid(mode, 4));
    const QRectF banner = sketch.plateFor(state).translated(10, 10);
    sketch.plate(banner, state, sketch.theme.text);
    paintControls(sketch, playtest, tip, banner.bottomLeft() + QPointF(0, 6));
    paintProgress(sketch, playtest, level);
    const Situation& situation = playtest.game().situation();
    if (situation.finished)
        paintBanner(sketch, textOfFinish(playtest.history()), sketch.theme.earliest);
    else if (std::ranges::any_of(situation.enemies, &EnemyState::hasCaught))
        paintBanner(sketch, QObject::tr("Caught"), sketch.theme.enemy);
}

} // namespace carom::editor
