#pragma once

#include "canvas/sketch.h"
#include "canvas/subject.h"

namespace carom::editor {

/// Shades where the player's centre can go. The shade for the view is worked out in the background.
class ReachShade : public QObject {
    Q_OBJECT
public:
    explicit ReachShade(const Subject& subject);

    /// Call when the camera, the options or the report have changed.
    void follow(const Camera& camera, const QColor& color);
    /// A shade of an earlier state of the level is much fainter.
    void paint(Sketch& sketch) const;

signals:
    void changed();

private:
    void compute();

    const Subject& subject_;
    Camera camera_;
    QColor color_;
    QImage image_;
    Box area_;
    bool stale_ = false;
    QTimer pause_;
    Worker worker_;
};

} // namespace carom::editor
