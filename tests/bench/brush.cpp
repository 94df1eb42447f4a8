#include "bench/editor_rig.h"
#include "bench/sections.h"

#include <cstdio>

namespace carom::bench {
namespace {

using namespace carom::editor;

/// One outline of tiles: a hall with this many walls, whose floor and ceiling have a tooth in every other
/// tile. It branches like a comb, so that it covers a square.
Level combOfHalls(std::size_t walls) {
    constexpr double tile = 32;
    const int rows = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(walls) / 32)));
    const int teeth = static_cast<int>(walls / 8 / rows) + 1;
    std::vector<Vec2> outline{{0, 0}};
    for (int row = 0; row < rows; ++row) {
        const double top = row * 10.0;
        std::vector<Vec2> side{{4, 0}};
        for (double x = 6; x < 6 + 2 * teeth; x += 2)
            side.insert(side.end(), {{x, 0}, {x, 1}, {x + 1, 1}, {x + 1, 0}});
        side.push_back({8.0 + 2 * teeth, 0});
        for (const Vec2 point : side)
            outline.push_back({point.x, top + point.y});
        std::ranges::reverse(side);
        for (const Vec2 point : side)
            outline.push_back({point.x, top + 8 - point.y});
    }
    outline.push_back({0, rows * 10.0 - 2});
    std::ranges::reverse(outline);
    for (Vec2& corner : outline)
        corner = corner * tile;
    Level level;
    generated::addLoop(level.walls, outline);
    level.player = Player{Vec2{1.0 * teeth, std::floor(rows / 2.0) * 10 + 4} * tile};
    level.notes.tile = tile;
    return level;
}

/// Prints one row. False if a stroke changed nothing.
bool measureBrush(const char* name, Level level, int count) {
    EditorRig rig(std::move(level));
    Canvas& canvas = rig.editor.canvas();
    QUndoStack& steps = rig.editor.document().undoStack();
    const int before = steps.index();
    canvas.lookAt(rig.editor.document().level().player->position, 1);
    // Across the view, and through the floors and ceilings of several rooms.
    const auto place = [](int i, int stroke) {
        return QPointF(200 + 60 * i, 100 + 32 * i + 40 * (stroke % 3));
    };
    constexpr int moves = 20;
    bool paints = true;
    std::vector<double> costs;
    for (const char* tool : {"brush", "eraser"}) {
        rig.window.commands().action(tool)->trigger();
        rig.mouse(QEvent::MouseButtonPress, place(0, 0));
        costs.push_back(rig.frames(moves, [&](int i) { rig.mouse(QEvent::MouseMove, place(i + 1, 0)); }));
        rig.editor.toolbox().finishGesture();
        for (const bool isHasty : {false, true}) {
            costs.push_back(medianOf(count, [&](int stroke) {
                rig.awaitFloors();
                if (isHasty) {
                    rig.mouse(QEvent::MouseButtonPress, place(0, 2) + QPointF(0, 64));
                    rig.mouse(QEvent::MouseButtonRelease, place(4, 2) + QPointF(0, 256));
                    canvas.viewport()->repaint();
                }
                const int index = steps.index();
                rig.mouse(QEvent::MouseButtonPress, place(0, stroke));
                const double cost =
                    rig.frame([&] { rig.mouse(QEvent::MouseButtonRelease, place(moves, stroke)); });
                paints = paints && steps.index() == index + 1;
                steps.setIndex(before);
                return cost;
            }));
        }
    }
    std::printf("%9zu  %-12s %6.1f %8.1f %6.1f %8.1f %8.1f %6.1f\n",
                rig.editor.document().level().walls.size(), name, costs[0], costs[1], costs[2], costs[3],
                costs[4], costs[5]);
    return paints;
}

} // namespace

bool brushSection(const Options& options) {
    const int count = options.quick ? 7 : 21;
    std::printf("Milliseconds a frame of a stroke across 1600x900. A hasty one follows another at once.\n");
    std::printf("    walls  level         paint  release  hasty    erase  release  hasty\n");
    const bool paintsRooms = measureBrush("rooms", roomsLevel(100'000), count);
    return measureBrush("one outline", combOfHalls(100'000), count) && paintsRooms;
}

} // namespace carom::bench
