#pragma once

#include "formats/svg/style_sheet.h"

#include <carom/geometry.h>

#include <QTransform>

namespace carom::svg {

/// From an element's own coordinates to its parent's, by its style or else its attribute. `boundsOfContent`
/// is asked only if the style measures from that box, in place of the viewport.
QTransform transformOf(const Node& element, const ElementStyle& style, Vec2 viewport,
                       const std::function<Box()>& boundsOfContent);

} // namespace carom::svg
