#pragma once

#include <carom/geometry.h>

#include <functional>

namespace carom::rooms {

/// Calls `visit` with the indices of every two segments that come within `margin` of each other, perhaps
/// several times, and with some that do not. It stops when `visit` returns false, and then returns false.
bool forEachNearPair(std::span<const Segment> segments, double margin,
                     const std::function<bool(std::uint32_t, std::uint32_t)>& visit);

} // namespace carom::rooms
