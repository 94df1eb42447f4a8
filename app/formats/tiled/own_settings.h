#pragma once

// A thing's settings as properties of Tiled's: each is a prefix and the key of its field.

#include "formats/base/settings.h"
#include "formats/tiled/map/properties.h"
#include "formats/tiled/own_names.h"

namespace carom::tiled {

/// Tiled has a place of its own for a name, and for a layer's colour, visibility and lock.
template <typename T>
bool needsProperty(const FieldInfo& field) {
    return field.key != "name" && (!std::is_same_v<T, Layer> ||
                                   (field.key != "color" && field.key != "visible" && field.key != "locked"));
}

template <typename T>
constexpr std::string_view settingPrefix = std::is_same_v<T, Layer> ? own::layerPrefix : own::prefix;

template <typename T>
void appendSettings(const T& thing, Properties& properties) {
    for (const Setting& setting : settingsOf(thing)) {
        if (setting.isWritten() && needsProperty<T>(*setting.field))
            std::ranges::move(flattened(setting, settingPrefix<T>), std::back_inserter(properties));
    }
}

/// The wall ids in one of Carom's own properties. Empty if it holds anything else.
std::vector<std::int64_t> idsIn(const Node& property);

/// Reads the property of one field into its member. An absent one leaves the member as it is.
class SettingReader {
public:
    SettingReader(const PropertySet& properties, std::string_view prefix, const FieldInfo& field)
        : properties_(properties), field_(field), name_(std::string(prefix).append(field.key)),
          node_(properties.own(name_)) {}

    void read(bool& flag) const { flag = node_.flag(flag); }
    void read(double& number) const;
    void read(std::optional<double>& number) const {
        if (node_)
            read(number.emplace());
    }
    void read(Vec2& point) const;
    void read(std::optional<Vec2>& point) const;
    void read(std::string& text) const;
    void read(RareText& text) const;
    void read(Names& names) const;
    void read(Rules& rules) const;
    void read(std::vector<Vec2>& points) const;
    void read(std::vector<WallId>& ids) const;
    template <std::unsigned_integral Whole>
    void read(Whole& whole) const {
        constexpr auto most = std::min<std::uint64_t>(std::numeric_limits<Whole>::max(), limits::wallId);
        whole = static_cast<Whole>(node_.integerIn(0, most, static_cast<double>(whole)));
    }
    template <typename Enum, typename = std::underlying_type_t<Enum>>
    void read(Enum& value) const {
        value = static_cast<Enum>(choiceOr(static_cast<std::size_t>(value)));
    }

private:
    std::size_t choiceOr(std::size_t fallback) const;

    const PropertySet& properties_;
    const FieldInfo& field_;
    std::string name_;
    Node node_;
};

/// `thing`, with the settings and the game's properties that the set has for it.
template <typename T>
T withSettings(T thing, const PropertySet& properties) {
    if constexpr (std::is_same_v<T, Player>) {
        if (properties.own(own::pushOut).flag())
            thing.mode = PlayerMode::PushOut;
    }
    forEachSetting<T>([&](const FieldInfo& field, auto member) {
        if (needsProperty<T>(field))
            SettingReader(properties, settingPrefix<T>, field).read(thing.*member);
    });
    if constexpr (requires { thing.properties; })
        thing.properties = properties.game();
    return thing;
}

} // namespace carom::tiled
