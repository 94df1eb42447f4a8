#include "looks/surfaces.h"

#include "looks/looks.h"

#include <QImageReader>
#include <QPainter>
#include <QRandomGenerator>

namespace carom {
namespace {

/// A pattern's side, at two pixels a unit.
constexpr int patternPixels = 256;

void paintSlab(QPainter& painter, const QRect& place, const QColor& color) {
    painter.fillRect(place, color.darker(135));
    painter.fillRect(place.adjusted(0, 0, -2, -2), color.lighter(118));
    painter.fillRect(place.adjusted(2, 2, -2, -2), color);
}

void paintBricks(QPainter& painter, const QColor& color) {
    QRandomGenerator random(1);
    painter.fillRect(painter.window(), color.darker(190));
    for (int row = 0; row < 8; ++row) {
        for (int column = 0; column < 4; ++column) {
            const QRect brick(64 * column + 32 * (row % 2) + 1, 32 * row + 1, 62, 30);
            const QColor own = color.darker(random.bounded(94, 116));
            paintSlab(painter, brick, own);
            paintSlab(painter, brick.translated(-patternPixels, 0), own);
        }
    }
}

void paintDoor(QPainter& painter, const QColor& color) {
    for (int left = 0; left < patternPixels; left += 32)
        paintSlab(painter, {left, -2, 32, patternPixels + 4}, color.darker(left % 96 == 0 ? 118 : 106));
    for (const int top : {40, 196}) {
        paintSlab(painter, {-2, top, patternPixels + 4, 20}, QColor(0x4a4f58));
        for (int left = 13; left < patternPixels; left += 32)
            paintSlab(painter, {left, top + 7, 6, 6}, QColor(0xaab0ba));
    }
}

void paintPlates(QPainter& painter, const QColor& color) {
    for (int index = 0; index < 16; ++index) {
        const QRect plate(64 * (index % 4), 64 * (index / 4), 64, 64);
        paintSlab(painter, plate, color.darker(index % 3 == 0 ? 125 : 115));
        for (const QPoint corner : {QPoint(6, 6), QPoint(53, 6), QPoint(6, 53), QPoint(53, 53)})
            paintSlab(painter, {plate.topLeft() + corner, QSize(5, 5)}, color);
    }
}

void paintFence(QPainter& painter, const QColor& color) {
    for (int left = 13; left < patternPixels; left += 32)
        paintSlab(painter, {left, -2, 6, patternPixels + 4}, color);
    for (int top = 0; top < patternPixels; top += 64)
        paintSlab(painter, {-2, top, patternPixels + 4, 6}, color);
}

void paintWindow(QPainter& painter, const QColor& color) {
    painter.fillRect(painter.window(), faded(color, 0.25));
    for (int place = -4; place <= patternPixels; place += 128)
        paintSlab(painter, {place, -2, 8, patternPixels + 4}, QColor(0x59626f));
    for (const int top : {-4, 92, patternPixels - 12})
        paintSlab(painter, {-2, top, patternPixels + 4, 12}, QColor(0x59626f));
}

} // namespace

WallLook lookOf(const Wall& wall, const Level& level, const Mover* mover) {
    using enum WallLook::Pattern;
    static const Theme theme;
    WallLook look{Bricks, raycaster::plainWallColor};
    if (mover && (isStill(*mover) || isSecret(wall)))
        mover = nullptr;
    if (wall.passes.has(passesSight))
        look =
            wall.passes.all().size() == 1 ? WallLook{Window, theme.glass.rgb()} : WallLook{Fence, 0xff8a919c};
    else if (mover)
        look.pattern = isCalledDoor(*mover) ? Door : Plates;
    else if (wall.kick > 0)
        look = {Plates, theme.bumper.rgb()};

    if (const std::string& surface = wall.surface.text(); isImage(surface))
        look.image = surface;
    if (!wall.surface.empty() && look.image.empty())
        look.color = QColor(QString::fromStdString(wall.surface.text())).rgb();
    else if (mover)
        look.color = colorOf(*mover, theme, level.types).rgb();
    else if (const Layer& layer = level.layers[wall.layer]; !layer.color.empty())
        look.color = theme.colorOf(layer).rgb();
    return look;
}

QImage readSmallImage(const QString& path) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    return reader.read();
}

QImage patternOf(const WallLook& look) {
    constexpr std::array painters{paintBricks, paintDoor, paintPlates, paintFence, paintWindow};
    QImage image(patternPixels, patternPixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painters.at(static_cast<std::size_t>(look.pattern))(painter, QColor(look.color));
    painter.end();
    return image;
}

} // namespace carom
