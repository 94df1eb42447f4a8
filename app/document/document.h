#pragma once

#include "document/background/grid_fitter.h"
#include "document/background/room_tracker.h"
#include "document/background/snapshot.h"
#include "document/notices.h"
#include "edits/things.h"

#include <carom/campaign.h>
#include <carom/game.h>

#include <QUndoStack>

namespace carom::editor {

class CampaignDocument;

/// Identifies a state of the level. Undoing an edit restores the earlier value.
using Revision = std::uint64_t;

/// What changed in one update of the document.
struct Change {
    enum class Cause { Selecting, Scrubbing, Previewing, Editing, Undoing, Opening, Regridding };

    Cause cause = Cause::Selecting;
    Box area;                ///< Around the walls and floors that look different.
    bool everywhere = false; ///< Layers, the grid or the reference image: the whole picture differs.
    bool level = false;      ///< Anything that is saved.
};

/// A level made ready for editing. That is slow for a large one, so any thread may do it.
struct PreparedLevel {
    explicit PreparedLevel(Level source);

    EditableLevel content;
    std::shared_ptr<LevelMirror> mirror;
};

/// Runs work on another thread, and waits for it while the designer sees its progress and may cancel it.
using LongWorkRunner = std::function<std::optional<Error>(const QString& label,
                                                          const std::function<void(const Progress&)>& work)>;

/// The open level with its grid, undo stack and selection. Every change to the level goes through here.
class Document : public QObject {
    Q_OBJECT
public:
    using Editing = std::function<void(Draft&)>;

    Document(Notices& notices, LongWorkRunner runner);
    ~Document() override;

    /// Replaces the level, and forgets the history.
    void open(PreparedLevel prepared);

    const EditableLevel& content() const { return content_; }
    const Level& level() const { return content_.level(); }
    const World& world() const { return content_.world(); }
    /// The wall must exist.
    const Wall& wall(WallId id) const { return *content_.find<Wall>(id); }
    /// Holds every wall, and may be larger than they need.
    const Box& extent() const { return extent_; }
    /// The game shares the document's world, so it sees each edit of a wall at once.
    Game newGame() const { return {level(), content_.sharedWorld()}; }
    /// The same, or in a campaign one that goes on to its other levels.
    Game newPlaytest() const;
    /// A cached new game, for looking ahead in a copy of it.
    const Game& gameAtStart() const;
    /// Changes only with edits that affect play.
    Revision playRevision() const { return playRevision_; }
    /// For another thread.
    Snapshot snapshot() const;
    /// Runs `work` through the runner. No edit is accepted meanwhile, so it may read the level and its world.
    std::optional<Error> runLong(const QString& label, const std::function<void(const Progress&)>& work);
    Notices& notices() const { return notices_; }
    const RoomTracker& rooms() const { return rooms_; }

    /// The open campaign that it is a level of, or the map of. May be null.
    CampaignDocument* campaign() const { return campaign_; }
    void setCampaign(CampaignDocument* campaign);
    /// With this level as it is now, even in the middle of a drag. It is in one.
    Campaign campaignNow() const;

    const Selection& selection() const { return selection_; }
    const Box& selectedBounds() const { return selectedBounds_; }
    /// Also opens the innermost group that holds all of the selection. A group that is selected whole stays
    /// closed.
    void select(Selection selection);
    /// The open group, whose members are handled one by one and which new things join. 0 for none.
    ThingId within() const { return within_; }
    void enter(ThingId group, Selection selection);
    /// What the selection is turned, scaled and mirrored about: its middle, unless one has been placed.
    Vec2 pivot() const { return pivot_.value_or(selectedBounds_.centre()); }
    bool hasOwnPivot() const { return pivot_.has_value(); }
    /// Selecting something else takes it away.
    void setPivot(std::optional<Vec2> pivot);
    /// How far along their way the selected walls' movers are shown, from 0 to 1. Selecting sets it back.
    double scrub() const { return scrub_; }
    void setScrub(double progress);
    /// Where new things go.
    std::uint32_t activeLayer() const { return activeLayer_; }
    void setActiveLayer(std::uint32_t layer);

    enum class Outcome { Edited, Unchanged, Refused };
    /// Makes one undo step, in place of any preview, or tells the designer why not. `editing` runs as long
    /// work if the selection is large, or if `otherThings`, which it brings in or rewrites, are many.
    Outcome edit(const QString& name, const Editing& editing, std::size_t otherThings = 0);
    /// As `edit`, with the room map. If that is not ready, the edit runs as long work.
    Outcome editRooms(const QString& name, const std::function<void(Draft&, const RoomMap&)>& editing);
    /// As `edit`, but consecutive calls with the same name and selection merge into one undo step.
    Outcome editInRun(const QString& name, const Editing& editing);
    /// Shows an edit without recording it, in place of the last preview. `editing` sees the level with no
    /// preview.
    void preview(const Editing& editing);
    void cancelPreview();
    bool isPreviewing() const { return preview_ != nullptr; }

    QUndoStack& undoStack() { return undoStack_; }
    /// Whether closing would lose anything.
    bool isModified() const { return !undoStack_.isClean() || fileIsGone_; }
    void setFileGone(bool gone);

signals:
    void changed(const carom::editor::Change& change);
    void modifiedChanged();
    /// It has joined or left one, or the rest of that has changed.
    void campaignChanged();
    /// Gives tools and fields a chance to commit what is half done.
    void aboutToEdit();

private:
    struct Step;
    class UndoStep;

    std::unique_ptr<Step> makeStep(const Editing& editing, const QString& longWorkLabel = {});
    void applyStep(Step& step, bool isPreview);
    void dropPreview();
    void validateLayerAndSelection();
    void emitChanged(Change::Cause cause);

    Notices& notices_;
    LongWorkRunner runner_;
    CampaignDocument* campaign_ = nullptr;
    EditableLevel content_{Level()};
    std::shared_ptr<LevelMirror> mirror_;
    Revision playRevision_ = 1;
    Revision lastRevision_ = 1;
    mutable std::optional<std::pair<Revision, Game>> gameAtStart_;
    double scrub_ = 0;
    Box extent_;
    Selection selection_;
    Box selectedBounds_;
    ThingId within_ = 0;
    std::optional<Vec2> pivot_;
    int run_ = 0; ///< Counts the selections, for editInRun.
    bool inRun_ = false;
    std::uint32_t activeLayer_ = 0;
    std::string activeLayerName_;
    bool fileIsGone_ = false;
    bool isFrozen_ = false; ///< Another thread is reading the level.
    std::unique_ptr<Step> preview_;
    Change pending_;
    QUndoStack undoStack_;
    GridFitter gridFitter_{content_, notices_};
    RoomTracker rooms_{content_, notices_, [this] { return snapshot(); }};
};

/// What File > New gives.
Level blankLevel();

} // namespace carom::editor
