#include "panels/forms/rule_editor.h"

#include "document/rule_text.h"
#include "edits/actions.h"
#include "edits/wiring.h"
#include "looks/icons.h"

#include <QRegularExpression>

namespace carom::editor {
namespace {

/// Such as "coin 5, red 1".
QString textOfCounts(const Counts& counts) {
    QStringList parts;
    for (const auto& [name, number] : counts)
        parts << QString::fromStdString(name) + ' ' + QString::number(number);
    return parts.join(", ");
}

/// A name with no number stands for 1, and so does one that is a counter's whole name, such as "switch 2".
std::optional<Counts> countsTyped(QString text, const std::set<std::string>& counters) {
    static const QRegularExpression numbered(R"(^(.*\S)\s+(-?[\d.]+)$)");
    Counts counts;
    for (const QString& typed : text.replace(u'，', ',').split(',')) {
        const QString part = typed.trimmed();
        const QRegularExpressionMatch match = numbered.match(part);
        bool isWhole = true;
        if (match.hasMatch() && !counters.contains(part.toStdString()))
            counts[match.captured(1).toStdString()] = match.captured(2).toULongLong(&isWhole);
        else if (!part.isEmpty())
            counts[part.toStdString()] = 1;
        if (!isWhole)
            return std::nullopt;
    }
    return counts;
}

} // namespace

RuleEditor::RuleEditor(Document& document, RulesAccess access)
    : document_(document), access_(std::move(access)) {
    using Things = SectionOf<Rule>::Things;
    setFrameShape(StyledPanel);
    layout_->setContentsMargins(4, 4, 4, 4);
    layout_->setSpacing(0);
    auto* section = new SectionOf<Rule>(
        document, [this] { return rule() ? Things{rule()} : Things(); },
        [](const Things&) { return QString(); },
        [this](Draft& draft, const auto& change) { changeRule(draft, change); });
    addTrigger(*section);
    forEachField<Rule>([&]<typename Type>(const FieldInfo& field, Type Rule::*member) {
        if constexpr (std::is_same_v<Type, Counts>)
            addCounts(*section, field, member);
        else if constexpr (std::is_arithmetic_v<Type>)
            section->addField(field, member);
    });
    sections_.push_back(section);
    layout_->addWidget(section);
    layout_->addWidget(actionKindButton(
        QObject::tr("Add an action"),
        section->setter<ActionKind>(QObject::tr("Rules"), [this](Rule& own, ActionKind kind) {
            own.then.push_back(newAction(kind, access_.owner()));
        })));
}

void RuleEditor::display(std::size_t index) {
    constexpr std::size_t mostActions = 40;
    index_ = index;
    while (rule() && sections_.size() <= std::min(rule()->then.size(), mostActions)) {
        sections_.push_back(makeActionSection(sections_.size() - 1));
        layout_->insertWidget(layout_->count() - 1, sections_.back());
    }
    for (Section* section : sections_)
        section->refresh();
}

const Rule* RuleEditor::rule() const {
    const Rules* rules = access_.rules();
    return rules && index_ < rules->size() ? &(*rules)[index_] : nullptr;
}

void RuleEditor::changeRule(Draft& draft, const std::function<void(Rule&)>& change) const {
    access_.change(draft, [&](Rules& rules) { change(rules.at(index_)); });
}

void RuleEditor::addTrigger(SectionOf<Rule>& section) {
    QComboBox* who = namedComboBox(QObject::tr("Who"));
    for (int by = 0; by <= static_cast<int>(Toucher::ObjectBall); ++by)
        who->addItem(nameOf(static_cast<Toucher>(by)));
    connect(who, &QComboBox::activated, this,
            section.setter<int>(QObject::tr("Who"),
                                [](Rule& own, int index) { own.by = static_cast<Toucher>(index); }));
    QComboBox* does = namedComboBox(QObject::tr("When"));
    does->addItems({QObject::tr("touches"), QObject::tr("leaves")});
    connect(does, &QComboBox::activated, this,
            section.setter<int>(QObject::tr("When"), [](Rule& own, int index) {
                own.on = index == 0 ? RuleTrigger::Touch : RuleTrigger::Leave;
            }));
    section.addRow(QObject::tr("When"), {who, does});
    section.whenShown([who, does, show = section.switchOfLastRow()](const auto& rules) {
        show(rules[0]->on != RuleTrigger::Conditions);
        who->setCurrentIndex(static_cast<int>(rules[0]->by));
        does->setCurrentIndex(rules[0]->on == RuleTrigger::Leave ? 1 : 0);
    });
}

void RuleEditor::addCounts(SectionOf<Rule>& section, const FieldInfo& field, Counts Rule::*member) {
    const QString name = translated(field.label);
    const auto set =
        section.setter<Counts>(name, [member](Rule& own, const Counts& counts) { own.*member = counts; });
    auto* text = new TextField(document_.notices(), name, [this, set](const QString& typed) {
        const std::optional<Counts> counts = countsTyped(typed, countersIn(document_.level()));
        if (counts)
            set(*counts);
        return counts ? QString() : QObject::tr("Type counters with whole numbers, such as “coin 5, red 1”.");
    });
    section.addRow(name, {text});
    section.explainLastRow(translated(field.help));
    section.whenShown([text, member](const auto& rules) {
        text->display(textOfCounts(rules[0]->*member));
        text->setPlaceholderText(QObject::tr("such as coin 5"));
    });
}

Section* RuleEditor::makeActionSection(std::size_t place) {
    using Things = SectionOf<Action>::Things;
    const auto changeAction = [this, place](Draft& draft, const std::function<void(Action&)>& change) {
        Action action = rule()->then.at(place);
        const ActionKind old = action.kind;
        change(action);
        settleAction(action, old, access_.owner());
        changeRule(draft, [&](Rule& own) { own.then.at(place) = action; });
        followAction(draft, action);
    };
    auto* section = new SectionOf<Action>(
        document_,
        [this, place] {
            return rule() && place < rule()->then.size() ? Things{&rule()->then[place]} : Things();
        },
        [](const Things&) { return QString(); }, changeAction);
    const auto remove = [this, place] {
        document_.edit(QObject::tr("Remove the Action"), [&](Draft& draft) {
            changeRule(draft, [place](Rule& own) {
                own.then.erase(own.then.begin() + static_cast<std::ptrdiff_t>(place));
            });
        });
    };
    forEachField<Action>([&]<typename Type>(const FieldInfo& field, Type Action::*member) {
        // The table's variant has a rule's types too.
        if constexpr (!std::is_same_v<Type, Counts> && !std::is_same_v<Type, std::vector<Action>>)
            section->addField(field, member);
        if (std::is_same_v<Type, ActionKind>)
            section->extendLastRow(iconButton("remove", QObject::tr("Remove the Action"), remove));
    });
    return section;
}

QToolButton* actionKindButton(const QString& name, const std::function<void(ActionKind)>& chosen) {
    QToolButton* button = menuButton(name, [chosen](QMenu& menu) {
        for (int kind = 0; const FieldChoice& choice : fieldsOf<Action>().front().info.choices)
            menu.addAction(translated(choice.label), &menu,
                           [chosen, own = static_cast<ActionKind>(kind++)] { chosen(own); });
    });
    button->setIcon(iconNamed("add-layer"));
    button->setText(name);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace carom::editor
