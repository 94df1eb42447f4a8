#include "first_person/frame.h"

#include "first_person/landscape.h"

namespace carom::editor {
namespace {

/// Columns are painted side by side in a buffer, this many at a time, and then turned into the image's rows.
constexpr int stripColumns = 16;

/// Stretches a column of texels, which repeats, over some rows. `first` is the texel at the top of the first.
template <typename Mix>
void stretch(std::span<QRgb> rows, const QRgb* texels, int count, double first, double step, Mix mix) {
    constexpr double one = 65536;
    const auto fixed = [&](double texel) {
        return static_cast<std::uint32_t>((texel - std::floor(texel / count) * count) * one);
    };
    const auto mask = static_cast<std::uint32_t>(count - 1);
    const std::uint32_t stride = fixed(step);
    std::uint32_t place = fixed(first + step / 2);
    for (QRgb& pixel : rows) {
        pixel = mix(texels[(place >> 16U) & mask], pixel);
        place += stride;
    }
}

class ColumnPainter {
public:
    ColumnPainter(Vista& vista, const Texture& floor, const Highlights& highlights)
        : vista_(vista), lens_(vista.lens()), highlights_(highlights), landscape_(lens_, floor),
          figures_(vista.figures()), patches_(vista.patches()) {}

    void beginStrip(int first) {
        near_.clear();
        for (const Vista::Figure& figure : figures_) {
            if (std::abs(figure.column - first - stripColumns / 2.0) <
                figure.radius * lens_.scaleAt(figure.depth) + stripColumns)
                near_.push_back(&figure);
        }
    }

    void paint(int x, std::span<QRgb> column) {
        x_ = x;
        column_ = column;
        vista_.castColumn(x, slices_);
        paintGround();
        auto figure = near_.begin();
        const auto paintFiguresBeyond = [&](double depth, int openRows) {
            for (; figure != near_.end() && (*figure)->depth > depth; ++figure)
                paintFigure(**figure, openRows);
        };
        for (std::size_t index = slices_.size(); index-- > 0;) {
            const Vista::Slice& slice = slices_[index];
            paintFiguresBeyond(slice.depth, slice.openRows);
            if (index + 1 < slices_.size() && vista_.hasLid(slice, slices_[index + 1]))
                paintLid(slice, slices_[index + 1].depth);
            paintSlice(slice);
        }
        paintFiguresBeyond(0, lens_.size.height());
    }

private:
    std::span<QRgb> rows(int top, int bottom) const {
        return column_.subspan(top, std::max(bottom - top, 0));
    }

    /// All that no solid wall will cover, with the zones and the shadows on it.
    void paintGround() {
        const Vec2 ray = lens_.rayOf(x_);
        int openRows = lens_.size.height();
        for (const Vista::Slice& slice : slices_) {
            if (slice.texture->isOpaque())
                landscape_.paint(column_, ray, slice.bottom, std::exchange(openRows, slice.openRows));
        }
        landscape_.paint(column_, ray, 0, openRows);
        for (const Vista::Patch& patch : patches_)
            paintPatch(patch, ray);
        for (const Vista::Figure* figure : near_) {
            const double across = acrossOf(*figure) * 2 - 1;
            const double reach = std::sqrt(std::max(0.8 - across * across, 0.0)) * figure->radius;
            tintFloor(figure->depth - reach, figure->depth + reach, Lighting(0.68));
        }
    }

    void paintPatch(const Vista::Patch& patch, Vec2 ray) {
        crossings_.clear();
        for (std::size_t index = 0; index < patch.points.size(); ++index) {
            const auto [from, to] = sideOf(patch.points, index);
            const double before = cross(ray, from - lens_.eye.position);
            const double after = cross(ray, to - lens_.eye.position);
            if ((before < 0) != (after < 0))
                crossings_.push_back(lens_.depthOf(from + (to - from) * (before / (before - after))));
        }
        std::ranges::sort(crossings_);
        for (std::size_t index = 0; index + 1 < crossings_.size(); index += 2)
            tintFloor(crossings_[index], crossings_[index + 1], Lighting().tinted(patch.color, 0.45));
    }

    void tintFloor(double near, double far, Lighting shade) const {
        for (QRgb& pixel : rows(lens_.pixelRowOf(0, std::max(far, lens_.nearest())),
                                lens_.pixelRowOf(0, std::max(near, lens_.nearest()))))
            pixel = shade(pixel);
    }

    Lighting shadeOf(const Vista::Slice& slice, double light) const {
        Lighting shade(light);
        if (highlights_.selection.hasWall(slice.wall))
            shade = shade.tinted(theme_.selected.rgb(), 0.45);
        // The green is strongest at the point of the hit.
        if (const auto hit = std::ranges::find(highlights_.earliest, slice.wall, &Hit::wall);
            hit != highlights_.earliest.end())
            shade = shade.tinted(theme_.earliest.rgb(),
                                 0.3 + 0.35 / (1 + 4 * distance(hit->point, slice.point) / lens_.eye.height));
        return shade.hazed(lens_, slice.depth);
    }

    void paintSlice(const Vista::Slice& slice) const {
        constexpr Vec2 toLight{0.45, 0.893};
        const Lighting shade =
            shadeOf(slice, 0.72 + 0.12 * dot(slice.normal, toLight) + 0.14 * std::abs(slice.normal.y));
        const double pixels = imageHeight * lens_.scaleAt(slice.depth);
        // A wall that is seen at a slant is squeezed, and would shimmer.
        const double slant = std::abs(dot(slice.normal, lens_.rayOf(x_)));
        const Texture::Mip& mip = slice.texture->mipFor(pixels * std::min(1.0, 0.3 + 1.5 * slant));
        const QRgb* texels = mip.column(static_cast<std::int64_t>(
            std::floor(slice.along / (imageHeight * slice.texture->aspect()) * mip.width)));
        const double step = mip.height / pixels;
        const double first = (slice.top - lens_.rowOf(0, slice.depth)) * step;
        if (slice.texture->isOpaque())
            stretch(rows(slice.top, slice.bottom), texels, mip.height, first, step,
                    [shade](QRgb texel, QRgb /*below*/) { return shade(texel); });
        else
            stretch(rows(slice.top, slice.bottom), texels, mip.height, first, step,
                    [shade](QRgb texel, QRgb below) { return shade.over(texel, below); });
    }

    void paintLid(const Vista::Slice& slice, double farDepth) const {
        std::ranges::fill(rows(lens_.pixelRowOf(slice.height, farDepth), slice.top),
                          shadeOf(slice, 1)(slice.texture->average()));
    }

    /// From 0 at its left edge to 1 at its right.
    double acrossOf(const Vista::Figure& figure) const {
        return 0.5 + (x_ + 0.5 - figure.column) / (2 * figure.radius * lens_.scaleAt(figure.depth));
    }

    void paintFigure(const Vista::Figure& figure, int openRows) const {
        const double across = acrossOf(figure);
        const int top = lens_.pixelRowOf(figure.head, figure.depth);
        const int bottom = std::min(lens_.pixelRowOf(figure.foot, figure.depth), openRows);
        if (across < 0 || across >= 1 || top >= bottom)
            return;
        const double pixels = (figure.head - figure.foot) * lens_.scaleAt(figure.depth);
        const Texture::Mip& mip = figure.texture->mipFor(pixels);
        const double step = mip.height / pixels;
        stretch(rows(top, bottom), mip.column(static_cast<std::int64_t>(across * mip.width)), mip.height,
                (top - lens_.rowOf(figure.head, figure.depth)) * step, step,
                [shade = Lighting().hazed(lens_, figure.depth)](QRgb texel, QRgb below) {
                    return texel == 0 ? below : shade.over(texel, below);
                });
    }

    Vista& vista_;
    const Lens& lens_;
    const Highlights& highlights_;
    const Theme theme_;
    const Landscape landscape_;
    const std::vector<Vista::Figure> figures_;
    const std::vector<Vista::Patch> patches_;
    std::vector<const Vista::Figure*> near_; ///< Those that reach into this strip.

    int x_ = 0;
    std::span<QRgb> column_;
    std::vector<Vista::Slice> slices_;
    std::vector<double> crossings_;
};

} // namespace

void paintFrame(QImage& image, Vista& vista, const Texture& floor, const Highlights& highlights) {
    const auto height = static_cast<std::size_t>(image.height());
    ColumnPainter painter(vista, floor, highlights);
    std::vector<QRgb> strip(stripColumns * height);
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const int width = image.width();
    for (int first = 0; first < width; first += stripColumns) {
        const int count = std::min(stripColumns, width - first);
        painter.beginStrip(first);
        for (int index = 0; index < count; ++index)
            painter.paint(first + index, std::span(strip).subspan(index * height, height));
        for (std::size_t row = 0; row < height; ++row) {
            QRgb* line = pixels + row * width + first;
            for (int index = 0; index < count; ++index)
                line[index] = strip[index * height + row] | ~RGB_MASK;
        }
    }
}

} // namespace carom::editor
