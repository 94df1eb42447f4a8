#include "raycaster/aim.h"

#include "raycaster/patches.h"

namespace carom::raycaster {

PixelAim aimAt(Scene& scene, const Perspective& view, int column, int row) {
    using enum ColumnPatch::Kind;
    PatchCaster caster(scene, view);
    for (const ColumnPatch& patch : caster.cast(column)) {
        if (!patch.rows.contains(row))
            continue;
        if (patch.wall)
            return {PixelAim::Kind::Wall, patch.wall->wall->id};
        const double depth = patch.kind == Floor || patch.kind == Ceiling
                                 ? view.depthOfRow(row, patch.height)
                                 : view.scaleAt(1) / patch.scale + view.nearest();
        if (depth < view.farthest())
            return {patch.kind == Floor || patch.kind == Riser ? PixelAim::Kind::Floor
                                                               : PixelAim::Kind::Ceiling,
                    0, patch.floor, view.eye.position + view.rayOf(column) * depth};
    }
    return {};
}

} // namespace carom::raycaster
