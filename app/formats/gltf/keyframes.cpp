#include "formats/gltf/keyframes.h"

#include "looks/mover_kinds.h"

#include <carom/geometry.h>

#include <cmath>

namespace carom {

Keyframes keyframesOf(const Mover& mover) {
    constexpr double degreesInAKey = 15;
    if (!hasMotion(mover))
        return {};
    Keyframes keys{{0}, {0}};
    double waited = 0;
    const auto add = [&](double progress) {
        const auto time = static_cast<float>(waited + progress * mover.seconds);
        keys.seconds.push_back(std::max(time, std::nextafter(keys.seconds.back(), HUGE_VALF)));
        keys.progress.push_back(progress);
    };
    for (double from = 0; from < 1;) {
        const double to = routeLegOf(mover, from, true).to;
        const int parts = static_cast<int>(std::ceil(std::abs(mover.turn) * (to - from) / degreesInAKey));
        for (int part = 1; part < parts; ++part)
            add(from + (to - from) * part / parts);
        add(to);
        if (to < 1 && mover.when == MoverTrigger::Always && mover.wait > 0) {
            waited += mover.wait;
            add(to);
        }
        from = to;
    }
    return keys;
}

} // namespace carom
