#include "motion/crowd/body_grid.h"

namespace carom {

std::size_t BodyGrid::nextAfter(std::size_t place) {
    if (buckets_[place].next == 0) {
        buckets_[place].next = buckets_.size();
        buckets_.emplace_back();
    }
    return buckets_[place].next;
}

void BodyGrid::addInTiles(const Area& area, Listing listing) {
    if (area.size() > widestTiled) {
        large_.emplace_back(area, listing);
        return;
    }
    for (std::uint64_t y = area.top; y <= area.bottom; y += tileTicks) {
        for (std::uint64_t x = area.left; x <= area.right; x += tileTicks)
            addTile({x, y, std::min(x + tileTicks - 1, area.right), std::min(y + tileTicks - 1, area.bottom)},
                    listing);
    }
}

void BodyGrid::searchWidely(const Area& area, const std::function<Next(Listing)>& visit) {
    const auto searchLanes = [&](Bucket& bucket, std::uint64_t lanes) {
        while (lanes != 0 && offer(bucket, std::countr_zero(lanes) / 16, visit))
            lanes &= lanes - 1;
        return lanes == 0;
    };
    const Probe probe(area);
    const auto searchChain = [&](std::size_t place) {
        while (searchLanes(buckets_[place], probe.lanesOf(buckets_[place]))) {
            place = buckets_[place].next;
            if (place == 0)
                return true;
        }
        return false;
    };
    const auto searchCells = [&] {
        for (std::uint64_t y = (area.top - (tileTicks - 1)) / cellTicks; y <= area.bottom / cellTicks; ++y) {
            for (std::uint64_t x = (area.left - (tileTicks - 1)) / cellTicks; x <= area.right / cellTicks;
                 ++x) {
                if (!searchChain(placeOf(x, y)))
                    return false;
            }
        }
        return true;
    };
    // Lanes cannot compare what lies farther apart, so a vast area is offered everything.
    const auto searchWhole = [&](Bucket& bucket) { return searchLanes(bucket, bucket.rights & flags); };
    if (!(area.size() > 4 * widestTiled ? std::ranges::all_of(buckets_, searchWhole) : searchCells()))
        return;
    for (std::size_t i = large_.size(); i-- > 0;) {
        const auto [other, listing] = large_[i];
        const bool overlaps = other.left <= area.right && area.left <= other.right &&
                              other.top <= area.bottom && area.top <= other.bottom;
        const Next next = overlaps ? visit(listing) : Next::GoOn;
        if (next == Next::Stop)
            return;
        if (next == Next::Unlist)
            large_.erase(large_.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

} // namespace carom
