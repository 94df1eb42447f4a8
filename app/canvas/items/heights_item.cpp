// What is painted over the shaded floors: their heights as numbers, lifts, and the selection.

#include "canvas/items/items.h"
#include "canvas/paint/floors.h"
#include "edits/floors.h"
#include "edits/game_style.h"
#include "edits/numbers.h"

namespace carom::editor {
namespace {

/// With more floors in view, none has a number.
constexpr std::size_t maxNumbered = 400;
constexpr std::size_t maxOutlinedFloors = 2000;

class HeightPainter {
public:
    HeightPainter(Sketch& sketch, const PaintContext& context)
        : sketch_(sketch), context_(context), level_(context.document.content()),
          game_(context.playtest.isActive() && !context.playtest.isBehind() &&
                        context.playtest.game().floors()
                    ? &context.playtest.game()
                    : nullptr) {}

    void paintFloor(const Floor& floor) {
        const std::vector<ThingId> lifts = level_.liftsOf(floor.id);
        QStringList texts{formatted(floor.height, 1)};
        if (!lifts.empty()) {
            double rise = 0;
            for (const ThingId lift : lifts)
                rise += riseOf(*level_.find<Mover>(lift), 1);
            const double now =
                game_ ? game_->heightsOf(static_cast<FloorIndex>(&floor - level_.level().floors.data())).floor
                      : floor.height + rise * (context_.document.selection().has({kindOf<Floor>(), floor.id})
                                                   ? context_.document.scrub()
                                                   : 0);
            const QColor fill =
                now == floor.height ? faded(sketch_.theme.mover, 0.12) : shadeOfHeight(now, sketch_.theme);
            sketch_.polygon(floor.points, dashed(sketch_.theme.mover, 2), fill);
            texts = {"↕ " + formatted(now, 0), "↕"};
            if (!game_ && now == floor.height)
                texts.prepend(formatted(floor.height, 1) + " ↕ " + formatted(floor.height + rise, 1));
        } else if (floor.ceiling) {
            texts.prepend(texts.front() + " / " + formatted(*floor.ceiling, 1));
        }
        for (const QString& text : context_.options.clean ? QStringList() : texts) {
            if (write(floor, text, lifts.empty() ? faded(sketch_.theme.text, 0.9) : sketch_.theme.wall))
                break;
        }
    }

    void paintSelection() {
        const std::vector<ThingId>& selected = context_.paintedSelection().of(kindOf<Floor>());
        std::vector<Segment> sides;
        for (const ThingId id : std::span(selected).first(std::min(selected.size(), maxOutlinedFloors))) {
            const std::vector<Vec2>& points = level_.find<Floor>(id)->points;
            for (std::size_t side = 0; side < points.size(); ++side)
                sides.push_back(sideOf(points, side));
        }
        sketch_.lines(sides, solid(sketch_.theme.selected, 1.5));
        if (selected.size() == 1 && context_.document.selection().count() == 1)
            sketch_.polygon(level_.find<Floor>(selected.front())->points, Qt::NoPen,
                            faded(sketch_.theme.selected, 0.1));
    }

    void paintPlayersHeight() {
        if (const std::optional<Player>& player = context_.playtest.now().player; game_ && player)
            sketch_.label(player->position + Vec2{player->radius, player->radius},
                          QObject::tr("Height %1").arg(formatted(game_->heightOf(playerBody), 0)),
                          sketch_.theme.player, {2, 2});
    }

private:
    /// In a corner of a large floor, since things tend to stand in the middle. False if it fits nowhere.
    bool write(const Floor& floor, const QString& text, const QColor& color) {
        const double pixel = sketch_.camera.pixel();
        const Box bounds = boundsOf(floor.points);
        const QFontMetrics metrics = sketch_.painter.fontMetrics();
        if (bounds.size().y < metrics.ascent() * pixel ||
            bounds.size().x < metrics.averageCharWidth() * pixel)
            return false;
        const Vec2 half = Vec2{metrics.horizontalAdvance(text) + 1.0, 1.0 * metrics.ascent()} * (pixel / 2);
        const Vec2 inset = half + Vec2{10, 10} * pixel;
        std::vector<Vec2> places;
        if (bounds.size().x > 3 * inset.x && bounds.size().y > 5 * inset.y)
            places = {bounds.min + inset,
                      {bounds.max.x - inset.x, bounds.min.y + inset.y},
                      {bounds.min.x + inset.x, bounds.max.y - inset.y}};
        const Vec2 middle = pointInside(floor.points);
        places.insert(places.end(),
                      {middle, middle + Vec2{bounds.size().x / 4, 0}, middle + Vec2{0, bounds.size().y / 4}});
        const auto fits = std::ranges::find_if(places, [&](Vec2 place) {
            return floorAt(level_, place - half) == &floor && floorAt(level_, place + half) == &floor &&
                   !isCrossed(level_.world(), {place - half, place + half});
        });
        if (fits == places.end())
            return false;
        if (sketch_.camera.visible().overlaps({*fits - half, *fits + half})) {
            sketch_.painter.setPen(color);
            sketch_.painter.drawText(sketch_.camera.toScreen(*fits + Vec2{-half.x, 0.8 * half.y}), text);
        }
        return true;
    }

    Sketch& sketch_;
    const PaintContext& context_;
    const EditableLevel& level_;
    const Game* game_; ///< Null unless one is being played on the floors.
};

} // namespace

void paintHeights(Sketch& sketch, const PaintContext& context) {
    const EditableLevel& level = context.document.content();
    if (level.level().floors.empty())
        return;
    HeightPainter painter(sketch, context);
    const std::vector<ThingId> inView = level.floorsIn(sketch.camera.visible(), maxNumbered + 1);
    for (const ThingId id : std::span(inView).first(inView.size() > maxNumbered ? 0 : inView.size())) {
        if (const Floor& floor = *level.find<Floor>(id); isOnVisibleLayer(level.level(), floor))
            painter.paintFloor(floor);
    }
    context.playtest.isActive() ? painter.paintPlayersHeight() : painter.paintSelection();
}

Legend legendOfBorders(const Sketch& sketch, const PaintContext& context) {
    const EditableLevel& level = context.document.content();
    if (context.playtest.isActive() || hasPlatformer(level.level()) ||
        level.floorsIn(sketch.camera.visible(), 1).empty())
        return {};
    using enum BorderMark::Kind;
    const Theme& theme = sketch.theme;
    return {{QObject::tr("Can be climbed"), theme.text, penOf(Step, theme)},
            {QObject::tr("One-way drop"), theme.warning, penOf(Drop, theme)},
            {QObject::tr("No headroom"), theme.later, penOf(TooLow, theme)}};
}

} // namespace carom::editor
