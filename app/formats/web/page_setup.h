#pragma once

#include "formats/formats.h"

#include <QJsonObject>

namespace carom {

/// All that the page needs besides the level: how things look, the keys, and its translated texts. It is the
/// `Setup` of page/types.d.ts. What the page leaves out is added to `notes`.
QJsonObject pageSetupOf(const Level& level, const WriteOptions& options, QStringList& notes);

} // namespace carom
