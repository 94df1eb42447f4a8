#include "formats/tiled/map/shapes.h"

#include "formats/tiled/map/dialect.h"

#include <numbers>

namespace carom::tiled {

namespace {

Vec2 scaledBy(Vec2 point, Vec2 factors) {
    return {point.x * factors.x, point.y * factors.y};
}

/// The four corners of a box from the origin to `size`, each a quarter of an ellipse.
std::vector<Vec2> roundedBox(Vec2 size, Vec2 radii, double tolerance) {
    constexpr double quarterTurn = std::numbers::pi / 2;
    const double radius =
        std::clamp(std::max(std::abs(radii.x), std::abs(radii.y)), tolerance, limits::coordinate);
    const int steps =
        std::max(2, static_cast<int>(std::ceil(quarterTurn / 2 / std::acos(1 - tolerance / radius))));
    const Vec2 far = size - radii;
    std::vector<Vec2> points;
    Vec2 start{-1, 0};
    for (const Vec2 centre : {radii, Vec2{far.x, radii.y}, far, Vec2{radii.x, far.y}}) {
        const Vec2 end = -leftOf(start);
        for (int i = 0; i <= steps; ++i) {
            // Two sines, because a cosine would miss 0 at the end of the quarter.
            const Vec2 direction =
                start * std::sin(quarterTurn * (steps - i) / steps) + end * std::sin(quarterTurn * i / steps);
            points.push_back(centre + scaledBy(direction, radii));
        }
        start = end;
    }
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.back() == points.front())
        points.pop_back();
    return points;
}

std::vector<Vec2> localPointsOf(const Object& object, double tolerance) {
    const Vec2 size = object.size;
    switch (object.kind) {
    case Object::Kind::Polygon:
    case Object::Kind::Polyline:
        return pointsOf(object.points);
    case Object::Kind::Rectangle:
        return {{0, 0}, {size.x, 0}, size, {0, size.y}};
    case Object::Kind::Ellipse:
        return roundedBox(size, size / 2, tolerance);
    case Object::Kind::Capsule: {
        const double radius = std::min(std::abs(size.x), std::abs(size.y)) / 2;
        return roundedBox(size, {std::copysign(radius, size.x), std::copysign(radius, size.y)}, tolerance);
    }
    default:
        return {};
    }
}

/// Turns an offset from the object's position by its rotation, and gives the place on screen.
QTransform placementOf(const Object& object, const QTransform& toScreen) {
    const Vec2 origin = mapped(toScreen, object.position);
    // Qt is exact for right angles from 0 to 270.
    const double degrees = object.rotation - 360 * std::floor(object.rotation / 360);
    return QTransform::fromTranslate(origin.x, origin.y).rotate(degrees);
}

} // namespace

bool hasOutline(const Object& object) {
    if (object.kind == Object::Kind::Rectangle || isCurved(object))
        return object.size != Vec2{};
    return object.kind == Object::Kind::Polygon || object.kind == Object::Kind::Polyline;
}

bool isCurved(const Object& object) {
    return object.kind == Object::Kind::Ellipse || object.kind == Object::Kind::Capsule;
}

TiledShape shapeOf(const Object& object, const QTransform& toScreen) {
    const QTransform skew(toScreen.m11(), toScreen.m12(), toScreen.m21(), toScreen.m22(), 0, 0);
    // No less than the most that the projection stretches a length, for any sensible map.
    const double stretch = std::min(100.0, length(mapped(skew, {1, 0})) + length(mapped(skew, {0, 1})));
    const QTransform placement = placementOf(object, toScreen);
    TiledShape shape{localPointsOf(object, skew.isIdentity() ? curveTolerance : curveTolerance / stretch),
                     object.kind != Object::Kind::Polyline};
    for (Vec2& point : shape.points)
        point = mapped(placement, mapped(skew, point));
    return shape;
}

std::vector<TiledShape> shapesOf(const TileUse& use, Vec2 size) {
    const Vec2 image = use.tile->size;
    Vec2 scale{image.x > 0 ? size.x / image.x : 1, image.y > 0 ? size.y / image.y : 1};
    if (use.tileset->keepsAspect)
        scale.x = scale.y = std::min(scale.x, scale.y);
    const Vec2 margin = use.tileset->keepsAspect ? (size - scaledBy(image, scale)) / 2 : Vec2{};
    const Vec2 box = use.flipDiagonal ? Vec2{size.y, size.x} : size;
    const Vec2 centre{box.x / 2, -box.y / 2};
    const QTransform turn = QTransform().rotate(use.turn);

    std::vector<TiledShape> shapes = use.tile->shapes;
    for (TiledShape& shape : shapes) {
        shape.mirrored = (use.flipX != use.flipY) != use.flipDiagonal;
        for (Vec2& point : shape.points) {
            point = scaledBy(point, scale) + margin;
            if (use.flipDiagonal)
                std::swap(point.x, point.y);
            point = Vec2{use.flipX ? box.x - point.x : point.x, use.flipY ? -point.y : point.y - box.y};
            if (use.turn != 0)
                point = centre + mapped(turn, point - centre);
            point = point + scaledBy(use.tileset->offset, scale);
        }
    }
    return shapes;
}

std::vector<TiledShape> shapesOf(const Object& object, const TileUse& use, const Projection& projection) {
    const Vec2 size{object.size.x == 0 ? use.tile->size.x : object.size.x,
                    object.size.y == 0 ? use.tile->size.y : object.size.y};
    const bool isometric = projection.is(Projection::Orientation::Isometric);
    const Vec2 anchor = use.tileset->anchor.value_or(Vec2{isometric ? 0.5 : 0, 1});
    const Vec2 bottomLeft = scaledBy(Vec2{0, 1} - anchor, size);
    const QTransform placement = placementOf(object, projection.toScreen());
    std::vector<TiledShape> shapes = shapesOf(use, size);
    for (TiledShape& shape : shapes) {
        for (Vec2& point : shape.points)
            point = mapped(placement, point + bottomLeft);
    }
    return shapes;
}

} // namespace carom::tiled
