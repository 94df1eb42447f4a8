#include "canvas/paint/hairlines.h"

namespace carom::editor {
namespace {

constexpr int surfaceMargin = 4;

/// Rounds down, for anything within the margin, without a library call.
int pixelAt(double place) {
    return static_cast<int>(place + 2 * surfaceMargin) - 2 * surfaceMargin;
}

} // namespace

Hairlines::Hairlines(QImage& image, const Camera& camera)
    : pixels_(reinterpret_cast<QRgb*>(image.bits())), stride_(image.bytesPerLine() / 4), size_(image.size()),
      origin_(camera.origin), scale_(camera.zoom * image.devicePixelRatio()),
      surface_(Box{{}, {static_cast<double>(image.width()), static_cast<double>(image.height())}}.grown(
          surfaceMargin)) {}

inline void Hairlines::blend(int x, int y, QRgb color, double share) {
    if (static_cast<unsigned>(x) >= static_cast<unsigned>(size_.width()) ||
        static_cast<unsigned>(y) >= static_cast<unsigned>(size_.height()))
        return;
    QRgb& pixel = pixels_[y * stride_ + x];
    const auto weight = static_cast<unsigned>(share * 256);
    const auto mixed = [&](QRgb channels) {
        return (((color & channels) * weight + (pixel & channels) * (256 - weight)) >> 8U) & channels;
    };
    pixel = 0xff000000 | mixed(0xff00ff) | mixed(0x00ff00);
}

void Hairlines::draw(const Segment& segment, QRgb color) {
    const Segment line{(segment.from - origin_) * scale_, (segment.to - origin_) * scale_};
    const Vec2 along = line.to - line.from;
    const double extent = std::max(std::abs(along.x), std::abs(along.y));
    if (extent < 1.5) {
        if (const Vec2 middle = line.from + along / 2; surface_.contains(middle))
            blend(pixelAt(middle.x), pixelAt(middle.y), color, 0.25 + extent * 0.3);
    } else if (surface_.contains(line.from) && surface_.contains(line.to)) {
        drawLong(line, color);
    } else if (const std::optional<Segment> part = clipped(line, surface_); part && part->from != part->to) {
        drawLong(*part, color);
    }
}

/// Wu's method: each step along the main axis shares its ink between two pixels.
void Hairlines::drawLong(const Segment& line, QRgb color) {
    const bool steep = std::abs(line.to.y - line.from.y) > std::abs(line.to.x - line.from.x);
    Vec2 start = steep ? Vec2{line.from.y, line.from.x} : line.from;
    Vec2 end = steep ? Vec2{line.to.y, line.to.x} : line.to;
    if (start.x > end.x)
        std::swap(start, end);
    const double slope = (end.y - start.y) / (end.x - start.x);
    for (int main = pixelAt(start.x + 0.5), last = pixelAt(end.x - 0.5); main <= last; ++main) {
        const double place = start.y + (main + 0.5 - start.x) * slope - 0.5;
        const int side = pixelAt(place);
        const double share = place - side;
        blend(steep ? side : main, steep ? main : side, color, 1 - share);
        blend(steep ? side + 1 : main, steep ? main : side + 1, color, share);
    }
}

} // namespace carom::editor
