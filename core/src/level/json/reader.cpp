#include "level/json/reader.h"

#include "level/json/matcher.h"

#include <carom/json_input.h>
#include <carom/level_file.h>
#include <carom/text.h>

#include <nlohmann/json.hpp>

#include <array>
#include <charconv>

namespace carom::json {

namespace {

/// The library's reason, without its error number and its copy of the input.
std::string reasonOf(const nlohmann::json::exception& exception) {
    std::string_view reason = exception.what();
    reason = reason.substr(0, reason.find("; last read"));
    return std::string(reason.substr(reason.find(" - ") + 3));
}

/// A double may have lost digits of a long whole number, such as a 64-bit hash, so those are read again.
Token numberValue(double number, std::string_view spelling) {
    Token value{.type = Token::Type::Number, .number = number, .whole = wholeOf(number)};
    if (std::abs(number) < 0x1p53)
        return value;
    const std::string_view digits = spelling.substr(0, spelling.find_first_not_of("-0123456789"));
    if (spelling.find_first_not_of('0', digits.size() + 1) != std::string_view::npos)
        return value; // It has a fraction or an exponent.
    if (std::int64_t whole = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), whole).ec == std::errc()) {
        value.whole = whole;
        return value;
    }
    std::array<char, std::numeric_limits<double>::max_exponent10 + 2> kept{};
    const auto written =
        std::to_chars(kept.data(), kept.data() + kept.size(), number, std::chars_format::fixed);
    value.lostDigits = digits != std::string_view(kept.data(), written.ptr);
    return value;
}

/// Reads a number that is written as digits, with or without a fraction, and that a double holds well. Moves
/// past it, or else gives nothing. libc++ has no `from_chars` for a double.
std::optional<double> takePlainNumber([[maybe_unused]] const char*& next, [[maybe_unused]] const char* end) {
#ifdef __cpp_lib_to_chars
    const auto isDigit = [end](const char* at) { return at < end && *at >= '0' && *at <= '9'; };
    const char* digits = next < end && *next == '-' ? next + 1 : next;
    if (!isDigit(digits) || (*digits == '0' && isDigit(digits + 1)))
        return std::nullopt;
    double number = 0;
    const auto [after, fault] = std::from_chars(next, end, number, std::chars_format::fixed);
    // The parser takes "-0" for an integer, which has no sign.
    if (fault == std::errc() && isDigit(after - 1) && std::abs(number) < 0x1p53 &&
        (number != 0 || digits == next)) {
        next = after;
        return number;
    }
#endif
    return std::nullopt;
}

Fault checkHeader(const FileKind& format, std::string_view key, const Token& value) {
    if (key == "format" && value.type == Token::Type::Text && value.text != format.name)
        return Error{ErrorCode::Unsupported,
                     {CAROM_TEXT("core", "The format is \"%1\", but \"%2\" is needed here."),
                      {excerpt(value.text), std::string(format.name)}}};
    if (key == "version" && value.number > static_cast<double>(format.version))
        return Error{
            ErrorCode::NewerVersion,
            {CAROM_TEXT("core",
                        "A newer Carom is needed: the file is version %1, and this Carom reads version %2."),
             {numberText(value.number), std::to_string(format.version)}}};
    return {};
}

class Handler final : public nlohmann::json::json_sax_t {
public:
    Handler(std::string_view text, const FileKind& format, const Shape& root, const Progress& progress)
        : text_(text), cursor_{text.data(), text.data() + text.size()}, format_(format), progress_(progress),
          matcher_(root) {}

    std::optional<Error> run() {
        const bool parsed = nlohmann::json::sax_parse(JsonInput{&cursor_}, JsonInput{&cursor_}, this);
        if (parsed && !error_ && text_.find('\0') != std::string_view::npos) // The parser stops at one.
            stop({ErrorCode::Syntax, {CAROM_TEXT("core", "There is more data after the end of the JSON.")}});
        return error_;
    }

    bool null() override { return scalar({Token::Type::Null}); }
    bool boolean(bool flag) override { return scalar({Token::Type::Flag, flag}); }
    bool string(std::string& text) override { return scalar({.type = Token::Type::Text, .text = text}); }
    bool binary(binary_t& /*bytes*/) override { return null(); }
    bool number_integer(std::int64_t whole) override {
        return scalar({.type = Token::Type::Number, .number = static_cast<double>(whole), .whole = whole});
    }
    bool number_unsigned(std::uint64_t whole) override {
        return std::in_range<std::int64_t>(whole)
                   ? number_integer(static_cast<std::int64_t>(whole))
                   : number_float(static_cast<double>(whole), std::to_string(whole));
    }
    bool number_float(double number, const std::string& spelling) override {
        return scalar(numberValue(number, spelling));
    }
    bool start_object(std::size_t /*size*/) override { return open(Token::Type::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Token::Type::Array) && takePoint(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        if (depth_ == 1)
            topKey_ = name;
        if (!error_)
            note(matcher_.key(name));
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token,
                     const nlohmann::json::exception& exception) override {
        if (error_)
            return false;
        if (dynamic_cast<const nlohmann::json::out_of_range*>(&exception) != nullptr)
            return stop(invalid(CAROM_TEXT("core", "%1 is out of range: a number must be finite."),
                                {excerpt(token)}));
        if (text_.empty())
            return stop({ErrorCode::Syntax, {CAROM_TEXT("core", "The file is empty.")}});
        const std::string_view rest = text_.substr(cursor_.last - text_.data());
        // Blanks may follow the cut, or the zeros of blocks that were never written.
        const bool onlyPadding =
            rest.find_first_not_of(std::string_view(" \t\r\n\0", 5)) == std::string_view::npos;
        if (position > cursor_.taken || (depth_ > 0 && onlyPadding))
            return stopAsCutOff();
        const std::string found = excerpt(rest.substr(0, rest.find_first_of(" \t\r\n")));
        return stop({ErrorCode::Syntax,
                     {found.empty() ? CAROM_TEXT("core", "This is not valid UTF-8 JSON: %1.")
                                    : CAROM_TEXT("core", "This is not valid UTF-8 JSON at “%2”: %1."),
                      {reasonOf(exception), found}}});
    }

private:
    bool scalar(const Token& value) {
        if (depth_ == 1 && (topKey_ == "format" || topKey_ == "version")) {
            ++headerKeys_;
            if (Fault refusal = checkHeader(format_, topKey_, value)) {
                stop(std::move(*refusal));
                error_->path = topKey_;
                return false;
            }
        } else if (!error_ && value.type == Token::Type::Number && endsInsideNumber()) {
            return stopAsCutOff(); // Or it could be refused for a value that it never had.
        }
        if (!error_)
            note(matcher_.value(value));
        return goOn();
    }

    bool open(Token::Type type) {
        if (!error_)
            note(matcher_.value({type}));
        if (++depth_ <= limits::nesting)
            return true;
        return stop(overLimit(CAROM_TEXT("core", "The nesting is deeper than the limit of %1."),
                              {std::to_string(limits::nesting)}));
    }

    /// Most of a large file is points, and most of the parser's time would go to their digits. So this reads
    /// one that is written as Carom writes it, and leaves the parser an empty array.
    bool takePoint() {
        const char* next = cursor_.next;
        const auto passes = [&](char byte) { return next < cursor_.end && *next++ == byte; };
        const std::optional<double> x = takePlainNumber(next, cursor_.end);
        const std::optional<double> y =
            x && passes(',') && passes(' ') ? takePlainNumber(next, cursor_.end) : std::nullopt;
        if (!x || !y || next == cursor_.end || *next != ']')
            return true;
        cursor_.next = next;
        return scalar(numberValue(*x, {})) && scalar(numberValue(*y, {}));
    }

    bool close() {
        --depth_;
        if (!error_)
            note(matcher_.close());
        return goOn();
    }

    /// After a fault, only the header and the rest of the refused value are still worth reading.
    bool goOn() {
        constexpr std::size_t valuesPerReport = 16384;
        if (progress_ && values_++ % valuesPerReport == 0 &&
            !progress_(static_cast<double>(cursor_.next - text_.data()) /
                       static_cast<double>(text_.size()))) {
            error_ = cancellation();
            return false;
        }
        return !error_ || (error_->code != ErrorCode::OverLimit && (headerKeys_ < 2 || depth_ > errorDepth_));
    }

    void note(Fault&& refusal) {
        if (refusal)
            stop(std::move(*refusal));
    }

    Error placed(Error error) const {
        // The last character read may be the line break that ended a number.
        error.line = 1 + static_cast<std::size_t>(std::count(text_.data(), cursor_.last, '\n'));
        error.path = matcher_.path();
        return error;
    }

    bool endsInsideNumber() const {
        return cursor_.next == text_.data() + text_.size() && depth_ > 0 && text_.back() >= '0' &&
               text_.back() <= '9';
    }

    bool stopAsCutOff() { return stop({ErrorCode::Syntax, {CAROM_TEXT("core", "The file is cut off.")}}); }

    bool stop(Error error) {
        error_ = placed(std::move(error));
        errorDepth_ = depth_;
        return false;
    }

    std::string_view text_;
    JsonCursor cursor_;
    const FileKind& format_;
    const Progress& progress_;
    Matcher matcher_;
    std::optional<Error> error_;
    std::string topKey_;
    std::size_t headerKeys_ = 0;
    std::size_t values_ = 0;
    int depth_ = 0;
    int errorDepth_ = 0;
};

} // namespace

std::optional<Error> read(std::string_view text, const FileKind& format, std::vector<Shape> members,
                          const Progress& progress) {
    if (text.size() > limits::fileBytes)
        return fileTooLarge();
    const Shape root = wholeFile(format, std::move(members));
    return Handler(text, format, root, progress).run();
}

} // namespace carom::json
