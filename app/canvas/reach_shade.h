#pragma once

#include "canvas/paint/paint_context.h"
#include "canvas/paint/sketch.h"

namespace carom::editor {

/// Shades where the centre of the selected enemy, or else a top-down player's, can go. The shade for the view
/// is worked out in the background.
class ReachShade : public QObject {
    Q_OBJECT
public:
    explicit ReachShade(const PaintContext& context);

    /// Call when the camera, the options or the report have changed.
    void follow(const Camera& camera, const QColor& color);
    /// Call when the selection or the level has changed.
    void followEnemy();
    /// A shade of an earlier state of the level is much fainter.
    void paint(Sketch& sketch) const;

signals:
    void changed();

private:
    void compute();
    void computeForEnemy(const Marker& marker);

    const PaintContext& context_;
    Camera camera_;
    QColor color_;
    QImage image_;
    Box area_;
    bool stale_ = false;
    std::pair<ThingId, Revision> enemy_; ///< That is selected, and the level that it is in. Zeros for none.
    std::shared_ptr<const Reach> enemyReach_;
    QTimer pause_;
    Worker worker_;
};

} // namespace carom::editor
