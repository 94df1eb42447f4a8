#include "cli/console.h"
#include "cli/level_operand.h"
#include "cli/subcommand.h"
#include "formats/base/errors.h"
#include "formats/base/settings.h"

#include <carom/geometry.h>
#include <carom/inspect.h>
#include <carom/text.h>

namespace carom::cli {

namespace {

struct Statistics {
    double length = 0;
    Box bounds;
    std::optional<Vec2> player;
    double cellSize = 0;
    GridStats grid;
    std::size_t rules = 0;
};

Statistics figuresOf(const Imported& imported) {
    const Level& level = imported.level;
    const Game game = gameOf(imported);
    const World& world = game.world();
    Statistics figures{.bounds = boundsOf(level.walls), .cellSize = world.cellSize(), .grid = statsOf(world)};
    for (const Wall& wall : level.walls)
        figures.length += distance(wall.from, wall.to);
    if (level.player)
        figures.player = level.player->position;
    figures.rules = ruleCountOf(level);
    return figures;
}

void printInfoJson(const Imported& imported, const Statistics& figures) {
    const Level& level = imported.level;
    JsonWriter out;
    out.beginObject().member("walls", level.walls.size()).member("length", figures.length).key("bounds");
    if (const Box& box = figures.bounds; box.isEmpty())
        out.null();
    else
        out.value(std::vector{box.min.x, box.min.y, box.max.x, box.max.y});
    out.member("player", figures.player);
    if (!level.floors.empty())
        out.member("floors", level.floors.size());
    if (figures.rules > 0)
        out.member("rules", figures.rules);
    if (level.par > 0)
        out.member("par", level.par);
    if (imported.campaign) {
        out.member("start", imported.campaign->start).key("levels").beginArray();
        for (const CampaignLevel& entry : imported.campaign->levels) {
            out.beginObject().member("name", entry.name);
            entry.level ? out.member("walls", entry.level->walls.size())
                        : out.member("fault", describe(entry.fault.value_or(Error{})));
            out.end();
        }
        out.end();
    }
    out.key("grid").beginObject().member("cellSize", figures.cellSize);
    out.member("occupiedCells", figures.grid.occupiedCells)
        .member("maxWallsPerCell", figures.grid.maxWallsPerCell);
    print(out.end().end().take());
}

void printInfoText(const Imported& imported, const Statistics& figures) {
    const Level& level = imported.level;
    if (imported.campaign)
        printLine(note(CAROM_TEXT("core", "Levels: %1. These figures are of the first, “%2”."),
                       imported.campaign->levels.size(), imported.campaign->start));
    printLine(note(CAROM_TEXT("core", "Walls: %1"), level.walls.size()));
    printLine(note(CAROM_TEXT("core", "Length: %1"), figures.length));
    if (const Box& box = figures.bounds; !box.isEmpty())
        printLine(
            note(CAROM_TEXT("core", "Bounds: %1, %2 to %3, %4"), box.min.x, box.min.y, box.max.x, box.max.y));
    printLine(figures.player
                  ? note(CAROM_TEXT("core", "Player: %1, %2"), figures.player->x, figures.player->y)
                  : note(CAROM_TEXT("core", "Player: none")));
    printLine(note(CAROM_TEXT("core", "Balls: %1"), level.balls.size()));
    printLine(note(CAROM_TEXT("core", "Markers: %1"), level.markers.size()));
    if (!level.zones.empty())
        printLine(note(CAROM_TEXT("core", "Zones: %1"), level.zones.size()));
    if (!level.floors.empty())
        printLine(note(CAROM_TEXT("core", "Floors: %1"), level.floors.size()));
    if (!level.movers.empty())
        printLine(note(CAROM_TEXT("core", "Movers: %1"), level.movers.size()));
    if (figures.rules > 0)
        printLine(note(CAROM_TEXT("core", "Rules: %1"), figures.rules));
    if (level.par > 0)
        printLine(note(CAROM_TEXT("core", "Par: %1"), level.par));
    printLine(note(CAROM_TEXT("core", "Cell size: %1"), figures.cellSize));
    printLine(note(CAROM_TEXT("core", "Occupied cells: %1"), figures.grid.occupiedCells));
    printLine(note(CAROM_TEXT("core", "Most walls in a cell: %1"), figures.grid.maxWallsPerCell));

    const ReadChoices& choices = imported.choices;
    QStringList values;
    for (const ReadChoices::Value& value : choices.values)
        values << (QString::number(value.value) + ' ' + value.name).trimmed();
    const auto printChoice = [](const char* pattern, const QStringList& names) {
        if (!names.isEmpty())
            printLine(note(pattern, names));
    };
    printChoice(CAROM_TEXT("core", "Maps: %1"), choices.maps);
    printChoice(CAROM_TEXT("core", "Layers: %1"), choices.layers);
    printChoice(CAROM_TEXT("core", "Tile layers: %1"), choices.tileLayers);
    printChoice(CAROM_TEXT("core", "IntGrid values: %1"), values);
}

Result<Outcome> runInfo(const QCommandLineParser& arguments) {
    const Result<Imported> imported = readInput(arguments, {.takesDamage = true});
    if (!imported)
        return imported.error();
    const Statistics figures = figuresOf(*imported);
    if (arguments.isSet(jsonOption()))
        printInfoJson(*imported, figures);
    else
        printInfoText(*imported, figures);
    return Outcome::Passed;
}

} // namespace

Subcommand infoCommand() {
    return {"info",
            QCoreApplication::translate("cli", "Describes a level and its grid."),
            {"LEVEL"},
            {jsonOption()},
            runInfo};
}

} // namespace carom::cli
