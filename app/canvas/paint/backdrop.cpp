#include "canvas/paint/backdrop.h"

#include <QImageReader>

namespace carom::editor {
namespace {

/// The upright lines go on `row`, which is one pixel high.
void paintGridLines(Sketch& sketch, QPainter& row, double step, const QColor& color) {
    const Camera& camera = sketch.camera;
    const Box area = camera.visible().grown(camera.pixel());
    const auto forEachLine = [&](double low, double high, const auto& paint) {
        for (auto line = static_cast<std::int64_t>(std::ceil(low / step)); line * step <= high; ++line)
            paint(line * step, line == 0 ? sketch.theme.axis : color);
    };
    // The offset keeps a line on the same pixel however the picture is cut into pieces.
    const auto onPixel = [](double place) { return std::floor(place + 1e-3); };
    forEachLine(area.min.x, area.max.x, [&](double x, const QColor& shade) {
        row.fillRect(QRectF(onPixel(camera.toScreen(Vec2{x, 0}).x()), 0, 1, 1), shade);
    });
    forEachLine(area.min.y, area.max.y, [&](double y, const QColor& shade) {
        sketch.painter.fillRect(QRectF(0, onPixel(camera.toScreen(Vec2{0, y}).y()), camera.size.width(), 1),
                                shade);
    });
}

Box placed(const EditorNotes::ReferenceImage& reference, QSizeF pixels) {
    return {reference.position, reference.position + Vec2{pixels.width(), pixels.height()} * reference.scale};
}

} // namespace

void paintSnapGrid(Sketch& sketch, double step) {
    while (step * sketch.camera.zoom < 8)
        step *= 2;
    // QPainter is slow to blend a tall line pixel by pixel, and quick to blend a whole row.
    const QPaintDevice& device = *sketch.painter.device();
    const double ratio = device.devicePixelRatioF();
    QImage uprights(device.width(), 1, QImage::Format_ARGB32_Premultiplied);
    uprights.fill(Qt::transparent);
    QPainter row(&uprights);
    row.scale(ratio, 1);
    paintGridLines(sketch, row, step, sketch.theme.minorLine);
    paintGridLines(sketch, row, step * 4, sketch.theme.majorLine);
    row.end();
    sketch.painter.save();
    sketch.painter.scale(1 / ratio, 1 / ratio);
    for (int y = 0; y < device.height(); ++y)
        sketch.painter.drawImage(0, y, uprights);
    sketch.painter.restore();
}

void ReferencePicture::paint(Sketch& sketch, const EditorNotes::ReferenceImage& reference) {
    const Origin file = Origin::of(QString::fromStdString(reference.path));
    if (std::exchange(file_, file) != file) {
        QImageReader reader(file.path);
        reader.setAutoTransform(true);
        image_ = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }
    paintImage(sketch, image_, placed(reference, image_.size()), reference.opacity);
}

Box areaOf(const EditorNotes::ReferenceImage& reference) {
    return placed(reference, QImageReader(QString::fromStdString(reference.path)).size().expandedTo({0, 0}));
}

void paintImage(Sketch& sketch, const QImage& image, const Box& area, double opacity) {
    if (image.isNull() || !sketch.camera.visible().overlaps(area))
        return;
    sketch.painter.save();
    sketch.painter.setOpacity(opacity);
    sketch.painter.setRenderHint(QPainter::SmoothPixmapTransform);
    sketch.painter.drawImage(sketch.camera.toScreen(area), image);
    sketch.painter.restore();
}

} // namespace carom::editor
