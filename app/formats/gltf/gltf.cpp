#include "formats/base/errors.h"
#include "formats/base/settings.h"
#include "formats/format.h"
#include "formats/gltf/keyframes.h"
#include "formats/gltf/meshing.h"
#include "formats/writing/values.h"
#include "looks/mover_kinds.h"
#include "looks/surfaces.h"

#include <carom/pace.h>
#include <carom/rooms.h>

#include <QDir>

namespace carom {

namespace {

constexpr QRgb modelGroundColor = 0xff6b7280;

/// The floors of the rooms. A level with no room gets a slab under all of it.
std::vector<FloorQuad> groundOf(const Level& level, const Progress& progress, Pace& pace) {
    std::vector<FloorQuad> ground;
    const RoomMap rooms(level, progress);
    for (const Enclosure& enclosure : rooms.enclosures()) {
        if (enclosure.ground == Ground::Floor)
            std::ranges::copy(trapezoidsOf(enclosure.outlines, pace), std::back_inserter(ground));
    }
    if (const Box all = boundsOf(level); ground.empty() && !all.isEmpty())
        ground.push_back({all.min, {all.min.x, all.max.y}, all.max, {all.max.x, all.min.y}});
    return ground;
}

/// Builds the scene: a node for the ground, and one for each kind of thing, with the things under it.
class ModelBuilder {
public:
    ModelBuilder(const Level& level, const WriteOptions& options)
        : level_(level), options_(options), pace_(options.progress, 0.5, 1),
          shape_(level, groundOf(level, partOfProgress(options.progress, 0, 0.5), pace_), pace_) {}

    QStringList write(QIODevice& device) {
        std::vector<std::size_t> parts{addGround()};
        const auto addGroup = [&](const char* name, std::vector<std::size_t> children) {
            if (!children.empty())
                parts.push_back(glb_.addNode({.name = name, .children = std::move(children)}));
        };
        addGroup("Floors",
                 addEach(level_.floors, [&](const Floor& floor) { return addPlane(floor, false); }));
        std::vector<std::size_t> ceilings;
        for (const Floor& floor : level_.floors) {
            if (floor.ceiling)
                ceilings.push_back(addPlane(floor, true));
        }
        addGroup("Ceilings", std::move(ceilings));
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
            GlbWriter::Part part = partOf(mover, nameOf(mover), origin);
            part.children = addWalls(walls[index + 1], &mover, origin);
            const std::size_t node = glb_.addNode(std::move(part));
            movers[isCalledDoor(mover) ? 0 : 1].push_back(node);
            carried_[index].push_back({node, origin, 0, 0, true, true});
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
                     return glb_.addNode(
                         partOf(ball, "Ball", ball.position, shape_.heightUnder(ball.position, ball.radius)));
                 }));
        if (const std::optional<Player>& player = level_.player)
            parts.push_back(glb_.addNode(partOf(*player, "Player", player->position,
                                                shape_.heightUnder(player->position, player->radius))));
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
        double height = 0;
        bool slides = true; ///< And turns.
        bool rises = false;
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

    static std::string nameOf(const Mover& mover) {
        return nameOr(mover.name, !mover.floors.empty() ? "Lift" : isCalledDoor(mover) ? "Door" : "Mover");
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
    GlbWriter::Part partOf(const T& thing, const std::string& name, Vec2 place, double height = 0) const {
        return {.name = name, .translation = metresOf(place, height), .writeExtras = [&](JsonWriter& out) {
                    writeSettings(out, withTypeRules(thing, types_));
                    if (std::is_same_v<T, Floor> ||
                        (!std::is_same_v<T, Wall> && referred_.has({kindOf<T>(), thing.id})))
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

    /// A marker or a zone, which a mover may carry, and a lift under it raise.
    template <typename T>
    std::size_t addRider(const T& thing, const std::string& name, Vec2 place, double turn) {
        const auto [floor, heights] = shape_.floorAt(place);
        GlbWriter::Part part = partOf(thing, name, place, heights.floor);
        part.turn = turn;
        const std::size_t node = glb_.addNode(std::move(part));
        std::vector<const Mover*> lifts = shape_.liftsOf(floor);
        if (const auto mover = targets_.find(thing.rides))
            carried_[mover->second].push_back({node, place, turn, heights.floor, true,
                                               std::erase(lifts, &level_.movers[mover->second]) > 0});
        for (const Mover* lift : lifts)
            carried_[lift - level_.movers.data()].push_back({node, place, turn, heights.floor, false, true});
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
                const double slid = carried.slides ? progress : 0;
                track.translations.push_back(
                    metresOf(placementOf(mover, slid)(carried.place),
                             carried.height + (carried.rises ? riseOf(mover, progress) : 0)));
                track.turns.push_back(carried.turn + mover.turn * slid);
            }
        }
        glb_.addAnimation(nameOf(mover), keys.seconds, tracks);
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

    std::size_t addGround() {
        MeshBuilder mesh{.imageWidth = imageHeight};
        mesh.addPlane(shape_.of(noFloor).area, 0, true);
        for (const UprightFace& face : shape_.of(noFloor).risers)
            mesh.addFace(face);
        return glb_.addNode(
            {.name = "Floor",
             .mesh = glb_.addMesh("Floor", mesh.triangles, glb_.addMaterial("Floor", modelGroundColor, {}))});
    }

    /// With the faces of its steps, or a ceiling with those above its openings. Only the floor has the
    /// extras.
    std::size_t addPlane(const Floor& floor, bool isCeiling) {
        const auto index = static_cast<FloorIndex>(&floor - level_.floors.data());
        const std::vector<const Mover*>& lifts = shape_.liftsOf(isCeiling ? noFloor : index);
        const std::string& surface = (isCeiling ? floor.ceilingSurface : floor.surface).text();
        WallLook look{.color = isCeiling       ? raycaster::plainCeilingColor
                               : lifts.empty() ? modelGroundColor
                                               : raycaster::plainLiftColor};
        if (isImage(surface))
            look.image = surface;
        else if (!surface.empty())
            look.color = QColor(QString::fromStdString(surface)).rgb();
        const Material& material = materialOf(look);
        MeshBuilder mesh{boundsOf(floor.points).centre(),
                         isCeiling ? floor.ceiling.value_or(0) : floor.height, material.width};
        const LevelShape::OfFloor& shape = shape_.of(index);
        mesh.addPlane(shape.area, mesh.originHeight, !isCeiling);
        for (const UprightFace& face : isCeiling ? shape.lintels : shape.risers)
            mesh.addFace(face);
        const std::string name =
            nameOr(floor.name, "Floor") + (floor.name.empty() ? " " + std::to_string(floor.id) : "");
        GlbWriter::Part part = isCeiling ? GlbWriter::Part{name + " ceiling"} : partOf(floor, name, {});
        part.translation = metresOf(mesh.origin, mesh.originHeight);
        part.mesh = glb_.addMesh(part.name, mesh.triangles, material.index);
        const std::size_t node = glb_.addNode(std::move(part));
        for (const Mover* lift : lifts)
            carried_[lift - level_.movers.data()].push_back(
                {node, mesh.origin, 0, floor.height, false, true});
        return node;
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
            MeshBuilder mesh{origin, 0, material.width};
            MeshBuilder sills{origin, 0, imageHeight};
            std::vector<WallId> ids;
            for (const Wall* wall : alike) {
                pace_.reach(wallsDone_++, level_.walls.size());
                for (UprightFace face : shape_.facesOf(*wall)) {
                    if (auto& [foot, base, head] = face.heights;
                        wall->sill > 0 && wall->passes.has(passesSight)) {
                        const double top = std::min(base + wall->sill, head);
                        sills.addFace({face.line, {foot, base, top}});
                        foot = base = top;
                    }
                    mesh.addFace(face);
                }
                ids.push_back(wall->id);
            }
            GlbWriter::Part part = partOf(style, layer.name + " " + std::to_string(ids[0]), {});
            part.mesh = glb_.addMesh(part.name, mesh.triangles, material.index);
            if (const std::string name = part.name + " sill"; !sills.triangles.indices.empty()) {
                const std::size_t plain = materialOf({.color = raycaster::plainWallColor}).index;
                part.children = {
                    glb_.addNode({.name = name, .mesh = glb_.addMesh(name, sills.triangles, plain)})};
            }
            part.writeExtras = [&ids, own = part.writeExtras](JsonWriter& out) {
                own(out);
                out.member("ids", idsText(ids));
            };
            nodes.push_back(glb_.addNode(std::move(part)));
        }
        return nodes;
    }

    const Level& level_;
    const WriteOptions& options_;
    Pace pace_;
    LevelShape shape_;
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
