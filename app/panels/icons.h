#pragma once

#include <QIcon>

namespace carom::editor {

/// One of the project's SVG icons, drawn in the palette's text colour at whatever size is asked for.
/// Null if there is none of that name.
QIcon iconNamed(const QString& name);

} // namespace carom::editor
