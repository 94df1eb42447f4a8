#pragma once

// Rules walls out from a block's rough pieces. It may pass a wall that is not hit, and never fails one that
// is, so its rounding cannot change a result.

#include "collision/grid.h"
#include "collision/sweep.h"

#if defined(__x86_64__) && defined(__GNUC__) && !defined(CAROM_NO_SIMD)
#define CAROM_AVX2
#include <immintrin.h>
#endif

namespace carom {

/// A sweep in ticks, turned so that it runs along the u axis, with u = 0 at a cell's corner.
struct LaneQuery {
    float directionX = 0;
    float directionY = 0;
    float reach = 0; ///< The radius, and room for the pieces' rounding.
    float cornerV = 0;
    float startU = 0;
    float endU = 0;
};

/// One bit for each of a block's first `count` pieces that the sweep may touch. Those that fail are wholly
/// to one side of the path, before or after it, or on a line that the path stays clear of.
struct ScalarFilter {
    static unsigned pass(const Block& block, unsigned count, const LaneQuery& q) {
        unsigned passed = 0;
        for (unsigned lane = 0; lane < count; ++lane) {
            const auto apart = [](float a, float b, float low, float high) {
                return std::max(std::min(a, b) - high, low - std::max(a, b));
            };
            const float fromX = block.fromX[lane], fromY = block.fromY[lane];
            const float toX = block.toX[lane], toY = block.toY[lane];
            const float fromU = fromX * q.directionX + fromY * q.directionY;
            const float toU = toX * q.directionX + toY * q.directionY;
            const float fromV = fromY * q.directionX - fromX * q.directionY + q.cornerV;
            const float toV = toY * q.directionX - toX * q.directionY + q.cornerV;
            const float boxGap = std::max(apart(fromV, toV, 0, 0), apart(fromU, toU, q.startU, q.endU));
            const float du = toU - fromU, dv = toV - fromV;
            const float offset = fromU * dv - fromV * du;
            const float lineGap = std::max(0.0F, apart(q.startU * dv, q.endU * dv, offset, offset));
            const bool near =
                (boxGap <= q.reach) & (lineGap * lineGap <= q.reach * q.reach * (du * du + dv * dv));
            passed |= unsigned{near} << lane;
        }
        return passed;
    }
};

#ifdef CAROM_AVX2
/// The same test on all eight lanes at once.
struct Avx2Filter {
    static bool isSupported() { return __builtin_cpu_supports("avx2"); }

    [[gnu::target("avx2")]] static unsigned pass(const Block& block, unsigned count, const LaneQuery& q) {
        const __m256 zero = _mm256_setzero_ps();
        const __m256 fromX = widened(block.fromX), fromY = widened(block.fromY);
        const __m256 toX = widened(block.toX), toY = widened(block.toY);
        const __m256 fromU = fromX * q.directionX + fromY * q.directionY;
        const __m256 toU = toX * q.directionX + toY * q.directionY;
        const __m256 fromV = fromY * q.directionX - fromX * q.directionY + q.cornerV;
        const __m256 toV = toY * q.directionX - toX * q.directionY + q.cornerV;
        const __m256 startU = _mm256_set1_ps(q.startU), endU = _mm256_set1_ps(q.endU);
        const __m256 boxGap = _mm256_max_ps(apart(fromV, toV, zero, zero), apart(fromU, toU, startU, endU));
        const __m256 du = toU - fromU, dv = toV - fromV;
        const __m256 offset = fromU * dv - fromV * du;
        const __m256 lineGap = _mm256_max_ps(zero, apart(startU * dv, endU * dv, offset, offset));
        const __m256 near = _mm256_and_ps(
            _mm256_cmp_ps(boxGap, _mm256_set1_ps(q.reach), _CMP_LE_OQ),
            _mm256_cmp_ps(lineGap * lineGap, q.reach * q.reach * (du * du + dv * dv), _CMP_LE_OQ));
        return static_cast<unsigned>(_mm256_movemask_ps(near)) & ((1U << count) - 1);
    }

private:
    [[gnu::target("avx2")]] static __m256 widened(const std::array<std::uint8_t, Block::lanes>& ticks) {
        return _mm256_cvtepi32_ps(_mm256_cvtepu8_epi32(_mm_loadu_si64(ticks.data())));
    }
    [[gnu::target("avx2")]] static __m256 apart(__m256 a, __m256 b, __m256 low, __m256 high) {
        return _mm256_max_ps(_mm256_min_ps(a, b) - high, low - _mm256_max_ps(a, b));
    }
};
#endif

} // namespace carom
