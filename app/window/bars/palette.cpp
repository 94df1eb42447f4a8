#include "window/bars/palette.h"

#include "edits/ready_made/ready_made.h"
#include "looks/looks.h"
#include "panels/widgets.h"

namespace carom::editor {

Palette::Palette(Editor& editor, Commands& commands) : QToolBar(tr("Palette")), editor_(editor) {
    setObjectName("palette");
    setMovable(false);
    setIconSize({22, 22});
    toggleViewAction()->setVisible(false);
    end_ = addSeparator();
    commands.addTo(this, {"edit-types"});
    connect(&editor, &Editor::changed, this, &Palette::refresh);
}

void Palette::refresh() {
    constexpr std::size_t maxButtons = 200;
    const Level& level = editor_.document().level();
    setEnabled(!editor_.tab().campaign);
    const GameStyles styles = stylesOf(level);
    const bool isBallGame = styles != 0 && (styles & playerGames) == 0;
    if ((isBallGame != isBallGame_ || levelTypes_ != level.types) && !editor_.document().isPreviewing()) {
        levelTypes_ = level.types;
        isBallGame_ = isBallGame;
        for (const auto& [type, holder] : std::exchange(buttons_, {})) {
            removeAction(holder);
            holder->deleteLater();
        }
        std::vector<ThingType> offered = paletteTypes(level);
        // Keys and enemies are for a player, so a game of balls gets only the types that it has.
        std::erase_if(offered, [&](const ThingType& type) {
            return isBallGame && std::ranges::count(level.types, type.name, &ThingType::name) == 0;
        });
        for (const ThingType& type : std::span(offered).first(std::min(offered.size(), maxButtons)))
            buttons_.emplace_back(type.name, insertWidget(end_, buttonFor(type)));
    }
    for (const auto& [type, holder] : buttons_)
        static_cast<QToolButton*>(widgetForAction(holder))
            ->setChecked(type == editor_.toolbox().context().type);
}

QToolButton* Palette::buttonFor(const ThingType& type) {
    const QString name = QString::fromStdString(type.name);
    QToolButton* button = iconButton({}, name, [this, type = type.name] {
        editor_.canvas().setFocus();
        editor_.toolbox().choose("marker", type);
    });
    button->setIcon(appearanceOf(type, Theme()).toIcon());
    button->setIconSize(iconSize());
    button->setCheckable(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolTip(plainToolTip(tr("Place: %1").arg(name)));
    return button;
}

} // namespace carom::editor
