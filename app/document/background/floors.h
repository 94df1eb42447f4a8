#pragma once

#include "document/background/snapshot.h"
#include "document/background/worker.h"
#include "document/notices.h"

#include <carom/rooms.h>

#include <QTimer>

namespace carom::editor {

/// Keeps the level's rooms up to date: at once while it is small, and else in the background.
class Floors : public QObject {
    Q_OBJECT
public:
    Floors(const EditableLevel& level, Notices& notices, std::function<Snapshot()> snapshot);

    /// What to paint. That of a large level lags behind its edits.
    const RoomMap& shown() const { return *shown_; }
    /// Whether there is a map of the level as it is without any preview.
    bool areSettled() const { return settled_ != nullptr; }
    /// The map of the draft's level. It is worked out now if it is not ready.
    std::shared_ptr<const RoomMap> ofDraft(Draft& draft) const;
    /// Of the last settled map.
    int walledOffCount() const { return walledOff_; }

    enum class State { Opened, Edited, Previewed, Restored };
    void follow(State state);

signals:
    /// The ground in the area looks different.
    void changed(const carom::Box& area);

private:
    void start();
    void show(std::shared_ptr<const RoomMap> map, const Box& difference, bool isSettled);

    const EditableLevel& level_;
    std::function<Snapshot()> snapshot_;
    std::shared_ptr<const RoomMap> shown_ = std::make_shared<RoomMap>(Level());
    std::shared_ptr<const RoomMap> settled_ = shown_;
    int walledOff_ = 0;
    QTimer debounce_;
    Worker worker_;
};

} // namespace carom::editor
