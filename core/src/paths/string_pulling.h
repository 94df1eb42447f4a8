#pragma once

#include "paths/portal_search.h"

namespace carom {

/// String pulling: shortens a path until it turns only at the bends that it goes round. Each new leg is tried
/// with a cast, and the path never grows longer.
void pullTaut(ClusterTree& clusters, std::vector<PathPoint>& way);

} // namespace carom
