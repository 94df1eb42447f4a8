#include "formats/reading/unpack.h"

#include <QScopeGuard>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <array>
#include <memory>

namespace carom {

constexpr std::size_t pieceBytes = 16384;

bool unpackDeflate(const QByteArray& packed, const PieceSink& sink) {
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size())};
    int status = inflateInit2(&stream, zlibOrGzip);
    const QScopeGuard end([&stream] { inflateEnd(&stream); });
    std::array<Bytef, pieceBytes> piece;
    while (status == Z_OK) {
        stream.next_out = piece.data();
        stream.avail_out = pieceBytes;
        status = inflate(&stream, Z_NO_FLUSH);
        sink({piece.data(), stream.next_out});
    }
    return status == Z_STREAM_END;
}

bool unpackZstd(const QByteArray& packed, const PieceSink& sink) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_inBuffer input{packed.data(), static_cast<std::size_t>(packed.size()), 0};
    std::array<char, pieceBytes> piece;
    for (;;) {
        ZSTD_outBuffer output{piece.data(), piece.size(), 0};
        const std::size_t pending = ZSTD_decompressStream(context.get(), &output, &input);
        if (ZSTD_isError(pending))
            return false;
        sink({piece.data(), static_cast<qsizetype>(output.pos)});
        if (input.pos == input.size && (pending == 0 || output.pos < output.size))
            return pending == 0;
    }
}

} // namespace carom
