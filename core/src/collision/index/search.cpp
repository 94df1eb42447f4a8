#include "collision/index/search.h"

#include "collision/index/long_search.h"
#include "collision/index/ray_search.h"
#include "collision/index/short_search.h"
#include "collision/index/sieve_avx2.h"

namespace carom {
namespace {

#ifdef CAROM_AVX2
// These three may use AVX2. Everything that they call is compiled again inside them ("flatten"), since the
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

} // namespace

Impact earliestImpact(const Obstacles& walls, const Sweep& sweep, std::span<const Contact> cleared) {
    WallTest test{sweep, walls.filter, cleared};
    if (sweep.radius > 0 || !searchGridForRay(walls.grid, test))
        searchGrid(walls.grid, test);
    return test.best;
}

void forEachWallNear(const Obstacles& walls, const Sweep& sweep,
                     const std::function<void(const Solid&)>& visit) {
    WallTest test{sweep, walls.filter, {}, &visit};
    searchGrid(walls.grid, test);
}

} // namespace carom
