#include "first_person/wardrobe.h"

#include "looks/icons.h"

#include <QPainter>
#include <QPainterPath>

namespace carom::editor {
namespace {

constexpr int figurePixels = 256;
constexpr QRgb outline = 0xff14171d;

QRadialGradient litFromAbove(const QColor& color) {
    QRadialGradient light({100, 70}, 210);
    light.setStops({{0, color.lighter(150)}, {0.35, color}, {1, color.darker(260)}});
    return light;
}

void paintEnemy(QPainter& painter, const Appearance& look) {
    QPainterPath body({6, 250});
    body.arcTo(6, 4, 244, 170, 180, -180);
    for (int fold = 0; fold <= 6; ++fold)
        body.lineTo(250 - 244.0 * fold / 6, fold % 2 == 0 ? 250 : 224);
    painter.setPen(QPen(look.color.darker(300), 4));
    painter.setBrush(litFromAbove(look.color));
    painter.drawPath(body);
    if (look.icon != "thing-enemy")
        return painter.drawPixmap(QRect(58, 52, 140, 100), iconPixmap(look.icon, outline, figurePixels));
    for (const int side : {-1, 1}) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPoint(128 + 46 * side, 96), 30, 22);
        painter.setBrush(QColor(outline));
        painter.drawEllipse(QPoint(128 + 41 * side, 99), 14, 11);
        painter.setPen(QPen(QColor(outline), 12, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(128 + 14 * side, 84, 128 + 76 * side, 68);
    }
}

void paintToken(QPainter& painter, const Appearance& look) {
    QRadialGradient glow({128, 128}, 128);
    glow.setStops({{0, faded(look.color, 0.45)}, {1, faded(look.color, 0)}});
    painter.fillRect(painter.window(), glow);
    constexpr int pixels = 208;
    const QPoint corner(24, 24);
    for (const QPoint shift : {QPoint(-4, -4), QPoint(4, -4), QPoint(-4, 4), QPoint(4, 4)})
        painter.drawPixmap(corner + shift, iconPixmap(look.icon, outline, pixels));
    painter.drawPixmap(corner, iconPixmap(look.icon, look.color.lighter(115), pixels));
}

QImage figureOf(Wardrobe::Build build, const Appearance& look) {
    if (QImage own = look.image.isEmpty() ? QImage() : readWallImage(look.image); !own.isNull())
        return own;
    QImage image(figurePixels, figurePixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (build == Wardrobe::Build::Ball) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(litFromAbove(look.color));
        painter.drawEllipse(image.rect());
    } else {
        build == Wardrobe::Build::Enemy ? paintEnemy(painter, look) : paintToken(painter, look);
    }
    painter.end();
    return image;
}

} // namespace

const Texture& Wardrobe::ofWall(const WallLook& look) {
    if (const auto known = walls_.find(look); known != walls_.end())
        return known->second;
    const QString path = QString::fromStdString(look.image);
    const QImage image = path.isEmpty() ? QImage() : readWallImage(path);
    if (image.isNull() && !path.isEmpty())
        unreadable_ << path;
    return walls_.emplace(look, image.isNull() ? patternOf(look) : image).first->second;
}

const Texture& Wardrobe::ofFigure(Build build, const Appearance& look) {
    const std::tuple key{build, look.icon, look.color.rgb(), look.image};
    const auto known = figures_.find(key);
    return known != figures_.end() ? known->second
                                   : figures_.emplace(key, figureOf(build, look)).first->second;
}

void Wardrobe::tidy() {
    // Each takes 1.4 MB at most.
    constexpr std::size_t mostKept = 400;
    if (walls_.size() + figures_.size() > mostKept)
        clear();
}

void Wardrobe::clear() {
    walls_.clear();
    figures_.clear();
}

} // namespace carom::editor
