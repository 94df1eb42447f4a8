#include "looks/figures.h"

#include "looks/icons.h"
#include "looks/surfaces.h"

#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

namespace carom {
namespace {

constexpr int figurePixels = 256;
constexpr QRgb outline = 0xff14171d;

QRadialGradient litFromAbove(const QColor& color) {
    QRadialGradient light({100, 70}, 210);
    light.setStops({{0, color.lighter(150)}, {0.35, color}, {1, color.darker(260)}});
    return light;
}

void paintIcon(QPainter& painter, const QRectF& place, const QString& icon, const QColor& ink) {
    QSvgRenderer(iconMarkup(icon, ink)).render(&painter, place);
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
        return paintIcon(painter, {58, 52, 140, 100}, look.icon, outline);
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
    const QRectF place(24, 24, 208, 208);
    for (const QPoint shift : {QPoint(-4, -4), QPoint(4, -4), QPoint(-4, 4), QPoint(4, 4)})
        paintIcon(painter, place.translated(shift), look.icon, outline);
    paintIcon(painter, place, look.icon, look.color.lighter(115));
}

} // namespace

QImage figureOf(FigureBuild build, const Appearance& look) {
    if (QImage own = look.image.isEmpty() ? QImage() : readSmallImage(look.image); !own.isNull())
        return own;
    QImage image(figurePixels, figurePixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (build == FigureBuild::Ball) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(litFromAbove(look.color));
        painter.drawEllipse(image.rect());
    } else {
        build == FigureBuild::Enemy ? paintEnemy(painter, look) : paintToken(painter, look);
    }
    painter.end();
    return image;
}

} // namespace carom
