#include "canvas/paint/floors.h"

#include "edits/floors.h"
#include "edits/game_style.h"

#include <carom/inspect.h>

namespace carom::editor {
namespace {

constexpr double hachurePixels = 7;

/// The parts of the line along which no still wall runs.
std::vector<Segment> openPartsOf(const Segment& line, const EditableLevel& level) {
    const Vec2 along = normalized(line.to - line.from);
    const double size = distance(line.from, line.to);
    const auto isInLine = [&](Vec2 end) {
        return std::abs(cross(along, end - line.from)) <= 10 * weldDistance;
    };
    std::vector<std::pair<double, double>> walled{{size, size}};
    for (const WallId id : wallsIn(level.world(), boundsOf(line).grown(weldDistance))) {
        if (const Wall& wall = *level.find<Wall>(id);
            isInLine(wall.from) && isInLine(wall.to) && level.moverOf(id) == 0)
            walled.emplace_back(
                std::minmax({dot(wall.from - line.from, along), dot(wall.to - line.from, along)}));
    }
    std::ranges::sort(walled);
    std::vector<Segment> parts;
    for (double reached = 0; const auto& [start, end] : walled) {
        if (std::min(start, size) > reached + 10 * weldDistance)
            parts.push_back({line.from + along * reached, line.from + along * std::min(start, size)});
        reached = std::max(reached, end);
    }
    return parts;
}

} // namespace

std::vector<const Floor*> shadeFloors(QImage& image, const Camera& camera, const Theme& theme,
                                      const EditableLevel& level) {
    std::vector<const Floor*> floors;
    FloorShader shader(image, camera.visible(), theme);
    // The marks of a border just outside reach into the view.
    for (const ThingId id : level.floorsIn(camera.visible().grown((hachurePixels + 2) * camera.pixel()))) {
        if (const Floor* floor = level.find<Floor>(id); isOnVisibleLayer(level.level(), *floor))
            shader.shade(*floors.emplace_back(floor));
    }
    return floors;
}

void paintBorders(Sketch& sketch, const EditableLevel& level, std::span<const Floor* const> floors) {
    if (floors.empty() || hasPlatformer(level.level()))
        return;
    // The floors in view are all that the borders in view depend on.
    std::vector<Floor> shapes;
    for (const Floor* floor : floors)
        shapes.push_back({.points = floor->points, .height = floor->height, .ceiling = floor->ceiling});
    const FloorMap map(shapes);
    const Player player = level.level().player.value_or(Player{.step = usualStep});
    const auto isLifted = [&](FloorIndex floor) {
        return floor != noFloor && !level.liftsOf(floors[floor]->id).empty();
    };
    const double pixel = sketch.camera.pixel();
    const Box view = sketch.camera.visible().grown((hachurePixels + 2) * pixel);
    std::map<BorderMark::Kind, std::vector<Segment>> lines;
    std::vector<Segment> hachures;
    for (const Border& border : map.borders()) {
        const std::optional<BorderMark> mark = markOf(border, map, player);
        const std::optional<Segment> line = mark ? clipped(mark->line, view) : std::nullopt;
        if (!line || line->from == line->to || isLifted(border.front) || isLifted(border.back))
            continue;
        for (const Segment& part : openPartsOf(*line, level)) {
            lines[mark->kind].push_back(part);
            if (mark->kind == BorderMark::Kind::Drop && distance(mark->line.from, mark->line.to) > 12 * pixel)
                std::ranges::copy(hachuresOf(part, hachurePixels * pixel, hachurePixels * pixel),
                                  std::back_inserter(hachures));
        }
    }
    for (const auto& [kind, segments] : lines)
        sketch.lines(segments, penOf(kind, sketch.theme));
    sketch.lines(hachures, solid(sketch.theme.warning));
}

QPen penOf(BorderMark::Kind kind, const Theme& theme) {
    if (kind == BorderMark::Kind::Step)
        return solid(faded(theme.text, 0.65));
    return kind == BorderMark::Kind::Drop ? solid(theme.warning, 1.5)
                                          : QPen(theme.later, 4, Qt::SolidLine, Qt::FlatCap);
}

} // namespace carom::editor
