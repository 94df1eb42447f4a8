#pragma once

#include <carom/simulation.h>
#include <carom/text.h>

namespace carom {

inline constexpr const char* tooManyResults =
    CAROM_TEXT("core", "The recording has more results than the limit of %1.");

} // namespace carom
