#include "looks/theme.h"

namespace carom {

Theme Theme::light() {
    return {.background = 0xe3e7ed,
            .floor = 0xfffdf7,
            .solid = 0x9aa3b2,
            .minorLine = QColor::fromRgba(0x0d203050),
            .majorLine = QColor::fromRgba(0x1e203050),
            .axis = QColor::fromRgba(0x4a203050),
            .wall = 0x161a21,
            .selected = 0xe07800,
            .detached = 0xc9209b,
            .hover = 0x0088c7,
            .player = 0x1f6fe0,
            .ball = 0x9c7200,
            .marker = 0x7d3fd1,
            .mover = 0x008f8c,
            .bumper = 0x5c8a00,
            .enemy = 0xc2255c,
            .door = 0x4f5fb0,
            .zone = 0x1e8a4c,
            .teleporter = 0xa23bc4,
            .glass = 0x2a86c4,
            .earliest = 0x0a9444,
            .later = 0xd92626,
            .warning = 0x8f8200,
            .text = 0x2a303b,
            .lowFloor = 0x4f7d8c,
            .levelFloor = 0xb5d3cb,
            .highFloor = 0xffffe6};
}

QColor Theme::colorOf(const Layer& layer) const {
    return layer.color.empty() ? wall : QColor(QString::fromStdString(layer.color));
}

QColor faded(QColor color, double share) {
    color.setAlphaF(static_cast<float>(color.alphaF() * share));
    return color;
}

} // namespace carom
