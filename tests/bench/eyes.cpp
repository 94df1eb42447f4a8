#include "bench/real_level.h"
#include "bench/sections.h"
#include "bench/timing.h"
#include "window/main_window.h"

#include <QApplication>
#include <QTemporaryDir>

namespace carom::bench {
namespace {

/// The whole paint of the real view, with its map, from each of the places and in a new direction.
void measureEyes(const char* name, Level level, const std::vector<Vec2>& places) {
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
    std::ranges::sort(times);
    std::printf("First person at 1600x900, %s: median %.1f ms, worst %.1f ms of %zu views\n", name,
                times[times.size() / 2], times.back(), times.size());
}

} // namespace

bool eyesSection(const Options& options) {
    const std::size_t views = options.quick ? 20 : 100;
    if (const std::optional<Level> doom = doomLevel())
        measureEyes("MAP12", *doom, walkablePlaces(*doom, views));
    generated::Random random(1);
    std::vector<Vec2> places(views);
    std::ranges::generate(places, [&] { return random.within(generated::scatterArea(1'000'000, 16)); });
    Level scattered{.walls = generated::scatteredWalls(1'000'000)};
    measureEyes("1,000,000 walls", scattered, places);
    for (Wall& wall : scattered.walls)
        wall.height = 16.0 * static_cast<double>(1 + wall.id % 16);
    measureEyes("the same of 16 heights", std::move(scattered), places);
    return true;
}

} // namespace carom::bench
