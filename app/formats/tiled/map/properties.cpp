#include "formats/tiled/map/properties.h"

#include "formats/tiled/map/dialect.h"
#include "formats/tiled/own_names.h"

#include <cmath>

namespace carom::tiled {

namespace {

constexpr const char* becomesWhole =
    CAROM_TEXT("core", "Floats that become ints, because their value is whole: %1.");
constexpr const char* becomesNumber = CAROM_TEXT(
    "core", "References to objects that become plain numbers, and no longer point at them in an export: %1.");
constexpr const char* becomesPlain =
    CAROM_TEXT("core", "Colours, files and enums that become plain text or numbers: %1.");
constexpr const char* becomesMembers =
    CAROM_TEXT("core", "Classes and lists that become one property for each member: %1.");

Property::Value numberValueOf(const Node& node) {
    bool whole = false;
    const std::int64_t exact = QByteArrayView(node.text()).toLongLong(&whole);
    if (whole)
        return exact;
    const double number = node.number();
    if (number == std::floor(number) && number >= -0x1p63 && number < 0x1p63)
        return static_cast<std::int64_t>(number);
    return number;
}

/// Each member repeats its parent's name, so a vast name must not be multiplied.
std::string memberPrefix(const Node& parent, const std::string& name) {
    constexpr std::size_t longest = 1000;
    if (name.size() > longest)
        parent.refuse(
            ErrorCode::OverLimit,
            CAROM_TEXT("core", "The name of a class or list property is longer than the limit of %1 bytes."),
            longest);
    return name + '.';
}

/// The note on a property of one value, or null if an export gives it the type that it has.
const char* changeOf(std::string_view type, bool isEnum, const Node& value) {
    if (type == "object")
        return becomesNumber;
    if (isEnum || type == "color" || type == "file")
        return becomesPlain;
    const std::optional<double> number = type == "float" ? parseNumber(value.text()) : std::nullopt;
    const bool fitsInt = number && *number == std::floor(*number) && *number >= -0x1p31 && *number < 0x1p31;
    return fitsInt ? becomesWhole : nullptr;
}

} // namespace

void PropertySet::set(const std::string& name, Property::Value value) {
    const auto [entry, isNew] = indices_.emplace(name, game_.size());
    if (isNew)
        game_.push_back({name});
    game_[entry->second].value = std::move(value);
}

PropertySet PropertySet::inherited() const {
    PropertySet settings(*classes_);
    settings.own_ = own_;
    settings.own_.erase(own::ids);
    return settings;
}

std::vector<std::string> PropertySet::references() const {
    std::vector<std::string> ids;
    for (const auto& [name, id] : references_) {
        if (id != "0") // Tiled's word for none.
            ids.push_back(id);
    }
    return ids;
}

Node PropertySet::own(std::string_view name) const {
    const auto entry = own_.find(name);
    return entry == own_.end() ? Node() : entry->second;
}

void PropertySet::noteChangedTypes(LevelBuilder& builder) const {
    for (const auto& [name, pattern] : changes_) {
        if (pattern && !name.starts_with(own::prefix) && name + '.' != own::prefix)
            builder.mention(pattern, name);
    }
}

void PropertySet::readDefaults(std::string_view className, const std::string& prefix) {
    // Classes that each hold the next twice would ask for more members than there is time for.
    constexpr std::size_t mostDefaults = 10'000;
    for (const Node& member : classes_->membersOf(className)) {
        if (++defaultsRead_ > mostDefaults)
            member.refuse(ErrorCode::OverLimit,
                          CAROM_TEXT("core", "A class has more members than the limit of %1."), mostDefaults);
        if (member["value"] || member["default"])
            readTyped(member, prefix + std::string(member["name"].required().text()));
    }
}

void PropertySet::readList(const Node& list, const std::string& prefix) {
    for (const Node& property : list.children()) {
        if (property.is(Tree::Kind::Record))
            readTyped(property, prefix + std::string(property["name"].required().text()));
        else // JSON before Tiled 1.2 has plain members.
            readValue(property, {}, prefix + std::string(property.name()));
    }
}

void PropertySet::readTyped(const Node& property, const std::string& name) {
    const std::string_view type = property["type"].text();
    const Node customType = property["propertytype"].orElse(property["propertyType"]);
    const Node value = property["value"].orElse(property["default"]);
    if (type == "list") {
        readItems(value.orElse(property), value ? value.children() : itemsOf(property, "item"), name);
    } else if (type == "class") {
        const std::string prefix = memberPrefix(property, name);
        changes_[name] = becomesMembers;
        readDefaults(customType.text(), prefix);
        if (value)
            readValue(value, type, name);
        else
            readList(property["properties"], prefix);
    } else {
        // XML keeps a text of several lines inside the element.
        readValue(value.orElse(property), type.empty() ? "string" : type, name);
        if (type == "object")
            references_[name] = value.text();
        if (const char* change = changeOf(type, !customType.text().empty(), value))
            changes_[name] = change;
        else
            changes_.erase(name);
    }
}

/// A list takes the place of the whole list that it overrides, which may be longer.
void PropertySet::readItems(const Node& list, const std::vector<Node>& items, const std::string& name) {
    const std::string prefix = memberPrefix(list, name);
    if (const auto old = indices_.lower_bound(prefix);
        old != indices_.end() && old->first.starts_with(prefix)) {
        indices_.clear();
        for (Property& property : std::exchange(game_, {})) {
            if (!property.name.starts_with(prefix))
                set(property.name, std::move(property.value));
        }
    }
    changes_[name] = becomesMembers;
    // The tree keeps the bare numbers of a JSON array apart from its other items, and Tiled writes none.
    if (list.is(Tree::Kind::List) && !list.text().empty())
        list.refuse(ErrorCode::Invalid,
                    CAROM_TEXT("core", "Each item of the list \"%1\" needs a \"type\" and a \"value\"."),
                    name);
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (items[i].is(Tree::Kind::Record))
            readTyped(items[i], prefix + std::to_string(i));
        else
            readValue(items[i], {}, prefix + std::to_string(i));
    }
}

/// In JSON, the members of a class have no `type`.
void PropertySet::readValue(const Node& value, std::string_view type, const std::string& name) {
    if (value.is(Tree::Kind::Record) && (type == "class" || type.empty())) {
        changes_[name] = becomesMembers;
        for (const Node& member : value.children())
            readValue(member, {}, memberPrefix(value, name) + std::string(member.name()));
        return;
    }
    if (value.is(Tree::Kind::List))
        return readItems(value, value.children(), name);
    const bool prefixed = name.starts_with(own::prefix);
    const std::string gameName = name.substr(prefixed ? own::prefix.size() : 0);
    if (prefixed && !gameName.starts_with(own::prefix))
        own_[name] = value;
    else if (type == "bool" || value.is(Tree::Kind::Boolean))
        set(gameName, value.flag());
    else if (type == "int" || type == "float" || type == "object" || value.is(Tree::Kind::Number))
        set(gameName, numberValueOf(value));
    else
        set(gameName, std::string(value.text()));
}

PropertySet propertiesOfHolder(const Node& holder, PropertySet inherited) {
    inherited.readClass(holder["class"].text());
    inherited.read(holder);
    return inherited;
}

PropertySet propertiesOf(PropertySet inherited, const Traits& object, bool withName, const TileUse* use,
                         const Traits& shape) {
    if (use) {
        inherited.readClass(use->tileset->node["class"].text());
        inherited.read(use->tileset->node);
    }
    PropertySet properties = inherited.inherited();
    const auto either = [](std::string_view first, std::string_view other) {
        return first.empty() ? other : first;
    };
    const std::string_view tileType = use ? use->tile->type : "";
    if (const std::string_view name = either(object.name, shape.name); withName && !name.empty())
        properties.set("name", std::string(name));
    if (const std::string_view type = either(object.type, either(shape.type, tileType));
        !type.empty() && !type.starts_with(own::prefix))
        properties.set("type", std::string(type));

    properties.readClass(either(object.type, tileType));
    if (use)
        properties.read(use->tile->node);
    properties.readClass(shape.type);
    for (const Traits* traits : {&shape, &object}) {
        for (const Node& source : traits->sources)
            properties.read(source);
    }
    return properties;
}

} // namespace carom::tiled
