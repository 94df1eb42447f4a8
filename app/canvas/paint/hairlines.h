#pragma once

#include "canvas/paint/camera.h"

#include <carom/geometry.h>

#include <QImage>

namespace carom::editor {

/// Draws smooth one-pixel lines straight into an RGB32 image. For the short lines of a zoomed-out level
/// it is many times faster than QPainter.
class Hairlines {
public:
    Hairlines(QImage& image, const Camera& camera);

    void draw(const Segment& segment, QRgb color);

private:
    void drawLong(const Segment& line, QRgb color);
    void blend(int x, int y, QRgb color, double share);

    QRgb* pixels_;
    qsizetype stride_; ///< Pixels.
    QSize size_;
    Vec2 origin_;
    double scale_;
    Box surface_; ///< In pixels, with a margin.
};

} // namespace carom::editor
