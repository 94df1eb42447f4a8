// The same jobs through C++, C, C# and JavaScript. programs/ has those of the last two.

#include "bench/busy_dungeon.h"
#include "bench/sections.h"
#include "bench/timing.h"
#include "formats/base/files.h"

#include <carom.h>
#include <carom/checks.h>
#include <carom/level_file.h>
#include <carom/paths.h>

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

namespace carom::bench {
namespace {

constexpr std::array jobNames{"open",         "read the walls", "100 steps", "100 snapshots",
                              "20,000 casts", "as one batch",   "50 paths",  "all checks"};
constexpr std::size_t jobCasts = 20'000;

/// For each job in turn: its milliseconds, and a result on which all interfaces must agree.
struct JobTimes {
    template <typename Job>
    void time(Job job) {
        std::size_t result = 0;
        const double seconds = bestSecondsOf(3, [&] { result = job(); });
        rows.emplace_back(seconds * 1e3, result);
    }
    std::vector<std::pair<double, std::size_t>> rows;
};

template <typename Work>
std::size_t sumOver(std::size_t times, Work work) {
    std::size_t total = 0;
    for (std::size_t index = 0; index < times; ++index)
        total += work(index);
    return total;
}

JobTimes jobsInCpp(const std::string& text, std::span<const Cast> casts) {
    JobTimes times;
    Level level;
    std::optional<Game> game;
    times.time([&] {
        level = *parseLevel(text);
        game.emplace(level);
        return 1;
    });
    times.time([&] { return std::vector(level.walls).size(); });
    times.time([&] {
        return sumOver(100, [&](std::size_t) { return game->step().size() + game->balls().size() + 1; });
    });
    times.time([&] {
        return sumOver(100, [&](std::size_t) {
            game->restore(game->state());
            return 1;
        });
    });
    const World world(level);
    const Query query(world);
    times.time([&] {
        return sumOver(casts.size(), [&](std::size_t i) {
            return query.castCircle(casts[i].start, casts[i].move, casts[i].radius).has_value();
        });
    });
    std::vector<std::optional<Hit>> hits(casts.size());
    times.time([&] {
        query.castCircles(casts, hits);
        return sumOver(hits.size(), [&](std::size_t i) { return hits[i].has_value(); });
    });
    PathFinder finder(world, passesPlayer, withoutDoors(level));
    times.time([&] {
        return sumOver(50, [&](std::size_t i) {
            return finder.find(casts[i].start, casts[i + 1].start, 8).points.size();
        });
    });
    times.time([&] { return checkLevel(level).value_or(CheckReport{}).finishable.value_or(false); });
    return times;
}

JobTimes jobsInC(const std::string& text, std::span<const Cast> casts, std::span<const WallId> doors) {
    JobTimes times;
    carom_level level = 0;
    times.time([&] {
        carom_free(level);
        return carom_level_parse(text.data(), text.size(), &level) == CAROM_OK;
    });
    std::uint32_t count = 0;
    carom_value value;
    times.time([&] {
        std::uint32_t walls = 0;
        carom_level_count(level, CAROM_WALLS, &walls);
        return sumOver(walls, [&](std::size_t index) {
            for (const char* key : {"id", "from", "to"})
                carom_level_field(level, CAROM_WALLS, index, key, &value, 1, &count);
            return count;
        });
    });
    carom_game game = 0;
    carom_game_create(level, 0, &game);
    std::vector<carom_event> events(casts.size());
    std::vector<carom_body> bodies(casts.size());
    times.time([&] {
        return sumOver(100, [&](std::size_t) {
            std::uint32_t happened = 0;
            carom_game_step(game, 0, 0);
            carom_game_events(game, events.data(), events.size(), &happened);
            carom_game_bodies(game, bodies.data(), bodies.size(), &count);
            return happened + count;
        });
    });
    times.time([&] {
        return sumOver(100, [&](std::size_t) {
            carom_game saved = 0;
            carom_game_copy(game, &saved);
            carom_game_restore(game, saved);
            return carom_free(saved) == CAROM_OK;
        });
    });
    carom_query query = 0;
    carom_query_create(level, "player", nullptr, 0, &query);
    std::vector<carom_sweep> sweeps;
    for (const Cast& cast : casts)
        sweeps.push_back({{cast.start.x, cast.start.y}, {cast.move.x, cast.move.y}, cast.radius});
    std::vector<carom_hit> hits(sweeps.size());
    for (const std::size_t batch : {std::size_t{1}, sweeps.size()}) {
        times.time([&] {
            for (std::size_t first = 0; first < sweeps.size(); first += batch)
                carom_cast(query, &sweeps[first], batch, &hits[first]);
            return sumOver(hits.size(), [&](std::size_t i) { return hits[i].wall != 0; });
        });
    }
    carom_free(query);
    carom_query_create(level, "", doors.data(), doors.size(), &query);
    times.time([&] {
        return sumOver(50, [&](std::size_t i) {
            carom_path path{};
            carom_find_path(query, casts[i].start.x, casts[i].start.y, casts[i + 1].start.x,
                            casts[i + 1].start.y, 8, nullptr, 0, &path);
            return path.count;
        });
    });
    times.time([&] {
        carom_report report = 0;
        carom_level_check(level, &report);
        carom_report_field(report, CAROM_VERDICT, "solution", &value, 1, &count);
        carom_free(report);
        return count;
    });
    for (const carom_handle handle : {query, game, level})
        carom_free(handle);
    return times;
}

/// No rows if it is not installed.
JobTimes jobsOfProgram(const QString& program, const QStringList& arguments, const QTemporaryDir& folder) {
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(program, arguments);
    JobTimes times;
    for (process.waitForFinished(-1); process.canReadLine();) {
        const QByteArrayList words = process.readLine().trimmed().split(' ');
        times.rows.emplace_back(words.value(0).toDouble(), words.value(1).toULongLong());
    }
    return times;
}

} // namespace

bool interfacesSection(const Options& /*options*/) {
    const QTemporaryDir folder;
    const QString programs = CAROM_SOURCE_DIR "/tests/bench/programs/";
    QFile::copy(CAROM_C_LIBRARY, folder.filePath("libcarom_c.so"));
    jobsOfProgram("mcs",
                  {"-optimize", "-out:jobs.exe",
                   "-recurse:" CAROM_SOURCE_DIR "/core/bindings/csharp/Carom/*.cs", programs + "Jobs.cs"},
                  folder);
    QDir(folder.path()).mkdir("node_modules");
    QFile::link(CAROM_NPM_PACKAGE, folder.filePath("node_modules/carom"));
    QFile::copy(programs + "jobs.js", folder.filePath("jobs.mjs"));

    bool agree = true;
    for (const int side : {8, 25}) {
        const Level level = busyDungeon(side);
        const std::string text = levelText(level);
        agree = !writeAtomically(folder.filePath("level.carom"), text) && agree;
        std::vector<Cast> casts;
        while (casts.size() < jobCasts) {
            const Ball& ball = level.balls[casts.size() % level.balls.size()];
            casts.push_back({ball.position, ball.velocity, 8});
        }
        std::vector<WallId> doors;
        for (const Mover& door : level.movers)
            doors.insert(doors.end(), door.walls.begin(), door.walls.end());
        const std::array all{jobsInCpp(text, casts), jobsInC(text, casts, doors),
                             jobsOfProgram("mono", {"jobs.exe", "level.carom"}, folder),
                             jobsOfProgram("node", {"jobs.mjs", "level.carom"}, folder)};
        std::printf("%zu walls, %zu doors, %zu balls\n%-16s%10s%10s%10s%12s\n", level.walls.size(),
                    level.movers.size(), level.balls.size(), "milliseconds", "C++", "C", "C#", "JavaScript");
        for (std::size_t job = 0; job < jobNames.size(); ++job) {
            std::printf("%-16s", jobNames[job]);
            for (const JobTimes& times : all) {
                const bool ran = job < times.rows.size();
                const bool isSame = !ran || times.rows[job].second == all[0].rows[job].second;
                std::printf("%10.2f%s", ran ? times.rows[job].first : NAN, isSame ? "" : " DIFFERS");
                agree = agree && isSame;
            }
            std::printf("\n");
        }
    }
    return agree;
}

} // namespace carom::bench
