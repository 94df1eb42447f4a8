#pragma once

// What the SVG and PNG exports draw, apart from how.

#include "formats/formats.h"
#include "looks/looks.h"

#include <carom/geometry.h>

#include <QImage>

namespace carom {

inline constexpr int mapFontPixels = 12;

/// Takes shapes in level units, from the back to the front. Lines are two pixels wide.
class PictureSink {
public:
    virtual ~PictureSink() = default;
    /// `scale` is in pixels a unit.
    virtual void begin(const Box& area, double scale, QSize pixels) = 0;
    /// Starts a group of shapes in one colour, and ends the one before.
    virtual void beginGroup(const std::string& title, QColor color) = 0;
    virtual void addBox(const Box& box, double opacity) = 0;
    /// Outlines within outlines are holes.
    virtual void addArea(std::span<const std::vector<Vec2>> outlines, double opacity) = 0;
    virtual void addLine(const Segment& line, bool dashed = false) = 0;
    virtual void addDisc(Vec2 centre, double radius) = 0;
    /// `name` is that of the thing.
    virtual void addIcon(const Box& place, const Appearance& look, const std::string& name) = 0;
    /// Pixels.
    virtual double widthOf(const QString& label) const = 0;
    virtual void addLabel(Vec2 centre, const QString& label) = 0;
};

/// The size of the level's map, which may be past the limit.
QSizeF mapSizeOf(const Level& level, std::optional<double> scale);
/// Returns what a picture leaves out.
QStringList drawPicture(const Level& level, const WriteOptions& options, PictureSink& sink);
/// The same to fit a square of this many pixels, whatever scale the options have.
void drawThumbnail(const Level& level, const WriteOptions& options, int pixels, PictureSink& sink);
/// The part of the level that it shows.
Box areaOfThumbnail(const Level& level, int pixels);
/// The thumbnail as an image. Like any PNG map, it needs a QGuiApplication for its fonts.
QImage thumbnailOf(const Level& level, const WriteOptions& options, int pixels);
/// For a list of levels: the map without its labels, in the middle of an image of just this size.
QImage tileOf(const Level& level, QSize size, const Progress& progress = {});

} // namespace carom
