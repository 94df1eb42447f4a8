#include "formats/tiled/objects.h"

#include "formats/tiled/own_names.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/shapes.h"

namespace carom::tiled {

namespace {

/// A wall has no name or type, and a marker no type, so those become properties.
PropertySet propertiesOf(const Object& object, bool withName) {
    PropertySet properties;
    if (withName && !object.name.empty())
        properties.set("name", std::string(object.name));
    if (!object.type.empty() && !object.type.starts_with(own::prefix))
        properties.set("type", std::string(object.type));
    if (object.tile)
        properties.read(object.tile->tile->node);
    for (const Node& source : object.sources)
        properties.read(source);
    return properties;
}

Player playerAt(Vec2 position, const PropertySet& properties) {
    return {position, properties.own(own::radius).numberIn(0, limits::coordinate, Player().radius),
            properties.own(own::speed).numberIn(0, limits::speed, Player().speed),
            properties.own(own::pushOut).flag() ? PlayerMode::PushOut : PlayerMode::Slide};
}

Ball ballAt(Vec2 position, const PropertySet& properties) {
    const Vec2 velocity{properties.own(own::velocityX).number(0), properties.own(own::velocityY).number(0)};
    if (length(velocity) > limits::speed)
        refuse(ErrorCode::OverLimit,
               CAROM_TEXT("core", "The speed %1 is past the limit of %2 units a second."), length(velocity),
               limits::speed);
    return {position, velocity, properties.own(own::radius).numberIn(0, limits::coordinate, Ball().radius)};
}

void importPoint(const Object& object, const ObjectTarget& target) {
    const Vec2 position = mapped(target.projection.toScreen, object.position) + target.offset;
    if (object.type == own::player)
        target.builder.setPlayer(playerAt(position, propertiesOf(object, false)));
    else if (object.type == own::ball)
        target.builder.addBall(ballAt(position, propertiesOf(object, false)));
    else if (object.type == own::marker || !object.name.empty())
        target.builder.addMarker({std::string(object.name), position, propertiesOf(object, false).game()});
    else
        target.builder.count(CAROM_TEXT("core", "Points skipped because they have no name: %1."));
}

void importShapes(const std::vector<TiledShape>& shapes, const Object& object, const ObjectTarget& target) {
    const PropertySet properties = propertiesOf(object, true);
    const std::vector<std::int64_t> ids = idsIn(properties.own(own::ids));
    Wall wall{.bounce = properties.own(own::bounce).numberIn(0, 1, 1),
              .oneWay = properties.own(own::oneWay).flag(),
              .layer = target.layer(),
              .properties = properties.game()};
    for (const TiledShape& shape : shapes) {
        const std::vector<Vec2>& points = shape.points;
        const std::size_t count = shape.closed || points.empty() ? points.size() : points.size() - 1;
        target.builder.spendOn(wall.properties, count);
        for (std::size_t i = 0; i < count; ++i) {
            // The ids no longer fit a shape that has gained or lost points in Tiled.
            const std::int64_t id = ids.size() == count ? ids[i] : 0;
            wall.id = std::abs(id);
            wall.from = points[i] + target.offset;
            wall.to = points[(i + 1) % points.size()] + target.offset;
            if (id < 0 && !wall.oneWay)
                std::swap(wall.from, wall.to);
            target.builder.addWall(wall);
        }
    }
}

} // namespace

void importObject(const Object& object, const ObjectTarget& target) {
    if (object.tile && object.tile->tile->shapes.empty()) {
        target.builder.count(
            CAROM_TEXT("core", "Tile objects skipped because they have no collision shapes: %1."));
    } else if (object.tile) {
        importShapes(shapesOf(object, *object.tile, target.projection), object, target);
    } else if (object.kind == Object::Kind::Text) {
        target.builder.count(CAROM_TEXT("core", "Text objects skipped: %1."));
    } else if (hasOutline(object)) {
        importShapes({shapeOf(object, target.projection.toScreen)}, object, target);
        if (isCurved(object))
            target.builder.count(CAROM_TEXT(
                "core", "Ellipses and capsules made into straight walls, within a quarter of a pixel: %1."));
    } else {
        importPoint(object, target);
    }
}

std::vector<std::int64_t> idsIn(const Node& property) {
    std::vector<std::int64_t> ids;
    for (const QString& word : property.string().split(' ', Qt::SkipEmptyParts)) {
        constexpr auto largest = static_cast<std::int64_t>(limits::wallId);
        const std::int64_t id = word.toLongLong();
        if (id == 0 || id < -largest || id > largest)
            return {};
        ids.push_back(id);
    }
    return ids;
}

} // namespace carom::tiled
