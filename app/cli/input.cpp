#include "cli/input.h"

#include "cli/console.h"
#include "cli/subcommand.h"
#include "formats/errors.h"

namespace carom::cli {

QList<QCommandLineOption> inputOptions() {
    return {
        {"map", QCoreApplication::translate("cli", "Read this map of a WAD or LDtk file, not the first."),
         "NAME"},
        {"layer", QCoreApplication::translate("cli", "Read only this layer. Repeatable."), "NAME"},
        {"value",
         QCoreApplication::translate("cli", "Take only this LDtk IntGrid value as solid. Repeatable."), "N"},
        {"solid-layer",
         QCoreApplication::translate("cli", "Take every tile of this Tiled layer as solid. Repeatable."),
         "NAME"},
    };
}

Result<Imported> readInput(const QCommandLineParser& arguments) {
    ReadOptions options{.map = arguments.value("map"),
                        .layers = arguments.values("layer"),
                        .solidTileLayers = arguments.values("solid-layer")};
    for (const QString& text : arguments.values("value")) {
        bool whole = false;
        options.values << text.toInt(&whole);
        if (!whole)
            return failure(ErrorCode::Invalid, CAROM_TEXT("core", "--value needs a whole number, not “%1”."),
                           text);
    }
    Result<Imported> imported = readLevelFile(operand(arguments, 0), options);
    if (imported) {
        for (const QString& note : std::as_const(imported->notes))
            tell(note);
    }
    return imported;
}

Game gameOf(const Level& level) {
    Game game(level);
    const World& world = game.world();
    if (level.cellSize && world.cellSize() > *level.cellSize)
        tell(
            note(CAROM_TEXT("core",
                            "Warning: the cellSize of %1 is too small for this level, and was raised to %2."),
                 *level.cellSize, world.cellSize()));
    return game;
}

} // namespace carom::cli
