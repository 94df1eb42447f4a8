#include "canvas/campaign/level_pictures.h"

#include "formats/picture/picture.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <bit>

namespace carom::editor {

// A level whose picture fails stays a plain frame.
LevelPictures::LevelPictures()
    : pictures_(qsizetype{256} << 20U), worker_([](const QString& /*reason*/) {}) {}

const LevelPictures::Picture* LevelPictures::pictureOf(const Atlas& atlas, std::size_t level, double zoom) {
    const CampaignLevel& entry = atlas[level];
    const bool hasNeighbours = !atlas.neighboursOf(level).empty();
    if (!entry.level)
        return nullptr;
    const QString path = QString::fromStdString(entry.path);
    const Picture* known = pictures_[path];
    const bool isCurrent =
        known && known->level.lock() == entry.level && known->hasNeighbours == hasNeighbours;
    const Vec2 size = atlas.frameOf(level).isEmpty() ? Vec2{} : atlas.frameOf(level).size();
    const auto pixels = static_cast<int>(
        std::bit_ceil(static_cast<unsigned>(std::clamp(std::max(size.x, size.y) * zoom, 128.0, 1024.0))));
    if (!isCurrent || known->pixels < pixels) {
        if (wanted_.empty())
            QTimer::singleShot(0, this, &LevelPictures::paintWanted);
        wanted_[path] = {entry.level, pixels, hasNeighbours};
    }
    return known;
}

/// Each job ends after a moment. The next painting of the map asks for those that are still in view.
void LevelPictures::paintWanted() {
    std::map<QString, Picture> wanted = std::exchange(wanted_, {});
    if (worker_.isBusy())
        return;
    worker_.start([this, wanted](const Progress& progress) -> Worker::Delivery {
        const QDeadlineTimer moment(100);
        std::map<QString, Picture> painted;
        for (auto next = wanted.begin(); next != wanted.end() && (painted.empty() || !moment.hasExpired());
             ++next) {
            const std::shared_ptr<const Level> level = next->second.level.lock();
            if (!level)
                continue;
            Picture& picture = painted.insert(*next).first->second;
            picture.area = areaOfThumbnail(*level, picture.pixels);
            picture.image = thumbnailOf(
                *level,
                {.progress = progress, .map = {.labels = false}, .hasNeighbours = picture.hasNeighbours},
                picture.pixels);
        }
        return [this, painted] {
            for (const auto& [path, picture] : painted)
                pictures_.insert(path, new Picture(picture), picture.image.sizeInBytes());
            emit changed();
        };
    });
}

} // namespace carom::editor
