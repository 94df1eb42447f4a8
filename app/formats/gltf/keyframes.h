#pragma once

#include <carom/level.h>

namespace carom {

/// Moments of a mover's way from rest to its far end, between which it goes straight or nearly so.
struct Keyframes {
    std::vector<float> seconds; ///< They rise.
    std::vector<double> progress;
};

/// None for a mover that stays where it is.
Keyframes keyframesOf(const Mover& mover);

} // namespace carom
