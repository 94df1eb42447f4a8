#include "cli/console.h"
#include "cli/input.h"
#include "cli/subcommand.h"
#include "formats/image_paths.h"

namespace carom::cli {

namespace {

Result<Outcome> runConvert(const QCommandLineParser& arguments) {
    Result<Imported> imported = readInput(arguments);
    if (!imported)
        return imported.error();
    keepImages(imported->level, operand(arguments, 0), operand(arguments, 1));
    const Result<QStringList> notes =
        writeLevelFile(imported->level, operand(arguments, 1), {.overlay = arguments.isSet("overlay")});
    if (!notes)
        return notes.error();
    for (const QString& note : *notes)
        tell(note);
    return Outcome::Passed;
}

} // namespace

Subcommand convertCommand() {
    return {"convert",
            QCoreApplication::translate("cli", "Writes a level to OUT, in the format of OUT's extension."),
            {"IN", "OUT"},
            {{"overlay", QCoreApplication::translate("cli", "Shade the occupied cells in a picture.")}},
            runConvert};
}

} // namespace carom::cli
