#pragma once

#include "formats/pacer.h"
#include "formats/reading/tree.h"

namespace carom {

/// The numbers of an array become its text, with commas between them. A null is left out.
Tree parseJson(const QByteArray& bytes, const QString& file, Pacer& pacer);
Tree parseXml(const QByteArray& bytes, const QString& file, Pacer& pacer);
/// The text form of a Doom map. Names and keywords come out in lower case.
Tree parseUdmf(QByteArrayView bytes, const QString& file, Pacer& pacer);

} // namespace carom
