#include <carom/progress.h>
#include <carom/text.h>

#include <charconv>
#include <cmath>

namespace carom {

std::string fillPattern(std::string_view pattern, const std::vector<std::string>& arguments) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool slot = pattern[i] == '%' && i + 1 < pattern.size() && pattern[i + 1] >= '1' &&
                          static_cast<std::size_t>(pattern[i + 1] - '1') < arguments.size();
        if (slot)
            text += arguments[pattern[++i] - '1'];
        else
            text += pattern[i];
    }
    return text;
}

std::string withPlace(const Error& error, const std::string& cause, std::string_view lineText) {
    std::string text = error.file;
    if (error.line > 0)
        text += fillPattern(text.empty() ? lineText : ":%1", {std::to_string(error.line)});
    for (const std::string* part : {&error.path, &cause}) {
        if (!part->empty())
            text += (text.empty() ? "" : ": ") + *part;
    }
    return text;
}

std::string_view spell(double value, Digits& digits) {
    char* const end = digits.data() + digits.size();
    // Whole numbers stay plain: 100000 rather than 1e+05.
    const bool whole = std::abs(value) < 1e15 && value == std::floor(value);
    const auto written = whole ? std::to_chars(digits.data(), end, static_cast<long long>(value))
                               : std::to_chars(digits.data(), end, value);
    return {digits.data(), written.ptr};
}

std::string numberText(double value) {
    Digits digits{};
    return std::string(spell(value, digits));
}

std::string plainText(const Property::Value& value) {
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    const auto* whole = std::get_if<std::int64_t>(&value);
    return whole ? std::to_string(*whole) : numberText(std::get<double>(value));
}

std::string excerpt(std::string_view text) {
    std::size_t size = 0;
    const auto continuesCharacter = [&] { return (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U; };
    // A control character would break the message's one line, or steer a terminal.
    while (size < text.size() && static_cast<unsigned char>(text[size]) >= ' ' &&
           (size < 60 || continuesCharacter()))
        ++size;
    return std::string(text.substr(0, size)) + (size < text.size() ? "…" : "");
}

Error cancellation() {
    return {ErrorCode::Cancelled, {CAROM_TEXT("core", "The work was cancelled.")}};
}

Error fileTooLarge() {
    return {ErrorCode::OverLimit, {CAROM_TEXT("core", "The file is larger than the limit of 1 GiB.")}};
}

Error cannotRead(const std::string& reason) {
    return {ErrorCode::CannotRead, {CAROM_TEXT("core", "The file cannot be read: %1."), {reason}}};
}

std::string describe(const Message& message) {
    std::vector<std::string> arguments = message.arguments;
    for (const Message& phrase : message.phrases)
        arguments.push_back(describe(phrase));
    return fillPattern(message.pattern, arguments);
}

std::string describe(const Error& error) {
    return withPlace(error, describe(error.message));
}

} // namespace carom
