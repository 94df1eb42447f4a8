// Saves each input as the file that `--input=PATH` names, whose extension picks the reader. libFuzzer passes
// over flags with two dashes.

#include "expect.h"
#include "formats/formats.h"

#include <QFile>

using namespace carom;

namespace {

/// libFuzzer's two entry points can share nothing but static data.
QString& inputPath() {
    static QString path;
    return path;
}

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    for (int i = 1; i < *argc; ++i) {
        if (const QString flag((*argv)[i]); flag.startsWith("--input="))
            inputPath() = flag.section('=', 1);
    }
    fuzz::expect(!inputPath().isEmpty(), "Name a scratch file, as in --input=scratch.tmx.");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    QFile file(inputPath());
    const auto count = static_cast<qint64>(size);
    fuzz::expect(file.open(QIODevice::WriteOnly) &&
                     file.write(fuzz::textOf(data, size).data(), count) == count,
                 "The input cannot be written.");
    file.close();
    if (const Result<Imported> imported = readLevelFile(inputPath(), {.isPreview = true}))
        fuzz::savedAndReopened(imported->level);
    return 0;
}
