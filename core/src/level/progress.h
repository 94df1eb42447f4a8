#pragma once

#include <functional>

namespace carom {

/// Long work calls this now and then with the share done, 0 to 1, and gives up when it returns false.
/// It may be empty.
using Progress = std::function<bool(double share)>;

} // namespace carom
