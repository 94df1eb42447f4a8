#include "panels/explain_panel.h"

#include "edits/numbers.h"
#include "looks/icons.h"
#include "playtest/body_names.h"

#include <carom/query.h>

#include <QFormLayout>

namespace carom::editor {
namespace {

constexpr int legRole = Qt::UserRole;
constexpr int candidateRole = Qt::UserRole + 1;
constexpr qsizetype maxInToolTip = 40;

QTreeWidgetItem* addDetail(QTreeWidgetItem* parent, const QString& text, const QStringList& members = {}) {
    auto* item = new QTreeWidgetItem(parent, {text});
    item->setData(0, legRole, parent->data(0, legRole));
    item->setToolTip(0, plainToolTip(members.isEmpty() ? text
                                                       : members.mid(0, maxInToolTip).join("  ") +
                                                             (members.size() > maxInToolTip ? " …" : "")));
    return item;
}

} // namespace

ExplainPanel::ExplainPanel(Playtest& playtest) : playtest_(playtest) {
    body_->setAccessibleName(tr("Body"));
    body_->setToolTip(
        tr("The player, or a ball by its number. While paused, a click on a body chooses it too."));
    body_->setPrefix(tr("Ball "));
    legs_->setAccessibleName(tr("Legs of the move"));
    legs_->setHeaderHidden(true);
    legs_->setIndentation(10);
    legs_->setUniformRowHeights(true);

    auto* layout = new QFormLayout(this);
    layout->setContentsMargins(4, 6, 4, 4);
    layout->addRow(tr("Body"), body_);
    layout->addRow(summary_);
    layout->addRow(legs_);

    // Nobody can read 60 lists a second.
    throttle_.setSingleShot(true);
    throttle_.setInterval(200);
    connect(&throttle_, &QTimer::timeout, this, &ExplainPanel::refresh);
    connect(&playtest, &Playtest::changed, this, [this] {
        if (playtest_.isPaused() || !playtest_.isActive())
            refresh();
        else if (!throttle_.isActive())
            throttle_.start();
    });
    connect(body_, &QSpinBox::valueChanged, &playtest, &Playtest::chooseBody);
    connect(legs_, &QTreeWidget::currentItemChanged, this, &ExplainPanel::focusCurrentRow);
}

void ExplainPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ExplainPanel::refresh() {
    throttle_.stop();
    if (!isVisible())
        return;
    const QSignalBlocker quietBody(body_);
    const QSignalBlocker quietLegs(legs_);
    const std::optional<BodyIndex> body = playtest_.chosenBody();
    const Bodies& bodies = playtest_.now();
    const bool hasPlayer = !body || bodies.player;
    body_->setEnabled(body.has_value());
    body_->setSpecialValueText(hasPlayer ? nameOfBody(playerBody) : QString());
    body_->setRange(hasPlayer ? playerBody : 0, static_cast<int>(bodies.balls.size()) - 1);
    if (body_->value() != body.value_or(playerBody))
        body_->setValue(body.value_or(playerBody));

    const Trace* trace = body ? playtest_.traceOf(*body) : nullptr;
    summary_->setText(summaryOf(trace));
    legs_->clear();
    for (int i = 0; trace && i < std::ssize(trace->legs); ++i)
        addLeg(trace->legs[i], i);
    legs_->expandAll();
}

QString ExplainPanel::summaryOf(const Trace* trace) const {
    if (!playtest_.isActive())
        return tr("Start a playtest and pause it to see why a body went where it went.");
    if (!trace)
        return tr("Step forward to see a move.");
    QStringList lines{
        tr("Step %1: %Ln leg(s)", nullptr, static_cast<int>(trace->legCount)).arg(playtest_.step())};
    if (trace->legCount > trace->legs.size())
        lines << tr("The first %1 are listed.").arg(trace->legs.size());
    if (trace->motion.stuck)
        lines << tr("Stuck: it overlaps walls, and there is no room for it.");
    if (trace->motion.capped)
        lines << tr("It reached the cap on hits in one step, and the rest of its move was dropped.");
    const History& history = playtest_.history();
    if (playtest_.step() > history.first() && playtest_.step() <= history.last()) {
        for (const Happening& happening : history.stepTo(playtest_.step()).happenings)
            lines << happening.text;
    }
    return lines.join('\n');
}

void ExplainPanel::addLeg(const Leg& leg, int index) {
    const QString title =
        leg.kind == Leg::Kind::PushOut ? tr("Leg %1: pushed out by %2") : tr("Leg %1: moved %2");
    auto* item =
        new QTreeWidgetItem(legs_, {title.arg(index + 1).arg(formatted(distance(leg.from, leg.to), 3))});
    item->setData(0, legRole, index);
    item->setToolTip(0, tr("From %1 to %2").arg(formatted(leg.from, 4), formatted(leg.to, 4)));

    QStringList cells;
    for (const Cell cell : leg.cells)
        cells << QString("(%1, %2)").arg(cell.x).arg(cell.y);
    // A game has a wall of its own for each border between floors that can stop a body.
    const auto isLedge = [this](WallId id) { return !Query(playtest_.game().world()).wall(id); };
    QStringList walls;
    for (const WallId id : leg.tested)
        walls << (isLedge(id) ? tr("Ledge") : QString::number(id));
    addDetail(item, tr("Cells visited: %1").arg(formattedCount(cells.size())), cells);
    addDetail(item, tr("Walls tested: %1").arg(formattedCount(walls.size())), walls);

    for (int i = 0; i < std::ssize(leg.candidates); ++i) {
        const Hit& hit = leg.candidates[i].hit;
        const bool wins = hit.t == leg.candidates[0].hit.t;
        const std::optional<BodyIndex> other = leg.candidates[i].other;
        const QString what =
            other ? nameOfBody(*other)
            : isLedge(hit.wall)
                ? tr("Ledge")
                : (playtest_.game().isMoving(hit.wall) ? tr("Moving wall %1") : tr("Wall %1")).arg(hit.wall);
        QTreeWidgetItem* row = addDetail(
            item, (wins ? tr("%1 first, t = %2") : tr("%1 later, t = %2")).arg(what, formatted(hit.t, 4)));
        row->setIcon(0, iconNamed(wins ? "earliest" : "later"));
        row->setData(0, candidateRole, i);
        if (!wins)
            continue;
        for (const QString& text :
             {tr("Point: %1").arg(formatted(hit.point, 3)), tr("Normal: %1").arg(formatted(hit.normal, 3))})
            addDetail(row, text)->setData(0, candidateRole, i);
    }
    if (leg.velocityBefore == leg.velocityAfter) {
        addDetail(item, tr("Velocity: %1").arg(formatted(leg.velocityBefore, 1)));
    } else {
        addDetail(item, tr("Velocity before: %1").arg(formatted(leg.velocityBefore, 1)));
        addDetail(item, tr("Velocity after: %1").arg(formatted(leg.velocityAfter, 1)));
    }
}

void ExplainPanel::focusCurrentRow() {
    const QTreeWidgetItem* item = legs_->currentItem();
    // The rows of a running playtest are of a step that has passed.
    if (!item || !playtest_.isPaused())
        return;
    const QVariant candidate = item->data(0, candidateRole);
    playtest_.setFocus(
        Playtest::Focus{item->data(0, legRole).toUInt(),
                        candidate.isValid() ? std::optional<std::size_t>(candidate.toUInt()) : std::nullopt});
}

} // namespace carom::editor
