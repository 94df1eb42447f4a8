#pragma once

#include "document/picking.h"
#include "document/snapping.h"
#include "shapes/polygons.h"

#include <carom/geometry.h>

namespace carom::editor {

/// What a tool wants shown, as plain data. The canvas decides how it looks.
struct Feedback {
    struct Handle {
        enum class Kind { Scale, Rotate, Pivot };
        Vec2 point;
        Kind kind = Kind::Scale;
    };

    /// A way that is being measured.
    struct Walk {
        std::vector<Vec2> points; ///< Only the two ends, if there is no way.
        double radius = 0;
        bool isFound = false;
        QString text;
        std::vector<std::size_t> jumps; ///< As in a Path.
    };

    /// What the brush is about to paint. The pieces may overlap.
    struct Paint {
        Rings solid;
        Rings open;
        Rings zones;
        bool isHover = false; ///< The button is not down yet.
    };

    std::vector<Segment> walls;  ///< Not placed yet.
    std::vector<Segment> guides; ///< Radii and other construction lines.
    std::optional<Snap> snap;
    Pick hovered;
    Box band;  ///< Of a box selection.
    Box frame; ///< Around the selection.
    std::vector<Handle> handles;
    std::optional<Ball> aimed; ///< A ball about to be thrown.
    std::optional<Walk> walk;
    Paint tiles;
    bool showsPaths = false; ///< Something is being moved that may change where balls go.
    QString readout;         ///< Beside the cursor.
    bool typing = false;     ///< The readout shows typed text.
    Qt::CursorShape cursor = Qt::CrossCursor;
};

/// A wall's length and angle, for a readout.
QString measureOf(const Segment& segment);

} // namespace carom::editor
