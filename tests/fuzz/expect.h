#pragma once

#include <carom/level_file.h>

#include <cstdio>
#include <cstdlib>

namespace carom::fuzz {

inline std::string_view textOf(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// Aborts, which makes libFuzzer keep the input.
inline void expect(bool holds, const std::string& complaint) {
    if (holds)
        return;
    std::fprintf(stderr, "%s\n", complaint.c_str());
    std::abort();
}

/// Whatever a reader accepts must save as a file that opens again, and that then saves to the same bytes.
inline Level savedAndReopened(const Level& level) {
    const std::string text = levelText(level);
    const Result<Level> reopened = parseLevel(text);
    expect(static_cast<bool>(reopened), reopened ? "" : describe(reopened.error()));
    expect(levelText(*reopened) == text, "The second save differs from the first.");
    return *reopened;
}

} // namespace carom::fuzz
