#include "expect.h"

using namespace carom;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (const Result<Level> level = parseLevel(fuzz::textOf(data, size)))
        fuzz::expect(fuzz::savedAndReopened(*level) == *level, "Saving changed the level.");
    return 0;
}
