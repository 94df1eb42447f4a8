#include "formats/tiled/import.h"

#include "formats/tiled/dialect.h"
#include "formats/tiled/library.h"
#include "formats/tiled/objects.h"
#include "formats/tiled/own_names.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/shapes.h"
#include "formats/tiled/tile_walls.h"

#include <QColor>

namespace carom::tiled {

namespace {

constexpr double parsingShare = 0.6;

Projection projectionOf(const Node& map) {
    Projection projection{.cellSize = {map["tilewidth"].numberIn(1, limits::coordinate, 1),
                                       map["tileheight"].numberIn(1, limits::coordinate, 1)}};
    const Vec2 cell = projection.cellSize;
    if (map["orientation"])
        projection.orientation = map["orientation"].text();
    if (projection.isometric())
        projection.toScreen = isometricTransform(cell, map["height"].number());
    else if (projection.orientation == "oblique")
        projection.toScreen.shear(map["skewx"].number(0) / cell.y, map["skewy"].number(0) / cell.x);
    return projection;
}

/// Tiled has "#rrggbb" and "#aarrggbb".
std::string colorOf(const Node& layer) {
    const QString text = layer["color"].string();
    const bool valid =
        text.startsWith('#') && (text.size() == 7 || text.size() == 9) && QColor::isValidColorName(text);
    return valid ? '#' + text.right(6).toStdString() : std::string();
}

/// Puts walls in the order of `ids`, and those that it lacks after them by id.
void restoreOrder(std::vector<Wall>& walls, const std::vector<std::int64_t>& ids) {
    std::unordered_map<WallId, std::size_t> ranks;
    for (const std::int64_t id : ids)
        ranks.emplace(id, ranks.size());
    std::ranges::sort(walls, {}, [&ranks](const Wall& wall) {
        const auto rank = ranks.find(wall.id);
        return std::pair(rank == ranks.end() ? ranks.size() : rank->second, wall.id);
    });
}

class MapImporter {
public:
    MapImporter(const Tree& tree, const ReadOptions& options)
        : map_(rootOf(tree, "map")), treeSize_(tree.size()), options_(options),
          pace_(options.progress, parsingShare, 1), library_(builder_, pace_),
          projection_(projectionOf(map_)), tilesets_(library_.tilesetsOf(map_)),
          infinite_(map_["infinite"].flag()) {
        properties_.read(map_);
    }

    Imported run() {
        if (fromCarom())
            importSettings(properties_.own(own::settings));
        builder_.level().properties = properties_.game();
        importLayers(map_, {});
        if (unsupported_ && builder_.level().walls.empty())
            throw Refusal(*unsupported_);
        builder_.choices().tileLayers.removeDuplicates();
        Imported imported = builder_.finish();
        if (fromCarom())
            restoreOrder(imported.level.walls, idsIn(properties_.own(own::wallOrder)));
        return imported;
    }

private:
    bool fromCarom() const { return static_cast<bool>(properties_.own(own::settings)); }

    void importSettings(const Node& text) {
        const Result<Level> settings = parseLevel(text.text());
        if (!settings)
            text.refuse(settings.error().code, CAROM_TEXT("core", "The property \"%1\" is damaged. %2"),
                        own::settings, translated(settings.error().message));
        builder_.level().cellSize = settings->cellSize;
        builder_.level().notes = settings->notes;
    }

    void importLayers(const Node& parent, Vec2 parentOffset) {
        for (const auto& [node, kind] : layersOf(parent)) {
            const Vec2 offset = parentOffset + Vec2{node["offsetx"].number(0), node["offsety"].number(0)};
            PropertySet properties;
            properties.read(node);
            if (!properties.game().empty())
                builder_.count(CAROM_TEXT("core", "Layers whose own properties were skipped: %1."));
            if (kind == LayerKind::Group)
                importLayers(node, offset);
            else if (kind == LayerKind::Objects)
                importObjects(node, offset, properties.own(own::bodies).flag());
            else if (kind == LayerKind::Tiles)
                importTiles(node, offset);
            else
                builder_.count(CAROM_TEXT("core", "Image layers skipped: %1."));
        }
    }

    /// Designers hide and lock collision layers to work on the art, but they import them to see them.
    Layer layerOf(const Node& node) const {
        if (!fromCarom())
            return {layerNameFrom(node["name"].text()), colorOf(node)};
        return {std::string(node["name"].text()), colorOf(node), node["visible"].flag(true),
                node["locked"].flag()};
    }

    /// The layer that Carom exports its bodies and markers in is no layer of the level, unless it has gained
    /// walls.
    void importObjects(const Node& node, Vec2 offset, bool holdsBodies) {
        const Layer layer = layerOf(node);
        const ObjectTarget target{builder_, projection_, offset, [&] { return builder_.addLayer(layer); }};
        if (!holdsBodies) {
            builder_.addLayer(layer);
            if (!isChosen(options_.layers, layer.name))
                return;
        }
        for (const Node& item : itemsOf(node, "object")) {
            pace_.reach(item.position(), treeSize_);
            try {
                importObject(library_.objectOf(item, tilesets_), target);
            } catch (Refusal& refusal) {
                refusal.error = item.placed(refusal.error);
                throw;
            }
        }
    }

    /// A tile layer becomes a layer of the level only if it has walls to give.
    void importTiles(const Node& node, Vec2 offset) {
        const Layer layer = layerOf(node);
        const QString name = QString::fromStdString(layer.name);
        const bool solid = options_.solidTileLayers.contains(name);
        const bool chosen = isChosen(options_.layers, layer.name);
        if (!projection_.isometric() && projection_.orientation != "orthogonal") {
            skipTiles(node, name, solid || options_.layers.contains(name));
            return;
        }
        builder_.choices().tileLayers << name;

        TileWalls walls(projection_, solid, pace_);
        bool givesWalls = solid;
        forEachRun(node, infinite_, builder_, [&](const TileRun& run) {
            pace_.reach(node.position(), treeSize_);
            const std::optional<TileUse> use = findTile(tilesets_, run.globalId, node);
            if (!use || (!solid && use->tile->shapes.empty()))
                return;
            givesWalls = true;
            if (chosen)
                walls.add(run, *use);
        });
        if (!givesWalls) {
            builder_.count(
                CAROM_TEXT("core", "Tile layers skipped because they have no collision shapes: %1."));
            return;
        }
        const std::uint32_t index = builder_.addLayer(layer);
        for (const Segment& segment : walls.finish())
            builder_.addWall({.from = segment.from + offset, .to = segment.to + offset, .layer = index});
    }

    /// The map's objects are still worth having, so this is an error only if the layer was asked for, or if
    /// nothing else gives walls.
    void skipTiles(const Node& node, const QString& name, bool askedFor) {
        const Error error = failure(
            ErrorCode::Unsupported,
            CAROM_TEXT(
                "core",
                "The tile layer \"%1\" cannot be imported, because the map is \"%2\". Only orthogonal and isometric tile layers can."),
            name, projection_.orientation);
        if (askedFor)
            throw Refusal(node.placed(error));
        if (!unsupported_ && options_.layers.isEmpty())
            unsupported_ = node.placed(error);
        builder_.addNote(translated(error.message));
    }

    Node map_;
    std::size_t treeSize_;
    const ReadOptions& options_;
    Pace pace_;
    LevelBuilder builder_;
    Library library_;
    Projection projection_;
    Tilesets tilesets_;
    bool infinite_;
    PropertySet properties_;
    std::optional<Error> unsupported_;
};

} // namespace

Imported readMap(const QByteArray& bytes, const QString& path, const ReadOptions& options) {
    Pace pace(options.progress, 0, parsingShare);
    const Tree tree = parseFile(bytes, path, pace);
    return MapImporter(tree, options).run();
}

} // namespace carom::tiled
