#pragma once

#include "collision/index/long_search.h"
#include "collision/index/short_search.h"

namespace carom {

/// Searches for up to `sweepsInGroup` sweeps side by side, so that their waits for memory overlap.
template <typename Sieve>
void searchGroup(const Obstacles& walls, std::span<const Sweep> sweeps, std::span<Impact> impacts) {
    struct Search {
        Search(const Obstacles& walls, const Sweep& sweep)
            : test{sweep, walls.filter}, stages(walls.grid, test) {}
        WallTest test;
        LongSearch<Sieve> stages;
    };
    /// Not an optional, whose kilobyte would be set to zero first.
    union Room {
        Room() {}
        Search search;
    };
    std::array<Room, sweepsInGroup> rooms;
    unsigned longOnes = 0; // One bit a sweep.
    const auto forEach = [](unsigned bits, auto visit) {
        for (; bits != 0; bits &= bits - 1)
            visit(std::countr_zero(bits));
    };

    for (std::size_t i = 0; i < sweeps.size(); ++i) {
        if (shortPathOf(walls.grid, sweeps[i]).isValid()) {
            prefetchStart(walls.grid, sweeps[i]);
        } else {
            std::construct_at(&rooms[i].search, walls, sweeps[i])->stages.takeFirstCells();
            longOnes |= 1U << i;
        }
    }
    forEach(longOnes, [&](int i) { rooms[i].search.stages.rankHeads(); });
    forEach(longOnes, [&](int i) { rooms[i].search.stages.rankTheRest(); });
    forEach(~longOnes & ((1U << sweeps.size()) - 1), [&](int i) {
        WallTest test{sweeps[i], walls.filter};
        searchShort<Sieve>(walls.grid, test);
        impacts[i] = test.best;
    });
    forEach(longOnes, [&](int i) {
        rooms[i].search.stages.finish();
        impacts[i] = rooms[i].search.test.best;
    });
}

} // namespace carom
