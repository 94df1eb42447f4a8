#pragma once

#include "collision/search/search.h"

namespace carom {

/// The first gap between two walls that is too narrow for the circle, that its centre passes on this sweep,
/// and that is narrower than the space just before it. The mouth of a tight corridor is thus a bottleneck
/// from outside, and not from within. One-way walls do not count.
std::optional<Segment> firstBottleneck(const Obstacles& walls, const Sweep& way);

} // namespace carom
