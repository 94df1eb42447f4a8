#pragma once

#include "window/commands.h"

#include <QToolBar>

namespace carom::editor {

/// The bar beside the canvas: the tools for doors and zones, and a button for each type that places one.
class Palette : public QToolBar {
    Q_OBJECT
public:
    Palette(Editor& editor, Commands& commands);

private:
    void refresh();

    Editor& editor_;
    QMenu* menu_; ///< The types are in it too, for the keyboard.
    QAction* end_;
    std::vector<ThingType> levelTypes_; ///< That the buttons were made from.
    QList<QAction*> typeActions_;
};

} // namespace carom::editor
