#include "raycaster/texture.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace carom::raycaster {
namespace {

/// A box filter. Two channels are summed at a time, 16 bits apart.
Texture::Mip halved(const Texture::Mip& mip) {
    Texture::Mip half{std::max(mip.width / 2, 1), std::max(mip.height / 2, 1)};
    for (int x = 0; x < half.width; ++x) {
        for (int y = 0; y < half.height; ++y) {
            Argb even = 0x20002, odd = 0x20002;
            for (int corner = 0; corner < 4; ++corner) {
                const Argb texel = mip.column(2 * x + corner / 2)[(2 * y + corner % 2) % mip.height];
                even += texel & 0xff00ffU;
                odd += (texel >> 8U) & 0xff00ffU;
            }
            half.texels.push_back(((even >> 2U) & 0xff00ffU) | ((odd << 6U) & 0xff00ff00U));
        }
    }
    return half;
}

} // namespace

int Texture::sideFor(int pixels) {
    constexpr unsigned longestSide = 512;
    return static_cast<int>(std::min(std::bit_ceil(static_cast<unsigned>(pixels)), longestSide));
}

Texture::Texture(std::span<const Argb> pixels, int width, double aspect)
    : aspect_(aspect),
      // Smooth scaling can round full opacity down a little.
      isOpaque_(std::ranges::all_of(pixels, [](Argb pixel) { return pixel >> 24U >= 250; })) {
    Mip whole{width, static_cast<int>(pixels.size()) / width};
    assert(whole.width == sideFor(whole.width) && whole.height == sideFor(whole.height));
    for (int x = 0; x < width; ++x) {
        for (int y = 0; y < whole.height; ++y)
            whole.texels.push_back(pixels[y * width + x]);
    }
    mips_.push_back(std::move(whole));
    while (mips_.back().texels.size() > 1)
        mips_.push_back(halved(mips_.back()));
}

const Texture::Mip& Texture::mipFor(double pixels) const {
    return *std::find_if(mips_.begin(), mips_.end() - 1,
                         [&](const Mip& mip) { return mip.height < 1.4 * pixels; });
}

} // namespace carom::raycaster
