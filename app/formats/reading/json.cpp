#include "formats/reading/parsers.h"

#include <nlohmann/json.hpp>

namespace carom {

namespace {

/// The parser's place in the text. It is a type of this file alone, so the lexer that reads through it is
/// too.
struct JsonPlace {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    reference operator*() const { return *at; }
    JsonPlace& operator++() {
        ++at;
        return *this;
    }
    bool operator==(const JsonPlace&) const = default;
};
} // namespace

} // namespace carom

// For its own message, the lexer keeps all that it has read since the last string or number, and on an error
// spells that out several times over, at eight bytes a line break. Carom's message needs none of it.
// They are the library's internals, so any other version of it keeps its own, slower, errors.
#if NLOHMANN_JSON_VERSION_MAJOR == 3 && NLOHMANN_JSON_VERSION_MINOR == 11
using TreeLexer =
    nlohmann::detail::lexer<nlohmann::json, nlohmann::detail::iterator_input_adapter<carom::JsonPlace>>;
template <>
void TreeLexer::skip_whitespace() {
    do {
        token_string.clear();
        get();
    } while (current == ' ' || current == '\n' || current == '\t' || current == '\r');
}
template <>
std::string TreeLexer::get_token_string() const {
    return {};
}
#endif

namespace carom {

namespace {

class JsonToTree final : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonToTree(Tree& tree, const QByteArray& bytes, Pace& pace) : tree_(tree), bytes_(bytes), pace_(pace) {}

    bool null() override {
        key_.clear();
        return true;
    }
    bool boolean(bool value) override { return scalar(Tree::Kind::Boolean, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return number(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return number(std::to_string(value)); }
    // The text given here has the locale's decimal point in it.
    bool number_float(number_float_t value, const string_t&) override { return number(numberText(value)); }
    bool string(string_t& value) override { return scalar(Tree::Kind::Text, value); }
    bool binary(binary_t&) override { return false; }
    bool key(string_t& name) override {
        key_ = name;
        return true;
    }
    bool start_object(std::size_t) override { return open(Tree::Kind::Record); }
    bool start_array(std::size_t) override { return open(Tree::Kind::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception&) override {
        const auto end = std::min<qsizetype>(static_cast<qsizetype>(position), bytes_.size());
        // Blanks may follow the cut, or the zeros of blocks that were never written.
        const auto isPadding = [](char byte) {
            return std::string_view(" \t\r\n\0", 5).find(byte) != std::string_view::npos;
        };
        const bool endsEarly =
            tree_.isOpen() && std::all_of(bytes_.begin() + end - 1, bytes_.end(), isPadding);
        const char* const cause = std::cmp_greater(position, bytes_.size()) || endsEarly
                                      ? CAROM_TEXT("core", "The file is cut off.")
                                      : CAROM_TEXT("core", "This is not valid JSON in UTF-8.");
        tree_.refuseAt(1 + std::count(bytes_.begin(), bytes_.begin() + end, '\n'),
                       failure(ErrorCode::Syntax, cause));
    }

private:
    bool open(Tree::Kind kind) {
        tree_.open(key_, kind);
        return took(0);
    }
    bool close() {
        tree_.close();
        return true;
    }
    bool scalar(Tree::Kind kind, std::string_view text) {
        tree_.addLeaf(key_, kind, text);
        return took(text.size());
    }
    bool number(const std::string& digits) {
        if (!tree_.inList())
            return scalar(Tree::Kind::Number, digits);
        tree_.append(digits + ',');
        return took(digits.size());
    }
    /// The parser keeps its place to itself, so progress goes by the text that it has handed over.
    bool took(std::size_t valueBytes) {
        seen_ += valueBytes + (key_.empty() ? 1 : key_.size() + 4);
        key_.clear();
        pace_.reach(seen_, bytes_.size());
        return true;
    }

    Tree& tree_;
    const QByteArray& bytes_;
    Pace& pace_;
    std::string key_;
    std::size_t seen_ = 0;
};

} // namespace

Tree parseJson(const QByteArray& bytes, const QString& file, Pace& pace) {
    Tree tree(file);
    JsonToTree handler(tree, bytes, pace);
    nlohmann::json::sax_parse(JsonPlace{bytes.begin()}, JsonPlace{bytes.end()}, &handler);
    return tree;
}

} // namespace carom
