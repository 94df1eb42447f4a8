#include "raycaster/renderer.h"

#include "raycaster/column_painter.h"

#include <cassert>

namespace carom::raycaster {
namespace {

/// Columns are drawn side by side in a buffer, this many at a time, and then transposed into the image's
/// rows.
constexpr int stripColumns = 16;

/// Copies `count` columns into an image whose rows are `stride` pixels apart.
inline void transpose(const Argb* strip, std::size_t rows, int count, Argb* __restrict image,
                      std::size_t stride) {
    for (std::size_t row = 0; row < rows; ++row) {
        for (int index = 0; index < count; ++index)
            image[row * stride + index] = strip[index * rows + row] | opaqueBlack;
    }
}

} // namespace

void Renderer::draw(Scene& scene, const Perspective& view, std::span<Argb> pixels) const {
    const auto rows = static_cast<std::size_t>(view.rows);
    const int columns = view.columns;
    assert(pixels.size() == rows * columns);
    const std::unique_ptr<ColumnPainter> painter =
        (scene.relief().isFlat ? flatPainter : reliefPainter)(scene, view, floor_);
    std::vector<Argb> strip(stripColumns * rows);
    for (int first = 0; first < columns; first += stripColumns) {
        const int count = std::min(stripColumns, columns - first);
        painter->beginStrip(first, count);
        for (int index = 0; index < count; ++index)
            painter->draw(first + index, std::span(strip).subspan(index * rows, rows));
        if (count == stripColumns) // As a constant, it unrolls the inner loop.
            transpose(strip.data(), rows, stripColumns, &pixels[first], columns);
        else
            transpose(strip.data(), rows, count, &pixels[first], columns);
    }
}

} // namespace carom::raycaster
