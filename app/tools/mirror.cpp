#include "tools/mirror.h"

namespace carom::editor {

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

} // namespace carom::editor
