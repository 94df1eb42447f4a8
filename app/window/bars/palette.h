#pragma once

#include "window/commands.h"

#include <QToolBar>
#include <QToolButton>

namespace carom::editor {

/// The second bar: a button for each type that places one.
class Palette : public QToolBar {
    Q_OBJECT
public:
    Palette(Editor& editor, Commands& commands);

private:
    void refresh();
    QToolButton* buttonFor(const ThingType& type);

    Editor& editor_;
    QAction* end_;
    std::optional<bool> isBallGame_;                        ///< Absent until there are buttons.
    std::vector<ThingType> levelTypes_;                     ///< The types that the buttons were made from.
    std::vector<std::pair<std::string, QAction*>> buttons_; ///< Each type's name, and what holds its button.
};

} // namespace carom::editor
