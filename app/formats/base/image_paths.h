#pragma once

#include <carom/level.h>

#include <QString>

namespace carom {

/// A file holds the paths of its reference image, its types' images and its walls' as relative to the folder
/// that it really lies in, wherever a link to it is. The editor holds them as absolute, so that they survive
/// Save As.
void makeImagesAbsolute(Level& level, const QString& levelPath);
void makeImagesRelative(Level& level, const QString& levelPath);
/// For a level that is read from one file and written to another.
void keepImages(Level& level, const QString& from, const QString& to);

} // namespace carom
