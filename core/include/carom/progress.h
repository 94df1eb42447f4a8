#pragma once

// Following and cancelling long work.

#include <carom/error.h>

#include <functional>

namespace carom {

/// Long work calls this now and then with the share done, 0 to 1, and gives up when it returns false.
/// It may be empty.
using Progress = std::function<bool(double share)>;

/// What work returns when it was cancelled.
Error cancellation();

} // namespace carom
