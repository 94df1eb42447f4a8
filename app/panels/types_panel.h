#pragma once

#include "panels/forms/rules_form.h"

#include <QListWidget>
#include <QScrollArea>

namespace carom::editor {

/// Defines the level's types. Each change is one undo step, in which the type's things follow.
class TypesPanel : public QScrollArea {
    Q_OBJECT
public:
    TypesPanel(Document& document, const ActionLookup& action);

    void chooseType(const std::string& name);
    void addType();
    /// False for a built-in one that the level has not used.
    bool canRemoveType() const;
    void removeType();
    void setImage(const QString& path);

signals:
    void currentChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Section* makeTypeSection(const ActionLookup& action);
    Section* makeFieldSection();
    QWidget* makeFieldList();
    void addBound(SectionOf<TypeField>& section, const FieldInfo& field, double TypeField::*member);
    void changeType(Draft& draft, const std::function<void(ThingType&)>& change);
    void addField();
    void removeField();
    void followChange(const Change& change);
    void refresh();

    Document& document_;
    std::vector<ThingType> offered_;
    int current_ = 0;
    std::string wanted_; ///< The name of the type to show after the next change.
    bool hasChangedType_ = false;
    QComboBox* types_ = namedComboBox(tr("Type to edit"));
    QListWidget* fields_ = new QListWidget;
    std::vector<Section*> sections_;
    RulesForm* rules_ = nullptr;
};

} // namespace carom::editor
