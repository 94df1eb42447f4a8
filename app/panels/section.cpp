#include "panels/section.h"

namespace carom::editor {

Section::Section() {
    QFont bold = heading_->font();
    bold.setBold(true);
    heading_->setFont(bold);
    form_->setContentsMargins(0, 0, 0, 8);
    form_->setVerticalSpacing(4);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->addRow(heading_);
}

void Section::addRow(const QString& label, const std::vector<QWidget*>& fields) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QWidget* field : fields)
        row->addWidget(field, 1);
    form_->addRow(label, row);
}

void Section::explainLastRow(const QString& help) {
    QLayoutItem* row = form_->itemAt(form_->rowCount() - 1, QFormLayout::FieldRole);
    for (int i = 0; i < (row->layout() ? row->layout()->count() : 1); ++i)
        (row->layout() ? row->layout()->itemAt(i) : row)->widget()->setToolTip(plainToolTip(help));
}

std::function<void(bool)> Section::switchOfLastRow() {
    return [form = form_, row = form_->rowCount() - 1](bool shown) { form->setRowVisible(row, shown); };
}

NumberRange Section::rangeOf(const FieldInfo& field) {
    constexpr double finestShown = 1e-4;
    const FieldRange& range = field.range;
    const auto bounded = [](double bound) {
        return std::abs(bound) == std::numeric_limits<double>::max()
                   ? std::copysign(limits::coordinate, bound)
                   : bound;
    };
    return {bounded(range.least) + (range.aboveLeast ? finestShown : 0), bounded(range.most)};
}

QStringList Section::choicesOf(const FieldInfo& field, const Level& level) {
    QStringList names;
    for (const FieldChoice& choice : field.choices)
        names << translated(choice.label);
    if (field.role == FieldRole::Layer) {
        for (const Layer& layer : level.layers)
            names << QString::fromStdString(layer.name);
    }
    return names;
}

} // namespace carom::editor
