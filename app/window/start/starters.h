#pragma once

// What a designer can begin with.

#include "edits/game_style.h"

#include <QList>
#include <QString>

#include <optional>

namespace carom::editor {

struct Example {
    QString path; ///< Of a level or a campaign.
    QString title;
    QString tip; ///< What to try.
};
QList<Example> examples();
/// What the very first start shows.
Example firstExample();

struct GameKind {
    QString id;
    QString title;
    QString icon;
    QString preset; ///< The id of its physics.
    GameStyles styles = 0;
    QString tip; ///< The first steps.
    std::optional<double> tile;
};
QList<GameKind> gameKinds();

} // namespace carom::editor
