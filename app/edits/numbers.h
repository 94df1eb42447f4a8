#pragma once

// Numbers and angles as the designer reads and types them.

#include <carom/geometry.h>

#include <QString>

#include <optional>

namespace carom::editor {

/// In the user's locale, with up to `decimals` places and no trailing zeros.
QString formatted(double value, int decimals = 2);
QString formatted(Vec2 point, int decimals = 2);
/// Such as "4 × 2.5 tiles".
QString sizeInTiles(Vec2 size, double tile);
/// A count, with the locale's thousands separators.
QString formattedCount(double count);
/// A finite number with the locale's decimal mark or a point. Thousands separators are ambiguous, and
/// refused.
std::optional<double> typedNumber(const QString& text);

/// Angles are in degrees, anticlockwise on screen from the right. This one is in (-180, 180].
double angleOf(Vec2 direction);
double roundedTo(double value, double step);

} // namespace carom::editor
