#pragma once

#include "window/editor.h"

#include <QStackedWidget>

#include <map>

namespace carom::editor {

/// Holds a widget for each open level, and shows the current level's.
template <typename Widget>
class TabStack : public QStackedWidget {
public:
    /// Make it before the first tab.
    TabStack(Editor& editor, std::function<Widget*(LevelTab&)> make) : editor_(editor) {
        connect(&editor, &Editor::tabAdded, this,
                [this, make](LevelTab& tab) { addWidget(widgets_[&tab] = make(tab)); });
        connect(&editor, &Editor::tabClosing, this,
                [this](LevelTab& tab) { delete widgets_.extract(&tab).mapped(); });
        connect(&editor, &Editor::currentChanged, this, [this] { setCurrentWidget(&current()); });
    }

    Widget& current() const { return *widgets_.at(&editor_.tab()); }

private:
    Editor& editor_;
    std::map<const LevelTab*, Widget*> widgets_;
};

} // namespace carom::editor
