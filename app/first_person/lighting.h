#pragma once

#include "first_person/lens.h"

#include <QRgb>

namespace carom::editor {

/// What far things fade to.
inline constexpr QRgb hazeColor = 0xff566176;

/// Each channel, and the opacity, times `share` 256ths.
inline QRgb scaledColor(QRgb color, std::uint32_t share) {
    return (((color & 0xff00ffU) * share >> 8U) & 0xff00ffU) |
           (((color >> 8U) & 0xff00ffU) * share & 0xff00ff00U);
}

/// What light, tints and distance do to the colours of one surface.
class Lighting {
public:
    /// `light` is from 0 to 1.
    explicit Lighting(double light = 1) : kept_(static_cast<std::uint32_t>(light * 256)) {}

    /// With a share of `color` mixed in.
    Lighting tinted(QRgb color, double share) const {
        const auto taken = static_cast<std::uint32_t>(share * 256);
        Lighting shade = *this;
        shade.kept_ = kept_ * (256 - taken) >> 8U;
        shade.added_ = scaledColor(added_, 256 - taken) + scaledColor(color & RGB_MASK, taken);
        return shade;
    }
    /// The haze is whole at the lens's farthest.
    Lighting hazed(const Lens& lens, double depth) const {
        const double far = std::min(depth / lens.farthest(), 1.0);
        return tinted(hazeColor, 1.25 * far / (far + 0.25));
    }

    /// The result's opacity means nothing.
    QRgb operator()(QRgb opaque) const { return scaledColor(opaque, kept_) + added_; }
    /// A premultiplied colour, shaded and laid over another.
    QRgb over(QRgb color, QRgb below) const {
        const std::uint32_t cover = qAlpha(color);
        return scaledColor(color, kept_) + scaledColor(added_, cover) + scaledColor(below, 255 - cover);
    }

private:
    std::uint32_t kept_;
    QRgb added_ = 0;
};

} // namespace carom::editor
