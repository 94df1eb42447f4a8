#pragma once

#include "formats/formats.h"

#include <QImage>

namespace carom::editor {

/// All of an import, with its art, in a picture of this size.
QImage previewOf(const Imported& imported, const QImage& art, QSize size, double pixelRatio);

} // namespace carom::editor
