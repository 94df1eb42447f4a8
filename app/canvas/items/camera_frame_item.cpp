#include "canvas/items/items.h"

namespace carom::editor {

void paintCameraFrame(Sketch& sketch, const PaintContext& context) {
    const std::optional<Player>& player = context.document.level().player;
    if (!context.options.cameraFrame || !player)
        return;
    const bool isPlaying = context.playtest.isActive() && context.playtest.now().player;
    const std::optional<Box> frame =
        cameraFrameOf(*player, isPlaying ? context.playtest.positionOf(playerBody) : player->position);
    if (!frame)
        return;
    // While the level is drawn, all of it must stay clear to see.
    const bool dims = isPlaying || !context.document.selection().of(kindOf<Player>()).empty();
    if (dims) {
        const QRectF view({}, sketch.camera.size);
        const QRegion outside =
            QRegion(view.toAlignedRect()) - (sketch.camera.toScreen(*frame) & view).toRect();
        for (const QRect& part : outside)
            sketch.painter.fillRect(part, faded(sketch.theme.background, isPlaying ? 0.65 : 0.4));
    }
    sketch.box(*frame, dims ? solid(faded(sketch.theme.text, 0.7)) : dashed(faded(sketch.theme.text, 0.3)));
}

} // namespace carom::editor
