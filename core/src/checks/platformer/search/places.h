#pragma once

#include <carom/geometry.h>

namespace carom::platformer {

/// Numbered points that come and go, and of which the nearest is asked for.
class Places {
public:
    /// `bounds` holds most of them.
    explicit Places(const Box& bounds)
        : axis_(bounds.size().x >= bounds.size().y ? Vec2{1, 0} : Vec2{0, 1}) {}

    struct Place {
        Vec2 position;
        std::size_t number = 0;
    };

    bool empty() const { return places_.empty(); }
    void add(Vec2 position, std::size_t number = 0) { places_[{dot(position, axis_), number}] = position; }
    void remove(Vec2 position, std::size_t number) { places_.erase({dot(position, axis_), number}); }

    std::optional<Place> nearestTo(Vec2 point) const {
        std::optional<Place> nearest;
        double least = Box::infinity;
        const double along = dot(point, axis_);
        const auto scan = [&](auto place, auto end) {
            for (; place != end && std::abs(place->first.first - along) < least; ++place) {
                if (const double away = distance(place->second, point); away < least) {
                    least = away;
                    nearest = {place->second, place->first.second};
                }
            }
        };
        const auto middle = places_.lower_bound({along, 0});
        // The next on the other side bounds the first scan.
        if (middle != places_.begin())
            scan(std::prev(middle), middle);
        scan(middle, places_.end());
        scan(std::make_reverse_iterator(middle), places_.rend());
        return nearest;
    }

private:
    Vec2 axis_;
    std::map<std::pair<double, std::size_t>, Vec2> places_;
};

} // namespace carom::platformer
