#include "level/field_json.h"

#include "level/faults.h"
#include "level/json/reader.h"

#include <carom/level_file.h>
#include <carom/rules.h>
#include <carom/types.h>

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
                         if (range.isWhole)
                             out.member("multipleOf", 1.0);
                     });
}

json::Fault takeScalar(const json::Token& token, Property::Value& value) {
    if (token.type == json::Token::Type::Text)
        value = std::string(token.text);
    else if (token.type == json::Token::Type::Flag)
        value = token.flag;
    else if (token.lostDigits)
        return json::invalid(
            CAROM_TEXT("core", "The number has too many digits to be kept exactly. Write it as a string."));
    else if (token.whole)
        value = *token.whole;
    else
        value = token.number;
    return json::accepted;
}

template <typename T>
void writeInline(JsonWriter& out, const std::vector<T>& records) {
    out.beginArray();
    for (const T& record : records)
        writeRecord(out, record);
    out.end();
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
    const auto take = [&properties](const json::Token& value) {
        return takeScalar(value, properties.emplace_back(Property{std::string(value.key)}).value);
    };
    return {json::Shape::Kind::Map, {{json::Shape::Kind::Scalar, {}, take}}};
}

json::Shape shapeOf(const FieldInfo& field, std::vector<Vec2>& points, const FieldReading& reading) {
    json::Shape list = json::list(points, [&](Vec2& point) { return shapeOf(field, point, reading); });
    if (field.presence != FieldPresence::Required)
        return list;
    return withRules(then(list, [&field, &points] { return faultOf(field, points); }),
                     [](JsonWriter& out) { out.member("minItems", 3); });
}

json::Shape shapeOf(const FieldInfo& field, RareText& text, const FieldReading& /*reading*/) {
    return {json::Shape::Kind::Text, {}, [&field, &text](const json::Token& value) -> json::Fault {
                text = std::string(value.text);
                return faultOf(field, text);
            }};
}

json::Shape shapeOf(const FieldInfo& /*field*/, Names& names, const FieldReading& /*reading*/) {
    const auto take = [&names](const json::Token& value) -> json::Fault {
        names.set(value.text);
        return faultOfNames(names);
    };
    return {json::Shape::Kind::List, {{json::Shape::Kind::Text, {}, take}}};
}

json::Shape shapeOf(const FieldInfo& /*field*/, Property::Value& value, const FieldReading& /*reading*/) {
    return {json::Shape::Kind::Scalar, {}, [&value](const json::Token& token) {
                return takeScalar(token, value);
            }};
}

json::Shape shapeOf(const FieldInfo& /*field*/, std::vector<TypeField>& fields, const FieldReading& reading) {
    const auto fieldShape = [&reading](TypeField& field) {
        return json::whenAbsent(recordOf(field, reading), "default",
                                [&field] { field.initial = blankValueOf(field); });
    };
    return json::list(fields, fieldShape, {limits::typeFields, tooManyFields});
}

json::Shape shapeOf(const FieldInfo& /*field*/, Rules& rules, const FieldReading& /*reading*/) {
    return json::list(rules, [](Rule& rule) { return recordOf(rule, {}); }, {limits::rules, tooManyRules});
}

json::Shape shapeOf(const FieldInfo& /*field*/, std::vector<Action>& actions,
                    const FieldReading& /*reading*/) {
    return json::list(actions, [](Action& action) { return recordOf(action, {}); });
}

json::Shape shapeOf(const FieldInfo& /*field*/, Counts& counts, const FieldReading& /*reading*/) {
    const auto number = std::make_shared<std::uint64_t>();
    json::Shape entry = json::wholeNumber(*number, 0, limits::count);
    entry.take = [&counts, number, read = entry.take](const json::Token& value) {
        json::Fault fault = read(value);
        counts.emplace(value.key, *number);
        return fault;
    };
    return {json::Shape::Kind::Map, {std::move(entry)}};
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

json::Shape groupShape(const FieldInfo& field, json::Shape record, bool& flag) {
    return member(ownKeyOf(field), then(std::move(record), [&flag]() -> json::Fault {
                      flag = true;
                      return json::accepted;
                  }));
}

json::Shape thingShape(Mover& mover, const FieldReading& reading) {
    return json::whenAbsent(recordOf(mover, reading), "wait",
                            [&mover] { mover.wait = defaultsFor(mover).wait; });
}

void writeScalar(JsonWriter& out, const Property::Value& value) {
    // A whole double is read back as an integer, and must give the same bytes then.
    if (const double* number = std::get_if<double>(&value); number != nullptr && json::wholeOf(*number))
        out.value(json::wholeOf(*number));
    else
        std::visit([&](const auto& plain) { out.value(plain); }, value);
}

void writeProperties(JsonWriter& out, const Properties& properties) {
    out.beginObject();
    for (const Property& property : properties)
        writeScalar(out.key(property.name), property.value);
    out.end();
}

void writeCounts(JsonWriter& out, const Counts& counts) {
    out.beginObject();
    for (const auto& [name, number] : counts)
        out.member(name, number);
    out.end();
}

void writeList(JsonWriter& out, const std::vector<TypeField>& fields) {
    writeInline(out, fields);
}

void writeList(JsonWriter& out, const Rules& rules) {
    writeInline(out, rules);
}

void writeList(JsonWriter& out, const std::vector<Action>& actions) {
    writeInline(out, actions);
}

std::string rulesText(const Rules& rules) {
    JsonWriter out;
    writeList(out, rules);
    std::string text = out.take();
    text.pop_back(); // The line break.
    return text;
}

Result<Rules> parseRules(std::string_view text) {
    Rules rules;
    const std::string file = R"({"format": "rules", "version": 1, "rules": )" + std::string(text) + '}';
    if (std::optional<Error> error =
            text.empty() ? json::accepted
                         : json::read(file, {"rules"}, {member("rules", shapeOf({}, rules, {}))}))
        return std::move(*error);
    return rules;
}

} // namespace carom
