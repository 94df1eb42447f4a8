#include "looks/ground.h"

#include <cstring>

namespace carom {

bool isSideView(const Level& level) {
    return level.physics.gravity != Vec2{} &&
           (level.player ? level.player->mode == PlayerMode::Platformer : level.notes.tile.has_value());
}

bool showsVoidAsSolid(const Level& level, const RoomMap& rooms) {
    return isSideView(level) && rooms.isOutsideSolid();
}

void fillGround(QImage& image, const Box& area, const Level& level, const RoomMap& rooms,
                const Theme& theme) {
    if (rooms.enclosures().empty())
        return image.fill(theme.background);
    const std::array colors{(showsVoidAsSolid(level, rooms) ? theme.solid : theme.background).rgb(),
                            theme.floor.rgb(), theme.solid.rgb()};
    const std::vector<Ground> mask = rooms.mask(area, image.width(), image.height());
    const auto colorOfGround = [&colors](Ground ground) { return colors[static_cast<std::size_t>(ground)]; };
    // Most pixels are like the next few.
    constexpr std::size_t run = 16;
    const Ground* next = mask.data();
    for (int y = 0; y < image.height(); ++y) {
        auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (const Ground* end = next + image.width(); next != end;) {
            const std::size_t count = std::min<std::size_t>(run, end - next);
            pixel = count == run && std::memcmp(next, next + 1, run - 1) == 0
                        ? std::fill_n(pixel, run, colorOfGround(*next))
                        : std::transform(next, next + count, pixel, colorOfGround);
            next += count;
        }
    }
}

} // namespace carom
