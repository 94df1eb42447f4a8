#include "window/level_tab.h"

#include "window/campaign/campaign_session.h"
#include "window/dialogs/dialogs.h"
#include "window/editor.h"

#include <QFileInfo>

namespace carom::editor {

LevelTab::LevelTab(Editor& editor)
    : notices(editor.noticeQueue),
      document(notices, [&editor](const QString& label,
                                  const auto& work) { return runWithProgress(&editor.window, label, work); }),
      playtest(document, editor.surroundings.clock),
      recovery(document, file, editor.surroundings.recoveryFolder), exporter(editor, *this) {
    // Joining the window before the panels do puts it just ahead of them in the order of the Tab key.
    views.setParent(&editor.window);
    toolbox.context().throwBall = [this](const Ball& ball) { return playtest.throwBall(ball); };
    toolbox.context().ballToShoot = [this](const Pointer& pointer) {
        constexpr double reachPixels = 20;
        return playtest.restingBallAt(pointer.position, reachPixels * pointer.pixel);
    };
    toolbox.context().shoot = [this](const Ball& ball) { playtest.shoot(ball); };
    toolbox.context().askDistance = [&editor](double measured) {
        return askNumber(&editor.window, tr("Scale the Reference Image"),
                         tr("Real distance between the points"), measured, {1e-3});
    };

    connect(&document, &Document::aboutToEdit, this, &TextField::commitFocused);
    notices.setObjectName(file.origin().name);
    connect(&file, &FileWatch::originChanged, this, [this] { notices.setObjectName(file.origin().name); });
    connect(&file, &FileWatch::originChanged, this, &LevelTab::changed);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        // The last remark was about what has just been taken back.
        if (change.cause == Change::Cause::Undoing)
            notices.withdraw();
        if (change.cause == Change::Cause::Opening)
            lastCopy.reset();
        emit changed();
    });
    connect(&document, &Document::modifiedChanged, this, &LevelTab::changed);
    connect(&toolbox, &Toolbox::feedbackChanged, this, &LevelTab::changed);
    connect(&checker, &Checker::reportChanged, this, &LevelTab::changed);
    connect(&document.rooms(), &RoomTracker::changed, this, &LevelTab::changed, Qt::QueuedConnection);
    connect(&views, &Views::arranged, this, &LevelTab::changed);
    connect(&playtest, &Playtest::changed, this, &LevelTab::changed);
    connect(this, &LevelTab::changed, this, [this] {
        if (showsStartPage_ && (!toolbox.isSelecting() || playtest.isActive() || !isUnused()))
            setShowsStartPage(false);
    });
}

LevelTab::~LevelTab() = default;

void LevelTab::show(PreparedLevel prepared, const Origin& origin) {
    notices.withdrawAll();
    intendedStyles_ = 0;
    setShowsStartPage(false);
    document.open(std::move(prepared));
    file.setOrigin(origin);
    const Level& level = document.level();
    if (const auto& image = level.notes.reference;
        image && !QFileInfo::exists(QString::fromStdString(image->path)))
        notices.warn("image",
                     tr("The reference image %1 is missing.").arg(QString::fromStdString(image->path)));
    if (level.cellSize && *level.cellSize != document.world().cellSize())
        notices.warn("grid", tr("The cell size is too small for this level, so a larger one is used."));
}

void LevelTab::setShowsStartPage(bool on) {
    if (std::exchange(showsStartPage_, on) != on)
        emit changed();
}

void LevelTab::setIntendedStyles(GameStyles styles) {
    intendedStyles_ = styles;
    emit changed();
}

bool LevelTab::isUnused() {
    return file.origin().path.isEmpty() && document.undoStack().count() == 0 && !document.isPreviewing() &&
           document.level() == blankLevel();
}

} // namespace carom::editor
