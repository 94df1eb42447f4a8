#include "looks/label_layout.h"

#include <algorithm>
#include <array>

namespace carom {
namespace {

constexpr double cellPixels = 3;

} // namespace

bool isCrossed(const World& world, const Box& box) {
    // Both diagonals are cast both ways, as one-way walls block only one.
    const Vec2 size = box.size();
    const Vec2 rising{size.x, -size.y};
    return world.castRay(box.min, size) || world.castRay(box.max, -size) ||
           world.castRay({box.min.x, box.max.y}, rising) || world.castRay({box.max.x, box.min.y}, -rising);
}

LabelLayout::LabelLayout(QSizeF surface)
    : surface_(surface), cells_((surface / cellPixels).toSize() + QSize(1, 1)),
      taken_(static_cast<std::size_t>(cells_.width()) * cells_.height()) {}

void LabelLayout::keepClear(const QRectF& area) {
    const QRect cells = cellsOf(area);
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        std::fill_n(taken_.begin() + static_cast<std::ptrdiff_t>(y) * cells_.width() + cells.left(),
                    cells.width(), true);
}

std::optional<QRectF> LabelLayout::place(const QRectF& wanted, QPointF anchor,
                                         const std::function<bool(const QRectF&)>& isObstructed) {
    constexpr std::array<QPointF, 8> ways{
        {{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}}};
    const double gap = std::max({wanted.left() - anchor.x(), anchor.x() - wanted.right(),
                                 wanted.top() - anchor.y(), anchor.y() - wanted.bottom(), 6.0});
    std::vector<QRectF> places{wanted};
    for (const double reach : {gap, gap + 12, gap + 30}) {
        for (const QPointF way : ways) {
            const double out = way.x() != 0 && way.y() != 0 ? 0.8 * reach : reach;
            places.push_back(wanted);
            places.back().moveCenter(anchor + QPointF(way.x() * (out + wanted.width() / 2),
                                                      way.y() * (out + wanted.height() / 2)));
        }
    }
    std::optional<QRectF> chosen;
    for (const QRectF& tried : places) {
        const QRectF place = keptIn(tried);
        if (!isFree(place))
            continue;
        const bool isGood = !isObstructed(place);
        if (isGood || !chosen)
            chosen = place;
        if (isGood)
            break;
    }
    if (chosen)
        keepClear(*chosen);
    return chosen;
}

QRectF LabelLayout::keptIn(QRectF place) const {
    place.moveTo(std::max(2.0, std::min(place.left(), surface_.width() - place.width() - 2)),
                 std::max(2.0, std::min(place.top(), surface_.height() - place.height() - 2)));
    return place;
}

QRect LabelLayout::cellsOf(const QRectF& area) const {
    const QRectF shown = area & QRectF({}, surface_);
    return QRectF(shown.topLeft() / cellPixels, shown.size() / cellPixels).toAlignedRect() &
           QRect({}, cells_);
}

bool LabelLayout::isFree(const QRectF& area) const {
    const QRect cells = cellsOf(area);
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        const auto row = taken_.begin() + static_cast<std::ptrdiff_t>(y) * cells_.width() + cells.left();
        if (std::find(row, row + cells.width(), true) != row + cells.width())
            return false;
    }
    return true;
}

} // namespace carom
