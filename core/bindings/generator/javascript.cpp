#include "model.h"

#include <array>

namespace carom::generator {
namespace {

std::string stringLiteral(const std::string& name) {
    return '"' + name + '"';
}

std::string arityLiteral(Arity arity) {
    constexpr std::array names{"one", "optional", "list", "map"};
    return stringLiteral(names.at(static_cast<std::size_t>(arity)));
}

/// A FieldTable of tables.d.ts.
std::string tableOf(const std::vector<FieldModel>& fields) {
    const auto entryOf = [](const FieldModel& field) {
        return field.name + ": " +
               (field.members.empty() ? arityLiteral(field.arity) : tableOf(field.members));
    };
    return "{ " + joined(fields, ", ", entryOf) + " }";
}

std::string declarationOf(const FieldModel& field) {
    const std::string start = field.name + ": ";
    if (!field.members.empty())
        return start + "{ " + joined(field.members, "; ", declarationOf) + " } | undefined";
    if (field.arity == Arity::Map)
        return start + "Properties";
    if (field.arity == Arity::List)
        return start + "Array<" + field.type.typescript + ">";
    return start + field.type.typescript + (field.arity == Arity::Optional ? " | undefined" : "");
}

} // namespace

std::string javascriptTables() {
    const auto entryOf = [](const ListModel& list) {
        return "  " + list.key + ": { number: " + std::to_string(list.number) +
               ", arity: " + arityLiteral(list.arity) + ", fields: " + tableOf(list.fields) + " },\n";
    };
    return "export const eventKinds = [" + joined(eventKinds(), ", ", stringLiteral) + "];\n" +
           "export const lists = {\n" + joined(listModels(), "", entryOf) + "};\n";
}

std::string typescriptFields() {
    std::string interfaces, members;
    for (const ListModel& list : listModels()) {
        interfaces += "export interface " + list.type + " {\n  " +
                      joined(list.fields, ";\n  ", declarationOf) + ";\n}\n";
        members += "  readonly " + list.key + ": " +
                   (list.arity == Arity::List       ? "readonly " + list.type + "[]"
                    : list.arity == Arity::Optional ? list.type + " | undefined"
                                                    : list.type) +
                   ";\n";
    }
    return "import type { Properties, Vec2 } from \"./types.js\";\n\nexport type EventKind = " +
           joined(eventKinds(), " | ", stringLiteral) + ";\n\n" + interfaces +
           "export interface LevelLists {\n" + members + "}\n";
}

} // namespace carom::generator
