#pragma once

#include <carom/geometry.h>

#include <array>

namespace carom {

/// A depth buffer all round one point, which tells roughly what walls hide from it: a fan of rays, each as
/// long as the walls so far allow.
class DepthBuffer {
public:
    explicit DepthBuffer(Vec2 eye) : eye_(eye) { reach_.fill(Box::infinity); }

    void block(const Segment& wall);
    /// Whether the box lies beyond the ends of all the rays that pass through it or next to it.
    bool hides(const Box& box) const;

private:
    static constexpr int rayCount = 128;
    /// From 0 to `rayCount`: the rays have even steps of pseudo-angle.
    static double turnOf(Vec2 direction);

    Vec2 eye_;
    std::array<double, rayCount> reach_{}; ///< Squared.
};

} // namespace carom
