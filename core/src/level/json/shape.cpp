#include "level/json/shape.h"

#include "level/message.h"

namespace carom::json {

Error invalid(const char* pattern, std::vector<std::string> arguments) {
    return {ErrorCode::Invalid, {pattern, std::move(arguments)}};
}

Error overLimit(const char* pattern, std::vector<std::string> arguments) {
    return {ErrorCode::OverLimit, {pattern, std::move(arguments)}};
}

std::string excerpt(std::string_view text) {
    std::size_t size = 0;
    const auto continuesCharacter = [&] { return (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U; };
    // A control character would break the message's one line, or steer a terminal.
    while (size < text.size() && static_cast<unsigned char>(text[size]) >= ' ' &&
           (size < 60 || continuesCharacter()))
        ++size;
    return std::string(text.substr(0, size)) + (size < text.size() ? "…" : "");
}

Shape flag(bool& target) {
    return {Shape::Kind::Flag, {}, [&target](const Value& value) -> Refusal {
                target = value.flag;
                return accepted;
            }};
}

Shape text(std::string& target) {
    return {Shape::Kind::Text, {}, [&target](const Value& value) -> Refusal {
                target = value.text;
                return accepted;
            }};
}

Shape number(double& target, double least, double most) {
    return {Shape::Kind::Number, {}, [&target, least, most](const Value& value) -> Refusal {
                if (value.number < least || value.number > most)
                    return invalid(CAROM_TEXT("core", "%1 is out of range: the limits are %2 and %3."),
                                   {numberText(value.number), numberText(least), numberText(most)});
                target = value.number;
                return accepted;
            }};
}

Shape positiveNumber(double& target) {
    return {Shape::Kind::Number, {}, [&target](const Value& value) -> Refusal {
                if (value.number <= 0)
                    return invalid(CAROM_TEXT("core", "%1 is out of range: it must be greater than 0."),
                                   {numberText(value.number)});
                target = value.number;
                return accepted;
            }};
}

Shape wholeNumber(std::uint64_t& target, std::uint64_t least, std::uint64_t most) {
    return {Shape::Kind::Number, {}, [&target, least, most](const Value& value) -> Refusal {
                const std::int64_t whole = value.whole.value_or(-1);
                target = static_cast<std::uint64_t>(whole);
                if (whole >= 0 && target >= least && target <= most)
                    return accepted;
                return invalid(
                    CAROM_TEXT("core", "%1 is out of range: it must be a whole number from %2 to %3."),
                    {numberText(value.number), std::to_string(least), std::to_string(most)});
            }};
}

Shape point(Vec2& target, double most) {
    return {Shape::Kind::Pair, {number(target.x, -most, most), number(target.y, -most, most)}};
}

Shape record(std::vector<Shape> members) {
    return {Shape::Kind::Record, std::move(members)};
}

Shape member(std::string_view key, Shape shape) {
    shape.key = key;
    return shape;
}

Shape requiredMember(std::string_view key, Shape shape) {
    shape.required = true;
    return member(key, std::move(shape));
}

Shape then(Shape shape, std::function<Refusal()> action) {
    shape.take = [first = std::move(shape.take), action = std::move(action)](const Value& value) -> Refusal {
        if (Refusal refusal = first ? first(value) : accepted)
            return refusal;
        return action();
    };
    return shape;
}

} // namespace carom::json
