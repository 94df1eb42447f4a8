#pragma once

// Where Tiled's XML and JSON differ.

#include "formats/base/errors.h"
#include "formats/reading/tree.h"

#include <carom/level.h>
#include <carom/pace.h>
#include <carom/progress.h>

namespace carom::tiled {

/// A tileset, template or project, as XML or JSON by its extension. `pace` is asked whether to go on, and
/// does not move.
Tree parseReferredFile(const QByteArray& bytes, const QString& path, const Pace& pace);
/// Refuses a file that holds something else than `kind`, which is "map", "tileset" or "template".
Node rootOf(const Tree& tree, std::string_view kind);
/// The elements called `name` in XML, or the items of the array called by its plural in JSON.
std::vector<Node> itemsOf(const Node& parent, std::string_view name);

/// Of an object or a tile. Tiled 1.9 calls it "class", and the other releases "type".
std::string_view classOf(const Node& node);

enum class LayerKind { Tiles, Objects, Group, Image };
struct LayerNode {
    Node node;
    LayerKind kind;
};
/// The layers right inside a map or group.
std::vector<LayerNode> layersOf(const Node& parent);
/// Of a `polygon` or `polyline`.
std::vector<Vec2> pointsOf(const Node& shape);

} // namespace carom::tiled
