#include "formats/recording_file.h"

#include "formats/errors.h"
#include "formats/files.h"

namespace carom {

Result<Recording> readRecordingFile(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    Result<Recording> recording = parseRecording(std::string_view(bytes->data(), bytes->size()));
    if (!recording)
        return inFile(path, recording.error());
    return recording;
}

} // namespace carom
