#pragma once

#include <QColor>
#include <QIcon>

namespace carom {

/// One of the project's SVG icons, drawn in `ink`, or else the palette's text colour, at whatever size is
/// asked for. Null if there is none of that name.
QIcon iconNamed(const QString& name, const QColor& ink = {});
/// The same as a square of this many pixels. It is drawn once, and then kept.
QPixmap iconPixmap(const QString& name, const QColor& ink, int pixels);
/// Its markup, in that colour. Empty if there is none. Any thread may ask.
QByteArray iconMarkup(const QString& name, const QColor& ink);
/// An image file, made to fit such a square. Null if it cannot be read.
QPixmap imagePixmap(const QString& path, int pixels);

} // namespace carom
