#include "window/files/import_preview.h"

#include "canvas/paint/backdrop.h"
#include "canvas/paint/hairlines.h"
#include "formats/writing/values.h"
#include "looks/heights.h"
#include "looks/looks.h"

#include <carom/fields.h>
#include <carom/types.h>

namespace carom::editor {

QImage previewOf(const Imported& imported, const QImage& art, Camera& camera, double pixelRatio) {
    constexpr std::size_t mostZones = 5000;
    const Level& level = imported.level;
    const Theme theme;
    QImage image(camera.size.toSize() * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(theme.background);
    const Box artArea =
        art.isNull()
            ? Box()
            : Box{imported.art->position,
                  imported.art->position + Vec2{1.0 * art.width(), 1.0 * art.height()} * imported.art->scale};
    Box bounds = boundsOf(level);
    bounds.include(artArea);
    bounds.include(imported.area);
    if (bounds.isEmpty())
        return image;
    camera.zoom = camera.zoomToFit(bounds, 12);
    camera.lookAt(bounds.centre());

    FloorShader shader(image, camera.visible(), theme);
    for (const Floor& floor : level.floors)
        shader.shade(floor);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    Sketch sketch(painter, camera, theme);
    paintImage(sketch, art, artArea, 0.5);
    const TypeIndex types(level.types);
    for (const Zone& zone : std::span(level.zones).first(std::min(level.zones.size(), mostZones))) {
        const QColor color = appearanceOf(zone, types.find(zone.type), theme).color;
        sketch.polygon(zone.points, solid(faded(color, 0.7)), faded(color, 0.25));
    }
    Hairlines hairlines(image, camera);
    for (const Wall& wall : level.walls)
        hairlines.draw(segmentOf(wall), (wall.oneWay ? theme.hover : theme.wall).rgb());
    const auto doors = moversByWall(level);
    for (const Wall& wall : doors.empty() ? std::span<const Wall>() : level.walls) {
        if (const auto door = doors.find(wall.id); door != doors.end())
            sketch.line(segmentOf(wall), solid(colorOf(*door->second, theme, level.types), 3));
    }
    for (const Marker& marker : level.markers)
        sketch.speck(marker.position, 0, appearanceOf(marker, types.find(marker.type), theme).color);
    if (level.player)
        sketch.body(level.player->position, roundedBoxOf(*level.player), solid(theme.player, 3),
                    theme.player);
    painter.end();
    return image;
}

} // namespace carom::editor
