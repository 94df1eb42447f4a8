#pragma once

#include "bench/timing.h"
#include "support/generated.h"
#include "window/main_window.h"

#include <QApplication>
#include <QEventLoop>
#include <QMouseEvent>
#include <QTemporaryDir>

namespace carom::editor {

using bench::medianOf;
using bench::threadMilliseconds;

inline constexpr QSize viewSize(1600, 900);

/// The real window, with a canvas of `viewSize`, worked through mouse events. The checks and the autosave are
/// on.
class EditorRig {
public:
    explicit EditorRig(Level level, std::size_t balls = 1000) {
        window.show();
        editor.canvas().setFixedSize(viewSize);
        generated::Random random(2);
        const Box area = boundsOf(level.walls);
        while (level.balls.size() < balls)
            level.balls.push_back({random.within(area), random.direction() * 300});
        editor.document().open(PreparedLevel(std::move(level)));
        // Unsaved work keeps the autosave running.
        editor.document().edit({}, [](Draft& draft) { draft.add(Marker{}); });
        awaitFloors();
    }

    void awaitFloors() {
        do
            frame([] {});
        while (!editor.document().rooms().isUpToDate());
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

    /// Lets the time of one step pass for the playtest.
    void tick() {
        now += std::chrono::nanoseconds(std::chrono::seconds(1)) / stepsPerSecond;
        editor.playtest().tick();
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

/// Rooms of 12 walls on a square grid, each opening into the next in its row. Each has a pillar of 4 walls.
inline Level roomsLevel(std::size_t walls) {
    constexpr double pitch = 384;
    const auto side = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(walls) / 16)));
    Level level;
    for (int row = 0; row < side; ++row) {
        std::vector<Vec2> top;
        for (int column = 0; column < side; ++column) {
            const double x = column * pitch;
            top.insert(
                top.end(),
                {{x, -32}, {x, -128}, {x + 128, -160}, {x + 256, -128}, {x + 256, -32}, {x + 320, -40}});
            generated::addRoom(level.walls, Box::around({x + 64, row * pitch - 64}, 16));
        }
        std::vector<Vec2> outline;
        for (const double sign : {1, -1}) {
            for (const Vec2 corner : top)
                outline.push_back({corner.x, row * pitch + sign * corner.y});
            std::ranges::reverse(top);
        }
        generated::addLoop(level.walls, outline);
    }
    const double middle = std::floor(side / 2.0) * pitch;
    level.player = Player{{middle + 128, middle}};
    return level;
}

/// Of each room of a `roomsLevel`.
inline std::vector<Vec2> middlesOfRooms(const Level& level) {
    std::vector<Vec2> middles;
    for (const Wall& wall : level.walls) {
        // The side that leads up to a room's top corner.
        if (wall.to - wall.from == Vec2{128, -32})
            middles.push_back(wall.to + Vec2{0, 160});
    }
    return middles;
}

/// Each room of a `roomsLevel` gets a floor along its walls, and a row of treads.
inline Level withFloors(Level level) {
    constexpr int treads = 15;
    level.player->step = 24;
    for (const Vec2 middle : middlesOfRooms(level)) {
        Floor& room = level.floors.emplace_back(Floor{.height = 8.0 * (level.floors.size() / 16 % 3)});
        for (const Vec2 corner :
             std::vector<Vec2>{{-128, -128}, {0, -160}, {128, -128}, {128, 128}, {0, 160}, {-128, 128}})
            room.points.push_back(middle + corner);
        for (int i = 0; i < treads; ++i) {
            const Vec2 corner = middle + Vec2{-120.0 + 16 * i, 48};
            level.floors.push_back(
                {.points = {corner, corner + Vec2{16, 0}, corner + Vec2{16, 64}, corner + Vec2{0, 64}},
                 .height = 8.0 * i});
        }
    }
    return level;
}

} // namespace carom::editor
