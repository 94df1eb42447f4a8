#include "formats/format.h"
#include "formats/ldtk/ldtk.h"
#include "formats/reading/parsers.h"
#include "formats/tiled/export.h"
#include "formats/tiled/import.h"
#include "formats/tiled/own_names.h"
#include "formats/writing/values.h"

#include <carom/pace.h>

namespace carom {

namespace {

class TmjSink final : public tiled::MapSink {
public:
    explicit TmjSink(QIODevice& device) : device_(device) {}

    void beginMap(const Properties& attributes, const Properties& properties,
                  const std::optional<tiled::ExportedTiles>& tiles) override {
        json_.beginObject(lines).member("type", std::string_view("map")).member("infinite", false);
        addMembers(json_, attributes);
        addProperties(properties);
        json_.key("tilesets").beginArray();
        if (tiles)
            addTileset(*tiles);
        json_.end().key("layers").beginArray(lines);
        if (tiles)
            addTiles(*tiles);
    }

    void beginLayer(std::size_t id, const Layer& layer, Vec2 offset, const Properties& properties) override {
        json_.beginObject(lines).member("type", std::string_view("objectgroup")).member("id", id);
        json_.member("name", layer.name).member("x", 0).member("y", 0).member("opacity", 1);
        json_.member("visible", layer.visible).member("locked", layer.locked);
        json_.member("draworder", std::string_view("topdown"));
        if (offset != Vec2{})
            json_.member("offsetx", offset.x).member("offsety", offset.y);
        if (!layer.color.empty())
            json_.member("color", layer.color);
        addProperties(properties);
        json_.key("objects").beginArray(lines);
    }

    void addObject(const tiled::ExportedObject& object) override {
        json_.beginObject().member("id", object.id).member("name", object.name).member("type", object.type);
        json_.member("x", object.position.x)
            .member("y", object.position.y)
            .member("width", 0)
            .member("height", 0);
        json_.member("rotation", 0).member("visible", true).key(object.shape);
        if (object.points.empty()) {
            json_.value(true);
        } else {
            json_.beginArray();
            for (const Vec2 point : object.points)
                json_.beginObject().member("x", point.x).member("y", point.y).end();
            json_.end();
        }
        addProperties(object.properties);
        put(device_, json_.end().take());
    }

    void endLayer() override { json_.end().end(); }
    void endMap() override { put(device_, json_.end().end().take()); }

private:
    static constexpr auto lines = JsonWriter::Layout::Lines;

    void addTileset(const tiled::ExportedTiles& tiles) {
        json_.beginObject()
            .member("firstgid", 1)
            .member("name", std::string_view(tiled::solidsName))
            .member("image", tiles.image);
        for (const char* key : {"tilewidth", "tileheight", "imagewidth", "imageheight"})
            json_.member(key, tiles.size);
        json_.member("tilecount", 1).member("columns", 1).member("margin", 0).member("spacing", 0).end();
    }

    void addTiles(const tiled::ExportedTiles& tiles) {
        json_.beginObject(lines)
            .member("type", std::string_view("tilelayer"))
            .member("id", tiles.id)
            .member("name", std::string_view(tiled::solidsName));
        json_.member("x", 0)
            .member("y", 0)
            .member("opacity", 1)
            .member("visible", true)
            .member("locked", true)
            .member("width", tiles.columns)
            .member("height", tiles.rows());
        addProperties({{tiled::own::solids, tiles.checksum()}});
        json_.key("data").beginArray();
        for (const bool isSolid : tiles.cells)
            json_.value(isSolid ? 1 : 0);
        json_.end().end();
    }

    void addProperties(const Properties& properties) {
        if (properties.empty())
            return;
        json_.key("properties").beginArray();
        for (const Property& property : properties) {
            json_.beginObject().member("name", property.name);
            json_.member("type", std::string_view(tiled::typeOf(property.value)));
            std::visit([this](const auto& value) { json_.member("value", value); }, property.value);
            json_.end();
        }
        json_.end();
    }

    QIODevice& device_;
    JsonWriter json_;
};

/// LDtk too can save with the extension `.json`.
Imported readTmj(const QByteArray& bytes, const QString& path, const ReadOptions& options) {
    Pace pace(options.progress, 0, parsingShare);
    const Tree tree = parseJson(bytes, path, pace);
    return isLdtk(tree) ? importLdtk(tree, path, options) : tiled::importMap(tree, path, options);
}

QStringList writeTmj(const Level& level, QIODevice& device, const WriteOptions& options) {
    TmjSink sink(device);
    tiled::exportMap(level, sink, options);
    return {};
}

} // namespace

Format tmjFormat() {
    return {.name = CAROM_TEXT("core", "Tiled JSON map"),
            .extensions = {"tmj", "json"},
            .read = readTmj,
            .write = writeTmj,
            .art = ArtPlace::OwnFile};
}

} // namespace carom
