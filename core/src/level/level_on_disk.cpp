// All that the core does with files. The WebAssembly build has none, and leaves this out.

#include <carom/campaign.h>
#include <carom/level_file.h>
#include <carom/text.h>

#include <fstream>

namespace carom {
namespace {

template <typename T>
Result<T> parseFile(const std::filesystem::path& file, Result<T> (*parse)(std::string_view)) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    if (!failure && size > limits::fileBytes)
        return fileTooLarge();
    std::string text(failure ? 0 : size, '\0');
    if (!failure && !std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text)))
        failure = std::error_code(errno != 0 ? errno : EIO, std::generic_category());
    if (failure)
        return cannotRead(failure.message());
    return parse(text);
}

/// An error names the file.
template <typename T>
Result<T> loadFile(const std::filesystem::path& file, Result<T> (*parse)(std::string_view)) {
    Result<T> content = parseFile(file, parse);
    if (content)
        return content;
    Error error = content.error();
    const std::u8string name = file.u8string();
    error.file.assign(name.begin(), name.end());
    return error;
}

} // namespace

Result<Level> loadLevel(const std::filesystem::path& file) {
    return loadFile<Level>(file, parseLevel);
}

Result<Campaign> loadCampaign(const std::filesystem::path& file) {
    Result<Campaign> campaign = loadFile(file, parseCampaign);
    for (CampaignLevel& entry : campaign ? std::span(campaign->levels) : std::span<CampaignLevel>())
        setLevel(entry, loadLevel(file.parent_path() / std::u8string(entry.path.begin(), entry.path.end())));
    return campaign;
}

} // namespace carom
