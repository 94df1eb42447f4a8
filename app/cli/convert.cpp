#include "cli/console.h"
#include "cli/input.h"
#include "cli/subcommand.h"
#include "formats/errors.h"
#include "formats/image_paths.h"

#include <QDir>

namespace carom::cli {

namespace {

Result<MapStyle> mapStyleOf(const QCommandLineParser& arguments) {
    MapStyle style{.labels = !arguments.isSet("no-labels")};
    const qsizetype background = QStringList{"dark", "light", "clear"}.indexOf(arguments.value("background"));
    if (background < 0)
        return failure(ErrorCode::Invalid, CAROM_TEXT("core", "--background must be dark, light or clear."));
    style.background = static_cast<MapStyle::Background>(background);
    if (arguments.isSet("scale"))
        style.scale = arguments.value("scale").toDouble();
    if (style.scale && !(*style.scale >= 1e-6 && *style.scale <= 1e6))
        return failure(ErrorCode::Invalid,
                       CAROM_TEXT("core", "--scale must be a number from 0.000001 to 1000000."));
    return style;
}

Result<Outcome> runConvert(const QCommandLineParser& arguments) {
    const Result<MapStyle> style = mapStyleOf(arguments);
    if (!style)
        return style.error();
    const QFileInfo out(operand(arguments, 1));
    const bool keepsArt = std::ranges::any_of(knownFormats(), [&](const FormatInfo& format) {
        return format.keepsArt && format.extensions.contains(out.suffix().toLower());
    });
    Result<Imported> imported = readInput(arguments, keepsArt);
    if (!imported)
        return imported.error();
    keepImages(imported->level, operand(arguments, 0), out.filePath());
    if (keepsArt && imported->art) {
        if (std::optional<Error> error =
                keepArt(*imported, out.dir().filePath(out.completeBaseName() + "-art")))
            return std::move(*error);
        makeImagesRelative(imported->level, out.filePath());
    }
    const Result<QStringList> notes = writeLevelFile(imported->level, operand(arguments, 1),
                                                     {.overlay = arguments.isSet("overlay"), .map = *style});
    if (!notes)
        return notes.error();
    for (const QString& note : *notes)
        tell(note);
    return Outcome::Passed;
}

} // namespace

Subcommand convertCommand() {
    return {
        "convert",
        QCoreApplication::translate("cli", "Writes a level to OUT, in the format of OUT's extension."),
        {"IN", "OUT"},
        {{"overlay", QCoreApplication::translate("cli", "Shade the occupied cells in a picture.")},
         {"scale", QCoreApplication::translate("cli", "Draw a picture at N pixels a unit."), "N"},
         {"background", QCoreApplication::translate("cli", "A picture's background: dark, light or clear."),
          "KIND", "dark"},
         {"no-labels", QCoreApplication::translate("cli", "Leave the names out of a picture.")}},
        runConvert};
}

} // namespace carom::cli
