#pragma once

#include "play/recording.h"

#include <QString>

namespace carom {

Result<Recording> readRecordingFile(const QString& path);

} // namespace carom
