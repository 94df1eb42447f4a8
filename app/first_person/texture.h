#pragma once

#include <QImage>

#include <vector>

namespace carom::editor {

/// An image made ready for painting a column at a time, near or far.
class Texture {
public:
    /// One size of it. Its sides are powers of two.
    struct Mip {
        int width = 1;
        int height = 1;
        std::vector<QRgb> texels; ///< Premultiplied, column by column.

        /// The columns repeat.
        const QRgb* column(std::int64_t index) const { return &texels[(index & (width - 1)) * height]; }
    };

    /// The image is not null.
    explicit Texture(const QImage& image);

    /// The largest size that does not shimmer when its whole height takes this many pixels.
    const Mip& mipFor(double pixels) const;
    /// Width over height, of the image that it was made from.
    double aspect() const { return aspect_; }
    bool isOpaque() const { return isOpaque_; }
    QRgb average() const { return mips_.back().texels.front(); }

private:
    std::vector<Mip> mips_;
    double aspect_;
    bool isOpaque_ = true;
};

} // namespace carom::editor
