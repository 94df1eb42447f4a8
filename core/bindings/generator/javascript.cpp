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
        if (field.arity == Arity::Records)
            return field.name + ": [fieldsOf" + field.type.typescript + "]";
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
        return start + "Map<string, " + field.type.typescript + ">";
    if (field.arity == Arity::List || field.arity == Arity::Records)
        return start + "Array<" + field.type.typescript + ">";
    return start + field.type.typescript + (field.arity == Arity::Optional ? " | undefined" : "");
}

std::string interfaceOf(const ListModel& list) {
    return "export interface " + list.type + " {\n  " + joined(list.fields, ";\n  ", declarationOf) +
           ";\n}\n";
}

} // namespace

std::string javascriptTables() {
    const auto entryOf = [](const ListModel& list) {
        return "  " + list.key + ": { number: " + std::to_string(list.number) +
               ", arity: " + arityLiteral(list.arity) + ", fields: " + tableOf(list.fields) + " },\n";
    };
    const auto constantOf = [](const ListModel& record) {
        return "export const fieldsOf" + record.type + " = " + tableOf(record.fields) + ";\n";
    };
    return "export const eventKinds = [" + joined(eventKinds(), ", ", stringLiteral) + "];\n" +
           joined(recordModels(), "", constantOf) + "export const lists = {\n" +
           joined(listModels(), "", entryOf) + "};\n";
}

std::string typescriptFields() {
    std::string interfaces = joined(recordModels(), "", interfaceOf), members;
    for (const ListModel& list : listModels()) {
        interfaces += interfaceOf(list);
        members += "  readonly " + list.key + ": " +
                   (list.arity == Arity::List       ? "readonly " + list.type + "[]"
                    : list.arity == Arity::Optional ? list.type + " | undefined"
                                                    : list.type) +
                   ";\n";
    }
    return "import type { Vec2 } from \"./types.js\";\n\nexport type EventKind = " +
           joined(eventKinds(), " | ", stringLiteral) + ";\n\n" + interfaces +
           "export interface LevelLists {\n" + members + "}\n";
}

} // namespace carom::generator
