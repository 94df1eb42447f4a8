#pragma once

#include "formats/base/errors.h"
#include "formats/reading/tree.h"

#include <carom/pace.h>
#include <carom/progress.h>

namespace carom {

/// The share of an import's progress that goes to parsing its file.
inline constexpr double parsingShare = 0.3;

/// The numbers of an array become its text, with commas between them. A null is left out.
Tree parseJson(const QByteArray& bytes, const QString& file, Pace& pace);
/// Entities can make a small file vast, and of the programs that Carom reads only Illustrator declares any.
Tree parseXml(const QByteArray& bytes, const QString& file, Pace& pace, bool allowsEntities = false);
/// The text form of a Doom map. Names and keywords come out in lower case.
Tree parseUdmf(QByteArrayView bytes, const QString& file, Pace& pace);

} // namespace carom
