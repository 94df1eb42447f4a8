#pragma once

#include "looks/theme.h"

#include <carom/rooms.h>

#include <QImage>

namespace carom {

/// Paints floor, solid and void over all of an image of 32 bits a pixel, which shows `area`.
void fillGround(QImage& image, const Box& area, const RoomMap& rooms, const Theme& theme);

} // namespace carom
