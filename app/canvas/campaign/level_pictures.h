#pragma once

#include "document/background/worker.h"

#include <carom/atlas.h>

#include <QCache>
#include <QImage>

#include <map>

namespace carom::editor {

/// Small pictures of a campaign's levels. Only those in view are painted, in the background, and no larger
/// than they are shown.
class LevelPictures : public QObject {
    Q_OBJECT
public:
    struct Picture {
        std::weak_ptr<const Level> level;
        int pixels = 0;
        bool hasNeighbours = false;
        Box area; ///< In its level.
        QImage image;
    };

    LevelPictures();

    /// The best so far, which may be of the level as it was, or null. A better one is asked for.
    const Picture* pictureOf(const Atlas& atlas, std::size_t level, double zoom);

signals:
    void changed();

private:
    void paintWanted();

    QCache<QString, Picture> pictures_;
    std::map<QString, Picture> wanted_; ///< By the level's path, as the others are.
    Worker worker_;
};

} // namespace carom::editor
