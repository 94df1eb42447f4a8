#include "formats/reading/parsers.h"

#include <carom/pace.h>

namespace carom {

namespace {

/// The grammar is `name = value;`, and `name { ... }` around such assignments.
class UdmfParser {
public:
    UdmfParser(QByteArrayView bytes, Tree& tree) : rest_(bytes.data(), bytes.size()), tree_(tree) {
        skip("\xEF\xBB\xBF");
    }

    std::size_t bytesLeft() const { return rest_.size(); }

    /// False at the end of the text.
    bool parseStatement() {
        skipBlanks();
        if (rest_.empty())
            return false;
        const std::string name = word();
        if (!accept("{")) {
            parseAssignment(name);
            return true;
        }
        tree_.open(name, Tree::Kind::Record, line_);
        while (!accept("}"))
            parseAssignment(word());
        tree_.close();
        return true;
    }

private:
    void parseAssignment(const std::string& name) {
        if (!accept("="))
            fail();
        // A stair goes on as far as its floor's texture. No other string matters, so none is kept.
        const std::optional<std::string_view> text = quoted();
        const std::string value = !text                                           ? decimal(word())
                                  : name == "namespace" || name == "texturefloor" ? lowered(*text)
                                                                                  : "";
        tree_.addLeaf(name, Tree::Kind::Text, value, line_);
        if (!accept(";"))
            fail();
    }

    /// Whole numbers may be hexadecimal or octal, as in C.
    static std::string decimal(const std::string& text) {
        bool whole = false;
        const qlonglong value = QByteArrayView(text).toLongLong(&whole, 0);
        return whole ? std::to_string(value) : text;
    }

    static std::string lowered(std::string_view text) {
        return QByteArray(text.data(), std::ssize(text)).toLower().toStdString();
    }

    std::string word() {
        skipBlanks();
        const std::string_view text = rest_.substr(0, rest_.find_first_of(" \t\r\n{}=;\"/"));
        if (text.empty())
            fail();
        advance(text.size());
        return lowered(text);
    }

    /// A string, with its escapes as they stand.
    std::optional<std::string_view> quoted() {
        if (!accept("\""))
            return {};
        const std::string_view start = rest_;
        while (!skip("\""))
            advance(rest_.starts_with('\\') ? 2 : 1);
        return start.substr(0, start.size() - rest_.size() - 1);
    }

    void skipBlanks() {
        for (;;) {
            if (skip("//")) {
                advance(std::min(rest_.find_first_of("\r\n"), rest_.size()));
            } else if (skip("/*")) {
                while (!skip("*/"))
                    advance(1);
            } else if (!rest_.empty() && static_cast<unsigned char>(rest_.front()) <= ' ') {
                advance(1);
            } else {
                return;
            }
        }
    }

    bool accept(std::string_view token) {
        skipBlanks();
        return skip(token);
    }

    bool skip(std::string_view token) {
        const bool found = rest_.starts_with(token);
        if (found)
            rest_.remove_prefix(token.size());
        return found;
    }

    void advance(std::size_t count) {
        const std::string_view passed = rest_.substr(0, count);
        line_ += std::ranges::count(passed, '\n');
        rest_.remove_prefix(passed.size());
        if (passed.size() < count)
            fail();
    }

    [[noreturn]] void fail() const {
        tree_.refuseAt(
            line_,
            failure(ErrorCode::Syntax,
                    rest_.empty() ? CAROM_TEXT("core", "The map's TEXTMAP is cut off.")
                                  : CAROM_TEXT("core", "This line of the map's TEXTMAP is not valid UDMF.")));
    }

    std::string_view rest_;
    Tree& tree_;
    std::size_t line_ = 1;
};

} // namespace

Tree parseUdmf(QByteArrayView bytes, const QString& file, Pace& pace) {
    Tree tree(file);
    tree.open({}, Tree::Kind::Record, 1);
    UdmfParser parser(bytes, tree);
    while (parser.parseStatement())
        pace.reach(bytes.size() - parser.bytesLeft(), bytes.size());
    tree.close();
    return tree;
}

} // namespace carom
