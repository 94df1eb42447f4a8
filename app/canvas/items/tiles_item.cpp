#include "canvas/items/items.h"

namespace carom::editor {

void paintBrushStroke(Sketch& sketch, const PaintContext& context) {
    const Feedback::Paint& paint = context.toolbox.feedback().tiles;
    const Theme& theme = sketch.theme;
    const Box view = sketch.camera.visible().grown(4 * sketch.camera.pixel());
    const auto fill = [&](const Rings& pieces, const QColor& color) {
        for (const Ring& piece : pieces) {
            QPolygonF shape;
            for (const Vec2 corner : croppedTo(piece, view))
                shape << sketch.camera.toScreen(corner);
            sketch.painter.setPen(paint.isHover ? solid(theme.hover, 1.5) : Qt::NoPen);
            sketch.painter.setBrush(paint.isHover ? faded(color, 0.5) : color);
            sketch.painter.drawPolygon(shape);
        }
    };
    // Smooth edges would leave seams between the pieces.
    sketch.painter.setRenderHint(QPainter::Antialiasing, paint.isHover);
    // A slope's open half would look like a second slope.
    if (!paint.isHover || paint.solid.empty())
        fill(paint.open, faded(theme.floor.lighter(115), 0.9));
    fill(paint.solid, theme.solid.lighter(115));
    fill(paint.zones, faded(theme.zone, 0.5));
    sketch.painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace carom::editor
