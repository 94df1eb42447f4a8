#pragma once

#include "paths/way_search.h"

namespace carom {

/// All that is kept between searches for one sort of body: its terrain, and an atlas for each radius.
class Navigator {
public:
    /// An atlas, and a search in it.
    struct Chart {
        Chart(const Terrain& terrain, double radius) : atlas(terrain, radius), search(atlas) {}

        Atlas atlas;
        WaySearch search;
    };

    Navigator(Passer passer, WallFilter filter) : terrain_(passer, std::move(filter)) {}

    /// As Terrain::follow. It ends all searches.
    void follow(const Grid& grid, const std::shared_ptr<const MoverSet>& movers,
                std::span<const MoverState> states);
    const Terrain& terrain() const { return terrain_; }
    /// It lasts until the next `follow`.
    Chart& chartFor(double radius) { return charts_.try_emplace(radius, terrain_, radius).first->second; }

private:
    Terrain terrain_;
    std::map<double, Chart> charts_;
};

} // namespace carom
