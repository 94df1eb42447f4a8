#include "formats/base/recording_file.h"

#include "formats/base/errors.h"
#include "formats/base/files.h"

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

std::optional<Error> recordToFile(const Game& game, const InputScript& inputs, const QString& path) {
    const Result<Recording> recording = record(game, inputs);
    return recording ? writeAtomically(path, recordingText(*recording)) : inFile(path, recording.error());
}

} // namespace carom
