#include "document/background/snapshot.h"

namespace carom::editor {

void LevelMirror::queue(Edit edit) {
    const std::lock_guard lock(queueMutex_);
    queue_.push_back(std::move(edit));
    ++queued_;
}

Snapshot::Snapshot(std::shared_ptr<LevelMirror> mirror, Edit preview)
    : mirror_(std::move(mirror)), edits_(mirror_->queued_), preview_(std::move(preview)) {}

Level Snapshot::copy() const {
    const std::lock_guard levelLock(mirror_->levelMutex_);
    std::unique_lock queueLock(mirror_->queueMutex_);
    // An edit leaves the queue only once it is applied, in case memory runs out first.
    for (; !mirror_->queue_.empty(); queueLock.lock()) {
        Edit& next = mirror_->queue_.front();
        queueLock.unlock();
        next.applyTo(mirror_->level_);
        next = {};
        const std::lock_guard popping(mirror_->queueMutex_);
        mirror_->queue_.pop_front();
    }
    const bool isCurrent = mirror_->queued_ == edits_;
    queueLock.unlock();

    Level level = mirror_->level_;
    if (isCurrent)
        preview_.applyTo(level);
    return level;
}

Level Snapshot::copyInFileOrder() const {
    Level level = copy();
    mirror_->order_.restore(level);
    return level;
}

} // namespace carom::editor
