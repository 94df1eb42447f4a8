#pragma once

// Floors at different heights, and the borders between them.

#include <carom/geometry.h>
#include <carom/progress.h>
#include <carom/world.h>

#include <functional>

namespace carom {

/// A place in the level's list of floors.
using FloorIndex = int;
/// The ground outside all floors.
inline constexpr FloorIndex noFloor = -1;

struct Heights {
    double floor = 0;
    double ceiling = Box::infinity; ///< Infinite under the sky.
    bool operator==(const Heights&) const = default;
};

/// Where one floor ends and another begins.
struct Border {
    Segment segment;
    FloorIndex front = noFloor; ///< On the left of from→to as seen on screen, like a wall's front.
    FloorIndex back = noFloor;
};

/// What a border does to a body that comes from one side.
enum class Hindrance {
    None,    ///< It steps up, walks on or drops.
    TooHigh, ///< It would rise more than its step.
    TooLow,  ///< It would have less headroom than its height, from either side.
};
Hindrance hindranceOf(Heights from, Heights to, double step, double height);

/// The plane, divided by which floor counts. It never changes, so any thread may ask it.
class FloorMap {
public:
    FloorMap() : FloorMap(std::span<const Floor>()) {}
    /// Throws WorkCancelled if `progress` gives up.
    explicit FloorMap(std::span<const Floor> floors, const Progress& progress = {});
    FloorMap(FloorMap&& other) noexcept;
    FloorMap& operator=(FloorMap&& other) noexcept;
    ~FloorMap();

    FloorIndex floorAt(Vec2 point) const;
    /// With every lift at rest.
    Heights heightsOf(FloorIndex floor) const;
    /// Visits each floor that a circle overlaps, and perhaps more than once.
    void forEachUnder(Vec2 centre, double radius, const std::function<void(FloorIndex)>& visit) const;

    /// They meet only at their ends.
    std::span<const Border> borders() const;
    /// For casts and overlaps. It has a wall for each border, whose id is 1 more than its place among them.
    const World& world() const;

private:
    class Parts;
    std::unique_ptr<const Parts> parts_;
};

} // namespace carom
