#include "document/doors.h"
#include "edits/numbers.h"
#include "tools/drag.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

/// Makes a sliding, a swinging, a rising or a secret door, as its id says.
class DoorTool : public DragTool {
public:
    using DragTool::DragTool;

    void press(const Pointer& pointer) override {
        const auto place = [this, start = context().snap(pointer).point](Draft& draft, const Pointer& now,
                                                                         bool dropped) {
            // Only the drop waits for the rooms.
            if (!dropped && !document().rooms().isUpToDate())
                return idleFeedback(now);
            const std::shared_ptr<const RoomMap> rooms = document().rooms().mapFor(draft);
            const std::optional<DoorSite> drawn =
                doorSiteAlong(document(), *rooms, {start, context().snap(now).point});
            if (const std::optional<DoorSite> site = drawn ? drawn : siteAt(now, *rooms))
                addDoor(draft, *rooms, *site, model(), now.position, document().activeLayer());
            else if (dropped)
                refuse(draft, QObject::tr("A door needs a wall, a doorway or a corridor."));
            return Feedback{};
        };
        begin({identity().name, idleHint(), place}, pointer);
    }

private:
    QString idleHint() const override {
        if (model() == DoorModel::Secret)
            return QObject::tr("Click a wall: a door that looks like it, and slides open when it is touched");
        if (model() == DoorModel::Rising)
            return QObject::tr("Click a wall, a doorway or a corridor: a door that rises when it is touched");
        return model() == DoorModel::Sliding
                   ? QObject::tr(
                         "Click a wall, a doorway or a corridor, or drag from wall to wall: a door that slides open when it is touched")
                   : QObject::tr(
                         "Click a wall, a doorway or a corridor: a door that swings open, towards the side of the click");
    }

    Feedback idleFeedback(const Pointer& pointer) const override {
        const std::optional<DoorSite> site = siteAt(pointer, document().rooms().latest());
        if (!site)
            return {};
        const Mover door = doorAcross(document().content(), site->span, model(), pointer.position);
        return {.walls = {site->span},
                .guides = {placementOf(door, 1)(site->span)},
                .readout =
                    QObject::tr("Door, %1 wide").arg(formatted(distance(site->span.from, site->span.to)))};
    }

    DoorModel model() const {
        return identity().id == "door"          ? DoorModel::Sliding
               : identity().id == "swing-door"  ? DoorModel::Swinging
               : identity().id == "rising-door" ? DoorModel::Rising
                                                : DoorModel::Secret;
    }

    std::optional<DoorSite> siteAt(const Pointer& pointer, const RoomMap& rooms) const {
        return doorSiteAt(document(), rooms, pointer.position, context().snap(pointer).point, pointer.pixel);
    }
};

} // namespace

std::unique_ptr<Tool> makeDoorTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<DoorTool>(context, identity);
}

} // namespace carom::editor
