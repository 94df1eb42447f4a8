#pragma once

#include <carom/geometry.h>

#include <QRectF>

namespace carom::editor {

/// Which part of the level a surface shows.
struct Camera {
    Vec2 origin;     ///< The level point at the top left.
    double zoom = 1; ///< Pixels a unit.
    QSizeF size;     ///< Pixels.

    double pixel() const { return 1 / zoom; }
    QPointF toScreen(Vec2 point) const { return {(point.x - origin.x) * zoom, (point.y - origin.y) * zoom}; }
    QRectF toScreen(const Box& box) const { return {toScreen(box.min), toScreen(box.max)}; }
    Vec2 toLevel(QPointF point) const { return origin + Vec2{point.x(), point.y()} / zoom; }
    Box visible() const { return {origin, toLevel({size.width(), size.height()})}; }

    /// Shows `centre` in the middle, with the level's origin on a whole pixel so that grid-snapped walls are
    /// sharp.
    void lookAt(Vec2 centre) {
        origin = Vec2{std::round(centre.x * zoom - size.width() / 2),
                      std::round(centre.y * zoom - size.height() / 2)} /
                 zoom;
    }
    /// The zoom at which `box` fits with `margin` pixels around it.
    double zoomToFit(const Box& box, double margin) const {
        return std::min(std::max(size.width() - 2 * margin, 1.0) / std::max(box.size().x, 1.0),
                        std::max(size.height() - 2 * margin, 1.0) / std::max(box.size().y, 1.0));
    }
    bool operator==(const Camera&) const = default;
};

} // namespace carom::editor
