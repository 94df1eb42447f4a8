#pragma once

#include "canvas/paint/sketch.h"
#include "document/document.h"
#include "raycaster/scene.h"

namespace carom::editor {

/// The plan around the eye, with north up, in `place`.
void paintSmallMap(QPainter& painter, const QRect& place, const Document& document,
                   const raycaster::Scene& scene, const raycaster::Eye& eye);

} // namespace carom::editor
