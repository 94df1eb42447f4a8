#pragma once

#include "panels/forms/section_of.h"

#include <carom/rules.h>

namespace carom::editor {

/// One list of rules, as a form reads and changes it.
struct RulesAccess {
    std::function<const Rules*()> rules; ///< Null if there is no list, or the selected things' differ.
    std::function<RuleOwner()> owner;
    std::function<void(Draft&, const std::function<void(Rules&)>&)> change;
};

/// The controls for one rule: when it fires, and each of its actions.
class RuleEditor : public QFrame {
public:
    RuleEditor(Document& document, RulesAccess access);

    /// Shows the rule at this place in the list.
    void display(std::size_t index);

private:
    const Rule* rule() const;
    void changeRule(Draft& draft, const std::function<void(Rule&)>& change) const;
    void addTrigger(SectionOf<Rule>& section);
    void addCounts(SectionOf<Rule>& section, const FieldInfo& field, Counts Rule::*member);
    Section* makeActionSection(std::size_t place);

    Document& document_;
    RulesAccess access_;
    std::size_t index_ = 0;
    std::vector<Section*> sections_; ///< The rule's, and then its actions'. Spare ones are hidden.
    QVBoxLayout* layout_ = new QVBoxLayout(this);
};

/// A button with a menu of the kinds of action.
QToolButton* actionKindButton(const QString& name, const std::function<void(ActionKind)>& chosen);

} // namespace carom::editor
