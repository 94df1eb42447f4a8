#pragma once

#include "looks/theme.h"

#include <carom/rooms.h>

#include <QImage>

namespace carom {

/// Whether it is a platformer's level, or is going to be one.
bool isSideView(const Level& level);
/// Seen from the side, the rock round a room is as solid as the ledges in it, and has their colour.
bool showsVoidAsSolid(const Level& level, const RoomMap& rooms);

/// Paints floor, solid and void over all of an image of 32 bits a pixel, which shows `area`.
void fillGround(QImage& image, const Box& area, const Level& level, const RoomMap& rooms, const Theme& theme);

} // namespace carom
