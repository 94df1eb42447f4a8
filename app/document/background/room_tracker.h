#pragma once

#include "document/background/snapshot.h"
#include "document/background/worker.h"
#include "document/notices.h"

#include <carom/rooms.h>

#include <QTimer>

namespace carom::editor {

/// Keeps the level's rooms up to date: at once while it is small, and else in the background.
class RoomTracker : public QObject {
    Q_OBJECT
public:
    RoomTracker(const EditableLevel& level, Notices& notices, std::function<Snapshot()> snapshot);

    /// What to paint. That of a large level lags behind its edits.
    const RoomMap& latest() const { return *latest_; }
    std::shared_ptr<const RoomMap> sharedLatest() const { return latest_; }
    /// Whether there is a map of the level as it is without any preview.
    bool isUpToDate() const { return committed_ != nullptr; }
    /// The map of the draft's level. If it is not ready, this waits for it or works it out.
    std::shared_ptr<const RoomMap> mapFor(Draft& draft) const;
    /// Of the last map without a preview.
    int walledOffCount() const { return walledOff_; }

    /// Call for each edit, undo and redo, but not for a preview.
    void note(const Edit& edit);
    enum class State { Opened, Committed, Previewed };
    /// Call once the level has changed.
    void follow(State state);
    /// Whether it touches other levels of a campaign.
    void setHasNeighbours(bool has);

signals:
    /// The ground in the area looks different.
    void changed(const carom::Box& area);

private:
    class Pending;

    void invalidate();
    void start();
    void show(std::shared_ptr<const RoomMap> map, const Box& difference, bool isCommitted);

    const EditableLevel& level_;
    std::function<Snapshot()> snapshot_;
    std::shared_ptr<const RoomMap> latest_ = std::make_shared<RoomMap>(Level());
    std::shared_ptr<const RoomMap> committed_ = latest_;
    std::shared_ptr<Pending> pending_; ///< Of the level as it is without any preview.
    int walledOff_ = 0;
    bool hasNeighbours_ = false;
    QTimer soon_; ///< Starts the worker when the current event has been handled.
    Worker worker_;
};

} // namespace carom::editor
