#pragma once

#include "collision/search/search.h"

#ifdef __GNUC__
#define CAROM_NOT_INLINED [[gnu::noinline]]
#else
#define CAROM_NOT_INLINED
#endif

namespace carom {

/// What is done with the walls that pass the sieve: `visit` them all, or else keep the earliest hit.
struct WallTest {
    const Sweep& sweep;
    const WallFilter* filter;
    Tie tie = Tie::LowestId;
    const std::function<void(const Solid&)>* visit = nullptr;
    Impact best;

    /// Kept out of the searches' loops, which are compiled for other instructions and seldom reach it.
    CAROM_NOT_INLINED void operator()(const Solid& wall) {
        if (filter && !filter->keeps(wall.id))
            return;
        if (visit)
            return (*visit)(wall);
        if (&wall == best.wall)
            return;
        const double t = timeOfImpact(wall, sweep);
        if (t < best.t ||
            (t == best.t &&
             (!best.wall || (tie == Tie::LowestId ? wall.id < best.wall->id : liesBefore(wall, *best.wall)))))
            best = {&wall, t};
    }
};

} // namespace carom
