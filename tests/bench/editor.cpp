#include "bench/sections.h"
#include "bench/timing.h"
#include "support/generated.h"
#include "window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QGraphicsLineItem>
#include <QMouseEvent>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

namespace carom::bench {
namespace {

using namespace carom::editor;

constexpr QSize viewSize(1600, 900);

/// Processor time of the calling thread alone.
double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

template <typename Measure>
double medianOf(int runs, Measure measure) {
    std::vector<double> times(runs);
    for (int run = 0; run < runs; ++run)
        times[run] = measure(run);
    std::ranges::sort(times);
    return times[runs / 2];
}

/// The real window, with a canvas of `viewSize`, worked through mouse events. The checks and the autosave are
/// on.
class EditorRig {
public:
    explicit EditorRig(std::size_t walls) {
        window.show();
        editor.canvas().setFixedSize(viewSize);
        generated::Random random(2);
        const Box area = generated::scatterArea(walls, 16);
        Level level{.player = Player{area.centre()}, .walls = generated::scatteredWalls(walls)};
        while (level.balls.size() < 1000)
            level.balls.push_back({random.within(area), random.direction() * 300});
        editor.document().open(PreparedLevel(std::move(level)));
        // Unsaved work keeps the autosave running.
        editor.document().edit({}, [](Draft& draft) { draft.add(Marker{}); });
        QCoreApplication::processEvents();
    }

    /// Drags from one pixel to another, and returns what the drop cost. It is then undone.
    double drop(QPointF from, QPointF to) {
        QUndoStack& steps = editor.document().undoStack();
        const int before = steps.index();
        frame([&] {
            mouse(QEvent::MouseButtonPress, from);
            mouse(QEvent::MouseMove, to);
        });
        const double cost = frame([&] { mouse(QEvent::MouseButtonRelease, to); });
        steps.setIndex(before);
        editor.document().select({});
        return cost;
    }

    /// What an action costs the interface's thread, with all that follows before the next frame is due:
    /// painting, timers, and what the checks and the autosave start or hand over.
    double frame(const std::function<void()>& action) {
        const double before = threadMilliseconds();
        action();
        editor.canvas().viewport()->update();
        QEventLoop idle;
        // Longer than the pause after which the checks start.
        QTimer::singleShot(40, &idle, &QEventLoop::quit);
        idle.exec();
        return threadMilliseconds() - before;
    }

    /// The median of several.
    template <typename Action>
    double frames(int count, Action action) {
        return medianOf(count, [&](int i) { return frame([&] { action(i); }); });
    }

    void mouse(QEvent::Type type, QPointF pixel) {
        QMouseEvent event(type, pixel, pixel, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                          {});
        QApplication::sendEvent(editor.canvas().viewport(), &event);
    }

    /// A corner near the middle of the level, and clear of the bodies.
    QPointF someCorner() const {
        const Camera& camera = editor.canvas().camera();
        for (int i = 0;; ++i) {
            const QPoint pixel(700 + i % 100 * 3, 300 + i / 100 * 3);
            const Pick pick = pickAt(editor.document(), camera.toLevel(pixel), camera.pixel());
            if (pick.part == Pick::Part::Corner)
                return pixel;
        }
    }

    QTemporaryDir home;
    std::chrono::nanoseconds now{};
    MainWindow window{{home.filePath("settings.ini"), home.path(), [this] { return now; }}};
    Editor& editor = window.editor();
};

double itemForEachWall(std::size_t count) {
    QGraphicsScene scene;
    for (const Wall& wall : generated::scatteredWalls(count))
        scene.addLine(wall.from.x, wall.from.y, wall.to.x, wall.to.y, QPen(Qt::black, 0));
    QGraphicsView view(&scene);
    view.setRenderHint(QPainter::Antialiasing);
    view.setFixedSize(viewSize);
    view.show();
    view.fitInView(scene.sceneRect(), Qt::KeepAspectRatio);
    QCoreApplication::processEvents();
    return medianOf(5, [&](int) { return 1000 * secondsOf([&] { view.viewport()->repaint(); }); });
}

double cornerDragFrame(EditorRig& rig, int count) {
    const QPointF corner = rig.someCorner();
    rig.mouse(QEvent::MouseButtonPress, corner);
    const double frame =
        rig.frames(count, [&](int i) { rig.mouse(QEvent::MouseMove, corner + QPointF(8 + i, 5)); });
    rig.editor.toolbox().finishGesture();
    rig.editor.document().select({});
    return frame;
}

double dropFrame(EditorRig& rig, int count) {
    const QPointF corner = rig.someCorner();
    return medianOf(count, [&](int i) { return rig.drop(corner, corner + QPointF(24 + i, 18)); });
}

/// The dearest drop of a corner: onto its wall's other end, which takes the wall out of the level's list.
double collapsingDropFrame(EditorRig& rig, int count) {
    Canvas& canvas = rig.editor.canvas();
    return medianOf(count, [&](int i) {
        const std::vector<Wall>& walls = rig.editor.document().level().walls;
        const Wall wall = walls[walls.size() * i / count];
        canvas.lookAt(wall.from, 2);
        return rig.drop(canvas.camera().toScreen(wall.from), canvas.camera().toScreen(wall.to));
    });
}

double playtestFrame(EditorRig& rig, int count) {
    Playtest& playtest = rig.editor.playtest();
    const Camera view = rig.editor.canvas().camera();
    playtest.start(std::nullopt, {});
    rig.editor.canvas().lookAt(view.visible().centre(), view.zoom);
    playtest.steering().press(Qt::Key_Right);
    const double frame = rig.frames(3 * count, [&](int) {
        rig.now += std::chrono::nanoseconds(std::chrono::seconds(1)) / stepsPerSecond;
        playtest.tick();
    });
    playtest.stop();
    return frame;
}

/// Prints one row, and returns the time of a full repaint.
double measureFrames(EditorRig& rig, bool whole, bool overlay, int count) {
    Canvas& canvas = rig.editor.canvas();
    const ViewOptions options{.occupancy = overlay};
    const auto resetView = [&] {
        whole ? canvas.fitLevel() : canvas.lookAt(rig.editor.document().extent().centre(), 1);
    };
    resetView();
    const double repaint = rig.frames(count, [&](int) { canvas.setOptions(options); });
    const double hover =
        rig.frames(count, [&](int i) { rig.mouse(QEvent::MouseMove, QPointF(600 + 7 * i, 450)); });
    const double drag = cornerDragFrame(rig, count);
    const double drop = dropFrame(rig, count);
    const double play = playtestFrame(rig, count);
    const double pan = rig.frames(count, [&](int) { canvas.panBy({8, 4}); });
    const double zoom = rig.frames(count, [&](int i) {
        canvas.zoomBy(i % 4 < 2 ? 1.1 : 1 / 1.1, {800, 450});
    });
    std::printf("%9zu  %-6s %-8s %8.1f %6.1f %6.1f %6.1f %6.1f %6.1f %9.1f\n",
                rig.editor.document().level().walls.size(), whole ? "whole" : "100%", overlay ? "on" : "off",
                repaint, pan, zoom, hover, drag, drop, play);
    return repaint;
}

/// False if undo did not bring the level back.
bool measureBulkEdits(EditorRig& rig) {
    const Level original = rig.editor.document().level();
    rig.editor.canvas().setOptions({});
    rig.frame([&] { rig.editor.canvas().fitLevel(); });
    std::printf("All %zu walls, with the repaint:", original.walls.size());
    const QString nudge = QString("nudge-%1-0").arg(Qt::Key_Right);
    for (const auto& [name, id] : QList<std::pair<const char*, QString>>{{"select", "select-all"},
                                                                         {"move", nudge},
                                                                         {"delete", "delete"},
                                                                         {"undo delete", "undo"},
                                                                         {"undo move", "undo"}}) {
        // A large edit is drafted on another thread while the designer waits, so this is time by the clock.
        QElapsedTimer clock;
        clock.start();
        rig.window.commands().action(id)->trigger();
        rig.editor.canvas().viewport()->repaint();
        std::printf("  %s %lld ms", name, clock.elapsed());
    }
    std::printf("\n");
    return rig.editor.document().level() == original;
}

} // namespace

bool editorSection(const Options& options) {
    const int count = options.quick ? 7 : 21;
    bool right = true;
    for (const std::size_t walls : {100'000, 1'000'000}) {
        EditorRig rig(walls);
        std::printf("Milliseconds a frame at 1600x900, with 1,000 balls:\n");
        std::printf("    walls  view   overlay   repaint    pan   zoom  hover   drag   drop  playtest\n");
        const double plain = measureFrames(rig, true, false, count);
        const double overlaid = measureFrames(rig, true, true, count);
        measureFrames(rig, false, false, count);
        measureFrames(rig, false, true, count);
        std::printf("A drop that collapses a wall: %.1f ms\n", collapsingDropFrame(rig, count));
        if (walls == 100'000) {
            const double items = itemForEachWall(walls);
            std::printf(
                "One item a wall repaints in %.0f ms: %.1f times slower, and %.1f times with the overlay on.\n",
                items, items / plain, items / overlaid);
            right = measureBulkEdits(rig);
        }
        std::printf("\n");
    }
    return right;
}

} // namespace carom::bench
