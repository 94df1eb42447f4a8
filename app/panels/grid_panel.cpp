#include "panels/grid_panel.h"

#include "edits/numbers.h"

#include <carom/inspect.h>

#include <QHBoxLayout>

namespace carom::editor {

GridPanel::GridPanel(Document& document)
    : document_(document),
      size_(new TextField(document.notices(), tr("Cell size"),
                          numberCommit({1e-3}, [this](double size) { setCellSize(size); }))),
      worker_([this](const QString& reason) { advice_->setText(reason); }) {
    automatic_->setToolTip(
        tr("Chooses the cell size from the walls. The size changes speed, never a collision."));
    auto* fullest = new QPushButton(tr("Go to the Fullest Cell"));
    auto* suggest = new QPushButton(tr("Suggest a Cell Size"));
    fullest->setToolTip(tr("Shows the cell that lists the most walls."));
    suggest->setToolTip(tr("Counts the cells and walls that sample moves look at, at several sizes."));

    auto* sizeRow = new QHBoxLayout;
    sizeRow->addWidget(new QLabel(tr("Cell size")));
    sizeRow->addWidget(size_, 1);
    sizeRow->addWidget(automatic_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addLayout(sizeRow);
    for (QWidget* widget : std::initializer_list<QWidget*>{figures_, fullest, suggest, advice_, accept_})
        layout->addWidget(widget);
    layout->addStretch();
    showAdvice({});

    connect(automatic_, &QCheckBox::clicked, this, [this](bool on) {
        setCellSize(on ? std::nullopt : std::optional(document_.world().cellSize()));
    });
    connect(fullest, &QPushButton::clicked, this, &GridPanel::jumpToFullestCell);
    connect(suggest, &QPushButton::clicked, this, &GridPanel::suggestCellSize);
    connect(accept_, &QPushButton::clicked, this, [this] { setCellSize(suggested_); });

    // Counting visits every cell, so during a drag or in a large level it waits for a rest.
    constexpr std::size_t wallsCountedAtOnce = 50'000;
    debounce_.setSingleShot(true);
    debounce_.setInterval(150);
    connect(&debounce_, &QTimer::timeout, this, &GridPanel::refresh);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (!change.level && change.cause != Change::Cause::Regridding)
            return;
        document_.isPreviewing() || document_.level().walls.size() > wallsCountedAtOnce ? debounce_.start()
                                                                                        : refresh();
        worker_.cancel();
        showAdvice({});
    });
}

void GridPanel::jumpToFullestCell() {
    if (const GridStats stats = statsOf(document_.world()); stats.occupiedCells > 0)
        emit cellWanted(boundsOf(document_.world(), stats.fullest));
}

void GridPanel::suggestCellSize() {
    advice_->setText(document_.level().walls.empty() ? tr("Draw some walls first.") : tr("Counting…"));
    advice_->show();
    if (document_.level().walls.empty())
        return;
    worker_.start([this, level = document_.snapshot()](const Progress& progress) -> Worker::Delivery {
        return [this, costs = compareCellSizes(level.copy(), progress)] { showAdvice(costs); };
    });
}

void GridPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void GridPanel::setCellSize(std::optional<double> size) {
    document_.edit(tr("Set: %1").arg(tr("Cell size")),
                   [&](Draft& draft) { draft.settings().cellSize = size; });
}

void GridPanel::refresh() {
    if (!isVisible())
        return;
    const std::optional<double> asked = document_.level().cellSize;
    const double used = document_.world().cellSize();
    const GridStats stats = statsOf(document_.world());
    size_->display(formatted(asked.value_or(used), 4));
    automatic_->setChecked(!asked);
    const double mean = stats.occupiedCells == 0
                            ? 0
                            : static_cast<double>(stats.entries) / static_cast<double>(stats.occupiedCells);
    QString text =
        tr("Occupied cells: %1\nWalls in each: mean %2, most %3")
            .arg(formattedCount(stats.occupiedCells), formatted(mean), formattedCount(stats.maxWallsPerCell));
    if (asked && *asked != used)
        text += "\n" + tr("That size is too small for this level, so %1 is used.").arg(formatted(used, 4));
    figures_->setText(text);
}

void GridPanel::showAdvice(const std::vector<CellSizeCost>& costs) {
    advice_->setVisible(!costs.empty());
    accept_->setVisible(!costs.empty() && costs[0].cellSize != document_.world().cellSize());
    if (costs.empty())
        return;
    suggested_ = costs[0].cellSize;
    advice_->setText(tr("Size %1 is cheapest: a move visits %2 cells and tests %3 walls on average.")
                         .arg(formatted(suggested_, 4), formatted(costs[0].cellsVisited, 1),
                              formatted(costs[0].wallsTested, 1)));
    accept_->setText(tr("Use Size %1").arg(formatted(suggested_, 4)));
}

} // namespace carom::editor
