#pragma once

// Small controls that the panels share.

#include "document/notices.h"

#include <carom/level_file.h>

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

#include <functional>
#include <optional>

namespace carom::editor {

/// A line of text that is handed over when the designer has changed it and moves on.
class TextField : public QLineEdit {
    Q_OBJECT
public:
    /// `commit` returns why it cannot take the text, or nothing.
    using Commit = std::function<QString(const QString&)>;
    TextField(Notices& notices, const QString& name, Commit commit);

    /// Hands over what is half typed into the field that has the focus, if one has.
    static void commitFocused();
    /// No value means that the selected things differ.
    void display(const std::optional<QString>& value);
    /// Where Enter leads, if not back to the canvas.
    void setNext(std::function<void()> next) { next_ = std::move(next); }
    QSize sizeHint() const override { return {64, QLineEdit::sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;

private:
    void commit();

    Notices& notices_;
    Commit commit_;
    std::function<void()> next_;
    QString displayed_;
};

struct NumberRange {
    double least = -limits::coordinate;
    double most = limits::coordinate;
};
/// Takes text as a number in the user's locale, if it lies in `range`.
TextField::Commit numberCommit(NumberRange range, std::function<void(double)> commit);

/// Finds one of the window's actions by its id, for a panel's buttons and menus.
using ActionLookup = std::function<QAction*(const QString& id)>;

/// Makes the area a frameless panel of `content`, which is as wide as it is.
void scrollUpAndDown(QScrollArea& area, QWidget* content);
/// Wraps its lines, and never reads its text as markup.
QLabel* plainLabel(const QString& text = {});
QLabel* boldLabel(const QString& text = {});
/// A tooltip that shows `text` as it is.
QString plainToolTip(const QString& text);
/// No value means that the selected things differ.
void showFlag(QCheckBox& box, std::optional<bool> on);
QComboBox* namedComboBox(const QString& name);
/// A small button whose menu `fill` makes anew each time.
QToolButton* menuButton(const QString& name, const std::function<void(QMenu&)>& fill);
/// A user's text as that of a menu's item.
QString menuText(const QString& text);
/// A button that shows the colour which `now` gives, "#rrggbb" or empty, and asks for another. `showColor`
/// paints it.
QToolButton* colorButton(const QString& name, const std::function<QString()>& now,
                         const std::function<void(const QString&)>& chosen);
void showColor(QToolButton& button, const QString& color);
QToolButton* actionButton(QAction* action);
QToolButton* iconButton(const QString& icon, const QString& name, const std::function<void()>& clicked);

} // namespace carom::editor
