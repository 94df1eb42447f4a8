#include "hosts.h"

#include <carom/level_file.h>

#include <QStandardPaths>

namespace carom::testing {
namespace {

QString firstMissing(const QStringList& programs) {
    for (const QString& program : programs) {
        if (QStandardPaths::findExecutable(program).isEmpty())
            return program;
    }
    return {};
}

} // namespace

Level corridorLevel() {
    return *parseLevel(bytesOf(sourcePath("tests/bindings/corridor.carom")).toStdString());
}

QString sourcePath(const QString& relative) {
    return CAROM_SOURCE_DIR "/" + relative;
}

QString missingForMono() {
#ifdef __SANITIZE_ADDRESS__
    return "a library that Mono can load, with no sanitizer";
#else
    return firstMissing({"mcs", "mono"});
#endif
}

QString missingForNode() {
    if (QString(CAROM_NPM_PACKAGE).isEmpty())
        return "./dev web";
    const QString program = firstMissing({"node", "npm"});
    return program.isEmpty() && !QFile::exists(sourcePath("tests/bindings/node_modules"))
               ? "npm ci in tests/bindings"
               : program;
}

QString missingForBrowser(const QString& program) {
    const QString missing = missingForNode();
    return missing.isEmpty() ? firstMissing({program}) : missing;
}

QString compiledCSharp(const QString& source, const Scratch& folder, const QString& symbol) {
    QFile::copy(CAROM_C_LIBRARY, folder.path("libcarom_c.so"));
    outputOf("mcs",
             {"-warnaserror", "-optimize", "-target:library", "-out:Carom.dll", "-define:" + symbol,
              "-recurse:" + sourcePath("core/bindings/csharp/Carom/*.cs")},
             folder);
    outputOf("mcs", {"-warnaserror", "-optimize", "-r:Carom.dll", "-out:program.exe", sourcePath(source)},
             folder);
    return folder.path("program.exe");
}

void installNpmPackage(const Scratch& folder) {
    folder.write("package.json", R"({"type": "module"})");
    const QString archive = outputOf("npm", {"pack", "--silent", CAROM_NPM_PACKAGE}, folder).trimmed();
    outputOf("npm", {"install", "--offline", "--no-audit", "./" + archive}, folder);
}

QByteArray outputOfScript(const QString& name, const QStringList& arguments, const Scratch& folder) {
    const QString script = folder.write(name, bytesOf(sourcePath("tests/bindings/programs/" + name)));
    return outputOf("node", QStringList{script} + arguments, folder);
}

} // namespace carom::testing
