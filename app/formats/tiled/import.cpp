#include "formats/tiled/import.h"

#include "formats/reading/parsers.h"
#include "formats/roles/role_importer.h"
#include "formats/tiled/art.h"
#include "formats/tiled/export.h"
#include "formats/tiled/map/area.h"
#include "formats/tiled/map/dialect.h"
#include "formats/tiled/map/layer_data.h"
#include "formats/tiled/map/library.h"
#include "formats/tiled/map/shapes.h"
#include "formats/tiled/own_settings.h"
#include "formats/tiled/own_things.h"
#include "formats/tiled/sources.h"

#include <carom/types.h>

#include <unordered_map>

namespace carom::tiled {
namespace {

/// Tiled has "#rrggbb" and "#aarrggbb".
std::string colorOfLayer(const Node& layer) {
    const QString text = layer["color"].string();
    const bool valid =
        text.startsWith('#') && (text.size() == 7 || text.size() == 9) && QColor::isValidColorName(text);
    return valid ? '#' + text.right(6).toStdString() : std::string();
}

/// Without the groups.
std::size_t countLayers(const Node& parent) {
    std::size_t count = 0;
    for (const auto& [node, kind] : layersOf(parent))
        count += kind == LayerKind::Group ? countLayers(node) : 1;
    return count;
}

Wall styleOf(const PropertySet& properties) {
    return properties.hasOwn() ? withSettings(Wall(), properties) : Wall{.properties = properties.game()};
}

ForeignShape placed(TiledShape shape, Vec2 offset, const PropertySet& properties) {
    ForeignShape result{
        .points = std::move(shape.points), .closed = shape.closed, .style = styleOf(properties)};
    for (Vec2& point : result.points)
        point = withinLimits(point + offset);
    // A one-way wall's front is flipped with its tile, so a ledge that is mirrored still faces up.
    if (result.style.oneWay && shape.mirrored)
        std::ranges::reverse(result.points);
    return result;
}

/// Walks a map's layers, and hands over each tile and object with the sources that it is known by.
class MapReader {
public:
    MapReader(const Node& map, const QString& path, bool wantsArt, RoleImporter& out)
        : map_(map), out_(out), projection_(map), classes_(path, out.builder, out.pace),
          library_(out.builder, out.pace, projection_.is(Projection::Orientation::Hexagonal)),
          tilesets_(library_.tilesetsOf(map)), properties_(propertiesOfHolder(map, PropertySet(classes_))),
          isOwn_(properties_.own(own::settings)), origin_{-properties_.own(own::offsetX).number(0),
                                                          -properties_.own(own::offsetY).number(0)},
          area_(areaOf(map, projection_)),
          art_({area_.min + origin_, area_.max + origin_}, wantsArt && out.roles.isSettled()),
          sources_(out.roles), layerCount_(countLayers(map)) {}

    void run() {
        const bool hasEdge =
            !isOwn_ && projection_.is(Projection::Orientation::Orthogonal) && !map_["infinite"].flag();
        out_.frame = {hasEdge ? area_ : Box(), projection_.cellSize(), isOwn_, isOwn_,
                      map_["renderorder"].text().ends_with("up")};
        Level& level = out_.builder.level();
        if (isOwn_) {
            readLevelSettings(properties_, level);
            out_.roles.assumeWalls();
        }
        level.properties = properties_.game();
        properties_.noteChangedTypes(out_.builder);
        out_.offerStart(level.properties);
        SourceIds unused; // They may still suggest a side view.
        sources_.addProperties(level.properties, unused);
        readLayers(map_, {.offset = origin_, .settings = properties_.inherited()});
        // With other walls to show, a note is enough.
        if (missing_ && !out_.hasWalls())
            out_.builder.setObstacle(*missing_);
        if (!level.notes.reference)
            out_.art = art_.finish();
    }

    std::vector<std::int64_t> wallOrder() const { return idsIn(properties_.own(own::wallOrder)); }

private:
    /// A layer, with what it has from the groups round it.
    struct LayerContext {
        Vec2 offset;
        PropertySet settings; ///< For its walls.
        double opacity = 1;
        bool isParallax = false;
        bool isIgnored = false; ///< In the first reading, every layer is.
        SourceIds sources;
        QString groups; ///< Their names.
        Layer layer;
    };

    void readLayers(const Node& parent, const LayerContext& outer) {
        for (const auto& [node, kind] : layersOf(parent)) {
            LayerContext context = contextOf(node, outer);
            if (kind == LayerKind::Group) {
                context.groups += ' ' + QString::fromStdString(context.layer.name);
                readLayers(node, context);
                continue;
            }
            if (isOwn_ && kind == LayerKind::Tiles && skipsOwnTiles(node))
                continue;
            if (kind != LayerKind::Image) {
                enterLayer(node, kind, context);
                kind == LayerKind::Tiles ? readTiles(node, context) : readObjects(node, context);
            } else if (!art_.addImage(node, context.offset, context.opacity)) {
                out_.builder.count(CAROM_TEXT("core", "Image layers skipped: %1."));
            }
            ++layersDone_;
        }
    }

    /// An export's own tiles say no more than its walls, unless someone has painted them since.
    bool skipsOwnTiles(const Node& layer) {
        const double exported = propertiesOfHolder(layer, PropertySet(classes_)).own(own::solids).number(-1);
        if (exported < 0)
            return false;
        SolidsChecksum found;
        LayerCells(layer, map_["infinite"].flag(), out_.builder).forEachRun([&](const TileRun& run) {
            for (std::int64_t index = 0; index < run.length && run.globalId != 0; ++index)
                found.add(run.column + index, run.row);
        });
        if (found.value() != exported)
            out_.builder.count(CAROM_TEXT(
                "core",
                "Changed tile layers that were skipped, since only the wall objects of Carom's own export count: %1."));
        return true;
    }

    LayerContext contextOf(const Node& node, LayerContext context) {
        const PropertySet properties = propertiesOfHolder(node, context.settings);
        if (!properties.game().empty())
            out_.builder.count(CAROM_TEXT("core", "Layers whose own properties were skipped: %1."));
        sources_.addProperties(properties.game(), context.sources);
        out_.offerStart(properties.game());
        context.settings = properties.inherited();
        context.offset = context.offset + Vec2{node["offsetx"].number(0), node["offsety"].number(0)};
        context.isParallax |= node["parallaxx"].number(1) != 1 || node["parallaxy"].number(1) != 1 ||
                              std::ranges::any_of(properties.game(), [](const Property& property) {
                                  return wordsOf(QString::fromStdString(property.name)).contains("parallax");
                              });
        if (context.isParallax)
            out_.roles.suggestSideView();
        context.opacity *= node["visible"].flag(true) && !context.isParallax ? node["opacity"].number(1) : 0;
        // Designers hide and lock collision layers to work on the art, but they import them to see them.
        context.layer = isOwn_ ? Layer{std::string(node["name"].text()), colorOfLayer(node),
                                       node["visible"].flag(true), node["locked"].flag()}
                               : Layer{layerNameFrom(node["name"].text()), colorOfLayer(node)};
        context.layer = withSettings(context.layer, context.settings);
        return context;
    }

    /// The object layers of an export are the level's own, and have no role.
    void enterLayer(const Node& node, LayerKind kind, LayerContext& context) {
        if (!isOwn_ || kind == LayerKind::Tiles) {
            const QString name = QString::fromStdString(context.layer.name);
            Meaning meaning = meaningOf(name + ' ' + node["class"].string());
            if (meaning.role == ImportRole::Automatic && !meaning.isScenery)
                meaning = meaningOf(context.groups);
            // A layer of tiles that is named for items or enemies is their picture.
            if (kind == LayerKind::Tiles &&
                (meaning.role == ImportRole::Marker || meaning.role == ImportRole::Enemy ||
                 meaning.role == ImportRole::Platform))
                meaning.role = ImportRole::Automatic;
            meaning.isPainted = kind == LayerKind::Tiles;
            context.sources.push_back(out_.roles.enter(
                RoleSource::Kind::Layer, name, context.isParallax ? Meaning{ImportRole::Ignored} : meaning));
        } else {
            context.sources.clear();
        }
        const RoleTable::Sources own = std::span(context.sources).last(context.sources.empty() ? 0 : 1);
        context.isIgnored = out_.roles.roleOf(own) == ImportRole::Ignored;
    }

    /// The thing and its sources, from its class, name and properties. It has no place yet.
    std::pair<ForeignThing, SourceIds> describe(const Traits& traits, const TileUse* use,
                                                const PropertySet& properties, const LayerContext& context) {
        ForeignThing thing{.name = std::string(traits.name),
                           .type = std::string(traits.type.empty() && use ? use->tile->type : traits.type),
                           .layer = context.layer.name,
                           .properties = properties.game(),
                           .references = properties.references()};
        std::erase(thing.properties, Property{"type", thing.type});
        std::erase(thing.properties, Property{"name", thing.name});
        SourceIds ids;
        sources_.addProperties(thing.properties, ids);
        sources_.addClass(thing, use != nullptr, ids);
        if (use && !use->tile->shapes.empty())
            ids.push_back(out_.roles.enter(RoleSource::Kind::Property, collisionShapesSource,
                                           {ImportRole::Wall, Meaning::Evidence::Collision}));
        for (const Traits& shape : use ? std::span(use->tile->shapeTraits) : std::span<const Traits>())
            sources_.addProperties(propertiesOf(PropertySet(classes_), shape, false).game(), ids);
        ids.insert(ids.end(), context.sources.begin(), context.sources.end());
        // What scrolls at its own speed is scenery, and no sign of what the walls are.
        if (context.isParallax && context.isIgnored)
            ids = context.sources;
        return {std::move(thing), std::move(ids)};
    }

    /// A tile's collision shapes, each with its own settings and properties.
    std::vector<ForeignShape> collisionShapesOf(std::vector<TiledShape> shapes, Vec2 offset,
                                                const Traits& object, const TileUse& use,
                                                const LayerContext& context) {
        std::vector<ForeignShape> all;
        for (std::size_t index = 0; index < shapes.size(); ++index) {
            const PropertySet properties =
                propertiesOf(context.settings, object, true, &use, use.tile->shapeTraits[index]);
            if (!context.isIgnored)
                properties.noteChangedTypes(out_.builder);
            if (!shapes[index].points.empty())
                all.push_back(placed(std::move(shapes[index]), offset, properties));
        }
        return all;
    }

    void readObjects(const Node& node, const LayerContext& context) {
        const std::vector<Node> items = itemsOf(node, "object");
        // The layer that an export has its bodies and markers in is no layer of the level.
        if (!context.isIgnored && (isOwn_ || !items.empty()) && !context.settings.own(own::bodies).flag())
            out_.builder.addLayer(context.layer);
        for (std::size_t index = 0; index < items.size(); ++index) {
            reach(static_cast<double>(index) / static_cast<double>(items.size()));
            items[index].blaming(
                [&] { readObject(library_.objectOf(items[index], tilesets_), items[index]["id"], context); });
        }
    }

    void readObject(const Object& object, const Node& id, const LayerContext& context) {
        miss(object.tile ? object.tile->tile->missing : object.missing, context);
        if (object.missing)
            return out_.builder.count(
                CAROM_TEXT("core", "Objects skipped because their template is missing: %1."));
        if (object.kind == Object::Kind::Text)
            return out_.builder.count(CAROM_TEXT("core", "Text objects skipped: %1."));
        const TileUse* use = object.tile ? &*object.tile : nullptr;
        const bool isShape = !use && hasOutline(object);
        const PropertySet properties =
            propertiesOf(isShape || use ? context.settings : PropertySet(classes_), object.traits,
                         isShape && !object.traits.type.starts_with(own::prefix), use);
        if (isOwnThing(object, properties) || (isShape && properties.own(own::ids)))
            return readOwnObject(object, properties, context);
        if (!context.isIgnored)
            properties.noteChangedTypes(out_.builder);

        auto [thing, sources] = describe(object.traits, use, properties, context);
        thing.identity = id.text();
        thing.point = mapped(projection_.toScreen(), object.position) + context.offset;
        if (use) {
            const TiledShape frame = shapesOf(object, FramedTile(*use).use, projection_)[0];
            art_.addTile(*use, frame.points, context.offset, context.opacity);
            thing.isPicture = use->tile->shapes.empty();
            thing.shapes = thing.isPicture ? std::vector{placed(frame, context.offset, properties)}
                                           : collisionShapesOf(shapesOf(object, *use, projection_),
                                                               context.offset, object.traits, *use, context);
        } else if (isShape) {
            addOutline(object, properties, context, thing);
        }
        const ImportRole role = out_.roles.roleOf(sources);
        if (isShape && isCurved(object) && givesWalls(role))
            out_.builder.count(CAROM_TEXT(
                "core", "Ellipses and capsules made into straight walls, within a quarter of a pixel: %1."));
        if (thing.type.empty() && role > ImportRole::Door)
            thing.type = context.layer.name;
        out_.add(std::move(thing), sources);
    }

    void addOutline(const Object& object, const PropertySet& properties, const LayerContext& context,
                    ForeignThing& thing) {
        ForeignShape shape = placed(shapeOf(object, projection_.toScreen()), context.offset, properties);
        shape.curved.assign(isCurved(object) ? shape.points.size() : 0, true);
        if (!shape.points.empty())
            thing.shapes = {std::move(shape)};
        if (!context.sources.empty())
            out_.roles.raiseFallback(context.sources.back(), thing.type.empty()
                                                                 ? RoleTable::Fallback::LastResort
                                                                 : RoleTable::Fallback::IfChosen);
        // Whoever gave it a wall's settings meant a wall.
        if (isOwn_ ||
            (properties.hasOwn() && styleOf(properties.inherited()) != styleOf(properties_.inherited())))
            thing.defaultRole = ImportRole::Wall;
    }

    void readOwnObject(const Object& object, const PropertySet& properties, const LayerContext& context) {
        out_.roles.count(context.sources, 1, 0);
        if (context.isIgnored)
            return;
        if (isOwnThing(object, properties))
            return addOwnThing(object, properties, projection_, context.offset, out_.builder);
        ForeignShape shape = placed(shapeOf(object, projection_.toScreen()), context.offset, properties);
        shape.style.layer = out_.builder.addLayer(context.layer);
        properties.noteChangedTypes(out_.builder);
        addOwnWalls(shape, properties.own(own::ids), out_.builder);
    }

    RoleImporter::TileId defineTile(const TileUse& use, const LayerContext& context, const TileGrid& grid) {
        const PropertySet properties = propertiesOf(context.settings, {}, true, &use);
        auto [tile, sources] = describe({}, &use, properties, context);
        const ImportRole role = out_.roles.roleOf(sources);
        if (role != ImportRole::Solid) {
            miss(use.tile->missing, context);
            tile.shapes = collisionShapesOf(
                shapesOf(use, use.tileset->fitsCell ? projection_.cellSize() : use.tile->size), {}, {}, use,
                context);
        }
        if (tile.shapes.empty()) {
            // In a solid layer, the tiles are only art.
            tile.shapes = {
                placed({grid.cell}, {}, role == ImportRole::Solid ? properties.inherited() : properties)};
            std::erase_if(tile.shapes[0].style.properties,
                          [this](const Property& property) { return sources_.onlySaysWall(property); });
        }
        if (role > ImportRole::Ignored)
            out_.builder.addLayer(context.layer);
        if (tile.type.empty())
            tile.type = context.layer.name;
        return out_.defineTile(std::move(tile), sources, grid);
    }

    void readTiles(const Node& node, const LayerContext& context) {
        projection_.requireKnown(map_);
        if (const QString name = QString::fromStdString(context.layer.name);
            !out_.builder.choices().tileLayers.contains(name))
            out_.builder.choices().tileLayers << name;
        const std::optional<Vec2> step = projection_.columnStep();
        const TileGrid grid{projection_.cellCorners(), step.value_or(Vec2{}), context.offset,
                            static_cast<std::uint32_t>(layersDone_ + 1)};
        std::unordered_map<std::uint64_t, std::pair<TileUse, RoleImporter::TileId>> tiles; // By global id.
        LayerCells(node, map_["infinite"].flag(), out_.builder).forEachRun([&](const TileRun& run) {
            reach(run.share);
            auto known = tiles.find(run.globalId);
            if (known == tiles.end()) {
                const std::optional<TileUse> use = library_.findTile(tilesets_, run.globalId, node);
                if (!use)
                    return;
                known = tiles.emplace(run.globalId, std::pair(*use, defineTile(*use, context, grid))).first;
            }
            const auto& [use, tile] = known->second;
            const auto anchorAt = [&](std::int64_t index) {
                return projection_.anchorOf(run.column + index, run.row);
            };
            for (std::int64_t index = 0; index < (step ? 1 : run.length); ++index)
                out_.placeTiles(tile, anchorAt(index), step ? run.length : 1);
            for (std::int64_t index = 0; index < run.length && art_.wantsTile(use, context.opacity); ++index)
                art_.addCell(use, projection_.cellSize(), anchorAt(index) + context.offset, context.opacity);
        });
    }

    /// Merging the walls is the other half of the work.
    void reach(double shareOfLayer) { reachInPart(out_.pace, layersDone_, 2 * layerCount_, shareOfLayer); }
    void miss(MissingFile file, const LayerContext& context) {
        missing_ = missing_ || context.isIgnored ? missing_ : file;
    }

    Node map_;
    RoleImporter& out_;
    Projection projection_;
    ProjectClasses classes_;
    Library library_;
    Tilesets tilesets_;
    PropertySet properties_;
    bool isOwn_;
    Vec2 origin_; ///< Where the map's corner is in the level.
    Box area_;
    MapArt art_;
    SourceFinder sources_;
    std::size_t layerCount_;
    std::size_t layersDone_ = 0;
    MissingFile missing_ = nullptr; ///< The first file that a layer needs, and that is not there.
};

} // namespace

Imported importMap(const Tree& tree, const QString& path, const ReadOptions& options) {
    std::vector<std::int64_t> order;
    Imported imported = importByRoles(options, parsingShare, [&](RoleImporter& out) {
        MapReader reader(rootOf(tree, "map"), path, options.wantsArt, out);
        reader.run();
        order = reader.wallOrder();
    });
    if (imported.isOwn)
        restoreOrder(imported.level.walls, order);
    return imported;
}

} // namespace carom::tiled
