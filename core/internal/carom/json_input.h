#pragma once

// Feeds nlohmann/json's SAX parser, whose events carry no place.

#include <algorithm>
#include <iterator>

namespace carom {

/// The parser's place in the text, which it would otherwise keep to itself.
struct JsonCursor {
    const char* next;
    const char* end;
    const char* last = next; ///< The byte that it took last.
    std::size_t taken = 0;
};

/// Moves a cursor. It passes over the blanks that follow a line break or a tab, neither of which a string can
/// hold. The parser would keep them for its own message, and spell them out at eight bytes each.
struct JsonInput {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    JsonCursor* cursor;
    reference operator*() const { return *cursor->next; }
    JsonInput& operator++() {
        const auto isBreak = [](char byte) { return byte == '\n' || byte == '\r' || byte == '\t'; };
        cursor->last = cursor->next++;
        ++cursor->taken;
        if (isBreak(*cursor->last))
            cursor->next = std::find_if(cursor->next, cursor->end,
                                        [&](char byte) { return byte != ' ' && !isBreak(byte); });
        return *this;
    }
    bool operator==(const JsonInput& /*end*/) const { return cursor->next == cursor->end; }
};

} // namespace carom
