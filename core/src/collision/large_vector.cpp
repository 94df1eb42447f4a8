#include "collision/large_vector.h"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace carom {
namespace {

constexpr std::size_t cacheLineBytes = 64;
constexpr std::size_t hugePageBytes = std::size_t{2} << 20U;

std::align_val_t alignmentFor(std::size_t bytes) {
    return std::align_val_t{bytes < hugePageBytes ? cacheLineBytes : hugePageBytes};
}

} // namespace

void* allocateLarge(std::size_t bytes) {
    void* memory = operator new(bytes, alignmentFor(bytes));
#ifdef MADV_HUGEPAGE
    // Only advice: the memory works as well if it is refused.
    if (bytes >= hugePageBytes)
        madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return memory;
}

void freeLarge(void* memory, std::size_t bytes) {
    operator delete(memory, alignmentFor(bytes));
}

} // namespace carom
