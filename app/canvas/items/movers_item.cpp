#include "canvas/items/items.h"
#include "canvas/paint/walls.h"
#include "edits/movers.h"
#include "looks/looks.h"

#include <numbers>

namespace carom::editor {
namespace {

/// With more movers in view none gets a ghost, and moving walls past the second limit are not drawn.
constexpr std::size_t maxGhosts = 300;
constexpr std::size_t maxMovingWalls = 20'000;

bool hidesItself(const Mover& mover) {
    return std::ranges::any_of(mover.rules, [](const Rule& rule) {
        return std::ranges::any_of(rule.then, [](const Action& action) {
            return action.kind == ActionKind::Hide && action.target.empty();
        });
    });
}

class MoverPainter {
public:
    MoverPainter(Sketch& sketch, const Document& document) : sketch_(sketch), document_(document) {}

    void addWalls(const Mover& mover, const Placement& placement) {
        for (const WallId id : mover.walls) {
            const Wall& wall = document_.wall(id);
            const Segment placed = placement(segmentOf(wall));
            if (walls_.size() < maxMovingWalls && isOnVisibleLayer(document_.level(), wall) &&
                sketch_.camera.visible().overlaps(boundsOf(placed)))
                walls_.push_back({.from = placed.from, .to = placed.to, .oneWay = wall.oneWay});
        }
    }

    /// Paints those that were added, as walls.
    void paintWalls(const QColor& color) {
        if (walls_.size() > maxDetailedWalls)
            return paintLines(solid(color));
        std::vector<const Wall*> walls;
        for (const Wall& wall : walls_)
            walls.push_back(&wall);
        paintInDetail(sketch_, walls, color);
        paintLines(QPen(color, std::clamp(4 * sketch_.camera.zoom, 2.0, 5.0), Qt::SolidLine, Qt::RoundCap));
    }

    void paintLines(const QPen& pen) {
        std::vector<Segment> lines(walls_.size());
        std::ranges::transform(walls_, lines.begin(), segmentOf);
        sketch_.lines(lines, pen);
        walls_.clear();
    }

    /// A door is a slab in its own colour. A mover that needs a key has a padlock, and one that rises an
    /// arrow.
    void paintDoor(const Mover& mover, const Placement& placement, bool isSelected, bool isLocked) {
        const QColor color = colorOf(mover, sketch_.theme, document_.level().types);
        std::vector<Segment> slabs;
        for (const WallId id : isCalledDoor(mover) ? std::span(mover.walls) : std::span<const WallId>())
            slabs.push_back(placement(segmentOf(document_.wall(id))));
        const double thickness = std::clamp(6 * sketch_.camera.zoom, 4.0, 10.0);
        sketch_.lines(slabs, QPen(isSelected ? sketch_.theme.selected : sketch_.theme.background,
                                  thickness + 3, Qt::SolidLine, Qt::FlatCap));
        sketch_.lines(slabs,
                      QPen(color, thickness,
                           isSecretDoor(mover) || mover.hidden ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
        const Box bounds = frameOf(document_.content(), mover).bounds;
        if ((isLocked || mover.rise != 0) && length(bounds.size()) * sketch_.camera.zoom > 20) {
            sketch_.knob(placement(bounds.centre()), 9.5, solid(color, 1.5), sketch_.theme.background, true);
            sketch_.icon(placement(bounds.centre()), 14,
                         !isLocked                           ? "raise-layer"
                         : mover.when == MoverTrigger::Touch ? "thing-lock"
                                                             : "thing-switch",
                         color);
        }
    }

    /// Cuts gaps into the walls at rest, for a mover that is not always there.
    void paintGaps(const Mover& mover) {
        addWalls(mover, {});
        paintLines(QPen(sketch_.theme.background, 3, Qt::DotLine, Qt::FlatCap));
    }

    /// Whether it is a door that is out of the player's way.
    bool hasRisen(const Mover& mover, const Game& game) const {
        return mover.rise != 0 && mover.floors.empty() && !mover.walls.empty() &&
               std::abs(game.riseOf(mover.walls.front())) >=
                   document_.level().player.value_or(Player{}).height;
    }

    bool isSecretDoor(const Mover& mover) const {
        return !mover.walls.empty() && isSecret(document_.wall(mover.walls.front()));
    }

    /// Where the game has them. A bumper and a secret door look as they would with no mover.
    void paintInPlay(const Game& game) {
        std::vector<const Mover*> bumpers;
        std::vector<const Mover*> secrets;
        for (const Mover& mover : document_.level().movers) {
            if (mover.walls.empty() || !game.isWallShown(mover.walls.front()) || hasRisen(mover, game))
                continue;
            if (isStill(mover) && document_.wall(mover.walls.front()).kick > 0)
                bumpers.push_back(&mover);
            else if (isSecretDoor(mover))
                secrets.push_back(&mover);
            else
                addWalls(mover, game.placementOf(mover.walls.front()));
        }
        paintWalls(sketch_.theme.mover);
        for (const Mover* bumper : bumpers)
            addWalls(*bumper, {});
        paintLines(solid(sketch_.theme.bumper, 2));
        for (const Mover* door : secrets) {
            addWalls(*door, game.placementOf(door->walls.front()));
            paintLines(solid(
                sketch_.theme.colorOf(document_.level().layers[document_.wall(door->walls.front()).layer]),
                2));
        }
    }

    /// The far position and the way there, and with `sweep` the places between.
    void paintGhost(const Mover& mover, bool sweep) {
        const QColor color = colorOf(mover, sketch_.theme, document_.level().types);
        const double whole =
            mover.when == MoverTrigger::Loop && mover.turn != 0 ? 360 / std::abs(mover.turn) : 1;
        const MoverFrame frame = frameOf(document_.content(), mover);
        const double reach = length(placementOf(mover, 1).shift) + distance(frame.tip, frame.pivot) *
                                                                       std::abs(mover.turn * whole) *
                                                                       std::numbers::pi / 180;
        const int places = static_cast<int>(std::clamp(reach * sketch_.camera.zoom / 14, 2.0, 48.0));
        for (int i = 1; i < places && sweep; ++i)
            addWalls(mover, placementOf(mover, whole * i / places));
        paintLines(solid(faded(color, 0.22)));
        if (mover.when != MoverTrigger::Loop)
            addWalls(mover, placementOf(mover, 1));
        for (const Vec2 stop : mover.turn == 0 ? std::span(mover.stops) : std::span<const Vec2>())
            addWalls(mover, {.shift = stop});
        paintLines(dashed(faded(color, sweep ? 0.9 : 0.55), 1.5));

        // A loop's arrow stops short of its own tail.
        const double shown = mover.when == MoverTrigger::Loop ? 0.9 * whole : 1;
        constexpr int pieces = 48;
        std::vector<Vec2> way;
        for (int i = 0; i <= pieces && mover.turn != 0; ++i)
            way.push_back(placementOf(mover, shown * i / pieces)(frame.tip));
        for (const Vec2 shift : mover.turn == 0 ? routeOf(mover) : std::vector<Vec2>())
            way.push_back(frame.anchor + shift);
        const QPen pen = solid(faded(color, sweep ? 0.9 : 0.4));
        sketch_.path(way, pen);
        if (const Vec2 heading = normalized(way.back() - way[way.size() - 2]); heading != Vec2{})
            sketch_.arrow({way.back() - heading * (10 * sketch_.camera.pixel()), way.back()}, pen);
        if (mover.turn != 0)
            sketch_.knob(mover.pivot, 3, solid(color, 1.5), sketch_.theme.background, true);
    }

    bool isInView(const Mover& mover) const {
        return std::ranges::any_of(mover.walls, [&](WallId id) {
            const Wall& wall = document_.wall(id);
            return isOnVisibleLayer(document_.level(), wall) &&
                   sweptBounds(mover, segmentOf(wall)).overlaps(sketch_.camera.visible());
        });
    }

private:
    Sketch& sketch_;
    const Document& document_;
    std::vector<Wall> walls_;
};

} // namespace

void paintMovers(Sketch& sketch, const PaintContext& context) {
    const Document& document = context.document;
    const std::vector<Mover>& movers = document.level().movers;
    MoverPainter painter(sketch, document);
    const std::vector<const Mover*> selected =
        context.paintedSelection().count() <= largeSelection
            ? selectedMovers(document.content(), context.paintedSelection())
            : std::vector<const Mover*>();
    const bool playing = context.playtest.isActive();
    std::vector<const Mover*> inView;
    for (auto mover = movers.begin(); mover != movers.end() && inView.size() <= maxGhosts; ++mover) {
        if (painter.isInView(*mover))
            inView.push_back(&*mover);
    }
    for (const Mover* mover : playing || inView.size() > maxGhosts ? selected : inView) {
        // A sliding door's ghost would lie on the wall beside it.
        if (const bool isSelected = std::ranges::binary_search(selected, mover);
            !isStill(*mover) && !mover->walls.empty() &&
            (isSelected || !isCalledDoor(*mover) || mover->turn != 0))
            painter.paintGhost(*mover, isSelected);
    }

    if (playing)
        painter.paintInPlay(context.playtest.game());
    for (const Mover* mover :
         std::span(selected).first(document.scrub() > 0 && !playing ? selected.size() : 0))
        painter.addWalls(*mover, placementOf(*mover, document.scrub()));
    painter.paintWalls(sketch.theme.mover);

    const Situation& situation = context.playtest.game().situation();
    for (const Mover* mover : std::span(inView).first(inView.size() > maxGhosts ? 0 : inView.size())) {
        const auto index = static_cast<std::size_t>(mover - movers.data());
        const MoverState state =
            playing && index < situation.movers.size() ? situation.movers[index] : MoverState{};
        const bool isLocked = !mover->needs.empty() && !state.unlocked && state.progress == 0;
        if (state.hidden || (playing && painter.isSecretDoor(*mover)))
            continue;
        if (playing && painter.hasRisen(*mover, context.playtest.game())) {
            painter.addWalls(*mover, placementOf(*mover, state.progress));
            painter.paintLines(dashed(colorOf(*mover, sketch.theme, document.level().types), 1.5));
            continue;
        }
        if (!playing && (mover->hidden || hidesItself(*mover)))
            painter.paintGaps(*mover);
        if (isCalledDoor(*mover) || isLocked)
            painter.paintDoor(*mover, placementOf(*mover, state.progress),
                              std::ranges::binary_search(selected, mover), isLocked);
    }
}

} // namespace carom::editor
