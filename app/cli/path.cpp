#include "cli/console.h"
#include "cli/level_operand.h"
#include "cli/subcommand.h"
#include "formats/base/errors.h"
#include "formats/base/settings.h"

#include <carom/game.h>
#include <carom/paths.h>

namespace carom::cli {

namespace {

Result<Vec2> endFrom(const QCommandLineParser& arguments, const QString& option) {
    const std::optional<Vec2> point = pointIn(arguments.value(option));
    if (!point || !limits::allows(*point))
        return failure(
            ErrorCode::Invalid,
            CAROM_TEXT("core", "--%1 needs a point within the level's limits, such as -50,0, not “%2”."),
            option, arguments.value(option));
    return *point;
}

/// The key in the output, and the sentence.
std::pair<const char*, QString> reasonOf(const Path& path, bool needsDoors) {
    switch (path.outcome) {
    case Path::Outcome::StartInWall:
        return {"start-in-wall",
                note(CAROM_TEXT("core", "At the start the circle overlaps wall %1."), path.wall)};
    case Path::Outcome::GoalInWall:
        return {"goal-in-wall",
                note(CAROM_TEXT("core", "At the goal the circle overlaps wall %1."), path.wall)};
    case Path::Outcome::GoalInZone:
        return {"goal-in-zone",
                note(CAROM_TEXT("core", "The goal is in a zone that restarts or teleports the player."))};
    case Path::Outcome::TooFar:
        return {"too-far", note(CAROM_TEXT("core", "The search has passed its limit. There may be a way."))};
    default:
        if (needsDoors)
            return {"door",
                    note(CAROM_TEXT("core", "A door is in the way. --open-doors finds the way through it."))};
        return {"no-way", note(CAROM_TEXT("core", "There is no way for a circle of this size."))};
    }
}

Result<Outcome> runPath(const QCommandLineParser& arguments) {
    const Result<Vec2> from = endFrom(arguments, "from");
    const Result<Vec2> to = endFrom(arguments, "to");
    if (!from || !to)
        return (from ? to : from).error();
    bool isNumber = true;
    double radius = arguments.isSet("radius") ? arguments.value("radius").toDouble(&isNumber) : 0;
    if (!isNumber || !(radius >= 0 && radius <= limits::coordinate))
        return failure(ErrorCode::Invalid,
                       CAROM_TEXT("core", "--radius needs a number from 0 to %1, not “%2”."),
                       limits::coordinate, arguments.value("radius"));
    const Result<Imported> imported = readInput(arguments);
    if (!imported)
        return imported.error();
    const Level& level = imported->level;
    if (const Vec2 size = roundedBoxOf(level.player.value_or(Player{})).size; !arguments.isSet("radius"))
        radius = std::min(size.x, size.y) / 2;

    const Game game(level);
    const std::string body = arguments.value("body").toStdString();
    const auto find = [&](bool doorsOpen) {
        const WallFilter doors = doorsOpen ? withoutDoors(level) : WallFilter();
        const auto stops = [&](const Wall& wall) { return !wall.passes.has(body) && doors.keeps(wall.id); };
        return PathFinder(game, body, wallsWhere(level, stops)).find(*from, *to, radius);
    };
    const Path path = find(arguments.isSet("open-doors"));
    JsonWriter out;
    out.beginObject()
        .member("length", path ? std::optional(path.length) : std::nullopt)
        .member("points", path.points);
    if (!path.jumps.empty())
        out.member("jumps", path.jumps);
    if (!path) {
        const auto [key, sentence] =
            reasonOf(path, path.outcome == Path::Outcome::NoWay &&
                               std::ranges::any_of(level.movers, isDoor) && find(true));
        out.member("reason", std::string_view(key));
        if (path.wall != 0)
            out.member("wall", path.wall);
        tell(sentence);
    }
    print(out.end().take());
    return path ? Outcome::Passed : Outcome::Failed;
}

} // namespace

Subcommand pathCommand() {
    return {
        "path",
        QCoreApplication::translate("cli", "Prints a short way for a circle between two points, as JSON."),
        {"LEVEL"},
        {{"from", QCoreApplication::translate("cli", "Where the way starts."), "X,Y"},
         {"to", QCoreApplication::translate("cli", "Where it ends."), "X,Y"},
         {"radius", QCoreApplication::translate("cli", "Of the circle. The default is the player's."), "R"},
         {"body",
          QCoreApplication::translate("cli",
                                      "Go through the walls that let this pass. The default is “player”."),
          "NAME", "player"},
         {"open-doors", QCoreApplication::translate("cli", "Go through doors, locked or not.")}},
        runPath};
}

} // namespace carom::cli
