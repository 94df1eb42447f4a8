#include "checks/space/tree/tree_builder.h"

#include "collision/index/cell_size.h"

namespace carom {
namespace {

constexpr std::size_t leafSize = 8;
constexpr std::size_t smallestBundle = 64;
/// Shares of a node's size: the mean size of a bundle's segments, and the size of a short one among them.
constexpr double longShare = 1.0 / 5;
constexpr double shortShare = 1.0 / 32;

/// The line through a segment, which sorts others to its sides.
class Divider {
public:
    enum Place { Left, Right, Across };

    explicit Divider(const Segment& line)
        : from_(line.from), left_(leftOf(normalized(line.to - line.from))) {}

    /// An end on the line goes with the other end.
    Place placeOf(const Segment& segment) const {
        const double first = dot(segment.from - from_, left_);
        const double second = dot(segment.to - from_, left_);
        if (std::min(first, second) >= -touchMargin)
            return Left;
        return std::max(first, second) <= touchMargin ? Right : Across;
    }

private:
    Vec2 from_;
    Vec2 left_;
};

} // namespace

void SegmentTree::Builder::build(const std::vector<Segment>& segments) {
    tree_.items_.reserve(segments.size());
    for (const Segment& segment : segments)
        tree_.items_.push_back({segment, tree_.size(), 0});
    if (!segments.empty())
        addNode(tree_.items_, false);
}

SegmentTree::Builder::Spread SegmentTree::Builder::spreadOf(Items items) {
    Spread spread;
    double sizes = 0;
    for (const Item& item : items) {
        pace_.tick();
        const Box box = boundsOf(item.segment);
        spread.lows.include(box.min);
        spread.highs.include(box.max);
        sizes += box.size().x + box.size().y;
    }
    spread.meanSize = sizes / static_cast<double>(items.size());
    return spread;
}

void SegmentTree::Builder::addNode(Items items, bool inBundle) {
    const Spread spread = spreadOf(items);
    const bool areLong = spread.meanSize > longShare * spread.size();
    if (areLong && !inBundle && items.size() >= smallestBundle)
        return addBundle(items);

    std::vector<Branch>& nodes = tree_.nodes_;
    const std::size_t at = nodes.size();
    nodes.push_back({spread.box()});
    if (areLong && inBundle) {
        scratch_.resize(items.size());
        std::ranges::transform(items, scratch_.begin(), &Item::segment);
        nodes[at].trapezoid = static_cast<Index>(tree_.trapezoids_.size());
        tree_.trapezoids_.emplace_back(scratch_);
    }

    std::optional<Parts> parts;
    if (areLong && inBundle)
        parts = partLongFromShort(items, spread);
    if (!parts && items.size() > leafSize) {
        if (areLong && inBundle)
            parts = partAlongSegment(items);
        if (!parts)
            parts = partByBoxes(items, spread);
    }
    if (parts) {
        for (const Items part : *parts) {
            if (!part.empty())
                addNode(part, inBundle);
        }
    } else {
        nodes[at].first = placeOf(items);
        nodes[at].last = placeOf(items) + static_cast<Index>(items.size());
        for (Index place = nodes[at].first; !inBundle && place < nodes[at].last; ++place)
            tree_.items_[place].listed = place;
    }
    nodes[at].after = static_cast<Index>(nodes.size());
}

// Problems are reported in the order of the indices, so those must not depend on how a bundle is parted.
void SegmentTree::Builder::addBundle(Items items) {
    sortByBoxes(items);
    for (Index offset = 0; offset < items.size(); ++offset)
        items[offset].listed = placeOf(items) + offset;
    const std::vector<Item> byIndex(items.begin(), items.end());
    addNode(items, true);
    for (Index offset = 0; offset < items.size(); ++offset)
        items[offset] = {byIndex[offset].segment, byIndex[offset].source, items[offset].listed};
}

void SegmentTree::Builder::sortByBoxes(Items items) {
    if (items.size() <= leafSize)
        return;
    for (const Items part : partByBoxes(items, spreadOf(items)))
        sortByBoxes(part);
}

// Halves the widest spread among the four sides of the items' boxes, which also parts long from short.
SegmentTree::Builder::Parts SegmentTree::Builder::partByBoxes(Items items, const Spread& spread) {
    constexpr double finestSpread = 1e-6; // Units. Bounds the depth.
    const auto widest = [](const Box& box) { return std::max(box.size().x, box.size().y); };
    const bool byLow = widest(spread.lows) >= widest(spread.highs);
    const Box& range = byLow ? spread.lows : spread.highs;
    const auto side = byLow ? &Box::min : &Box::max;
    const auto axis = range.size().x >= range.size().y ? &Vec2::x : &Vec2::y;
    const double cut = range.centre().*axis;
    const auto before = [&](const Item& item) { return (boundsOf(item.segment).*side).*axis < cut; };

    std::size_t middle = items.size() / 2;
    if (widest(range) > finestSpread)
        middle = std::partition(items.begin(), items.end(), before) - items.begin();
    return {items.first(middle), items.subspan(middle)};
}

// A short segment may point anywhere, and would spoil the trapezoid of the long ones beside it.
std::optional<SegmentTree::Builder::Parts> SegmentTree::Builder::partLongFromShort(Items items,
                                                                                   const Spread& spread) {
    const auto isLong = [&](const Item& item) { return spanOf(item.segment) >= shortShare * spread.size(); };
    const auto end = std::partition(items.begin(), items.end(), isLong);
    if (end == items.end())
        return std::nullopt;
    return Parts{Items(items.begin(), end), Items(end, items.end())};
}

// Tries the lines of a sample of the segments on that sample. Nothing if none parts them evenly and cleanly.
std::optional<SegmentTree::Builder::Parts> SegmentTree::Builder::partAlongSegment(Items items) {
    constexpr std::size_t largestSample = 24;
    const std::size_t count = std::min(items.size(), largestSample);
    const auto sample = [&](std::size_t index) { return items[index * items.size() / count].segment; };

    std::optional<Divider> best;
    std::size_t leastCost = count * 7 / 8;
    for (std::size_t line = 0; line < count && leastCost > (count + 1) / 2; ++line) {
        const Divider divider(sample(line));
        std::array<std::size_t, 3> counts{};
        for (std::size_t other = 0; other < count; ++other)
            ++counts[divider.placeOf(sample(other))];
        // A search enters one side, and also whatever lies across.
        const std::size_t cost =
            std::max(counts[Divider::Left], counts[Divider::Right]) + 2 * counts[Divider::Across];
        if (cost < leastCost) {
            leastCost = cost;
            best = divider;
        }
    }
    if (!best)
        return std::nullopt;

    const auto gather = [&](Items::iterator from, Divider::Place place) {
        return std::partition(from, items.end(),
                              [&](const Item& item) { return best->placeOf(item.segment) == place; });
    };
    const auto right = gather(items.begin(), Divider::Left);
    const auto across = gather(right, Divider::Right);
    const Parts parts{Items(items.begin(), right), Items(right, across), Items(across, items.end())};
    // The sample may mislead, and the tree must stay shallow.
    const auto isSmaller = [&](Items part) { return part.size() * 16 <= items.size() * 15; };
    return std::ranges::all_of(parts, isSmaller) ? std::optional(parts) : std::nullopt;
}

} // namespace carom
