#include "edits/door_keys.h"
#include "edits/merging.h"
#include "edits/numbers.h"
#include "edits/types.h"
#include "tools/drag.h"
#include "tools/mirror.h"
#include "tools/tool_list.h"

#include <carom/text.h>

namespace carom::editor {
namespace {

class MarkerTool : public DragTool {
public:
    using DragTool::DragTool;

    void press(const Pointer& pointer) override {
        const std::optional<ThingType> type = offeredType(document().level(), context().type);
        const auto place = [this, type, pressed = pointer](Draft& draft, const Pointer& now,
                                                           bool /*dropped*/) {
            const bool turns = type && type->faces;
            Marker marker{.position = snapMarker(context(), turns ? pressed : now).point,
                          .layer = document().activeLayer()};
            if (turns && now.hasLeft(pressed.position))
                marker.facing = snappedAngle(angleOf(now.position - marker.position), now);
            if (type) {
                placeTyped(draft, *type, std::move(marker));
            } else {
                marker.name = unusedName(document().level().markers, QObject::tr("marker").toStdString());
                draft.selection = selectionOf<Marker>({draft.add(std::move(marker))});
            }
            mirrorPlaced<Marker>(context(), draft);
            return Feedback{};
        };
        begin({type ? QObject::tr("Place: %1").arg(QString::fromStdString(excerpt(type->name)))
                    : QObject::tr("Add a Marker"),
               idleHint(), place},
              pointer);
    }

private:
    QString idleHint() const override {
        const std::optional<ThingType> type =
            context().type.empty() ? std::nullopt : offeredType(document().level(), context().type);
        if (!type)
            return QObject::tr("Click: add a named point for the game · F2: name it · Ctrl: no snap");
        if (type->role != TypeRole::Key)
            return type->faces ? QObject::tr("Click: place one · Drag: turn it · Ctrl: no snap")
                               : QObject::tr("Click: place one · Ctrl: no snap");
        return !lockableMovers(document().content(), document().selection(), type->icon == "switch").empty()
                   ? QObject::tr("Click: place it, and lock the selected door with it")
                   : QObject::tr("Click: place one · Select a door first, to lock that with it");
    }
    Feedback idleFeedback(const Pointer& pointer) const override {
        return {.snap = snapMarker(context(), pointer)};
    }
};

} // namespace

std::unique_ptr<Tool> makeMarkerTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<MarkerTool>(context, identity);
}

} // namespace carom::editor
