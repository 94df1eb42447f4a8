#pragma once

#include <carom/geometry.h>

#include <QSize>

namespace carom::editor {

struct Eye {
    Vec2 position;
    double height = 48;
    double heading = 90; ///< Degrees anticlockwise on the plan from the right.
    double tilt = 0;     ///< The slope at which it looks up.
};

/// Takes places in the level to pixels. Upright lines stay upright, so a column of pixels is one ray.
/// A depth is measured along the eye's heading.
class Lens {
public:
    Lens(const Eye& from, QSize pixels)
        : eye(from), size(pixels), ahead_(directionOf(eye.heading)), right_(directionOf(eye.heading - 90)),
          // 90° across, unless that would show less than 60° from top to bottom.
          focal_(std::min(size.width() * 0.5, size.height() * 0.87)),
          horizon_(size.height() * 0.5 + eye.tilt * focal_) {}

    /// Nothing is shown that is nearer or farther.
    double nearest() const { return eye.height / 64; }
    double farthest() const { return eye.height * 160; }
    double horizon() const { return horizon_; }
    /// Pixels a unit.
    double scaleAt(double depth) const { return focal_ / depth; }

    /// It advances by one unit of depth.
    Vec2 rayOf(int column) const { return ahead_ + right_ * ((column + 0.5 - size.width() * 0.5) / focal_); }
    double depthOf(Vec2 point) const { return dot(point - eye.position, ahead_); }
    double columnOf(Vec2 point) const {
        return size.width() * 0.5 + dot(point - eye.position, right_) * scaleAt(depthOf(point));
    }
    /// Of a point this high above the floor.
    double rowOf(double height, double depth) const {
        return horizon_ + (eye.height - height) * scaleAt(depth);
    }
    /// The first row of pixels below that point, from 0 to the number of rows.
    int pixelRowOf(double height, double depth) const {
        return static_cast<int>(
            std::clamp(rowOf(height, depth) + 0.5, 0.0, static_cast<double>(size.height())));
    }
    /// Of a row below the horizon.
    double floorDepthOf(int row) const { return eye.height * focal_ / std::max(row + 0.5 - horizon_, 1e-3); }

    const Eye eye;
    const QSize size;

private:
    Vec2 ahead_;
    Vec2 right_;
    double focal_;
    double horizon_;
};

} // namespace carom::editor
