#include "level/json/shape.h"

#include <algorithm>

namespace carom::json {
namespace {

bool holdsRecord(const Shape& shape) {
    return shape.kind == Shape::Kind::Record || std::ranges::any_of(shape.parts, holdsRecord);
}

void writeSchema(JsonWriter& out, const Shape& shape);

void writeRecordSchema(JsonWriter& out, const Shape& record) {
    std::vector<std::string_view> required;
    for (const Shape& part : record.parts) {
        if (part.required)
            required.push_back(part.key);
    }
    if (!required.empty())
        out.member("required", required);
    out.member("additionalProperties", false).key("properties").beginObject(JsonWriter::Layout::Lines);
    for (const Shape& part : record.parts)
        writeSchema(out.key(part.key), part);
    out.end();
}

void writeSchema(JsonWriter& out, const Shape& shape) {
    out.beginObject(holdsRecord(shape) ? JsonWriter::Layout::Lines : JsonWriter::Layout::Inline);
    if (shape.rules)
        shape.rules(out);
    switch (shape.kind) {
    case Shape::Kind::Flag:
        out.member("type", "boolean");
        break;
    case Shape::Kind::Number:
        out.member("type", "number");
        break;
    case Shape::Kind::Text:
        out.member("type", "string");
        break;
    case Shape::Kind::Scalar:
        out.member("type", std::vector<std::string_view>{"string", "number", "boolean"});
        break;
    case Shape::Kind::Pair:
        out.member("minItems", 2).member("maxItems", 2);
        [[fallthrough]];
    case Shape::Kind::List:
        writeSchema(out.member("type", "array").key("items"), shape.parts.front());
        break;
    case Shape::Kind::Record:
        writeRecordSchema(out.member("type", "object"), shape);
        break;
    case Shape::Kind::Map:
        writeSchema(out.member("type", "object").key("additionalProperties"), shape.parts.front());
        break;
    }
    out.end();
}

} // namespace

std::string schemaOf(const Shape& root) {
    JsonWriter out;
    writeSchema(out, root);
    return out.take();
}

} // namespace carom::json
