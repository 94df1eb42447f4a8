#include "formats/tiled/map/projection.h"

#include <carom/text.h>

#include <cmath>

namespace carom::tiled {

Vec2 mapped(const QTransform& transform, Vec2 point) {
    // QTransform::map() takes a tiny shift for none at all.
    return {transform.m11() * point.x + transform.m21() * point.y + transform.dx(),
            transform.m12() * point.x + transform.m22() * point.y + transform.dy()};
}

QTransform isometricTransform(Vec2 cellSize, double rows) {
    const double widening = cellSize.x / cellSize.y / 2;
    return {widening, 0.5, -widening, 0.5, rows * cellSize.x / 2, 0};
}

Projection::Projection(const Node& map)
    : cellSize_{map["tilewidth"].numberIn(1, limits::coordinate, 1),
                map["tileheight"].numberIn(1, limits::coordinate, 1)} {
    const auto [width, height] = cellSize_;
    const std::string_view name = map["orientation"] ? map["orientation"].text() : "orthogonal";
    if (name == "staggered" || name == "hexagonal") {
        orientation_ = name == "staggered" ? Orientation::Staggered : Orientation::Hexagonal;
        stagger(map);
    } else if (name == "isometric") {
        orientation_ = Orientation::Isometric;
        toScreen_ = isometricTransform(cellSize_, map["height"].number());
        columnStep_ = cellSize_ / 2;
        rowStep_ = {-width / 2, height / 2};
        firstAnchor_ = {toScreen_.dx() - width / 2, height};
        cellCorners_ = {{width / 2, -height}, {width, -height / 2}, {width / 2, 0}, {0, -height / 2}};
    } else if (name == "orthogonal" || name == "oblique") {
        orientation_ = name == "oblique" ? Orientation::Oblique : Orientation::Orthogonal;
        const Vec2 skew = name == "oblique" ? Vec2{map["skewx"].number(0), map["skewy"].number(0)} : Vec2{};
        toScreen_.shear(skew.x / height, skew.y / width);
        columnStep_ = {width, skew.y};
        firstAnchor_ = rowStep_ = {skew.x, height};
        cellCorners_ = {-rowStep_, columnStep_ - rowStep_, columnStep_, {}};
    }
}

/// A staggered map's diamonds are hexagons whose straight sides have no length. Tiled lays both out in whole
/// pixels, so a cell of an odd size loses one.
void Projection::stagger(const Node& map) {
    const bool byColumn = map["staggeraxis"].text() == "x";
    shiftsEven_ = map["staggerindex"].text() == "even";
    const double length =
        is(Orientation::Hexagonal) ? map["hexsidelength"].numberIn(0, limits::coordinate, 0) : 0;
    const Vec2 side = byColumn ? Vec2{length, 0} : Vec2{0, length};
    const Vec2 slope{std::trunc((cellSize_.x - side.x) / 2), std::trunc((cellSize_.y - side.y) / 2)};
    const Vec2 step = slope + side;
    const Vec2 size = step + slope;

    firstAnchor_ = {0, size.y};
    columnStep_ = {byColumn ? step.x : size.x, 0};
    rowStep_ = {0, byColumn ? size.y : step.y};
    shift_ = byColumn ? Vec2{0, step.y} : Vec2{step.x, 0};
    cellCorners_ = {{0, -slope.y},     {0, -step.y},       {slope.x, -size.y}, {step.x, -size.y},
                    {size.x, -step.y}, {size.x, -slope.y}, {step.x, 0},        {slope.x, 0}};
    cellCorners_.erase(std::unique(cellCorners_.begin(), cellCorners_.end()), cellCorners_.end());
}

void Projection::requireKnown(const Node& map) const {
    if (is(Orientation::Unknown))
        map.refuse(ErrorCode::Unsupported, CAROM_TEXT("core", "Carom does not know the orientation \"%1\"."),
                   excerpt(map["orientation"].text()));
}

Vec2 Projection::anchorOf(std::int64_t column, std::int64_t row) const {
    const bool odd = (shift_.y != 0 ? column : row) % 2 != 0;
    return firstAnchor_ + columnStep_ * static_cast<double>(column) + rowStep_ * static_cast<double>(row) +
           (odd != shiftsEven_ ? shift_ : Vec2{});
}

} // namespace carom::tiled
