#pragma once

// The core's tables, in the terms that each language's writer needs.

#include <string>
#include <vector>

namespace carom::generator {

/// How many values something has.
enum class Arity {
    One,
    Optional,
    List,
    Map,     ///< By name.
    Records, ///< A list of one of `recordModels`.
};

struct ScalarType {
    std::string csharp;
    std::string getter; ///< Of the C# binding's NativeValue.
    std::string typescript;
    std::vector<std::string> choices; ///< Of an enumeration.
};

struct FieldModel {
    std::string key;  ///< Such as "enemy.speed".
    std::string name; ///< Such as "speed".
    Arity arity = Arity::One;
    ScalarType type;
    std::vector<FieldModel> members; ///< If it has any, it is a flag, and they exist while it is set.
};

struct ListModel {
    int number = 0;
    std::string key;
    std::string type;
    Arity arity = Arity::List;
    std::vector<FieldModel> fields;
};

std::vector<ListModel> listModels();
/// The parts of rules, each before those that hold it. They have only a type and fields.
std::vector<ListModel> recordModels();
std::vector<std::string> eventKinds();

/// "OneWay" for "oneWay".
std::string capitalized(std::string name);
/// The texts that `spell` makes of the items, with `separator` between them.
template <typename Items, typename Spell>
std::string joined(const Items& items, const std::string& separator, Spell spell) {
    std::string text;
    for (const auto& item : items)
        text += (text.empty() ? "" : separator) + spell(item);
    return text;
}

std::string csharpTables();
std::string javascriptTables();
std::string typescriptFields();

} // namespace carom::generator
