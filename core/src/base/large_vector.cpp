#include "base/large_vector.h"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace carom {
namespace {

constexpr std::align_val_t cacheLine{64};

#ifdef __linux__
/// `bytes` rounded up to whole huge pages, or 0 if the array would not fill half of one.
std::size_t mappedBytes(std::size_t bytes) {
    constexpr std::size_t hugePage = std::size_t{2} << 20U;
    return bytes < hugePage / 2 ? 0 : (bytes + hugePage - 1) / hugePage * hugePage;
}
#endif

} // namespace

void* allocateLarge(std::size_t bytes) {
#ifdef __linux__
    // Not from the heap, whose used memory is on small pages already and stays there.
    if (const std::size_t mapped = mappedBytes(bytes); mapped > 0) {
        void* memory = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (memory == MAP_FAILED)
            throw std::bad_alloc();
        // Only advice: the memory works as well if it is refused.
        madvise(memory, mapped, MADV_HUGEPAGE);
        return memory;
    }
#endif
    return operator new(bytes, cacheLine);
}

void freeLarge(void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    if (const std::size_t mapped = mappedBytes(bytes); mapped > 0) {
        munmap(memory, mapped);
        return;
    }
#endif
    operator delete(memory, cacheLine);
}

} // namespace carom
