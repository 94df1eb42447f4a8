#pragma once

#include "document/document.h"
#include "raycaster/aim.h"

#include <QCoreApplication>

namespace carom::editor {

/// Raises and lowers the floor or the ceiling under the crosshair.
class HeightWheel {
    Q_DECLARE_TR_FUNCTIONS(HeightWheel)
public:
    struct Surface {
        ThingId floor = 0; ///< 0 for the ground outside all floors.
        bool isCeiling = false;
        Vec2 point;
    };

    explicit HeightWheel(Document& document) : document_(document) {}

    /// What the wheel would move. A surface that has been moved is kept to until the eye moves, since it may
    /// have left the crosshair.
    std::optional<Surface> surfaceIn(raycaster::Scene& scene, const raycaster::Perspective& view) const;
    /// With its height.
    QString nameOf(const Surface& surface) const;
    /// Where there is no floor, the room gets one. Changes of one surface in a row are one undo step.
    void raise(Surface surface, double units, const raycaster::Eye& eye);

private:
    struct Run {
        Surface surface;
        raycaster::Eye eye;
    };

    Document& document_;
    std::optional<Run> run_;
};

} // namespace carom::editor
