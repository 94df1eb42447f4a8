#include "panels/forms/fields_form.h"

#include <carom/types.h>

namespace carom::editor {

FieldsForm::FieldsForm(Document& document, PropertiesForm::Changer change)
    : document_(document), change_(std::move(change)) {
    rows_->setContentsMargins(12, 0, 0, 4);
    rows_->setVerticalSpacing(4);
}

void FieldsForm::display(const std::vector<const Properties*>& all, const ThingType* type) {
    fields_ = type ? type->fields : std::vector<TypeField>();
    setVisible(!fields_.empty());
    for (int row = rows_->rowCount(); row < std::ssize(fields_); ++row) {
        const auto set = [this, row](const Property::Value& value) {
            change_(
                [&, name = fields_[row].name](Properties& properties) { setValue(properties, name, value); });
        };
        rows_->addRow(plainLabel(), new ValueEditor(document_, set));
    }
    for (int row = 0; row < rows_->rowCount(); ++row) {
        rows_->setRowVisible(row, row < std::ssize(fields_));
        if (row >= std::ssize(fields_))
            continue;
        const TypeField& field = fields_[row];
        const auto valueIn = [&](const Properties* properties) -> const Property::Value& {
            const Property::Value* value = valueOf(*properties, field.name);
            return value ? *value : field.initial;
        };
        const bool agree = std::ranges::all_of(
            all, [&](const Properties* other) { return valueIn(other) == valueIn(all[0]); });
        const QString name = QString::fromStdString(field.name).simplified();
        auto* label = static_cast<QLabel*>(rows_->itemAt(row, QFormLayout::LabelRole)->widget());
        label->setWordWrap(false);
        label->setText(fontMetrics().elidedText(name, Qt::ElideRight, 110));
        static_cast<ValueEditor*>(rows_->itemAt(row, QFormLayout::FieldRole)->widget())
            ->display(field, agree ? std::optional(valueIn(all[0])) : std::nullopt, name);
    }
}

} // namespace carom::editor
