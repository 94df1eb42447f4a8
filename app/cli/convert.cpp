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

ArtPlace artPlaceOf(const QFileInfo& file) {
    for (const FormatInfo& format : knownFormats()) {
        if (format.extensions.contains(file.suffix().toLower()))
            return format.art;
    }
    return ArtPlace::Nowhere;
}

/// If the level cannot be written, no art is left behind.
Result<QStringList> writeWithArtBeside(Imported& imported, const QString& path, const WriteOptions& options) {
    const Result<ArtFile> art = writeArtBeside(path, imported.art->suffix, imported.art->bytes);
    if (!art)
        return art.error();
    makeImagesAbsolute(imported.level, path);
    imported.level.notes.reference = imported.art->referenceAt(art->path);
    makeImagesRelative(imported.level, path);
    Result<QStringList> notes = writeLevelFile(imported.level, path, options);
    if (!notes && art->isNew)
        QFile::remove(art->path);
    return notes;
}

Result<Outcome> runConvert(const QCommandLineParser& arguments) {
    const Result<MapStyle> style = mapStyleOf(arguments);
    if (!style)
        return style.error();
    const QFileInfo out(operand(arguments, 1));
    const ArtPlace art = artPlaceOf(out);
    const bool wantsAll =
        out.suffix().toLower() == "campaign" &&
        QStringList{"ldtk", "wad"}.contains(QFileInfo(operand(arguments, 0)).suffix().toLower());
    Result<Imported> imported = readInput(arguments, {.art = art != ArtPlace::Nowhere, .campaign = wantsAll});
    if (!imported)
        return imported.error();
    if (imported->campaign)
        makeImagesRelative(imported->level, out.filePath());
    else
        keepImages(imported->level, operand(arguments, 0), out.filePath());
    const WriteOptions options{.overlay = arguments.isSet("overlay"),
                               .map = *style,
                               .art = imported->art ? &*imported->art : nullptr,
                               .campaign = imported->campaign ? &*imported->campaign : nullptr};
    const Result<QStringList> notes = art == ArtPlace::OwnFile && imported->art
                                          ? writeWithArtBeside(*imported, out.filePath(), options)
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
