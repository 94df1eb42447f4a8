#include "formats/tiled/plain/objects.h"

#include "formats/tiled/map/shapes.h"
#include "formats/tiled/own_settings.h"

#include <carom/types.h>

namespace carom::tiled {

namespace {

template <typename T>
void importThing(const Object& object, const LayerTarget& target) {
    const PropertySet properties = propertiesOf(PropertySet(target.classes), object.traits, false);
    T thing = withSettings(T{}, properties);
    if constexpr (std::is_same_v<T, Zone>) {
        for (const Vec2 point : shapeOf(object, target.projection.toScreen()).points)
            thing.points.push_back(point + target.offset);
    } else {
        thing.*exportedPlaceOf<T>() = mapped(target.projection.toScreen(), object.position) + target.offset;
    }
    if (const std::vector<std::int64_t> ids = idsIn(properties.own(own::id)); ids.size() == 1)
        thing.id = std::abs(ids.front());
    if constexpr (requires { thing.name; })
        thing.name = object.traits.name;
    if constexpr (requires { thing.properties; })
        properties.noteChangedTypes(target.builder);
    const Node layer = std::is_same_v<T, Mover> ? Node() : properties.own(own::layer);
    target.builder.addThing(std::move(thing),
                            layer ? std::optional<std::string>(layer.text()) : std::nullopt);
}

void importPoint(const Object& object, const LayerTarget& target) {
    bool imported = false;
    forEachKind([&]<typename T>() {
        if constexpr (!std::is_same_v<T, Wall> && !std::is_same_v<T, Zone> && !std::is_same_v<T, Group>) {
            if (object.traits.type == std::string(own::prefix) + singularOf(kindOf<T>())) {
                importThing<T>(object, target);
                imported = true;
            }
        }
    });
    if (!imported && !object.traits.name.empty())
        importThing<Marker>(object, target);
    else if (!imported)
        target.builder.count(CAROM_TEXT("core", "Points skipped because they have no name: %1."));
}

void importShape(const TiledShape& shape, const PropertySet& properties, const LayerTarget& target) {
    const std::vector<std::int64_t> ids = idsIn(properties.own(own::ids));
    Wall wall = withSettings(Wall{.layer = target.layer()}, properties);
    properties.noteChangedTypes(target.builder);
    const std::vector<Vec2>& points = shape.points;
    const std::size_t count = shape.closed || points.empty() ? points.size() : points.size() - 1;
    target.builder.spendOn(wall.properties, count);
    for (std::size_t i = 0; i < count; ++i) {
        // The ids no longer fit a shape that has gained or lost points in Tiled.
        const std::int64_t id = ids.size() == count ? ids[i] : 0;
        wall.id = std::abs(id);
        wall.from = points[i] + target.offset;
        wall.to = points[(i + 1) % points.size()] + target.offset;
        // A one-way wall's front is flipped with its tile, so a ledge that is mirrored still faces up.
        if (wall.oneWay ? shape.mirrored : id < 0)
            std::swap(wall.from, wall.to);
        target.builder.addWall(wall);
    }
}

} // namespace

void importObject(const Object& object, const LayerTarget& target) {
    if (object.missing) {
        target.builder.count(CAROM_TEXT("core", "Objects skipped because their template is missing: %1."));
    } else if (object.tile && object.tile->tile->shapes.empty()) {
        target.builder.count(
            CAROM_TEXT("core", "Tile objects skipped because they have no collision shapes: %1."));
    } else if (object.tile) {
        const TileUse& use = *object.tile;
        const std::vector<TiledShape> shapes = shapesOf(object, use, target.projection);
        for (std::size_t i = 0; i < shapes.size(); ++i)
            importShape(shapes[i],
                        propertiesOf(target.inherited, object.traits, true, &use, use.tile->shapeTraits[i]),
                        target);
    } else if (object.kind == Object::Kind::Text) {
        target.builder.count(CAROM_TEXT("core", "Text objects skipped: %1."));
    } else if (object.traits.type == std::string(own::prefix) + singularOf(kindOf<Zone>())) {
        if (hasOutline(object) && shapeOf(object, target.projection.toScreen()).points.size() >= 3)
            importThing<Zone>(object, target);
        else
            target.builder.count(
                CAROM_TEXT("core", "Zones skipped because they have fewer than three points: %1."));
    } else if (hasOutline(object)) {
        importShape(shapeOf(object, target.projection.toScreen()),
                    propertiesOf(target.inherited, object.traits, true), target);
        if (isCurved(object))
            target.builder.count(CAROM_TEXT(
                "core", "Ellipses and capsules made into straight walls, within a quarter of a pixel: %1."));
    } else {
        importPoint(object, target);
    }
}

} // namespace carom::tiled
