#include "document/merging.h"
#include "tools/drag.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

class MarkerTool : public DragTool {
public:
    explicit MarkerTool(ToolContext& context)
        : DragTool(context, {"marker", QObject::tr("Marker"), Qt::Key_M}) {}

    void press(const Pointer& pointer) override {
        const auto place = [this](Draft& draft, const Pointer& now, bool /*dropped*/) {
            std::vector<Marker>& markers = draft.markers();
            draft.selection = {.markers = {markers.size()}};
            markers.push_back(
                {unusedName(markers, QObject::tr("marker").toStdString()), snapBody(context(), now).point});
            return Feedback{};
        };
        begin({QObject::tr("Add a Marker"), idleHint(), place}, pointer);
    }

private:
    QString idleHint() const override {
        return QObject::tr("Click: add a named point for the game · F2: name it · Ctrl: no snap");
    }
    Feedback idleFeedback(const Pointer& pointer) const override {
        return {.snap = snapBody(context(), pointer)};
    }
};

} // namespace

std::unique_ptr<Tool> makeMarkerTool(ToolContext& context) {
    return std::make_unique<MarkerTool>(context);
}

} // namespace carom::editor
