#include "formats/reading/parsers.h"

#include <carom/pace.h>

#include <carom/json_input.h>

#include <nlohmann/json.hpp>

namespace carom {

namespace {

class JsonToTree final : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonToTree(Tree& tree, const QByteArray& bytes, Pace& pace) : tree_(tree), bytes_(bytes), pace_(pace) {}

    void run() { nlohmann::json::sax_parse(JsonInput{&cursor_}, JsonInput{&cursor_}, this); }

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
        // Blanks may follow the cut, or the zeros of blocks that were never written.
        const auto isPadding = [](char byte) {
            return std::string_view(" \t\r\n\0", 5).find(byte) != std::string_view::npos;
        };
        const bool endsEarly =
            position > cursor_.taken || (tree_.isOpen() && std::all_of(cursor_.last, cursor_.end, isPadding));
        tree_.refuseAt(
            1 + std::count(bytes_.begin(), cursor_.last, '\n'),
            failure(ErrorCode::Syntax, endsEarly ? CAROM_TEXT("core", "The file is cut off.")
                                                 : CAROM_TEXT("core", "This is not valid JSON in UTF-8.")));
    }

private:
    bool open(Tree::Kind kind) {
        tree_.open(key_, kind);
        return took();
    }
    bool close() {
        tree_.close();
        return true;
    }
    bool scalar(Tree::Kind kind, std::string_view text) {
        tree_.addLeaf(key_, kind, text);
        return took();
    }
    bool number(const std::string& digits) {
        if (!tree_.inList())
            return scalar(Tree::Kind::Number, digits);
        tree_.append(digits + ',');
        return took();
    }
    bool took() {
        key_.clear();
        pace_.reach(cursor_.next - bytes_.begin(), bytes_.size());
        return true;
    }

    Tree& tree_;
    const QByteArray& bytes_;
    Pace& pace_;
    std::string key_;
    JsonCursor cursor_{bytes_.begin(), bytes_.end()};
};

} // namespace

Tree parseJson(const QByteArray& bytes, const QString& file, Pace& pace) {
    Tree tree(file);
    JsonToTree(tree, bytes, pace).run();
    return tree;
}

} // namespace carom
