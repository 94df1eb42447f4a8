#pragma once

#include "paths/way_search.h"

namespace carom {

/// Pulls a way tight like a string, so that it turns only at the bends that it goes round. Each new leg is
/// tried with a cast, and the way never grows longer.
void tighten(Atlas& atlas, std::vector<WayCorner>& way);

} // namespace carom
