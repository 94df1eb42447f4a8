#pragma once

#include "formats/merging/shape_merger.h"
#include "formats/roles/foreign.h"

namespace carom {

/// The shapes of a tile or an object, ready to be merged wherever it is placed.
struct Stamp {
    struct Part {
        std::vector<FixedPoint> points; ///< A loop, or the two ends of a line.
        std::uint32_t style = 0;        ///< For StampMaker::styleAt.
        std::size_t group = 0;          ///< Only parts of one group merge with each other.
    };
    std::vector<Part> parts;
    Box bounds;
    FixedPoint step;        ///< To the next of a run.
    std::uint32_t grid = 0; ///< As in TileGrid, if it keeps within its cell. Otherwise 0.
    bool fillsCell = false; ///< Its one part is a box, and so is a run of it.
};

/// Makes stamps, and numbers the styles and groups that they share. A style is a wall with no place yet.
class StampMaker {
public:
    /// The style of the map's edge. It is the lowest, so the side of a shape that lies on the edge wins.
    static constexpr std::uint32_t edgeStyle = 0;

    explicit StampMaker(LevelBuilder& builder) : builder_(builder) {}

    /// With `topsOnly`, the shapes become one-way walls along their tops.
    Stamp tileOf(std::span<const ForeignShape> shapes, bool topsOnly, const TileGrid& grid);
    /// The shape has an inside.
    Stamp objectOf(const ForeignShape& shape, bool topsOnly);
    /// Four boxes round `inside`, in the edge's style, which becomes `style`.
    Stamp borderOf(const Box& inside, double thickness, const Wall& style);

    /// A straight run of tiles stays one wall unless its settings change, and has the properties that all of
    /// it shares.
    std::optional<std::uint32_t> blend(std::uint32_t first, std::uint32_t second);
    const Wall& styleAt(std::uint32_t style) const { return styles_[style].wall; }
    std::size_t groupCount() const { return groups_.size(); }
    bool keepsOnlyTops(std::size_t group) const { return groups_[group] == Form::Tops; }

private:
    /// Lines that run against each other would cancel in one sum, so those that point backward keep apart.
    enum class Form { Loop, Tops, Line, BackwardLine };
    struct Style {
        Wall wall;
        bool isOfTile = false;
    };

    std::uint32_t numberOf(const Wall& style, bool isOfTile);
    std::size_t groupOf(std::uint32_t style, Form form);
    void addLines(const ForeignShape& shape, std::uint32_t style, Stamp& stamp);

    LevelBuilder& builder_;
    std::vector<Style> styles_{1};
    std::map<bool, std::map<Wall, std::uint32_t, StyleOrder>> styleNumbers_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::optional<std::uint32_t>> blends_;
    std::vector<Form> groups_;
    std::map<Form, std::map<Wall, std::size_t, StyleOrder>> groupNumbers_;
};

} // namespace carom
