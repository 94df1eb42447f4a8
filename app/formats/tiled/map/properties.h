#pragma once

#include "formats/tiled/map/classes.h"
#include "formats/tiled/map/model.h"

#include <carom/level.h>

namespace carom::tiled {

/// Custom properties, parted into the game's and those of own_names.h. What is read later overrides what has
/// the same name. The members of a class or list become "name.member".
class PropertySet {
public:
    explicit PropertySet(ProjectClasses& classes) : classes_(&classes) {}

    /// Takes the properties of a map, layer, tileset, tile or object.
    void read(const Node& owner) { readList(owner["properties"], {}); }
    /// Takes the defaults of a class.
    void readClass(std::string_view name) { readDefaults(name, {}); }
    void set(const std::string& name, Property::Value value);
    /// A set with only the settings of this one, for the walls inside a layer or tileset to start from.
    PropertySet inherited() const;

    const Properties& game() const { return game_; }
    /// The ids of the objects that its properties refer to.
    std::vector<std::string> references() const;
    bool hasOwn() const { return !own_.empty(); }
    /// May be absent.
    Node own(std::string_view name) const;
    /// Tells which of the game's properties a level cannot hold with the type that they have in Tiled.
    void noteChangedTypes(LevelBuilder& builder) const;

private:
    void readDefaults(std::string_view className, const std::string& prefix);
    void readList(const Node& list, const std::string& prefix);
    void readTyped(const Node& property, const std::string& name);
    void readItems(const Node& list, const std::vector<Node>& items, const std::string& name);
    void readValue(const Node& value, std::string_view type, const std::string& name);

    ProjectClasses* classes_;
    Properties game_;
    std::map<std::string, std::size_t> indices_;
    std::map<std::string, Node, std::less<>> own_;
    std::map<std::string, const char*> changes_;    ///< By property, the pattern of a note.
    std::map<std::string, std::string> references_; ///< By property.
    std::size_t defaultsRead_ = 0;
};

/// Of a map or a layer.
PropertySet propertiesOfHolder(const Node& holder, PropertySet inherited);
/// The properties of an object, or of one collision shape of a tile. Each of these overrides those before it:
/// `inherited`, the tileset's settings, the class, the tile, the shape, and the object with its templates. A
/// wall has no name or type, and a marker no type, so those become properties.
PropertySet propertiesOf(PropertySet inherited, const Traits& object, bool withName,
                         const TileUse* use = nullptr, const Traits& shape = {});

} // namespace carom::tiled
