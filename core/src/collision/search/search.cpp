#include "collision/search/search.h"

#include "collision/search/grid_joints.h"
#include "collision/search/group_search.h"
#include "collision/search/ray_search.h"
#include "collision/search/sieve_avx2.h"

namespace carom {
namespace {

#ifdef CAROM_AVX2
// These may use AVX2. Everything that they call is compiled again inside them ("flatten"), since the
// sieve could not be inlined into code that must run on any processor.

[[CAROM_AVX2, gnu::flatten, gnu::noinline]] void searchLongWithAvx2(const Grid& grid, WallTest& test) {
    LongSearch<avx2::VectorSieve>(grid, test).run();
}

[[CAROM_AVX2, gnu::flatten, gnu::noinline]] bool searchRayWithAvx2(const Grid& grid, WallTest& test) {
    return searchRay<avx2::VectorSieve>(grid, test);
}

[[CAROM_AVX2, gnu::flatten]] void searchWithAvx2(const Grid& grid, WallTest& test) {
    if (!searchShort<avx2::VectorSieve>(grid, test))
        searchLongWithAvx2(grid, test);
}

[[CAROM_AVX2, gnu::flatten]] void shortlistWithAvx2(const Grid& grid, std::span<const Sweep> sweeps,
                                                    Shortlists& lists) {
    shortlistGroup<avx2::VectorSieve>(grid, sweeps, lists);
}

[[CAROM_AVX2, gnu::flatten]] void searchGroupWithAvx2(const Obstacles& walls, std::span<const Sweep> sweeps,
                                                      std::span<Impact> impacts) {
    searchGroup<avx2::VectorSieve>(walls, sweeps, impacts);
}
#endif

CAROM_NOT_INLINED void searchWithoutVectors(const Grid& grid, WallTest& test) {
    if (!searchShort<ScalarSieve>(grid, test))
        LongSearch<ScalarSieve>(grid, test).run();
}

bool searchGridForRay(const Grid& grid, WallTest& test) {
#ifdef CAROM_AVX2
    if (avx2::isSupported())
        return searchRayWithAvx2(grid, test);
#endif
    return searchRay<ScalarSieve>(grid, test);
}

void searchGrid(const Grid& grid, WallTest& test) {
#ifdef CAROM_AVX2
    if (avx2::isSupported())
        return searchWithAvx2(grid, test);
#endif
    searchWithoutVectors(grid, test);
}

CAROM_NOT_INLINED Impact earliestImpactOfCharacter(const Obstacles& walls, const Sweep& sweep, Tie tie) {
    WallTest nearby{sweep, nullptr, tie};
    if (walls.forEachNearby(sweep.shape().boundsIn(Box::spanning(sweep.start, sweep.at(1))),
                            std::ref(nearby)))
        return nearby.best;
    const Sweep cover = sweep.cover();
    WallTest test{.sweep = cover, .filter = walls.filter, .tie = tie, .boxed = &sweep};
    searchGrid(walls.grid, test);
    return test.best;
}

} // namespace

Impact earliestImpact(const Obstacles& walls, const Sweep& sweep, Tie tie) {
    if (sweep.box || walls.nearby)
        return earliestImpactOfCharacter(walls, sweep, tie);
    WallTest test{sweep, walls.filter, tie};
    if (sweep.radius > 0 || !searchGridForRay(walls.grid, test))
        searchGrid(walls.grid, test);
    return test.best;
}

void makeShortlists(const Grid& grid, std::span<const Sweep> sweeps, Shortlists& lists) {
#ifdef CAROM_AVX2
    if (avx2::isSupported())
        return shortlistWithAvx2(grid, sweeps, lists);
#endif
    shortlistGroup<ScalarSieve>(grid, sweeps, lists);
}

std::optional<Impact> impactFromOpen(const Obstacles& walls, Sweep sweep, const Shortlist* near) {
    const GridJoints joints(walls);
    sweep.joints = &joints;
    // A long sweep is better served by a search that ends at the first hit.
    const bool isLong = !near && std::abs(sweep.move.x) + std::abs(sweep.move.y) > walls.grid.cellSize();
    const Sweep searched{sweep.start, isLong ? Vec2{} : sweep.move, sweep.radius + tolerance::touch};
    WallTest first{sweep, nullptr, Tie::ByPlace};
    bool touches = false;
    const auto test = [&](const Solid& wall) {
        touches = touches || contactWith(wall, sweep.start).distance <= searched.radius;
        if (!touches && !isLong)
            first(wall);
    };
    if (!near)
        forEachWallNear(walls, searched, std::ref(test));
    for (const Solid* wall : near ? *near : Shortlist()) {
        if (walls.includes(*wall))
            test(*wall);
    }
    if (touches)
        return std::nullopt;
    return isLong ? earliestImpact(walls, sweep, Tie::ByPlace) : first.best;
}

void earliestImpacts(const Obstacles& walls, std::span<const Sweep> sweeps, std::span<Impact> impacts) {
#ifdef CAROM_AVX2
    if (avx2::isSupported())
        return searchGroupWithAvx2(walls, sweeps, impacts);
#endif
    searchGroup<ScalarSieve>(walls, sweeps, impacts);
}

void forEachWallNear(const Obstacles& walls, const Sweep& sweep,
                     const std::function<void(const Solid&)>& visit) {
    assert(!sweep.box);
    WallTest test{sweep, walls.filter, {}, &visit};
    searchGrid(walls.grid, test);
}

} // namespace carom
