#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace carom::raycaster {

/// 0xAARRGGBB, with the colours premultiplied by the opacity.
using Argb = std::uint32_t;
inline constexpr Argb opaqueBlack = 0xff000000;

/// Units. A wall's texture is repeated at this height, from the floor up.
inline constexpr double wallTextureHeight = 128;
/// The same for a floor's or a ceiling's, from north to south.
inline constexpr double planeTileSide = 128;

/// An image with its mipmaps, stored column by column, as it is drawn.
class Texture {
public:
    struct Mip {
        int width = 1;
        int height = 1;
        std::vector<Argb> texels;

        /// The columns repeat.
        const Argb* column(std::int64_t index) const { return &texels[(index & (width - 1)) * height]; }
    };

    /// The power of two to which a side of an image must first be scaled.
    static int sideFor(int pixels);
    /// `pixels` is row by row. `aspect` is the image's width over its height, before it was scaled.
    Texture(std::span<const Argb> pixels, int width, double aspect);

    /// The largest mipmap that does not shimmer when its whole height takes this many pixels.
    const Mip& mipFor(double pixels) const;
    /// Each is half as large as the one before it.
    std::span<const Mip> mips() const { return mips_; }
    double aspect() const { return aspect_; }
    bool isOpaque() const { return isOpaque_; }
    Argb average() const { return mips_.back().texels.front(); }

private:
    std::vector<Mip> mips_;
    double aspect_;
    bool isOpaque_;
};

} // namespace carom::raycaster
