#include "formats/errors.h"
#include "formats/format.h"
#include "formats/writing/picture.h"

#include <QImageWriter>
#include <QPainter>

namespace carom {

namespace {

class PngSink final : public PictureSink {
public:
    void begin(const Box& area, double scale, QSize pixels) override {
        origin_ = area.min;
        scale_ = scale;
        image_ = QImage(pixels, QImage::Format_RGB32);
        if (image_.isNull())
            throw std::bad_alloc();
        painter_.begin(&image_);
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    void beginGroup(const std::string&, QColor color) override {
        color_ = color;
        painter_.setPen(QPen(color, 2));
    }

    void addBox(const Box& box, double opacity) override {
        QColor color = color_;
        color.setAlphaF(static_cast<float>(opacity));
        painter_.fillRect(QRectF(pixelOf(box.min), pixelOf(box.max)) & QRectF(image_.rect()), color);
    }

    void addLine(const Segment& line) override { painter_.drawLine(pixelOf(line.from), pixelOf(line.to)); }

    void addDisc(Vec2 centre, double radius) override {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(color_);
        painter_.drawEllipse(pixelOf(centre), radius * scale_, radius * scale_);
    }

    /// Fonts need a display, which the command line does not have.
    void addLabel(Vec2, const std::string&) override {}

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
    QImage image_;
    QPainter painter_;
};

QStringList writePng(const Level& level, QIODevice& device, const WriteOptions& options) {
    PngSink sink;
    QStringList notes = drawPicture(level, options, sink);
    QImageWriter writer(&device, "png");
    if (!writer.write(sink.finish()))
        refuseAsUnwritable(writer.errorString());
    if (!level.markers.empty())
        notes << note(CAROM_TEXT("core", "A PNG picture does not show the names of markers."));
    return notes;
}

} // namespace

Format pngFormat() {
    return {
        .name = CAROM_TEXT("core", "PNG picture"), .extensions = {"png"}, .write = writePng, .picture = true};
}

} // namespace carom
