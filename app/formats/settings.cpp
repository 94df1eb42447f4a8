#include "formats/settings.h"

#include <carom/vec2.h>

namespace carom {

namespace {

bool valueBefore(const auto& a, const auto& b) {
    return a < b;
}

bool valueBefore(Vec2 a, Vec2 b) {
    return PointOrder()(a, b);
}

bool valueBefore(const Properties& a, const Properties& b) {
    const auto key = [](const Property& property) { return std::tie(property.name, property.value); };
    return std::ranges::lexicographical_compare(a, b, {}, key, key);
}

} // namespace

std::string idsText(std::span<const WallId> ids) {
    std::string text;
    for (const WallId id : ids)
        text += (text.empty() ? "" : " ") + std::to_string(id);
    return text;
}

Properties flattened(const Setting& setting, std::string_view prefix) {
    const std::string name = std::string(prefix).append(setting.field->key);
    return std::visit(
        [&name]<typename Value>(const Value& value) -> Properties {
            if constexpr (std::is_same_v<Value, Vec2>)
                return {{name + 'X', value.x}, {name + 'Y', value.y}};
            else
                return {{name, value}};
        },
        setting.value);
}

std::string singularOf(ThingKind kind) {
    const std::string_view key = infoOf(kind).key;
    return std::string(key.ends_with('s') ? key.substr(0, key.size() - 1) : key);
}

bool StyleOrder::operator()(const Wall& a, const Wall& b) const {
    std::optional<bool> before;
    forEachField<Wall>([&](const FieldInfo& field, auto member) {
        if (!before && (field.role == FieldRole::Layer || isSetting(field, member)) && a.*member != b.*member)
            before = valueBefore(a.*member, b.*member);
    });
    return before.value_or(false);
}

} // namespace carom
