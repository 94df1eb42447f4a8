// All that the core does with files. The WebAssembly build has none, and leaves this out.

#include <carom/level_file.h>
#include <carom/text.h>

#include <fstream>

namespace carom {
namespace {

Result<Level> readLevelAt(const std::filesystem::path& file) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    if (!failure && size > limits::fileBytes)
        return fileTooLarge();
    std::string text(failure ? 0 : size, '\0');
    if (!failure && !std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text)))
        failure = std::error_code(errno != 0 ? errno : EIO, std::generic_category());
    if (failure)
        return cannotRead(failure.message());
    return parseLevel(text);
}

} // namespace

Result<Level> loadLevel(const std::filesystem::path& file) {
    Result<Level> level = readLevelAt(file);
    if (level)
        return level;
    Error error = level.error();
    const std::u8string name = file.u8string();
    error.file.assign(name.begin(), name.end());
    return error;
}

} // namespace carom
