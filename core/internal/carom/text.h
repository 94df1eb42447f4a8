#pragma once

// Messages, numbers and JSON, spelled as Carom spells them.

#include <carom/simulation.h>

#include <array>
#include <concepts>
#include <utility>

/// Marks a Message's pattern for Qt Linguist without needing Qt. The context is always "core".
#define CAROM_TEXT(context, text) text

namespace carom {

/// Fills %1 to %9 in one pass, so that a user's text in an argument is never read as a pattern.
std::string fillPattern(std::string_view pattern, const std::vector<std::string>& arguments);
/// Names a line of input that is not a file.
inline constexpr const char* linePattern = CAROM_TEXT("core", "line %1");
/// The file, line and path in front of `cause`, as far as they are known.
std::string withPlace(const Error& error, const std::string& cause, std::string_view lineText = linePattern);
/// The shortest digits that read back to the same double, whatever the locale.
std::string numberText(double value);
/// The same with no allocation. The text lies in `digits`.
using Digits = std::array<char, 32>;
std::string_view spell(double value, Digits& digits);

/// A string as it is, a number in its shortest exact digits, or "true" or "false".
std::string plainText(const Property::Value& value);

Error fileTooLarge();
Error cannotRead(const std::string& reason);

/// The start of a user's text, short enough to quote in a message.
std::string excerpt(std::string_view text);

/// Builds JSON text in the one style of all that Carom writes, whatever the locale.
class JsonWriter {
public:
    enum class Layout {
        Inline, ///< `[1, 2]`
        Lines,  ///< Each part on an indented line of its own.
    };

    JsonWriter& beginObject(Layout layout = Layout::Inline);
    JsonWriter& beginArray(Layout layout = Layout::Inline);
    /// Ends the innermost array or object. The outermost one is followed by a line break.
    JsonWriter& end();

    JsonWriter& key(std::string_view name);
    JsonWriter& null();
    JsonWriter& value(double number);
    JsonWriter& value(Vec2 point);
    JsonWriter& value(std::string_view text);
    template <std::integral T>
    JsonWriter& value(T whole) {
        if constexpr (std::same_as<T, bool>)
            return token(whole ? "true" : "false");
        else
            return token(std::to_string(whole));
    }
    template <typename T>
    JsonWriter& value(const std::optional<T>& maybe) {
        return maybe ? value(*maybe) : null();
    }
    template <typename T>
    JsonWriter& value(const std::vector<T>& items) {
        beginArray();
        for (const T& item : items)
            value(item);
        return end();
    }
    template <typename T>
    JsonWriter& member(std::string_view name, const T& content) {
        return key(name).value(content);
    }

    /// In bytes, since the last `take`.
    std::size_t size() const { return text_.size(); }
    /// Hands over the text so far. The writing can go on.
    std::string take() { return std::exchange(text_, {}); }

private:
    struct Bracket {
        char closer = '}';
        Layout layout = Layout::Inline;
        bool empty = true;
    };

    JsonWriter& begin(char opener, char closer, Layout layout);
    JsonWriter& token(std::string_view text);
    /// Writes what must come between the last token and the next.
    void separate();
    void breakLine();

    std::string text_;
    std::vector<Bracket> open_;
    bool afterKey_ = false;
};

/// `"player"`, a ball's index, or `"enemy 0"` and so on.
void writeBody(JsonWriter& out, BodyIndex body);

} // namespace carom
