#pragma once

#include "collision/search/sieve.h"
#include "collision/search/walk.h"
#include "collision/search/wall_test.h"

namespace carom {

/// Searches for any sweep. It takes a few cells at a time from a walk, ranks their pieces by how soon the
/// sweep could touch them, and tests the walls in that order until the rest rank behind the best hit.
/// The cells' fetches from memory then overlap, and the first test is usually the only one.
template <typename Sieve>
class LongSearch {
public:
    LongSearch(const Grid& grid, WallTest& test)
        : LongSearch(grid, test, length(test.sweep.move), grid.cellsPerUnit() * ticksPerCell) {}

    void run() { walk<false>(); }

    // The same search in four stages, each of which starts to fetch what the next one reads. Several searches
    // that take each stage in turn hardly wait for memory.

    void takeFirstCells() {
        CellWalk(grid_, test_.sweep)
            .run(
                0, [this](Cell cell, const Block& head) { take(cell, head); }, [] {});
    }
    void rankHeads() {
        sieve_.clear();
        crowded_ = 0;
        for (unsigned i = 0; i < taken_; ++i) {
            const Block& head = *cells_[i].head;
            grid_.cells().prefetchLaterBlock(head);
            rankBlock(i, cells_[i], head, head.count);
            crowded_ |= static_cast<unsigned>(head.count > Block::lanes) << i;
        }
    }
    void rankTheRest() {
        rankLaterBlocks();
        prefetchWall(sieve_.least());
    }
    void finish() {
        testRanked();
        taken_ = 0;
        walk<true>();
    }

private:
    /// A factor that covers the rounding of the sieve's floats.
    static constexpr double floatRounding = 1.0001;
    static constexpr double stepsPerTick = Sieve::Long::stepsPerTick;

    struct TakenCell {
        const Block* head;
        std::int32_t x, y; ///< Not a Cell, which would be set to zero first.
    };

    LongSearch(const Grid& grid, WallTest& test, double size, double ticksPerUnit)
        : grid_(grid), test_(test), size_(size * ticksPerUnit * (stepsPerTick * floatRounding)),
          direction_(size > tolerance::shortest && size < Box::infinity ? test.sweep.move / size
                                                                        : Vec2{1, 0}),
          // The pieces' ends were rounded down, by half a tick on average.
          start_(test.sweep.start * grid.cellsPerUnit() - Vec2{0.5, 0.5} / ticksPerCell),
          axis_(direction_ * (ticksPerCell * stepsPerTick)),
          sieve_({static_cast<float>(direction_.x), static_cast<float>(direction_.y),
                  static_cast<float>(test.sweep.radius * ticksPerUnit * floatRounding + endRounding)}) {}

    void take(Cell cell, const Block& head) {
        prefetch(&head);
        // An empty cell is written too, and then overwritten: a branch to skip it would be unpredictable.
        cells_[taken_] = {&head, cell.x, cell.y};
        taken_ += grid_.cells().isEmpty(head) ? 0 : 1;
        if (taken_ == rankedBlocks) [[unlikely]]
            testCells();
    }

    template <bool resumes>
    void walk() {
        const auto visit = [this](Cell cell, const Block& head) { take(cell, head); };
        CellWalk(grid_, test_.sweep).template run<resumes>(test_.best.t, visit, [this] { testCells(); });
        testCells();
    }

    void testCells() {
        if (taken_ == 0)
            return;
        rankHeads();
        if (crowded_ != 0) {
            // The best wall so far will probably stay so, and is fetched while the later blocks are on their
            // way.
            prefetchWall(sieve_.least());
            rankLaterBlocks();
        }
        testRanked();
        taken_ = 0;
    }

    void prefetchWall(Rank rank) const {
        if (rank != untouched) {
            prefetch(&wallOf(rank).segment);
            prefetch(&wallOf(rank).bounce + 1); // A wall may lie across two cache lines.
        }
    }

    void rankLaterBlocks() {
        unsigned row = taken_;
        for (unsigned crowded = crowded_; crowded != 0; crowded &= crowded - 1) {
            const TakenCell& cell = cells_[std::countr_zero(crowded)];
            grid_.cells().forEachLaterBlock(*cell.head, [&](const Block& block, unsigned count) {
                if (row == rankedBlocks) [[unlikely]] {
                    testRanked();
                    sieve_.clear();
                    row = 0;
                }
                rankBlock(row++, cell, block, count);
            });
        }
    }

    void rankBlock(unsigned row, const TakenCell& cell, const Block& block, unsigned count) {
        const Vec2 corner = cornerOf({cell.x, cell.y}, 1) - start_;
        blocks_[row] = &block;
        sieve_.rank(row, block, count, static_cast<float>(dot(axis_, corner)),
                    static_cast<float>(cross(axis_, corner)));
    }

    void testRanked() {
        for (Rank rank = sieve_.least(); couldBeEarliest(rank);) {
            const Solid& wall = wallOf(rank);
            // Before the test, so that it is found while the wall is being fetched.
            rank = sieve_.leastFrom(rank + 1);
            test_(wall);
        }
    }

    const Solid& wallOf(Rank rank) const {
        const unsigned tag = rank & tagMask;
        return grid_.solids()[blocks_[tag / Block::lanes]->slot(tag % Block::lanes)];
    }

    bool couldBeEarliest(Rank rank) const {
        return (rank & ~tagMask) <= std::bit_cast<Rank>(static_cast<float>(size_ * test_.best.t));
    }

    const Grid& grid_;
    WallTest& test_;
    double size_;    ///< Of the move, in the sieve's steps.
    Vec2 direction_; ///< Of unit length.
    Vec2 start_;     ///< In cells.
    Vec2 axis_;      ///< The direction, as long as a cell's edge is in the sieve's steps.
    typename Sieve::Long sieve_;
    unsigned taken_ = 0;
    unsigned crowded_ = 0; ///< One bit for each taken cell that has blocks after its head.
    std::array<TakenCell, rankedBlocks> cells_;
    std::array<const Block*, rankedBlocks> blocks_; ///< The block of each row of ranks.
};

} // namespace carom
