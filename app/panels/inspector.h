#pragma once

#include "document/document.h"

#include <QScrollArea>

namespace carom::editor {

class Section;

/// Shows and edits the numbers and settings of the selection, or of the level when nothing is selected.
class Inspector : public QScrollArea {
    Q_OBJECT
public:
    explicit Inspector(Document& document);

    /// Puts the keyboard in the first field.
    void focusFirstField();

private:
    void addLevelSections();
    void addCornerSection();
    template <typename T>
    void addThingSection();
    void refresh();

    Document& document_;
    std::vector<Section*> sections_;
};

} // namespace carom::editor
