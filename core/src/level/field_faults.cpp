#include "level/json/shape.h"

#include <carom/fields.h>
#include <carom/text.h>
#include <carom/vec2.h>

namespace carom {

std::optional<Error> faultOf(const FieldInfo& field, double number) {
    const FieldRange& range = field.range;
    if (range.holds(number))
        return json::accepted;
    if (range.aboveLeast && number <= range.least)
        return json::invalid(CAROM_TEXT("core", "%1 is out of range: it must be greater than %2."),
                             {numberText(number), numberText(range.least)});
    if (number >= range.least && number <= range.most)
        return json::invalid(CAROM_TEXT("core", "%1 is not a whole number."), {numberText(number)});
    return json::invalid(CAROM_TEXT("core", "%1 is out of range: the limits are %2 and %3."),
                         {numberText(number), numberText(range.least), numberText(range.most)});
}

std::optional<Error> faultOf(const FieldInfo& field, Vec2 point) {
    if (!field.range.holds(point.x) || !field.range.holds(point.y))
        return faultOf(field, field.range.holds(point.x) ? point.y : point.x);
    if (field.role == FieldRole::Velocity && length(point) > field.range.most)
        return json::overLimit(CAROM_TEXT("core", "The speed %1 is past the limit of %2 units a second."),
                               {numberText(length(point)), numberText(field.range.most)});
    return json::accepted;
}

std::optional<Error> faultOf(const FieldInfo& field, const std::string& text) {
    const bool isColor =
        field.role == FieldRole::Color || (field.role == FieldRole::Surface && text.starts_with('#'));
    if (!isColor || (text.size() == 7 && text[0] == '#' &&
                     text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos))
        return json::accepted;
    return json::invalid(CAROM_TEXT("core", "\"%1\" is not a colour of the form \"#rrggbb\"."),
                         {excerpt(text)});
}

std::optional<Error> faultOf(const FieldInfo& field, const std::vector<Vec2>& points) {
    if (field.presence == FieldPresence::Required && points.size() < 3)
        return json::invalid(
            CAROM_TEXT("core", "A zone or a floor needs at least three points, and this one has %1."),
            {std::to_string(points.size())});
    for (const Vec2 point : points) {
        if (std::optional<Error> fault = faultOf(field, point))
            return fault;
    }
    return json::accepted;
}

} // namespace carom
