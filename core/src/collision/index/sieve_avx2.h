#pragma once

#include "collision/index/sieve.h"

#if defined(__x86_64__) && defined(__GNUC__) && !defined(CAROM_NO_SIMD)

#include <immintrin.h>

/// Marks a function that may run only where Avx2Sieve::isSupported().
#define CAROM_AVX2 gnu::target("avx2,fma,bmi2")

namespace carom {

/// As ScalarSieve, on all eight lanes at once and more closely: the circle must also come near the piece's
/// line. A lane of 32 bits holds a float, or a point as two 16-bit numbers.
class Avx2Sieve {
public:
    static bool isSupported() {
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
               __builtin_cpu_supports("bmi2");
    }

    class Short {
    public:
        [[CAROM_AVX2]] explicit Short(const ShortPath& path)
            : across_(everyLane({-path.move.y, path.move.x})),
              boxLimit_(_mm256_add_epi16(_mm256_abs_epi16(everyLane(path.move)),
                                         _mm256_set1_epi16(static_cast<std::int16_t>(2 * path.reach)))),
              lineLimit_(_mm256_set1_ps(4 * path.reach * path.reach)) {}

        [[CAROM_AVX2]] unsigned pass(const Block& block, unsigned count, Ticks ends) const {
            const __m256i from = widened(block.from);
            const __m256i to = widened(block.to);
            const __m256i along = _mm256_sub_epi16(to, from);
            // Twice the way from the sweep's middle to the piece's, so the gaps are doubled too.
            const __m256i apart = _mm256_sub_epi16(_mm256_add_epi16(from, to), everyLane(ends));
            const __m256i boxGaps = _mm256_subs_epu16(_mm256_abs_epi16(apart),
                                                      _mm256_add_epi16(_mm256_abs_epi16(along), boxLimit_));
            const __m256i swapped = _mm256_slli_epi32(apart, 16) | _mm256_srli_epi32(apart, 16);
            const __m256i offset = _mm256_madd_epi16(_mm256_sign_epi16(swapped, everyLane({1, -1})), along);
            const __m256i sweep = _mm256_abs_epi32(_mm256_madd_epi16(across_, along));
            const __m256 lineGap = _mm256_cvtepi32_ps(
                _mm256_max_epi32(_mm256_sub_epi32(_mm256_abs_epi32(offset), sweep), _mm256_setzero_si256()));
            const __m256 near =
                _mm256_and_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(boxGaps, _mm256_setzero_si256())),
                              _mm256_cmp_ps(lineGap * lineGap, lineLimit_ * dots(along, along), _CMP_LE_OQ));
            return _bzhi_u32(_mm256_movemask_ps(near), std::min(count, Block::lanes));
        }

    private:
        __m256i across_;
        __m256i boxLimit_;
        __m256 lineLimit_;
    };

    class Long {
    public:
        [[CAROM_AVX2]] explicit Long(const LongPath& path) : reach_(_mm256_set1_ps(path.reach * scale)) {
            const Ticks direction{static_cast<int>(path.directionX * scale),
                                  static_cast<int>(path.directionY * scale)};
            axisU_ = everyLane(direction);
            axisV_ = everyLane({-direction.y, direction.x});
        }

        [[CAROM_AVX2]] void rank(const Block& block, unsigned count, float cornerU, float cornerV,
                                 Ranks& ranks, Rank firstTag) const {
            const __m256 zero = _mm256_setzero_ps();
            const __m256i from = widened(block.from);
            const __m256i to = widened(block.to);
            const __m256 fromU = dots(from, axisU_), fromV = dots(from, axisV_) + cornerV * scale;
            const __m256 toU = dots(to, axisU_), toV = dots(to, axisV_) + cornerV * scale;

            // Where the circle overlaps the box round the piece.
            const __m256 gap =
                _mm256_max_ps(_mm256_min_ps(fromV, toV), _mm256_min_ps(_mm256_max_ps(fromV, toV), zero));
            const __m256 chordSquared = _mm256_fnmadd_ps(gap, gap, reach_ * reach_);
            const __m256 chord = _mm256_sqrt_ps(_mm256_max_ps(chordSquared, zero));
            // Where it overlaps the line. The small terms keep a piece that is a point, or parallel, finite.
            const __m256 du = toU - fromU, dv = toV - fromV;
            const __m256 offset = _mm256_fmsub_ps(fromU, dv, fromV * du);
            const __m256 width =
                reach_ * _mm256_sqrt_ps(_mm256_fmadd_ps(du, du, _mm256_fmadd_ps(dv, dv, _mm256_set1_ps(1))));
            const __m256 perDv = 1.0F / (dv + 1e-10F);
            const __m256 oneSide = (offset - width) * perDv, otherSide = (offset + width) * perDv;

            const __m256 corner = _mm256_set1_ps(cornerU);
            const __m256 unscale = _mm256_set1_ps(1 / scale);
            const __m256 first =
                _mm256_max_ps(_mm256_min_ps(oneSide, otherSide), _mm256_min_ps(fromU, toU) - chord);
            const __m256 last =
                _mm256_min_ps(_mm256_max_ps(oneSide, otherSide), _mm256_max_ps(fromU, toU) + chord);
            const __m256 entry = _mm256_max_ps(_mm256_fmadd_ps(first, unscale, corner), zero);
            const __m256 overlap = _mm256_fmadd_ps(last, unscale, corner) - entry;

            const __m256i lane = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
            const __m256i missed =
                _mm256_castps_si256(_mm256_cmp_ps(_mm256_min_ps(chordSquared, overlap), zero, _CMP_LT_OQ)) |
                _mm256_cmpgt_epi32(lane, _mm256_set1_epi32(static_cast<int>(count) - 1));
            const __m256i tagged =
                _mm256_andnot_si256(_mm256_set1_epi32(tagMask), _mm256_castps_si256(entry)) | lane |
                _mm256_set1_epi32(firstTag);
            _mm256_storeu_si256(reinterpret_cast<__m256i*>(&ranks[firstTag]),
                                tagged | _mm256_srli_epi32(missed, 1));
        }

    private:
        /// The direction is held in 16 bits, which turns a piece by at most 0.02 ticks.
        static constexpr float scale = 32767;

        __m256i axisU_;
        __m256i axisV_;
        __m256 reach_;
    };

    [[CAROM_AVX2]] static Rank least(const Ranks& ranks, Rank floor) {
        // Ranks below the floor wrap round to the top.
        __m256i found = _mm256_set1_epi32(untouched - floor);
        for (std::size_t first = 0; first < ranks.size(); first += Block::lanes) {
            const __m256i some = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&ranks[first]));
            found = _mm256_min_epu32(found, _mm256_sub_epi32(some, _mm256_set1_epi32(floor)));
        }
        __m128i half = _mm_min_epu32(_mm256_castsi256_si128(found), _mm256_extracti128_si256(found, 1));
        half = _mm_min_epu32(half, _mm_shuffle_epi32(half, _MM_SHUFFLE(1, 0, 3, 2)));
        half = _mm_min_epu32(half, _mm_shuffle_epi32(half, _MM_SHUFFLE(2, 3, 0, 1)));
        return _mm_cvtsi128_si32(half) + floor;
    }

private:
    [[CAROM_AVX2]] static __m256i widened(const Block::Points& points) {
        return _mm256_cvtepu8_epi16(_mm_load_si128(reinterpret_cast<const __m128i*>(points.data())));
    }
    [[CAROM_AVX2]] static __m256i everyLane(Ticks point) {
        return _mm256_set1_epi32(
            static_cast<int>(static_cast<unsigned>(point.y) << 16U | (point.x & 0xFFFF)));
    }
    [[CAROM_AVX2]] static __m256 dots(__m256i a, __m256i b) {
        return _mm256_cvtepi32_ps(_mm256_madd_epi16(a, b));
    }
};

} // namespace carom

#endif
