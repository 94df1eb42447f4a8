#pragma once

// The player and the balls, which levels and recordings spell alike.

#include "level/json/shape.h"

#include <carom/level_file.h>
#include <carom/text.h>

namespace carom {

struct BodyLimits {
    double coordinate = limits::coordinate;
    double speed = limits::speed;
};

json::Shape playerShape(std::optional<Player>& player, BodyLimits most = {});
json::Shape ballsShape(std::vector<Ball>& balls, BodyLimits most = {});

/// Writes the keys `player` and `balls`, where there are any.
void writeBodies(JsonWriter& out, const std::optional<Player>& player, const std::vector<Ball>& balls);

} // namespace carom
