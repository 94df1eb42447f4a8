// Each command of carom-cli, and each format, on a level and on one ten times as large.

#include "bench/busy_dungeon.h"
#include "bench/program_cost.h"
#include "bench/sections.h"
#include "formats/base/files.h"

#include <carom/level_file.h>

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cstdio>

namespace carom::bench {

bool commandsSection(const Options& options) {
    if (QStandardPaths::findExecutable("time").isEmpty()) {
        std::printf("skipped: it needs GNU time\n");
        return true;
    }
    QStringList commands{"info level.carom",
                         "check level.carom",
                         "solve level.carom solution.json",
                         "simulate level.carom --steps 600 --every 600 --move 1,1 --record run.json",
                         "replay level.carom run.json",
                         "path level.carom --open-doors --from START --to EXIT"};
    for (const QString suffix :
         {"carom", "tmx", "tmj", "svg", "dd2vtt", "tscn", "glb", "png", "csv", "html"}) {
        if (suffix != "html" || !QString(CAROM_NPM_PACKAGE).isEmpty())
            commands += "convert level.carom out." + suffix;
    }
    for (const QString suffix : {"tmx", "tmj", "svg", "dd2vtt"})
        commands += "convert out." + suffix + " back.carom";

    std::vector<std::array<double, 2>> seconds(commands.size());
    const QString before = QDir::currentPath();
    for (const int size : {0, 1}) {
        const QTemporaryDir folder;
        QDir::setCurrent(folder.path());
        const Level level = busyDungeon(size == 0 ? 8 : 25);
        std::printf("%zu walls%s", level.walls.size(),
                    size == 0 ? ", and " : ", in milliseconds by the clock\n");
        const auto placeOf = [](Vec2 place) { return QString("%1,%2").arg(place.x).arg(place.y); };
        const bool isWritten = !writeAtomically("level.carom", levelText(level));
        for (qsizetype row = 0; isWritten && row < commands.size(); ++row) {
            QString command = commands[row];
            command.replace("START", placeOf(level.player.value_or(Player{}).position));
            command.replace("EXIT", placeOf(std::ranges::find(level.markers, true, &Marker::exit)->position));
            const QStringList program{QCoreApplication::applicationDirPath() + "/carom-cli"};
            const std::optional<ProgramCost> cost =
                costOf(program + command.split(' '), options.quick ? 1 : 3);
            seconds[row][size] = cost ? cost->seconds : 0;
        }
        QDir::setCurrent(before);
    }
    for (qsizetype row = 0; row < commands.size(); ++row) {
        const auto [small, large] = seconds[row];
        std::printf("%-34s %8.0f %8.0f %6.1f times\n", qPrintable(commands[row].section(" --", 0, 0)),
                    small * 1e3, large * 1e3, large / small);
    }
    return std::ranges::all_of(seconds, [](const auto& row) { return row[0] > 0 && row[1] > 0; });
}

} // namespace carom::bench
