#include "panels/forms/properties_form.h"

#include "edits/merging.h"

#include <QMenu>
#include <QPushButton>

namespace carom::editor {
namespace {

constexpr std::size_t maxPropertyRows = 200;

} // namespace

PropertiesForm::PropertiesForm(Document& document, Changer change)
    : document_(document), change_(std::move(change)) {
    auto* add = new QPushButton(tr("Add Property"));
    add->setToolTip(tr("Properties are your game's own data. Carom keeps them as they are."));
    auto* kinds = new QMenu(add);
    const auto offer = [&](const QString& kind, const Property::Value& value) {
        kinds->addAction(kind, this, [this, value] {
            const std::string name = unusedName(shown_, tr("property").toStdString());
            change_([&](Properties& properties) {
                properties.push_back({unusedName(properties, name), value});
            });
            if (const auto added = std::ranges::find(shown_, name, &Property::name); added != shown_.end()) {
                rows_[added - shown_.begin()].name->setFocus();
                rows_[added - shown_.begin()].name->selectAll();
            }
        });
    };
    offer(tr("Text"), std::string());
    offer(tr("Number"), std::int64_t{0});
    offer(tr("Yes or No"), true);
    add->setMenu(kinds);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(rowLayout_);
    layout->addWidget(add, 0, Qt::AlignLeft);
}

bool PropertiesForm::isField(const std::string& name) const {
    return std::ranges::count(fields_, name, &TypeField::name) > 0;
}

void PropertiesForm::display(const std::vector<const Properties*>& all, const ThingType* type) {
    fields_ = type ? type->fields : std::vector<TypeField>();
    shown_.clear();
    std::vector<std::size_t> agreeing;
    for (const Properties* properties : all) {
        for (const Property& property : *properties) {
            const auto known = std::ranges::find(shown_, property.name, &Property::name);
            if (known != shown_.end()) {
                agreeing[known - shown_.begin()] += known->value == property.value ? 1 : 0;
            } else if (shown_.size() < maxPropertyRows && !isField(property.name)) {
                shown_.push_back(property);
                agreeing.push_back(1);
            }
        }
    }
    while (rows_.size() < shown_.size())
        addRow();
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Row& row = rows_[i];
        row.widget->setVisible(i < shown_.size());
        if (i >= shown_.size())
            continue;
        const Property::Value& value = shown_[i].value;
        const ValueKind kind = std::holds_alternative<std::string>(value) ? ValueKind::Text
                               : std::holds_alternative<bool>(value)      ? ValueKind::Flag
                                                                          : ValueKind::Number;
        row.name->display(QString::fromStdString(shown_[i].name));
        row.value->display({.kind = kind}, agreeing[i] == all.size() ? std::optional(value) : std::nullopt,
                           tr("Property value"));
    }
}

void PropertiesForm::addRow() {
    const std::size_t index = rows_.size();
    const Row row{
        new QWidget,
        new TextField(document_.notices(), tr("Property name"),
                      [this, index](const QString& text) { return rename(index, text.toStdString()); }),
        new ValueEditor(document_, [this, index](const Property::Value& value) {
            if (index < shown_.size())
                change_([&, name = shown_[index].name](Properties& properties) {
                    setValue(properties, name, value);
                });
        })};
    row.name->setNext([row] { row.value->setFocus(Qt::TabFocusReason); });
    QToolButton* remove = iconButton("remove", tr("Remove the property"), [this, index] {
        change_([name = shown_[index].name](Properties& properties) {
            std::erase_if(properties, [&](const Property& property) { return property.name == name; });
        });
    });

    auto* layout = new QHBoxLayout(row.widget);
    layout->setContentsMargins({});
    layout->addWidget(row.name, 1);
    layout->addWidget(row.value, 1);
    layout->addWidget(remove);
    rowLayout_->addWidget(row.widget);
    rows_.push_back(row);
}

QString PropertiesForm::rename(std::size_t row, const std::string& name) {
    if (row >= shown_.size() || name == shown_[row].name)
        return {};
    if (name.empty() || isField(name) || unusedName(shown_, name) != name)
        return tr("Each property needs a name of its own.");
    change_([&, old = shown_[row].name](Properties& properties) {
        if (const auto found = std::ranges::find(properties, old, &Property::name); found != properties.end())
            found->name = unusedName(properties, name); // It may have more than are shown.
    });
    return {};
}

} // namespace carom::editor
