#include "formats/base/settings.h"
#include "formats/format.h"
#include "formats/reading/parsers.h"
#include "formats/tiled/export.h"
#include "formats/tiled/import.h"
#include "formats/tiled/own_names.h"
#include "formats/writing/values.h"
#include "formats/writing/xml_writer.h"

#include <carom/pace.h>

namespace carom {

namespace {

class TmxSink final : public tiled::MapSink {
public:
    explicit TmxSink(XmlWriter& xml) : xml_(xml) {}

    void beginMap(const Properties& attributes, const Properties& properties,
                  const std::optional<tiled::ExportedTiles>& tiles) override {
        xml_.begin("map");
        for (const Property& attribute : attributes)
            xml_.set(attribute.name.c_str(), plainText(attribute.value));
        xml_.set("infinite", 0);
        addProperties(properties);
        if (tiles)
            addTiles(*tiles);
    }

    void beginLayer(std::size_t id, const Layer& layer, Vec2 offset, const Properties& properties) override {
        xml_.begin("objectgroup").set("id", std::to_string(id)).set("name", layer.name);
        if (!layer.color.empty())
            xml_.set("color", layer.color);
        if (offset != Vec2{})
            xml_.set("offsetx", offset.x).set("offsety", offset.y);
        if (!layer.visible)
            xml_.set("visible", 0);
        if (layer.locked)
            xml_.set("locked", 1);
        addProperties(properties);
    }

    void addObject(const tiled::ExportedObject& object) override {
        xml_.begin("object").set("id", std::to_string(object.id));
        if (!object.type.empty())
            xml_.set("name", object.name).set("type", object.type);
        xml_.set("x", object.position.x).set("y", object.position.y);
        addProperties(object.properties);
        xml_.begin(object.shape);
        if (!object.points.empty())
            xml_.set("points", pointsText(object.points));
        xml_.end().end();
    }

    void endLayer() override { xml_.end(); }
    void endMap() override { xml_.end(); }

private:
    void addTiles(const tiled::ExportedTiles& tiles) {
        xml_.begin("tileset")
            .set("firstgid", 1)
            .set("name", tiled::solidsName)
            .set("tilewidth", tiles.size)
            .set("tileheight", tiles.size)
            .set("tilecount", 1)
            .set("columns", 1);
        xml_.begin("image")
            .set("source", tiles.image)
            .set("width", tiles.size)
            .set("height", tiles.size)
            .end()
            .end();
        xml_.begin("layer").set("id", std::to_string(tiles.id)).set("name", tiled::solidsName);
        xml_.set("width", std::to_string(tiles.columns))
            .set("height", std::to_string(tiles.rows()))
            .set("locked", "1");
        addProperties({{tiled::own::solids, tiles.checksum()}});
        std::string numbers;
        for (std::size_t cell = 0; cell < tiles.cells.size(); ++cell)
            numbers.append(cell > 0 ? "," : "")
                .append(cell % tiles.columns == 0 ? "\n" : "")
                .append(tiles.cells[cell] ? "1" : "0");
        xml_.begin("data").set("encoding", "csv").addText(numbers).end().end();
    }

    void addProperties(const Properties& properties) {
        if (properties.empty())
            return;
        xml_.begin("properties");
        for (const Property& property : properties) {
            xml_.begin("property").set("name", property.name).set("type", tiled::typeOf(property.value));
            xml_.set("value", plainText(property.value)).end();
        }
        xml_.end();
    }

    XmlWriter& xml_;
};

Imported readTmx(const QByteArray& bytes, const QString& path, const ReadOptions& options) {
    Pace pace(options.progress, 0, parsingShare);
    return tiled::importMap(parseXml(bytes, path, pace), path, options);
}

QStringList writeTmx(const Level& level, QIODevice& device, const WriteOptions& options) {
    XmlWriter xml(device);
    TmxSink sink(xml);
    tiled::exportMap(level, sink, options);
    return xml.finish();
}

} // namespace

Format tmxFormat() {
    return {.name = CAROM_TEXT("core", "Tiled map"),
            .extensions = {"tmx"},
            .read = readTmx,
            .write = writeTmx,
            .art = ArtPlace::OwnFile};
}

} // namespace carom
