#include "cli/level_operand.h"

#include "cli/console.h"
#include "cli/subcommand.h"
#include "formats/base/errors.h"
#include "formats/base/files.h"

namespace carom::cli {

QList<QCommandLineOption> inputOptions() {
    return {
        {"map", QCoreApplication::translate("cli", "Read only this map of a file that has several."), "NAME"},
        {"campaign", QCoreApplication::translate(
                         "cli", "Read all levels of an LDtk project, or a WAD's episode, as a campaign.")},
        {"game",
         QCoreApplication::translate("cli", "Read a WAD as this game's: doom, heretic, hexen or strife."),
         "NAME"},
        {"layer", QCoreApplication::translate("cli", "Read only this layer. Repeatable."), "NAME"},
        {"value",
         QCoreApplication::translate("cli", "Take only this LDtk IntGrid value as solid. Repeatable."), "N"},
        {"solid-layer",
         QCoreApplication::translate("cli", "Take every tile of this Tiled layer as solid. Repeatable."),
         "NAME"},
        {"guess", QCoreApplication::translate("cli", "Print the roles by which the file is read.")},
        {"choices", QCoreApplication::translate("cli", "Read it by the roles that this file gives."), "FILE"},
        {"save-choices", QCoreApplication::translate("cli", "Write the roles that were used to this file."),
         "FILE"},
    };
}

Result<Imported> readInput(const QCommandLineParser& arguments, InputNeeds needs) {
    ReadOptions options{.map = arguments.value("map"),
                        .layers = arguments.values("layer"),
                        .solidTileLayers = arguments.values("solid-layer"),
                        .wantsArt = needs.art,
                        .isPreview = needs.takesDamage,
                        .asCampaign = arguments.isSet("campaign") || needs.campaign};
    for (const QString& text : arguments.values("value")) {
        bool whole = false;
        options.values << text.toInt(&whole);
        if (!whole)
            return failure(ErrorCode::Invalid, CAROM_TEXT("core", "--value needs a whole number, not “%1”."),
                           text);
    }
    if (arguments.isSet("choices")) {
        const Result<ImportPlan> plan = readPlanFile(arguments.value("choices"));
        if (!plan)
            return plan.error();
        options.plan = *plan;
    }
    if (arguments.isSet("game")) {
        const QStringList games = wadGameNames().join(' ').toLower().split(' ');
        const qsizetype game = games.indexOf(arguments.value("game").toLower());
        if (game < 0)
            return failure(ErrorCode::Invalid, CAROM_TEXT("core", "\"%1\" is none of these: %2."),
                           arguments.value("game"), games);
        options.plan.game = static_cast<WadGame>(game);
    }
    const QString saved = arguments.value("save-choices");
    if (isSameFile(saved, operand(arguments, 0)))
        return failure(ErrorCode::Invalid,
                       CAROM_TEXT("core", "--save-choices needs another file than the level."));
    Result<Imported> imported = readLevelFile(operand(arguments, 0), options);
    if (!imported)
        return imported;
    if (imported->obstacle && !imported->campaign)
        return inFile(operand(arguments, 0), *imported->obstacle);
    if (arguments.isSet("guess"))
        tell(QString::fromUtf8(planText(imported->plan)).trimmed());
    for (const QString& note : std::as_const(imported->notes))
        tell(note);
    if (arguments.isSet("save-choices")) {
        if (std::optional<Error> error = writePlanFile(saved, imported->plan, options.plan))
            return std::move(*error);
    }
    return imported;
}

CheckReport reportOf(const Imported& imported) {
    return (imported.campaign ? CampaignChecker().check(*imported.campaign) : checkLevel(imported.level))
        .value();
}

Game gameOf(const Imported& imported) {
    const Level& level = imported.level;
    Game game = imported.campaign ? Game(*imported.campaign) : Game(level);
    const World& world = game.world();
    if (level.cellSize && world.cellSize() > *level.cellSize)
        tell(
            note(CAROM_TEXT("core",
                            "Warning: the cellSize of %1 is too small for this level, and was raised to %2."),
                 *level.cellSize, world.cellSize()));
    return game;
}

} // namespace carom::cli
