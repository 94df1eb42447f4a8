#include "cli/console.h"
#include "cli/level_operand.h"
#include "cli/subcommand.h"
#include "formats/base/errors.h"
#include "formats/base/files.h"
#include "formats/base/image_paths.h"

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

/// If the level cannot be written, an earlier one keeps its earlier art.
Result<QStringList> writeWithArt(Imported& imported, const QFileInfo& out, const WriteOptions& options) {
    const QString stem = out.dir().filePath(out.completeBaseName() + "-art");
    QFile art(stem + '.' + imported.art->suffix);
    const Result<QByteArray> earlier = readFile(art.fileName());
    if (std::optional<Error> error = keepArt(imported, stem))
        return std::move(*error);
    makeImagesRelative(imported.level, out.filePath());
    Result<QStringList> notes = writeLevelFile(imported.level, out.filePath(), options);
    if (!notes && earlier)
        writeAtomically(art.fileName(), earlier->toStdString());
    else if (!notes)
        art.remove();
    return notes;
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
    const WriteOptions options{.overlay = arguments.isSet("overlay"), .map = *style};
    const Result<QStringList> notes = keepsArt && imported->art
                                          ? writeWithArt(*imported, out, options)
                                          : writeLevelFile(imported->level, out.filePath(), options);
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
