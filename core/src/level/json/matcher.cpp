#include "level/json/matcher.h"

#include <carom/text.h>

#include <algorithm>
#include <bit>

namespace carom::json {

namespace {

bool isArray(const Shape& shape) {
    return shape.kind == Shape::Kind::Pair || shape.kind == Shape::Kind::List;
}

bool fits(const Shape& shape, Token::Type type) {
    using Kind = Shape::Kind;
    switch (type) {
    case Token::Type::Flag:
        return shape.kind == Kind::Flag || shape.kind == Kind::Scalar;
    case Token::Type::Number:
        return shape.kind == Kind::Number || shape.kind == Kind::Scalar;
    case Token::Type::Text:
        return shape.kind == Kind::Text || shape.kind == Kind::Scalar;
    case Token::Type::Array:
        return isArray(shape);
    case Token::Type::Object:
        return shape.kind == Kind::Record || shape.kind == Kind::Map;
    case Token::Type::Null:
        break;
    }
    return false;
}

Error wrongType(const Shape& shape) {
    switch (shape.kind) {
    case Shape::Kind::Flag:
        return invalid(CAROM_TEXT("core", "Expected true or false."));
    case Shape::Kind::Number:
        return invalid(CAROM_TEXT("core", "Expected a number."));
    case Shape::Kind::Text:
        return invalid(CAROM_TEXT("core", "Expected a string."));
    case Shape::Kind::Scalar:
        return invalid(CAROM_TEXT("core", "Expected a string, a number, true or false."));
    case Shape::Kind::Pair:
        return invalid(CAROM_TEXT("core", "Expected an array of two numbers, [x, y]."));
    case Shape::Kind::List:
        return invalid(CAROM_TEXT("core", "Expected an array."));
    case Shape::Kind::Record:
    case Shape::Kind::Map:
        break;
    }
    return invalid(CAROM_TEXT("core", "Expected an object."));
}

Error unknownKey(const Shape& record, std::string_view name) {
    std::string known;
    for (const Shape& part : record.parts)
        known.append(known.empty() ? "" : ", ").append(part.key);
    return invalid(
        CAROM_TEXT("core",
                   "Unknown key \"%1\": it is mistyped, or else from a newer Carom. The keys here are: %2."),
        {excerpt(name), known});
}

} // namespace

Fault Matcher::key(std::string_view name) {
    Frame& frame = frames_.back();
    const std::vector<Shape>& parts = frame.shape->parts;
    bool repeated = false;
    if (frame.shape->kind == Shape::Kind::Map) {
        const auto [stored, added] = frame.seenKeys.emplace(name);
        repeated = !added;
        next_ = &parts.front();
        frame.key = *stored;
    } else {
        const auto part = std::ranges::find(parts, name, &Shape::key);
        if (part == parts.end())
            return unknownKey(*frame.shape, name);
        const std::uint32_t bit = 1U << static_cast<unsigned>(part - parts.begin());
        repeated = (frame.seenParts & bit) != 0;
        frame.seenParts |= bit;
        next_ = &*part;
        frame.key = part->key;
    }
    if (repeated)
        return invalid(CAROM_TEXT("core", "The key \"%1\" is repeated."), {excerpt(name)});
    frame.inPart = true;
    return accepted;
}

Fault Matcher::value(Token value) {
    if (!frames_.empty() && isArray(*frames_.back().shape)) {
        Frame& frame = frames_.back();
        const std::size_t part = frame.shape->kind == Shape::Kind::Pair ? frame.count : 0;
        if (part >= frame.shape->parts.size())
            return wrongType(*frame.shape);
        next_ = &frame.shape->parts[part];
        frame.inPart = true;
    }
    if (!fits(*next_, value.type))
        return wrongType(*next_);
    if (value.type != Token::Type::Array && value.type != Token::Type::Object)
        return finish(*next_, value);
    frames_.emplace_back(*next_);
    return accepted;
}

Fault Matcher::close() {
    const Frame& frame = frames_.back();
    const Shape& shape = *frame.shape;
    if (shape.kind == Shape::Kind::Pair && frame.count != shape.parts.size())
        return wrongType(shape);
    if (const std::uint32_t missing = shape.requiredParts & ~frame.seenParts; missing != 0)
        return invalid(CAROM_TEXT("core", "The required key \"%1\" is missing."),
                       {std::string(shape.parts[std::countr_zero(missing)].key)});
    frames_.pop_back();
    Token value{isArray(shape) ? Token::Type::Array : Token::Type::Object};
    return finish(shape, value);
}

Fault Matcher::finish(const Shape& shape, Token& value) {
    if (!frames_.empty())
        value.key = frames_.back().key;
    Fault refusal = shape.take ? shape.take(value) : accepted;
    if (!refusal && !frames_.empty()) {
        ++frames_.back().count;
        frames_.back().inPart = false;
    }
    return refusal;
}

std::string Matcher::path() const {
    std::string path;
    for (const Frame& frame : frames_) {
        if (frame.inPart && isArray(*frame.shape))
            path += '[' + std::to_string(frame.count) + ']';
        else if (frame.inPart)
            path += (path.empty() ? "" : ".") + excerpt(frame.key);
    }
    return path;
}

} // namespace carom::json
