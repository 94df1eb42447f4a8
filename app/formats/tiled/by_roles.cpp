#include "formats/tiled/by_roles.h"

#include "formats/merging/outline.h"
#include "formats/reading/parsers.h"
#include "formats/roles/furnisher.h"
#include "formats/tiled/art.h"
#include "formats/tiled/map/dialect.h"
#include "formats/tiled/map/layer_data.h"
#include "formats/tiled/map/library.h"
#include "formats/tiled/map/properties.h"
#include "formats/tiled/map/shapes.h"

#include <unordered_map>

namespace carom::tiled {
namespace {

using SourceIds = std::vector<RoleBook::Id>;

/// Walks a map's layers, and tells the furnisher what each tile and object is known by.
class RoleReader {
public:
    RoleReader(const Node& map, const QString& path, bool wantsArt, Furnisher& out)
        : map_(map), out_(out), projection_(map), classes_(path, out.builder, out.pace),
          library_(out.builder, out.pace, projection_.is(Projection::Orientation::Hexagonal)),
          tilesets_(library_.tilesetsOf(map)), area_(areaOf(map)),
          art_(area_, wantsArt && out.book.isSettled()) {}

    std::optional<ImportedArt> run() {
        const bool hasEdge = projection_.is(Projection::Orientation::Orthogonal) && !map_["infinite"].flag();
        out_.frame = {hasEdge ? area_ : Box(), projection_.cellSize()};
        out_.builder.level().properties = propertiesOfHolder(map_, PropertySet(classes_)).game();
        sourcesOf(out_.builder.level().properties);
        const std::vector<LayerNode> layers = layersOf(map_);
        for (std::size_t index = 0; index < layers.size(); ++index) {
            reach_ = [&](double share) { reachInPart(out_.pace, index, 2 * layers.size(), share); };
            readLayer(layers[index], {});
        }
        return art_.finish();
    }

private:
    /// What a layer has from the groups round it.
    struct LayerContext {
        Vec2 offset;
        double opacity = 1;
        bool isParallax = false;
        SourceIds sources;
        QString groups;
        std::string name;
    };
    struct TileKind {
        TileUse use;
        SourceIds sources;
        ForeignThing thing; ///< Its shapes lie from the anchor of its cell. With none it fills that.
    };

    Box areaOfCells(const LayerCells::Block& block) const {
        Box area;
        for (const std::int64_t corner : {0, 1, 2, 3}) {
            for (const Vec2 point : projection_.cellCorners())
                area.include(projection_.anchorOf(block.left + corner % 2 * (block.columns - 1),
                                                  block.top + corner / 2 * (block.rows - 1)) +
                             point);
        }
        return block.columns > 0 && block.rows > 0 ? area : Box();
    }

    /// An infinite map's own size says nothing of where its chunks lie.
    Box areaOf(const Node& map) const {
        if (!map["infinite"].flag())
            return areaOfCells({.columns = static_cast<std::int64_t>(map["width"].numberIn(0, 1e9, 0)),
                                .rows = static_cast<std::int64_t>(map["height"].numberIn(0, 1e9, 0))});
        Box area;
        for (std::vector<LayerNode> open = layersOf(map); !open.empty();) {
            const auto [node, kind] = open.back();
            open.pop_back();
            if (kind == LayerKind::Group)
                std::ranges::copy(layersOf(node), std::back_inserter(open));
            if (kind != LayerKind::Tiles)
                continue;
            LevelBuilder unused(0);
            const LayerCells cells(node, true, unused);
            for (const LayerCells::Block& block : cells.blocks())
                area.include(areaOfCells(block));
        }
        return area;
    }

    SourceIds sourcesOf(const Properties& properties) {
        SourceIds ids;
        for (const auto& [rawName, value] : properties) {
            const QString name = QString::fromStdString(rawName);
            const QString text = std::visit(
                []<typename T>(const T& given) {
                    if constexpr (std::is_same_v<T, bool>)
                        return QString(given ? "true" : "false");
                    else
                        return QString::fromStdString(argumentText(given)).left(60);
                },
                value);
            auto [known, isNew] = propertyIds_.try_emplace(name + '=' + text);
            if (isNew && meaningOf(name).suggestsSideView)
                out_.book.suggestSideView();
            if (const std::optional<Meaning> meaning = isNew ? meaningOf(name, text) : std::nullopt)
                known->second = out_.book.enter(RoleSource::Kind::Property, known->first, *meaning);
            if (known->second)
                ids.push_back(*known->second);
        }
        return ids;
    }

    /// The thing and its sources, from its class, name and properties. It has no place yet.
    std::pair<ForeignThing, SourceIds> describe(const Traits& traits, const TileUse* use,
                                                const LayerContext& layer) {
        ForeignThing thing{.name = std::string(traits.name),
                           .type = std::string(traits.type.empty() && use ? use->tile->type : traits.type),
                           .layer = layer.name,
                           .properties = propertiesOf(PropertySet(classes_), traits, false, use).game()};
        std::erase(thing.properties, Property{"type", thing.type});
        SourceIds ids = sourcesOf(thing.properties);
        // Many games go by the name, where there is no class.
        const QString name = QString::fromStdString(thing.type.empty() ? thing.name : thing.type);
        auto [known, isNew] = classIds_.try_emplace(name);
        if (Meaning meaning = isNew ? meaningOf(name) : Meaning();
            isNew && (!thing.type.empty() || meaning.role != ImportRole::Automatic)) {
            const auto leadsOn = [](const Property& property) {
                return namesAnotherLevel(QString::fromStdString(property.name));
            };
            if ((meaning.role == ImportRole::Zone || meaning.role == ImportRole::Door) &&
                std::ranges::any_of(thing.properties, leadsOn))
                meaning.role = ImportRole::Exit;
            // A shape that is drawn as "floor" is one to stand on.
            if (!use && meaning.evidence == Meaning::Evidence::Ground)
                meaning = {ImportRole::Wall, Meaning::Evidence::Wall, false, true};
            known->second = out_.book.enter(RoleSource::Kind::Class, name, meaning);
        }
        if (known->second)
            ids.push_back(*known->second);
        if (use && !use->tile->shapes.empty())
            ids.push_back(out_.book.enter(RoleSource::Kind::Property, "collision shapes",
                                          {ImportRole::Wall, Meaning::Evidence::Collision}));
        for (const Traits& shape : use ? std::span(use->tile->shapeTraits) : std::span<const Traits>())
            std::ranges::copy(sourcesOf(propertiesOf(PropertySet(classes_), shape, false).game()),
                              std::back_inserter(ids));
        if (layer.isParallax)
            ids.clear();
        ids.insert(ids.end(), layer.sources.begin(), layer.sources.end());
        return {std::move(thing), std::move(ids)};
    }

    void readLayer(const LayerNode& layer, LayerContext setting) {
        const auto& [node, kind] = layer;
        const Properties properties = propertiesOfHolder(node, PropertySet(classes_)).game();
        setting.offset = setting.offset + Vec2{node["offsetx"].number(0), node["offsety"].number(0)};
        setting.opacity *= node["visible"].flag(true) ? node["opacity"].number(1) : 0;
        setting.isParallax |= node["parallaxx"].number(1) != 1 || node["parallaxy"].number(1) != 1 ||
                              std::ranges::any_of(properties, [](const Property& property) {
                                  return wordsOf(QString::fromStdString(property.name)).contains("parallax");
                              });
        setting.name = layerNameFrom(node["name"].text());
        const QString name = QString::fromStdString(setting.name);
        std::ranges::copy(sourcesOf(properties), std::back_inserter(setting.sources));
        if (setting.isParallax) {
            out_.book.suggestSideView();
            setting.opacity = 0;
        }
        if (kind == LayerKind::Group) {
            setting.groups += ' ' + name;
            reach_ = [](double) {};
            for (const LayerNode& inner : layersOf(node))
                readLayer(inner, setting);
            return;
        }
        if (kind == LayerKind::Image)
            return art_.addImage(node, setting.offset, setting.opacity);
        Meaning meaning = meaningOf(name + ' ' + node["class"].string());
        if (meaning.role == ImportRole::Automatic && !meaning.isScenery)
            meaning = meaningOf(setting.groups);
        // A layer of tiles that is named for items or water is their picture.
        if (kind == LayerKind::Tiles &&
            (meaning.role == ImportRole::Marker || meaning.role >= ImportRole::Enemy))
            meaning.role = ImportRole::Automatic;
        setting.sources.push_back(out_.book.enter(
            RoleSource::Kind::Layer, name, setting.isParallax ? Meaning{ImportRole::Ignored} : meaning));
        kind == LayerKind::Tiles ? readTiles(node, setting) : readObjects(node, setting);
    }

    void readObjects(const Node& node, const LayerContext& layer) {
        const std::vector<Node> items = itemsOf(node, "object");
        for (std::size_t index = 0; index < items.size(); ++index) {
            reach_(static_cast<double>(index) / static_cast<double>(items.size()));
            items[index].blaming([&] { readObject(library_.objectOf(items[index], tilesets_), layer); });
        }
    }

    void readObject(const Object& object, const LayerContext& layer) {
        if (object.missing)
            return out_.builder.count(
                CAROM_TEXT("core", "Objects skipped because their template is missing: %1."));
        if (object.kind == Object::Kind::Text)
            return out_.builder.count(CAROM_TEXT("core", "Text objects skipped: %1."));
        auto [thing, sources] = describe(object.traits, object.tile ? &*object.tile : nullptr, layer);
        std::vector<TiledShape> shapes;
        if (object.tile) {
            const FramedTile frame(*object.tile);
            shapes = shapesOf(object, frame.use, projection_);
            art_.addTile(*object.tile, shapes[0].points, layer.offset, layer.opacity);
            thing.isPicture = object.tile->tile->shapes.empty();
            if (!thing.isPicture)
                shapes = shapesOf(object, *object.tile, projection_);
        } else if (hasOutline(object)) {
            shapes = {shapeOf(object, projection_.toScreen())};
            if (thing.type.empty())
                out_.book.allowAsLastResort(layer.sources.back());
        }
        thing.shapes = placed(shapes, layer.offset);
        if (isCurved(object) && !object.tile && !thing.shapes.empty())
            thing.shapes[0].curved.assign(thing.shapes[0].points.size(), true);
        thing.point = mapped(projection_.toScreen(), object.position) + layer.offset;
        if (thing.type.empty())
            thing.type = thing.isPicture && thing.name.empty()          ? ""
                         : out_.book.roleOf(sources) > ImportRole::Door ? layer.name
                                                                        : "";
        out_.add(std::move(thing), sources);
    }

    static std::vector<ForeignShape> placed(const std::vector<TiledShape>& shapes, Vec2 offset) {
        std::vector<ForeignShape> all;
        for (const TiledShape& shape : shapes) {
            if (shape.points.empty())
                continue;
            for (Vec2& point : all.emplace_back(ForeignShape{shape.points, shape.closed}).points)
                point = withinLimits(point + offset);
        }
        return all;
    }

    TileKind tileKindOf(const TileUse& use, const LayerContext& layer) {
        auto [thing, sources] = describe({}, &use, layer);
        thing.shapes =
            placed(shapesOf(use, use.tileset->fitsCell ? projection_.cellSize() : use.tile->size), {});
        const Box cell = boundsOf(projection_.cellCorners());
        const bool isUpright = projection_.is(Projection::Orientation::Orthogonal);
        if (thing.shapes.size() == 1 && isUpright && thing.bounds() == cell &&
            std::abs(doubleAreaOf(thing.shapes[0].points)) == 2 * cell.size().x * cell.size().y)
            thing.shapes.clear();
        if (thing.shapes.empty() && !isUpright)
            thing.shapes = {{projection_.cellCorners()}};
        // Properties that differ from tile to tile would cut every long wall into pieces.
        if (const ImportRole role = out_.book.roleOf(sources); role <= ImportRole::OneWay)
            thing = {.layer = thing.layer, .shapes = std::move(thing.shapes), .isPicture = true};
        else if (thing.type.empty())
            thing.type = layer.name;
        return {use, std::move(sources), std::move(thing)};
    }

    void readTiles(const Node& node, const LayerContext& layer) {
        projection_.requireKnown(map_);
        std::unordered_map<std::uint64_t, TileKind> kinds;
        LayerCells(node, map_["infinite"].flag(), out_.builder).forEachRun([&](const TileRun& run) {
            reach_(run.share);
            auto known = kinds.find(run.globalId);
            if (known == kinds.end()) {
                const std::optional<TileUse> use = library_.findTile(tilesets_, run.globalId, node);
                if (!use)
                    return;
                known = kinds.emplace(run.globalId, tileKindOf(*use, layer)).first;
            }
            const auto& [use, sources, thing] = known->second;
            const auto anchorAt = [&](std::int64_t step, std::int64_t up = 0) {
                return projection_.anchorOf(run.column + step, run.row - up) + layer.offset;
            };
            if (thing.shapes.empty())
                out_.addCells({anchorAt(0, 1), anchorAt(run.length)}, run.length, thing, sources);
            for (std::int64_t step = 0; !thing.shapes.empty() && step < run.length; ++step) {
                ForeignThing one = thing;
                for (ForeignShape& shape : one.shapes)
                    std::ranges::for_each(shape.points, [&](Vec2& point) { point = point + anchorAt(step); });
                out_.add(std::move(one), sources);
            }
            for (std::int64_t step = 0; step < run.length && art_.wantsTile(use, layer.opacity); ++step)
                art_.addCell(use, projection_.cellSize(), anchorAt(step), layer.opacity);
        });
    }

    Node map_;
    Furnisher& out_;
    Projection projection_;
    ProjectClasses classes_;
    Library library_;
    Tilesets tilesets_;
    Box area_;
    MapArt art_;
    std::function<void(double)> reach_;
    std::map<QString, std::optional<RoleBook::Id>> propertyIds_;
    std::map<QString, std::optional<RoleBook::Id>> classIds_;
};

} // namespace

Imported importMapByRoles(const Node& map, const QString& path, const ReadOptions& options) {
    return importByRoles(options, parsingShare, [&](Furnisher& out) {
        out.art = RoleReader(map, path, options.wantsArt, out).run();
    });
}

} // namespace carom::tiled
