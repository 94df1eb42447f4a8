#pragma once

#include "checks/space/tree/segment_tree.h"

#include <carom/pace.h>

namespace carom {

/// Fills a tree. Segments are parted by their boxes, which also gives them their indices. A bundle, in
/// which many are nearly as long as the whole is wide, is parted along its own segments instead.
class SegmentTree::Builder {
public:
    Builder(SegmentTree& tree, Pace& pace) : tree_(tree), pace_(pace) {}

    void build(const std::vector<Segment>& segments);

private:
    using Items = std::span<Item>;
    /// Some may be empty.
    using Parts = std::array<Items, 3>;

    /// The boxes round the low and the high corners of some items' boxes.
    struct Spread {
        Box lows;
        Box highs;
        double meanSize = 0; ///< Of an item's box: its width plus its height.

        Box box() const { return {lows.min, highs.max}; }
        double size() const { return box().size().x + box().size().y; }
    };

    Spread spreadOf(Items items);
    void addNode(Items items, bool inBundle);
    void addBundle(Items items);
    void sortByBoxes(Items items);
    static Parts partByBoxes(Items items, const Spread& spread);
    static std::optional<Parts> partLongFromShort(Items items, const Spread& spread);
    static std::optional<Parts> partAlongSegment(Items items);
    Index placeOf(Items items) const { return static_cast<Index>(items.data() - tree_.items_.data()); }

    SegmentTree& tree_;
    Pace& pace_;
    std::vector<Segment> scratch_;
};

} // namespace carom
