#pragma once

#include "collision/search/avx2.h"
#include "collision/search/sieve.h"

#ifdef CAROM_AVX2

namespace carom::avx2 {

/// As ScalarSieve, on all eight lanes at once and more closely: the circle must also come near the piece's
/// line.
struct VectorSieve {
    class Ray {
    public:
        [[CAROM_AVX2]] explicit Ray(Vec2 direction) {
            const Ticks axis = RayRule::axisOf(direction);
            axisU_ = everyLane(axis);
            axisV_ = everyLane(Ticks{-axis.y, axis.x});
        }

        [[CAROM_AVX2]] unsigned pass(const Block& block, unsigned count, const RayRule& rule) const {
            const __m256i from = pointsOf(block.from);
            const __m256i to = pointsOf(block.to);
            const __m256i fromV = _mm256_madd_epi16(from, axisV_);
            const __m256i toV = _mm256_madd_epi16(to, axisV_);
            const __m256i lastU =
                _mm256_max_epi32(_mm256_madd_epi16(from, axisU_), _mm256_madd_epi16(to, axisU_));
            const __m256i crossed = _mm256_cmpgt_epi32(_mm256_max_epi32(fromV, toV), everyLane(rule.leastV)) &
                                    _mm256_cmpgt_epi32(everyLane(rule.mostV), _mm256_min_epi32(fromV, toV)) &
                                    _mm256_cmpgt_epi32(lastU, everyLane(rule.leastU));
            return _bzhi_u32(_mm256_movemask_ps(_mm256_castsi256_ps(crossed)), std::min(count, Block::lanes));
        }

    private:
        __m256i axisU_;
        __m256i axisV_;
    };

    class Short {
    public:
        [[CAROM_AVX2]] explicit Short(const ShortPath& path) {
            assert(path.isValid());
            // Until they are spread over the lanes, the points here are two 32-bit numbers.
            const __m128d exactStart = _mm_setr_pd(path.start.x, path.start.y);
            const __m128d exactEnd = exactStart + _mm_setr_pd(path.move.x, path.move.y);
            const __m128i start = _mm_cvttpd_epi32(_mm_floor_pd(exactStart));
            const __m128i end = _mm_cvttpd_epi32(_mm_floor_pd(exactEnd));
            const __m128i margin = _mm_cvttpd_epi32(_mm_set1_pd(path.reach));
            const __m128i low = _mm_sub_epi32(_mm_min_epi32(start, end), margin);
            const __m128i high = _mm_add_epi32(_mm_max_epi32(start, end), margin);
            const __m128i first = _mm_srai_epi32(low, tickBits);
            first_ = std::bit_cast<Cell>(_mm_cvtsi128_si64(first));
            last_ = std::bit_cast<Cell>(_mm_cvtsi128_si64(_mm_srai_epi32(high, tickBits)));
            ends_ = everyLane(_mm_sub_epi32(_mm_add_epi32(start, end), _mm_slli_epi32(first, tickBits + 1)));
            across_ = turnedLeft(everyLane(_mm_sub_epi32(end, start)));
            boxSize_ = everyLane(_mm_sub_epi32(high, low));
            widthSquared_ = _mm256_set1_ps(static_cast<float>(4 * path.reach * path.reach));
        }

        Cell firstCell() const { return first_; }
        Cell lastCell() const { return last_; }

        [[CAROM_AVX2]] unsigned pass(const Block& block, unsigned count, int column, int row) const {
            const __m256i zero = _mm256_setzero_si256();
            const __m256i from = pointsOf(block.from);
            const __m256i to = pointsOf(block.to);
            const __m256i along = _mm256_sub_epi16(to, from);
            const Ticks twiceCorner{2 * ticksPerCell * column, 2 * ticksPerCell * row};
            // Twice the way from the sweep's middle to the piece's, so the gaps below are doubled too.
            const __m256i apart =
                _mm256_sub_epi16(_mm256_add_epi16(from, to), _mm256_sub_epi16(ends_, everyLane(twiceCorner)));

            // Between the boxes round the two, in x and y. The subtraction stops at 0.
            const __m256i boxGaps = _mm256_subs_epu16(_mm256_abs_epi16(apart),
                                                      _mm256_add_epi16(_mm256_abs_epi16(along), boxSize_));
            // Between the piece's line and the centre's path: the height of the path's middle over the line,
            // less what the path rises. Both come multiplied by the piece's length.
            const __m256i height = _mm256_abs_epi32(_mm256_madd_epi16(apart, turnedLeft(along)));
            const __m256i rise = _mm256_abs_epi32(_mm256_madd_epi16(across_, along));
            const __m256 lineGap = _mm256_cvtepi32_ps(_mm256_max_epi32(_mm256_sub_epi32(height, rise), zero));

            const __m256 near = _mm256_and_ps(
                _mm256_castsi256_ps(_mm256_cmpeq_epi32(boxGaps, zero)),
                _mm256_cmp_ps(lineGap * lineGap, widthSquared_ * dots(along, along), _CMP_LE_OQ));
            // One bit a lane, and only those in use.
            return _bzhi_u32(_mm256_movemask_ps(near), std::min(count, Block::lanes));
        }

    private:
        Cell first_;
        Cell last_;
        __m256i ends_;   ///< The sum of the sweep's start and end, each taken from the first cell's corner.
        __m256i across_; ///< The move, turned.
        __m256i boxSize_;
        __m256 widthSquared_;
    };

    class Long {
    public:
        /// The direction is held in 16 bits, which turns a piece by at most 0.02 ticks.
        static constexpr float stepsPerTick = 32767;

        [[CAROM_AVX2]] explicit Long(const LongPath& path)
            : reach_(_mm256_set1_ps(path.reach * stepsPerTick)) {
            const Ticks direction{static_cast<int>(path.directionX * stepsPerTick),
                                  static_cast<int>(path.directionY * stepsPerTick)};
            axisU_ = everyLane(direction);
            axisV_ = everyLane(Ticks{-direction.y, direction.x});
        }

        [[CAROM_AVX2]] void clear() {
            leastByLane_ = everyLane(untouched);
            for (__m256i& row : rows_)
                row = leastByLane_;
        }

        /// The centre runs along the line v = 0. This finds the stretch of u in which the circle overlaps
        /// both the box round a piece and its line. Until the end, u is counted from the cell's corner.
        [[CAROM_AVX2]] void rank(unsigned row, const Block& block, unsigned count, float cornerU,
                                 float cornerV) {
            assert(row < rankedBlocks);
            const __m256 zero = _mm256_setzero_ps();
            const __m256i from = pointsOf(block.from);
            const __m256i to = pointsOf(block.to);
            const __m256i along = _mm256_sub_epi16(to, from);
            const __m256 fromU = dots(from, axisU_), fromV = dots(from, axisV_) + cornerV;
            const __m256 toU = dots(to, axisU_), toV = dots(to, axisV_) + cornerV;

            // The box lies `gap` to one side, so the circle meets it from `chord` before it to `chord` after.
            const __m256 gap =
                _mm256_max_ps(_mm256_min_ps(fromV, toV), _mm256_min_ps(_mm256_max_ps(fromV, toV), zero));
            const __m256 chordSquared = _mm256_fnmadd_ps(gap, gap, reach_ * reach_);
            const __m256 chord = generousRoots(chordSquared);

            // The centre crosses the line at `crossing`, and the circle overlaps it for `half` each way. The
            // small terms make that stretch vast for a piece that is a point, or parallel.
            const __m256 du = toU - fromU, dv = dots(along, axisV_);
            const __m256 perDv = 1.0F / (dv + 1e-10F);
            const __m256 crossing = _mm256_fmsub_ps(fromU, dv, fromV * du) * perDv;
            const __m256 half = generousRoots(dots(along, along) + 1e-3F) * (reach_ * stepsPerTick) *
                                _mm256_andnot_ps(_mm256_set1_ps(-0.0F), perDv);

            // The sweep starts at -cornerU. These give their second argument where the chord is NaN.
            const __m256 first = _mm256_max_ps(_mm256_min_ps(fromU, toU) - chord,
                                               _mm256_max_ps(crossing - half, _mm256_set1_ps(-cornerU)));
            const __m256 last = _mm256_min_ps(_mm256_max_ps(fromU, toU) + chord, crossing + half);

            // A comparison that holds sets all of a lane's bits, which makes its rank `untouched`.
            const __m256i unused =
                _mm256_cmpgt_epi32(_mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 8), everyLane(count));
            const __m256i missed = _mm256_castps_si256(_mm256_or_ps(
                _mm256_cmp_ps(chordSquared, zero, _CMP_LT_OQ), _mm256_cmp_ps(first, last, _CMP_GT_OQ)));
            const __m256i tags = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7) | everyLane(row * Block::lanes);
            const __m256i entry = _mm256_castps_si256(first + cornerU) & everyLane(~tagMask);
            rows_[row] = entry | tags | unused | missed;
            leastByLane_ = _mm256_min_epu32(leastByLane_, rows_[row]);
        }

        [[CAROM_AVX2]] Rank least() const { return leastLane(leastByLane_); }

        [[CAROM_AVX2]] Rank leastFrom(Rank floor) const {
            // With the floor taken off, the ranks below it wrap round and become the largest.
            __m256i found = everyLane(untouched - floor);
            for (const __m256i& row : rows_)
                found = _mm256_min_epu32(found, _mm256_sub_epi32(row, everyLane(floor)));
            return leastLane(found) + floor;
        }

    private:
        __m256i axisU_;
        __m256i axisV_;
        __m256 reach_;
        __m256i leastByLane_;
        __m256i rows_[rankedBlocks]; ///< A std::array would lose the type's attributes.
    };
};

} // namespace carom::avx2

#endif
