#pragma once

#include "looks/mover_kinds.h"
#include "looks/theme.h"

#include <carom/level.h>

#include <QIcon>

#include <span>

namespace carom {

/// That of the key type of this name, or else the colour that the name mentions, or else a hash of the name.
QColor colorOfKey(std::string_view name, std::span<const ThingType> types);
inline constexpr std::size_t keyColorCount = 10;
/// Translated.
QString nameOfKeyColor(std::size_t index);
/// The file of the type's icon, for iconNamed.
QString iconOf(const ThingType& type);

/// How a thing is shown: on the canvas, in lists and in exported maps.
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
/// Its layer's, if that has one of its own.
QColor colorOf(const Ball& ball, const Level& level, const Theme& theme);
QColor colorOf(const Mover& mover, const Theme& theme, std::span<const ThingType> types);
/// How far a marker's picture reaches.
double extentOf(const Marker& marker, const ThingType* type);

} // namespace carom
