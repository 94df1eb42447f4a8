#include "formats/base/files.h"
#include "bench/program_cost.h"
#include "bench/sections.h"
#include "support/generated.h"

#include <carom/level_file.h>
#include <carom/text.h>

#include <QCoreApplication>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cstdio>

namespace carom::bench {

namespace {

/// The least that Tiled needs for the walls. Carom's own export adds properties, which would slow it down.
std::string plainTmx(const std::vector<Wall>& walls) {
    std::string text = R"(<map version="1.8" orientation="orthogonal" width="1" height="1" tilewidth="16" )"
                       R"(tileheight="16"><objectgroup id="1" name="Walls">)";
    for (const Wall& wall : walls) {
        text += fillPattern("<object id=\"%1\" x=\"0\" y=\"0\"><polyline points=\"%2,%3 %4,%5\"/></object>\n",
                            {std::to_string(wall.id), numberText(wall.from.x), numberText(wall.from.y),
                             numberText(wall.to.x), numberText(wall.to.y)});
    }
    return text + "</objectgroup></map>\n";
}

void printCost(std::size_t walls, const char* program, const ProgramCost& cost) {
    std::printf("%9zu  %-9s %8.3f %11.2f %9.0f\n", walls, program, cost.seconds, cost.processorSeconds,
                cost.peakMebibytes);
}

/// Coordinates of full precision, or with `rounded` of two decimals, as drawn ones mostly have at most.
Level scatteredLevel(std::size_t count, bool rounded) {
    Level level{.walls = generated::scatteredWalls(count)};
    for (Wall& wall : level.walls) {
        for (double* value : {&wall.from.x, &wall.from.y, &wall.to.x, &wall.to.y})
            *value = rounded ? std::round(*value * 100) / 100 : *value;
    }
    return level;
}

bool compareOpenAndSave(std::size_t count, bool rounded, int runs) {
    std::printf("%s\n", rounded ? "Two decimals:" : "Full precision:");
    const QTemporaryDir folder;
    const Level level = scatteredLevel(count, rounded);
    const std::string text = levelText(level);
    if (writeAtomically(folder.filePath("in.carom"), text) ||
        writeAtomically(folder.filePath("in.tmx"), plainTmx(level.walls)))
        return false;

    const QString cli = QCoreApplication::applicationDirPath() + "/carom-cli";
    const auto carom =
        costOf({cli, "convert", folder.filePath("in.carom"), folder.filePath("out.carom")}, runs);
    const Result<QByteArray> saved = readFile(folder.filePath("out.carom"));
    if (!carom || !saved || saved->toStdString() != text) {
        std::printf("carom-cli did not save what it opened\n");
        return false;
    }
    printCost(count, "carom-cli", *carom);
    const auto tiled = costOf(
        {"tiled", "--export-map", "json", folder.filePath("in.tmx"), folder.filePath("out.json")}, runs);
    if (!tiled) {
        std::printf("tiled is missing, or it failed\n");
        return true;
    }
    printCost(count, "tiled", *tiled);
    std::printf("%9zu  Carom is %.1f times as fast, in 1/%.0f of the memory\n", count,
                tiled->seconds / carom->seconds, tiled->peakMebibytes / carom->peakMebibytes);
    return true;
}

} // namespace

bool filesSection(const Options& options) {
    if (QStandardPaths::findExecutable("time").isEmpty()) {
        std::printf("skipped: it needs GNU time\n");
        return true;
    }
    std::printf("%9s  %-9s %8s %11s %9s\n", "walls", "program", "seconds", "processor s", "peak MiB");
    const int runs = options.quick ? 2 : 5;
    return compareOpenAndSave(100'000, true, runs) && compareOpenAndSave(100'000, false, runs) &&
           (options.quick || compareOpenAndSave(1'000'000, false, 2));
}

} // namespace carom::bench
