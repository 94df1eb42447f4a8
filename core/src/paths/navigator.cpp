#include "paths/navigator.h"

namespace carom {

void Navigator::follow(const Grid& grid, const std::shared_ptr<const MoverSet>& movers,
                       std::span<const MoverState> states) {
    constexpr std::size_t mostRadii = 64;
    const Terrain::Changes changes = terrain_.follow(grid, movers, states);
    if (changes.all || charts_.size() > mostRadii)
        charts_.clear();
    for (auto& [radius, chart] : charts_) {
        chart.atlas.trim();
        for (const Box& area : changes.areas)
            chart.atlas.forget(area);
    }
}

} // namespace carom
