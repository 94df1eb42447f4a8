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
    else if constexpr (std::is_same_v<Type, std::uint32_t>)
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
    else if constexpr (std::is_same_v<Type, RuleTrigger>)
        return choiceType("RuleTrigger", field);
    else if constexpr (std::is_same_v<Type, Toucher>)
        return choiceType("Toucher", field);
    else if constexpr (std::is_same_v<Type, ActionKind>)
        return choiceType("ActionKind", field);
    else if constexpr (std::is_same_v<Type, Rule>)
        return {"Rule", "", "Rule"};
    else if constexpr (std::is_same_v<Type, Action>) // C# has a System.Action.
        return {"RuleAction", "", "RuleAction"};
    else if constexpr (std::is_same_v<Type, Counts>)
        return {"long", "Whole", "number"};
    else if constexpr (std::is_same_v<Type, Property> || std::is_same_v<Type, TypeField>)
        return {"object", "Boxed", "string | number | boolean"};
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
constexpr Arity arityOf<Names> = Arity::List;
template <>
constexpr Arity arityOf<Properties> = Arity::Map;
template <>
constexpr Arity arityOf<std::vector<TypeField>> = Arity::Map;
template <>
constexpr Arity arityOf<Counts> = Arity::Map;
template <>
constexpr Arity arityOf<Rules> = Arity::Records;
template <>
constexpr Arity arityOf<std::vector<Action>> = Arity::Records;

template <typename Record, typename Type>
FieldModel modelOf(const FieldInfo& field, Type Record::*member) {
    const std::string key(field.key);
    FieldModel model{key, key.substr(key.find('.') + 1), arityOf<Type>};
    if constexpr (!std::is_same_v<Type, Property::Value> && !std::is_same_v<Type, ValueKind>)
        model.type = scalarTypeOf<Type>(field);
    if constexpr (std::is_same_v<Type, std::uint32_t>)
        model.arity = defaultsOf<Record>().*member == noLayer ? Arity::Optional : Arity::One;
    return model;
}

template <typename Record>
std::vector<FieldModel> modelsOfFields() {
    std::vector<FieldModel> fields;
    forEachField<Record>([&](const FieldInfo& field, auto member) {
        const auto group = std::ranges::find(fields, field.group(), &FieldModel::key);
        if (field.presence != FieldPresence::Absent)
            (group == fields.end() ? fields : group->members).push_back(modelOf(field, member));
    });
    return fields;
}

} // namespace

std::vector<ListModel> listModels() {
    std::vector<ListModel> lists;
    c::forEachList([&]<typename Member>(const c::ListInfo& info, Member Level::*) {
        using Record = typename decltype(c::itemsIn(Member()))::value_type;
        lists.push_back({info.number, std::string(info.key), std::string(info.type), arityOf<Member>,
                         modelsOfFields<Record>()});
    });
    return lists;
}

std::vector<ListModel> recordModels() {
    return {{.type = scalarTypeOf<Action>({}).csharp, .fields = modelsOfFields<Action>()},
            {.type = scalarTypeOf<Rule>({}).csharp, .fields = modelsOfFields<Rule>()}};
}

std::vector<std::string> eventKinds() {
    return {eventKindNames.begin(), eventKindNames.end()};
}

std::string capitalized(std::string name) {
    name[0] = static_cast<char>(std::toupper(name[0]));
    return name;
}

} // namespace carom::generator
