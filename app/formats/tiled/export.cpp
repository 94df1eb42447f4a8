#include "formats/tiled/export.h"

#include "formats/base/files.h"
#include "formats/tiled/own_settings.h"
#include "formats/writing/chains.h"
#include "formats/writing/values.h"
#include "looks/theme.h"

#include <carom/geometry.h>
#include <carom/level_file.h>
#include <carom/pace.h>
#include <carom/types.h>

#include <carom/rooms.h>

#include <QBuffer>
#include <QDir>
#include <QImage>

#include <numeric>

namespace carom::tiled {

namespace {

/// The designer's snap grid, or else the level's cell size. If the walls do not lie on the snap grid, or with
/// neither on Tiled's usual one, a grid that they do lie on is better.
double tileSizeOf(const Level& level, double snapGrid) {
    constexpr std::int64_t usual = 32;
    const auto isWhole = [](double units) { return units == std::floor(units); };
    if (const double cell = level.cellSize.value_or(0);
        snapGrid == 0 && cell >= 1 && cell <= limits::coordinate && isWhole(cell))
        return cell;
    std::int64_t common = 0; // The greatest divisor of every coordinate.
    for (const Wall& wall : level.walls) {
        for (const double units : {wall.from.x, wall.from.y, wall.to.x, wall.to.y})
            common = std::gcd(common, isWhole(units) ? static_cast<std::int64_t>(units) : 1);
    }
    const std::int64_t snap =
        snapGrid >= 1 && isWhole(snapGrid) ? static_cast<std::int64_t>(snapGrid) : usual;
    for (std::int64_t size = 2 * usual; common % snap != 0 && size >= usual / 4; --size) {
        if (common % size == 0)
            return static_cast<double>(size);
    }
    return static_cast<double>(snap);
}

/// Tiled's maps begin at the origin. So a level that reaches past it is shifted by its layers' offset, which
/// leaves every coordinate as it is.
struct TileLayout {
    double tileSize = 0;
    Vec2 offset;
    Vec2 tiles;
};

TileLayout layoutOf(const Level& level, double snapGrid) {
    const double size = tileSizeOf(level, snapGrid);
    Box area = boundsOf(level);
    area.include(Box{{}, {1, 1}});
    for (const Mover& mover : level.movers)
        area.include(mover.pivot);
    const auto tilesIn = [size](Vec2 reach) {
        return Vec2{std::ceil(reach.x / size) + 0.0, std::ceil(reach.y / size) + 0.0};
    };
    return {size, tilesIn(-area.min) * size, tilesIn(-area.min) + tilesIn(area.max)};
}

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

Properties mapPropertiesOf(const Level& level, Vec2 offset) {
    Properties properties = escapedProperties(level.properties);
    static_assert(memberCount<Level>() == kindCount + 8, "A new member of Level belongs in the settings.");
    Level settings{.cellSize = level.cellSize,
                   .notes = level.notes,
                   .physics = level.physics,
                   .types = level.types,
                   .par = level.par};
    std::string rules = rulesText(level.rules);
    for (ThingType& type : settings.types)
        rules.append("\n").append(rulesText(std::exchange(type.rules, {})));
    properties.push_back({own::settings, levelText(settings)});
    if (!level.rules.empty() || settings.types != level.types)
        properties.push_back({own::sharedRules, rules});
    if (offset != Vec2{})
        properties.insert(properties.end(), {{own::offsetX, offset.x}, {own::offsetY, offset.y}});
    if (!std::ranges::is_sorted(level.walls, {}, &Wall::id)) {
        std::string order;
        for (const Wall& wall : level.walls)
            appendId(order, wall.id);
        properties.push_back({own::wallOrder, order});
    }
    return properties;
}

Properties mapAttributesOf(const Level& level, const TileLayout& layout, std::size_t objects) {
    const auto whole = [](double number) { return static_cast<std::int64_t>(number); };
    return {{"version", std::string("1.8")},
            {"orientation", std::string("orthogonal")},
            {"renderorder", std::string("right-down")},
            {"width", whole(layout.tiles.x)},
            {"height", whole(layout.tiles.y)},
            {"tilewidth", whole(layout.tileSize)},
            {"tileheight", whole(layout.tileSize)},
            {"nextlayerid", static_cast<std::int64_t>(level.layers.size() + 3)},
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
    if constexpr (isPolygon<T>) {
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

/// Absent unless the still walls all run along the map's grid, and enclose something.
std::optional<ExportedTiles> tilesOf(const Level& level, const TileLayout& layout,
                                     const WriteOptions& options) {
    constexpr double mostCells = 4e6;
    constexpr std::size_t mostWalls = 50'000;
    if (layout.tiles.x * layout.tiles.y > mostCells || level.walls.size() > mostWalls ||
        layout.tileSize > 512)
        return std::nullopt;
    const auto moving = moversByWall(level);
    const auto isOnGrid = [&](const Wall& wall) {
        const auto isCorner = [&](Vec2 point) {
            return std::fmod(point.x, layout.tileSize) == 0 && std::fmod(point.y, layout.tileSize) == 0;
        };
        return wall.oneWay || moving.contains(wall.id) ||
               (isCorner(wall.from) && isCorner(wall.to) &&
                (wall.from.x == wall.to.x || wall.from.y == wall.to.y));
    };
    if (!std::ranges::all_of(level.walls, isOnGrid))
        return std::nullopt;
    const RoomMap rooms(level, partOfProgress(options.progress, 0, 0));
    ExportedTiles tiles{level.layers.size() + 2, static_cast<std::size_t>(layout.tiles.x), layout.tileSize};
    for (const Ground ground : rooms.mask({-layout.offset, layout.tiles * layout.tileSize - layout.offset},
                                          static_cast<int>(layout.tiles.x), static_cast<int>(layout.tiles.y)))
        tiles.cells.push_back(ground == Ground::Solid || (ground == Ground::Void && rooms.isOutsideSolid()));
    if (std::ranges::count(tiles.cells, true) == 0)
        return std::nullopt;
    QImage tile(static_cast<int>(tiles.size), static_cast<int>(tiles.size), QImage::Format_RGB32);
    tile.fill(Theme().solid);
    QBuffer bytes;
    tile.save(&bytes, "png");
    tiles.image = QFileInfo(valueOrRefuse(writeArtBeside(QDir(options.folder).filePath(options.name + ".tmx"),
                                                         "png", bytes.data(), "tile"))
                                .path)
                      .fileName()
                      .toStdString();
    return tiles;
}

} // namespace

void exportMap(const Level& level, MapSink& sink, const WriteOptions& options) {
    const TileLayout layout = layoutOf(level, options.grid);
    const std::optional<ExportedTiles> tiles = tilesOf(level, layout, options);
    Pace joining(options.progress, 0, 0.3);
    std::vector<Chain> chains = chainsOf(level.walls, joining);
    const auto layerOfChain = [](const Chain& chain) { return chain.links.front().wall->layer; };
    std::ranges::stable_sort(chains, {}, layerOfChain);
    const std::vector<ExportedObject> points = objectsOfThings(level);

    Pace writing(options.progress, 0.3, 1);
    const std::size_t total = chains.size() + points.size();
    std::size_t written = 0;
    const auto add = [&](ExportedObject object) {
        writing.reach(written, total);
        object.id = ++written;
        sink.addObject(object);
    };
    sink.beginMap(mapAttributesOf(level, layout, total), mapPropertiesOf(level, layout.offset), tiles);
    for (std::uint32_t layer = 0; layer < level.layers.size(); ++layer) {
        Properties settings;
        appendSettings(level.layers[layer], settings);
        sink.beginLayer(layer + 1, level.layers[layer], layout.offset, settings);
        while (written < chains.size() && layerOfChain(chains[written]) == layer)
            add(objectOfChain(chains[written]));
        sink.endLayer();
    }
    if (!points.empty()) {
        sink.beginLayer(level.layers.size() + 1, {"Bodies and markers"}, layout.offset,
                        {{own::bodies, true}});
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
