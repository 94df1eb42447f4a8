#include "canvas/occupancy.h"

#include "canvas/items/items.h"
#include "edits/numbers.h"

#include <bit>

namespace carom::editor {
namespace {

/// For 1, 2, up to 4, up to 8 and more walls: stronger as well as warmer, so that it reads without colour.
constexpr std::array<QRgb, 5> shades{0x482f7fd1, 0x5c1fb5a8, 0x70b8c238, 0x88f08a24, 0xa8f03c3c};

std::size_t shadeIndex(std::size_t walls) {
    return std::min<std::size_t>(std::bit_width(walls - 1), shades.size() - 1);
}

std::size_t paintLargeCells(Sketch& sketch, const World& world) {
    QPainter& painter = sketch.painter;
    const bool numbered = world.cellSize() * sketch.camera.zoom >= 2 * painter.fontMetrics().height();
    const QRectF surface = QRectF({}, sketch.camera.size).adjusted(-64, -64, 64, 64);
    painter.setPen(faded(sketch.theme.text, 0.8));
    std::size_t cells = 0;
    forEachCell(world, sketch.camera.visible(), [&](Cell cell, std::size_t walls) {
        ++cells;
        const QRectF exact = sketch.camera.toScreen(boundsOf(world, cell)) & surface;
        // A pixel left bare between tiles shows the cells' borders.
        const QRect tile((exact.topLeft() + QPointF(0.501, 0.501)).toPoint(),
                         (exact.bottomRight() - QPointF(1.499, 1.499)).toPoint());
        painter.fillRect(tile, QColor::fromRgba(shades[shadeIndex(walls)]));
        if (numbered)
            painter.drawText(tile.adjusted(5, 3, 0, 0), Qt::TextDontClip, QString::number(walls));
    });
    return cells;
}

/// One image pixel for each block of cells, showing the block's fullest.
std::size_t paintSmallCells(Sketch& sketch, const World& world) {
    int shift = 0;
    while (shift < 30 && std::ldexp(world.cellSize(), shift) * sketch.camera.zoom < 1.5)
        ++shift;
    const double block = std::ldexp(world.cellSize(), shift);
    const Box view = sketch.camera.visible();
    const Vec2 first{std::floor(view.min.x / block), std::floor(view.min.y / block)};
    const Vec2 count = Vec2{std::floor(view.max.x / block) + 1, std::floor(view.max.y / block) + 1} - first;
    const Box area{first * block, (first + count) * block};

    QImage image(static_cast<int>(count.x), static_cast<int>(count.y), QImage::Format_Indexed8);
    QList<QRgb> colors{0};
    std::ranges::copy(shades, std::back_inserter(colors));
    image.setColorTable(colors);
    image.fill(0);
    std::size_t cells = 0;
    forEachCell(
        world, area, [&, bits = image.bits(), stride = image.bytesPerLine()](Cell cell, std::size_t walls) {
            ++cells;
            const Vec2 place =
                Vec2{static_cast<double>(cell.x >> shift), static_cast<double>(cell.y >> shift)} - first;
            if (Box{{}, count - Vec2{1, 1}}.contains(place)) {
                uchar& shade =
                    bits[static_cast<qsizetype>(place.y) * stride + static_cast<qsizetype>(place.x)];
                shade = std::max(shade, static_cast<uchar>(shadeIndex(walls) + 1));
            }
        });
    sketch.painter.drawImage(sketch.camera.toScreen(area),
                             image.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    return cells;
}

} // namespace

std::size_t paintOccupancy(Sketch& sketch, const World& world) {
    return world.cellSize() * sketch.camera.zoom >= 12 ? paintLargeCells(sketch, world)
                                                       : paintSmallCells(sketch, world);
}

void paintHoveredCells(Sketch& sketch, const PaintContext& context) {
    const std::optional<Pointer>& pointer = context.toolbox.pointer();
    if (!context.options.occupancy || !pointer || context.toolbox.current().isBusy())
        return;
    const World& world = context.document.world();
    const Pick pick = pickAt(context.document, pointer->position, pointer->pixel);
    if (pick.wall() != 0) {
        const std::vector<Cell> cells = cellsOfWall(world, pick.wall());
        // Two tints, since one alone is lost among the overlay's own.
        sketchCells(sketch, world, cells, sketch.theme.hover);
        sketchCells(sketch, world, cells, sketch.theme.text);
        return;
    }
    const Cell cell = cellAt(world, pointer->position);
    sketch.box(boundsOf(world, cell), solid(sketch.theme.hover, 1.5));
    sketchWalls(sketch, context.document, wallsInCell(world, cell), solid(sketch.theme.hover, 3));
}

void paintLegend(Sketch& sketch, const PaintContext& context) {
    if (!context.options.occupancy)
        return;
    const QString title =
        QObject::tr("Walls in each cell of size %1").arg(formatted(context.document.world().cellSize(), 4));
    const std::array<QString, shades.size()> counts{"1", "2", "3–4", "5–8", "9+"};
    const QSizeF swatch = sketch.plateFor("3–4").size();
    QRectF place = sketch.plateFor(title);
    place.setSize({std::max(place.width(), (swatch.width() + 2) * shades.size() + 8),
                   place.height() + swatch.height() + 5});
    place.moveBottomLeft({10, sketch.camera.size.height() - 10});
    sketch.plate(place, title, sketch.theme.text);
    QRectF tile({place.left() + 5, place.bottom() - swatch.height() - 4}, swatch);
    for (std::size_t i = 0; i < shades.size(); ++i, tile.translate(swatch.width() + 2, 0)) {
        sketch.painter.fillRect(tile, QColor::fromRgba(shades[i]));
        sketch.painter.drawText(tile, Qt::AlignCenter, counts[i]);
    }
}

} // namespace carom::editor
