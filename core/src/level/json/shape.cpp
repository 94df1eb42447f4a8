#include "level/json/shape.h"

#include <algorithm>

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

Shape wholeNumber(std::uint64_t& target, std::uint64_t least, std::uint64_t most) {
    const auto take = [&target, least, most](const Token& value) -> Fault {
        const std::int64_t whole = value.whole.value_or(-1);
        target = static_cast<std::uint64_t>(whole);
        if (whole >= 0 && target >= least && target <= most)
            return accepted;
        return invalid(CAROM_TEXT("core", "%1 is out of range: it must be a whole number from %2 to %3."),
                       {numberText(value.number), std::to_string(least), std::to_string(most)});
    };
    return withRules({Shape::Kind::Number, {}, take}, [least, most](JsonWriter& out) {
        out.member("multipleOf", 1).member("minimum", least).member("maximum", most);
    });
}

Shape record(std::vector<Shape> members) {
    Shape shape{Shape::Kind::Record, std::move(members)};
    for (std::size_t part = 0; part < shape.parts.size(); ++part)
        shape.requiredParts |= (shape.parts[part].required ? 1U : 0U) << part;
    return shape;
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

Shape whenAbsent(Shape record, std::string_view key, std::function<void()> fill) {
    const auto isGiven = std::make_shared<bool>();
    Shape& part = *std::ranges::find(record.parts, key, &Shape::key);
    part = then(std::move(part), [isGiven]() -> Fault {
        *isGiven = true;
        return accepted;
    });
    return then(std::move(record), [isGiven, fill = std::move(fill)]() -> Fault {
        if (!std::exchange(*isGiven, false))
            fill();
        return accepted;
    });
}

Shape withRules(Shape shape, std::function<void(JsonWriter&)> more) {
    shape.rules = [first = std::move(shape.rules), more = std::move(more)](JsonWriter& out) {
        if (first)
            first(out);
        more(out);
    };
    return shape;
}

Shape appendingList(Shape item, std::function<std::size_t()> append, CountLimit limit) {
    item = then(std::move(item), [append = std::move(append), limit]() -> Fault {
        if (append() > limit.most)
            return overLimit(limit.refusal, {std::to_string(limit.most)});
        return accepted;
    });
    return withRules({Shape::Kind::List, {std::move(item)}}, [limit](JsonWriter& out) {
        if (limit.most != CountLimit().most)
            out.member("maxItems", limit.most);
    });
}

Shape wholeFile(const FileKind& kind, std::vector<Shape> members) {
    const Shape format =
        withRules({Shape::Kind::Text}, [kind](JsonWriter& out) { out.member("const", kind.name); });
    // Each version is read alike, so nothing keeps it.
    const auto version = std::make_shared<std::uint64_t>();
    const Shape anyVersion = then(wholeNumber(*version, 1, kind.version), [version] { return Fault(); });
    members.insert(members.begin(),
                   {requiredMember("format", format), requiredMember("version", anyVersion)});
    return record(std::move(members));
}

} // namespace carom::json
