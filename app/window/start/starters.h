#pragma once

// What a designer can begin with.

#include <QList>
#include <QString>

namespace carom::editor {

struct Example {
    QString path;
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
    QString tip;    ///< The first steps.
};
QList<GameKind> gameKinds();

} // namespace carom::editor
