#pragma once

#include <carom/level.h>

#include <concepts>

namespace carom::json {

/// Builds JSON text in the one style of all that Carom writes, whatever the locale.
class Writer {
public:
    enum class Layout {
        Inline, ///< `[1, 2]`
        Lines,  ///< Each part on an indented line of its own.
    };

    Writer& beginObject(Layout layout = Layout::Inline);
    Writer& beginArray(Layout layout = Layout::Inline);
    /// Ends the innermost array or object. The outermost one is followed by a line break.
    Writer& end();

    Writer& key(std::string_view name);
    Writer& null();
    Writer& value(double number);
    Writer& value(Vec2 point);
    Writer& value(std::string_view text);
    template <std::integral T>
    Writer& value(T whole) {
        if constexpr (std::same_as<T, bool>)
            return token(whole ? "true" : "false");
        else
            return token(std::to_string(whole));
    }
    template <typename T>
    Writer& value(const std::optional<T>& maybe) {
        return maybe ? value(*maybe) : null();
    }
    template <typename T>
    Writer& value(const std::vector<T>& items) {
        beginArray();
        for (const T& item : items)
            value(item);
        return end();
    }
    template <typename T>
    Writer& member(std::string_view name, const T& content) {
        return key(name).value(content);
    }

    /// In bytes, since the last `take`.
    std::size_t size() const { return text_.size(); }
    /// Hands over the text so far. The writing can go on.
    std::string take() { return std::exchange(text_, {}); }

private:
    struct Open {
        char closer = '}';
        Layout layout = Layout::Inline;
        bool empty = true;
    };

    Writer& begin(char opener, char closer, Layout layout);
    Writer& token(std::string_view text);
    /// Writes what must come between the last token and the next.
    void separate();
    void breakLine();

    std::string text_;
    std::vector<Open> open_;
    bool afterKey_ = false;
};

} // namespace carom::json
