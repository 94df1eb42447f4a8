#include "document/merging.h"
#include "tools/drag.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

class MarkerTool : public DragTool {
public:
    using DragTool::DragTool;

    void press(const Pointer& pointer) override {
        const auto place = [this](Draft& draft, const Pointer& now, bool /*dropped*/) {
            const std::string name =
                unusedName(document().level().markers, QObject::tr("marker").toStdString());
            draft.selection = selectionOf<Marker>(
                {draft.add(Marker{name, snapBody(context(), now).point, {}, document().layerForBodies()})});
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

std::unique_ptr<Tool> makeMarkerTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<MarkerTool>(context, identity);
}

} // namespace carom::editor
