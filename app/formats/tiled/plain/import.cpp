#include "formats/tiled/plain/import.h"

#include "formats/reading/parsers.h"
#include "formats/tiled/by_roles.h"
#include "formats/tiled/map/dialect.h"
#include "formats/tiled/map/library.h"
#include "formats/tiled/own_settings.h"
#include "formats/tiled/plain/tile_walls.h"

#include <QColor>

namespace carom::tiled {

namespace {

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

bool isFromCarom(const Node& map) {
    return std::ranges::any_of(map["properties"].children(),
                               [](const Node& property) { return property["name"].text() == own::settings; });
}

/// Without the groups.
std::size_t countLayers(const Node& parent) {
    std::size_t count = 0;
    for (const auto& [node, kind] : layersOf(parent))
        count += kind == LayerKind::Group ? countLayers(node) : 1;
    return count;
}

class MapImporter {
public:
    MapImporter(const Node& map, const QString& path, const ReadOptions& options, LevelBuilder& builder,
                Pace& pace)
        : map_(map), options_(options), builder_(builder), pace_(pace), projection_(map),
          classes_(path, builder, pace),
          library_(builder, pace, projection_.is(Projection::Orientation::Hexagonal)),
          tilesets_(library_.tilesetsOf(map)), properties_(propertiesOfHolder(map, PropertySet(classes_))),
          layerCount_(countLayers(map)) {}

    void run() {
        if (fromCarom())
            importSettings(properties_.own(own::settings));
        builder_.level().properties = properties_.game();
        properties_.noteChangedTypes(builder_);
        importLayers(map_, {}, properties_.inherited());
        // With other walls to show, a note is enough.
        if (missed_ && builder_.wallCount() == 0)
            throw Refusal(*missed_);
        builder_.choices().tileLayers.removeDuplicates();
    }

    bool fromCarom() const { return static_cast<bool>(properties_.own(own::settings)); }
    std::vector<std::int64_t> wallOrder() const { return idsIn(properties_.own(own::wallOrder)); }

private:
    void importSettings(const Node& text) {
        const Result<Level> settings = parseLevel(text.text());
        if (!settings)
            text.refuse(settings.error().code, CAROM_TEXT("core", "The property \"%1\" is damaged. %2"),
                        own::settings, translated(settings.error().message));
        builder_.level().cellSize = settings->cellSize;
        builder_.level().notes = settings->notes;
        builder_.level().physics = settings->physics;
        builder_.level().types = settings->types;
    }

    void importLayers(const Node& parent, Vec2 parentOffset, const PropertySet& inherited) {
        for (const auto& [node, kind] : layersOf(parent)) {
            const Vec2 offset = parentOffset + Vec2{node["offsetx"].number(0), node["offsety"].number(0)};
            const PropertySet properties = propertiesOfHolder(node, inherited);
            if (!properties.game().empty())
                builder_.count(CAROM_TEXT("core", "Layers whose own properties were skipped: %1."));
            const PropertySet settings = properties.inherited();
            if (kind == LayerKind::Group) {
                importLayers(node, offset, settings);
                continue;
            }
            const Layer layer = withSettings(layerOf(node), settings);
            const LayerTarget target{builder_, classes_, projection_,
                                     offset,   settings, [&] { return builder_.addLayer(layer); }};
            if (kind == LayerKind::Objects)
                importObjects(node, layer.name, target);
            else if (kind == LayerKind::Tiles)
                importTiles(node, layer.name, target);
            else
                builder_.count(CAROM_TEXT("core", "Image layers skipped: %1."));
            ++layersDone_;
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
    void importObjects(const Node& node, const std::string& name, const LayerTarget& target) {
        if (!target.inherited.own(own::bodies).flag()) {
            target.layer();
            if (!isChosen(options_.layers, name))
                return;
        }
        const std::vector<Node> items = itemsOf(node, "object");
        for (std::size_t i = 0; i < items.size(); ++i) {
            reach(static_cast<double>(i) / static_cast<double>(items.size()));
            items[i].blaming([&] {
                const Object object = library_.objectOf(items[i], tilesets_);
                miss(object.tile ? object.tile->tile->missing : object.missing);
                importObject(object, target);
            });
        }
    }

    /// A tile layer becomes a layer of the level only if it has walls to give.
    void importTiles(const Node& node, const std::string& name, const LayerTarget& target) {
        projection_.requireKnown(map_);
        builder_.choices().tileLayers << QString::fromStdString(name);
        const bool solid = options_.solidTileLayers.contains(builder_.choices().tileLayers.last());
        const bool chosen = isChosen(options_.layers, name);
        constexpr double surveyShare = 0.1;

        const LayerCells cells(node, map_["infinite"].flag(), builder_);
        TileWalls walls(target, solid, pace_);
        bool givesWalls = solid;
        cells.forEachRun([&](const TileRun& run) {
            reach(surveyShare * run.share);
            const std::optional<TileUse> use = library_.findTile(tilesets_, run.globalId, node);
            if (use && chosen && !solid)
                miss(use->tile->missing);
            if (!use || (!solid && use->tile->shapes.empty()))
                return;
            givesWalls = true;
            if (chosen)
                walls.survey(run, *use);
        });
        if (!givesWalls) {
            builder_.count(
                CAROM_TEXT("core", "Tile layers skipped because they have no collision shapes: %1."));
            return;
        }
        if (chosen) {
            cells.forEachRun([&](const TileRun& run) {
                reach(surveyShare + (1 - surveyShare) * run.share);
                walls.add(run);
            });
        }
        walls.finish();
    }

    void reach(double shareOfLayer) { reachInPart(pace_, layersDone_, layerCount_, shareOfLayer); }
    void miss(MissingFile file) { missed_ = missed_ ? missed_ : file; }

    Node map_;
    const ReadOptions& options_;
    LevelBuilder& builder_;
    Pace& pace_;
    Projection projection_;
    ProjectClasses classes_;
    Library library_;
    Tilesets tilesets_;
    PropertySet properties_;
    std::size_t layerCount_;
    std::size_t layersDone_ = 0;
    MissingFile missed_ = nullptr; ///< The first that a chosen layer needs.
};

} // namespace

Imported importMap(const Tree& tree, const QString& path, const ReadOptions& options) {
    if (options.plan && !isFromCarom(rootOf(tree, "map")))
        return importMapByRoles(rootOf(tree, "map"), path, options);
    std::optional<std::vector<std::int64_t>> order;
    Imported imported = buildLevel(options.progress, parsingShare, [&](LevelBuilder& builder, Pace& pace) {
        MapImporter importer(rootOf(tree, "map"), path, options, builder, pace);
        importer.run();
        if (importer.fromCarom())
            order = importer.wallOrder();
    });
    if (order)
        restoreOrder(imported.level.walls, *order);
    return imported;
}

} // namespace carom::tiled
