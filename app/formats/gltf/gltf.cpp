#include "formats/base/errors.h"
#include "formats/base/settings.h"
#include "formats/format.h"
#include "formats/gltf/glb_writer.h"
#include "formats/gltf/keyframes.h"
#include "formats/gltf/trapezoids.h"
#include "formats/writing/values.h"
#include "looks/mover_kinds.h"
#include "looks/surfaces.h"

#include <carom/pace.h>
#include <carom/rooms.h>

#include <QDir>

namespace carom {

namespace {

/// It makes the default player a metre wide, and the default wall four high.
constexpr double unitsPerMetre = 32;

GlbWriter::Point metresOf(Vec2 point, double height = 0) {
    return {static_cast<float>(point.x / unitsPerMetre), static_cast<float>(height / unitsPerMetre),
            static_cast<float>(point.y / unitsPerMetre)};
}

/// Builds the scene: a node for the floor, and one for each kind of thing, with the things under it.
class ModelBuilder {
public:
    ModelBuilder(const Level& level, const WriteOptions& options)
        : level_(level), options_(options), pace_(options.progress, 0.5, 1) {}

    QStringList write(QIODevice& device) {
        std::vector<std::size_t> parts{addFloor()};
        const auto addGroup = [&](const char* name, std::vector<std::size_t> children) {
            if (!children.empty())
                parts.push_back(glb_.addNode({.name = name, .children = std::move(children)}));
        };
        const auto owners = moversByWall(level_);
        std::vector<std::vector<const Wall*>> walls(level_.movers.size() + 1);
        for (const Wall& wall : level_.walls)
            walls[owners.contains(wall.id) ? owners.at(wall.id) - level_.movers.data() + 1 : 0].push_back(
                &wall);
        addGroup("Walls", addWalls(walls[0], nullptr, {}));

        std::array<std::vector<std::size_t>, 2> movers;
        for (std::size_t index = 0; index < level_.movers.size(); ++index) {
            const Mover& mover = level_.movers[index];
            const Vec2 origin = originOf(mover, walls[index + 1]);
            GlbWriter::Part part =
                partOf(mover, nameOr(mover.name, isCalledDoor(mover) ? "Door" : "Mover"), origin);
            part.children = addWalls(walls[index + 1], &mover, origin);
            const std::size_t node = glb_.addNode(std::move(part));
            movers[isCalledDoor(mover) ? 0 : 1].push_back(node);
            carried_[index].push_back({node, origin});
        }
        addGroup("Doors", movers[0]);
        addGroup("Movers", movers[1]);
        addGroup("Markers", addEach(level_.markers, [&](const Marker& marker) {
                     return addRider(marker, nameOr(marker.name, "Marker"), marker.position, marker.facing);
                 }));
        addGroup("Zones", addEach(level_.zones, [&](const Zone& zone) {
                     return addRider(zone, nameOr(zone.name, "Zone"), boundsOf(zone.points).centre(), 0);
                 }));
        addGroup("Balls", addEach(level_.balls, [&](const Ball& ball) {
                     return glb_.addNode(partOf(ball, "Ball", ball.position));
                 }));
        if (level_.player)
            parts.push_back(glb_.addNode(partOf(*level_.player, "Player", level_.player->position)));
        glb_.addNode({.name = "Level", .children = parts, .writeExtras = [&](JsonWriter& out) {
                          out.member("unitsPerMetre", unitsPerMetre);
                          writeSettings(out, level_.physics);
                          addMembers(out, levelSettingsOf(level_));
                          addMembers(out.key("properties").beginObject(), level_.properties);
                          out.end();
                      }});
        for (std::size_t index = 0; index < level_.movers.size(); ++index)
            addAnimation(level_.movers[index], carried_[index]);
        glb_.write(device);
        notes_ << note(
            CAROM_TEXT("core", "A model does not carry the cell size, groups, types or the editor's notes."));
        return notes_;
    }

private:
    /// A node that goes with a mover, as it is at rest.
    struct Carried {
        std::size_t node = 0;
        Vec2 place;
        double turn = 0;
    };

    /// A mover that does not turn has no use for its pivot, which may be anywhere.
    static Vec2 originOf(const Mover& mover, const std::vector<const Wall*>& walls) {
        Box bounds;
        for (const Wall* wall : walls)
            bounds.include(boundsOf(segmentOf(*wall)));
        return mover.turn != 0 || bounds.isEmpty() ? mover.pivot : bounds.centre();
    }

    static std::string nameOr(const std::string& name, const char* fallback) {
        return name.empty() ? fallback : name;
    }

    template <typename T>
    static void writeSettings(JsonWriter& out, const T& thing) {
        for (const Setting& setting : settingsOf(thing)) {
            if (setting.isWritten())
                addMembers(out, flattened(setting));
        }
    }

    /// With its settings, layer and properties as the node's extras.
    template <typename T>
    GlbWriter::Part partOf(const T& thing, const std::string& name, Vec2 place) const {
        return {.name = name, .translation = metresOf(place), .writeExtras = [&](JsonWriter& out) {
                    writeSettings(out, withTypeRules(thing, types_));
                    if (!std::is_same_v<T, Wall> && referred_.has({kindOf<T>(), thing.id}))
                        out.member("id", thing.id);
                    if constexpr (isPolygon<T>)
                        out.member("points", pointsText(thing.points));
                    if constexpr (std::is_same_v<T, Mover>)
                        out.member("pivotX", thing.pivot.x).member("pivotY", thing.pivot.y);
                    if (thing.layer != noLayer)
                        out.member("layer", level_.layers[thing.layer].name);
                    if (const Properties properties = gamePropertiesOf(thing); !properties.empty()) {
                        addMembers(out.key("properties").beginObject(), properties);
                        out.end();
                    }
                }};
    }

    /// A marker or a zone, which a mover may carry.
    template <typename T>
    std::size_t addRider(const T& thing, const std::string& name, Vec2 place, double turn) {
        GlbWriter::Part part = partOf(thing, name, place);
        part.turn = turn;
        const std::size_t node = glb_.addNode(std::move(part));
        if (const auto mover = targets_.find(thing.rides))
            carried_[mover->second].push_back({node, place, turn});
        return node;
    }

    void addAnimation(const Mover& mover, std::span<const Carried> nodes) {
        const Keyframes keys = keyframesOf(mover);
        if (keys.seconds.empty())
            return;
        std::vector<GlbWriter::Track> tracks;
        for (const Carried& carried : nodes) {
            GlbWriter::Track& track = tracks.emplace_back(GlbWriter::Track{carried.node});
            for (const double progress : keys.progress) {
                pace_.tick();
                track.translations.push_back(metresOf(placementOf(mover, progress)(carried.place)));
                track.turns.push_back(carried.turn + mover.turn * progress);
            }
        }
        glb_.addAnimation(nameOr(mover.name, isCalledDoor(mover) ? "Door" : "Mover"), keys.seconds, tracks);
    }

    template <typename T, typename Add>
    std::vector<std::size_t> addEach(const std::vector<T>& things, Add add) {
        std::vector<std::size_t> nodes;
        for (const T& thing : things) {
            pace_.tick();
            nodes.push_back(add(thing));
        }
        return nodes;
    }

    /// A level with no room gets a floor under all of it.
    std::size_t addFloor() {
        GlbWriter::Triangles floor;
        const auto add = [&floor](const FloorQuad& piece) {
            std::array<GlbWriter::Vertex, 4> corners{};
            std::ranges::transform(piece, corners.begin(), [](Vec2 corner) {
                const Vec2 place = corner / imageHeight;
                return GlbWriter::Vertex{
                    metresOf(corner), {0, 1, 0}, {static_cast<float>(place.x), static_cast<float>(place.y)}};
            });
            floor.addQuad(corners);
        };
        const RoomMap rooms(level_, partOfProgress(options_.progress, 0, 0.5));
        for (const Enclosure& enclosure : rooms.enclosures()) {
            if (enclosure.ground == Ground::Floor)
                std::ranges::for_each(trapezoidsOf(enclosure.outlines, pace_), add);
        }
        if (const Box all = boundsOf(level_); floor.indices.empty() && !all.isEmpty())
            add({all.min, {all.min.x, all.max.y}, all.max, {all.max.x, all.min.y}});
        return glb_.addNode(
            {.name = "Floor",
             .mesh = glb_.addMesh("Floor", floor, glb_.addMaterial("Floor", QColor(0x6b7280), {}))});
    }

    struct Material {
        std::size_t index = 0;
        double width = imageHeight; ///< Units, over which its image is repeated.
    };

    const Material& materialOf(const WallLook& look) {
        const auto [read, isUnread] = images_.try_emplace(look.image);
        if (isUnread)
            read->second = wallImageAt(look.image, options_, notes_);
        QImage image = read->second;
        const auto [known, isNew] =
            materials_.try_emplace(image.isNull() ? look : WallLook{.image = look.image});
        if (!isNew)
            return known->second;
        const QString path = QString::fromStdString(look.image);
        std::string name = image.isNull() ? QColor(look.color).name().toStdString()
                                          : QFileInfo(path).completeBaseName().toStdString();
        QColor color = image.isNull() ? QColor(look.color) : QColor(Qt::white);
        if (image.isNull() && look.pattern == WallLook::Pattern::Window)
            color.setAlphaF(0.3F);
        if (image.isNull() && look.pattern == WallLook::Pattern::Fence) {
            image = patternOf(look);
            color = Qt::white;
        }
        return known->second = {glb_.addMaterial(name, color, image),
                                image.isNull() ? imageHeight : imageHeight * image.width() / image.height()};
    }

    /// One node for each set of walls that are alike. They lie about `origin`.
    std::vector<std::size_t> addWalls(const std::vector<const Wall*>& walls, const Mover* mover,
                                      Vec2 origin) {
        std::map<Wall, std::vector<const Wall*>, StyleOrder> styles;
        for (const Wall* wall : walls) {
            pace_.tick();
            styles[*wall].push_back(wall);
        }
        std::vector<std::size_t> nodes;
        for (const auto& [style, alike] : styles) {
            const Layer& layer = level_.layers[style.layer];
            const Material& material = materialOf(lookOf(style, level_, mover));
            GlbWriter::Triangles triangles;
            std::vector<WallId> ids;
            for (const Wall* wall : alike) {
                pace_.reach(wallsDone_++, level_.walls.size());
                triangles.addQuad(cornersOf(*wall, origin, material.width));
                ids.push_back(wall->id);
            }
            GlbWriter::Part part = partOf(style, layer.name + " " + std::to_string(ids[0]), {});
            part.mesh = glb_.addMesh(part.name, triangles, material.index);
            part.writeExtras = [&ids, own = part.writeExtras](JsonWriter& out) {
                own(out);
                out.member("ids", idsText(ids));
            };
            nodes.push_back(glb_.addNode(std::move(part)));
        }
        return nodes;
    }

    /// It faces the wall's front, from where `to` is on the left.
    static std::array<GlbWriter::Vertex, 4> cornersOf(const Wall& wall, Vec2 origin, double imageWidth) {
        const Vec2 along = normalized(wall.from - wall.to);
        const GlbWriter::Point normal = metresOf(-leftOf(along) * unitsPerMetre);
        const double firstImage = std::floor(dot(wall.to, along) / imageWidth);
        const auto corner = [&](Vec2 end, double height) {
            return GlbWriter::Vertex{metresOf(end - origin, height),
                                     normal,
                                     {static_cast<float>(dot(end, along) / imageWidth - firstImage),
                                      static_cast<float>(1 - height / imageHeight)}};
        };
        return {corner(wall.to, 0), corner(wall.from, 0), corner(wall.from, wall.height),
                corner(wall.to, wall.height)};
    }

    const Level& level_;
    const WriteOptions& options_;
    Pace pace_;
    TypeIndex types_{level_.types};
    ReferredIds referred_{level_};
    LinkTargets targets_{level_};
    GlbWriter glb_;
    std::map<std::size_t, std::vector<Carried>> carried_; ///< By the mover's index.
    std::map<WallLook, Material> materials_;
    std::map<std::string, QImage> images_; ///< By path.
    std::size_t wallsDone_ = 0;
    QStringList notes_;
};

QStringList writeGltf(const Level& level, QIODevice& device, const WriteOptions& options) {
    return ModelBuilder(level, options).write(device);
}

} // namespace

Format gltfFormat() {
    return {.name = CAROM_TEXT("core", "glTF model"), .extensions = {"glb"}, .write = writeGltf};
}

} // namespace carom
