#pragma once

#include <carom/editing.h>

#include <deque>
#include <mutex>

namespace carom::editor {

/// A second copy of the open level, for other threads. The interface's thread only queues its edits, and
/// whoever wants the level applies them, so no edit waits for a large level to be copied.
class LevelMirror {
public:
    explicit LevelMirror(const EditableLevel& source) : order_(source.fileOrder()), level_(source.level()) {}

    void queue(Edit edit);

private:
    friend class Snapshot;

    const FileOrder order_;
    std::mutex queueMutex_; ///< Guards the two below, and is held only briefly.
    std::deque<Edit> queue_;
    std::uint64_t queued_ = 0; ///< How many edits have ever been queued.
    std::mutex levelMutex_;
    Level level_;
};

/// The open level at one moment. It is cheap to make, and any thread may then copy the level out of it.
class Snapshot {
public:
    Snapshot(std::shared_ptr<LevelMirror> mirror, Edit preview);

    /// With its things in id order. If the level has been edited since the snapshot, the copy has those edits
    /// too.
    Level copy() const;
    Level copyInFileOrder() const;
    bool isPreview() const { return !preview_.isEmpty(); }

private:
    std::shared_ptr<LevelMirror> mirror_;
    std::uint64_t edits_;
    Edit preview_;
};

} // namespace carom::editor
