#pragma once

#include <carom/level.h>

#include <memory>
#include <span>

namespace carom::bench {

/// A navigation mesh that Recast bakes for one radius, with Detour's queries on it.
class DetourMesh {
public:
    /// With the steps and the settings of Recast's own sample, on a flat floor.
    DetourMesh(std::span<const Wall> walls, double radius, double cellSize);
    ~DetourMesh();

    /// Empty if it finds no way all the way.
    std::vector<Vec2> find(Vec2 start, Vec2 goal);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace carom::bench
