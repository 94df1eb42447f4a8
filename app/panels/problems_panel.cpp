#include "panels/problems_panel.h"

#include "document/campaign/campaign_document.h"
#include "edits/game_style.h"
#include "edits/numbers.h"
#include "formats/base/translate.h"
#include "looks/icons.h"

#include <QHBoxLayout>
#include <QMenu>

namespace carom::editor {
namespace {

/// With its cause and some of its surroundings.
Box areaToShow(const Problem& problem, const Document& document) {
    const std::optional<Player>& player = document.level().player;
    const double radius = player && player->radius > 0 ? player->radius : Player().radius;
    Box area = Box::around(problem.position, 12 * radius);
    // A platformer's way may be a hundred screens long, and what stops it lies at the end.
    const bool isPlatformer = hasPlatformer(document.level());
    const Box near = Box::around(problem.position, 48 * radius);
    for (const Vec2 point : problem.path) {
        if (!isPlatformer || near.contains(point))
            area.include(point);
    }
    if (problem.gap)
        area.include(Box::spanning(problem.gap->first, problem.gap->second));
    for (const WallId id : problem.walls) {
        const Wall* wall = document.content().find<Wall>(id);
        if (const auto part = wall ? clipped(segmentOf(*wall), near) : std::nullopt)
            area.include(boundsOf(*part));
    }
    // What keeps the player from a place lies between the two.
    if (player && !isPlatformer &&
        (problem.kind == ProblemKind::UnreachableMarker || problem.kind == ProblemKind::Unfinishable))
        area.include(player->position);
    return area.grown(3 * radius);
}

QToolButton* buttonFor(QAction* action, QAction* forAll) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setMinimumWidth(48); // A long text is shortened, and does not widen the dock.
    button->setPopupMode(QToolButton::MenuButtonPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addAction(forAll);
    return button;
}

} // namespace

ProblemsPanel::ProblemsPanel(Document& document, Checker& checker, const ActionLookup& action)
    : document_(document), checker_(checker) {
    list_->setAccessibleName(tr("Problems"));
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setResizeMode(QListView::Adjust);
    list_->setLayoutMode(QListView::Batched);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setSpacing(2);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const char* id :
         {"next-problem", "show-me", "fix", "fix-all", "dismiss", "dismiss-all", "restore-dismissed"})
        list_->addAction(action(id));

    auto* buttons = new QHBoxLayout;
    QToolButton* showMe = buttonFor(action("show-me"), action("show-solution"));
    showMe->setToolButtonStyle(Qt::ToolButtonTextOnly);
    showMe->hide();
    buttons->setSpacing(3);
    buttons->addWidget(showMe);
    buttons->addWidget(buttonFor(action("fix"), action("fix-all")));
    buttons->addWidget(buttonFor(action("dismiss"), action("dismiss-all")));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(summary_);
    layout->addWidget(remarks_);
    layout->addWidget(list_);
    layout->addWidget(whyNoFix_);
    layout->addWidget(steps_);
    layout->addLayout(buttons);
    connect(this, &ProblemsPanel::currentChanged, this, [this, showMe] {
        constexpr std::size_t mostSteps = 4;
        const std::vector<Message> steps = current() ? current()->steps : std::vector<Message>();
        QStringList lines(steps.size() > mostSteps ? 1 : 0, "…");
        for (std::size_t i = steps.size() - std::min(steps.size(), mostSteps); i < steps.size(); ++i)
            lines << tr("%1. %2").arg(QString::number(i + 1), translated(steps[i]).simplified());
        steps_->setText(lines.join('\n'));
        steps_->setVisible(!lines.empty());
        if (checker_.report())
            showMe->setVisible(playtestToShow() != nullptr);
        whyNoFix_->setVisible(current() && current()->kind == ProblemKind::Duplicate && !current()->fixable);
    });

    connect(list_, &QListWidget::itemSelectionChanged, this, &ProblemsPanel::choose);
    connect(list_, &QListWidget::itemClicked, this, &ProblemsPanel::choose);
    connect(list_, &QListWidget::itemActivated, this, &ProblemsPanel::problemActivated);
    connect(&checker, &Checker::reportChanged, this, &ProblemsPanel::refresh);
    // A large level's rooms may come after its report.
    connect(&document.rooms(), &RoomTracker::changed, this, [this] {
        if (checker_.report() && !document_.isPreviewing() &&
            (!rooms_.empty() || document_.rooms().walledOffCount() > 0))
            refresh();
    });
    refresh();
}

void ProblemsPanel::refresh() {
    const CheckReport* report = checker_.report();
    const QSignalBlocker quiet(list_);
    // The old rows stay, greyed out, so that the list does not flicker during a drag.
    list_->setEnabled(report);
    // The status bar has the verdict.
    QStringList summary(report ? 0 : 1, verdictOf(document_, checker_).text);
    if (report) {
        list_->clear();
        const QIcon error = iconNamed("error");
        const QIcon warning = iconNamed("warning");
        CampaignDocument* campaign = document_.campaign();
        for (const Problem& problem : report->problems) {
            const QString text = translated(problem.message);
            list_->addItem(
                new QListWidgetItem(infoOf(problem.kind).isError ? error : warning,
                                    campaign && campaign->isMap(document_)
                                        ? tr("%1: %2").arg(QString::fromStdString(problem.level), text)
                                        : text));
        }
        const CheckReport* whole = campaign ? campaign->checks().report() : nullptr;
        const auto elsewhere = static_cast<int>(whole ? whole->problems.size() - report->problems.size() : 0);
        listWalledOffRooms();
        if (report->problems.size() == 1)
            list_->setCurrentRow(0);
        const auto problems = static_cast<int>(report->problems.size());
        const auto errors = static_cast<int>(checker_.errorCount());
        if (errors > 0)
            summary << tr("%Ln error(s)", nullptr, errors);
        if (problems > errors)
            summary << tr("%Ln warning(s)", nullptr, problems - errors);
        if (elsewhere > 0)
            summary << tr("%Ln problem(s) in other levels", nullptr, elsewhere);
        if (list_->count() == 0 && report->dismissed == 0 && elsewhere == 0)
            summary << tr("No problems");
        if (report->dismissed > 0)
            summary << tr("%Ln dismissed", nullptr, static_cast<int>(report->dismissed));
        if (!report->cutShort.empty())
            summary << tr("more are not listed");
    }
    summary_->setText(summary.join(" · "));
    summary_->setVisible(!summary.empty());
    listRemarks();
    emit currentChanged();
}

/// Like the rows, they stay greyed out while the level is checked again.
void ProblemsPanel::listRemarks() {
    remarks_->setEnabled(checker_.report());
    if (checker_.report())
        remarks_->setText(remarksOn(document_, *checker_.report()).join('\n'));
    remarks_->setVisible(!remarks_->text().isEmpty());
}

/// They follow the problems. A designer may well want one, so they are no problems themselves.
void ProblemsPanel::listWalledOffRooms() {
    rooms_.clear();
    if (checker_.report()->sealed != true || document_.campaign())
        return;
    const QIcon icon = iconNamed("room");
    for (const Enclosure& room : document_.rooms().latest().enclosures()) {
        if (!room.isWalledOff || rooms_.size() == maxProblemsOfAKind)
            continue;
        rooms_.push_back(room.bounds);
        list_->addItem(new QListWidgetItem(
            icon, tr("A room of %1 by %2 is walled off: no door or teleporter leads to it.")
                      .arg(formatted(room.bounds.size().x, 0), formatted(room.bounds.size().y, 0))));
    }
}

bool ProblemsPanel::hasRows() const {
    return checker_.report() && list_->count() > 0;
}

void ProblemsPanel::chooseNext() {
    chooseRow((list_->currentRow() + 1) % list_->count());
}

void ProblemsPanel::chooseRow(int row) {
    list_->setCurrentRow(row);
    choose();
}

void ProblemsPanel::choose() {
    emit currentChanged();
    if (const Problem* problem = current())
        emit problemChosen(list_->currentRow(), areaToShow(*problem, document_));
    else if (const auto room = list_->currentRow() - (list_->count() - std::ssize(rooms_));
             hasRows() && room >= 0)
        emit problemChosen(list_->currentRow(), rooms_[room].grown(std::max(length(rooms_[room].size()) / 2,
                                                                            12 * Player().radius)));
}

const Problem* ProblemsPanel::current() const {
    const CheckReport* report = checker_.report();
    // The list is disabled while its rows are those of an older report.
    return report && list_->isEnabledTo(this) && list_->currentRow() >= 0 &&
                   list_->currentRow() < std::ssize(report->problems)
               ? &report->problems[list_->currentRow()]
               : nullptr;
}

std::shared_ptr<const InputScript> ProblemsPanel::playtestToShow() const {
    if (current() && current()->playtest)
        return current()->playtest;
    return checker_.report() ? checker_.report()->solution : nullptr;
}

std::vector<Problem> ProblemsPanel::chosen(bool allOfItsKind) const {
    if (!allOfItsKind)
        return {*current()};
    std::vector<Problem> alike = checker_.report()->problems;
    std::erase_if(alike, [kind = current()->kind](const Problem& problem) { return problem.kind != kind; });
    return alike;
}

} // namespace carom::editor
