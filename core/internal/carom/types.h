#pragma once

// The designer's own types, and the references that their fields can hold.

#include <carom/fields.h>

#include <map>

namespace carom {

/// Whether things of a kind can have a type.
template <typename T>
inline constexpr bool mayBeTyped = requires(T thing) {
    thing.type;
};

/// Finds types by name. They must outlive it.
class TypeIndex {
public:
    explicit TypeIndex(std::span<const ThingType> types) {
        for (const ThingType& type : types)
            types_.emplace(type.name, &type);
    }
    /// Null if there is none.
    const ThingType* find(std::string_view name) const {
        const auto found = types_.find(name);
        return found == types_.end() ? nullptr : found->second;
    }

private:
    std::map<std::string_view, const ThingType*> types_;
};

/// Null if there is none of that name.
const Property::Value* valueOf(const Properties& properties, std::string_view name);
/// Why the field cannot have this value, if it cannot. It does not look for what a reference names.
std::optional<Error> faultOf(const TypeField& field, const Property::Value& value);
/// A value that suits the field, for one that has no default.
Property::Value blankValueOf(const TypeField& field);
/// Refuses a missing or repeated name, and a default that its own field cannot have.
std::optional<Error> checkTypes(std::span<const ThingType> types);
/// Adds the type's fields that the properties lack. Reading a file does this.
void fillDefaults(Properties& properties, const ThingType& type);

/// "ball" for the kind that a level lists as "balls".
std::string singularOf(ThingKind kind);
/// Such as "marker:12".
std::string referenceTo(ThingRef thing);
/// Absent unless the text has that form, and is for a marker, a zone, a mover or a wall.
std::optional<ThingRef> referenceIn(std::string_view text);

/// Calls `visit(value)` with the text of each link of a thing, a type or a list of rules, const or not: the
/// targets of its rules, and the mover that it rides.
template <typename T, typename Visit>
void forEachLink(T& owner, Visit visit) {
    if constexpr (std::is_same_v<std::remove_const_t<T>, Rules>) {
        for (auto& rule : owner) {
            for (auto& action : rule.then) {
                if (!action.target.empty() && action.target != missingTarget)
                    visit(action.target);
            }
        }
    } else if constexpr (mayHaveRules<T>) {
        forEachLink(owner.rules, visit);
    }
    if constexpr (requires { owner.rides; }) {
        if (!owner.rides.empty())
            visit(owner.rides);
    }
}

/// The same for a thing's links, and for each reference among its properties. If its type is missing, as
/// after a typing error, each text of that form counts, so that nothing is lost.
template <typename T, typename Visit>
void forEachReference(T& thing, const TypeIndex& types, Visit visit) {
    forEachLink(thing, visit);
    if constexpr (mayBeTyped<T>) {
        const ThingType* type = types.find(thing.type);
        if (!type && !thing.type.empty()) {
            for (auto& property : thing.properties) {
                if (auto* text = std::get_if<std::string>(&property.value); text && referenceIn(*text))
                    visit(*text);
            }
        }
        for (const TypeField& field : type ? std::span(type->fields) : std::span<const TypeField>()) {
            const auto found = std::ranges::find(thing.properties, field.name, &Property::name);
            if (field.kind == ValueKind::Reference && found != thing.properties.end() &&
                std::holds_alternative<std::string>(found->value))
                visit(std::get<std::string>(found->value));
        }
    }
}

/// For each kind, the sorted ids that links, references and groups name, whether the level has those things
/// or not. A file has the id of any thing but a wall only if it is among them.
class ReferredIds {
public:
    explicit ReferredIds(const Level& level);
    const std::vector<ThingId>& of(ThingKind kind) const { return ids_[static_cast<std::size_t>(kind)]; }
    bool has(ThingRef thing) const { return std::ranges::binary_search(of(thing.kind), thing.id); }

private:
    std::array<std::vector<ThingId>, kindCount> ids_;
};

} // namespace carom
