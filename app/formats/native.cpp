#include "formats/errors.h"
#include "formats/format.h"
#include "level/level_file.h"

#include <QIODevice>

namespace carom {

namespace {

Result<Imported> readNative(const QByteArray& bytes, const QString&, const ReadOptions& options) {
    Result<Level> level = parseLevel(std::string_view(bytes.data(), bytes.size()), options.progress);
    if (!level)
        return level.error();
    return Imported{.level = std::move(*level), .native = true};
}

Result<QStringList> writeNative(const Level& level, QIODevice& device, const WriteOptions& options) {
    const auto sink = [&device](std::string_view bytes) {
        return device.write(bytes.data(), static_cast<qint64>(bytes.size())) >= 0;
    };
    if (!writeLevel(level, sink, options.progress))
        return cancellation();
    return QStringList();
}

} // namespace

Format nativeFormat() {
    return {CAROM_TEXT("core", "Carom level"), {"carom"}, readNative, writeNative};
}

} // namespace carom
