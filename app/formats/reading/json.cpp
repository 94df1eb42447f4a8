#include "formats/reading/parsers.h"

#include <nlohmann/json.hpp>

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
        const char* const cause = std::cmp_greater(position, bytes_.size())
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
    nlohmann::json::sax_parse(bytes.begin(), bytes.end(), &handler);
    return tree;
}

} // namespace carom
