#pragma once

#include "panels/controls.h"

#include <carom/level.h>

#include <QCheckBox>
#include <QVBoxLayout>

namespace carom::editor {

/// Edits the game's own properties of one or many things at once.
class PropertiesForm : public QWidget {
    Q_OBJECT
public:
    /// Applies a change to the properties of each thing, as one undo step.
    using Changer = std::function<void(const std::function<void(Properties&)>&)>;
    PropertiesForm(Notices& notices, Changer change);

    void display(const std::vector<const Properties*>& all);

private:
    struct Row {
        QWidget* widget;
        TextField* name;
        TextField* text;
        QCheckBox* flag;
    };

    void addRow();
    void assign(const std::string& name, const Property::Value& value);
    QString rename(std::size_t row, const std::string& name);
    QString setFromText(std::size_t row, const QString& text);

    Notices& notices_;
    Changer change_;
    Properties shown_; ///< Each name once, with the first value found.
    std::vector<Row> rows_;
    QVBoxLayout* rowLayout_ = new QVBoxLayout;
};

} // namespace carom::editor
