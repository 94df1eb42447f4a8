#include "formats/base/settings.h"

#include <carom/level_file.h>
#include <carom/text.h>
#include <carom/vec2.h>

#include <unordered_set>

namespace carom {

namespace {

/// No setting of a wall is of a type that has no order.
template <typename Value>
bool valueBefore(const Value& a, const Value& b) {
    if constexpr (std::totally_ordered<Value> && !std::is_same_v<Value, std::vector<Vec2>> &&
                  !std::is_same_v<Value, Rules>)
        return a < b;
    else
        return false;
}

bool valueBefore(const Names& a, const Names& b) {
    return a.all() < b.all();
}

bool valueBefore(const RareText& a, const RareText& b) {
    return a.text() < b.text();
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

std::string pointsText(std::span<const Vec2> points) {
    std::string text;
    for (const Vec2 point : points)
        text += (text.empty() ? "" : " ") + numberText(point.x) + ',' + numberText(point.y);
    return text;
}

std::optional<Vec2> pointIn(const QString& text) {
    bool xRead = false;
    bool yRead = false;
    const Vec2 point{text.section(',', 0, 0).toDouble(&xRead), text.section(',', 1).toDouble(&yRead)};
    return xRead && yRead && std::isfinite(point.x) && std::isfinite(point.y) ? std::optional(point)
                                                                              : std::nullopt;
}

std::string namesText(const Names& names) {
    QByteArrayList words;
    for (const std::string& name : names.all())
        words << QByteArray::fromStdString(name).replace('%', "%25").replace(' ', "%20").replace(',', "%2C");
    return words.join(' ').toStdString();
}

Names namesIn(const QString& text) {
    Names names;
    for (const QString& word : QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        if (names.all().size() <= limits::names)
            names.set(QByteArray::fromPercentEncoding(word.toUtf8()).toStdString());
    }
    return names;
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

Properties levelSettingsOf(const Level& level) {
    Properties settings;
    if (!level.rules.empty())
        settings.push_back({"rules", rulesText(level.rules)});
    if (level.par > 0)
        settings.push_back({"par", static_cast<std::int64_t>(level.par)});
    return settings;
}

std::size_t ruleCountOf(const Level& level) {
    std::size_t count = 0;
    forEachRuleList(level, [&count](const Rules& rules, const auto&... /*owner*/) { count += rules.size(); });
    return count;
}

std::set<WallId> hiddenWallsOf(const Level& level) {
    std::set<WallId> walls;
    for (const Mover& mover : level.movers) {
        if (mover.hidden)
            walls.insert(mover.walls.begin(), mover.walls.end());
    }
    return walls;
}

bool pruneMovers(Level& level) {
    if (level.movers.empty())
        return false;
    std::unordered_set<WallId> unclaimed;
    for (const Wall& wall : level.walls)
        unclaimed.insert(wall.id);
    std::unordered_set<ThingId> floors;
    for (const Floor& floor : level.floors)
        floors.insert(floor.id);
    bool pruned = false;
    std::vector<Mover> kept;
    for (Mover& mover : level.movers) {
        const bool loses =
            std::erase_if(mover.walls, [&](WallId id) { return id == 0 || unclaimed.erase(id) == 0; }) +
                std::erase_if(mover.floors, [&](ThingId id) { return id == 0 || !floors.contains(id); }) >
            0;
        pruned = pruned || loses;
        if (!loses || !mover.walls.empty() || !mover.floors.empty())
            kept.push_back(std::move(mover));
    }
    level.movers = std::move(kept);
    return pruned;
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
