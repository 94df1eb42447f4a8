#pragma once

#include "formats/formats.h"

#include <carom/geometry.h>

#include <QImage>
#include <QPainter>

namespace carom {

/// Paints a map's tiles into one picture, to lie under its walls.
class TilePainter {
public:
    /// Nothing is painted unless `isWanted`.
    TilePainter(const Box& map, bool isWanted) : map_(map), isWanted_(isWanted && !map.isEmpty()) {}

    bool isWanted() const { return isWanted_; }
    /// Null if it cannot be read.
    const QImage& imageAt(const QString& path);
    /// `place` takes the square from (0, 0) to (1, 1) to where the part belongs in the level.
    void paint(const QImage& image, const QRect& part, const QTransform& place, double opacity);
    /// Absent if nothing was painted.
    std::optional<ImportedArt> finish();

private:
    Box map_;
    bool isWanted_;
    std::map<QString, QImage> images_;
    double scale_ = 1;
    QImage image_;
    QPainter painter_;
};

} // namespace carom
