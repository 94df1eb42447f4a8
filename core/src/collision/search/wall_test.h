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
    const Sweep* boxed = nullptr; ///< If set, this is tested, and `sweep` is its cover.

    /// Kept out of the searches' loops, which are compiled for other instructions and seldom reach it.
    CAROM_NOT_INLINED void operator()(const Solid& wall) {
        if (filter && !filter->keeps(wall.id))
            return;
        if (visit)
            return (*visit)(wall);
        if (&wall != best.wall)
            best.keepEarlier(wall, timeOfImpact(wall, boxed ? *boxed : sweep), tie);
    }
};

} // namespace carom
