#pragma once

#include "formats/reading/tree.h"

#include <carom/level.h>

#include <map>

namespace carom::tiled {

/// Custom properties, parted into the game's and those of own_names.h.
class PropertySet {
public:
    /// Takes the properties of a map, layer, tile or object. They override those of the same name.
    /// The members of a class or list become "name.member".
    void read(const Node& owner) { readList(owner["properties"], {}); }
    void set(const std::string& name, Property::Value value);

    const Properties& game() const { return game_; }
    /// May be absent.
    Node own(std::string_view name) const;

private:
    void readList(const Node& list, const std::string& prefix);
    void readTyped(const Node& property, const std::string& name);
    void readValue(const Node& value, std::string_view type, const std::string& name);

    Properties game_;
    std::map<std::string, std::size_t> indices_;
    std::map<std::string, Node, std::less<>> own_;
};

} // namespace carom::tiled
