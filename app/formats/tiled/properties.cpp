#include "formats/tiled/properties.h"

#include "formats/tiled/dialect.h"
#include "formats/tiled/own_names.h"

#include <cmath>

namespace carom::tiled {

namespace {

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

} // namespace

void PropertySet::set(const std::string& name, Property::Value value) {
    const auto [entry, isNew] = indices_.emplace(name, game_.size());
    if (isNew)
        game_.push_back({name});
    game_[entry->second].value = std::move(value);
}

Node PropertySet::own(std::string_view name) const {
    const auto entry = own_.find(name);
    return entry == own_.end() ? Node() : entry->second;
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
    const Node value = property["value"];
    if (type == "list") {
        std::size_t index = 0;
        for (const Node& item : value ? value.children() : itemsOf(property, "item"))
            readTyped(item, memberPrefix(property, name) + std::to_string(index++));
    } else if (type == "class" && !value) {
        readList(property["properties"], memberPrefix(property, name));
    } else {
        // XML keeps a text of several lines inside the element.
        readValue(value.orElse(property), type.empty() ? "string" : type, name);
    }
}

void PropertySet::readValue(const Node& value, std::string_view type, const std::string& name) {
    if (value.is(Tree::Kind::Record) && (type == "class" || type.empty())) {
        for (const Node& member : value.children())
            readValue(member, {}, memberPrefix(value, name) + std::string(member.name()));
        return;
    }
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

} // namespace carom::tiled
