#pragma once

#include "raycaster/perspective.h"
#include "raycaster/texture.h"

namespace carom::raycaster {

/// What far things fade to.
inline constexpr Argb fogColor = 0xff566176;

/// Each channel, and the opacity, times `share` 256ths.
inline Argb scaledColor(Argb color, std::uint32_t share) {
    return (((color & 0xff00ffU) * share >> 8U) & 0xff00ffU) |
           (((color >> 8U) & 0xff00ffU) * share & 0xff00ff00U);
}

/// The share of a colour that a floor's light leaves. Half the light is still bright, as it is to an eye.
inline double brightnessOf(double light) {
    const double lack = 1 - std::clamp(light, 0.0, 1.0);
    return 1 - lack * lack;
}

/// What light, tints and distance do to the colours of one surface.
class Lighting {
public:
    /// `light` is from 0 to 1.
    explicit Lighting(double light = 1) : kept_(static_cast<std::uint32_t>(light * 256)) {}

    /// With a share of `color` mixed in.
    Lighting tinted(Argb color, double share) const {
        const auto taken = static_cast<std::uint32_t>(share * 256);
        Lighting shade = *this;
        shade.kept_ = kept_ * (256 - taken) >> 8U;
        shade.added_ = scaledColor(added_, 256 - taken) + scaledColor(color & ~opaqueBlack, taken);
        return shade;
    }
    /// The fog hides all at the view's farthest depth.
    Lighting fogged(const Perspective& view, double depth) const {
        return fogged(std::min(depth / view.farthest(), 1.0));
    }
    /// `far` is a share of that depth.
    Lighting fogged(double far) const { return tinted(fogColor, 1.25 * far / (far + 0.25)); }

    /// In a place with so much light, which darkens the fog too.
    Lighting dimmed(double light) const {
        const auto share = static_cast<std::uint32_t>(light * 256);
        Lighting shade = *this;
        shade.kept_ = kept_ * share >> 8U;
        shade.added_ = scaledColor(added_, share);
        return shade;
    }

    /// The result's opacity means nothing.
    Argb operator()(Argb opaque) const { return scaledColor(opaque, kept_) + added_; }
    /// The same for a colour that a texel of a grey pattern darkens.
    Argb operator()(Argb color, Argb grey) const {
        return scaledColor(color, kept_ * (grey & 0xffU) >> 8U) + added_;
    }
    /// A premultiplied colour, shaded and laid over another.
    Argb over(Argb color, Argb below) const {
        const std::uint32_t cover = color >> 24U;
        return scaledColor(color, kept_) + scaledColor(added_, cover) + scaledColor(below, 255 - cover);
    }

private:
    std::uint32_t kept_;
    Argb added_ = 0;
};

} // namespace carom::raycaster
