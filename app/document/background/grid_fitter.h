#pragma once

#include "document/background/snapshot.h"
#include "document/background/worker.h"
#include "document/notices.h"

#include <QTimer>

namespace carom::editor {

/// Keeps the open level's grid the one that a game would build from the saved file. Choosing a cell size
/// reads every wall, so for a large level that, and building the new grid, happen in the background.
class GridFitter : public QObject {
    Q_OBJECT
public:
    GridFitter(EditableLevel& level, Notices& notices);

    /// Call after an edit. True if the grid has changed already.
    bool fit(Snapshot level);
    /// Call before the level changes.
    void cancel();
    /// While it is held, the grid does not change.
    void hold(bool held) { held_ = held; }

signals:
    /// The grid has changed after `fit` returned.
    void fitted();

private:
    void start();

    EditableLevel& level_;
    std::optional<Snapshot> snapshot_;
    bool held_ = false;
    QTimer debounce_;
    Worker worker_;
};

} // namespace carom::editor
