#pragma once

#include <carom/level.h>

#include <QString>

namespace carom {

/// A file holds its reference image's path as relative to the folder that it really lies in, wherever a link
/// to it is. The editor holds it as absolute, so that it survives Save As.
void makeReferenceAbsolute(Level& level, const QString& levelPath);
void makeReferenceRelative(Level& level, const QString& levelPath);
/// For a level that is read from one file and written to another.
void keepReferenceImage(Level& level, const QString& from, const QString& to);

} // namespace carom
