#pragma once

// What the SVG and PNG exports draw, apart from how.

#include "formats/formats.h"

#include <carom/geometry.h>

#include <QColor>
#include <QSize>

namespace carom {

/// Takes shapes in level units, from the back to the front. Lines are two pixels wide.
class PictureSink {
public:
    virtual ~PictureSink() = default;
    /// `scale` is in pixels a unit.
    virtual void begin(const Box& area, double scale, QSize pixels) = 0;
    /// Starts a group of shapes in one colour, and ends the one before.
    virtual void beginGroup(const std::string& title, QColor color) = 0;
    virtual void addBox(const Box& box, double opacity) = 0;
    virtual void addLine(const Segment& line) = 0;
    virtual void addDisc(Vec2 centre, double radius) = 0;
    virtual void addLabel(Vec2 position, const std::string& text) = 0;
};

/// Returns what a picture leaves out.
QStringList drawPicture(const Level& level, const WriteOptions& options, PictureSink& sink);

} // namespace carom
