#include "panels/types_panel.h"

#include "edits/merging.h"
#include "looks/icons.h"
#include "looks/looks.h"

#include <carom/types.h>

#include <QFileInfo>
#include <QTimer>

namespace carom::editor {
namespace {

/// How many values of the type's things do not suit their fields.
int invalidValueCount(const Level& level, const ThingType& type) {
    int count = 0;
    forEachKind([&]<typename T>() {
        if constexpr (mayBeTyped<T>) {
            for (const T& thing : thingsOf<T>(level)) {
                for (const TypeField& field :
                     thing.type == type.name ? std::span(type.fields) : std::span<const TypeField>()) {
                    const Property::Value* value = valueOf(thing.properties, field.name);
                    count += value && faultOf(field, *value) ? 1 : 0;
                }
            }
        }
    });
    return count;
}

} // namespace

TypesPanel::TypesPanel(Document& document, const ActionLookup& action)
    : document_(document), offered_(offeredTypes(document.level())) {
    auto* chooser = new QHBoxLayout;
    chooser->setSpacing(2);
    chooser->addWidget(types_, 1);
    for (const char* id : {"add-type", "remove-type", "take-types"})
        chooser->addWidget(actionButton(action(id)));
    sections_ = {makeTypeSection(action), makeFieldSection()};
    rules_ = new RulesForm(document,
                           {[this] { return &offered_[current_].rules; }, [] { return kindOf<Marker>(); },
                            [this](Draft& draft, const auto& change) {
                                changeType(draft, [&](ThingType& type) { change(type.rules); });
                            }});

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(8, 8, 8, 0);
    layout->addLayout(chooser);
    layout->addWidget(sections_[0]);
    layout->addWidget(makeFieldList());
    layout->addWidget(sections_[1]);
    layout->addWidget(rules_);
    layout->addStretch();
    scrollUpAndDown(*this, content);

    connect(types_, &QComboBox::activated, this, [this](int index) { chooseType(offered_[index].name); });
    connect(fields_, &QListWidget::currentRowChanged, sections_[1], &Section::refresh);
    connect(&document, &Document::changed, this, &TypesPanel::followChange);
}

Section* TypesPanel::makeTypeSection(const ActionLookup& action) {
    using Things = SectionOf<ThingType>::Things;
    auto* section = new SectionOf<ThingType>(
        document_, [this] { return Things{&offered_[current_]}; }, [](const Things&) { return QString(); },
        [this](Draft& draft, const auto& change) { changeType(draft, change); });
    QComboBox* icons = namedComboBox(tr("Icon"));
    for (const auto& [name, title] : typeIcons())
        icons->addItem(iconNamed(iconOf({.icon = name})), title, QString::fromStdString(name));
    connect(icons, &QComboBox::activated, this,
            section->setter<int>(tr("Icon"), [](ThingType& type, int index) {
                type.icon = typeIcons()[index].first;
                type.image.clear();
            }));
    section->whenShown([icons](const Things& types) {
        const QString image = QString::fromStdString(types[0]->image);
        const QString file = QFileInfo(image).fileName();
        const QString icon = QString::fromStdString(types[0]->icon);
        icons->setPlaceholderText(image.isEmpty()                   ? icon
                                  : imagePixmap(image, 16).isNull() ? tr("%1 is missing").arg(file)
                                                                    : file);
        icons->setCurrentIndex(image.isEmpty() ? icons->findData(icon) : -1);
    });
    forEachField<ThingType>([&](const FieldInfo& field, auto member) {
        if (field.key == "icon")
            section->addRow(tr("Icon"), {icons, actionButton(action("type-image"))});
        section->addField(field, member);
    });
    return section;
}

QWidget* TypesPanel::makeFieldList() {
    auto* part = new QWidget;
    auto* layout = new QGridLayout(part);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    fields_->setAccessibleName(tr("Fields"));
    fields_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layout->addWidget(boldLabel(tr("Fields")), 0, 0);
    layout->addWidget(iconButton("add-layer", tr("Add a field"), [this] { addField(); }), 0, 1);
    layout->addWidget(iconButton("remove", tr("Remove the field"), [this] { removeField(); }), 0, 2);
    layout->addWidget(fields_, 1, 0, 1, 3);
    return part;
}

Section* TypesPanel::makeFieldSection() {
    using Things = SectionOf<TypeField>::Things;
    const auto chosen = [this] {
        const std::vector<TypeField>& fields = offered_[current_].fields;
        const int row = fields_->currentRow();
        return row >= 0 && row < std::ssize(fields) ? Things{&fields[row]} : Things();
    };
    const auto changeField = [this](Draft& draft, const std::function<void(TypeField&)>& change) {
        changeType(draft, [&](ThingType& type) {
            change(type.fields.at(fields_->currentRow()));
            normalizeField(type.fields[fields_->currentRow()]);
        });
    };
    auto* section = new SectionOf<TypeField>(
        document_, chosen, [](const Things&) { return QString(); }, changeField);
    forEachField<TypeField>([&]<typename Type>(const FieldInfo& field, Type TypeField::*member) {
        if constexpr (std::is_same_v<Type, double>)
            addBound(*section, field, member);
        else
            section->addField(field, member);
    });
    auto* initial = new ValueEditor(
        document_,
        section->setter<Property::Value>(
            tr("Default"), [](TypeField& field, const Property::Value& value) { field.initial = value; }));
    section->addRow(tr("Default"), {initial});
    section->whenShown([initial, show = section->switchOfLastRow()](const Things& fields) {
        show(fields[0]->kind != ValueKind::Reference);
        initial->display(*fields[0], fields[0]->initial, tr("Default"));
    });
    return section;
}

/// A bound that is left empty does not apply.
void TypesPanel::addBound(SectionOf<TypeField>& section, const FieldInfo& field, double TypeField::*member) {
    const QString name = translated(field.label);
    const double none = defaultsOf<TypeField>().*member;
    const auto set =
        section.setter<double>(name, [member](TypeField& own, double bound) { own.*member = bound; });
    auto* text = new TextField(document_.notices(), name, [set, none](const QString& typed) {
        const std::optional<double> bound = typed.trimmed().isEmpty() ? none : typedNumber(typed);
        if (bound)
            set(*bound);
        return bound ? QString() : tr("“%1” is not a number.").arg(typed);
    });
    section.addRow(name, {text});
    section.whenShown([=, &field, show = section.switchOfLastRow()](const auto& fields) {
        show(appliesTo(field, *fields[0]));
        text->display(fields[0]->*member == none ? QString() : textOfValue(fields[0]->*member));
        text->setPlaceholderText(tr("no limit"));
    });
}

void TypesPanel::changeType(Draft& draft, const std::function<void(ThingType&)>& change) {
    ThingType type = offered_[current_];
    change(type);
    wanted_ = type.name;
    hasChangedType_ = true;
    draft.setType(offered_[current_].name, std::move(type));
}

void TypesPanel::chooseType(const std::string& name) {
    wanted_ = name;
    fields_->setCurrentRow(0);
    rules_->fold();
    refresh();
}

void TypesPanel::addType() {
    const ThingType type{
        .name = unusedName(offered_, tr("type").toStdString()), .color = "#5b9cf5", .icon = "star"};
    wanted_ = type.name;
    document_.edit(tr("Add a Type"), [&](Draft& draft) { draft.setType(type.name, type); });
    auto* name = sections_[0]->findChild<TextField*>();
    name->setFocus();
    name->selectAll();
}

bool TypesPanel::canRemoveType() const {
    return std::ranges::count(document_.level().types, offered_[current_].name, &ThingType::name) > 0;
}

void TypesPanel::removeType() {
    const std::string name = offered_[current_].name;
    if (document_.edit(
            tr("Remove the Type"), [&](Draft& draft) { draft.removeType(name); },
            document_.level().markers.size()) == Document::Outcome::Edited)
        document_.notices().inform(
            tr("The type is gone. Its things stay, and keep their values as plain properties."));
}

void TypesPanel::setImage(const QString& path) {
    document_.edit(tr("Set: %1").arg(tr("Image")), [&](Draft& draft) {
        changeType(draft, [&](ThingType& type) { type.image = path.toStdString(); });
    });
}

void TypesPanel::addField() {
    const auto add = [](ThingType& type) {
        type.fields.push_back(
            {unusedName(type.fields, tr("field").toStdString()), ValueKind::Number, std::int64_t{0}});
    };
    if (document_.edit(tr("Add a Field"), [&](Draft& draft) { changeType(draft, add); }) !=
        Document::Outcome::Edited)
        return;
    fields_->setCurrentRow(fields_->count() - 1);
    // Its rows have their sizes only once the layout has run.
    QTimer::singleShot(0, this, [this] { ensureWidgetVisible(sections_[1]); });
    auto* name = sections_[1]->findChild<TextField*>();
    name->setFocus();
    name->selectAll();
}

void TypesPanel::removeField() {
    const int row = fields_->currentRow();
    const auto remove = [row](ThingType& type) { type.fields.erase(type.fields.begin() + row); };
    if (row >= 0 && document_.edit(tr("Remove a Field"), [&](Draft& draft) { changeType(draft, remove); }) ==
                        Document::Outcome::Edited)
        document_.notices().inform(
            tr("The field is gone. Values other than its default stay as plain properties."));
}

void TypesPanel::followChange(const Change& change) {
    if (change.cause == Change::Cause::Selecting && document_.selection().count() == 1) {
        forEachSelected(document_.content(), document_.selection(), [this]<typename T>(const T& thing) {
            if constexpr (mayBeTyped<T>)
                wanted_ = thing.type;
        });
    } else if (!change.level || change.cause == Change::Cause::Previewing) {
        return;
    }
    const bool isOwnChange = std::exchange(hasChangedType_, false) && change.cause == Change::Cause::Editing;
    if (!isVisible() && !isOwnChange)
        return;
    refresh();
    if (const int invalidValues = isOwnChange ? invalidValueCount(document_.level(), offered_[current_]) : 0;
        invalidValues > 0)
        document_.notices().remark(
            tr("%Ln value(s) no longer suit(s) the type. They are kept, and listed as problems.", nullptr,
               invalidValues));
}

void TypesPanel::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void TypesPanel::refresh() {
    offered_ = offeredTypes(document_.level());
    const auto named = std::ranges::find(offered_, std::exchange(wanted_, {}), &ThingType::name);
    current_ = static_cast<int>(named != offered_.end()
                                    ? named - offered_.begin()
                                    : std::min<std::ptrdiff_t>(current_, std::ssize(offered_) - 1));
    types_->clear();
    for (const ThingType& type : offered_)
        types_->addItem(appearanceOf(type, Theme()).toIcon(), QString::fromStdString(type.name).simplified());
    types_->setCurrentIndex(current_);

    const QSignalBlocker quiet(fields_);
    const int row = std::max(0, fields_->currentRow());
    fields_->clear();
    const FieldInfo& kinds = std::ranges::find(fieldsOf<TypeField>(), "kind", [](const auto& field) {
                                 return field.info.key;
                             })->info;
    for (const TypeField& field : offered_[current_].fields)
        fields_->addItem(QString::fromStdString(field.name).simplified() + " · " +
                         translated(choiceOf(kinds, field.kind).label));
    fields_->setFixedHeight(std::clamp(fields_->count(), 1, 6) *
                                std::max(fields_->sizeHintForRow(0), fontMetrics().height()) +
                            6);
    fields_->setCurrentRow(std::min(row, fields_->count() - 1));
    for (Section* section : sections_)
        section->refresh();
    rules_->display(QObject::tr("Rules"));
    emit currentChanged();
}

} // namespace carom::editor
