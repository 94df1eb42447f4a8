#include "formats/roles/art_board.h"

#include <QBuffer>
#include <QFileInfo>

namespace carom {

const QImage& ArtBoard::imageAt(const QString& path) {
    const auto [known, isNew] = images_.try_emplace(path);
    if (isNew && QFileInfo(path).isFile())
        known->second = QImage(path).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return known->second;
}

void ArtBoard::paint(const QImage& image, const QRect& part, const QTransform& place, double opacity) {
    constexpr double longestSide = 4096;
    if (image.isNull() || part.isEmpty())
        return;
    if (board_.isNull()) {
        scale_ = std::min(1.0, longestSide / std::max({map_.size().x, map_.size().y, 1.0}));
        board_ = QImage(QSizeF(map_.size().x * scale_, map_.size().y * scale_).toSize().expandedTo({1, 1}),
                        QImage::Format_ARGB32_Premultiplied);
        board_.fill(Qt::transparent);
        painter_.begin(&board_);
    }
    painter_.setTransform(place * QTransform::fromTranslate(-map_.min.x, -map_.min.y) *
                          QTransform::fromScale(scale_, scale_));
    painter_.setOpacity(opacity);
    painter_.drawImage(QRectF(0, 0, 1, 1), image, part);
}

std::optional<ImportedArt> ArtBoard::finish() {
    constexpr int quickCompression = 80;
    if (board_.isNull())
        return {};
    painter_.end();
    QBuffer png;
    board_.save(&png, "png", quickCompression);
    return ImportedArt{png.data(), "png", map_.min, 1 / scale_};
}

} // namespace carom
