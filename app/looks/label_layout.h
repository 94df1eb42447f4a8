#pragma once

#include <carom/geometry.h>
#include <carom/world.h>

#include <QRectF>

#include <functional>
#include <optional>
#include <vector>

namespace carom {

/// Finds places for labels, clear of each other and of what they describe. All is in pixels.
class LabelLayout {
public:
    explicit LabelLayout(QSizeF surface);

    void keepClear(const QRectF& area);
    /// Takes `wanted`, or else the first free place round `anchor`. One that `isObstructed`, as by a wall, is
    /// the last choice. Nothing if there is no room.
    std::optional<QRectF> place(const QRectF& wanted, QPointF anchor,
                                const std::function<bool(const QRectF&)>& isObstructed);
    /// The nearest place that is all on the surface.
    QRectF keptIn(QRectF place) const;

private:
    QRect cellsOf(const QRectF& area) const;
    bool isFree(const QRectF& area) const;

    QSizeF surface_;
    QSize cells_;
    std::vector<bool> taken_;
};

/// Whether a wall runs through the box. It costs no more where there are thousands.
bool isCrossed(const World& world, const Box& box);

} // namespace carom
