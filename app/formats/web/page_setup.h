#pragma once

#include "formats/formats.h"

#include <QJsonObject>

namespace carom {

/// All that the page needs besides its levels: how things look, the keys, and its translated texts. It is the
/// `PageSetup` of page/types.d.ts. What the page leaves out is added to `notes`.
QJsonObject pageSetupOf(std::span<const Level> levels, const WriteOptions& options, QStringList& notes);

} // namespace carom
