#pragma once

#include "canvas/paint/camera.h"
#include "formats/formats.h"

#include <QImage>

namespace carom::editor {

/// All of an import, with its art, in a picture of this size.
/// `camera` has the size, and is set to show all.
QImage previewOf(const Imported& imported, const QImage& art, Camera& camera, double pixelRatio);

} // namespace carom::editor
