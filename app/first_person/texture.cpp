#include "first_person/texture.h"

#include <bit>

namespace carom::editor {
namespace {

constexpr unsigned longestSide = 512;

int sideFor(int pixels) {
    return static_cast<int>(std::min(std::bit_ceil(static_cast<unsigned>(pixels)), longestSide));
}

Texture::Mip mipOf(const QImage& image) {
    Texture::Mip mip{image.width(), image.height()};
    for (int x = 0; x < image.width(); ++x) {
        for (int y = 0; y < image.height(); ++y)
            mip.texels.push_back(reinterpret_cast<const QRgb*>(image.constScanLine(y))[x]);
    }
    return mip;
}

} // namespace

Texture::Texture(const QImage& image) : aspect_(static_cast<double>(image.width()) / image.height()) {
    QImage smaller = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    for (QSize size(sideFor(image.width()), sideFor(image.height()));;
         size = {size.width() / 2, size.height() / 2}) {
        size = size.expandedTo({1, 1});
        smaller = smaller.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        mips_.push_back(mipOf(smaller));
        if (size == QSize(1, 1))
            break;
    }
    // Smooth scaling can round full opacity down a little.
    isOpaque_ = std::ranges::all_of(mips_.front().texels, [](QRgb texel) { return qAlpha(texel) >= 250; });
}

const Texture::Mip& Texture::mipFor(double pixels) const {
    return *std::find_if(mips_.begin(), mips_.end() - 1,
                         [&](const Mip& mip) { return mip.height < 1.4 * pixels; });
}

} // namespace carom::editor
