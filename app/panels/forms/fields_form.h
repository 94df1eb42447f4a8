#pragma once

#include "panels/forms/properties_form.h"

#include <QFormLayout>

namespace carom::editor {

/// Edits the values that one or many things have for the fields of their type.
class FieldsForm : public QWidget {
public:
    FieldsForm(Document& document, PropertiesForm::Changer change);

    /// `type` may be null.
    void display(const std::vector<const Properties*>& all, const ThingType* type);

private:
    Document& document_;
    PropertiesForm::Changer change_;
    std::vector<TypeField> fields_;
    QFormLayout* rows_ = new QFormLayout(this);
};

} // namespace carom::editor
