#pragma once

// What the page says, and which buttons it has: parts of the `Setup` of page/types.d.ts.

#include <carom/level.h>

#include <QJsonArray>
#include <QJsonObject>

namespace carom {

QJsonObject pageTexts();
QJsonArray pageButtons(const Level& level);

} // namespace carom
