#pragma once

#include "panels/forms/value_editor.h"

#include <QVBoxLayout>

namespace carom::editor {

/// Edits the game's own properties of one or many things at once.
class PropertiesForm : public QWidget {
    Q_OBJECT
public:
    /// Applies a change to the properties of each thing, as one undo step.
    using Changer = std::function<void(const std::function<void(Properties&)>&)>;
    PropertiesForm(Document& document, Changer change);

    /// The fields of the things' `type`, which may be null, are left out.
    void display(const std::vector<const Properties*>& all, const ThingType* type);

private:
    struct Row {
        QWidget* widget;
        TextField* name;
        ValueEditor* value;
    };

    bool isField(const std::string& name) const;
    void addRow();
    QString rename(std::size_t row, const std::string& name);

    Document& document_;
    Changer change_;
    Properties shown_; ///< Each name once, with the first value found.
    std::vector<Row> rows_;
    std::vector<TypeField> fields_;
    QVBoxLayout* rowLayout_ = new QVBoxLayout;
};

} // namespace carom::editor
