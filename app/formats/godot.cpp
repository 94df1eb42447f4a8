// A Godot text scene: a static body for each layer, with a segment shape for each wall.

#include "formats/base/errors.h"
#include "formats/base/settings.h"
#include "formats/format.h"
#include "formats/writing/godot_syntax.h"
#include "looks/ground.h"
#include "looks/looks.h"

#include <carom/pace.h>
#include <carom/progress.h>
#include <carom/rules.h>
#include <carom/types.h>
#include <carom/vec2.h>

namespace carom {

namespace {

/// The one setting that Godot has a place for.
constexpr std::string_view godotsOwnSetting = "oneWay";

/// The name of metadata must be an identifier.
std::string godotKeyOf(const FieldInfo& field) {
    std::string key(field.key);
    std::ranges::replace(key, '.', '_');
    return key;
}

template <typename T>
GodotEntries withGodotSettings(const T& thing, GodotEntries entries = {}) {
    for (const Setting& setting : settingsOf(thing)) {
        if (setting.isWritten() && setting.field->key != godotsOwnSetting)
            entries.emplace_back(godotKeyOf(*setting.field), godotValue(setting.value));
    }
    return entries;
}

template <typename T>
std::string godotMetadataOf(const T& thing, GodotEntries entries) {
    return godotMetadata(withGodotSettings(thing, std::move(entries)), gamePropertiesOf(thing));
}

/// A one-way shape blocks what moves along its own y axis, so such a wall is turned to lie on its x axis.
std::string godotShape(const Wall& wall, std::size_t resource) {
    const Vec2 a = wall.oneWay ? Vec2{} : wall.from;
    const Vec2 b = wall.oneWay ? Vec2{distance(wall.from, wall.to), 0} : wall.to;
    return "\n[sub_resource type=\"SegmentShape2D\" id=" + std::to_string(resource) +
           "]\na = " + godotVector(a) + "\nb = " + godotVector(b) + '\n';
}

std::string godotWall(const Wall& wall, std::size_t resource, const std::string& body, bool isHidden,
                      Vec2 origin = {}) {
    std::string text = godotNode("Wall" + std::to_string(wall.id), "CollisionShape2D", body);
    if (isHidden)
        text += "disabled = true\n";
    if (wall.oneWay) {
        const Vec2 along = wall.to - wall.from;
        text += "position = " + godotVector(wall.from - origin) +
                "\nrotation = " + godotReal(std::atan2(along.y, along.x)) + "\none_way_collision = true\n";
    } else if (origin != Vec2{}) {
        text += "position = " + godotVector(Vec2{} - origin) + '\n';
    }
    return text + "shape = SubResource( " + std::to_string(resource) + " )\n" +
           godotMetadataOf(wall, {{"id", std::to_string(wall.id)}});
}

std::string godotPoints(const std::vector<Vec2>& points) {
    std::string numbers;
    for (const Vec2 point : points)
        numbers.append(numbers.empty() ? "" : ", ")
            .append(numberText(point.x))
            .append(", ")
            .append(numberText(point.y));
    return "polygon = PoolVector2Array( " + numbers + " )\n";
}

std::string godotPolygon(const std::vector<Vec2>& points, const std::string& area) {
    return godotNode("Shape", "CollisionPolygon2D", area) + godotPoints(points);
}

/// What the nodes refer to by number. The walls' shapes come first.
struct GodotResources {
    std::map<std::string, std::size_t> scenes;
    std::map<double, std::size_t> circles;     ///< By radius.
    std::map<WallId, std::size_t> movingWalls; ///< The places in the level's list.
};

/// The designer's own, which its property `scene` names. May be empty.
std::string sceneOf(const Marker& marker) {
    const Property::Value* value = valueOf(marker.properties, "scene");
    const std::string* path = value ? std::get_if<std::string>(value) : nullptr;
    return !path || path->empty() ? std::string() : path->starts_with("res://") ? *path : "res://" + *path;
}

/// 0 for one that does nothing when it is touched, or has a scene of its own.
double touchedRadiusOf(const Marker& marker, const TypeIndex& types) {
    const bool isTouched = marker.exit || !marker.gives.empty() || !rulesOf(marker, types).empty();
    return !isTouched || !sceneOf(marker).empty()
               ? 0
               : std::max(marker.enemy ? marker.enemyRadius : touchRadiusOf(marker, types.find(marker.type)),
                          1.0);
}

GodotResources resourcesOf(const Level& level) {
    GodotResources resources;
    const TypeIndex types(level.types);
    for (const Marker& marker : level.markers) {
        if (const std::string scene = sceneOf(marker); !scene.empty())
            resources.scenes.emplace(scene, resources.scenes.size() + 1);
        if (const double radius = touchedRadiusOf(marker, types); radius > 0)
            resources.circles.emplace(radius, level.walls.size() + resources.circles.size() + 1);
    }
    const auto movers = moversByWall(level);
    for (std::size_t place = 0; place < level.walls.size() && !movers.empty(); ++place) {
        if (movers.contains(level.walls[place].id))
            resources.movingWalls[level.walls[place].id] = place;
    }
    return resources;
}

/// A polygon has no holes, so each enclosure lies over those round it.
void writeGodotGrounds(const Level& level, const RoomMap& rooms, const std::string& name, QIODevice& device) {
    std::vector<const Enclosure*> enclosures;
    for (const Enclosure& enclosure : rooms.enclosures())
        enclosures.push_back(&enclosure);
    std::ranges::stable_sort(enclosures, std::greater(), [](const Enclosure* one) {
        return one->bounds.size().x * one->bounds.size().y;
    });
    if (!enclosures.empty())
        put(device, godotNode(name, "Node2D", ".") + "z_index = -1\n");
    const Theme theme;
    for (std::size_t number = 0; const Enclosure* enclosure : enclosures) {
        const bool isSolid = enclosure->ground == Ground::Solid ||
                             (enclosure->ground == Ground::Void && showsVoidAsSolid(level, rooms));
        const QColor color = isSolid                              ? theme.solid
                             : enclosure->ground == Ground::Floor ? theme.floor
                                                                  : theme.background;
        put(device, godotNode((isSolid ? "Solid" : "Room") + std::to_string(++number), "Polygon2D", name) +
                        QString("color = Color( %1, %2, %3, 1 )\n")
                            .arg(color.redF())
                            .arg(color.greenF())
                            .arg(color.blueF())
                            .toStdString() +
                        godotPoints(enclosure->outlines.front()));
    }
}

std::string capitalised(std::string word) {
    word.front() = static_cast<char>(QChar::toUpper(word.front()));
    return word;
}

/// The player lies under the root, and the things of any other kind under a node named for them.
template <typename T>
void writeGodotPoints(const Level& level, const GodotResources& resources, NodeNames& topNames,
                      QIODevice& device) {
    const KindInfo& kind = infoOf(kindOf<T>());
    const bool grouped = kind.most > 1;
    const std::string parent = grouped ? topNames.claim(capitalised(std::string(kind.key))) : ".";
    if (grouped && !thingsOf<T>(level).empty())
        put(device, godotNode(parent, "Node2D", "."));
    NodeNames names;
    const ReferredIds referred(level);
    const TypeIndex types(level.types);
    for (const T& drawn : thingsOf<T>(level)) {
        const T thing = withTypeRules(drawn, types);
        std::string name = capitalised(singularOf(kindOf<T>()));
        if constexpr (requires { thing.name; })
            name = thing.name;
        GodotEntries entries;
        if (thing.layer != noLayer)
            entries.emplace_back("layer", godotString(level.layers[thing.layer].name));
        if (referred.has({kindOf<T>(), thing.id}))
            entries.emplace_back("id", std::to_string(thing.id));
        name = (grouped ? names : topNames).claim(name);
        const std::string path = (parent + '/').append(name);
        if constexpr (isPolygon<T>) {
            put(device, godotNode(name, "Area2D", parent) + godotMetadataOf(thing, entries) +
                            godotPolygon(thing.points, path));
        } else {
            std::string head =
                godotNode(name, std::is_same_v<T, Mover> ? "KinematicBody2D" : "Position2D", parent);
            std::string children;
            if constexpr (std::is_same_v<T, Marker>) {
                if (const auto scene = resources.scenes.find(sceneOf(drawn)); scene != resources.scenes.end())
                    head = "\n[node name=" + godotString(name) + " parent=" + godotString(parent) +
                           " instance=ExtResource( " + std::to_string(scene->second) + " )]\n";
                if (const auto circle = resources.circles.find(touchedRadiusOf(drawn, types));
                    circle != resources.circles.end())
                    children = godotNode("Touch", "Area2D", path) +
                               godotNode("Shape", "CollisionShape2D", path + "/Touch") +
                               "shape = SubResource( " + std::to_string(circle->second) + " )\n";
            } else if constexpr (std::is_same_v<T, Mover>) {
                for (const WallId id : thing.walls) {
                    if (const auto wall = resources.movingWalls.find(id); wall != resources.movingWalls.end())
                        children += godotWall(level.walls[wall->second], wall->second + 1, path, thing.hidden,
                                              thing.pivot);
                }
            }
            put(device, head + "position = " + godotVector(thing.*exportedPlaceOf<T>()) + '\n' +
                            godotMetadataOf(thing, entries));
            put(device, children);
        }
    }
}

QStringList godotLosses(const Level& level) {
    const auto fitsFloat = [](Vec2 point) {
        return static_cast<float>(point.x) == point.x && static_cast<float>(point.y) == point.y;
    };
    QStringList notes{note(CAROM_TEXT(
        "core", "A Godot scene does not carry the cell size, the look of layers or the editor's notes."))};
    if (level.player || !level.balls.empty())
        notes << note(CAROM_TEXT(
            "core", "The player and the balls become positions with metadata, not moving bodies."));
    if (!level.movers.empty() || level.physics != Physics{})
        notes << note(CAROM_TEXT(
            "core", "Movers and the level's physics are kept only as metadata. Their walls stand at rest."));
    if (!level.zones.empty())
        notes << note(CAROM_TEXT("core", "Zones become areas. What they do is kept only as metadata."));
    if (!level.floors.empty())
        notes << note(CAROM_TEXT(
            "core",
            "Floors become areas. Their heights are kept only as metadata, so their borders stop nothing."));
    if (!level.types.empty())
        notes << note(CAROM_TEXT(
            "core",
            "Things keep the name of their type, its rules and their values, but the types themselves are left out."));
    if (ruleCountOf(level) > 0)
        notes << note(CAROM_TEXT("core", "Rules are kept only as metadata, in the JSON of a level file."));
    QStringList settings = settingsInUse<Wall>(level.walls);
    settings.removeOne(QString::fromUtf8(godotsOwnSetting));
    if (settings.removeOne("bounce"))
        notes << note(
            CAROM_TEXT("core", "Godot has no bounce for a single wall, so bounce is kept only as metadata."));
    if (!settings.isEmpty())
        notes << note(CAROM_TEXT("core", "These settings of walls are kept only as metadata: %1."), settings);
    if (!std::ranges::all_of(level.walls,
                             [&](const Wall& wall) { return fitsFloat(wall.from) && fitsFloat(wall.to); }))
        notes << note(CAROM_TEXT("core", "Godot rounds coordinates to about seven digits."));
    return notes;
}

QStringList writeGodot(const Level& level, QIODevice& device, const WriteOptions& options) {
    Pace pace(options.progress);
    const std::size_t count = level.walls.size();
    const RoomMap rooms(level, partOfProgress(options.progress, 0, 0));
    const GodotResources resources = resourcesOf(level);
    put(device, "[gd_scene load_steps=" +
                    std::to_string(count + resources.scenes.size() + resources.circles.size() + 1) +
                    " format=2]\n");
    for (const auto& [scene, number] : resources.scenes)
        put(device, "\n[ext_resource path=" + godotString(scene) +
                        " type=\"PackedScene\" id=" + std::to_string(number) + "]\n");
    for (const auto& [radius, number] : resources.circles)
        put(device, "\n[sub_resource type=\"CircleShape2D\" id=" + std::to_string(number) +
                        "]\nradius = " + godotReal(radius) + '\n');
    for (std::size_t i = 0; i < count; ++i) {
        pace.reach(i, 2 * count);
        put(device, godotShape(level.walls[i], i + 1));
    }
    GodotEntries settings = withGodotSettings(level.physics);
    for (const auto& [key, value] : levelSettingsOf(level))
        settings.emplace_back(key, godotValue(value));
    put(device, "\n[node name=\"Level\" type=\"Node2D\"]\n" + godotMetadata(settings, level.properties));

    NodeNames topNames;
    std::size_t done = count;
    const std::vector<std::vector<const Wall*>> byLayer = wallsByLayer(level);
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        const std::string body = topNames.claim(level.layers[i].name);
        put(device, godotNode(body, "StaticBody2D", ".") +
                        godotMetadata({{"name", godotString(level.layers[i].name)}}));
        for (const Wall* wall : byLayer[i]) {
            pace.reach(done++, 2 * count);
            if (!resources.movingWalls.contains(wall->id))
                put(device, godotWall(*wall, wall - level.walls.data() + 1, body, false));
        }
    }
    forEachKind([&]<typename T>() {
        if constexpr (!std::is_same_v<T, Wall> && !std::is_same_v<T, Group>)
            writeGodotPoints<T>(level, resources, topNames, device);
    });
    writeGodotGrounds(level, rooms, topNames.claim("Grounds"), device);
    return godotLosses(level);
}

} // namespace

Format godotFormat() {
    return {.name = CAROM_TEXT("core", "Godot scene"), .extensions = {"tscn"}, .write = writeGodot};
}

} // namespace carom
