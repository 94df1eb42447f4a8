#include "window/bars/things_bar.h"

#include "document/campaign/campaign_document.h"
#include "tools/tool_list.h"

#include <QLayout>

namespace carom::editor {

ThingsBar::ThingsBar(Editor& editor, Commands& commands)
    : QToolBar(tr("Ready-made Things")), editor_(editor) {
    setObjectName("ready-made");
    setOrientation(Qt::Vertical);
    setIconSize({22, 22});
    for (const ListedTool& tool : toolList())
        tools_.emplace_back(commands.action(tool.identity.id), tool.games);
    connect(&editor, &Editor::changed, this, &ThingsBar::refresh);
}

void ThingsBar::refresh() {
    if (editor_.document().isPreviewing())
        return;
    // A level of a campaign need not have a start to be of that kind of game.
    const Document& document = editor_.document();
    const bool borrows = document.campaign() && !editor_.tab().campaign && !document.level().player &&
                         document.level().balls.empty();
    GameStyles styles = stylesOf(borrows ? document.campaign()->firstLevel() : document.level());
    if (const GameStyles intended = editor_.tab().intendedStyles(); styles == 0 || (styles & intended) != 0)
        styles = editor_.tab().showsStartPage() ? 0 : intended;
    if (std::exchange(styles_, styles) != styles) {
        clear();
        for (const auto& [tool, games] : tools_) {
            if ((games & styles) != 0)
                addAction(tool);
        }
    }
    if (isHidden() != (styles == 0))
        showWithoutJump(styles != 0);
    document_ = &editor_.document();
}

/// The level stays where it is on the screen when an edit brings the bar or takes it away.
void ThingsBar::showWithoutJump(bool shown) {
    Canvas& canvas = editor_.canvas();
    const Camera before = canvas.camera();
    const QPoint corner = canvas.viewport()->mapToGlobal(QPoint());
    setVisible(shown);
    if (!editor_.window.isVisible())
        return;
    parentWidget()->layout()->activate();
    if (document_ != &editor_.document() || editor_.document().undoStack().count() == 0)
        return;
    const QSizeF size = canvas.camera().size;
    const QPointF shift = canvas.viewport()->mapToGlobal(QPoint()) - corner;
    canvas.lookAt(before.toLevel(shift + QPointF(size.width(), size.height()) / 2), before.zoom);
}

} // namespace carom::editor
