#include "canvas/items/items.h"
#include "edits/game_style.h"
#include "edits/numbers.h"
#include "playtest/look_ahead.h"

namespace carom::editor {
namespace {

/// Bodies whose tests and hits are drawn, and of those the ones whose hits are labelled too.
constexpr std::size_t maxExplainedBodies = 32;
constexpr std::size_t maxLabelledBodies = 4;
constexpr std::size_t maxLaterHits = 4;

/// A table of resting balls would otherwise be all labels.
bool isAtRest(const Game& game, BodyIndex body) {
    const auto isOwn = [body](const Event& event) { return event.body == body || event.other == body; };
    return body >= 0 && game.bodies().balls[body].velocity == Vec2{} &&
           std::ranges::none_of(game.events(), isOwn);
}

bool isOnlyWallsAndBodies(const Level& level) {
    return level.physics == Physics{} && level.movers.empty() && level.zones.empty() &&
           std::ranges::none_of(level.markers, [](const Marker& marker) { return takesPartInPlay(marker); });
}

/// In a level that is more than walls, counts, times and cells would hide the game.
bool showsDebugInfo(const PaintContext& context) {
    return context.playtest.isInspecting() || context.options.occupancy ||
           isOnlyWallsAndBodies(context.document.level());
}

/// A platformer's next hit would look like a second player beside it.
bool isGhostInTheWay(const PaintContext& context, BodyIndex body) {
    return body == playerBody && hasPlatformer(context.document.level()) && !showsDebugInfo(context);
}

/// The chosen body first, then the others in view.
std::vector<BodyIndex> explainedBodies(const Playtest& playtest, const Camera& camera) {
    const std::optional<BodyIndex> chosen = playtest.chosenBody();
    if (!chosen)
        return {};
    std::vector<BodyIndex> bodies;
    if (!isAtRest(playtest.game(), *chosen))
        bodies.push_back(*chosen);
    for (const BodyIndex body : playtest.bodies()) {
        if (bodies.size() == maxExplainedBodies)
            break;
        const bool isSpeck = playtest.radiusOf(body) * camera.zoom < 1 && bodies.size() >= maxLabelledBodies;
        if (body != *chosen && !isSpeck && camera.visible().contains(playtest.positionOf(body)) &&
            !isAtRest(playtest.game(), body))
            bodies.push_back(body);
    }
    playtest.trace(bodies);
    return bodies;
}

/// One list of all the legs together, sorted and without repeats.
template <typename T>
std::vector<T> fromAllLegs(const Trace& trace, std::vector<T> Leg::*list) {
    std::vector<T> all;
    for (const Leg& leg : trace.legs)
        all.insert(all.end(), (leg.*list).begin(), (leg.*list).end());
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

class HitPainter {
public:
    HitPainter(Sketch& sketch, const PaintContext& context, BodyIndex body, bool labelled)
        : sketch_(sketch), document_(context.document), playtest_(context.playtest), body_(body),
          looksAhead_(!context.playtest.isBehind() && !isGhostInTheWay(context, body) &&
                      (labelled || isOnlyWallsAndBodies(context.document.level()))),
          labelled_(labelled && showsDebugInfo(context)) {}

    void paint() {
        sketch_.keepClear(playtest_.positionOf(body_), radius());
        const Trace* taken = playtest_.traceOf(body_);
        const auto meetsWall = [](const Leg& leg) { return !leg.candidates.empty(); };
        const bool hit = taken && std::ranges::any_of(taken->legs, meetsWall);
        if (hit && (playtest_.isInspecting() || body_ == playerBody))
            paintStep(*taken);
        else
            paintAhead();
        if (taken && labelled_)
            paintCount(*taken);
        if (taken && playtest_.focus() && body_ == playtest_.chosenBody())
            paintFocus(*taken, *playtest_.focus());
    }

private:
    void paintStep(const Trace& trace) {
        for (const Leg& leg : trace.legs) {
            paintLeg(leg, playtest_.game(),
                     [](double t) { return QObject::tr("t = %1").arg(formatted(t, 3)); });
            labelled_ = labelled_ && &leg - trace.legs.data() < 8;
        }
    }

    void paintAhead() {
        const Game& game = playtest_.game();
        // Looking ahead means playing on, which is cheap only among bare walls.
        if (!looksAhead_)
            return;
        if (labelled_ && body_ != playerBody)
            sketchPathAhead(sketch_, game, game.bodies().balls[body_], sketch_.theme.ball);
        if (const std::optional<HitAhead> hit = hitAhead(game, body_))
            paintLeg(hit->leg, hit->then, [](double steps) {
                return QObject::tr("t = %1 s").arg(formatted(steps / stepsPerSecond));
            });
    }

    void paintLeg(const Leg& leg, const Game& game, const std::function<QString(double)>& timeOf) {
        if (leg.candidates.empty())
            return;
        const Candidate& winner = leg.candidates.front();
        const QColor& green = sketch_.theme.earliest;
        // Walls met at the same instant act together, so none of them is later.
        const auto isEarliest = [&](const Candidate& candidate) { return candidate.hit.t == winner.hit.t; };
        const auto candidates =
            std::span(leg.candidates).first(std::min(leg.candidates.size(), maxLaterHits + 1));
        if (!isEarliest(candidates.back()))
            sketch_.line({winner.centre, candidates.back().centre}, dashed(faded(sketch_.theme.later, 0.5)));
        for (const Candidate& candidate : candidates) {
            if (const std::optional<BodyIndex> other = candidate.other)
                sketch_.circle(candidate.hit.point - candidate.hit.normal * game.radiusOf(*other),
                               game.radiusOf(*other), solid(green, 3));
            else if (isEarliest(candidate))
                sketchWalls(sketch_, document_, {&candidate.hit.wall, 1}, solid(green, 4), &game);
            else
                paintLater(candidate);
        }
        sketch_.line({leg.from, winner.centre}, solid(faded(green, 0.7), 1.5));
        sketch_.body(winner.centre, shape(), solid(green, 2));
        sketch_.keepClear(winner.centre, radius());
        sketch_.keepClear(winner.hit.point, pixels(6));
        sketch_.arrow({winner.hit.point, winner.centre + winner.hit.normal * pixels(22)}, solid(green));
        const Vec2 onward = body_ == playerBody || leg.velocityAfter == Vec2{}
                                ? winner.onward
                                : normalized(leg.velocityAfter) * length(winner.onward);
        sketch_.arrow({winner.centre, winner.centre + withinSight(onward)}, solid(green, 2));
        if (!labelled_)
            return;
        label(winner, QObject::tr("first, %1").arg(timeOf(winner.hit.t)), green);
        for (const Candidate& candidate : candidates) {
            if (!isEarliest(candidate))
                label(candidate, QObject::tr("later, %1").arg(timeOf(candidate.hit.t)), sketch_.theme.later);
        }
    }

    void paintLater(const Candidate& candidate) {
        const QColor& red = sketch_.theme.later;
        sketchWalls(sketch_, document_, {&candidate.hit.wall, 1}, solid(sketch_.theme.background, 3));
        sketchWalls(sketch_, document_, {&candidate.hit.wall, 1}, dashed(red, 2));
        sketch_.body(candidate.centre, shape(), dashed(red));
        sketch_.arrow({candidate.centre, candidate.centre + withinSight(candidate.onward)}, dashed(red));
    }

    void paintCount(const Trace& trace) {
        const QString count = QObject::tr("%1 of %2 walls tested")
                                  .arg(formattedCount(fromAllLegs(trace, &Leg::tested).size()),
                                       formattedCount(document_.level().walls.size()));
        const QColor& color = body_ == playerBody ? sketch_.theme.player : sketch_.theme.ball;
        sketch_.label(playtest_.positionOf(body_) + Vec2{radius(), radius()}, count, color, {2, 2});
    }

    void paintFocus(const Trace& trace, const Playtest::Focus& focus) {
        const Leg& leg = trace.legs.at(focus.leg);
        const QColor& color = sketch_.theme.hover;
        const Candidate* candidate = focus.candidate ? &leg.candidates.at(*focus.candidate) : nullptr;
        sketchWalls(sketch_, document_,
                    candidate ? std::span(&candidate->hit.wall, 1) : std::span(leg.tested),
                    solid(faded(color, 0.5), 9), &playtest_.game());
        if (!candidate)
            sketchCells(sketch_, document_.world(), leg.cells, color);
        const Vec2 end = candidate ? candidate->centre : leg.to;
        sketch_.arrow({leg.from, end}, solid(color, 2));
        sketch_.body(end, shape(), solid(color, 2), faded(color, 0.25));
    }

    /// On the wall's far side, clear of the body and its paths.
    void label(const Candidate& candidate, const QString& text, const QColor& color) {
        const QSizeF size = sketch_.plateFor(text).size();
        const Vec2 away = -candidate.hit.normal;
        const QPointF middle(away.x * (size.width() / 2 + 8), away.y * (size.height() / 2 + 8));
        sketch_.label(candidate.hit.point, text, color, middle - QPointF(size.width(), size.height()) / 2);
    }

    /// Long enough to see, and short enough not to clutter.
    Vec2 withinSight(Vec2 move) const {
        return normalized(move) * std::clamp(length(move), radius() + pixels(16), radius() + pixels(56));
    }
    double pixels(double count) const { return count * sketch_.camera.pixel(); }
    RoundedBox shape() const { return shapeOfBody(playtest_.game(), body_); }
    double radius() const { return shape().size.y / 2; }

    Sketch& sketch_;
    const Document& document_;
    const Playtest& playtest_;
    BodyIndex body_;
    bool looksAhead_;
    bool labelled_;
};

} // namespace

void paintTestedCells(Sketch& sketch, const PaintContext& context) {
    if (!context.playtest.isActive() || !showsDebugInfo(context))
        return;
    for (const BodyIndex body : explainedBodies(context.playtest, sketch.camera)) {
        const Trace* trace = context.playtest.traceOf(body);
        if (!trace)
            continue;
        const QColor& color = body == playerBody ? sketch.theme.player : sketch.theme.ball;
        sketchCells(sketch, context.document.world(), fromAllLegs(*trace, &Leg::cells), faded(color, 0.8));
        sketchWalls(sketch, context.document, fromAllLegs(*trace, &Leg::tested), solid(faded(color, 0.4), 7),
                    &context.playtest.game());
    }
}

void paintHits(Sketch& sketch, const PaintContext& context) {
    const std::vector<BodyIndex> bodies = explainedBodies(context.playtest, sketch.camera);
    for (std::size_t i = 0; i < bodies.size(); ++i)
        HitPainter(sketch, context, bodies[i], i < maxLabelledBodies).paint();
}

} // namespace carom::editor
