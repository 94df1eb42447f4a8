#include "level/json/shape.h"

#include <carom/text.h>

namespace carom::json {

Error invalid(const char* pattern, std::vector<std::string> arguments) {
    return {ErrorCode::Invalid, {pattern, std::move(arguments)}};
}

Error overLimit(const char* pattern, std::vector<std::string> arguments) {
    return {ErrorCode::OverLimit, {pattern, std::move(arguments)}};
}

Shape flag(bool& target) {
    return {Shape::Kind::Flag, {}, [&target](const Token& value) -> Fault {
                target = value.flag;
                return accepted;
            }};
}

Shape text(std::string& target) {
    return {Shape::Kind::Text, {}, [&target](const Token& value) -> Fault {
                target = value.text;
                return accepted;
            }};
}

Shape number(double& target, double least, double most) {
    return {Shape::Kind::Number, {}, [&target, least, most](const Token& value) -> Fault {
                if (value.number < least || value.number > most)
                    return invalid(CAROM_TEXT("core", "%1 is out of range: the limits are %2 and %3."),
                                   {numberText(value.number), numberText(least), numberText(most)});
                target = value.number;
                return accepted;
            }};
}

Shape positiveNumber(double& target) {
    return {Shape::Kind::Number, {}, [&target](const Token& value) -> Fault {
                if (value.number <= 0)
                    return invalid(CAROM_TEXT("core", "%1 is out of range: it must be greater than 0."),
                                   {numberText(value.number)});
                target = value.number;
                return accepted;
            }};
}

Shape wholeNumber(std::uint64_t& target, std::uint64_t least, std::uint64_t most) {
    return {Shape::Kind::Number, {}, [&target, least, most](const Token& value) -> Fault {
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

Shape then(Shape shape, std::function<Fault()> action) {
    shape.take = [first = std::move(shape.take), action = std::move(action)](const Token& value) -> Fault {
        if (Fault refusal = first ? first(value) : accepted)
            return refusal;
        return action();
    };
    return shape;
}

} // namespace carom::json
