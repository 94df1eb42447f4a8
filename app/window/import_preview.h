#pragma once

#include "formats/formats.h"

#include <QImage>

namespace carom::editor {

/// All of an import, with its art, in a picture of this size. Any thread may paint it.
QImage previewOf(const Imported& imported, QSize size, double pixelRatio);

} // namespace carom::editor
