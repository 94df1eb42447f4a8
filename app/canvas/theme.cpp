#include "canvas/theme.h"

namespace carom::editor {

Theme Theme::light() {
    return {.background = 0xfafbfc,
            .minorLine = 0xeef0f4,
            .majorLine = 0xdde1e8,
            .axis = 0xb9c0cc,
            .wall = 0x161a21,
            .selected = 0xe07800,
            .detached = 0xc9209b,
            .hover = 0x0088c7,
            .player = 0x1f6fe0,
            .ball = 0x9c7200,
            .marker = 0x7d3fd1,
            .mover = 0x008f8c,
            .bumper = 0xd9480f,
            .enemy = 0xc2255c,
            .door = 0x9a5b1e,
            .zone = 0x1e8a4c,
            .teleporter = 0xa23bc4,
            .glass = 0x2a86c4,
            .earliest = 0x0a9444,
            .later = 0xd92626,
            .warning = 0xc76a00,
            .text = 0x2a303b};
}

QColor Theme::colorOf(const Layer& layer) const {
    return layer.color.empty() ? wall : QColor(QString::fromStdString(layer.color));
}

QColor faded(QColor color, double share) {
    color.setAlphaF(static_cast<float>(color.alphaF() * share));
    return color;
}

} // namespace carom::editor
