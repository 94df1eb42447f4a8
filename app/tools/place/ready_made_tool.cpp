#include "edits/ready_made/ready_made.h"
#include "tools/drag.h"
#include "tools/drawing_tool.h"
#include "tools/mirror.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

/// Places the ready-made thing that its id names.
class ReadyMadeTool : public DragTool {
public:
    ReadyMadeTool(ToolContext& context, const Identity& identity, ReadyMade ready)
        : DragTool(context, identity), ready_(std::move(ready)) {}

    void press(const Pointer& pointer) override {
        if (!mayDraw(context()))
            return;
        const Placing click{snapOf(pointer).point, snapOf(pointer).point, document().activeLayer(),
                            wholeThingAt(pointer)};
        const auto place = [this, click, pressed = pointer.position](Draft& draft, const Pointer& now,
                                                                     bool /*dropped*/) {
            Placing placing = click;
            if (now.hasLeft(pressed)) {
                placing.to = snapOf(now, click.from).point;
                placing.released = wholeThingAt(now);
            }
            placeMirrorImage(draft, placing);
            ready_.make(draft, ready_.type, placing);
            return Feedback{};
        };
        begin({QObject::tr("Place: %1").arg(identity().name), idleHint(), place}, pointer);
    }

    /// A second click in the same place would only hide one thing under another.
    void doubleClick(const Pointer& /*pointer*/) override {}

private:
    QString idleHint() const override { return ready_.hint; }
    Feedback idleFeedback(const Pointer& pointer) const override { return {.snap = snapOf(pointer)}; }

    ThingRef wholeThingAt(const Pointer& pointer) const {
        const Pick pick = thingAt(document(), pointer.position, pointer.pixel);
        return pick.part == Pick::Part::Whole ? pick.thing : ThingRef();
    }

    Snap snapOf(const Pointer& pointer, std::optional<Vec2> from = {}) const {
        if (ready_.type.role == TypeRole::Key)
            return snapMarker(context(), pointer);
        return ready_.snapsToWalls ? context().snap(pointer, from) : snapBody(context(), pointer, from);
    }

    void placeMirrorImage(Draft& draft, const Placing& placing) const {
        const std::vector<Vec2> image = mirrorImageOf(context(), {placing.to, placing.from});
        if (image.empty() || distance(image[0] + image[1], placing.from + placing.to) <= 1e-3)
            return;
        const Selection selected = draft.selection;
        const bool isOnWall = placing.pressed.kind == kindOf<Wall>();
        ready_.make(draft, ready_.type,
                    {image[0], image[1], placing.layer, isOnWall ? ThingRef() : placing.pressed});
        draft.selection = selected;
    }

    ReadyMade ready_;
};

} // namespace

std::unique_ptr<Tool> makeReadyMadeTool(ToolContext& context, const Tool::Identity& identity) {
    const std::vector<ReadyMade> all = readyMades();
    return std::make_unique<ReadyMadeTool>(context, identity,
                                           *std::ranges::find(all, identity.id, &ReadyMade::id));
}

} // namespace carom::editor
