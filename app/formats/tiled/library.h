#pragma once

#include "formats/errors.h"
#include "formats/reading/level_builder.h"
#include "formats/tiled/model.h"

#include <carom/progress.h>

#include <deque>

namespace carom::tiled {

/// The tilesets of a map or template, by their first global tile id.
using Tilesets = std::map<std::int64_t, const Tileset*>;

/// Empty for an empty cell. An id that no tileset has is refused, at `place`.
std::optional<TileUse> findTile(const Tilesets& tilesets, std::uint64_t globalId, const Node& place);

/// Loads each tileset and template that a map refers to once, and keeps them while the map is read.
class Library {
public:
    Library(LevelBuilder& builder, Pace& pace) : builder_(builder), pace_(pace) {}

    Tilesets tilesetsOf(const Node& owner);
    Object objectOf(const Node& node, const Tilesets& tilesets);

private:
    template <typename T, typename Read>
    const T& load(const Node& reference, std::map<QString, T>& loaded, const Read& read);
    Tileset readTileset(const Node& node);
    Tile readTile(const Node& node, Vec2 usualSize, const Node& grid);

    LevelBuilder& builder_;
    Pace& pace_;
    std::deque<Tree> trees_;
    std::deque<Tileset> embedded_;
    std::map<QString, Tileset> tilesets_; ///< By canonical path, as are the next two.
    std::map<QString, Object> templates_;
    QStringList loading_;
};

} // namespace carom::tiled
