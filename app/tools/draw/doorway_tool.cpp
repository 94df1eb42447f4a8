#include "edits/numbers.h"
#include "shapes/doorways.h"
#include "tools/mirror.h"
#include "tools/tool_list.h"

#include <carom/query.h>

namespace carom::editor {
namespace {

class DoorwayTool : public ClickTool {
public:
    using ClickTool::ClickTool;

    QString hint() const override {
        return QObject::tr(
            "Click a wall: a doorway, through both faces of a thick one · Page Up, Page Down: width");
    }

    Feedback feedback(const Pointer& pointer) const override {
        const std::optional<Site> site =
            siteAt(pointer.position, context().snap(pointer).point, pointer.pixel);
        if (!site)
            return {};
        const auto [from, to] = site->stretch;
        Feedback feedback{.walls = {site->stretch},
                          .readout = QObject::tr("Doorway, %1 wide").arg(formatted(distance(from, to)))};
        if (const std::optional<Segment> far =
                farFaceBehind(document().content(), document().rooms().latest(), site->stretch))
            feedback.walls.insert(feedback.walls.end(), {*far, {from, far->from}, {to, far->to}});
        return feedback;
    }

    double* width() override { return &width_; }

    void click(const Pointer& pointer) override {
        const Vec2 middle = context().snap(pointer).point;
        const std::optional<Site> site = siteAt(pointer.position, middle, pointer.pixel);
        if (!site)
            return document().notices().remark(QObject::tr("A doorway needs a wall."));
        // The mirror image has the points in reverse order.
        const std::vector<Vec2> image = mirrorImageOf(context(), {middle, pointer.position});
        const std::optional<Site> twin =
            image.empty() ? std::nullopt : siteAt(image[0], image[1], pointer.pixel);
        document().editRooms(QObject::tr("Cut a Doorway"), [&](Draft& draft, const RoomMap& rooms) {
            cutDoorway(draft, rooms, site->wall, site->stretch);
            // The first cut may have split the wall that the second is in.
            for (const Wall& wall : twin ? draft.editableWallsIn(boundsOf(twin->stretch).grown(weldDistance))
                                         : std::vector<Wall>()) {
                if (draft.find<Wall>(wall.id) &&
                    distance(segmentOf(wall), twin->stretch.from) <= weldDistance &&
                    distance(segmentOf(wall), twin->stretch.to) <= weldDistance)
                    cutDoorway(draft, rooms, wall.id,
                               stretchOf(wall, (twin->stretch.from + twin->stretch.to) / 2, width_));
            }
            draft.selection = {};
        });
    }

private:
    struct Site {
        WallId wall = 0;
        Segment stretch;
    };

    std::optional<Site> siteAt(Vec2 point, Vec2 middle, double pixel) const {
        const auto nearest = editableWallNear(document(), point, pixel);
        if (!nearest)
            return std::nullopt;
        return Site{nearest->wall, stretchOf(document().wall(nearest->wall), middle, width_)};
    }

    double width_ = 64;
};

} // namespace

std::unique_ptr<Tool> makeDoorwayTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<DoorwayTool>(context, identity);
}

} // namespace carom::editor
