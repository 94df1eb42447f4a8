#include "edits/player_body.h"

#include "edits/numbers.h"

namespace carom::editor {

Box boundsOfBody(const Player& player) {
    const Vec2 half = roundedBoxOf(player).size / 2;
    return {player.position - half, player.position + half};
}

bool holds(const RoundedBox& shape, Vec2 offset) {
    const auto beyond = [&](double Vec2::*axis) {
        return std::max(0.0, std::abs(offset.*axis) - (shape.size.*axis / 2 - shape.corner));
    };
    return length({beyond(&Vec2::x), beyond(&Vec2::y)}) <= shape.corner;
}

void resizeBody(Player& player, Vec2 size) {
    const RoundedBox old = roundedBoxOf(player);
    const bool isCapsule = isBoxed(player) && 2 * old.corner == std::min(old.size.x, old.size.y);
    const double room = std::min(size.x, size.y) / 2;
    player.position.y += (old.size.y - size.y) / 2;
    player.size = size;
    player.corner = isCapsule ? room : std::min(player.corner, room);
    player.radius = size.x / 2; // Doors and rooms are measured by it.
}

Vec2 placeOnGrid(Vec2 point, Vec2 size, double grid) {
    return {roundedTo(point.x - size.x / 2, grid) + size.x / 2,
            roundedTo(point.y + size.y / 2, grid) - size.y / 2};
}

} // namespace carom::editor
