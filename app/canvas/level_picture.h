#pragma once

#include "canvas/paint/backdrop.h"
#include "canvas/reach_shade.h"

#include <QRegion>

namespace carom::editor {

/// A cached image of the view's static part, from the background up to the walls. A pan
/// paints only the strips that it uncovers and an edit only its own area, so a frame never visits every wall.
class LevelPicture : public QObject {
    Q_OBJECT
public:
    LevelPicture(const PaintContext& context, const ReachShade& reach);

    void paint(Sketch& sketch);
    void invalidate() { valid_ = false; }
    void invalidate(const Box& area) { dirty_.include(area); }

signals:
    void needsPainting();

private:
    QRegion scrollTo(const Camera& camera);
    QRect pixelsOf(const Box& area) const;
    void render(const QRect& pixels, const Sketch& target);

    const PaintContext& context_;
    const ReachShade& reach_;
    ReferencePicture reference_;
    QImage image_;
    Camera camera_; ///< What the image shows.
    bool valid_ = false;
    bool showsSelection_ = true;
    Box dirty_;
    std::size_t wallsShown_ = 0;
    std::size_t cellsShown_ = 0;
    std::size_t sidesShown_ = 0; ///< Of floors.
    double stretchedZoom_ = 0;
    QTimer zoomDebounce_;
};

} // namespace carom::editor
