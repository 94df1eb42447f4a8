#include "edits/numbers.h"
#include "edits/player_body.h"
#include "shapes/tiles/brush_grid.h"
#include "shapes/tiles/painting.h"
#include "tools/drawing_tool.h"
#include "tools/mirror.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

enum class Ink { Solid, Eraser, Slope, Ledge, Spikes, Ladder };

/// What a stroke would do.
struct BrushStroke {
    Rings solid;
    Rings open;
    Rings zones;
    std::vector<Segment> ledges;
    QString refusal;
};

/// Ladders and spikes, unless they ride on a mover.
bool isPainted(const Level& level, const Zone& zone) {
    const auto type = std::ranges::find(level.types, zone.type, &ThingType::name);
    return zone.rides.empty() &&
           (zone.climb || (type != level.types.end() && type->icon == spikesType().icon));
}

/// Paints the cells of the snap grid with the ink that its id names. The level changes only on the release,
/// so a stroke costs the same in a level of any size.
class BrushTool : public Tool {
public:
    BrushTool(ToolContext& context, const Identity& identity) : Tool(context, identity) {
        const std::map<QString, Ink> inks{{"brush", Ink::Solid},        {"eraser", Ink::Eraser},
                                          {"slope-brush", Ink::Slope},  {"ledge", Ink::Ledge},
                                          {"spike-brush", Ink::Spikes}, {"ladder", Ink::Ladder}};
        ownInk_ = inks.at(identity.id);
    }

    QString hint() const override {
        switch (ownInk_) {
        case Ink::Solid:
            return QObject::tr(
                "Drag: paint solid tiles · Shift: a rectangle · Ctrl: erase · Alt+click: fill");
        case Ink::Eraser:
            return QObject::tr("Drag: erase tiles · Shift: a rectangle · Alt+click: all that is joined");
        case Ink::Slope:
            return QObject::tr("Click: a slope of one tile · Drag: a longer one · Ctrl: erase");
        case Ink::Ledge:
            return QObject::tr("Drag sideways: a platform to jump through from below · Ctrl: erase");
        case Ink::Spikes:
            return QObject::tr("Drag: spikes along a floor, a ceiling or a wall · Ctrl: erase");
        case Ink::Ladder:
            break;
        }
        return QObject::tr("Drag up or down: a ladder · Ctrl: erase");
    }
    bool paintsTiles() const override { return true; }

    Feedback feedback(const Pointer& pointer) const override {
        if (gesture_)
            return preview_;
        Gesture click = gestureFrom(pointer);
        click.mode = BrushMode::Paint; // A fill is too much work for each move of the mouse.
        Feedback hover = feedbackOf(click);
        hover.tiles.isHover = true;
        return hover;
    }

    void press(const Pointer& pointer) override {
        if (!mayDraw(context()))
            return;
        gesture_ = gestureFrom(pointer);
        preview_ = feedbackOf(*gesture_);
    }

    void move(const Pointer& pointer) override {
        if (!gesture_ || gesture_->mode == BrushMode::Fill)
            return;
        const SolidMap solids = shownSolids();
        const BrushGrid grid(gesture_->tile, solids);
        const Vec2 before = std::exchange(gesture_->last, pointer.position);
        if (gesture_->mode == BrushMode::Paint)
            grid.addAlong(gesture_->visited, {before, pointer.position});
        if (grid.tileAt(before) != grid.tileAt(pointer.position))
            preview_ = feedbackOf(*gesture_);
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        if (const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt))
            commit(*gesture);
    }
    bool isBusy() const override { return gesture_.has_value(); }
    void cancel() override { gesture_.reset(); }

private:
    struct Gesture {
        Ink ink{};
        BrushMode mode{};
        double tile = 1;
        Vec2 first;
        Vec2 last;
        Tiles visited;
    };

    Gesture gestureFrom(const Pointer& pointer) const {
        const Ink ink = pointer.control() ? Ink::Eraser : ownInk_;
        const bool hasModes = ink == Ink::Solid || ink == Ink::Eraser;
        const BrushMode mode = !hasModes                                     ? BrushMode::Paint
                               : pointer.shift()                             ? BrushMode::Rectangle
                               : pointer.modifiers.testFlag(Qt::AltModifier) ? BrushMode::Fill
                                                                             : context().options.brush;
        const double tile = context().options.grid;
        const SolidMap solids = shownSolids();
        return {ink,
                mode,
                tile,
                pointer.position,
                pointer.position,
                {BrushGrid(tile, solids).tileAt(pointer.position)}};
    }

    /// Whether the rooms are still being worked out, and only the brush has changed the level since.
    bool followsOwnStroke() const {
        const auto& painted = context().painted;
        return !document().rooms().isUpToDate() && painted && painted->first == document().playRevision();
    }
    SolidMap shownSolids() const {
        return followsOwnStroke() ? context().painted->second : SolidMap(document().rooms().sharedLatest());
    }

    BrushStroke strokeOf(const Gesture& gesture, const SolidMap& solids) const {
        const BrushGrid grid(gesture.tile, solids);
        const Cell first = grid.tileAt(gesture.first);
        const Cell last = grid.tileAt(gesture.last);
        BrushStroke stroke;
        if (gesture.ink == Ink::Slope) {
            auto [solid, open] = grid.slope(first, last);
            stroke = {{std::move(solid)}, {std::move(open)}};
        } else if (gesture.ink == Ink::Ledge) {
            stroke.ledges = grid.ledgesAlong(grid.tileAt(gesture.first + Vec2{0, gesture.tile / 2}), last.x);
        } else if (gesture.ink == Ink::Ladder) {
            Tiles column;
            grid.addAlong(column, {gesture.first, {gesture.first.x, gesture.last.y}});
            std::erase_if(column, [&](Cell tile) { return grid.isSolid(tile); });
            stroke.zones = grid.piecesOf(column);
        } else if (gesture.ink == Ink::Spikes) {
            for (const Cell tile : gesture.visited) {
                if (!grid.isSolid(tile))
                    stroke.zones.push_back(ringAround(grid.spikesIn(tile)));
            }
        } else {
            Rings& pieces = gesture.ink == Ink::Solid ? stroke.solid : stroke.open;
            const std::optional<Player>& player = document().level().player;
            pieces = gesture.mode == BrushMode::Rectangle ? Rings{ringAround(grid.boundsOf(first, last))}
                     : gesture.mode == BrushMode::Paint
                         ? grid.piecesOf(gesture.visited)
                         : grid.piecesOf(grid.flood(first, document().world(),
                                                    player ? std::optional(player->position) : std::nullopt));
            if (pieces.empty())
                stroke.refusal = QObject::tr("This area is not closed, or is too large to fill.");
        }
        if (context().options.mirror)
            addMirrorImage(stroke);
        return stroke;
    }

    void addMirrorImage(BrushStroke& stroke) const {
        for (Rings* pieces : {&stroke.solid, &stroke.open, &stroke.zones}) {
            for (const Ring& piece : Rings(*pieces))
                pieces->push_back(mirrorImageOf(context(), piece));
        }
        for (const Segment& ledge : std::vector(stroke.ledges)) {
            const std::vector<Vec2> image = mirrorImageOf(context(), {ledge.from, ledge.to});
            stroke.ledges.push_back({image[0], image[1]});
        }
    }

    Feedback feedbackOf(const Gesture& gesture) const {
        const SolidMap solids = shownSolids();
        BrushStroke stroke = strokeOf(gesture, solids);
        Feedback shown{.walls = std::move(stroke.ledges)};
        shown.tiles = {std::move(stroke.solid), std::move(stroke.open), std::move(stroke.zones)};
        const BrushGrid grid(gesture.tile, solids);
        const Vec2 size = grid.boundsOf(grid.tileAt(gesture.first), grid.tileAt(gesture.last)).size();
        if (size != Vec2{gesture.tile, gesture.tile} &&
            (gesture.mode == BrushMode::Rectangle || gesture.ink == Ink::Slope))
            shown.readout = sizeInTiles(size, gesture.tile);
        return shown;
    }

    void commit(const Gesture& gesture) {
        const bool isKnown = followsOwnStroke();
        std::optional<SolidMap> solids = isKnown ? std::optional(shownSolids()) : std::nullopt;
        const auto paint = [&](Draft& draft) {
            if (!solids)
                solids.emplace(document().rooms().mapFor(draft));
            apply(draft, *solids, gesture);
        };
        const Document::Outcome outcome =
            document().edit(gesture.ink == Ink::Eraser ? QObject::tr("Erase Tiles") : stepName(), paint,
                            isKnown || document().rooms().isUpToDate() ? 0 : document().level().walls.size());
        if (outcome == Document::Outcome::Edited && !document().rooms().isUpToDate())
            context().painted.emplace(document().playRevision(), std::move(*solids));
        if (outcome == Document::Outcome::Unchanged && gesture.ink != Ink::Eraser &&
            solids->isSolidAt(gesture.first))
            document().notices().remark(QObject::tr("It is solid there. Hold Ctrl to erase."));
    }

    void apply(Draft& draft, SolidMap& solids, const Gesture& gesture) const {
        const BrushStroke stroke = strokeOf(gesture, solids);
        if (!stroke.refusal.isEmpty())
            return refuse(draft, stroke.refusal);
        const Level& level = draft.original().level();
        const std::uint32_t layer = document().activeLayer();
        draft.fitsMovers = false;
        // The player is never buried.
        const Rings spared =
            level.player
                ? Rings{ringAround(BrushGrid(gesture.tile, solids).tilesUnder(boundsOfBody(*level.player)))}
                : Rings();
        paintGround(draft, solids, {stroke.solid, true, layer, spared});
        paintGround(draft, solids, {stroke.open, false, layer});
        eraseZoneTiles(draft, gesture.ink == Ink::Eraser ? stroke.open : stroke.solid,
                       [&level](const Zone& zone) { return isPainted(level, zone); });
        for (const Segment& ledge : stroke.ledges)
            paintWall(draft, {.from = ledge.from, .to = ledge.to, .oneWay = true, .layer = layer});
        if (!stroke.zones.empty()) {
            Zone model{.layer = layer, .climb = gesture.ink == Ink::Ladder};
            if (!model.climb)
                giveType(model, adoptReadyType(draft, spikesType()));
            model.name = model.climb ? QObject::tr("ladder").toStdString() : model.type;
            paintZoneTiles(draft, model, stroke.zones);
        }
        if (draft.changedIds<Wall>().empty() && draft.changedIds<Zone>().empty())
            return;
        draft.selection = {};
        if (!level.notes.tile)
            draft.settings().notes.tile = gesture.tile;
    }

    Ink ownInk_{};
    std::optional<Gesture> gesture_;
    Feedback preview_;
};

} // namespace

std::unique_ptr<Tool> makeBrushTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<BrushTool>(context, identity);
}

} // namespace carom::editor
