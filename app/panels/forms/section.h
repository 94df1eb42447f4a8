#pragma once

#include "document/document.h"
#include "edits/actions.h"
#include "edits/numbers.h"
#include "edits/types.h"
#include "formats/base/translate.h"
#include "panels/forms/value_editor.h"

#include <carom/types.h>

#include <QGridLayout>
#include <QMenu>

namespace carom::editor {

/// The inspector's fields for one kind of thing. It hides itself when there is none.
class Section : public QWidget {
public:
    Section();
    virtual void refresh() = 0;
    void addRow(QWidget* widget);
    void addRow(const QString& label, const std::vector<QWidget*>& fields);
    /// The last row must have a label.
    void extendLastRow(QWidget* widget);
    /// Gives the controls of the last row this tooltip.
    void explainLastRow(const QString& help);
    /// Returns a function that shows or hides the last row.
    std::function<void(bool)> switchOfLastRow();
    /// From now on, rarely used fields show only when they are off their defaults, or when the designer asks.
    void foldDefaults();
    /// Says which fields are never folded, in place of their tables.
    void setBasicFields(std::function<bool(const FieldInfo&)> isBasic) { isBasic_ = std::move(isBasic); }
    /// While this switch is on, the fields that only change a look are never folded.
    void showLooksWith(const QAction* view);
    /// Adds the "More settings" button.
    void addUnfolder();

protected:
    /// What may be typed: the field's range, as far as the inspector can show it.
    static NumberRange rangeOf(const FieldInfo& field);
    /// The names of the field's choices, or of the layers.
    static QStringList choicesOf(const FieldInfo& field, const Level& level);
    static QString nameOfLinked(const std::string& link, const Document& document);
    /// Offers the level's keys and other counters.
    static QToolButton* keyMenu(const Document& document, const std::function<void(const QString&)>& choose);
    /// Takes any text, but for a surface only a colour, by its number or its English name, or the whole path
    /// of an image.
    static TextField::Commit textCommit(FieldRole role, const std::function<void(const QString&)>& set);
    /// Takes a number, or an empty text for none.
    static TextField::Commit optionalCommit(NumberRange range,
                                            const std::function<void(std::optional<double>)>& set);
    /// With commas between them.
    static QString textOf(const Names& names);
    static Names namesTyped(QString text);
    /// The translated title of one of `standardPasses`.
    static QString titleOfPass(std::string_view name);

    /// Whether the field is hidden while it has its default.
    bool isFolded(const FieldInfo& field) const;

    QLabel* heading_ = boldLabel();

private:
    struct Row {
        QLabel* label = nullptr; ///< Both are null for a row of one wide control.
        QHBoxLayout* layout = nullptr;
        std::vector<QWidget*> controls;
    };

    /// Not a QFormLayout, which in Qt 6.4 writes out of bounds once it has hidden rows and wrapping labels.
    QGridLayout* grid_ = new QGridLayout(this);
    Row lastRow_;
    QToolButton* unfolder_ = nullptr;
    const QAction* view_ = nullptr;
    std::function<bool(const FieldInfo&)> isBasic_ = &FieldInfo::isBasic;
};

} // namespace carom::editor
