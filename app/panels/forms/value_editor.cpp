#include "panels/forms/value_editor.h"

#include "document/finding.h"
#include "edits/numbers.h"
#include "formats/base/translate.h"
#include "looks/icons.h"

#include <carom/text.h>
#include <carom/types.h>

#include <QHBoxLayout>
#include <QLocale>
#include <QMenu>

namespace carom::editor {
namespace {

std::vector<ThingRef> referableIn(const Level& level) {
    std::vector<ThingRef> things;
    forEachKind([&]<typename T>() {
        if constexpr (requires(T thing) { thing.name; }) {
            for (const T& thing : thingsOf<T>(level))
                things.push_back({kindOf<T>(), thing.id});
        }
    });
    return things;
}

} // namespace

QString textOfValue(const Property::Value& value) {
    if (const auto* text = std::get_if<std::string>(&value))
        return QString::fromStdString(*text);
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return QString::number(*whole);
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const auto* number = std::get_if<double>(&value);
    return number ? locale.toString(*number, 'g', QLocale::FloatingPointShortest) : QString();
}

std::optional<Property::Value> numberValue(const QString& text) {
    bool whole = false;
    if (const std::int64_t exact = text.toLongLong(&whole); whole)
        return exact;
    const std::optional<double> number = typedNumber(text);
    if (number && *number == std::floor(*number) && std::abs(*number) < 0x1p63)
        return static_cast<std::int64_t>(*number);
    return number;
}

void setValue(Properties& properties, const std::string& name, const Property::Value& value) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    (found != properties.end() ? *found : properties.emplace_back(Property{name})).value = value;
}

ValueEditor::ValueEditor(Document& document, Setter set)
    : document_(document), set_(std::move(set)),
      text_(
          new TextField(document.notices(), tr("Value"), [this](const QString& text) { return take(text); })),
      color_(colorButton(
          tr("Choose a colour"), [this] { return text_->text(); },
          [this](const QString& color) { set_(color.toStdString()); })),
      things_(menuButton(tr("Choose a thing"), [this](QMenu& menu) {
          offerNearThings(menu, document_, tr("None"), {}, [this](const std::string& link) { set_(link); });
      })) {
    connect(flag_, &QCheckBox::clicked, this, set_);
    connect(choice_, &QComboBox::activated, this,
            [this](int index) { set_(std::string(field_.choices.all()[index])); });
    warning_->setPixmap(iconNamed("error").pixmap(16));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* control : std::initializer_list<QWidget*>{text_, flag_, choice_})
        layout->addWidget(control, 1);
    for (QWidget* extra : std::initializer_list<QWidget*>{color_, things_, warning_})
        layout->addWidget(extra);
}

void ValueEditor::display(const TypeField& field, const std::optional<Property::Value>& value,
                          const QString& name) {
    field_ = field;
    std::optional<Error> fault = value ? faultOf(field, *value) : std::nullopt;
    std::optional<QString> text = value ? std::optional(textOfValue(*value)) : std::nullopt;
    if (const auto target =
            text && field.kind == ValueKind::Reference ? referenceIn(text->toStdString()) : std::nullopt) {
        if (const QString thing = nameOf(document_.content(), *target); !thing.isEmpty())
            text = thing;
        else
            fault = Error{.message = {CAROM_TEXT("core", "There is no such thing in the level.")}};
    }
    text_->display(text);
    const bool* flag = value ? std::get_if<bool>(&*value) : nullptr;
    showFlag(*flag_, flag ? std::optional(*flag) : std::nullopt);
    choice_->clear();
    for (const std::string& choice : field.choices.all())
        choice_->addItem(QString::fromStdString(choice));
    choice_->setPlaceholderText(text.value_or(TextField::tr("mixed")));
    choice_->setCurrentIndex(text ? choice_->findText(*text) : -1);
    showColor(*color_, text.value_or(QString()));

    text_->setVisible(field.kind != ValueKind::Flag && field.kind != ValueKind::Choice);
    flag_->setVisible(field.kind == ValueKind::Flag);
    choice_->setVisible(field.kind == ValueKind::Choice);
    color_->setVisible(field.kind == ValueKind::Color);
    things_->setVisible(field.kind == ValueKind::Reference);
    setFocusProxy(field.kind == ValueKind::Flag ? static_cast<QWidget*>(flag_) : text_);
    warning_->setVisible(fault.has_value());
    warning_->setToolTip(fault ? plainToolTip(translated(*fault)) : QString());
    for (QWidget* control : std::initializer_list<QWidget*>{text_, flag_, choice_})
        control->setAccessibleName(name);
    text_->setToolTip(plainToolTip(name));
}

QString ValueEditor::take(const QString& text) {
    std::optional<Property::Value> value = text.toStdString();
    if (field_.kind == ValueKind::Number) {
        value = numberValue(text);
        if (!value)
            return tr("“%1” is not a number.").arg(text);
    } else if (field_.kind == ValueKind::Reference && faultOf(field_, *value)) {
        std::vector<ThingRef> named = referableIn(document_.level());
        std::erase_if(
            named, [&](ThingRef thing) { return nameOf(document_.content(), thing) != text.simplified(); });
        if (named.size() != 1)
            return (named.empty() ? tr("Nothing is called “%1”.")
                                  : tr("Several things are called “%1”. Choose one from the list."))
                .arg(text);
        value = referenceTo(named.front());
    }
    if (const std::optional<Error> fault = faultOf(field_, *value))
        return translated(*fault);
    set_(*value);
    return {};
}

void offerNearThings(QMenu& menu, const Document& document, const QString& nothing,
                     const std::function<bool(ThingRef)>& accepts,
                     const std::function<void(const std::string&)>& choose) {
    constexpr std::size_t maxThings = 30;
    const EditableLevel& level = document.content();
    const Vec2 middle = document.selectedBounds().isEmpty() ? Vec2{} : document.selectedBounds().centre();
    std::vector<std::pair<double, ThingRef>> near;
    for (const ThingRef thing : referableIn(document.level())) {
        if (!document.selection().has(thing) && (!accepts || accepts(thing)))
            near.emplace_back(distance(placeOf(level, thing).value_or(Vec2{}), middle), thing);
    }
    std::ranges::stable_sort(near, {}, &std::pair<double, ThingRef>::first);
    menu.addAction(nothing, &menu, [choose] { choose({}); });
    for (const auto& [away, thing] : std::span(near).first(std::min(near.size(), maxThings)))
        menu.addAction(menuText(nameOf(level, thing)) + '\t' + menuText(summaryOf(level, thing)), &menu,
                       [choose, text = referenceTo(thing)] { choose(text); });
}

} // namespace carom::editor
