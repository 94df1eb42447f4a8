#include "formats/tiled/own_things.h"

#include "formats/tiled/map/shapes.h"
#include "formats/tiled/own_settings.h"

#include <carom/level_file.h>
#include <carom/types.h>

#include <unordered_map>

namespace carom::tiled {
namespace {

template <typename T>
void addAsKind(T thing, const Object& object, const PropertySet& properties, LevelBuilder& builder) {
    if (const std::vector<std::int64_t> ids = idsIn(properties.own(own::id)); ids.size() == 1)
        thing.id = std::abs(ids.front());
    if constexpr (requires { thing.name; })
        thing.name = object.traits.name;
    if constexpr (requires { thing.properties; })
        properties.noteChangedTypes(builder);
    const Node layer = std::is_same_v<T, Mover> ? Node() : properties.own(own::layer);
    builder.addThing(std::move(thing), layer ? std::optional<std::string>(layer.text()) : std::nullopt);
}

/// Absent unless the class is one such as `carom.ball`.
std::optional<ThingKind> kindNamedBy(std::string_view type) {
    std::optional<ThingKind> kind;
    forEachKind([&]<typename T>() {
        if (!std::is_same_v<T, Wall> && !std::is_same_v<T, Group> && type.starts_with(own::prefix) &&
            type.substr(own::prefix.size()) == singularOf(kindOf<T>()))
            kind = kindOf<T>();
    });
    return kind;
}

} // namespace

void readLevelSettings(const PropertySet& map, Level& level) {
    const auto valueOf = [&map](auto result, const char* property) {
        if (!result)
            map.own(property).refuse(result.error().code,
                                     CAROM_TEXT("core", "The property \"%1\" is damaged. %2"), property,
                                     translated(result.error().message));
        return std::move(*result);
    };
    Level settings = valueOf(parseLevel(map.own(own::settings).text()), own::settings);
    level.cellSize = settings.cellSize;
    level.notes = std::move(settings.notes);
    level.physics = settings.physics;
    level.types = std::move(settings.types);
    level.par = settings.par;
    const Node rules = map.own(own::sharedRules);
    if (!rules)
        return;
    const QStringList lines = rules.string().split('\n', Qt::SkipEmptyParts);
    if (lines.size() != std::ssize(level.types) + 1)
        rules.refuse(
            ErrorCode::Invalid,
            CAROM_TEXT("core", "The property \"%1\" needs a line for the level, and one for each type."),
            own::sharedRules);
    for (qsizetype index = 0; index < lines.size(); ++index)
        (index == 0 ? level.rules : level.types[index - 1].rules) =
            valueOf(parseRules(lines[index].toStdString()), own::sharedRules);
}

bool isOwnThing(const Object& object, const PropertySet& properties) {
    return kindNamedBy(object.traits.type) || (properties.hasOwn() && !object.tile && !hasOutline(object) &&
                                               withSettings(Marker(), properties.inherited()) != Marker());
}

void addOwnThing(const Object& object, const PropertySet& properties, const Projection& projection,
                 Vec2 offset, LevelBuilder& builder) {
    const ThingKind kind = kindNamedBy(object.traits.type).value_or(kindOf<Marker>());
    forEachKind([&]<typename T>() {
        if (kind != kindOf<T>())
            return;
        if constexpr (isPolygon<T>) {
            T zone = withSettings(T(), properties);
            for (const Vec2 point : shapeOf(object, projection.toScreen()).points)
                zone.points.push_back(point + offset);
            if (hasOutline(object) && zone.points.size() >= 3)
                addAsKind(std::move(zone), object, properties, builder);
            else
                builder.count(CAROM_TEXT(
                    "core", "Zones and floors skipped because they have fewer than three points: %1."));
        } else if constexpr (!std::is_same_v<T, Wall> && !std::is_same_v<T, Group>) {
            T thing = withSettings(T(), properties);
            thing.*exportedPlaceOf<T>() = mapped(projection.toScreen(), object.position) + offset;
            if constexpr (std::is_same_v<T, Player>) {
                // Settings that are each in range may still not fit together, as reading a file finds.
                if (const Result<Level> alone = parseLevel(levelText({.player = thing})); !alone)
                    throw Refusal({alone.error().code, alone.error().message});
            }
            addAsKind(std::move(thing), object, properties, builder);
        }
    });
}

void addOwnWalls(const ForeignShape& shape, const Node& ids, LevelBuilder& builder) {
    const std::vector<std::int64_t> given = idsIn(ids);
    Wall wall = shape.style;
    builder.spendOn(wall.properties, shape.sideCount());
    for (std::size_t side = 0; side < shape.sideCount(); ++side) {
        // The ids no longer fit a shape that has gained or lost points in Tiled.
        const std::int64_t id = given.size() == shape.sideCount() ? given[side] : 0;
        const auto [from, to] = sideOf(shape.points, side);
        wall.id = std::abs(id);
        std::tie(wall.from, wall.to) = id < 0 && !wall.oneWay ? std::pair(to, from) : std::pair(from, to);
        builder.addWall(wall);
    }
}

void restoreOrder(std::vector<Wall>& walls, const std::vector<std::int64_t>& ids) {
    std::unordered_map<WallId, std::size_t> ranks;
    for (const std::int64_t id : ids)
        ranks.emplace(id, ranks.size());
    std::ranges::sort(walls, {}, [&ranks](const Wall& wall) {
        const auto rank = ranks.find(wall.id);
        return std::pair(rank == ranks.end() ? ranks.size() : rank->second, wall.id);
    });
}

} // namespace carom::tiled
