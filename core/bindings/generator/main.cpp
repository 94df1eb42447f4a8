// Writes the parts of the bindings that follow from the core's tables of fields and of event kinds.
// Usage: carom_generator BINDINGS_FOLDER NPM_SOURCE_FOLDER

#include "model.h"

#include <filesystem>
#include <fstream>
#include <iostream>

namespace carom::generator {
namespace {

/// "ONE_WAY" for "oneWay".
std::string constantCase(const std::string& name) {
    std::string text;
    for (const char letter : name)
        text += std::string(std::isupper(letter) != 0 ? "_" : "") + static_cast<char>(std::toupper(letter));
    return text;
}

std::string cTables() {
    std::string lists, events;
    for (const ListModel& list : listModels())
        lists += "    CAROM_" + constantCase(list.key) + " = " + std::to_string(list.number) + ",\n";
    for (int number = 0; const std::string& kind : eventKinds())
        events += "    CAROM_EVENT_" + constantCase(kind) + " = " + std::to_string(number++) + ",\n";
    return "#ifndef CAROM_TABLES_H\n#define CAROM_TABLES_H\n\n/* Values of carom_list. */\nenum {\n" + lists +
           "};\n\n/* Kinds of carom_event. */\nenum {\n" + events + "};\n\n#endif\n";
}

/// A file that is right already is not touched, so the sources may be read-only.
bool update(const std::filesystem::path& path, const std::string& code) {
    const std::string text =
        "// The build makes this file from the core's tables. docs/level-file.md describes the fields.\n\n" +
        code;
    std::ifstream old(path);
    if (std::string(std::istreambuf_iterator<char>(old), {}) == text)
        return true;
    std::cout << "Writing " << path << '\n';
    return (std::ofstream(path, std::ios::binary) << text << std::flush).good();
}

} // namespace
} // namespace carom::generator

int main(int argc, char** argv) {
    using namespace carom::generator;
    if (argc != 3)
        return 2;
    const std::filesystem::path sources = argv[1], package = argv[2];
    std::error_code ignored; // The writes below fail too.
    std::filesystem::create_directories(package, ignored);
    const bool isDone = update(sources / "c/include/carom_tables.h", cTables()) &&
                        update(sources / "csharp/Carom/Tables.cs", csharpTables()) &&
                        update(package / "fields.d.ts", typescriptFields()) &&
                        update(package / "tables.js", javascriptTables());
    return isDone ? 0 : 1;
}
