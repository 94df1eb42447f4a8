#include "tools/drawing_tool.h"
#include "tools/tool_list.h"

namespace carom::editor {
namespace {

class MirrorTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    QString hint() const override {
        return QObject::tr("Drag, or click two points: the live mirror's axis · Shift: 15° · Ctrl: no snap");
    }

private:
    bool needsOpenLayer() const override { return false; }
    Points outline(const Points& points) const override { return points; }
    void take(const Points& chain) override { context().options.mirror = Segment{chain[0], chain[1]}; }
};

} // namespace

std::unique_ptr<Tool> makeMirrorTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<MirrorTool>(context, identity);
}

} // namespace carom::editor
