#pragma once

// What a web page says of how its level is won and lost. page/types.d.ts describes the results.

#include <carom/level.h>

#include <QJsonArray>

namespace carom {

/// For the first card. The looks are those of the level's markers and zones.
QJsonArray pageGoals(const Level& level, const QJsonArray& markerLooks, const QJsonArray& zoneLooks);
/// The keys, and the counters that the end asks for. Any other counter looks plain.
QJsonArray pageCounters(const Level& level);
/// Whether the level has a player, and a rule that hurts it.
bool canBeHurt(const Level& level);

} // namespace carom
