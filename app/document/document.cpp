#include "document/document.h"

#include "document/picking.h"

#include <carom/fields.h>
#include <carom/geometry.h>
#include <carom/inspect.h>

namespace carom::editor {
namespace {

/// Walls. Up to here a rebuild of the grid takes a few milliseconds.
constexpr std::size_t quickRebuild = 20'000;

double wantedCellSizeOf(const Level& level) {
    return level.cellSize ? *level.cellSize : automaticCellSize(level.walls);
}

} // namespace

/// An edit and the selection on its other side. Each use turns it round, ready for the way back.
struct Document::Step {
    Edit edit;
    std::optional<Selection> selection; ///< Absent if the edit leaves it alone.
    Revision playRevision = 0;
};

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& name, std::unique_ptr<Step> step)
        : QUndoCommand(name), document_(document), step_(std::move(step)) {}

    void undo() override { run(); }
    void redo() override { run(); }

private:
    void run() {
        document_.dropPreview();
        document_.toggle(*step_);
    }

    Document& document_;
    std::unique_ptr<Step> step_;
};

PreparedLevel::PreparedLevel(Level source) : level(std::move(source)), world(level) {
    if (std::ranges::is_sorted(level.walls, {}, &Wall::id))
        return;
    for (const Wall& wall : level.walls)
        fileOrder.push_back(wall.id);
    std::ranges::sort(level.walls, {}, &Wall::id);
}

Level blankLevel() {
    Level level;
    // A fixed size, so that the overlay does not jump about while the first walls are drawn.
    level.cellSize = 64;
    return level;
}

Document::Document() : content_(blankLevel()), wantedCellSize_(wantedCellSizeOf(level())) {
    // The stack tells of a jump through many steps once, so the jump is one update too.
    connect(&undoStack_, &QUndoStack::indexChanged, this, [this] {
        if (pending_.level)
            announce(pending_.cause == Change::Cause::Editing ? Change::Cause::Editing
                                                              : Change::Cause::Undoing);
    });
}

Document::~Document() {
    undoStack_.disconnect();
}

void Document::open(PreparedLevel prepared) {
    preview_.reset();
    numberThings(prepared.level);
    content_ = std::move(prepared);
    wantedCellSize_ = wantedCellSizeOf(level());
    extent_ = boundsOf(level().walls);
    nextId_ = level().walls.empty() ? 1 : level().walls.back().id + 1;
    selection_ = {};
    activeLayer_ = 0;
    snapshot_.reset();
    undoStack_.clear();
    pending_ = {.everywhere = true, .level = true, .collisions = true, .starts = true};
    announce(Change::Cause::Opening);
}

std::shared_ptr<const Level> Document::snapshot() const {
    std::shared_ptr<const Level> copy = snapshot_.lock();
    if (!copy)
        snapshot_ = copy = std::make_shared<const Level>(level());
    return copy;
}

bool Document::wouldStallGesture() const {
    constexpr std::size_t copiedUnnoticed = 50'000; // Walls.
    return isPreviewing() && level().walls.size() > copiedUnnoticed;
}

Level Document::levelForSaving() const {
    Level copy = level();
    std::vector<bool> placed(level().walls.size());
    auto next = copy.walls.begin();
    const auto place = [&](const Wall* wall) {
        if (wall && !placed[wall - level().walls.data()]) {
            placed[wall - level().walls.data()] = true;
            *next++ = *wall;
        }
    };
    for (const WallId id : content_.fileOrder)
        place(findWall(level().walls, id));
    for (const Wall& wall : level().walls)
        place(&wall);
    return copy;
}

void Document::select(Selection selection) {
    if (selection == selection_)
        return;
    selection_ = std::move(selection);
    announce(Change::Cause::Selecting);
}

std::uint32_t Document::activeLayer() const {
    return std::min<std::uint32_t>(activeLayer_, level().layers.size() - 1);
}

void Document::setActiveLayer(std::uint32_t layer) {
    if (std::exchange(activeLayer_, layer) != layer)
        announce(Change::Cause::Selecting);
}

bool Document::edit(const QString& name, const Editing& editing) {
    emit aboutToEdit();
    dropPreview();
    std::unique_ptr<Step> step = drafted(editing);
    if (!step || step->edit.isEmpty()) {
        announce(Change::Cause::Previewing);
        return false;
    }
    if (!step->edit.wallsAfter.empty())
        nextId_ = std::max(nextId_, step->edit.wallsAfter.back().id + 1);
    pending_.cause = Change::Cause::Editing;
    undoStack_.push(new Command(*this, name, std::move(step)));
    return true;
}

void Document::preview(const Editing& editing) {
    dropPreview();
    preview_ = drafted(editing);
    if (preview_)
        toggle(*preview_);
    announce(Change::Cause::Previewing);
}

void Document::cancelPreview() {
    if (!preview_)
        return;
    dropPreview();
    announce(Change::Cause::Previewing);
}

std::unique_ptr<Document::Step> Document::drafted(const Editing& editing) {
    Draft draft(level(), world(), selection_, nextId_);
    editing(draft);
    if (const QString limit = draft.brokenLimit(); !limit.isEmpty()) {
        emit refused(limit);
        return nullptr;
    }
    Edit edit = draft.takeEdit();
    return std::make_unique<Step>(Step{std::move(edit), draft.selection == selection_
                                                            ? std::nullopt
                                                            : std::optional(std::move(draft.selection))});
}

void Document::toggle(Step& step) {
    const Edit& edit = step.edit;
    const bool collisions = edit.changesCollisions();
    const double cellSize = world().cellSize();
    edit.applyTo(content_.level);
    if (collisions &&
        edit.wallsBefore.size() + edit.wallsAfter.size() > std::max(quickRebuild, level().walls.size() / 2))
        content_.world = World(level().walls, wantedCellSize_);
    else
        edit.applyTo(content_.world);

    const Box after = boundsOf(edit.wallsAfter);
    extent_.include(after);
    pending_.area.include(after);
    pending_.area.include(boundsOf(edit.wallsBefore));
    pending_.everywhere |= !edit.layers.isEmpty() ||
                           edit.notes.before.reference != edit.notes.after.reference ||
                           cellSize != world().cellSize();
    pending_.level |= !edit.isEmpty();
    pending_.collisions |= collisions;
    pending_.starts |= !edit.player.isEmpty() || !edit.balls.isEmpty();
    snapshot_.reset();

    if (collisions || !edit.player.isEmpty() || !edit.balls.isEmpty()) {
        if (step.playRevision == 0)
            step.playRevision = ++lastRevision_;
        std::swap(playRevision_, step.playRevision);
    }
    if (step.selection)
        std::swap(selection_, *step.selection);
    step.edit.invert();
}

void Document::dropPreview() {
    if (const std::unique_ptr<Step> step = std::move(preview_))
        toggle(*step);
}

/// Keeps the grid the one that a game would build from the saved file.
void Document::fitGrid() {
    const double wanted = wantedCellSizeOf(level());
    const bool mayShrink = world().cellSize() != wanted && level().walls.size() <= quickRebuild;
    if (wanted == wantedCellSize_ && !mayShrink)
        return;
    wantedCellSize_ = wanted;
    content_.world = World(level());
    pending_.everywhere = true;
}

void Document::settleSelection() {
    dropUnselectable(*this, selection_);
    pending_.area.include(selectedBounds_);
    selectedBounds_ = selectionBounds(level(), selection_);
    pending_.area.include(selectedBounds_);
}

void Document::announce(Change::Cause cause) {
    if (pending_.level && !preview_ && cause != Change::Cause::Opening)
        fitGrid();
    settleSelection();
    pending_.cause = cause;
    emit changed(std::exchange(pending_, {}));
}

} // namespace carom::editor
