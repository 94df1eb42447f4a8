#pragma once

#include "panels/forms/rule_editor.h"

namespace carom::editor {

/// A list of rules, each as a sentence that unfolds into its controls.
class RulesForm : public QWidget {
public:
    RulesForm(Document& document, RulesAccess access);

    void display(const QString& title);
    /// Folds the rule that is open.
    void fold() { open_.reset(); }

private:
    struct Row {
        QWidget* widget = nullptr;
        QToolButton* unfolder = nullptr;
        QLabel* sentence = nullptr;
    };

    void addRow();
    void addRule(ActionKind kind);
    void removeRule(std::size_t index);

    Document& document_;
    RulesAccess access_;
    QLabel* title_ = boldLabel();
    QLabel* remark_ = plainLabel();
    QVBoxLayout* list_ = new QVBoxLayout;
    std::vector<Row> rows_;        ///< Spare ones are hidden.
    RuleEditor* editor_ = nullptr; ///< Made when it is first needed.
    std::optional<std::size_t> open_;
};

/// The rules of the selected markers, zones or movers and of their type, or else the level's.
Section* makeRulesSection(Document& document);

} // namespace carom::editor
