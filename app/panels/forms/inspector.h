#pragma once

#include "document/document.h"
#include "panels/widgets.h"

#include <QScrollArea>

namespace carom::editor {

class Section;

/// Shows and edits the numbers and settings of the selection, or of the level when nothing is selected.
class Inspector : public QScrollArea {
    Q_OBJECT
public:
    Inspector(Document& document, const ActionLookup& action);

    /// Puts the keyboard in the first field.
    void focusFirstField();

private:
    void addLevelSections();
    void addCornerSection();
    template <typename T>
    void addThingSection(const ActionLookup& action);
    void refresh();

    Document& document_;
    std::vector<Section*> sections_;
    Section* bounds_ = nullptr;
    Section* rules_ = nullptr;
};

} // namespace carom::editor
