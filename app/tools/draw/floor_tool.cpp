#include "edits/floors.h"
#include "edits/numbers.h"
#include "tools/drag.h"
#include "tools/mirror.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

/// Gives a clicked room, or a dragged rectangle, a floor or a lift, as its id says.
class FloorTool : public DragTool {
public:
    using DragTool::DragTool;

    double* height() override { return makesLifts() ? nullptr : &context().floorHeight; }

    void press(const Pointer& pointer) override {
        const auto place = [this, start = pointer.position, corner = context().snap(pointer).point,
                            clicked = siteAt(pointer.position)](Draft& draft, const Pointer& now,
                                                                bool dropped) {
            const Snap snap = context().snap(now);
            const auto [min, max] = Box::spanning(corner, snap.point);
            const bool isDrawn = now.hasLeft(start) && min.x < max.x && min.y < max.y;
            const Site site = isDrawn ? Site{{min, {max.x, min.y}, max, {min.x, max.y}}} : clicked;
            if (site.outline.empty()) {
                if (dropped)
                    refuse(draft, QObject::tr("Click inside a room, or drag a rectangle."));
                return Feedback{};
            }
            return Feedback{.snap = isDrawn ? std::optional(snap) : std::nullopt,
                            .readout = build(draft, site, isDrawn)};
        };
        begin({stepName(), idleHint(), place}, pointer);
    }

private:
    struct Site {
        std::vector<Vec2> outline;
        ThingId floor = 0; ///< The one that is there already.
    };

    bool makesLifts() const { return identity().id == "floor-lift"; }

    Site siteAt(Vec2 point) const {
        const EditableLevel& level = document().content();
        const bool isOutside = document().rooms().latest().groundAt(point) != Ground::Floor;
        std::vector<Vec2> room = isOutside ? std::vector<Vec2>() : floorOutlineAt(level, point);
        const Floor* floor = floorOfRoom(level, point, room);
        return floor ? Site{floor->points, floor->id} : Site{std::move(room)};
    }

    /// Returns the readout.
    QString build(Draft& draft, const Site& site, bool isDrawn) const {
        const double height = context().floorHeight;
        if (site.floor == 0) {
            const Floor* under = floorAt(draft.original(), boundsOf(site.outline).centre());
            const double rest = under ? under->height : 0;
            addFloor(draft, newFloor(draft.original(), site.outline, makesLifts() ? rest : height,
                                     document().activeLayer()));
        } else {
            draft.selection = selectionOf<Floor>({site.floor});
        }
        if (makesLifts())
            return QObject::tr("Rises by %1").arg(formatted(makeFloorLift(draft)));
        changeSelected<Floor>(draft,
                              [&](Floor& floor) { setHeight(floor, height, draft.original().level()); });
        if (isDrawn)
            mirrorPlaced<Floor>(context(), draft);
        return QObject::tr("Floor at %1").arg(formatted(height));
    }

    QString idleHint() const override {
        return makesLifts()
                   ? QObject::tr(
                         "Drag a rectangle, or click a floor or a room: a lift from the lowest floor beside it to the highest")
                   : QObject::tr(
                         "Click a room or a floor: give it this height · Drag: a rectangular floor · Page Up, Page Down: the height");
    }

    Feedback idleFeedback(const Pointer& pointer) const override {
        Feedback feedback{.snap = context().snap(pointer)};
        // In a large level, finding a room may take longer than a frame.
        constexpr std::size_t mostWalls = 20'000;
        const std::vector<Vec2> outline = document().level().walls.size() > mostWalls
                                              ? std::vector<Vec2>()
                                              : siteAt(pointer.position).outline;
        for (std::size_t side = 0; side < outline.size(); ++side)
            feedback.walls.push_back(sideOf(outline, side));
        if (!outline.empty() && !makesLifts())
            feedback.readout = QObject::tr("Floor at %1").arg(formatted(context().floorHeight));
        return feedback;
    }
};

} // namespace

std::unique_ptr<Tool> makeFloorTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<FloorTool>(context, identity);
}

} // namespace carom::editor
