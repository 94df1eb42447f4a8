#include "bench/real_level.h"
#include "bench/sections.h"
#include "bench/timing.h"
#include "support/hills.h"
#include "window/main_window.h"

#include <QApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <numeric>

namespace carom::bench {
namespace {

/// Milliseconds for the whole paint of the real view, with its map, from each of the places and in a new
/// direction.
std::vector<double> editorFrameTimes(Level level, const std::vector<Vec2>& places) {
    const QTemporaryDir home;
    editor::MainWindow window{
        {home.filePath("settings.ini"), home.path(), [] { return std::chrono::nanoseconds(); }}};
    editor::LevelTab& tab = window.editor().tab();
    window.show();
    tab.checker.setEnabled(false);
    tab.views.eyes.setFixedSize(1600, 900);
    tab.document.open(editor::PreparedLevel(std::move(level)));
    tab.views.setInFirstPerson(true);
    std::vector<double> times;
    for (const Vec2 place : places) {
        tab.playtest.start(place, {});
        tab.playtest.turn(37.0 * static_cast<double>(times.size()));
        QApplication::processEvents();
        times.push_back(medianOf(3, [&](int) {
            const double before = threadMilliseconds();
            tab.views.eyes.repaint();
            return threadMilliseconds() - before;
        }));
    }
    return times;
}

void measureEyes(const char* name, Level level, const std::vector<Vec2>& places) {
    std::vector<double> times = editorFrameTimes(std::move(level), places);
    std::ranges::sort(times);
    std::printf("First person at 1600x900, %s: median %.1f ms, worst %.1f ms of %zu views\n", name,
                times[times.size() / 2], times.back(), times.size());
}

/// The mean frame of a turn on the spot at each place: in the editor, and then in an exported page.
bool comparePage(Level level, const std::vector<Vec2>& places) {
    constexpr int directions = 10;
    const QTemporaryDir folder;
    QStringList arguments{CAROM_SOURCE_DIR "/tests/bindings/programs/frame_cost.js",
                          QStandardPaths::findExecutable("chromium")};
    std::vector<Vec2> views;
    for (const Vec2 place : places) {
        level.player->position = place;
        arguments << folder.filePath(QString::number(views.size()) + ".html");
        views.insert(views.end(), directions, place);
        if (arguments[1].isEmpty() || !writeLevelFile(level, arguments.last())) {
            std::puts("No web page: it needs ./dev web, chromium, and npm ci in tests/bindings");
            return true;
        }
    }
    const std::vector<double> times = editorFrameTimes(level, views);
    const double editor = std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());

    QProcess node;
    node.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    node.start("node", arguments);
    if (!node.waitForFinished(-1) || node.exitCode() != 0)
        return false;
    std::array<double, 2> page{};
    for (std::size_t index = 0; const QByteArray& word : node.readAll().simplified().split(' '))
        page.at(index++ % 2) += word.toDouble() / static_cast<double>(places.size());
    std::printf(
        "MAP12's mean frame: the editor %.1f ms; the web page %.1f ms (%.1f times), and %.1f ms in all of "
        "Chromium\n",
        editor, page[0], page[0] / editor, page[1]);
    return true;
}

} // namespace

bool eyesSection(const Options& options) {
    const std::size_t views = options.quick ? 20 : 100;
    if (const std::optional<Level> doom = doomLevel()) {
        Level flat = *doom;
        flat.floors.clear();
        flat.movers.clear();
        const std::vector<Vec2> walkable = walkablePlaces(flat, views);
        measureEyes("MAP12, flat", flat, walkable);
        const Result<Imported> whole = readLevelFile("/usr/share/games/doom/freedoom2.wad", {.map = "MAP12"});
        if (!whole)
            return false;
        measureEyes("MAP12 with its floors, doors and things", whole->level, walkable);
        if (!comparePage(whole->level, walkablePlaces(flat, views / 10)))
            return false;
    }
    generated::Random random(1);
    std::vector<Vec2> places(views);
    std::ranges::generate(places, [&] { return random.within(generated::scatterArea(1'000'000, 16)); });
    Level scattered{.walls = generated::scatteredWalls(1'000'000)};
    measureEyes("1,000,000 walls", scattered, places);
    for (Wall& wall : scattered.walls)
        wall.height = 16.0 * static_cast<double>(1 + wall.id % 16);
    measureEyes("the same of 16 heights", std::move(scattered), places);
    Level hills{.floors = generated::hills(100'000, 64)};
    std::ranges::generate(places, [&, area = boundsOf(hills)] { return random.within(area); });
    measureEyes("100,000 floors under the sky", std::move(hills), places);
    return true;
}

} // namespace carom::bench
