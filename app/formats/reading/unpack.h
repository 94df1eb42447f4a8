#pragma once

// Decompressing a piece at a time. Each function returns false if the data is damaged or cut off.

#include <QByteArray>

#include <functional>

namespace carom {

using PieceSink = std::function<void(QByteArrayView)>;

/// Takes zlib's form and gzip's.
bool unpackDeflate(const QByteArray& packed, const PieceSink& sink);
bool unpackZstd(const QByteArray& packed, const PieceSink& sink);

} // namespace carom
