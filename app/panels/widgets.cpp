#include "panels/widgets.h"

#include "edits/numbers.h"
#include "looks/icons.h"

#include <QApplication>
#include <QColorDialog>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenu>
#include <QTextDocument>

namespace carom::editor {
namespace {

/// Also for a control in a floating panel.
QWidget* outermostWindow(QWidget* widget) {
    while (widget->parentWidget())
        widget = widget->parentWidget();
    return widget;
}

/// So that the next key is a shortcut again.
void focusMainView(QWidget* from) {
    if (const auto* window = qobject_cast<QMainWindow*>(outermostWindow(from))) {
        window->centralWidget()->activateWindow();
        window->centralWidget()->setFocus();
    }
}

} // namespace

TextField::TextField(Notices& notices, const QString& name, Commit commit)
    : notices_(notices), commit_(std::move(commit)) {
    setAccessibleName(name);
    setToolTip(name);
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::editingFinished, this, &TextField::commit);
}

void TextField::commitFocused() {
    if (auto* field = qobject_cast<TextField*>(QApplication::focusWidget()))
        field->commit();
}

void TextField::display(const std::optional<QString>& value) {
    setPlaceholderText(value ? QString() : tr("mixed"));
    displayed_ = value.value_or(QString());
    // Half-typed text was meant for what the field showed before, so it goes.
    if (!isModified() && text() == displayed_)
        return;
    setText(displayed_);
    setCursorPosition(0);
}

bool TextField::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter)
        return QLineEdit::event(event);
    if (event->type() == QEvent::KeyPress) {
        key == Qt::Key_Escape ? setText(displayed_) : commit();
        if (key != Qt::Key_Escape && next_)
            next_();
        else
            focusMainView(this);
    }
    event->accept();
    return true;
}

void TextField::commit() {
    if (!isModified())
        return;
    const QString typed = text();
    setText(displayed_);
    if (const QString refusal = commit_(typed); !refusal.isEmpty())
        notices_.remark(refusal);
}

TextField::Commit numberCommit(NumberRange range, std::function<void(double)> commit) {
    return [range, commit = std::move(commit)](const QString& text) {
        const std::optional<double> value = typedNumber(text);
        if (!value || *value < range.least || *value > range.most)
            return TextField::tr("“%1” is not a number from %2 to %3.")
                .arg(text, formatted(range.least, 6), formatted(range.most, 6));
        commit(*value);
        return QString();
    };
}

void scrollUpAndDown(QScrollArea& area, QWidget* content) {
    area.setWidget(content);
    area.setWidgetResizable(true);
    area.setFrameShape(QFrame::NoFrame);
    area.setFocusPolicy(Qt::NoFocus);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* boldLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

QString plainToolTip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

void showFlag(QCheckBox& box, std::optional<bool> on) {
    box.setCheckState(!on ? Qt::PartiallyChecked : *on ? Qt::Checked : Qt::Unchecked);
    box.setTristate(!on);
}

QComboBox* namedComboBox(const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QToolButton* menuButton(const QString& name, const std::function<void(QMenu&)>& fill) {
    QToolButton* button = iconButton("choose", name, [] {});
    auto* menu = new QMenu(button);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
    QObject::connect(button, &QToolButton::clicked, menu,
                     [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

QString menuText(const QString& text) {
    constexpr qsizetype longest = 60;
    return text.simplified().left(longest).replace('&', "&&");
}

QToolButton* colorButton(const QString& name, const std::function<QString()>& now,
                         const std::function<void(const QString&)>& chosen) {
    QToolButton* button = iconButton({}, name, [] {});
    QObject::connect(button, &QToolButton::clicked, button, [=] {
        if (const QColor color = QColorDialog::getColor(QColor(now()), button->window(), name);
            color.isValid())
            chosen(color.name());
    });
    return button;
}

void showColor(QToolButton& button, const QString& color) {
    QPixmap swatch(16, 16);
    swatch.fill(QColor(color).isValid() ? QColor(color) : button.palette().mid().color());
    button.setIcon(swatch);
}

QToolButton* actionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    return button;
}

QToolButton* iconButton(const QString& icon, const QString& name, const std::function<void()>& clicked) {
    auto* button = new QToolButton;
    button->setIcon(iconNamed(icon));
    button->setAutoRaise(true);
    button->setToolTip(name);
    button->setAccessibleName(name);
    QObject::connect(button, &QToolButton::clicked, button, clicked);
    return button;
}

} // namespace carom::editor
