#pragma once

#include "canvas/theme.h"

#include <carom/things.h>

namespace carom::editor {

/// How a thing is shown, on the canvas and in lists.
struct Appearance {
    QString icon; ///< Empty for a plain zone.
    QColor color;
    QString image; ///< In place of the icon, if it can be read.

    QIcon toIcon() const;
};

// `type` may be null. A key has the colour of its name, and so has its door.
Appearance appearanceOf(const ThingType& type, const Theme& theme);
Appearance appearanceOf(const Marker& marker, const ThingType* type, const Theme& theme);
Appearance appearanceOf(const Zone& zone, const ThingType* type, const Theme& theme);
QColor colorOf(const Mover& mover, const Theme& theme);

} // namespace carom::editor
