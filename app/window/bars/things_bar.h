#pragma once

#include "edits/game_style.h"
#include "window/commands.h"

#include <QToolBar>

namespace carom::editor {

/// The bar down the left: the ready-made things of the level's kind of game. A level that has no kind yet has
/// no bar.
class ThingsBar : public QToolBar {
    Q_OBJECT
public:
    ThingsBar(Editor& editor, Commands& commands);

private:
    void refresh();
    void showWithoutJump(bool shown);

    Editor& editor_;
    std::vector<std::pair<QAction*, GameStyles>> tools_;
    GameStyles styles_ = 0;
    const Document* document_ = nullptr; ///< That it was last refreshed for. It may be gone.
};

} // namespace carom::editor
