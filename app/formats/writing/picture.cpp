#include "formats/writing/picture.h"

#include "formats/errors.h"
#include "formats/settings.h"
#include "formats/writing/values.h"

#include <carom/geometry.h>
#include <carom/inspect.h>
#include <carom/progress.h>

namespace carom {

namespace {

constexpr QRgb backgroundRgb = 0x1b1e24;
constexpr QRgb cellRgb = 0x3d8bfd;
constexpr QRgb wallRgb = 0xf0f2f5;
constexpr QRgb playerRgb = 0x4cc9f0;
constexpr QRgb ballRgb = 0xffb347;
constexpr QRgb markerRgb = 0xc792ea;
constexpr QRgb zoneRgb = 0x6fcf97;

// In pixels. A level between the first two sizes is drawn at one pixel a unit.
constexpr double smallestPicture = 512;
constexpr double largestPicture = 4096;
constexpr double pictureMargin = 24;
constexpr double frontTick = 6;
constexpr double smallestDisc = 3;

using CellCounts = std::vector<std::pair<Box, std::size_t>>;

CellCounts occupiedCellsOf(const Level& level) {
    const World world(level);
    CellCounts cells;
    forEachCell(world, boundsOf(level.walls),
                [&](Cell cell, std::size_t walls) { cells.emplace_back(boundsOf(world, cell), walls); });
    std::ranges::sort(cells, PointOrder(), [](const auto& cell) { return cell.first.min; });
    return cells;
}

void drawCells(const CellCounts& cells, PictureSink& sink, Pace& pace) {
    if (cells.empty())
        return;
    const auto fullest =
        static_cast<double>(std::ranges::max(cells, {}, &CellCounts::value_type::second).second);
    sink.beginGroup("Occupied cells", cellRgb);
    for (const auto& [box, walls] : cells) {
        pace.tick();
        sink.addBox(box, std::round(15 + 55 * static_cast<double>(walls) / fullest) / 100);
    }
}

void drawWalls(const Level& level, double pixel, PictureSink& sink, Pace& pace) {
    const std::vector<std::vector<const Wall*>> byLayer = wallsByLayer(level);
    std::size_t drawn = 0;
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        const Layer& layer = level.layers[i];
        if (!layer.visible)
            continue;
        sink.beginGroup(layer.name, layer.color.empty() ? QColor(wallRgb) : QColor(layer.color.c_str()));
        for (const Wall* wall : byLayer[i]) {
            pace.reach(drawn++, level.walls.size());
            sink.addLine(segmentOf(*wall));
            if (wall->oneWay) {
                const Vec2 middle = (wall->from + wall->to) / 2;
                sink.addLine(
                    {middle, middle + leftOf(normalized(wall->to - wall->from)) * (frontTick * pixel)});
            }
        }
    }
}

void drawZones(const Level& level, PictureSink& sink) {
    if (!level.zones.empty())
        sink.beginGroup("Zones", zoneRgb);
    for (const Zone& zone : level.zones) {
        if (!layerAt(level.layers, zone.layer).visible)
            continue;
        for (std::size_t side = 0; side < zone.points.size(); ++side)
            sink.addLine(sideOf(zone.points, side));
        sink.addLabel(boundsOf(zone.points).centre(), zone.name);
    }
}

void drawBodies(const Level& level, double pixel, PictureSink& sink) {
    const double least = smallestDisc * pixel;
    const auto shows = [&level](const auto& thing) { return layerAt(level.layers, thing.layer).visible; };
    sink.beginGroup("Balls", ballRgb);
    for (const Ball& ball : level.balls) {
        if (shows(ball))
            sink.addDisc(ball.position, std::max(ball.radius, least));
    }
    sink.beginGroup("Player", playerRgb);
    if (level.player && shows(*level.player))
        sink.addDisc(level.player->position, std::max(level.player->radius, least));
    sink.beginGroup("Markers", markerRgb);
    for (const Marker& marker : level.markers) {
        if (!shows(marker))
            continue;
        sink.addDisc(marker.position, marker.enemy ? std::max(marker.enemyRadius, least) : least);
        sink.addLabel(marker.position - Vec2{0, 2 * least}, marker.name);
    }
}

QStringList pictureLosses(const Level& level) {
    QStringList notes{
        note(CAROM_TEXT("core", "A picture does not carry ids, bounce, speeds or properties."))};
    QStringList keys = settingsInUse<Physics>({&level.physics, 1});
    forEachKind([&]<typename T>() {
        const std::span<const T> things = thingsOf<T>(level);
        keys += settingsInUse(things);
        if (!std::is_same_v<T, Wall> &&
            std::ranges::any_of(things, [](const T& thing) { return thing.layer != noLayer; }))
            keys << "layer";
    });
    keys.removeDuplicates();
    const QStringList drawnOrNamed{"oneWay", "radius", "name", "bounce", "speed", "velocity"};
    keys.removeIf([&](const QString& key) { return drawnOrNamed.contains(key); });
    if (!keys.isEmpty())
        notes << note(CAROM_TEXT("core", "A picture does not carry these settings either: %1."), keys);
    if (!level.movers.empty())
        notes << note(CAROM_TEXT(
            "core", "A picture shows the walls of movers at rest, without their names or pivots."));
    if (!level.types.empty())
        notes << note(
            CAROM_TEXT("core", "A picture shows markers as dots, without the look of their types."));
    if (!std::ranges::all_of(level.layers, &Layer::visible))
        notes << note(CAROM_TEXT("core", "Hidden layers were left out of the picture."));
    return notes;
}

} // namespace

QStringList drawPicture(const Level& level, const WriteOptions& options, PictureSink& sink) {
    const CellCounts cells = options.overlay ? occupiedCellsOf(level) : CellCounts();
    // The overlay leaves the frame as it is, so that pictures with and without it line up.
    Box area = boundsOf(level);
    if (area.isEmpty())
        area.include(Vec2{});
    const double extent = std::max({area.size().x, area.size().y, 1.0});
    const double scale = std::clamp(extent, smallestPicture, largestPicture - 2 * pictureMargin) / extent;
    area = area.grown(pictureMargin / scale);

    Pace pace(options.progress);
    pace.poll();
    sink.begin(area, scale, QSizeF(area.size().x * scale, area.size().y * scale).toSize());
    sink.beginGroup("Background", backgroundRgb);
    sink.addBox(area.grown(1 / scale), 1);
    drawCells(cells, sink, pace);
    drawZones(level, sink);
    drawWalls(level, 1 / scale, sink, pace);
    drawBodies(level, 1 / scale, sink);
    return pictureLosses(level);
}

} // namespace carom
