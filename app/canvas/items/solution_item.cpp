// The jumps of a platformer's solution with their windows, and a ball's shots with the room in their aim.

#include "canvas/items/items.h"
#include "edits/numbers.h"

#include <set>

namespace carom::editor {
namespace {

constexpr std::size_t mostLabelledJumps = 40;
constexpr double arcPixels = 2;

enum class JumpEase { Easy, Close, Tight };

std::uint64_t leastWindowOf(const Level& level) {
    return static_cast<std::uint64_t>(level.player.value_or(Player{}).leastWindow);
}

/// From twice the least window a jump is easy.
std::uint64_t easyWindowOf(const Level& level) {
    return std::min(2 * leastWindowOf(level), widestWindow);
}

JumpEase easeOf(const Jump& jump, const Level& level) {
    return jump.window < leastWindowOf(level)  ? JumpEase::Tight
           : jump.window < easyWindowOf(level) ? JumpEase::Close
                                               : JumpEase::Easy;
}

QPen penOfEase(JumpEase ease, const Theme& theme) {
    return ease == JumpEase::Tight   ? solid(theme.later, arcPixels + 1)
           : ease == JumpEase::Close ? solid(theme.warning, arcPixels)
                                     : solid(faded(theme.zone, 0.8), arcPixels - 0.5);
}

QString textOfEase(JumpEase ease, const Level& level) {
    return ease == JumpEase::Tight   ? QObject::tr("Tight jump: window under %1").arg(leastWindowOf(level))
           : ease == JumpEase::Close ? QObject::tr("Close jump: window under %1").arg(easyWindowOf(level))
                                     : QObject::tr("Easy jump");
}

bool showsSolution(const PaintContext& context) {
    return context.options.solution && !context.playtest.isActive();
}

/// The tightest first, since labels that come first get the best places.
std::vector<const Jump*> jumpsInView(const Camera& camera, const PaintContext& context) {
    std::vector<const Jump*> jumps;
    for (const Jump& jump : context.checker.answers().jumps()) {
        if (!jump.arc.empty() && camera.visible().overlaps(boundsOf(jump.arc)))
            jumps.push_back(&jump);
    }
    std::ranges::stable_sort(jumps, {}, &Jump::window);
    return jumps;
}

/// Its short pieces must not overlap, or a faint pen would leave beads.
void sketchFlight(Sketch& sketch, std::span<const Vec2> points, QPen pen) {
    pen.setCapStyle(Qt::FlatCap);
    sketch.path(points, pen);
}

void paintJumpsOfSolution(Sketch& sketch, const PaintContext& context) {
    const Level& level = context.document.level();
    const bool isStale = context.checker.answers().isStale();
    for (std::size_t labels = 0; const Jump* jump : jumpsInView(sketch.camera, context)) {
        if (isStale) {
            sketchFlight(sketch, jump->arc, solid(faded(sketch.theme.text, 0.25)));
            continue;
        }
        const QPen pen = penOfEase(easeOf(*jump, level), sketch.theme);
        QColor color = pen.color();
        color.setAlpha(255);
        sketchFlight(sketch, jump->arc, pen);
        sketch.knob(jump->from, 3, Qt::NoPen, color, true);
        // The widest window is one that was not counted to its end, and needs no number.
        if (jump->window >= widestWindow || ++labels > mostLabelledJumps)
            continue;
        const Vec2 top =
            *std::ranges::min_element(jump->arc, {}, [&](Vec2 at) { return dot(at, level.physics.gravity); });
        const QString text = QObject::tr("%Ln frame(s)", nullptr, static_cast<int>(jump->window));
        const QSizeF size = sketch.plateFor(text).size();
        sketch.label(top, text, color, {-size.width() / 2, -size.height() - 4});
    }
}

/// A wedge of the aims that do as well.
void paintAim(Sketch& sketch, const AimedShot& shot, const QColor& color) {
    constexpr double pixels = 96;
    constexpr int pieces = 12;
    std::vector<Vec2> wedge{shot.from};
    for (int piece = 0; piece <= pieces; ++piece) {
        const double turn = shot.tolerance * (2.0 * piece / pieces - 1);
        wedge.push_back(shot.from +
                        directionOf(angleOf(shot.velocity) + turn) * (pixels * sketch.camera.pixel()));
    }
    sketch.polygon(wedge, solid(faded(color, 0.6)), faded(color, 0.3));
}

void paintShotsOfSolution(Sketch& sketch, const PaintContext& context) {
    const bool isStale = context.checker.answers().isStale();
    const QColor& color = sketch.theme.glass;
    for (int number = 0; const AimedShot& shot : context.checker.answers().shots()) {
        sketchFlight(sketch, shot.path, solid(isStale ? faded(sketch.theme.text, 0.25) : faded(color, 0.55)));
        if (isStale)
            continue;
        paintAim(sketch, shot, color);
        sketch.knob(shot.from, 3, Qt::NoPen, color, true);
        sketch.label(shot.from, QObject::tr("Shot %1: ±%2°").arg(++number).arg(formatted(shot.tolerance)),
                     color, {12, 12});
    }
}

} // namespace

void paintSolution(Sketch& sketch, const PaintContext& context) {
    if (!showsSolution(context))
        return;
    paintJumpsOfSolution(sketch, context);
    paintShotsOfSolution(sketch, context);
}

Legend legendOfJumps(const Sketch& sketch, const PaintContext& context) {
    if (!showsSolution(context))
        return {};
    const Level& level = context.document.level();
    std::set<JumpEase> eases;
    for (const Jump* jump : jumpsInView(sketch.camera, context))
        eases.insert(easeOf(*jump, level));
    Legend legend;
    for (const JumpEase ease : eases) {
        const QPen pen = penOfEase(ease, sketch.theme);
        legend.push_back({textOfEase(ease, level), QColor(pen.color().rgb()), pen});
    }
    return legend;
}

} // namespace carom::editor
