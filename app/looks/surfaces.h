#pragma once

// How walls look in three dimensions: in the first-person view, on a web page and in an exported model.

#include "raycaster/relief.h"

#include <carom/level.h>

#include <QColor>
#include <QImage>

namespace carom {

/// Units. An image is repeated over a wall at this height, from the floor up.
inline constexpr double imageHeight = raycaster::wallTextureHeight;

struct WallLook {
    enum class Pattern { Bricks, Door, Plates, Fence, Window };

    Pattern pattern = Pattern::Bricks;
    QRgb color = 0;
    std::string image; ///< Used in place of the pattern and the colour, if it can be read.

    /// Whether it goes on from one wall into the next, and does not begin anew at each.
    bool isContinuous() const { return image.empty() && pattern == Pattern::Bricks; }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer
    auto operator<=>(const WallLook&) const = default;
};

/// `mover` may be null.
WallLook lookOf(const Wall& wall, const Level& level, const Mover* mover);

/// Null if it is missing, is no image or is too large.
QImage readSmallImage(const QString& path);
/// A square of the pattern in its colour, which fits itself on all sides. Any thread may ask.
QImage patternOf(const WallLook& look);

} // namespace carom
