#include "formats/roles/tile_painter.h"

#include <QBuffer>
#include <QFileInfo>

namespace carom {

const QImage& TilePainter::imageAt(const QString& path) {
    const auto [known, isNew] = images_.try_emplace(path);
    if (isNew && QFileInfo(path).isFile())
        known->second = QImage(path).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return known->second;
}

void TilePainter::paint(const QImage& image, const QRect& part, const QTransform& place, double opacity) {
    constexpr double longestSide = 4096;
    if (image.isNull() || part.isEmpty())
        return;
    if (image_.isNull()) {
        scale_ = std::min(1.0, longestSide / std::max({map_.size().x, map_.size().y, 1.0}));
        image_ = QImage(QSizeF(map_.size().x * scale_, map_.size().y * scale_).toSize().expandedTo({1, 1}),
                        QImage::Format_ARGB32_Premultiplied);
        image_.fill(Qt::transparent);
        painter_.begin(&image_);
    }
    painter_.setTransform(place * QTransform::fromTranslate(-map_.min.x, -map_.min.y) *
                          QTransform::fromScale(scale_, scale_));
    painter_.setOpacity(opacity);
    painter_.drawImage(QRectF(0, 0, 1, 1), image, part);
}

std::optional<ImportedArt> TilePainter::finish() {
    constexpr int quickCompression = 80;
    if (image_.isNull())
        return {};
    painter_.end();
    QBuffer png;
    image_.save(&png, "png", quickCompression);
    return ImportedArt{png.data(), "png", map_.min, 1 / scale_};
}

} // namespace carom
