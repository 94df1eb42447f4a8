#include "formats/tiled/map/dialect.h"

#include "formats/reading/parsers.h"

#include <QFileInfo>

namespace carom::tiled {

Tree parseReferredFile(const QByteArray& bytes, const QString& path, const Pace& pace) {
    const QStringList json{"json", "tmj", "tsj", "tj", "tiled-project"};
    Pace standStill([&pace](double) {
        pace.poll();
        return true;
    });
    return json.contains(QFileInfo(path).suffix().toLower()) ? parseJson(bytes, path, standStill)
                                                             : parseXml(bytes, path, standStill);
}

Node rootOf(const Tree& tree, std::string_view kind) {
    const Node root = tree.root();
    std::string_view found = root.name().empty() ? root["type"].text() : root.name();
    if (found.empty() && root["tilewidth"]) // Early JSON has no type.
        found = root["layers"] ? "map" : "tileset";
    if (found != kind)
        root.refuse(ErrorCode::Invalid, CAROM_TEXT("core", "This is not a Tiled file of the type \"%1\"."),
                    kind);
    return root;
}

std::vector<Node> itemsOf(const Node& parent, std::string_view name) {
    const std::string plural = std::string(name) + 's';
    if (const Node list = parent[plural])
        return list.children();
    std::vector<Node> items = parent.children();
    std::erase_if(items, [name](const Node& item) { return item.name() != name; });
    return items;
}

std::string_view classOf(const Node& node) {
    return node["class"].text().empty() ? node["type"].text() : node["class"].text();
}

std::vector<LayerNode> layersOf(const Node& parent) {
    std::vector<LayerNode> layers;
    const Node list = parent["layers"];
    for (const Node& node : list.orElse(parent).children()) {
        const std::string_view kind = list ? node["type"].required().text() : node.name();
        if (kind == "layer" || kind == "tilelayer")
            layers.push_back({node, LayerKind::Tiles});
        else if (kind == "objectgroup")
            layers.push_back({node, LayerKind::Objects});
        else if (kind == "group")
            layers.push_back({node, LayerKind::Group});
        else if (kind == "imagelayer")
            layers.push_back({node, LayerKind::Image});
        else if (list)
            node.refuse(ErrorCode::Unsupported,
                        CAROM_TEXT("core", "Carom does not know the layer type \"%1\"."), kind);
    }
    return layers;
}

std::vector<Vec2> pointsOf(const Node& shape) {
    std::vector<Vec2> points;
    if (shape.is(Tree::Kind::List)) {
        for (const Node& point : shape.children())
            points.push_back({point["x"].number(), point["y"].number()});
        return points;
    }
    for (const QString& pair :
         shape["points"].required().string().simplified().split(' ', Qt::SkipEmptyParts))
        points.push_back(shape.pointFrom(pair));
    return points;
}

} // namespace carom::tiled
