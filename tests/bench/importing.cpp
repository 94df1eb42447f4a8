#include "bench/sections.h"
#include "bench/timing.h"
#include "formats/formats.h"
#include "support/generated.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <QCoreApplication>

#include <cstdio>

namespace carom::bench {
namespace {

/// Of a cave with a platform here and there, or of noise, which has the most walls.
QByteArray cellsOf(int side, bool isNoise) {
    generated::Random random(1);
    QByteArray cells;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool isRock = isNoise ? random.below(2) == 0
                                        : std::sin(x * 0.21 + std::sin(y * 0.13) * 3) *
                                                  std::cos(y * 0.17 + std::sin(x * 0.07) * 2) >
                                              0.1;
            cells += isRock ? "1," : y % 9 == 0 && x % 11 < 3 ? "2," : "0,";
        }
    }
    return cells.chopped(1);
}

QByteArray mapOf(const QString& extension, int side, bool isNoise) {
    const QByteArray tmx =
        R"(<map orientation="orthogonal" width="@" height="@" tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16">
        <tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile>
        <tile id="1"><properties><property name="oneWay" type="bool" value="true"/></properties></tile></tileset>
        <layer name="Tiles" width="@" height="@"><data encoding="csv">#</data></layer></map>)";
    const QByteArray ldtk =
        R"({"defs": {"layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "walls"}, {"value": 2, "identifier": "oneWay"}]}]},
        "levels": [{"identifier": "A", "pxWid": $, "pxHei": $, "layerInstances": [{"__identifier": "Collisions", "__type": "IntGrid",
        "layerDefUid": 1, "__gridSize": 16, "__cWid": @, "__cHei": @, "intGridCsv": [#]}]}]})";
    return QByteArray(extension == "tmx" ? tmx : ldtk)
        .replace('@', QByteArray::number(side))
        .replace('$', QByteArray::number(16 * side))
        .replace('#', cellsOf(side, isNoise));
}

/// Of the whole program, in MiB.
double peakOfImporting(const QString& path) {
    QProcess run;
    run.start("time", {"-f", "\n%M", QCoreApplication::applicationDirPath() + "/carom-cli", "info", path});
    run.waitForFinished(-1);
    return run.readAllStandardError().trimmed().split('\n').last().toDouble() / 1024;
}

} // namespace

bool importSection(const Options& options) {
    const QTemporaryDir folder;
    bool right = true;
    std::printf("%-12s %10s %10s %10s %8s %10s\n", "map", "walls", "100,000, s", "1,000,000", "growth",
                "peak, MiB");
    for (const QString extension : {"tmx", "ldtk"}) {
        for (const bool isNoise : {false, true}) {
            const QString path = folder.filePath("map." + extension);
            std::size_t walls = 0;
            const auto timeOf = [&]() {
                return bestSecondsOf(options.quick ? 1 : 3, [&] {
                    const Result<Imported> read = readLevelFile(path);
                    walls = read ? read->level.walls.size() : 0;
                });
            };
            std::vector<double> seconds;
            for (const int side : {316, 1000}) {
                QFile file(path);
                right = file.open(QIODevice::WriteOnly) && file.write(mapOf(extension, side, isNoise)) > 0 &&
                        right;
                file.close();
                seconds.push_back(timeOf());
            }
            right = right && walls > 0;
            std::printf("%-5s %-6s %10zu %10.3f %10.3f %8.1f %10.0f\n", qPrintable(extension),
                        isNoise ? "noise" : "cave", walls, seconds[0], seconds[1], seconds[1] / seconds[0],
                        peakOfImporting(path));
        }
    }
    return right;
}

} // namespace carom::bench
