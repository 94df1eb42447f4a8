// Sweep and prune, within horizontal bands.

#include "rooms/near_pairs.h"

#include <numeric>

namespace carom::rooms {
namespace {

/// The stretch of x that a segment covers within one band.
struct BandInterval {
    double left = 0;
    double right = 0;
    std::uint32_t segment = 0;
};

class Bands {
public:
    /// They are so high that there are no more of them than segments, and that most segments are in one.
    Bands(std::span<const Segment> segments, double margin) : margin_(margin) {
        Box bounds;
        double heights = 0;
        for (const Segment& segment : segments) {
            bounds.include(boundsOf(segment));
            heights += std::abs(segment.to.y - segment.from.y);
        }
        top_ = bounds.min.y - margin;
        height_ = std::max(2 * heights, bounds.size().y) / static_cast<double>(segments.size()) + 4 * margin;
        count_ = bandOf(bounds.max.y + margin) + 1;
    }

    std::size_t count() const { return count_; }
    /// The first, and the one after the last.
    std::pair<std::size_t, std::size_t> rangeOf(const Segment& segment) const {
        const Box box = boundsOf(segment).grown(margin_);
        return {bandOf(box.min.y), bandOf(box.max.y) + 1};
    }
    /// A long slanting segment covers far less in a band than its bounds do.
    std::pair<double, double> stretchIn(std::size_t band, const Segment& segment) const {
        const auto [from, to] = segment;
        if (std::abs(to.y - from.y) <= height_)
            return {std::min(from.x, to.x) - margin_, std::max(from.x, to.x) + margin_};
        const auto xAt = [&segment](double y) {
            const Vec2 along = segment.to - segment.from;
            return segment.from.x + along.x * std::clamp((y - segment.from.y) / along.y, 0.0, 1.0);
        };
        const double top = top_ + height_ * static_cast<double>(band);
        const auto [left, right] = std::minmax({xAt(top - margin_), xAt(top + height_ + margin_)});
        return {left - margin_, right + margin_};
    }

private:
    std::size_t bandOf(double y) const { return static_cast<std::size_t>((y - top_) / height_); }

    double margin_;
    double top_ = 0;
    double height_ = 0;
    std::size_t count_ = 0;
};

} // namespace

bool forEachNearPair(std::span<const Segment> segments, double margin,
                     const std::function<bool(std::uint32_t, std::uint32_t)>& visit) {
    if (segments.empty())
        return true;
    const Bands bands(segments, margin);
    // A counting sort of the segments by band.
    std::vector<std::size_t> starts(bands.count() + 1);
    for (const Segment& segment : segments) {
        for (auto [band, end] = bands.rangeOf(segment); band < end; ++band)
            ++starts[band];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::uint32_t> members(starts.back());
    for (std::uint32_t index = 0; index < segments.size(); ++index) {
        for (auto [band, end] = bands.rangeOf(segments[index]); band < end; ++band)
            members[--starts[band]] = index;
    }

    std::vector<BandInterval> intervals;
    for (std::size_t band = 0; band < bands.count(); ++band) {
        intervals.clear();
        for (std::size_t member = starts[band]; member < starts[band + 1]; ++member) {
            const auto [left, right] = bands.stretchIn(band, segments[members[member]]);
            intervals.push_back({left, right, members[member]});
        }
        std::ranges::sort(intervals, {}, &BandInterval::left);
        for (auto one = intervals.begin(); one != intervals.end(); ++one) {
            for (auto other = one + 1; other != intervals.end() && other->left <= one->right; ++other) {
                if (!visit(one->segment, other->segment))
                    return false;
            }
        }
    }
    return true;
}

} // namespace carom::rooms
