#pragma once

// Arithmetic on eight lanes at once, where the compiler offers it. A lane of 32 bits holds a float, an
// integer, or a point as two 16-bit numbers.

#include "collision/index/block.h"

#if defined(__x86_64__) && defined(__GNUC__) && !defined(CAROM_NO_SIMD)

#include <immintrin.h>

/// Marks a function that may run only where avx2::isSupported().
#define CAROM_AVX2 gnu::target("avx2,fma,bmi2")

namespace carom::avx2 {

inline bool isSupported() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2");
}

[[CAROM_AVX2]] inline __m256i pointsOf(const Block::Points& points) {
    return _mm256_cvtepu8_epi16(_mm_load_si128(reinterpret_cast<const __m128i*>(points.data())));
}

[[CAROM_AVX2]] inline __m256i everyLane(std::uint32_t value) {
    return _mm256_set1_epi32(static_cast<int>(value));
}
[[CAROM_AVX2]] inline __m256i everyLane(Ticks point) {
    return everyLane(static_cast<std::uint32_t>(point.y) << 16U | (point.x & 0xFFFF));
}
/// From a point that is two 32-bit numbers.
[[CAROM_AVX2]] inline __m256i everyLane(__m128i point) {
    return _mm256_broadcastd_epi32(_mm_packs_epi32(point, point));
}

/// (x, y) becomes (y, -x).
[[CAROM_AVX2]] inline __m256i turnedLeft(__m256i points) {
    const __m256i swapped = _mm256_slli_epi32(points, 16) | _mm256_srli_epi32(points, 16);
    return _mm256_sign_epi16(swapped, everyLane(Ticks{1, -1}));
}

/// The dot products of points, as floats.
[[CAROM_AVX2]] inline __m256 dots(__m256i a, __m256i b) {
    return _mm256_cvtepi32_ps(_mm256_madd_epi16(a, b));
}

/// The square root or up to 0.15% more, from the processor's estimate, which is much quicker than the true
/// one. NaN for 0 and less.
[[CAROM_AVX2]] inline __m256 generousRoots(__m256 values) {
    return values * 1.001F * _mm256_rsqrt_ps(values);
}

/// Of unsigned integers.
[[CAROM_AVX2]] inline std::uint32_t leastLane(__m256i lanes) {
    __m128i half = _mm_min_epu32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    half = _mm_min_epu32(half, _mm_shuffle_epi32(half, _MM_SHUFFLE(1, 0, 3, 2)));
    half = _mm_min_epu32(half, _mm_shuffle_epi32(half, _MM_SHUFFLE(2, 3, 0, 1)));
    return _mm_cvtsi128_si32(half);
}

} // namespace carom::avx2

#endif
