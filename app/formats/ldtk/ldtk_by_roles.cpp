#include "formats/ldtk/ldtk.h"
#include "formats/roles/art_board.h"
#include "formats/roles/furnisher.h"

#include <carom/types.h>

#include <QColor>

namespace carom {
namespace {

/// Of a JSON array such as `[8, 0.5]`.
Vec2 pairIn(const Node& array) {
    return array.pointFrom(array.required().string().section(',', 0, 1));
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

class LdtkRoleReader {
public:
    LdtkRoleReader(const Node& project, const Node& level, bool wantsArt, Furnisher& out)
        : level_(level), out_(out), area_{{},
                                          {level["pxWid"].numberIn(0, limits::coordinate, 0),
                                           level["pxHei"].numberIn(0, limits::coordinate, 0)}},
          art_(area_, wantsArt && out.book.isSettled()) {
        for (const char* list : {"layers", "entities", "tilesets"}) {
            for (const Node& definition : project["defs"][list].children())
                definitions_[definition["uid"].text()] = definition;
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
                out_.frame.cellSize = Vec2{1, 1} * layer["__gridSize"].numberIn(1, limits::coordinate, 16);
        }
        // The file has the topmost first.
        for (std::size_t index = 0; index < layers.size(); ++index) {
            reach_ = [&](double share) { reachInPart(out_.pace, index, 2 * layers.size(), share); };
            readLayer(layers[layers.size() - 1 - index]);
        }
        return art_.finish();
    }

private:
    struct Sheet {
        Node node;
        QString name;
        Vec2 offset;
        double cell = 0;
        RoleBook::Id id = 0;

        ForeignThing thingOf(const QString& type) const {
            return {.type = type.toStdString(), .layer = name.toStdString()};
        }
        Box cellsAt(Vec2 corner, std::size_t count = 1) const {
            return {offset + corner, offset + corner + Vec2{static_cast<double>(count), 1} * cell};
        }
    };

    Node definitionOf(const Node& uid) const {
        const auto known = definitions_.find(uid.text());
        return uid && known != definitions_.end() ? known->second : Node();
    }

    void readLayer(const Node& node) {
        Sheet layer{node,
                    QString::fromStdString(layerNameFrom(node["__identifier"].text())),
                    {node["__pxTotalOffsetX"].number(0), node["__pxTotalOffsetY"].number(0)},
                    node["__gridSize"].numberIn(1, limits::coordinate, 16)};
        const Node definition = definitionOf(node["layerDefUid"]);
        const bool isParallax =
            definition["parallaxFactorX"].number(0) != 0 || definition["parallaxFactorY"].number(0) != 0;
        const bool isIntGrid = node["__type"].text() == "IntGrid";
        // The values of an IntGrid layer have roles of their own, and an auto layer only paints another.
        Meaning meaning =
            isIntGrid || node["__type"].text() == "AutoLayer" ? Meaning() : meaningOf(layer.name);
        if (isParallax)
            meaning = {.role = ImportRole::Ignored, .suggestsSideView = true};
        layer.id = out_.book.enter(RoleSource::Kind::Layer, layer.name, meaning);
        if (isIntGrid)
            readValues(layer, definition);
        readTiles(layer, !isParallax && node["visible"].flag(true));
        for (const Node& entity : node["entityInstances"].children())
            readEntity(entity, layer);
    }

    RoleBook::Id sourceOfValue(const Sheet& layer, const QString& name) {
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
        if (own.isScenery && own.evidence != Evidence::Collision)
            meaning = {.isScenery = true};
        return out_.book.enter(RoleSource::Kind::Value, layer.name + '/' + name, meaning,
                               isFloor ? RoleBook::Fallback::Nothing : RoleBook::Fallback::LastResort);
    }

    void readValues(const Sheet& layer, const Node& definition) {
        constexpr std::int64_t mostCells = std::numeric_limits<int>::max();
        const auto columns = static_cast<std::size_t>(layer.node["__cWid"].integerIn(1, mostCells));
        const auto rows = static_cast<std::size_t>(layer.node["__cHei"].integerIn(1, mostCells));
        std::map<QString, QString> names;
        for (const Node& value : definition["intGridValues"].children())
            names[value["value"].string()] = value["identifier"].string();
        std::map<std::uint64_t, std::pair<ForeignThing, RoleBook::Id>> sorts;
        std::size_t done = 0;
        std::size_t run = 0;
        std::uint64_t running = 0;
        const auto endRun = [&] {
            const std::size_t count = std::exchange(run, 0);
            if (running == 0 || count == 0)
                return;
            const auto [sort, isNew] = sorts.try_emplace(running);
            if (const QString number = isNew ? QString::number(running) : QString(); isNew) {
                const QString name = names[number].isEmpty() ? number : names[number];
                sort->second = {layer.thingOf(name), sourceOfValue(layer, name)};
            }
            const std::size_t row = (done - count) / columns;
            const Vec2 corner{static_cast<double>((done - count) % columns), static_cast<double>(row)};
            out_.addCells(layer.cellsAt(corner * layer.cell, count), count, sort->second.first,
                          std::array{sort->second.second, layer.id});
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

    void readTiles(const Sheet& layer, bool isShown) {
        const Node tileset = definitionOf(layer.node["__tilesetDefUid"]);
        std::multimap<std::uint64_t, QString> tags;
        for (const Node& tag : tileset["enumTags"].children())
            tag["tileIds"].forEachInteger(
                [&](std::uint64_t tile) { tags.emplace(tile, tag["enumValueId"].string()); });
        std::map<std::int64_t, std::pair<ForeignThing, std::vector<RoleBook::Id>>> sorts;
        const QImage none;
        const QImage& sheet = art_.isWanted() && isShown && tileset["relPath"]
                                  ? art_.imageAt(tileset["relPath"].filePath())
                                  : none;
        for (const bool isPlaced : {false, true}) {
            if (!isPlaced && tags.empty() && sheet.isNull())
                continue;
            for (const Node& tile : layer.node[isPlaced ? "gridTiles" : "autoLayerTiles"].children()) {
                const auto [sort, isNew] = sorts.try_emplace(
                    tile["t"].integerIn(-1, 1 << 30, 0), layer.thingOf(layer.name), std::vector{layer.id});
                auto& [thing, sources] = sort->second;
                for (auto [tag, end] = tags.equal_range(sort->first); isNew && tag != end; ++tag) {
                    Meaning meaning = meaningOf(tag->second);
                    meaning.evidence = meaning.evidence == Meaning::Evidence::Wall
                                           ? Meaning::Evidence::Collision
                                           : meaning.evidence;
                    sources.push_back(out_.book.enter(RoleSource::Kind::Tag, tag->second, meaning));
                    thing = layer.thingOf(tag->second);
                }
                const Box cell = layer.cellsAt(pairIn(tile["px"]));
                if (isPlaced || sources.size() > 1)
                    out_.addCells(cell, 1, thing, sources);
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

    void readEntity(const Node& entity, const Sheet& layer) {
        const QString name = entity["__identifier"].required().string();
        const Node definition = definitionOf(entity["defUid"]);
        ForeignThing thing = layer.thingOf(name);
        thing.properties = fieldsOf(entity);
        thing.identity = entity["iid"].text();
        const Vec2 size{entity["width"].number(layer.cell), entity["height"].number(layer.cell)};
        const Vec2 pivot = entity["__pivot"] ? pairIn(entity["__pivot"]) : Vec2{};
        const Vec2 corner = layer.offset + pairIn(entity["px"]) - Vec2{size.x * pivot.x, size.y * pivot.y};
        thing.shapes = {ForeignShape::of({withinLimits(corner), withinLimits(corner + size)})};
        for (const Node& field : entity["fieldInstances"].children()) {
            for (const Node& point : field["__type"].text() == "Array<Point>" ? field["__value"].children()
                                                                              : std::vector<Node>()) {
                // The entity's own pivot is at the same place in that cell as in its own.
                const Vec2 steps{point["cx"].number(), point["cy"].number()};
                thing.patrol.push_back(corner + size / 2 + (steps - pairIn(entity["__grid"])) * layer.cell);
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
            known->second = out_.book.enter(RoleSource::Kind::Entity, name, meaning);
        }
        std::vector sources{known->second, layer.id};
        for (const auto& [field, value] : thing.properties) {
            // An item whose type is a key is one.
            const auto* text = std::get_if<std::string>(&value);
            if (const QString sort = text && field == "type" ? QString::fromStdString(*text) : QString();
                !sort.isEmpty() && meaningOf(sort).role == ImportRole::Key)
                sources.push_back(
                    out_.book.enter(RoleSource::Kind::Property, "type=" + sort, {ImportRole::Key}));
        }
        out_.add(std::move(thing), sources);
    }

    Node level_;
    Furnisher& out_;
    Box area_;
    ArtBoard art_;
    std::function<void(double)> reach_;
    std::map<std::string_view, Node> definitions_; ///< By uid.
    std::map<QString, Names> enums_;
    std::map<QString, RoleBook::Id> entities_;
};

} // namespace

Imported importLdtkByRoles(const Node& project, const Node& level, const ReadOptions& options,
                           double firstShare) {
    return importByRoles(options, firstShare, [&](Furnisher& out) {
        out.art = LdtkRoleReader(project, level, options.wantsArt, out).run();
    });
}

} // namespace carom
