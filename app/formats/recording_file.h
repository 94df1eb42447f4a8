#pragma once

#include <carom/recording.h>

#include <QString>

namespace carom {

Result<Recording> readRecordingFile(const QString& path);

} // namespace carom
