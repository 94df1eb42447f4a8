// Fuzzes the reader that `--extension=EXT` names. libFuzzer passes over flags with two dashes.

#include "expect.h"
#include "formats/formats.h"

#include <QFile>
#include <QTemporaryDir>

using namespace carom;

namespace {

/// libFuzzer's two entry points can share nothing but static data.
QString& inputPath() {
    static QString path;
    return path;
}

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    static const QTemporaryDir folder;
    for (int i = 1; i < *argc; ++i) {
        if (const QString flag((*argv)[i]); flag.startsWith("--extension="))
            inputPath() = folder.filePath("input." + flag.section('=', 1));
    }
    fuzz::expect(!inputPath().isEmpty(), "Name the format, as in --extension=tmx.");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    QFile file(inputPath());
    const auto count = static_cast<qint64>(size);
    fuzz::expect(file.open(QIODevice::WriteOnly) &&
                     file.write(fuzz::textOf(data, size).data(), count) == count,
                 "The input cannot be written.");
    file.close();
    if (const Result<Imported> imported = readLevelFile(inputPath()))
        fuzz::savedAndReopened(imported->level);
    return 0;
}
