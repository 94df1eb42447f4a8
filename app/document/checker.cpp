#include "document/checker.h"

#include "formats/translate.h"

namespace carom::editor {
namespace {

bool touchesOnlyEditableWalls(const Document& document, const Fix& fix) {
    const auto isOpen = [&](WallId id) {
        return isEditable(document.level().layers[document.wall(id).layer]);
    };
    return std::ranges::all_of(fix.changed, isOpen, &Wall::id) && std::ranges::all_of(fix.removed, isOpen);
}

void applyFix(Draft& draft, const Fix& fix) {
    for (const Wall& wall : fix.changed)
        draft.setWall(wall);
    for (const WallId id : fix.removed)
        draft.removeWall(id);
    for (const Wall& wall : fix.added)
        draft.addWall(wall);
    for (const auto& [body, position] : fix.movedStarts)
        (body == playerBody ? draft.player->position : draft.balls()[body].position) = position;
}

} // namespace

Checker::Checker(Document& document) : document_(document) {
    pause_.setSingleShot(true);
    pause_.setInterval(30);
    connect(&pause_, &QTimer::timeout, this, &Checker::start);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.level)
            invalidate();
    });
    invalidate();
}

std::size_t Checker::errorCount() const {
    if (!report_)
        return 0;
    return std::ranges::count_if(report_->problems,
                                 [](const Problem& problem) { return infoOf(problem.kind).isError; });
}

void Checker::setEnabled(bool enabled) {
    enabled_ = enabled;
    invalidate();
}

void Checker::fix(const std::vector<Problem>& problems) {
    const Fix planned = planFix(document_.level(), problems);
    if (!touchesOnlyEditableWalls(document_, planned)) {
        emit document_.refused(
            tr("This fix would change a hidden or locked layer. Show and unlock it first."));
        return;
    }
    document_.edit(translated(infoOf(problems.front().kind).fixName),
                   [&](Draft& draft) { applyFix(draft, planned); });
}

void Checker::dismiss(const std::vector<Problem>& problems) {
    document_.edit(tr("Dismiss"), [&](Draft& draft) {
        std::ranges::transform(problems, std::back_inserter(draft.notes().dismissed), dismissalOf);
    });
}

void Checker::invalidate() {
    worker_.cancel();
    report_.reset();
    if (enabled_)
        pause_.start();
    else
        pause_.stop();
    emit reportChanged();
}

void Checker::start() {
    if (document_.wouldStallGesture()) {
        pause_.start();
        return;
    }
    worker_.start([this, level = document_.snapshot()](const Progress& progress) -> Worker::Delivery {
        return [this, report = checkLevel(*level, progress)]() mutable {
            report_ = std::move(report);
            emit reportChanged();
        };
    });
}

} // namespace carom::editor
