#pragma once

#include "formats/base/errors.h"
#include "formats/reading/level_builder.h"
#include "formats/tiled/map/model.h"

#include <carom/pace.h>
#include <carom/progress.h>

#include <deque>

namespace carom::tiled {

/// The tilesets of a map or template, by their first global tile id.
using Tilesets = std::map<std::int64_t, const Tileset*>;

/// Loads each tileset and template that a map refers to once, and keeps them while the map is read. One
/// that is not there gets a note and an empty stand-in, as Tiled too opens such a map.
class Library {
public:
    /// The tiles of a `hexagonal` map can be turned.
    Library(LevelBuilder& builder, Pace& pace, bool hexagonal)
        : builder_(builder), pace_(pace), hexagonal_(hexagonal) {}

    Tilesets tilesetsOf(const Node& owner);
    Object objectOf(const Node& node, const Tilesets& tilesets);
    /// Empty for an empty cell. An id that comes before every tileset is refused, at `place`. Any other is a
    /// tile, since a tileset's count is wrong whenever it was saved without its image.
    std::optional<TileUse> findTile(const Tilesets& tilesets, std::uint64_t globalId,
                                    const Node& place) const;

private:
    template <typename T, typename Read>
    const T& load(const Node& reference, std::map<QString, T>& loaded, const Read& read);
    MissingFile missingFileOf(const Node& reference);
    Tileset readTileset(const Node& node);
    Tile readTile(const Node& node, Vec2 usualSize, const Node& grid);

    LevelBuilder& builder_;
    Pace& pace_;
    bool hexagonal_;
    std::deque<Tree> trees_;
    std::deque<Tileset> embedded_;        ///< Stand-ins too.
    std::map<QString, Tileset> tilesets_; ///< By canonical path, as is the next.
    std::map<QString, Object> templates_;
    std::map<QString, Error> missing_; ///< By path.
    QStringList loading_;
};

} // namespace carom::tiled
