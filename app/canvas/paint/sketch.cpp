#include "canvas/paint/sketch.h"

#include "looks/icons.h"

#include <carom/text.h>

#include <QPixmapCache>

namespace carom::editor {
namespace {

/// A radius. QPainter is too slow with a larger one.
constexpr double largestRoundPixels = 20'000;

} // namespace

QPen solid(const QColor& color, double width) {
    return {color, width, Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin};
}

QPen dashed(const QColor& color, double width) {
    QPen pen(color, width, Qt::DashLine, Qt::FlatCap);
    pen.setDashPattern({5 / width, 4 / width});
    return pen;
}

void Sketch::lines(std::span<const Segment> segments, const QPen& pen) {
    const Box area = reachable();
    QList<QLineF> onScreen;
    for (const Segment& segment : segments) {
        if (const std::optional<Segment> part = clipped(segment, area))
            onScreen.append({camera.toScreen(part->from), camera.toScreen(part->to)});
    }
    painter.setPen(pen);
    painter.drawLines(onScreen);
}

void Sketch::path(std::span<const Vec2> points, const QPen& pen) {
    for (std::size_t i = 1; i < points.size(); ++i)
        line({points[i - 1], points[i]}, pen);
}

void Sketch::dots(std::span<const Vec2> points, const QColor& color) {
    constexpr qsizetype maxDots = 4000;
    const double spacing = 6 * camera.pixel();
    QPolygonF places;
    double next = 0; // How far along the piece the next dot is.
    for (std::size_t i = 1; i < points.size(); ++i) {
        const std::optional<Segment> piece = clipped({points[i - 1], points[i]}, camera.visible());
        const double size = piece ? distance(piece->from, piece->to) : 0;
        for (; piece && next < size && places.size() < maxDots; next += spacing)
            places << camera.toScreen(piece->from + (piece->to - piece->from) * (next / size));
        next -= size;
    }
    painter.setPen(QPen(color, 2));
    painter.drawPoints(places);
}

void Sketch::arrow(const Segment& segment, const QPen& pen) {
    const Vec2 back = normalized(segment.from - segment.to) * (7 * camera.pixel());
    if (back == Vec2{})
        return;
    const Vec2 tip = segment.to;
    lines(
        std::array<Segment, 3>{
            {segment, {tip, tip + back + leftOf(back) / 2}, {tip, tip + back - leftOf(back) / 2}}},
        pen);
}

void Sketch::box(const Box& box, const QPen& pen, const QBrush& brush) {
    const Box area = reachable();
    if (box.isEmpty() || !area.overlaps(box))
        return;
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRect(
        camera.toScreen(Box{{std::max(box.min.x, area.min.x), std::max(box.min.y, area.min.y)},
                            {std::min(box.max.x, area.max.x), std::min(box.max.y, area.max.y)}}));
}

void Sketch::polygon(std::span<const Vec2> points, const QPen& pen, const QColor& fill) {
    const Box area = reachable();
    const Box bounds = boundsOf(points);
    if (!area.overlaps(bounds))
        return;
    QPolygonF shape;
    std::vector<Segment> sides;
    for (std::size_t i = 0; i < points.size(); ++i) {
        shape << camera.toScreen(points[i]);
        sides.push_back(sideOf(points, i));
    }
    const bool isFarOut = length(bounds.size()) > 8 * length(area.size());
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(isFarOut ? shape.intersected(camera.toScreen(area)) : shape);
    lines(sides, pen);
}

void Sketch::circle(Vec2 centre, double radius, const QPen& pen, const QBrush& brush) {
    const double pixels = std::max(radius * camera.zoom, 2.5);
    if (pixels > largestRoundPixels || !reachable().overlaps(Box::around(centre, radius)))
        return;
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawEllipse(camera.toScreen(centre), pixels, pixels);
}

void Sketch::body(Vec2 centre, const RoundedBox& shape, const QPen& pen, const QBrush& brush) {
    const double longest = std::max(shape.size.x, shape.size.y);
    const Box bounds{centre - shape.size / 2, centre + shape.size / 2};
    if (longest == 2 * shape.corner || longest * camera.zoom < 5) {
        circle(centre, longest / 2, pen, brush);
    } else if (shape.corner == 0) {
        box(bounds, pen, brush);
    } else if (longest * camera.zoom < 2 * largestRoundPixels && reachable().overlaps(bounds)) {
        painter.setPen(pen);
        painter.setBrush(brush);
        painter.drawRoundedRect(camera.toScreen(bounds), shape.corner * camera.zoom,
                                shape.corner * camera.zoom);
    }
}

void Sketch::speck(Vec2 centre, double radius, const QColor& color) {
    if (radius * camera.zoom > 2.5) {
        circle(centre, radius, Qt::NoPen, color);
    } else if (reachable().contains(centre)) {
        // The offset keeps a centre that lies between two pixels on the same side however the picture is cut.
        const QPointF corner = camera.toScreen(centre) + QPointF(0.501, 0.501);
        painter.fillRect(static_cast<int>(std::floor(corner.x())) - 2,
                         static_cast<int>(std::floor(corner.y())) - 2, 4, 4, color);
    }
}

void Sketch::knob(Vec2 centre, double pixels, const QPen& pen, const QBrush& brush, bool round) {
    if (round)
        circle(centre, pixels * camera.pixel(), pen, brush);
    else
        box(Box::around(centre, pixels * camera.pixel()), pen, brush);
}

void Sketch::ring(Vec2 centre, int pixels, const QColor& color, double width) {
    if (!reachable().contains(centre))
        return;
    const double ratio = painter.device()->devicePixelRatioF();
    const QPoint middle(pixels + 2, pixels + 2);
    const QString key = QString::asprintf("carom ring %d %x %g %g", pixels, color.rgba(), width, ratio);
    QPixmap stamp;
    if (!QPixmapCache::find(key, &stamp)) {
        stamp = QPixmap(QSize(middle.x(), middle.y()) * 2 * ratio);
        stamp.setDevicePixelRatio(ratio);
        stamp.fill(Qt::transparent);
        QPainter onStamp(&stamp);
        onStamp.setRenderHint(QPainter::Antialiasing);
        onStamp.setPen(solid(color, width));
        onStamp.drawEllipse(middle, pixels, pixels);
        onStamp.end();
        QPixmapCache::insert(key, stamp);
    }
    painter.drawPixmap(camera.toScreen(centre).toPoint() - middle, stamp);
}

void Sketch::icon(Vec2 centre, double pixels, const QString& name, const QColor& color,
                  const QString& image) {
    constexpr double largestPixels = 512;
    const double ratio = painter.device()->devicePixelRatioF();
    const int size = static_cast<int>(std::round(std::min(pixels, largestPixels) * ratio / 2) * 2);
    if (!reachable().grown(size * camera.pixel()).contains(centre))
        return;
    const QPixmap picture = image.isEmpty() ? QPixmap() : imagePixmap(image, size);
    const QPixmap stamp = picture.isNull() ? iconPixmap(name, color, size) : picture;
    QRectF place({}, QSizeF(stamp.size()) / ratio);
    place.moveCenter(camera.toScreen(centre).toPoint());
    labels_->layout().keepClear(place);
    painter.setOpacity(picture.isNull() ? 1 : color.alphaF());
    painter.drawPixmap(place, stamp, stamp.rect());
    painter.setOpacity(1);
}

void Sketch::keepClear(Vec2 centre, double radius) {
    labels_->layout().keepClear(camera.toScreen(Box::around(centre, radius)));
}

void Sketch::label(Vec2 anchor, const QString& text, const QColor& color, QPointF offset, ThingRef owner) {
    if (!text.isEmpty() && reachable().contains(anchor))
        labels_->add({camera.toScreen(anchor), plateFor(text).translated(camera.toScreen(anchor) + offset),
                      text, color, owner});
}

void Sketch::readout(Vec2 anchor, const QString& text, const QColor& color, QPointF offset) {
    if (!text.isEmpty())
        plate(labels_->layout().keptIn(plateFor(text).translated(camera.toScreen(anchor) + offset)), text,
              color);
}

void Sketch::caption(Vec2 anchor, std::string_view text, const QColor& color, QPointF offset,
                     ThingRef owner) {
    const QString name = QString::fromStdString(excerpt(text)).simplified();
    label(anchor, painter.fontMetrics().elidedText(name, Qt::ElideRight, 200), color, offset, owner);
}

QRectF Sketch::plateFor(const QString& text) const {
    return {{}, painter.fontMetrics().size(0, text) + QSize(10, 4)};
}

void Sketch::plate(const QRectF& place, const QString& text, const QColor& color, double opacity) {
    labels_->layout().keepClear(place);
    painter.setPen(solid(faded(color, 0.35)));
    painter.setBrush(faded(theme.background, opacity));
    painter.drawRoundedRect(QRectF(place.toRect()).translated(0.5, 0.5), 3, 3);
    // A key's yellow is too pale for text on a light canvas.
    QColor ink = color.toHsl();
    if (theme.background.lightnessF() > 0.5F)
        ink.setHslF(ink.hslHueF(), ink.hslSaturationF(), std::min(ink.lightnessF(), 0.3F), ink.alphaF());
    painter.setPen(ink);
    painter.drawText(place.toRect().adjusted(5, 2, 0, 0), Qt::TextDontClip, text);
}

/// The visible area, with a margin for pens and knobs that reach into it.
Box Sketch::reachable() const {
    return camera.visible().grown(16 * camera.pixel());
}

} // namespace carom::editor
