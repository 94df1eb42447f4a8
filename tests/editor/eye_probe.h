#pragma once

// Looks into the first-person view, and works its mouse.

#include "editor/designer.h"

namespace carom::editor::probe {

/// The player looks up a hall, at wall 1, which is 400 away.
inline Level hall() {
    Level level{.player = Player{{160, 400}}};
    const std::array<Vec2, 4> corners{{{0, 0}, {320, 0}, {320, 480}, {0, 480}}};
    for (std::size_t side = 0; side < 4; ++side)
        level.walls.push_back({side + 1, corners.at(side), corners.at((side + 1) % 4)});
    level.walls[0].surface = "#0000ff";
    return level;
}
inline EyeView& eyesOf(const Designer& designer) {
    return designer.editor.tab().views.eyes;
}
/// Where a point of the level, this high, is in the view.
inline QPoint pixelOf(const Designer& designer, Vec2 point, double height) {
    const raycaster::Perspective view = eyesOf(designer).perspective();
    return {static_cast<int>(view.columnOf(point)),
            static_cast<int>(view.rowOf(height, view.depthOf(point)))};
}
/// The strongest of red, green and blue there, or "grey".
inline QString hueAt(const Designer& designer, Vec2 point, double height) {
    const QRect patch(pixelOf(designer, point, height) - QPoint(2, 2), QSize(5, 5));
    const QColor color = eyesOf(designer)
                             .grab(patch)
                             .toImage()
                             .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .pixelColor(0, 0);
    const int hue = color.hue();
    return color.saturation() < 90 ? "grey"
           : hue < 20 || hue > 330 ? "red"
           : hue < 70              ? "yellow"
           : hue < 170             ? "green"
                                   : "blue";
}
inline void mouse(Designer& designer, QTest::MouseAction action, QPoint pixel) {
    QTest::mouseEvent(action, designer.window.windowHandle(),
                      action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                      eyesOf(designer).mapTo(&designer.window, pixel));
}

} // namespace carom::editor::probe
