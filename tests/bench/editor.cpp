#include "bench/editor_rig.h"
#include "bench/sections.h"
#include "shapes/arranging.h"
#include "shapes/curves.h"

#include <QElapsedTimer>
#include <QGraphicsLineItem>

#include <cstdio>

namespace carom::bench {
namespace {

using namespace carom::editor;

double itemForEachWall(const std::vector<Wall>& walls) {
    QGraphicsScene scene;
    for (const Wall& wall : walls)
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
    playtest.steering().follow(QKeyEvent(QEvent::KeyPress, Qt::Key_Right, {}));
    const double frame = rig.frames(3 * count, [&](int) { rig.tick(); });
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
    rig.awaitFloors();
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

/// By the clock, with the repaint.
double millisecondsOf(EditorRig& rig, const std::function<void()>& action) {
    return 1000 * secondsOf([&] {
               action();
               rig.editor.canvas().viewport()->repaint();
           });
}

/// False if the room did not join its neighbours.
bool measureUniting(EditorRig& rig, int count) {
    Document& document = rig.editor.document();
    Canvas& canvas = rig.editor.canvas();
    const Vec2 start = document.level().player->position;
    const double mapping = 1000 * secondsOf([&] { const RoomMap map(document.level()); });
    canvas.setOptions({});
    canvas.lookAt(start, 1);
    rig.window.commands().action("room")->trigger();
    rig.window.commands().action("overlap-unite")->trigger();
    bool joins = true;
    const auto unite = [&](bool awaitsFloors) {
        if (awaitsFloors)
            rig.awaitFloors();
        rig.mouse(QEvent::MouseButtonPress, canvas.camera().toScreen(start + Vec2{16, 64}));
        const double cost = millisecondsOf(rig, [&] {
            rig.mouse(QEvent::MouseButtonRelease, canvas.camera().toScreen(start + Vec2{96, 320}));
        });
        joins = joins && !document.world().castCircle(start + Vec2{56, 0}, {0, 384}, 16);
        document.undoStack().undo();
        return cost;
    };
    const double ready = medianOf(count, [&](int) { return unite(true); });
    const double hasty = medianOf(count, [&](int) { return unite(false); });
    std::printf(
        "Uniting a room: %.1f ms, or %.0f ms right after another edit. Working out all rooms: %.0f ms.\n",
        ready, hasty, mapping);
    rig.window.commands().action("select")->trigger();
    return joins;
}

/// False if a copy did not follow.
bool measurePrefab(int count) {
    constexpr int copies = 1000;
    Level level;
    generated::addChain(level.walls, chainOf({Curve::Form::Circle, {{}, {32, 0}}, {24}}));
    EditorRig rig(std::move(level));
    Document& document = rig.editor.document();
    const Selection first = connectedTo(document, {1});
    std::vector<Transform> places;
    for (int copy = 1; copy < copies; ++copy)
        places.push_back(Transform::moving({}, Vec2{copy % 40 * 128.0, std::floor(copy / 40.0) * 128}));
    const auto resize = [&](int run) {
        document.select(first);
        return millisecondsOf(rig, [&] {
            document.edit({}, [run](Draft& draft) {
                Curve circle = *selectedCurve(draft.original(), draft.selection);
                setRadius(circle, 33 + run);
                reshapeCurve(draft, circle);
            });
        });
    };
    const double alone = medianOf(count, resize);
    document.edit({}, [&](Draft& draft) { repeatSelection(draft, places, true, 0); });
    rig.editor.canvas().fitLevel();
    std::printf(
        "A new radius for a pillar of 24 walls: %.1f ms alone, %.1f ms for a prefab with %d copies.\n", alone,
        medianOf(count, resize), copies);
    const double size = distance(document.wall(1).from, document.wall(1).to);
    return std::ranges::all_of(document.level().walls, [&](const Wall& wall) {
        return std::abs(distance(wall.from, wall.to) - size) < 1e-6;
    });
}

/// False if a dragged corner left its floor behind.
bool measureFloors(int count) {
    EditorRig rig(withFloors(roomsLevel(100'000)));
    Document& document = rig.editor.document();
    std::printf("The same with %zu floors:\n", document.level().floors.size());
    measureFrames(rig, true, false, count);
    measureFrames(rig, false, false, count);
    const Vec2 corner = document.level().floors.front().points[1];
    const Vec2 moved = corner + Vec2{16, -16};
    Canvas& canvas = rig.editor.canvas();
    canvas.lookAt(corner, 1);
    rig.mouse(QEvent::MouseButtonPress, canvas.camera().toScreen(corner));
    rig.mouse(QEvent::MouseMove, canvas.camera().toScreen(moved));
    rig.mouse(QEvent::MouseButtonRelease, canvas.camera().toScreen(moved));
    return document.level().floors.front().points[1] == moved;
}

} // namespace

bool editorSection(const Options& options) {
    const int count = options.quick ? 7 : 21;
    bool right = true;
    for (const std::size_t walls : {100'000, 1'000'000}) {
        EditorRig rig(roomsLevel(walls));
        std::printf("Milliseconds a frame at 1600x900, with 1,000 balls:\n");
        std::printf("    walls  view   overlay   repaint    pan   zoom  hover   drag   drop  playtest\n");
        const double plain = measureFrames(rig, true, false, count);
        const double overlaid = measureFrames(rig, true, true, count);
        measureFrames(rig, false, false, count);
        measureFrames(rig, false, true, count);
        std::printf("A drop that collapses a wall: %.1f ms\n", collapsingDropFrame(rig, count));
        if (walls == 100'000) {
            const double items = itemForEachWall(rig.editor.document().level().walls);
            std::printf(
                "One item a wall repaints in %.0f ms: %.1f times slower, and %.1f times with the overlay on.\n",
                items, items / plain, items / overlaid);
            right = measureUniting(rig, count) && measureBulkEdits(rig);
        }
        if (walls == 100'000)
            right = measureFloors(count) && right;
        std::printf("\n");
    }
    return measurePrefab(count) && right;
}

} // namespace carom::bench
