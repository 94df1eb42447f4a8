#pragma once

#include <carom/pace.h>
#include <carom/progress.h>

namespace carom {

/// What `work` returns, or an empty value of that type if a Pace cancels it.
template <typename Work>
auto unlessCancelled(Work work) -> decltype(work()) {
#ifdef __cpp_exceptions
    try {
        return work();
    } catch (const WorkCancelled&) {
        return {};
    }
#else // As in WebAssembly, where nothing can be cancelled.
    return work();
#endif
}

} // namespace carom
