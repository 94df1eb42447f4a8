#include "window/palette.h"

#include "canvas/looks.h"
#include "document/types.h"
#include "panels/controls.h"
#include "tools/tool_list.h"

namespace carom::editor {

Palette::Palette(Editor& editor, Commands& commands)
    : QToolBar(tr("Palette")), editor_(editor), menu_(editor.window.findChild<QMenu*>("place")) {
    setObjectName("palette");
    setMovable(false);
    setIconSize({22, 22});
    toggleViewAction()->setVisible(false);
    QStringList ids;
    for (const ListedTool& tool : toolList()) {
        if (tool.isInPalette)
            ids << tool.identity.id;
    }
    commands.addTo(this, ids << "");
    end_ = addSeparator();
    commands.addTo(this, {"edit-types"});
    connect(&editor, &Editor::changed, this, &Palette::refresh);
}

void Palette::refresh() {
    constexpr std::size_t mostButtons = 200;
    const Level& level = editor_.document().level();
    if (typeActions_.empty() || (levelTypes_ != level.types && !editor_.document().isPreviewing())) {
        levelTypes_ = level.types;
        for (QAction* old : std::exchange(typeActions_, {})) {
            removeAction(old);
            menu_->removeAction(old);
            old->deleteLater();
        }
        const std::vector<ThingType> offered = offeredTypes(level);
        for (const ThingType& type : std::span(offered).first(std::min(offered.size(), mostButtons))) {
            const QString name = QString::fromStdString(type.name);
            auto* action = new QAction(appearanceOf(type, Theme()).toIcon(), menuText(name), this);
            action->setCheckable(true);
            action->setData(name);
            action->setToolTip(plainToolTip(tr("Place: %1").arg(name)));
            connect(action, &QAction::triggered, this, [this, name] {
                editor_.canvas().setFocus();
                editor_.toolbox().choose("marker", name.toStdString());
            });
            typeActions_ << action;
        }
        insertActions(end_, typeActions_);
        menu_->addActions(typeActions_);
    }
    const QString chosen = QString::fromStdString(editor_.toolbox().context().type);
    for (QAction* action : typeActions_)
        action->setChecked(action->data() == chosen);
}

} // namespace carom::editor
