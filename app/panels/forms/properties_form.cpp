#include "panels/forms/properties_form.h"

#include "edits/merging.h"

#include <QMenu>
#include <QPushButton>

namespace carom::editor {
namespace {

constexpr std::size_t maxPropertyRows = 200;

} // namespace

PropertiesForm::PropertiesForm(Notices& notices, Changer change)
    : notices_(notices), change_(std::move(change)) {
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
        const bool mixed = agreeing[i] != all.size();
        const bool* flag = std::get_if<bool>(&shown_[i].value);
        row.name->display(QString::fromStdString(shown_[i].name));
        row.text->display(mixed ? std::nullopt : std::optional(textOfValue(shown_[i].value)));
        row.text->setVisible(!flag);
        row.flag->setVisible(flag);
        showFlag(*row.flag, mixed ? std::nullopt : std::optional(flag && *flag));
    }
}

void PropertiesForm::addRow() {
    const std::size_t index = rows_.size();
    const Row row{
        new QWidget,
        new TextField(notices_, tr("Property name"),
                      [this, index](const QString& text) { return rename(index, text.toStdString()); }),
        new TextField(notices_, tr("Property value"),
                      [this, index](const QString& text) { return setFromText(index, text); }),
        new QCheckBox};
    row.name->setNext([row] {
        row.text->isVisible() ? row.text->setFocus() : row.flag->setFocus();
        row.text->selectAll();
    });
    row.flag->setAccessibleName(tr("Property value"));
    connect(row.flag, &QCheckBox::clicked, this,
            [this, index](bool checked) { assign(std::string(shown_[index].name), checked); });
    QToolButton* remove = iconButton("remove", tr("Remove the property"), [this, index] {
        change_([name = shown_[index].name](Properties& properties) {
            std::erase_if(properties, [&](const Property& property) { return property.name == name; });
        });
    });

    auto* layout = new QHBoxLayout(row.widget);
    layout->setContentsMargins({});
    layout->addWidget(row.name, 1);
    layout->addWidget(row.text, 1);
    layout->addWidget(row.flag, 1);
    layout->addWidget(remove);
    rowLayout_->addWidget(row.widget);
    rows_.push_back(row);
}

void PropertiesForm::assign(const std::string& name, const Property::Value& value) {
    change_([&](Properties& properties) { setValue(properties, name, value); });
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

QString PropertiesForm::setFromText(std::size_t row, const QString& text) {
    if (row >= shown_.size())
        return {};
    const Property old = shown_[row];
    const std::optional<Property::Value> value =
        std::holds_alternative<std::string>(old.value) ? text.toStdString() : numberValue(text);
    if (!value)
        return tr("“%1” is not a number.").arg(text);
    assign(old.name, *value);
    return {};
}

} // namespace carom::editor
