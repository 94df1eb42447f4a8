#pragma once

#include "level/json/writer.h"
#include "level/message.h"

#include <carom/simulation.h>

namespace carom {

inline constexpr const char* tooManyResults =
    CAROM_TEXT("core", "The recording has more results than the limit of %1.");

/// `"player"`, or a ball's index.
void writeBody(json::Writer& out, BodyIndex body);

} // namespace carom
