#pragma once

#include "document/document.h"
#include "first_person/lens.h"
#include "first_person/wardrobe.h"

#include <unordered_map>

namespace carom::editor {

/// What an eye sees of a game at one moment, as data. The game and the level must hold still while it lasts.
class Vista {
public:
    /// Where a column's ray meets a wall.
    struct Slice {
        WallId wall = 0;
        double depth = 0;
        double height = 0;
        double along = 0; ///< Units across the texture, from the left.
        Vec2 point;
        Vec2 normal;
        const Texture* texture = nullptr;
        int top = 0; ///< It shows in the rows from `top` until `bottom`.
        int bottom = 0;
        int openRows = 0; ///< What is farther off shows only in this many rows from the top.
    };
    /// A ball, an enemy or a marker: a picture that faces the eye.
    struct Figure {
        double depth = 0;
        double column = 0;
        double radius = 0;
        double foot = 0; ///< Its heights above the floor.
        double head = 0;
        const Texture* texture = nullptr;
    };
    /// A zone, which colours the floor.
    struct Patch {
        std::span<const Vec2> points;
        QRgb color = 0;
    };

    /// No wall is higher than `tallest`.
    Vista(const Document& document, const Game& game, const Lens& lens, Wardrobe& wardrobe, double tallest);

    const Lens& lens() const { return lens_; }
    /// Nearest first, until nothing more can show.
    void castColumn(int column, std::vector<Slice>& slices);
    /// Whether the slice is the side of a low block, whose top is seen as far as the next one.
    bool hasLid(const Slice& slice, const Slice& next) const;
    /// The nearest few hundred that are in view, farthest first.
    std::vector<Figure> figures();
    std::vector<Patch> patches() const;

private:
    struct Dress {
        const Texture* texture = nullptr;
        double height = 0;
        Segment place;
        bool isCurved = false;
        bool runsOn = false; ///< Its pattern goes on into the next wall of the same line.

        double alongAt(const Hit& hit) const;
    };

    const Dress& dressOf(WallId id);

    const Document& document_;
    const Game& game_;
    Lens lens_;
    Wardrobe& wardrobe_;
    double tallest_;
    std::unordered_map<WallId, Dress> dresses_;
};

} // namespace carom::editor
