#pragma once

// What the page says, and which buttons it has: parts of the `Setup` of page/types.d.ts.

#include <carom/level.h>

#include <QJsonArray>
#include <QJsonObject>

namespace carom {

QJsonObject pageTexts();
QJsonArray pageButtons(const Level& level);
/// What the player is to do. The pictures come from the setup's looks of the markers and the zones.
QJsonArray pageGoals(const Level& level, const QJsonArray& markerLooks, const QJsonArray& zoneLooks);

} // namespace carom
