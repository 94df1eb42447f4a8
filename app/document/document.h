#pragma once

#include "document/draft.h"

#include <carom/game.h>

#include <QUndoStack>

#include <functional>
#include <memory>

namespace carom::editor {

/// Names a state of the level. It comes back when edits are undone.
using Revision = std::uint64_t;

/// What one update of the document touched.
struct Change {
    enum class Cause { Selecting, Previewing, Editing, Undoing, Opening };
    Cause cause = Cause::Selecting;
    Box area;                ///< Around the walls that look different.
    bool everywhere = false; ///< Layers, the grid or the reference image: the whole picture differs.
    bool level = false;      ///< Anything that is saved.
    bool collisions = false; ///< The walls, as bodies meet them.
    bool starts = false;     ///< The player or the balls.
};

/// A level made ready for editing. That is slow for a large one, so any thread may do it.
struct PreparedLevel {
    explicit PreparedLevel(Level source);
    Level level;                   ///< With its walls in id order.
    std::vector<WallId> fileOrder; ///< The walls' order in the file, if it was another.
    World world;
};

/// The open level with its grid, undo stack and selection. Every change to the level goes through here.
class Document : public QObject {
    Q_OBJECT
public:
    using Editing = std::function<void(Draft&)>;

    Document();
    ~Document() override;

    /// Replaces the level, and forgets the history.
    void open(PreparedLevel prepared);

    const Level& level() const { return content_.level; }
    const World& world() const { return content_.world; }
    Game newGame() const { return {level(), {std::shared_ptr<void>(), &world()}}; }
    /// Changes only with what a running game can tell.
    Revision playRevision() const { return playRevision_; }
    /// The wall must exist.
    const Wall& wall(WallId id) const { return *findWall(level().walls, id); }
    /// Holds every wall, and may be larger than they need.
    const Box& extent() const { return extent_; }
    /// An unchanging copy for another thread. It is shared until the next change.
    std::shared_ptr<const Level> snapshot() const;
    /// Whether taking a snapshot now would be felt in a gesture.
    bool wouldStallGesture() const;
    /// A copy with the walls in the order of the file that they came from.
    Level levelForSaving() const;

    const Selection& selection() const { return selection_; }
    const Box& selectedBounds() const { return selectedBounds_; }
    void select(Selection selection);

    /// Where new walls go.
    std::uint32_t activeLayer() const;
    void setActiveLayer(std::uint32_t layer);

    /// Makes one undo step, in place of any preview. False if nothing changed or a limit forbids it.
    bool edit(const QString& name, const Editing& editing);
    /// Shows an edit without recording it, in place of the last preview. `editing` sees the level without
    /// either.
    void preview(const Editing& editing);
    void cancelPreview();
    bool isPreviewing() const { return preview_ != nullptr; }

    QUndoStack& undoStack() { return undoStack_; }
    bool isModified() const { return !undoStack_.isClean(); }

signals:
    void changed(const carom::editor::Change& change);
    /// Lets an unfinished gesture end first.
    void aboutToEdit();
    void refused(const QString& reason);

private:
    struct Step;
    class Command;

    std::unique_ptr<Step> drafted(const Editing& editing);
    void toggle(Step& step);
    void dropPreview();
    void fitGrid();
    void settleSelection();
    void announce(Change::Cause cause);

    PreparedLevel content_;
    double wantedCellSize_ = 0;
    Revision playRevision_ = 1;
    Revision lastRevision_ = 1;
    Box extent_;
    WallId nextId_ = 1;
    Selection selection_;
    Box selectedBounds_;
    std::uint32_t activeLayer_ = 0;
    std::unique_ptr<Step> preview_;
    Change pending_;
    mutable std::weak_ptr<const Level> snapshot_;
    QUndoStack undoStack_;
};

/// What File > New gives.
Level blankLevel();

} // namespace carom::editor
