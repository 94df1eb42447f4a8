#include "tools/mirror.h"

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
    Points outline(const Points& points) const override { return points; }
    void take(const Points& chain) override { context().options.mirror = Segment{chain[0], chain[1]}; }
};

} // namespace

std::vector<Vec2> mirrorImageOf(const ToolContext& context, std::vector<Vec2> chain) {
    if (!context.options.mirror)
        return {};
    std::ranges::transform(chain, chain.begin(), Transform::mirroring(*context.options.mirror));
    std::ranges::reverse(chain);
    return chain;
}

Rings withMirrorImage(const ToolContext& context, const Rings& area) {
    if (!context.options.mirror)
        return area;
    Rings image;
    for (const Ring& ring : area)
        image.push_back(mirrorImageOf(context, ring));
    return combined(area, image, Combination::Unite);
}

std::unique_ptr<Tool> makeMirrorTool(ToolContext& context, const Tool::Identity& identity) {
    return std::make_unique<MirrorTool>(context, identity);
}

} // namespace carom::editor
