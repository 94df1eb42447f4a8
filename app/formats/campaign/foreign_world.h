#pragma once

// Many maps of LDtk's or Tiled's, made into one campaign.

#include "formats/formats.h"

namespace carom {

struct ForeignMap {
    QString name;
    std::optional<Vec2> position;
    /// Fails by throwing a Refusal. The paths of the level's images are absolute.
    std::function<Imported(const ReadOptions&)> read;
};

/// A thing that others can refer to.
struct ForeignPlace {
    std::size_t map = 0;
    Vec2 position;
    std::string type;
};

/// The first map that has a start gives all their character. Where two maps touch and both are open, so is
/// their edge. A thing leads to the level that one of its properties names, or to the place that one refers
/// to. Any other exit leads to the next map, if that has a start.
Imported importWorld(const std::vector<ForeignMap>& maps, const std::map<std::string, ForeignPlace>& places,
                     const ReadOptions& options);

} // namespace carom
