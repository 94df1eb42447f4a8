#include "formats/tiled/map/library.h"

#include "formats/tiled/map/dialect.h"
#include "formats/tiled/map/shapes.h"

#include <QFileInfo>

#include <system_error>

namespace carom::tiled {

namespace {

constexpr std::uint32_t flipXBit = 0x80000000;
constexpr std::uint32_t flipYBit = 0x40000000;
constexpr std::uint32_t flipDiagonalBit = 0x20000000;
constexpr std::uint32_t turn120Bit = 0x10000000;
constexpr std::uint64_t flagBits = 0xF0000000;
constexpr std::int64_t largestTileId = 0x0FFFFFFF;

/// An image that was missing when its tileset was saved has a size of 0 or -1.
double extentOf(const Node& node, double fallback) {
    const double extent = node.numberIn(-1, limits::coordinate, 0);
    return extent > 0 ? extent : fallback;
}

std::optional<Vec2> anchorOf(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified")
        return {};
    const auto share = [](bool atStart, bool atEnd) { return atStart ? 0 : atEnd ? 1 : 0.5; };
    return Vec2{share(alignment.ends_with("left"), alignment.ends_with("right")),
                share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

void readKind(const Node& node, Object& object) {
    using enum Object::Kind;
    for (const auto& [name, kind] : {std::pair{"ellipse", Ellipse},
                                     {"capsule", Capsule},
                                     {"polygon", Polygon},
                                     {"polyline", Polyline},
                                     {"point", Point},
                                     {"text", Text}}) {
        const Node mark = node[name];
        if (mark && (!mark.is(Tree::Kind::Boolean) || mark.flag())) {
            object.kind = kind;
            object.points = mark;
        }
    }
}

} // namespace

std::optional<TileUse> Library::findTile(const Tilesets& tilesets, std::uint64_t globalId,
                                         const Node& place) const {
    const std::uint64_t plainId = globalId & ~flagBits;
    if (plainId == 0)
        return {};
    const auto after = tilesets.upper_bound(static_cast<std::int64_t>(plainId));
    if (after == tilesets.begin() || plainId > largestTileId)
        place.refuse(ErrorCode::Invalid,
                     CAROM_TEXT("core", "The tile id %1 is out of range: no tileset has it."), plainId);
    const auto& [firstId, tileset] = *std::prev(after);
    const auto listed = tileset->tiles.find(static_cast<std::int64_t>(plainId) - firstId);
    const auto has = [globalId](std::uint32_t bit) { return (globalId & bit) != 0; };
    TileUse use{tileset, listed != tileset->tiles.end() ? &listed->second : &tileset->plainTile,
                has(flipXBit), has(flipYBit), !hexagonal_ && has(flipDiagonalBit)};
    use.index = static_cast<std::int64_t>(plainId) - firstId;
    if (hexagonal_)
        use.turn = (has(flipDiagonalBit) ? 60 : 0) + (has(turn120Bit) ? 120 : 0);
    return use;
}

MissingFile Library::missingFileOf(const Node& reference) {
    const QString path = reference.filePath();
    if (QFileInfo::exists(path))
        return nullptr;
    const auto [entry, isNew] = missing_.try_emplace(path);
    if (isNew) {
        entry->second = reference.unreadable(cannotRead(std::generic_category().message(ENOENT)));
        builder_.addNote(
            note(CAROM_TEXT("core", "\"%1\" is missing, so any collision shapes in it are too."), path));
    }
    return &entry->second;
}

template <typename T, typename Read>
const T& Library::load(const Node& reference, std::map<QString, T>& loaded, const Read& read) {
    const QString path = reference.filePath();
    const QString key = QFileInfo(path).canonicalFilePath();
    if (const auto known = loaded.find(key); known != loaded.end())
        return known->second;
    if (loading_.contains(key))
        reference.refuse(ErrorCode::Invalid, CAROM_TEXT("core", "\"%1\" includes itself."), path);
    if (loading_.size() >= limits::nesting)
        reference.refuse(ErrorCode::OverLimit,
                         CAROM_TEXT("core", "Templates are nested deeper than the limit of %1."),
                         limits::nesting);

    const QByteArray bytes = reference.readReferredFile();
    builder_.spend(bytes.size());
    loading_.append(key);
    T content = read(trees_.emplace_back(parseReferredFile(bytes, path, pace_)));
    loading_.removeLast();
    return loaded.emplace(key, std::move(content)).first->second;
}

Tilesets Library::tilesetsOf(const Node& owner) {
    const auto readExternal = [this](const Tree& tree) { return readTileset(rootOf(tree, "tileset")); };
    Tilesets tilesets;
    for (const Node& node : itemsOf(owner, "tileset")) {
        const std::int64_t firstId = node["firstgid"].integerIn(1, largestTileId);
        const Node source = node["source"];
        if (const MissingFile missing = source ? missingFileOf(source) : nullptr)
            tilesets[firstId] = &embedded_.emplace_back(Tileset{.plainTile = {.missing = missing}});
        else
            tilesets[firstId] =
                source ? &load(source, tilesets_, readExternal) : &embedded_.emplace_back(readTileset(node));
    }
    return tilesets;
}

Object Library::objectOf(const Node& node, const Tilesets& tilesets) {
    const auto readTemplate = [this](const Tree& tree) {
        const Node root = rootOf(tree, "template");
        return objectOf(root["object"].required(), tilesetsOf(root));
    };
    const Node source = node["template"];
    Object object{.missing = source ? missingFileOf(source) : nullptr};
    if (source && !object.missing)
        object = load(source, templates_, readTemplate);
    object.traits.sources.push_back(node);
    if (!node["name"].text().empty())
        object.traits.name = node["name"].text();
    if (!classOf(node).empty())
        object.traits.type = classOf(node);
    object.position = {node["x"].number(0), node["y"].number(0)};
    object.size = {node["width"].number(object.size.x), node["height"].number(object.size.y)};
    object.rotation = node["rotation"].number(object.rotation);
    readKind(node, object);
    if (const Node id = node["gid"])
        object.tile = findTile(tilesets, id.integerIn(0, 0xFFFFFFFF), id);
    if (object.points || object.tile)
        object.missing = nullptr; // It says itself what its shape is.
    return object;
}

Tileset Library::readTileset(const Node& node) {
    const Vec2 tileSize{extentOf(node["tilewidth"], 0), extentOf(node["tileheight"], 0)};
    Tileset tileset{.node = node,
                    .offset = {node["tileoffset"]["x"].number(0), node["tileoffset"]["y"].number(0)},
                    .anchor = anchorOf(node["objectalignment"].text()),
                    .fitsCell = node["tilerendersize"].text() == "grid",
                    .keepsAspect = node["fillmode"].text() == "preserve-aspect-fit",
                    .plainTile = {tileSize}};
    const Node grid = node["grid"];
    for (const Node& tile : itemsOf(node, "tile")) {
        // JSON before Tiled 1.2 has the id as the tile's key.
        const std::optional<double> key = parseNumber(tile.name());
        const std::int64_t id = tile["id"].integerIn(0, largestTileId, key);
        tileset.tiles[id] = readTile(tile, tileSize, grid);
    }
    return tileset;
}

Tile Library::readTile(const Node& node, Vec2 usualSize, const Node& grid) {
    // A tile of an image collection has its own image, or a part of one.
    Tile tile{.size = {extentOf(node["width"].orElse(node["imagewidth"]).orElse(node["image"]["width"]),
                                usualSize.x),
                       extentOf(node["height"].orElse(node["imageheight"]).orElse(node["image"]["height"]),
                                usualSize.y)},
              .type = classOf(node),
              .node = node};
    QTransform toImage;
    if (grid["orientation"].text() == "isometric") {
        const Vec2 cell{grid["width"].numberIn(1, limits::coordinate),
                        grid["height"].numberIn(1, limits::coordinate)};
        toImage = isometricTransform(cell, 1) * QTransform::fromTranslate(0, tile.size.y - cell.y);
    }
    for (const Node& item : itemsOf(node["objectgroup"], "object")) {
        pace_.tick();
        const Object object = objectOf(item, {});
        if (object.missing) {
            tile.missing = object.missing;
        } else if (!object.tile && hasOutline(object)) {
            builder_.spend(sizeof(Vec2) * tile.shapes.emplace_back(shapeOf(object, toImage)).points.size());
            tile.shapeTraits.push_back(object.traits);
        }
    }
    return tile;
}

} // namespace carom::tiled
