#include "model.h"

#include "lists.h"

#include <carom/game.h>

namespace carom::generator {
namespace {

ScalarType choiceType(const std::string& name, const FieldInfo& field) {
    ScalarType type{name, "Choice<" + name + ">()"};
    for (const FieldChoice& choice : field.choices)
        type.choices.emplace_back(choice.key);
    type.typescript = joined(type.choices, " | ", [](const std::string& key) { return '"' + key + '"'; });
    return type;
}

template <typename Type>
ScalarType scalarTypeOf(const FieldInfo& field) {
    if constexpr (std::is_same_v<Type, bool>)
        return {"bool", "Flag", "boolean"};
    else if constexpr (std::is_same_v<Type, double>)
        return {"double", "Number", "number"};
    else if constexpr (std::is_same_v<Type, std::uint32_t> || std::is_same_v<Type, Rules>)
        return {"int", "Index", "number"};
    else if constexpr (std::is_same_v<Type, ThingId>)
        return {"ulong", "Id", "number"};
    else if constexpr (std::is_same_v<Type, Vec2>)
        return {"Vec2", "Point", "Vec2"};
    else if constexpr (std::is_same_v<Type, PlayerMode>)
        return choiceType("PlayerMode", field);
    else if constexpr (std::is_same_v<Type, MoverTrigger>)
        return choiceType("MoverTrigger", field);
    else if constexpr (std::is_same_v<Type, TypeRole>)
        return choiceType("TypeRole", field);
    else if constexpr (std::is_same_v<Type, std::string> || std::is_same_v<Type, RareText> ||
                       std::is_same_v<Type, Names>)
        return {"string", "Text", "string"};
    else // An optional or a vector. Any other new type needs a branch here.
        return scalarTypeOf<typename Type::value_type>(field);
}

template <typename Type>
constexpr Arity arityOf = isOptional<Type> ? Arity::Optional : Arity::One;
template <typename Item>
constexpr Arity arityOf<std::vector<Item>> = Arity::List;
template <>
constexpr Arity arityOf<Rules> = Arity::One;
template <>
constexpr Arity arityOf<Names> = Arity::List;

template <typename Record, typename Type>
FieldModel modelOf(const FieldInfo& field, Type Record::*member) {
    const std::string key(field.key);
    FieldModel model{key, key.substr(key.find('.') + 1), arityOf<Type>};
    if constexpr (std::is_same_v<Type, Properties> || std::is_same_v<Type, std::vector<TypeField>>)
        model.arity = Arity::Map;
    else if constexpr (!std::is_same_v<Type, Property::Value> && !std::is_same_v<Type, ValueKind>)
        model.type = scalarTypeOf<Type>(field);
    if constexpr (std::is_same_v<Type, std::uint32_t>)
        model.arity = defaultsOf<Record>().*member == noLayer ? Arity::Optional : Arity::One;
    return model;
}

} // namespace

std::vector<ListModel> listModels() {
    std::vector<ListModel> lists;
    c::forEachList([&]<typename Member>(const c::ListInfo& info, Member Level::*) {
        ListModel list{info.number, std::string(info.key), std::string(info.type), arityOf<Member>};
        using Record = typename decltype(c::itemsIn(Member()))::value_type;
        forEachField<Record>([&](const FieldInfo& field, auto member) {
            const auto group = std::ranges::find(list.fields, field.group(), &FieldModel::key);
            if (field.presence != FieldPresence::Absent)
                (group == list.fields.end() ? list.fields : group->members).push_back(modelOf(field, member));
        });
        lists.push_back(std::move(list));
    });
    return lists;
}

std::vector<std::string> eventKinds() {
    return {eventKindNames.begin(), eventKindNames.end()};
}

std::string capitalized(std::string name) {
    name[0] = static_cast<char>(std::toupper(name[0]));
    return name;
}

} // namespace carom::generator
