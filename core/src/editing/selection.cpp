#include <carom/editing.h>

#include <iterator>

namespace carom {
namespace {

/// Calls `visit` with each list of `a`, the same list of `b`, and their order.
template <typename A, typename Visit>
void forEachList(A& a, const Selection& b, Visit visit) {
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        visit(a.things[kind], b.things[kind], std::less<>());
    visit(a.corners, b.corners, PointOrder());
}

} // namespace

Selection Selection::ofThings(ThingKind kind, std::vector<ThingId> ids) {
    Selection selection;
    selection.of(kind) = std::move(ids);
    return selection;
}

std::size_t Selection::count() const {
    std::size_t total = corners.size();
    for (const std::vector<ThingId>& ids : things)
        total += ids.size();
    return total;
}

bool Selection::has(ThingRef thing) const {
    return std::ranges::binary_search(of(thing.kind), thing.id);
}

bool Selection::hasCorner(Vec2 corner) const {
    return std::binary_search(corners.begin(), corners.end(), corner, PointOrder());
}

bool Selection::includes(const Selection& other) const {
    bool all = true;
    forEachList(*this, other, [&](const auto& mine, const auto& theirs, auto order) {
        all = all && std::includes(mine.begin(), mine.end(), theirs.begin(), theirs.end(), order);
    });
    return all;
}

void Selection::add(const Selection& other) {
    forEachList(*this, other, [](auto& mine, const auto& theirs, auto order) {
        const auto old = std::exchange(mine, {});
        std::set_union(old.begin(), old.end(), theirs.begin(), theirs.end(), std::back_inserter(mine), order);
    });
}

void Selection::remove(const Selection& other) {
    forEachList(*this, other, [](auto& mine, const auto& theirs, auto order) {
        std::erase_if(mine, [&](const auto& item) {
            return std::binary_search(theirs.begin(), theirs.end(), item, order);
        });
    });
}

} // namespace carom
