#include "document/document.h"

#include "document/campaign/campaign_document.h"
#include "document/picking.h"
#include "edits/floors.h"
#include "edits/following.h"
#include "edits/groups.h"
#include "edits/linked_copies.h"
#include "edits/riders.h"
#include "edits/sharing.h"
#include "edits/totals.h"
#include "formats/base/translate.h"

#include <QScopedValueRollback>

namespace carom::editor {
namespace {

bool unlinksByReshaping(const Edit& edit) {
    return !edit.of<Wall>().before.empty() &&
           std::ranges::any_of(edit.of<Group>().after, [&](const Group& group) {
               const Group* old = findById<Group>(edit.of<Group>().before, group.id);
               return old && !old->prefab.empty() && group.prefab.empty();
           });
}

/// Borders are marked by what the player can climb, and not round lifts.
bool changesAllBorders(const Edit& edit) {
    const auto climbOf = [](const Player& player) {
        return std::tuple(player.step, player.height, player.mode);
    };
    return !std::ranges::equal(edit.of<Player>().before, edit.of<Player>().after, {}, climbOf, climbOf) ||
           !std::ranges::equal(edit.of<Mover>().before, edit.of<Mover>().after, {}, &Mover::floors,
                               &Mover::floors);
}

} // namespace

/// An edit, with the selection and the revision that it leads to. Applying it inverts it, for the next undo
/// or redo.
struct Document::Step {
    Edit edit;
    std::optional<Selection> selection;   ///< Absent if the edit leaves it alone.
    std::optional<Revision> playRevision; ///< Likewise.
};

class Document::UndoStep : public QUndoCommand {
public:
    UndoStep(Document& document, const QString& name, std::unique_ptr<Step> step)
        : QUndoCommand(name), document_(document), run_(document.inRun_ ? document.run_ : -1) {
        steps_.push_back(std::move(step));
    }

    void undo() override { run(); }
    void redo() override { run(); }
    int id() const override { return run_; }
    bool mergeWith(const QUndoCommand* next) override {
        if (next->text() != text())
            return false;
        steps_.push_back(std::move(static_cast<const UndoStep*>(next)->steps_.front()));
        return true;
    }

private:
    void run() {
        document_.dropPreview();
        std::ranges::reverse(steps_);
        for (const std::unique_ptr<Step>& step : steps_)
            document_.applyStep(*step, false);
    }

    Document& document_;
    int run_;
    /// In the order in which they were last used. A merge takes them out of a command that Qt then deletes.
    mutable std::vector<std::unique_ptr<Step>> steps_;
};

PreparedLevel::PreparedLevel(Level source)
    : content(std::move(source)), mirror(std::make_shared<LevelMirror>(content)) {}

Level blankLevel() {
    Level level;
    // A fixed size, so that the overlay does not jump about while the first walls are drawn.
    level.cellSize = 64;
    return level;
}

Document::Document(Notices& notices, LongWorkRunner runner) : notices_(notices), runner_(std::move(runner)) {
    // The stack signals once for a jump through many steps, so the jump is one update too.
    connect(&undoStack_, &QUndoStack::indexChanged, this, [this] {
        if (pending_.level)
            emitChanged(pending_.cause == Change::Cause::Editing ? Change::Cause::Editing
                                                                 : Change::Cause::Undoing);
    });
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::modifiedChanged);
    connect(&gridFitter_, &GridFitter::fitted, this, [this] {
        pending_.everywhere = true;
        emitChanged(Change::Cause::Regridding);
    });
    connect(this, &Document::campaignChanged, this, [this] {
        const std::optional<std::size_t> own = campaign_ ? campaign_->indexOf(*this) : std::nullopt;
        rooms_.setHasNeighbours(own && !campaign_->atlas().neighboursOf(*own).empty());
    });
    open(PreparedLevel(blankLevel()));
}

Document::~Document() {
    undoStack_.disconnect();
}

void Document::open(PreparedLevel prepared) {
    preview_.reset();
    gridFitter_.cancel();
    content_ = std::move(prepared.content);
    mirror_ = std::move(prepared.mirror);
    extent_ = boundsOf(level().walls);
    selection_ = {};
    within_ = 0;
    pivot_.reset();
    scrub_ = 0;
    gameAtStart_.reset();
    activeLayerName_ = level().layers.front().name;
    undoStack_.clear();
    pending_ = {.everywhere = true, .level = true};
    emitChanged(Change::Cause::Opening);
}

Game Document::newPlaytest() const {
    return campaign_ ? Game(campaignNow(), campaign_->indexOf(*this)) : newGame();
}

void Document::setCampaign(CampaignDocument* campaign) {
    campaign_ = campaign;
    emit campaignChanged();
}

Campaign Document::campaignNow() const {
    Campaign now = campaign_->campaign();
    if (const std::optional<std::size_t> own = campaign_->indexOf(*this);
        own && (!now.levels[*own].level || *now.levels[*own].level != level()))
        now.levels[*own].level = std::make_shared<const Level>(level());
    return now;
}

const Game& Document::gameAtStart() const {
    if (!gameAtStart_ || gameAtStart_->first != playRevision_)
        gameAtStart_.emplace(playRevision_, newGame());
    return gameAtStart_->second;
}

Snapshot Document::snapshot() const {
    Edit previewed = preview_ ? preview_->edit : Edit();
    previewed.invert();
    return {mirror_, std::move(previewed)};
}

std::optional<Error> Document::runLong(const QString& label,
                                       const std::function<void(const Progress&)>& work) {
    gridFitter_.hold(isFrozen_ = true);
    std::optional<Error> failure = runner_(label, work);
    gridFitter_.hold(isFrozen_ = false);
    return failure;
}

void Document::select(Selection selection) {
    const ThingId group = groupToOpenFor(content_, selection, within_);
    enter(group, std::move(selection));
}

void Document::enter(ThingId group, Selection selection) {
    if (selection == selection_ && group == within_)
        return;
    if (selection.things != selection_.things || selection.corners != selection_.corners)
        pivot_.reset();
    selection_ = std::move(selection);
    within_ = group;
    scrub_ = 0;
    ++run_;
    emitChanged(Change::Cause::Selecting);
}

void Document::setPivot(std::optional<Vec2> pivot) {
    pivot_ = pivot;
    emitChanged(Change::Cause::Scrubbing);
}

void Document::setScrub(double progress) {
    scrub_ = progress;
    emitChanged(Change::Cause::Scrubbing);
}

void Document::setActiveLayer(std::uint32_t layer) {
    if (layer == activeLayer_ || layer >= level().layers.size())
        return;
    activeLayerName_ = level().layers[layer].name;
    emitChanged(Change::Cause::Selecting);
}

Document::Outcome Document::edit(const QString& name, const Editing& editing, std::size_t otherThings) {
    if (isFrozen_)
        return Outcome::Refused;
    emit aboutToEdit();
    const bool isLong = selection_.count() + otherThings > largeSelection;
    // The window is painted during long work, and must then know of the level that it shows.
    isLong ? cancelPreview() : dropPreview();
    std::unique_ptr<Step> step = makeStep(editing, isLong ? name + "…" : QString());
    if (!step || step->edit.isEmpty()) {
        emitChanged(Change::Cause::Previewing);
        return step ? Outcome::Unchanged : Outcome::Refused;
    }
    pending_.cause = Change::Cause::Editing;
    const bool unlinks = unlinksByReshaping(step->edit);
    undoStack_.push(new UndoStep(*this, name, std::move(step)));
    if (unlinks)
        notices_.inform(
            tr("A copy of a prefab was cut into, and is now unlinked. The others are as they were."));
    return Outcome::Edited;
}

Document::Outcome Document::editRooms(const QString& name,
                                      const std::function<void(Draft&, const RoomMap&)>& editing) {
    return edit(
        name, [&](Draft& draft) { editing(draft, *rooms_.mapFor(draft)); },
        rooms_.isUpToDate() ? 0 : level().walls.size());
}

Document::Outcome Document::editInRun(const QString& name, const Editing& editing) {
    emit aboutToEdit();
    const QScopedValueRollback inRun(inRun_, true);
    return edit(name, editing);
}

void Document::preview(const Editing& editing) {
    if (isFrozen_)
        return;
    dropPreview();
    preview_ = makeStep(editing);
    if (preview_)
        applyStep(*preview_, true);
    emitChanged(Change::Cause::Previewing);
}

void Document::cancelPreview() {
    if (!preview_)
        return;
    dropPreview();
    emitChanged(Change::Cause::Previewing);
}

void Document::setFileGone(bool gone) {
    if (std::exchange(fileIsGone_, gone) != gone)
        emit modifiedChanged();
}

std::unique_ptr<Document::Step> Document::makeStep(const Editing& editing, const QString& longWorkLabel) {
    std::unique_ptr<Step> step;
    std::optional<Error> refusal;
    const std::optional<Player> character =
        campaign_ && !level().player ? campaign_->firstLevel().player : std::nullopt;
    const auto work = [&](const Progress& progress) {
        Draft draft(content_, selection_, progress);
        draft.within = within_;
        editing(draft);
        if (character)
            adoptCharacter(draft, *character);
        if (draft.fitsMovers && !selection_.detached)
            fitMovers(draft);
        if (!selection_.detached)
            fitFloors(draft);
        giveStepWithFloors(draft);
        dropRiders(draft);
        followTotals(draft);
        followLinks(draft);
        Result<Edit> edit = draft.finish();
        if (!edit)
            refusal = edit.error();
        else if (!progress || progress(1))
            step = std::make_unique<Step>(Step{std::move(*edit)});
        if (step && draft.selection != selection_)
            step->selection = std::move(draft.selection);
    };
    if (longWorkLabel.isEmpty())
        work({});
    else if (std::optional<Error> failure = runLong(longWorkLabel, work))
        refusal = std::move(failure);

    if (refusal && refusal->code != ErrorCode::Cancelled)
        notices_.remark(translated(*refusal));
    if (refusal || !step)
        return nullptr;
    if (step->edit.affectsPlay())
        step->playRevision = ++lastRevision_;
    return step;
}

void Document::applyStep(Step& step, bool isPreview) {
    const Edit& edit = step.edit;
    const double cellSize = world().cellSize();
    gridFitter_.cancel();
    isPreview ? content_.tryOut(edit) : content_.apply(edit);
    if (!isPreview) {
        rooms_.note(edit);
        mirror_->queue(edit);
    }

    const Box after = boundsOf(edit.of<Wall>().after);
    extent_.include(after);
    pending_.area.include(after);
    pending_.area.include(boundsOf(edit.of<Wall>().before));
    for (const auto* floors : {&edit.of<Floor>().before, &edit.of<Floor>().after}) {
        for (const Floor& floor : *floors)
            pending_.area.include(boundsOf(floor.points));
    }
    const bool looksAlike =
        std::ranges::equal(edit.settings.before, edit.settings.after, [](const auto& a, const auto& b) {
            return a.layers == b.layers && a.notes.reference == b.notes.reference;
        });
    const bool sameWallsMove =
        std::ranges::equal(edit.of<Mover>().before, edit.of<Mover>().after, {}, &Mover::walls, &Mover::walls);
    pending_.everywhere |= !looksAlike || !sameWallsMove ||
                           (!level().floors.empty() && changesAllBorders(edit)) ||
                           cellSize != world().cellSize();
    pending_.level |= !edit.isEmpty() || step.selection;

    if (step.playRevision)
        std::swap(playRevision_, *step.playRevision);
    if (step.selection)
        std::swap(selection_, *step.selection);
    step.edit.invert();
}

void Document::dropPreview() {
    if (const std::unique_ptr<Step> step = std::move(preview_))
        applyStep(*step, true);
}

void Document::validateLayerAndSelection() {
    // The active layer is found by its name, or by its index if it was renamed or removed.
    const std::vector<Layer>& layers = level().layers;
    const auto named = std::ranges::find(layers, activeLayerName_, &Layer::name);
    activeLayer_ = named != layers.end() ? named - layers.begin()
                                         : std::min<std::size_t>(activeLayer_, layers.size() - 1);
    activeLayerName_ = layers[activeLayer_].name;

    if (!content_.find<Group>(within_))
        within_ = 0;
    dropUnselectable(*this, selection_);
    pending_.area.include(selectedBounds_);
    selectedBounds_ = selectionBounds(content_, selection_);
    pending_.area.include(selectedBounds_);
}

void Document::emitChanged(Change::Cause cause) {
    if (pending_.level && !preview_ && cause != Change::Cause::Opening)
        pending_.everywhere |= gridFitter_.fit(snapshot());
    if (pending_.level)
        rooms_.follow(cause == Change::Cause::Opening ? RoomTracker::State::Opened
                      : preview_                      ? RoomTracker::State::Previewed
                                                      : RoomTracker::State::Committed);
    // The preview of a large selection's drag changes nothing, and must not go through the selection.
    if (pending_.level || cause == Change::Cause::Selecting)
        validateLayerAndSelection();
    pending_.cause = cause;
    emit changed(std::exchange(pending_, {}));
}

} // namespace carom::editor
