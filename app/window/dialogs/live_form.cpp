#include "window/dialogs/live_form.h"

#include "edits/numbers.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>

namespace carom::editor {

LiveForm::LiveForm(Editor& editor, const QString& name, std::vector<Entry> entries, Editing editing)
    : QFrame(&editor.canvas()), tab_(editor.tab()), settings_(editor.settings), name_(name),
      entries_(std::move(entries)), editing_(std::move(editing)) {
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 10, 8);
    grid->setVerticalSpacing(2);
    auto* title = new QLabel(tr("%1 · Enter: do it · Esc: cancel").arg(name));
    title->setTextFormat(Qt::PlainText);
    grid->addWidget(title, 0, 0, 1, static_cast<int>(entries_.size()) + 1);
    for (const Entry& entry : entries_) {
        const auto column = static_cast<int>(controls_.size());
        if (entry.kind != Entry::Kind::Flag)
            grid->addWidget(new QLabel(entry.label), 1, column);
        grid->addWidget(controls_.emplace_back(controlFor(entry)), 2, column);
    }
    grid->addWidget(iconButton("sealed", tr("Do it"), [this] { finish(true); }), 2,
                    static_cast<int>(controls_.size()), Qt::AlignRight);
    adjustSize();
    move(std::max(0, parentWidget()->width() - width() - 10), 10);
    show();
    controls_.front()->setFocus(Qt::TabFocusReason);
    showResult();

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (now && !isAncestorOf(now))
            finish(false);
    });
    connect(&tab_.document, &Document::changed, this, [this](const Change& change) {
        if (change.cause != Change::Cause::Previewing && change.cause != Change::Cause::Regridding)
            finish(false);
    });
}

QWidget* LiveForm::controlFor(const Entry& entry) {
    const double value =
        entry.setting.isEmpty() ? entry.value : settings_.value(entry.setting, entry.value).toDouble();
    if (entry.kind == Entry::Kind::Flag) {
        auto* box = new QCheckBox(entry.label);
        box->setChecked(value != 0);
        connect(box, &QCheckBox::toggled, this, &LiveForm::showResult);
        return box;
    }
    auto* field = new QLineEdit(formatted(value, 4));
    field->setAccessibleName(entry.label);
    field->setToolTip(tr("From %1 to %2").arg(formatted(entry.range.least, 4), formatted(entry.range.most)));
    field->setFixedWidth(76);
    connect(field, &QLineEdit::textEdited, this, &LiveForm::showResult);
    return field;
}

bool LiveForm::event(QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return QFrame::event(event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter)
        return QFrame::event(event);
    if (event->type() == QEvent::KeyPress)
        finish(key != Qt::Key_Escape);
    event->accept();
    return true;
}

bool LiveForm::focusNextPrevChild(bool next) {
    const auto count = std::ssize(controls_);
    const auto current = std::ranges::find(controls_, focusWidget()) - controls_.begin();
    controls_[(current + (next ? 1 : count - 1)) % count]->setFocus(Qt::TabFocusReason);
    return true;
}

std::optional<std::vector<double>> LiveForm::values() {
    std::vector<double> values;
    for (const Entry& entry : entries_) {
        QWidget* control = controls_[values.size()];
        const std::optional<double> value = entry.kind == Entry::Kind::Flag
                                                ? static_cast<QCheckBox*>(control)->isChecked()
                                                : typedNumber(static_cast<QLineEdit*>(control)->text());
        if (!value || *value < entry.range.least || *value > entry.range.most ||
            (entry.kind == Entry::Kind::Count && *value != std::floor(*value))) {
            tab_.notices.remark(
                (entry.kind == Entry::Kind::Count ? tr("“%1” takes a whole number from %2 to %3.")
                                                  : tr("“%1” takes a number from %2 to %3."))
                    .arg(entry.label, formatted(entry.range.least, 4), formatted(entry.range.most)));
            return std::nullopt;
        }
        values.push_back(*value);
    }
    return values;
}

void LiveForm::showResult() {
    constexpr double maxShownThings = 20'000;
    tab_.document.cancelPreview();
    tab_.notices.withdraw();
    const std::optional<std::vector<double>> now = values();
    auto things = static_cast<double>(tab_.document.selection().count());
    for (std::size_t i = 0; now && i < entries_.size(); ++i)
        things *= entries_[i].kind == Entry::Kind::Count ? (*now)[i] : 1;
    if (now && things <= maxShownThings && tab_.document.rooms().isUpToDate())
        tab_.document.preview([&](Draft& draft) { editing_(draft, *now); });
    tab_.toolbox.refresh();
}

void LiveForm::finish(bool accepted) {
    const std::optional<std::vector<double>> now = accepted ? values() : std::nullopt;
    if ((accepted && !now) || std::exchange(isDone_, true))
        return;
    tab_.document.cancelPreview();
    if (now) {
        std::size_t things = tab_.document.rooms().isUpToDate() ? tab_.document.selection().count()
                                                                : tab_.document.level().walls.size();
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            things *= entries_[i].kind == Entry::Kind::Count ? static_cast<std::size_t>((*now)[i]) : 1;
            if (!entries_[i].setting.isEmpty())
                settings_.setValue(entries_[i].setting, (*now)[i]);
        }
        // After a refusal the form stays open for another number.
        if (tab_.document.edit(
                name_, [&](Draft& draft) { editing_(draft, *now); }, things) == Document::Outcome::Refused) {
            isDone_ = false;
            controls_.front()->setFocus();
            return static_cast<QLineEdit*>(controls_.front())->selectAll();
        }
    }
    if (isAncestorOf(QApplication::focusWidget()))
        tab_.canvas.setFocus();
    hide();
    deleteLater();
}

} // namespace carom::editor
