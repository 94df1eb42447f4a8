#pragma once

#include "formats/picture/picture.h"

#include <carom/pace.h>

namespace carom {

struct HeightLabel {
    Vec2 place;
    std::string text;
};

/// Each floor in its shade, the borders that stop the player, and the outlines of lifts. Returns the numbers
/// of the floors that are at least `leastLabelled` across.
std::vector<HeightLabel> drawFloors(const Level& level, const Theme& theme, double leastLabelled,
                                    PictureSink& sink, Pace& pace);

} // namespace carom
