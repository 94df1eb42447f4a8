#include "formats/base/errors.h"
#include "formats/format.h"
#include "formats/writing/values.h"

#include <carom/level_file.h>

namespace carom {

namespace {

Imported readNative(const QByteArray& bytes, const QString&, const ReadOptions& options) {
    const std::string_view text(bytes.data(), bytes.size());
    return {.level = valueOrRefuse(parseLevel(text, options.progress)), .isOwn = true};
}

QStringList writeNative(const Level& level, QIODevice& device, const WriteOptions& options) {
    const auto sink = [&device](std::string_view bytes) {
        put(device, bytes);
        return true;
    };
    if (!writeLevel(level, sink, options.progress))
        throw Refusal(cancellation());
    return {};
}

} // namespace

Format nativeFormat() {
    return {.name = CAROM_TEXT("core", "Carom level"),
            .extensions = {"carom"},
            .read = readNative,
            .write = writeNative,
            .art = ArtPlace::OwnFile,
            .keepsGroups = true};
}

} // namespace carom
