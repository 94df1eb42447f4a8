#include "formats/ldtk/ldtk.h"
#include "formats/roles/role_importer.h"
#include "formats/roles/tile_painter.h"

#include <carom/types.h>

#include <QColor>

namespace carom {
namespace {

/// Of a JSON array such as `[8, 0.5]`.
Vec2 pairIn(const Node& array) {
    return array.pointFrom(array.required().string().section(',', 0, 1));
}

Vec2 offsetOfLayer(const Node& layer) {
    return {layer["__pxTotalOffsetX"].number(0), layer["__pxTotalOffsetY"].number(0)};
}

double cellOf(const Node& layer) {
    return layer["__gridSize"].numberIn(1, limits::coordinate, 16);
}

/// An array's items, or a point's numbers, have commas between them.
std::string fieldTextOf(const Node& value) {
    if (value["entityIid"])
        return std::string(value["entityIid"].text());
    QStringList parts =
        value.is(Tree::Kind::List) ? value.string().split(',', Qt::SkipEmptyParts) : QStringList();
    for (const Node& item : value.children())
        parts << QString::fromStdString(fieldTextOf(item));
    return parts.isEmpty() ? std::string(value.text())
                           : parts.join(value.is(Tree::Kind::List) ? ", " : ",").toStdString();
}

Properties fieldsOf(const Node& owner) {
    Properties properties;
    std::set<std::string_view> names;
    for (const Node& field : owner["fieldInstances"].children()) {
        const Node value = field["__value"];
        const std::string_view name = field["__identifier"].required().text();
        if (name.empty() || !names.insert(name).second)
            continue;
        Property& property = properties.emplace_back(Property{std::string(name), fieldTextOf(value)});
        if (value.is(Tree::Kind::Boolean))
            property.value = value.flag();
        else if (const double number = value.is(Tree::Kind::Number) ? value.number() : 0;
                 value.is(Tree::Kind::Number))
            property.value = number == std::floor(number) && std::abs(number) < 1e15
                                 ? Property::Value(static_cast<std::int64_t>(number))
                                 : number;
    }
    return properties;
}

class LdtkLevelReader {
public:
    LdtkLevelReader(const Node& project, const Node& level, const ReadOptions& options, RoleImporter& out)
        : level_(level), options_(options),
          out_(out), area_{{},
                           {level["pxWid"].numberIn(0, limits::coordinate, 0),
                            level["pxHei"].numberIn(0, limits::coordinate, 0)}},
          art_(area_, options.wantsArt && out.roles.isSettled()) {
        for (const char* list : {"entities", "tilesets"}) {
            for (const Node& definition : project["defs"][list].children())
                definitions_[definition["uid"].text()] = definition;
        }
        for (const Node& definition : project["defs"]["layers"].children()) {
            definitions_[definition["uid"].text()] = definition;
            layerDefinitions_[definition["identifier"].text()] = definition;
        }
        for (const char* list : {"enums", "externalEnums"}) {
            for (const Node& definition : project["defs"][list].children()) {
                const std::vector<Node> values = definition["values"].children();
                for (const Node& value : std::span(values).first(std::min(values.size(), limits::names)))
                    enums_[definition["identifier"].string()].set(value["id"].text());
            }
        }
    }

    std::optional<ImportedArt> run() {
        const std::vector<Node> layers = level_["layerInstances"].required().children();
        out_.frame.area = area_.size().x > 0 && area_.size().y > 0 ? area_ : Box();
        out_.builder.level().properties = fieldsOf(level_);
        for (const Node& layer : layers) {
            if (&layer == layers.data() || layer["__type"].text() == "IntGrid")
                out_.frame.cellSize = Vec2{1, 1} * cellOf(layer);
        }
        // The file has the topmost first.
        for (std::size_t index = 0; index < layers.size(); ++index) {
            reach_ = [&](double share) { reachInPart(out_.pace, index, 2 * layers.size(), share); };
            readLayer(layers[layers.size() - 1 - index]);
        }
        for (const auto& [value, names] : valueNames_)
            out_.builder.choices().values.append({value, names.join(" / ")});
        return art_.finish();
    }

private:
    struct LayerInstance {
        Node node;
        QString name;
        Vec2 offset;
        double cell = 0;
        RoleTable::Id id = 0;

        ForeignThing thingOf(const QString& type) const {
            return {.type = type.toStdString(), .layer = name.toStdString()};
        }
        ForeignThing tileOf(const QString& type) const {
            ForeignThing tile = thingOf(type);
            tile.shapes = {ForeignShape::of({{}, {cell, cell}})};
            return tile;
        }
        TileGrid gridOf(std::uint32_t number) const {
            return {tileOf({}).shapes[0].points, {cell, 0}, offset, number};
        }
    };

    Node definitionOf(const Node& uid) const {
        const auto known = definitions_.find(uid.text());
        return uid && known != definitions_.end() ? known->second : Node();
    }

    void readLayer(const Node& node) {
        LayerInstance layer{node, QString::fromStdString(layerNameFrom(node["__identifier"].text())),
                            offsetOfLayer(node), cellOf(node)};
        const Node definition =
            definitionOf(node["layerDefUid"]).orElse(layerDefinitions_[node["__identifier"].text()]);
        const bool isParallax =
            definition["parallaxFactorX"].number(0) != 0 || definition["parallaxFactorY"].number(0) != 0;
        const bool isIntGrid = node["__type"].text() == "IntGrid";
        // The values of an IntGrid layer have roles of their own, and an auto layer only paints another.
        Meaning meaning =
            isIntGrid || node["__type"].text() == "AutoLayer" ? Meaning() : meaningOf(layer.name);
        if (isParallax)
            meaning = {.role = ImportRole::Ignored, .suggestsSideView = true};
        meaning.isPainted = node["__type"].text() == "Tiles";
        layer.id = out_.roles.enter(RoleSource::Kind::Layer, layer.name, meaning);
        if (isIntGrid)
            readValues(layer, definition);
        readTiles(layer, !isParallax && node["visible"].flag(true));
        for (const Node& entity : node["entityInstances"].children())
            readEntity(entity, layer);
    }

    RoleTable::Id sourceOfValue(const LayerInstance& layer, const QString& name) {
        using Evidence = Meaning::Evidence;
        const Meaning own = meaningOf(layer.name);
        Meaning meaning = meaningOf(name);
        const bool isFloor = meaning.role == ImportRole::Automatic && meaning.evidence == Evidence::Ground;
        if (meaning.role == ImportRole::Automatic && !isFloor)
            meaning.role = own.role;
        if (meaning.role == ImportRole::Wall && own.role == ImportRole::Wall)
            meaning.evidence = std::max(meaning.evidence, own.evidence);
        if (meaning.role == ImportRole::Wall && meaning.evidence == Evidence::Wall)
            meaning.evidence = Evidence::Collision;
        // A value that has a name of its own is no mere picture.
        if (own.isScenery && own.evidence != Evidence::Collision &&
            meaningOf(name).role == ImportRole::Automatic)
            meaning = {.isScenery = true};
        return out_.roles.enter(RoleSource::Kind::Value, layer.name + '/' + name, meaning,
                                isFloor ? RoleTable::Fallback::Never : RoleTable::Fallback::LastResort);
    }

    void offerValue(const LayerInstance& layer, int value, const QString& name) {
        constexpr qsizetype mostNames = 8;
        if (!options_.takesLayer(layer.name))
            return;
        if (QStringList& names = valueNames_[value];
            !name.isEmpty() && names.size() < mostNames && !names.contains(name))
            names << name;
    }

    void readValues(const LayerInstance& layer, const Node& definition) {
        constexpr std::int64_t largest = std::numeric_limits<int>::max();
        const auto columns = static_cast<std::size_t>(layer.node["__cWid"].integerIn(1, largest));
        const auto rows = static_cast<std::size_t>(layer.node["__cHei"].integerIn(1, largest));
        const TileGrid grid = layer.gridOf(++grids_);
        std::map<int, QString> names;
        for (const Node& defined : definition["intGridValues"].children()) {
            const auto value = static_cast<int>(defined["value"].integerIn(1, largest));
            offerValue(layer, value, names[value] = defined["identifier"].string());
        }
        std::map<int, RoleImporter::TileId> tiles;
        const auto tileOf = [&](int value) {
            const auto [known, isNew] = tiles.try_emplace(value);
            if (isNew) {
                offerValue(layer, value, {});
                const QString name = names[value].isEmpty() ? QString::number(value) : names[value];
                const RoleTable::Id source = sourceOfValue(layer, name);
                out_.roles.setValue(source, value);
                known->second = out_.defineTile(layer.tileOf(name), std::array{source, layer.id}, grid);
            }
            return known->second;
        };
        std::size_t done = 0;
        std::size_t run = 0;
        std::uint64_t running = 0;
        const auto endRun = [&] {
            const std::size_t count = std::exchange(run, 0);
            if (running == 0 || count == 0)
                return;
            const std::size_t row = (done - count) / columns;
            const Vec2 corner{static_cast<double>((done - count) % columns), static_cast<double>(row)};
            out_.placeTiles(tileOf(static_cast<int>(std::min<std::uint64_t>(running, largest))),
                            corner * layer.cell, count);
        };
        const Node cells = layer.node["intGridCsv"].required();
        cells.forEachInteger([&](std::uint64_t value) {
            if (value != running || done % columns == 0)
                endRun();
            if (done % columns == 0)
                reach_(std::min(1.0, static_cast<double>(done) / static_cast<double>(columns * rows)));
            running = value;
            ++run;
            ++done;
        });
        endRun();
        if (done != columns * rows)
            cells.refuse(ErrorCode::Invalid,
                         CAROM_TEXT("core", "The layer claims %1 × %2 cells, but its data holds %3."),
                         columns, rows, done);
    }

    RoleImporter::TileId defineTile(const LayerInstance& layer, const QStringList& tags) {
        std::vector<RoleTable::Id> sources;
        for (const QString& tag : tags) {
            Meaning meaning = meaningOf(tag);
            if (meaning.evidence == Meaning::Evidence::Wall)
                meaning.evidence = Meaning::Evidence::Collision;
            sources.push_back(out_.roles.enter(RoleSource::Kind::Tag, tag, meaning));
        }
        sources.push_back(layer.id);
        return out_.defineTile(layer.tileOf(tags.isEmpty() ? layer.name : tags.last()), sources,
                               layer.gridOf(0));
    }

    void readTiles(const LayerInstance& layer, bool isShown) {
        const Node tileset = definitionOf(layer.node["__tilesetDefUid"]);
        std::map<std::int64_t, QStringList> tags;
        for (const Node& tag : tileset["enumTags"].children())
            tag["tileIds"].forEachInteger([&](std::uint64_t tile) {
                tags[static_cast<std::int64_t>(tile)] << tag["enumValueId"].string();
            });
        std::map<std::int64_t, RoleImporter::TileId> tiles;
        const QImage none;
        const QImage& sheet = art_.isWanted() && isShown && tileset["relPath"]
                                  ? art_.imageAt(tileset["relPath"].filePath())
                                  : none;
        for (const bool isPlaced : {false, true}) {
            if (!isPlaced && tags.empty() && sheet.isNull())
                continue;
            for (const Node& tile : layer.node[isPlaced ? "gridTiles" : "autoLayerTiles"].children()) {
                const std::int64_t index = tile["t"].integerIn(-1, 1 << 30, 0);
                const Vec2 corner = pairIn(tile["px"]);
                if (const auto tagged = tags.find(index); isPlaced || tagged != tags.end()) {
                    const auto [known, isNew] = tiles.try_emplace(index);
                    if (isNew)
                        known->second =
                            defineTile(layer, tagged == tags.end() ? QStringList() : tagged->second);
                    out_.placeTiles(known->second, corner, 1);
                }
                const Box cell{layer.offset + corner, layer.offset + corner + Vec2{layer.cell, layer.cell}};
                if (!sheet.isNull())
                    paintTile(tile, cell, sheet, layer.node["__opacity"].number(1) * tile["a"].number(1));
            }
        }
    }

    void paintTile(const Node& tile, const Box& cell, const QImage& sheet, double opacity) {
        out_.pace.tick();
        const std::int64_t flips = tile["f"].integerIn(0, 3, 0);
        const Vec2 corner{flips % 2 == 1 ? cell.max.x : cell.min.x, flips > 1 ? cell.max.y : cell.min.y};
        const Vec2 size = (cell.centre() - corner) * 2;
        const Vec2 source = withinLimits(pairIn(tile["src"]));
        art_.paint(sheet, QRectF(source.x, source.y, cell.size().x, cell.size().y).toRect(),
                   {size.x, 0, 0, size.y, corner.x, corner.y}, opacity);
    }

    std::vector<TypeField> declaredFields(const Node& definition) {
        std::vector<TypeField> fields;
        for (const Node& field : definition["fieldDefs"].children()) {
            const QString sort = field["__type"].string();
            TypeField declared{std::string(field["identifier"].text()), sort == "Color" ? ValueKind::Color
                                                                        : sort == "EntityRef"
                                                                            ? ValueKind::Reference
                                                                            : ValueKind::Number};
            if (const auto choices = enums_.find(sort.section('.', 1)); choices != enums_.end()) {
                declared.kind = ValueKind::Choice;
                declared.choices = choices->second;
            } else if (sort == "Int" || sort == "Float") {
                declared.least = field["min"].number(declared.least);
                declared.most = std::max(declared.least, field["max"].number(declared.most));
            } else if (declared.kind == ValueKind::Number) {
                continue;
            }
            declared.initial = blankValueOf(declared);
            fields.push_back(std::move(declared));
        }
        return fields;
    }

    void readEntity(const Node& entity, const LayerInstance& layer) {
        const QString name = entity["__identifier"].required().string();
        const Node definition = definitionOf(entity["defUid"]);
        ForeignThing thing = layer.thingOf(name);
        thing.properties = fieldsOf(entity);
        thing.identity = entity["iid"].text();
        const Box bounds = boundsOfEntity(entity, layer.node);
        thing.shapes = {ForeignShape::of(bounds)};
        thing.shapes[0].style.properties = thing.properties;
        for (const Node& field : entity["fieldInstances"].children()) {
            std::vector<Node> values = field["__value"].children();
            values.push_back(field["__value"]);
            for (const Node& value : values) {
                if (const Node target = value["entityIid"])
                    thing.references.emplace_back(target.text());
            }
            const bool isOnePoint =
                field["__type"].text() == "Point" && field["__value"]["cx"] && !thing.goal;
            for (const Node& point : field["__type"].text() == "Array<Point>" ? field["__value"].children()
                                     : isOnePoint                             ? std::vector{field["__value"]}
                                                                              : std::vector<Node>()) {
                // The entity's own pivot is at the same place in that cell as in its own.
                const Vec2 steps{point["cx"].number(), point["cy"].number()};
                (isOnePoint ? thing.goal.emplace() : thing.patrol.emplace_back()) =
                    bounds.centre() + (steps - pairIn(entity["__grid"])) * layer.cell;
            }
        }
        const auto [known, isNew] = entities_.try_emplace(name);
        if (isNew) {
            const QColor color(entity["__smartColor"].orElse(definition["color"]).string());
            thing.color = color.isValid() ? color.name().toStdString() : "";
            thing.fields = declaredFields(definition);
            Meaning meaning = meaningOf(name);
            if (meaning.role == ImportRole::Automatic)
                meaning = meaningOf(QString::fromStdString(fieldTextOf(entity["__tags"])));
            known->second = out_.roles.enter(RoleSource::Kind::Entity, name, meaning);
        }
        std::vector sources{known->second};
        for (const auto& [field, value] : thing.properties) {
            // An item whose type is a key is one.
            const auto* text = std::get_if<std::string>(&value);
            if (const QString sort = text && field == "type" ? QString::fromStdString(*text) : QString();
                !sort.isEmpty() && meaningOf(sort).role == ImportRole::Key)
                sources.push_back(
                    out_.roles.enter(RoleSource::Kind::Property, "type=" + sort, {ImportRole::Key}));
        }
        sources.push_back(layer.id);
        out_.add(std::move(thing), sources);
    }

    Node level_;
    const ReadOptions& options_;
    RoleImporter& out_;
    Box area_;
    TilePainter art_;
    std::function<void(double)> reach_;
    std::map<std::string_view, Node> definitions_;      ///< By uid.
    std::map<std::string_view, Node> layerDefinitions_; ///< By name.
    std::map<int, QStringList> valueNames_;             ///< Of the chosen IntGrid layers.
    std::uint32_t grids_ = 0;
    std::map<QString, Names> enums_;
    std::map<QString, RoleTable::Id> entities_;
};

} // namespace

Box boundsOfEntity(const Node& entity, const Node& layer) {
    const double cell = cellOf(layer);
    const Vec2 size{entity["width"].number(cell), entity["height"].number(cell)};
    const Vec2 pivot = entity["__pivot"] ? pairIn(entity["__pivot"]) : Vec2{};
    const Vec2 corner =
        offsetOfLayer(layer) + pairIn(entity["px"]) - Vec2{size.x * pivot.x, size.y * pivot.y};
    return {withinLimits(corner), withinLimits(corner + size)};
}

ProjectSigns signsOfLdtkLevel(const Node& project, const Node& level) {
    const ReadOptions plain;
    return signsOf([&](RoleImporter& out) { LdtkLevelReader(project, level, plain, out).run(); });
}

Imported importLdtkLevel(const Node& project, const Node& level, const ReadOptions& options,
                         double firstShare) {
    return importByRoles(options, firstShare, [&](RoleImporter& out) {
        out.art = LdtkLevelReader(project, level, options, out).run();
    });
}

} // namespace carom
