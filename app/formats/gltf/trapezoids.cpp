#include "formats/gltf/trapezoids.h"

namespace carom {
namespace {

/// A side of an outline that is not level.
struct Flank {
    Vec2 top;
    Vec2 bottom;
    bool isLeft = false;     ///< The inside is to its right.
    Flank* across = nullptr; ///< The other flank of the trapezoid that it is part of.
    double since = 0;        ///< The y of that trapezoid's top.

    double slope() const { return (bottom.x - top.x) / (bottom.y - top.y); }
    Vec2 at(double y) const { return y == bottom.y ? bottom : Vec2{top.x + slope() * (y - top.y), y}; }
};

/// Moves a line down the area. A trapezoid ends only where the line meets a corner in it or on it.
class FlankSweep {
public:
    std::vector<FloorQuad> trapezoids;

    void remove(Flank& flank, double y) {
        close(flank, y);
        std::erase(loose_, &flank);
        crossed_.erase(std::ranges::find(crossed_, &flank));
    }

    void add(Flank& flank, double y) {
        const auto place = std::ranges::partition_point(crossed_, [&](const Flank* other) {
            return std::pair(other->at(y).x, other->slope()) < std::pair(flank.top.x, flank.slope());
        });
        if (place != crossed_.begin() && place[-1]->isLeft)
            close(*place[-1], y);
        crossed_.insert(place, &flank);
        loose_.push_back(&flank);
    }

    /// Begins a trapezoid at each left flank that has none.
    void pairUp(double y) {
        for (Flank* flank : std::exchange(loose_, {})) {
            const auto next = flank->isLeft ? std::ranges::find(crossed_, flank) + 1 : crossed_.end();
            if (next != crossed_.end() && !(*next)->isLeft && !(*next)->across) {
                flank->across = *next;
                flank->since = y;
                (*next)->across = flank;
            }
        }
    }

private:
    void close(Flank& flank, double y) {
        if (!flank.across)
            return;
        Flank& left = flank.isLeft ? flank : *flank.across;
        Flank& right = *left.across;
        trapezoids.push_back({left.at(left.since), left.at(y), right.at(y), right.at(left.since)});
        left.across = right.across = nullptr;
        loose_.push_back(&left);
    }

    std::vector<Flank*> crossed_; ///< From left to right.
    std::vector<Flank*> loose_;
};

} // namespace

std::vector<FloorQuad> trapezoidsOf(const std::vector<std::vector<Vec2>>& outlines, Pace& pace) {
    std::vector<Segment> sides;
    for (const std::vector<Vec2>& outline : outlines) {
        for (std::size_t index = 0; index < outline.size(); ++index)
            sides.push_back(sideOf(outline, index));
    }
    return trapezoidsOf(sides, pace);
}

std::vector<FloorQuad> trapezoidsOf(std::span<const Segment> sides, Pace& pace) {
    std::vector<Flank> flanks;
    for (const auto& [from, to] : sides) {
        if (from.y != to.y)
            flanks.push_back(to.y < from.y ? Flank{to, from, true} : Flank{from, to, false});
    }
    // At one y, those that end come before those that begin.
    std::vector<std::tuple<double, bool, Flank*>> corners;
    for (Flank& flank : flanks)
        corners.insert(corners.end(), {{flank.top.y, true, &flank}, {flank.bottom.y, false, &flank}});
    std::ranges::sort(corners);
    FlankSweep sweep;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        pace.tick();
        const auto& [y, begins, flank] = corners[index];
        begins ? sweep.add(*flank, y) : sweep.remove(*flank, y);
        if (index + 1 == corners.size() || std::get<double>(corners[index + 1]) != y)
            sweep.pairUp(y);
    }
    return std::move(sweep.trapezoids);
}

} // namespace carom
