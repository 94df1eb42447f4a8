#pragma once

#include "formats/doom/doom_map.h"

namespace carom::doom {

using SectorIndex = std::size_t;
using Polygon = std::vector<Vec2>;

/// How a map's sectors lie to each other.
class Sectors {
public:
    /// The map must outlive it.
    explicit Sectors(const DoomMap& map);

    std::size_t count() const { return lines_.size(); }
    const Sector& operator[](SectorIndex sector) const { return map_.sectors[sector]; }
    SectorIndex ofSide(int side) const;
    std::span<const Linedef* const> linesOf(SectorIndex sector) const { return lines_[sector]; }
    std::span<const SectorIndex> tagged(int tag) const;
    /// Each once, in the order of the lines.
    std::vector<SectorIndex> neighboursOf(SectorIndex sector) const;
    bool holds(SectorIndex sector, Vec2 point) const;
    /// Of some sectors together. Those round holes go the other way.
    std::vector<Polygon> loopsOf(std::span<const SectorIndex> sectors) const;

private:
    const DoomMap& map_;
    std::vector<std::vector<const Linedef*>> lines_;
    std::map<int, std::vector<SectorIndex>> tagged_;
};

/// Positive for a loop round a sector, and negative for one round a hole.
double areaWithin(const Polygon& loop);
/// The area within the loops, less a margin along them. Each polygon has its holes cut in along a seam.
std::vector<Polygon> polygonsWithin(const std::vector<Polygon>& loops, double margin);

} // namespace carom::doom
