#pragma once

#include "canvas/paint/sketch.h"
#include "document/file_watch.h"

#include <QImage>

namespace carom::editor {

/// Faint grey lines, `step` units apart or a multiple of that when they would be too close.
void paintSnapGrid(Sketch& sketch, double step);

/// The picture that the designer traces, read again when its file changes.
class ReferencePicture {
public:
    /// Paints nothing if the file is missing or is no image.
    void paint(Sketch& sketch, const EditorNotes::ReferenceImage& reference);

private:
    Origin file_;
    QImage image_;
};

/// What the image covers. Only its corner, if the file cannot be read.
Box areaOf(const EditorNotes::ReferenceImage& reference);

/// Stretches `image` over `area`.
void paintImage(Sketch& sketch, const QImage& image, const Box& area, double opacity);

} // namespace carom::editor
