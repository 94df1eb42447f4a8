#pragma once

#include <cstddef>
#include <vector>

namespace carom {

/// Aligned to a cache line. A large array is put on huge pages where the system offers them: queries jump all
/// over it, and on small pages finding the page takes longer than fetching the data.
void* allocateLarge(std::size_t bytes);
void freeLarge(void* memory, std::size_t bytes);

template <typename T>
struct LargeAllocator {
    using value_type = T;

    LargeAllocator() = default;
    template <typename Other>
    LargeAllocator(const LargeAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(allocateLarge(count * sizeof(T))); }
    void deallocate(T* memory, std::size_t count) { freeLarge(memory, count * sizeof(T)); }
    bool operator==(const LargeAllocator&) const = default;
};

template <typename T>
using LargeVector = std::vector<T, LargeAllocator<T>>;

/// Starts to fetch memory that will soon be read, so that several waits overlap.
inline void prefetch([[maybe_unused]] const void* memory) {
#ifdef __GNUC__
    __builtin_prefetch(memory);
#endif
}

} // namespace carom
