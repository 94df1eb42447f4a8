#include "formats/tiled/export.h"

#include "formats/tiled/own_settings.h"
#include "formats/writing/chains.h"

#include <carom/geometry.h>
#include <carom/level_file.h>
#include <carom/types.h>

namespace carom::tiled {

namespace {

constexpr std::int64_t exportedTileSize = 32;

Properties escapedProperties(Properties properties) {
    for (Property& property : properties) {
        if (property.name.starts_with(own::prefix))
            property.name.insert(0, own::prefix);
    }
    return properties;
}

void appendId(std::string& list, WallId id, bool negated = false) {
    list += list.empty() ? "" : " ";
    list += (negated ? "-" : "") + std::to_string(id);
}

Properties mapPropertiesOf(const Level& level) {
    Properties properties = escapedProperties(level.properties);
    static_assert(memberCount<Level>() == kindCount + 6, "A new member of Level belongs in the settings.");
    const std::string settings = levelText(
        {.cellSize = level.cellSize, .notes = level.notes, .physics = level.physics, .types = level.types});
    properties.push_back({own::settings, settings});
    if (!std::ranges::is_sorted(level.walls, {}, &Wall::id)) {
        std::string order;
        for (const Wall& wall : level.walls)
            appendId(order, wall.id);
        properties.push_back({own::wallOrder, order});
    }
    return properties;
}

Properties mapAttributesOf(const Level& level, std::size_t objects) {
    const Vec2 reach = boundsOf(level).max;
    const auto tiles = [](double units) {
        return static_cast<std::int64_t>(std::ceil(std::max(1.0, units) / exportedTileSize));
    };
    return {{"version", std::string("1.8")},
            {"orientation", std::string("orthogonal")},
            {"renderorder", std::string("right-down")},
            {"width", tiles(reach.x)},
            {"height", tiles(reach.y)},
            {"tilewidth", exportedTileSize},
            {"tileheight", exportedTileSize},
            {"nextlayerid", static_cast<std::int64_t>(level.layers.size() + 2)},
            {"nextobjectid", static_cast<std::int64_t>(objects + 1)}};
}

/// Only whole numbers are sure to survive being measured from the first point and added back to it.
void measureFromFirstPoint(ExportedObject& object) {
    const auto whole = [](Vec2 point) { return point == Vec2{std::floor(point.x), std::floor(point.y)}; };
    if (std::ranges::all_of(object.points, whole))
        object.position = object.points.front();
    for (Vec2& point : object.points)
        point = point - object.position;
}

ExportedObject objectOfChain(const Chain& chain) {
    const Wall& first = *chain.links.front().wall;
    ExportedObject object{.shape = chain.closed() ? "polygon" : "polyline",
                          .properties = escapedProperties(first.properties)};
    std::string ids;
    for (const Chain::Link& link : chain.links) {
        object.points.push_back(link.start());
        appendId(ids, link.wall->id, link.reversed);
    }
    if (!chain.closed())
        object.points.push_back(chain.links.back().end());
    measureFromFirstPoint(object);

    object.properties.push_back({own::ids, ids});
    appendSettings(first, object.properties);
    return object;
}

template <typename T>
ExportedObject objectOfThing(const T& thing, const Level& level, const ReferredIds& referred) {
    const std::string kind = singularOf(kindOf<T>());
    ExportedObject object{.name = kind,
                          .type = std::string(own::prefix) + kind,
                          .properties = escapedProperties(gamePropertiesOf(thing))};
    if constexpr (std::is_same_v<T, Zone>) {
        object.shape = "polygon";
        object.points = thing.points;
        measureFromFirstPoint(object);
    } else {
        object.position = thing.*exportedPlaceOf<T>();
    }
    if (referred.has({kindOf<T>(), thing.id}))
        object.properties.push_back({own::id, std::to_string(thing.id)});
    if constexpr (requires { thing.name; })
        object.name = thing.name;
    appendSettings(thing, object.properties);
    if (thing.layer != noLayer)
        object.properties.push_back({own::layer, level.layers[thing.layer].name});
    return object;
}

std::vector<ExportedObject> objectsOfThings(const Level& level) {
    const ReferredIds referred(level);
    std::vector<ExportedObject> objects;
    forEachKind([&]<typename T>() {
        if constexpr (!std::is_same_v<T, Wall> && !std::is_same_v<T, Group>) {
            for (const T& thing : thingsOf<T>(level))
                objects.push_back(objectOfThing(thing, level, referred));
        }
    });
    return objects;
}

} // namespace

void exportMap(const Level& level, MapSink& sink, const Progress& progress) {
    Pace joining(progress, 0, 0.3);
    std::vector<Chain> chains = chainsOf(level.walls, joining);
    const auto layerOfChain = [](const Chain& chain) { return chain.links.front().wall->layer; };
    std::ranges::stable_sort(chains, {}, layerOfChain);
    const std::vector<ExportedObject> points = objectsOfThings(level);

    Pace writing(progress, 0.3, 1);
    const std::size_t total = chains.size() + points.size();
    std::size_t written = 0;
    const auto add = [&](ExportedObject object) {
        writing.reach(written, total);
        object.id = ++written;
        sink.addObject(object);
    };
    sink.beginMap(mapAttributesOf(level, total), mapPropertiesOf(level));
    for (std::uint32_t layer = 0; layer < level.layers.size(); ++layer) {
        Properties settings;
        appendSettings(level.layers[layer], settings);
        sink.beginLayer(layer + 1, level.layers[layer], settings);
        while (written < chains.size() && layerOfChain(chains[written]) == layer)
            add(objectOfChain(chains[written]));
        sink.endLayer();
    }
    if (!points.empty()) {
        sink.beginLayer(level.layers.size() + 1, {"Bodies and markers"}, {{own::bodies, true}});
        std::ranges::for_each(points, add);
        sink.endLayer();
    }
    sink.endMap();
}

const char* typeOf(const Property::Value& value) {
    if (std::holds_alternative<std::string>(value))
        return "string";
    if (std::holds_alternative<bool>(value))
        return "bool";
    // Tiled's int has 32 bits.
    const auto* whole = std::get_if<std::int64_t>(&value);
    return whole && std::in_range<std::int32_t>(*whole) ? "int" : "float";
}

} // namespace carom::tiled
