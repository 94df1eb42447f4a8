#pragma once

// How floors at different heights look from above.

#include "looks/theme.h"

#include <carom/floors.h>

#include <QImage>

namespace carom {

/// Lighter for a higher floor. It depends on no other floor, so a height looks the same in every level.
QColor shadeOfHeight(double height, const Theme& theme);

/// A point well inside the polygon, also if that is bent round its middle.
Vec2 pointInside(std::span<const Vec2> polygon);

/// Fills floors straight into an image of 32 bits a pixel, which is many times faster than QPainter.
class FloorShader {
public:
    /// The image shows `area`.
    FloorShader(QImage& image, const Box& area, const Theme& theme);
    /// It leaves the pixels of solids alone, so a pillar stands on its floor.
    void shade(const Floor& floor);

private:
    QImage& image_;
    const Theme& theme_;
    Vec2 origin_;
    double scale_;
    double height_ = 0;                          ///< Of the last floor,
    QRgb color_;                                 ///< and its shade.
    std::vector<std::pair<int, int>> crossings_; ///< A row, and then a column.
};

/// A border that a designer should know of.
struct BorderMark {
    enum class Kind { Step, Drop, TooLow };
    Kind kind = Kind::Step;
    Segment line; ///< The lower floor is on its left.
};
/// Nothing between floors of one height that have room for the player.
std::optional<BorderMark> markOf(const Border& border, const FloorMap& map, const Player& player);
/// Short strokes from the line to its left. They lie on the same places however the line is cut.
std::vector<Segment> hachuresOf(const Segment& line, double spacing, double size);

} // namespace carom
