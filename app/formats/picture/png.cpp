#include "formats/base/errors.h"
#include "formats/format.h"
#include "formats/picture/picture.h"
#include "looks/icons.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

namespace carom {

namespace {

class PngSink final : public PictureSink {
public:
    void begin(const Box& area, double scale, QSize pixels) override {
        origin_ = area.min;
        scale_ = scale;
        image_ = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        if (image_.isNull())
            throw std::bad_alloc();
        image_.fill(Qt::transparent);
        painter_.begin(&image_);
        font_.setPixelSize(mapFontPixels);
        painter_.setFont(font_);
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    void beginGroup(const std::string&, QColor color) override { color_ = color; }

    void addBox(const Box& box, double opacity) override {
        painter_.fillRect(QRectF(pixelOf(box.min), pixelOf(box.max)) & QRectF(image_.rect()),
                          faded(color_, opacity));
    }

    void addArea(std::span<const std::vector<Vec2>> outlines, double opacity) override {
        QPainterPath path;
        for (const std::vector<Vec2>& outline : outlines) {
            path.moveTo(pixelOf(outline.back()));
            for (const Vec2 point : outline)
                path.lineTo(pixelOf(point));
        }
        painter_.fillPath(path, faded(color_, opacity));
    }

    void addLine(const Segment& line, bool dashed) override {
        if (const QPen pen(color_, 2, dashed ? Qt::DotLine : Qt::SolidLine); painter_.pen() != pen)
            painter_.setPen(pen);
        painter_.drawLine(pixelOf(line.from), pixelOf(line.to));
    }

    void addDisc(Vec2 centre, double radius) override {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(color_);
        painter_.drawEllipse(pixelOf(centre), radius * scale_, radius * scale_);
    }

    void addIcon(const Box& place, const Appearance& look, const std::string& /*name*/) override {
        const QRectF square(pixelOf(place.min), pixelOf(place.max));
        if (!images_.contains(look.image))
            images_[look.image] = look.image.isEmpty() ? QImage() : QImage(look.image);
        const QImage& image = images_[look.image];
        if (image.isNull())
            return QSvgRenderer(iconMarkup(look.icon, look.color)).render(&painter_, square);
        QRectF fitted({}, QSizeF(image.size()).scaled(square.size(), Qt::KeepAspectRatio));
        fitted.moveCenter(square.center());
        painter_.drawImage(fitted, image);
    }

    double widthOf(const QString& label) const override {
        return QFontMetricsF(font_).horizontalAdvance(label);
    }

    void addLabel(Vec2 centre, const QString& label) override {
        // On the background, which a wall behind the name would otherwise cross out.
        QRectF place(0, 0, widthOf(label), QFontMetricsF(font_).height());
        place.moveCenter(pixelOf(centre));
        painter_.fillRect(place.adjusted(-2, 0, 2, 0), faded(image_.pixelColor(0, 0), 0.75));
        painter_.setPen(color_);
        painter_.drawText(place, Qt::AlignCenter | Qt::TextDontClip, label);
    }

    const QImage& finish() {
        painter_.end();
        return image_;
    }

private:
    QPointF pixelOf(Vec2 point) const {
        return {(point.x - origin_.x) * scale_, (point.y - origin_.y) * scale_};
    }

    Vec2 origin_;
    double scale_ = 1;
    QColor color_;
    QFont font_{"DejaVu Sans"};
    QHash<QString, QImage> images_;
    QImage image_;
    QPainter painter_;
};

QStringList writePng(const Level& level, QIODevice& device, const WriteOptions& options) {
    PngSink sink;
    QStringList notes = drawPicture(level, options, sink);
    // Qt leaks its copy of the image when the device fails under it.
    QBuffer png;
    QImageWriter writer(&png, "png");
    if (!writer.write(sink.finish()))
        refuseAsUnwritable(writer.errorString());
    device.write(png.data());
    return notes;
}

} // namespace

QImage thumbnailOf(const Level& level, const WriteOptions& options, int pixels) {
    PngSink sink;
    drawThumbnail(level, options, pixels, sink);
    return sink.finish();
}

QImage tileOf(const Level& level, QSize size, const Progress& progress) {
    // Drawn larger, so that lines and icons come out finer.
    const QImage map = thumbnailOf(level, {.progress = progress, .map = {.labels = false}}, 2 * size.width())
                           .scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QImage tile(size, QImage::Format_RGB32);
    tile.fill(Theme().background);
    QPainter(&tile).drawImage((size.width() - map.width()) / 2, (size.height() - map.height()) / 2, map);
    return tile;
}

Format pngFormat() {
    return {
        .name = CAROM_TEXT("core", "PNG picture"), .extensions = {"png"}, .write = writePng, .picture = true};
}

} // namespace carom
