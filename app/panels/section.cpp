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

} // namespace carom::editor
