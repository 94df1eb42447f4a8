#include "canvas/items/play_notices.h"

#include "edits/numbers.h"

#include <carom/rules.h>

namespace carom::editor {
namespace {

constexpr std::size_t maxRows = 16;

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
                game.isHeld(button) ? sketch.theme.ball : sketch.theme.mover);
    }
    if (!tip.isEmpty())
        add(tip, sketch.theme.ball);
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

QString textOfFinish(const Playtest& playtest, const Level& level) {
    const Game& game = playtest.game();
    const Score score =
        game.campaign() ? totalOf(game.scoreCard()) : Score{0, game.counter(shotsCounter), level.par};
    if (score.shots > 0) {
        const QString text = QObject::tr("Finished in %Ln shot(s)", nullptr, static_cast<int>(score.shots));
        return score.par > 0 ? QObject::tr("%1 · Par: %2").arg(text).arg(score.par) : text;
    }
    const std::optional<std::int64_t> step = playtest.history().finish();
    return step ? QObject::tr("Finished in %1 s")
                      .arg(formatted(static_cast<double>(*step) / stepsPerSecond, 2))
                : QObject::tr("Finished");
}

/// Only by an enemy that has no rules. One that has does what they say.
bool isCaught(const Situation& situation, const Level& level) {
    const TypeIndex types(level.types);
    auto enemy = situation.enemies.begin();
    for (auto marker = level.markers.begin();
         marker != level.markers.end() && enemy != situation.enemies.end(); ++marker) {
        if (marker->enemy && enemy++->hasCaught && rulesOf(*marker, types).empty())
            return true;
    }
    return false;
}

/// The frame flashes for a moment.
bool wasJustHurt(const Playtest& playtest) {
    const History& history = playtest.history();
    for (std::int64_t step = std::min(playtest.step(), history.last());
         step > std::max(history.first(), playtest.step() - stepsPerSecond / 3); --step) {
        if (std::ranges::count(history.stepTo(step).happenings, Event::Kind::Hurt, &Happening::kind) > 0)
            return true;
    }
    return false;
}

} // namespace

void sketchPlayNotices(Sketch& sketch, Playtest& playtest, const Level& level, const QString& state,
                       const QString& tip) {
    const QColor& mode = playtest.isPaused() ? sketch.theme.warning : sketch.theme.player;
    sketch.box(sketch.camera.visible(),
               wasJustHurt(playtest) ? solid(sketch.theme.enemy, 14) : solid(mode, 4));
    const QRectF banner = sketch.plateFor(state).translated(10, 10);
    sketch.plate(banner, state, sketch.theme.text);
    paintControls(sketch, playtest, tip, banner.bottomLeft() + QPointF(0, 6));
    sketchPlayProgress(sketch, playtest, level);
    const Situation& situation = playtest.game().situation();
    if (situation.finished)
        paintBanner(sketch, textOfFinish(playtest, level), sketch.theme.earliest);
    else if (situation.lost)
        paintBanner(sketch, QObject::tr("Lost"), sketch.theme.enemy);
    else if (isCaught(situation, level))
        paintBanner(sketch, QObject::tr("Caught"), sketch.theme.enemy);
}

} // namespace carom::editor
