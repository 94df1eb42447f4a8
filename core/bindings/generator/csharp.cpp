#include "model.h"

#include <algorithm>

namespace carom::generator {
namespace {

std::string csharpTypeOf(const FieldModel& field) {
    if (!field.members.empty())
        return capitalized(field.name);
    if (field.arity == Arity::Map)
        return "IReadOnlyDictionary<string, " + field.type.csharp + ">";
    if (field.arity == Arity::List || field.arity == Arity::Records)
        return "IReadOnlyList<" + field.type.csharp + ">";
    return field.type.csharp + (field.arity == Arity::Optional && field.type.csharp != "string" ? "?" : "");
}

/// An expression that reads it from `reader`, which is a FieldReader.
std::string readingOf(const FieldModel& field, const std::string& reader) {
    const std::string key = '"' + field.key + '"';
    if (field.arity == Arity::Map)
        return reader + ".Map(" + key + ", value => value." + field.type.getter + ")";
    if (field.arity == Arity::Records)
        return reader + ".Records(" + key + ", part => new " + field.type.csharp + "(part))";
    if (field.arity == Arity::List)
        return reader + ".List(" + key + ", value => value." + field.type.getter + ")";
    if (field.arity == Arity::Optional)
        return reader + ".Optional(" + key + ")?." + field.type.getter;
    const std::string value = reader + "[" + key + "]." + field.type.getter;
    return field.members.empty() ? value
                                 : value + " ? new " + capitalized(field.name) + "(" + reader + ") : null";
}

std::string enumOf(const std::string& name, const std::vector<std::string>& keys) {
    return "\n    public enum " + name + " { " + joined(keys, ", ", capitalized) + " }\n";
}

/// With the enumerations and the classes of its fields in front of it.
std::string classOf(const std::string& name, std::vector<FieldModel> fields) {
    const auto isOfThing = [](const FieldModel& field) {
        return field.key == "id" || field.key == "name" || field.key == "rules";
    };
    const bool isThing = std::ranges::count_if(fields, isOfThing) == 3;
    if (isThing)
        std::erase_if(fields, isOfThing);
    std::string types, assignments, properties;
    for (const FieldModel& field : fields) {
        if (!field.members.empty())
            types += classOf(capitalized(field.name), field.members);
        if (!field.type.choices.empty())
            types += enumOf(field.type.csharp, field.type.choices);
        assignments += "            " + capitalized(field.name) + " = " + readingOf(field, "fields") + ";\n";
        properties += "        public " + csharpTypeOf(field) + " " + capitalized(field.name) + " { get; }\n";
    }
    return types + "\n    public sealed partial class " + name + (isThing ? " : Thing" : "") + "\n    {\n" +
           "        internal " + name + "(FieldReader fields)" + (isThing ? " : base(fields)" : "") +
           "\n        {\n" + assignments + "        }\n\n" + properties + "    }\n";
}

/// Its members in the class Level. A list of one record has its fields there, since Unity has a class
/// Physics.
std::string levelMembersOf(const ListModel& list) {
    const std::string name = capitalized(list.key);
    if (list.arity == Arity::One)
        return joined(list.fields, "", [&](const FieldModel& field) {
            return "        public " + csharpTypeOf(field) + " " + capitalized(field.name) + " => " +
                   readingOf(field, "FieldsAt(ListName." + name + ", 0)") + ";\n";
        });
    const std::string items = "ItemsOf(ListName." + name + ", fields => new " + list.type + "(fields))";
    return list.arity == Arity::List
               ? "        public IReadOnlyList<" + list.type + "> " + name + " => " + items + ";\n"
               : "        public " + list.type + " " + name + " => " + items + ".FirstOrDefault();\n";
}

} // namespace

std::string csharpTables() {
    std::string names = "None, Level", members, classes;
    for (const ListModel& list : listModels()) {
        names += ", " + capitalized(list.key) + " = " + std::to_string(list.number);
        members += levelMembersOf(list);
        classes += list.arity == Arity::One ? "" : classOf(list.type, list.fields);
    }
    for (const ListModel& record : recordModels())
        classes += classOf(record.type, record.fields);
    return "using System.Collections.Generic;\nusing System.Linq;\n\nnamespace Carom\n{\n"
           "    internal enum ListName { " +
           names + " }\n" + enumOf("EventKind", eventKinds()) +
           "\n    public sealed partial class Level\n    {\n" + members + "    }\n" + classes + "}\n";
}

} // namespace carom::generator
