#pragma once

#include "formats/base/settings.h"
#include "formats/merging/outline.h"
#include "formats/tiled/plain/objects.h"

namespace carom::tiled {

/// The collision shapes of one tile as a layer draws it, from the anchor of its cell.
struct Stamp {
    struct Part {
        std::vector<FixedPoint> points; ///< A loop, or the two ends of a line.
        std::uint32_t style = 0;        ///< See StampMaker::styleAt().
        std::size_t group = 0;          ///< Only parts of one group merge with each other.
    };
    std::vector<Part> parts;
    bool fillsCell = false;  ///< Its one part is the cell of an orthogonal map.
    bool mayOverlap = false; ///< A loop leaves the cell, or may lie on another.
};

/// Makes the stamps of one layer, and numbers the styles and groups that they share.
class StampMaker {
public:
    /// With `solid`, every tile fills its cell, whatever shapes it has.
    StampMaker(const LayerTarget& target, bool solid) : target_(target), solid_(solid) {}

    Stamp stampOf(const TileUse& use);
    /// A straight run stays one wall unless its settings change, and has the properties that all of it
    /// shares.
    std::optional<std::uint32_t> blend(std::uint32_t first, std::uint32_t second);
    /// A wall with no place yet.
    const Wall& styleAt(std::uint32_t style) const { return styles_[style]; }
    std::size_t groupCount() const { return groups_.size(); }
    bool holdsLoops(std::size_t group) const { return groups_[group] == Form::Loop; }

private:
    /// Lines that run against each other would cancel in one sum, so those that point backward keep apart.
    enum class Form { Loop, Line, BackwardLine };

    std::uint32_t styleOf(const Wall& wall);
    std::size_t groupOf(std::uint32_t style, Form form);
    void addLines(const TiledShape& shape, std::uint32_t style, Stamp& stamp);

    const LayerTarget& target_;
    bool solid_;
    std::vector<Wall> styles_;
    std::map<Wall, std::uint32_t, StyleOrder> styleNumbers_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::optional<std::uint32_t>> blends_;
    std::vector<Form> groups_;
    std::map<Form, std::map<Wall, std::size_t, StyleOrder>> groupNumbers_;
};

} // namespace carom::tiled
