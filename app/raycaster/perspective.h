#pragma once

#include <carom/geometry.h>

namespace carom::raycaster {

struct Eye {
    Vec2 position;
    double height = 48;  ///< Above its feet. It sets the scale of what is near and far.
    double heading = 90; ///< Degrees anticlockwise on the plan from the right.
    double tilt = 0;     ///< The slope at which it looks up.
    double feet = 0;
    bool seesThroughRoofs = false; ///< From above.

    double altitude() const { return feet + height; }
};

/// Three radii up, as in Doom, but below the top of a usual wall however wide the player is.
inline Eye eyeOf(const Player& player, double heading, double tilt = 0) {
    return {player.position, std::clamp(3 * player.radius, 0.01, 64.0), heading, tilt};
}

/// The rows of one column of pixels from `top` until `bottom`.
struct RowRange {
    int top = 0;
    int bottom = 0;

    RowRange clippedTo(RowRange window) const {
        return {std::clamp(top, window.top, window.bottom), std::clamp(bottom, window.top, window.bottom)};
    }
    bool isEmpty() const { return top >= bottom; }
    bool contains(int row) const { return top <= row && row < bottom; }
};

/// Takes places in the level to pixels. Looking up shears the picture, so upright lines stay upright and a
/// column of pixels is one ray. A depth is measured along the eye's heading.
class Perspective {
public:
    Perspective(const Eye& from, int columnCount, int rowCount)
        : eye(from), columns(columnCount), rows(rowCount), ahead_(directionOf(eye.heading)),
          right_(directionOf(eye.heading - 90)),
          // 90° across, unless that would show less than 60° from top to bottom.
          focal_(std::min(columns * 0.5, rows * 0.87)), horizon_(rows * 0.5 + eye.tilt * focal_) {}

    /// Nothing is shown that is nearer or farther.
    double nearest() const { return eye.height / 64; }
    double farthest() const { return eye.height * 160; }
    double horizon() const { return horizon_; }
    /// Pixels a unit.
    double scaleAt(double depth) const { return focal_ / depth; }

    /// It advances by one unit of depth.
    Vec2 rayOf(int column) const { return ahead_ + right_ * ((column + 0.5 - columns * 0.5) / focal_); }
    double depthOf(Vec2 point) const { return dot(point - eye.position, ahead_); }
    double columnOf(Vec2 point) const {
        return columns * 0.5 + dot(point - eye.position, right_) * scaleAt(depthOf(point));
    }
    double rowOf(double height, double depth) const {
        return horizon_ + (eye.altitude() - height) * scaleAt(depth);
    }
    /// The first row of pixels below that point, from 0 to `rows`.
    int pixelRowOf(double height, double depth) const {
        return static_cast<int>(std::clamp(rowOf(height, depth) + 0.5, 0.0, static_cast<double>(rows)));
    }
    int horizonRow() const { return pixelRowOf(eye.altitude(), 1); }
    /// Of something upright between two heights.
    RowRange rowsOf(double foot, double head, double depth) const {
        return {pixelRowOf(head, depth), pixelRowOf(foot, depth)};
    }
    /// Where a row meets the level plane at this height.
    double depthOfRow(int row, double height) const {
        return std::abs(eye.altitude() - height) * focal_ / std::max(std::abs(row + 0.5 - horizon_), 1e-3);
    }

    const Eye eye;
    const int columns;
    const int rows;

private:
    Vec2 ahead_;
    Vec2 right_;
    double focal_;
    double horizon_;
};

} // namespace carom::raycaster
