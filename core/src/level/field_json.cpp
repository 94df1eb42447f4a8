#include "level/field_json.h"

#include <carom/level_file.h>

#include <limits>

namespace carom {
namespace {

json::Shape numberShape(const FieldInfo& field, double& number) {
    const auto take = [field, &number](const json::Token& value) -> json::Fault {
        number = value.number;
        return field.range.holds(number) ? json::accepted : faultOf(field, number);
    };
    return withRules(json::Shape{json::Shape::Kind::Number, {}, take},
                     [range = field.range](JsonWriter& out) {
                         if (range.least > std::numeric_limits<double>::lowest())
                             out.member(range.aboveLeast ? "exclusiveMinimum" : "minimum", range.least);
                         if (range.most < std::numeric_limits<double>::max())
                             out.member("maximum", range.most);
                     });
}

} // namespace

json::Shape shapeOf(const FieldInfo& /*field*/, bool& flag, const FieldReading& /*reading*/) {
    return json::flag(flag);
}

json::Shape shapeOf(const FieldInfo& field, double& number, const FieldReading& /*reading*/) {
    return numberShape(field, number);
}

json::Shape shapeOf(const FieldInfo& field, Vec2& point, const FieldReading& reading) {
    FieldInfo allowed = field;
    if (reading.inPlay) {
        const double most = field.role == FieldRole::Place ? limits::coordinateInPlay : 2 * field.range.most;
        allowed.range = {-most, most};
    }
    json::Shape pair{json::Shape::Kind::Pair, {numberShape(allowed, point.x), numberShape(allowed, point.y)}};
    if (field.role != FieldRole::Velocity)
        return pair;
    return then(std::move(pair), [allowed, &point] { return faultOf(allowed, point); });
}

json::Shape shapeOf(const FieldInfo& field, std::string& text, const FieldReading& /*reading*/) {
    return withRules(then(json::text(text), [&field, &text] { return faultOf(field, text); }),
                     [&field](JsonWriter& out) {
                         if (field.role == FieldRole::Color)
                             out.member("pattern", "^#[0-9a-fA-F]{6}$");
                     });
}

json::Shape shapeOf(const FieldInfo& /*field*/, std::uint32_t& layer, const FieldReading& reading) {
    return {json::Shape::Kind::Text,
            {},
            [&layer, mentions = reading.layers](const json::Token& value) -> json::Fault {
                layer = mentions->numberOf(value.text);
                return json::accepted;
            }};
}

json::Shape shapeOf(const FieldInfo& /*field*/, ThingId& id, const FieldReading& /*reading*/) {
    return json::wholeNumber(id, 1, limits::wallId);
}

json::Shape shapeOf(const FieldInfo& field, std::vector<WallId>& ids, const FieldReading& reading) {
    return json::list(ids, [&](WallId& id) { return shapeOf(field, id, reading); });
}

json::Shape shapeOf(const FieldInfo& /*field*/, Properties& properties, const FieldReading& /*reading*/) {
    const auto take = [&properties](const json::Token& value) -> json::Fault {
        Property property{std::string(value.key)};
        if (value.type == json::Token::Type::Text)
            property.value = std::string(value.text);
        else if (value.type == json::Token::Type::Flag)
            property.value = value.flag;
        else if (value.lostDigits)
            return json::invalid(CAROM_TEXT(
                "core", "The number has too many digits to be kept exactly. Write it as a string."));
        else if (value.whole)
            property.value = *value.whole;
        else
            property.value = value.number;
        properties.push_back(std::move(property));
        return {};
    };
    return {json::Shape::Kind::Map, {{json::Shape::Kind::Scalar, {}, take}}};
}

json::Shape choiceShape(const FieldInfo& field, std::function<void(std::size_t)> take) {
    std::vector<std::string_view> keys;
    std::string listed;
    for (const FieldChoice& choice : field.choices) {
        keys.push_back(choice.key);
        listed.append(listed.empty() ? "\"" : ", \"").append(choice.key) += '"';
    }
    const auto choose = [&field, keys, listed,
                         take = std::move(take)](const json::Token& value) -> json::Fault {
        const auto chosen = std::ranges::find(keys, value.text);
        if (chosen == keys.end())
            return json::invalid(CAROM_TEXT("core", "Unknown %1 \"%2\". The choices are: %3."),
                                 {std::string(field.key), excerpt(value.text), listed});
        take(chosen - keys.begin());
        return json::accepted;
    };
    return withRules(json::Shape{json::Shape::Kind::Text, {}, choose},
                     [keys](JsonWriter& out) { out.member("enum", keys); });
}

json::Shape thingShape(Mover& mover, const FieldReading& reading) {
    return json::whenAbsent(recordOf(mover, reading), "wait",
                            [&mover] { mover.wait = defaultsFor(mover).wait; });
}

void writeProperties(JsonWriter& out, const Properties& properties) {
    out.beginObject();
    for (const Property& property : properties) {
        // A whole double is read back as an integer, and must give the same bytes then.
        const double* const number = std::get_if<double>(&property.value);
        if (number != nullptr && json::wholeOf(*number))
            out.member(property.name, json::wholeOf(*number));
        else
            std::visit([&](const auto& value) { out.member(property.name, value); }, property.value);
    }
    out.end();
}

} // namespace carom
