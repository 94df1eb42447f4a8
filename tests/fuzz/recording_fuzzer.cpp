#include "expect.h"

#include <carom/recording.h>

using namespace carom;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Result<Recording> recording = parseRecording(fuzz::textOf(data, size));
    if (!recording)
        return 0;
    const Result<Recording> reopened = parseRecording(recordingText(*recording));
    fuzz::expect(reopened && *reopened == *recording, "Saving changed the recording.");

    constexpr std::uint64_t mostSteps = 200; // Longer runs only slow the search down.
    if (recording->inputs.stepCount() > mostSteps)
        return 0;
    // A recording's timers and hidden things are numbers, which only a level with rules can get wrong.
    static const Game withRules(*loadLevel(CAROM_SOURCE_DIR "/tests/bindings/vault.carom"));
    replay(withRules, *recording);

    Game game({.walls = {{1, {0, 0}, {640, 0}}, {2, {640, 0}, {640, 480}}, {3, {640, 480}, {0, 300}}}});
    game.setBodies(recording->start);
    replay(game, *recording);
    const Result<Recording> fresh = record(game, recording->inputs);
    fuzz::expect(fresh && !replay(game, *fresh), "A fresh recording does not replay.");
    fuzz::expect(static_cast<bool>(parseRecording(recordingText(*fresh))),
                 "A fresh recording does not open.");
    return 0;
}
