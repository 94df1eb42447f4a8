#pragma once

#include "level/json/shape.h"

#include <set>

namespace carom::json {

/// Follows a stream of keys and values through a shape. It must not be fed again after a refusal.
class Matcher {
public:
    explicit Matcher(const Shape& root) : next_(&root) {}

    Fault key(std::string_view name);
    /// A whole scalar, or the start of an array or object.
    Fault value(Token value);
    /// The end of an array or object.
    Fault close();

    /// Where the stream stands, such as `walls[3].from`.
    std::string path() const;

private:
    /// An array or object that is still open.
    struct Frame {
        explicit Frame(const Shape& opened) : shape(&opened) {}

        const Shape* shape;
        std::size_t count = 0;          ///< Of finished parts.
        bool inPart = false;            ///< A part has begun and is not finished.
        std::string_view key;           ///< Of that part, in an object.
        std::uint32_t seenParts = 0;    ///< Of a record, one bit for each.
        std::set<std::string> seenKeys; ///< Of a map.
    };

    Fault finish(const Shape& shape, Token& value);

    const Shape* next_; ///< What must follow the last key.
    std::vector<Frame> frames_;
};

} // namespace carom::json
