#pragma once

#include "document/document.h"
#include "panels/widgets.h"

namespace carom::editor {

/// In the user's locale. Empty for a flag.
QString textOfValue(const Property::Value& value);
std::optional<Property::Value> numberValue(const QString& text);
/// Adds the property if it is missing.
void setValue(Properties& properties, const std::string& name, const Property::Value& value);

/// Fills the menu with the markers, zones and movers that are nearest to the selection, after an item for
/// `nothing`. `choose` gets a reference to one. `accepts` may be empty.
void offerNearThings(QMenu& menu, const Document& document, const QString& nothing,
                     const std::function<bool(ThingRef)>& accepts,
                     const std::function<void(const std::string&)>& choose);

/// The control for a value of one of a type's fields.
class ValueEditor : public QWidget {
    Q_OBJECT
public:
    using Setter = std::function<void(const Property::Value&)>;
    ValueEditor(Document& document, Setter set);

    /// No value means that the selected things differ.
    void display(const TypeField& field, const std::optional<Property::Value>& value, const QString& name);

private:
    QString take(const QString& text);

    Document& document_;
    Setter set_;
    TypeField field_;
    TextField* text_;
    QCheckBox* flag_ = new QCheckBox;
    QComboBox* choice_ = namedComboBox(tr("Value"));
    QToolButton* color_;
    QToolButton* things_;
    QLabel* warning_ = new QLabel;
};

} // namespace carom::editor
