#pragma once

// How things look where they stand among the walls: in the first-person view, and in an exported web page.

#include "looks/looks.h"

#include <QImage>

namespace carom {

enum class FigureBuild { Ball, Enemy, Token };

/// The look's own image if that can be read, or else a drawn square. Any thread may ask.
QImage figureOf(FigureBuild build, const Appearance& look);

} // namespace carom
