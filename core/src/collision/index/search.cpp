#include "collision/index/search.h"

#include "collision/index/sieve_avx2.h"
#include "collision/index/walk.h"

#ifdef __GNUC__
#define CAROM_NOT_INLINED [[gnu::noinline]]
#else
#define CAROM_NOT_INLINED
#endif

namespace carom {
namespace {

/// Ticks. A rounded end is up to 0.71 from the true one.
constexpr double endRounding = 0.75;

/// What is done with the walls that a search finds: `visit` them all, or else keep the earliest hit.
struct WallTest {
    const Sweep& sweep;
    const WallFilter* filter;
    std::span<const Contact> cleared;
    const std::function<void(const Solid&)>* visit = nullptr;
    Impact best;

    CAROM_NOT_INLINED void operator()(const Solid& wall) {
        if (filter && !filter->keeps(wall.id))
            return;
        if (visit)
            return (*visit)(wall);
        if (&wall == best.wall)
            return;
        const double t = timeOfImpact(wall, sweep);
        const bool earlier = t < best.t || (t == best.t && (!best.wall || wall.id < best.wall->id));
        if (earlier && std::ranges::find(cleared, &wall, &Contact::wall) == cleared.end())
            best = {&wall, t};
    }
};

/// For a sweep within two cells each way, as nearly all are. Returns false for any other.
template <typename Sieve>
bool searchShort(const Grid& grid, WallTest& test) {
    const double ticksPerUnit = grid.cellsPerUnit() * ticksPerCell;
    const Vec2 start = test.sweep.start * ticksPerUnit;
    const Vec2 move = test.sweep.move * ticksPerUnit;
    const double reach = test.sweep.radius * ticksPerUnit + 2 * endRounding;
    if (!(std::max(std::abs(move.x), std::abs(move.y)) + 2 * reach < ticksPerCell - 3 &&
          std::abs(start.x + move.x) + std::abs(start.y + move.y) < farthestCell * ticksPerCell))
        return false;

    const std::int64_t startX = quickFloor(start.x), endX = quickFloor(start.x + move.x);
    const std::int64_t startY = quickFloor(start.y), endY = quickFloor(start.y + move.y);
    const int margin = static_cast<int>(reach);
    const std::int64_t left = (std::min(startX, endX) - margin) >> tickBits;
    const std::int64_t top = (std::min(startY, endY) - margin) >> tickBits;
    const auto wide = static_cast<int>(((std::max(startX, endX) + margin) >> tickBits) - left);
    const auto tall = static_cast<int>(((std::max(startY, endY) + margin) >> tickBits) - top);
    const Ticks ends{static_cast<int>(startX + endX - left * 2 * ticksPerCell),
                     static_cast<int>(startY + endY - top * 2 * ticksPerCell)};
    const typename Sieve::Short sieve(
        {{static_cast<int>(endX - startX), static_cast<int>(endY - startY)}, static_cast<float>(reach)});

    // One loop and not two, as the end of each would be mispredicted.
    for (int i = (1 << (wide + tall)) - 1; i >= 0; --i) {
        const int column = i & wide, row = i >> wide;
        const Block& head =
            grid.cells().headOf({static_cast<int>(left) + column, static_cast<int>(top) + row});
        const Ticks local{ends.x - column * 2 * ticksPerCell, ends.y - row * 2 * ticksPerCell};
        const auto testBlock = [&](const Block& block, unsigned count) {
            for (unsigned passed = sieve.pass(block, count, local); passed != 0; passed &= passed - 1)
                test(grid.solids()[block.slot(std::countr_zero(passed))]);
        };
        testBlock(head, head.count);
        grid.cells().forEachLaterBlock(head, testBlock);
    }
    return true;
}

/// Takes a few cells at a time. Their fetches from memory then overlap, and their walls are tested nearest
/// first, so that the first test is usually the only one.
template <typename Sieve>
class LongSearch {
public:
    LongSearch(const Grid& grid, WallTest& test)
        : grid_(grid), test_(test), ticksPerUnit_(grid.cellsPerUnit() * ticksPerCell),
          size_(length(test.sweep.move)),
          direction_(size_ > tolerance::shortest && size_ < Box::infinity ? test.sweep.move / size_
                                                                          : Vec2{1, 0}),
          start_(test.sweep.start * ticksPerUnit_ - Vec2{0.5, 0.5}),
          sieve_({static_cast<float>(direction_.x), static_cast<float>(direction_.y),
                  static_cast<float>(test.sweep.radius * ticksPerUnit_ * floatRounding + endRounding)}) {}

    void run() {
        CellWalk(grid_, test_.sweep)
            .run(
                test_.best.t, [this](Cell cell, const Block& head) { take(cell, head); },
                [this] { testCells(); });
        testCells();
    }

private:
    static constexpr double floatRounding = 1.0001;
    static constexpr unsigned mostBlocks = (tagMask + 1) / Block::lanes;
    static constexpr unsigned mostCells = 8;

    struct Taken {
        const Block* head;
        std::int32_t x, y;
    };

    void take(Cell cell, const Block& head) {
        prefetch(&head);
        cells_[taken_] = {&head, cell.x, cell.y};
        taken_ += grid_.cells().isEmpty(head) ? 0 : 1;
        if (taken_ == mostCells)
            testCells();
    }

    void testCells() {
        if (taken_ == 0)
            return;
        ranks_.fill(untouched);
        unsigned ranked = 0;
        for (const auto& [head, x, y] : std::span(cells_.data(), taken_)) {
            const Vec2 corner = cornerOf({x, y}, ticksPerCell) - start_;
            const auto cornerU = static_cast<float>(dot(direction_, corner));
            const auto cornerV = static_cast<float>(cross(direction_, corner));
            const auto rankBlock = [&](const Block& block, unsigned count) {
                if (ranked == mostBlocks) {
                    testRanked();
                    ranks_.fill(untouched);
                    ranked = 0;
                }
                blocks_[ranked] = &block;
                sieve_.rank(block, count, cornerU, cornerV, ranks_, ranked * Block::lanes);
                ++ranked;
            };
            rankBlock(*head, head->count);
            grid_.cells().forEachLaterBlock(*head, rankBlock);
        }
        testRanked();
        taken_ = 0;
    }

    void testRanked() {
        for (Rank rank = Sieve::least(ranks_, 0); isInReach(rank);) {
            const unsigned tag = rank & tagMask;
            rank = Sieve::least(ranks_, rank + 1);
            test_(grid_.solids()[blocks_[tag / Block::lanes]->slot(tag % Block::lanes)]);
        }
    }

    bool isInReach(Rank rank) const {
        return (rank & ~tagMask) <=
               std::bit_cast<Rank>(static_cast<float>(size_ * ticksPerUnit_ * floatRounding * test_.best.t));
    }

    const Grid& grid_;
    WallTest& test_;
    double ticksPerUnit_;
    double size_;
    Vec2 direction_;
    Vec2 start_; ///< In ticks, less the half tick that the pieces lose by rounding down.
    typename Sieve::Long sieve_;
    unsigned taken_ = 0;
    std::array<Taken, mostCells> cells_;
    std::array<const Block*, mostBlocks> blocks_;
    Ranks ranks_;
};

#ifdef CAROM_AVX2
// The searches are compiled again here, each whole, so that the sieve is inlined.

[[CAROM_AVX2, gnu::flatten, gnu::noinline]] void searchLongWithAvx2(const Grid& grid, WallTest& test) {
    LongSearch<Avx2Sieve>(grid, test).run();
}

[[CAROM_AVX2, gnu::flatten]] void searchWithAvx2(const Grid& grid, WallTest& test) {
    if (!searchShort<Avx2Sieve>(grid, test))
        searchLongWithAvx2(grid, test);
}
#endif

CAROM_NOT_INLINED void searchWithoutVectors(const Grid& grid, WallTest& test) {
    if (!searchShort<ScalarSieve>(grid, test))
        LongSearch<ScalarSieve>(grid, test).run();
}

void searchGrid(const Grid& grid, WallTest& test) {
#ifdef CAROM_AVX2
    if (Avx2Sieve::isSupported())
        return searchWithAvx2(grid, test);
#endif
    searchWithoutVectors(grid, test);
}

} // namespace

Impact earliestImpact(const Obstacles& walls, const Sweep& sweep, std::span<const Contact> cleared) {
    WallTest test{sweep, walls.filter, cleared};
    searchGrid(walls.grid, test);
    return test.best;
}

void forEachWallNear(const Obstacles& walls, const Sweep& sweep,
                     const std::function<void(const Solid&)>& visit) {
    WallTest test{sweep, walls.filter, {}, &visit};
    searchGrid(walls.grid, test);
}

} // namespace carom
