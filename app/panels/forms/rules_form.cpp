#include "panels/forms/rules_form.h"

#include "document/rule_text.h"
#include "edits/actions.h"
#include "edits/wiring.h"

namespace carom::editor {

RulesForm::RulesForm(Document& document, RulesAccess access)
    : document_(document), access_(std::move(access)) {
    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    QToolButton* adder =
        actionKindButton(QObject::tr("Add a rule"), [this](ActionKind kind) { addRule(kind); });
    adder->setToolButtonStyle(Qt::ToolButtonIconOnly);
    heading->addWidget(adder);
    list_->setSpacing(2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addLayout(list_);
    layout->addWidget(remark_);
}

void RulesForm::display(const QString& title) {
    constexpr std::size_t mostRows = 100;
    const Rules* rules = access_.rules();
    const std::size_t count = rules ? std::min(rules->size(), mostRows) : 0;
    title_->setText(title);
    remark_->setText(!rules ? QObject::tr("The selected things have different rules.")
                            : QObject::tr("The first %1 are listed.").arg(count));
    remark_->setVisible(!rules || count < rules->size());
    while (rows_.size() < count)
        addRow();
    if (open_ >= count)
        open_.reset();
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        rows_[index].widget->setVisible(index < count);
        rows_[index].unfolder->setArrowType(open_ == index ? Qt::DownArrow : Qt::RightArrow);
        if (index < count)
            rows_[index].sentence->setText(sentenceOf(document_.content(), (*rules)[index], Qt::RichText));
    }
    if (open_) {
        editor_ = editor_ ? editor_ : new RuleEditor(document_, access_);
        if (const int place = static_cast<int>(*open_) + 1; list_->indexOf(editor_) != place) {
            list_->removeWidget(editor_);
            list_->insertWidget(place, editor_);
        }
        editor_->display(*open_);
    }
    if (editor_)
        editor_->setVisible(open_.has_value());
}

void RulesForm::addRow() {
    const std::size_t index = rows_.size();
    const auto toggle = [this, index] {
        TextField::commitFocused();
        open_ = open_ == index ? std::nullopt : std::optional(index);
        display(title_->text());
    };
    const Row& row = rows_.emplace_back(
        Row{new QWidget, iconButton({}, QObject::tr("Change the Rule"), toggle), plainLabel()});
    row.unfolder->setIconSize({10, 10});
    row.sentence->setTextFormat(Qt::RichText);
    auto* layout = new QHBoxLayout(row.widget);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(row.unfolder, 0, Qt::AlignTop);
    layout->addWidget(row.sentence, 1);
    layout->addWidget(
        iconButton("remove", QObject::tr("Remove the Rule"), [this, index] { removeRule(index); }), 0,
        Qt::AlignTop);
    list_->addWidget(row.widget);
}

void RulesForm::addRule(ActionKind kind) {
    const Action action = newAction(kind, access_.owner());
    Rule rule =
        access_.owner() ? onTouch({action}, usualToucherOf(document_.level())) : Rule{.then = {action}};
    // With no condition it would end the level at its start.
    if (!access_.owner() && (kind == ActionKind::Finish || kind == ActionKind::Lose))
        rule.atLeast[QObject::tr("score").toStdString()] = 1000;
    const auto add = [&](Draft& draft) {
        access_.change(draft, [&](Rules& rules) { rules.push_back(rule); });
    };
    if (document_.edit(QObject::tr("Add a rule"), add) == Document::Outcome::Edited && access_.rules()) {
        open_ = access_.rules()->size() - 1;
        display(title_->text());
    }
}

void RulesForm::removeRule(std::size_t index) {
    TextField::commitFocused();
    fold();
    document_.edit(QObject::tr("Remove the Rule"), [&](Draft& draft) {
        access_.change(draft, [index](Rules& rules) {
            rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(index));
        });
    });
}

} // namespace carom::editor
