#pragma once

// Drawing with the live mirror.

#include "edits/transforming.h"
#include "tools/tool.h"

namespace carom::editor {

/// The chain on the other side, with the same side as its front. Empty without a mirror.
std::vector<Vec2> mirrorImageOf(const ToolContext& context, std::vector<Vec2> chain);
/// The area together with its image.
Rings withMirrorImage(const ToolContext& context, const Rings& area);

/// Adds the image of the selected ball, marker, zone or floor, which has just been placed, unless that lies
/// on the axis.
template <typename T>
void mirrorPlaced(const ToolContext& context, Draft& draft) {
    if (!context.options.mirror || draft.selection.of(kindOf<T>()).empty())
        return;
    const T& placed = *draft.find<T>(draft.selection.of(kindOf<T>()).front());
    T image = placed;
    Transform::mirroring(*context.options.mirror).applyTo(image);
    Transform::mirroring(*context.options.mirror).carryDestination(image, Box::around({}, Box::infinity));
    if constexpr (std::is_same_v<T, Ball>)
        image.cue = false;
    if (distance(boundsOfPlaces(image).centre(), boundsOfPlaces(placed).centre()) > 1e-3)
        draft.add(std::move(image));
}

} // namespace carom::editor
