#include "raycaster/crossings.h"

#include <carom/query.h>

#include <numeric>

namespace carom::raycaster {

CrossingFinder::CrossingFinder(const Scene& scene, const Perspective& view)
    : scene_(scene), view_(view),
      // An eye often stands exactly on a border, which has no side then.
      origin_(view.eye.position + Vec2{0.0037, 0.0061} * view.nearest()),
      ahead_(directionOf(view.eye.heading)), right_(directionOf(view.eye.heading - 90)),
      start_(scene.floorBeside(origin_)) {

    const Query walls(scene.game().world());
    for (const Mover& mover : scene.level().movers) {
        const Placement placement =
            mover.walls.empty() ? Placement() : scene.game().placementOf(mover.walls[0]);
        if (placement.shift == Vec2{} && placement.heading == Vec2{1, 0})
            continue;
        for (const WallId id : mover.walls) {
            if (const std::optional<Wall> wall = walls.wall(id))
                displaced_.push_back({.id = id,
                                      .from = placement(wall->from),
                                      .to = placement(wall->to),
                                      .oneWay = wall->oneWay});
        }
    }
    std::ranges::sort(displaced_, {}, &Wall::id);
}

void CrossingFinder::beginColumn(int column) {
    if (column < column_ || column >= wedgeEnd_ || !own_) {
        wedgeFirst_ = column;
        wedgeEnd_ = column + wedgeColumns;
        reached_ = 0;
        farScale_ = Box::infinity;
        edges_.clear();
        for (std::vector<EdgeCrossing>& list : crossings_)
            list.clear();
    }
    column_ = column;
    own_ = &crossings_.at(column - wedgeFirst_);
}

std::optional<std::size_t> CrossingFinder::borderUnder(std::size_t index) const {
    const double least = (*own_)[index].scale * (1 - EdgeCrossing::coincident);
    while (++index < own_->size() && (*own_)[index].scale >= least) {
        if (!(*own_)[index].isWall)
            return index;
    }
    return std::nullopt;
}

bool CrossingFinder::fetchBand() {
    if (reached_ >= view_.farthest())
        return false;
    // Odd lengths keep a band from ending between a wall and its border.
    const double from = reached_;
    reached_ += std::max(2.0137 * view_.eye.height, 0.1573 * from);
    nearScale_ = std::exchange(farScale_, view_.scaleAt(reached_));
    Box box;
    for (const int column : {column_, wedgeEnd_ - 1}) {
        for (const double depth : {from, reached_})
            box.include(origin_ + view_.rayOf(column) * depth);
    }
    box = box.grown(view_.nearest());

    stretches_.clear();
    fetchWalls(box);
    if (const FloorMap* floors = scene_.floors()) {
        found_.clear();
        Query(floors->world()).overlapBox(box.min, box.max, found_);
        const std::span<const Border> borders = floors->borders();
        for (const WallId id : found_) {
            const Border& border = borders[id - 1];
            if (SeenEdge* edge = add(border.segment, false)) {
                edge->border = &border;
                edge->before = {border.front, scene_.heightsOf(border.front)};
                edge->behind = {border.back, scene_.heightsOf(border.back)};
                if (!facesEye(border.segment))
                    std::swap(edge->before, edge->behind);
            }
        }
    }

    // In this order, most columns get theirs sorted already.
    std::ranges::sort(stretches_, std::greater(),
                      [](const Stretch& stretch) { return stretch.middle.rank(); });
    for (const Stretch& stretch : stretches_) {
        for (int column = stretch.first; column < stretch.end; ++column) {
            const EdgeCrossing crossing{stretch.scale + stretch.slope * column, stretch.middle.edge,
                                        stretch.middle.isWall};
            if (crossing.scale > nearScale_ || crossing.scale <= farScale_)
                continue;
            std::vector<EdgeCrossing>& list =
                crossings_[column - wedgeFirst_]; // NOLINT(*-constant-array-index)
            list.push_back(crossing);
            auto place = list.end() - 1;
            for (;
                 place != list.begin() && place[-1].rank() < crossing.rank() && place[-1].scale <= nearScale_;
                 --place)
                *place = place[-1];
            *place = crossing;
        }
    }
    return true;
}

void CrossingFinder::fetchWalls(const Box& box) {
    const auto addWall = [&](const Wall& wall) {
        if (wall.oneWay && !facesEye(segmentOf(wall)))
            return;
        if (SeenEdge* edge = scene_.game().isWallShown(wall.id) ? add(segmentOf(wall), true) : nullptr)
            edge->wall = wall.id;
    };
    const Query walls(scene_.game().world());
    found_.clear();
    walls.overlapBox(box.min, box.max, found_);
    for (const WallId id : found_) {
        if (const std::optional<Wall> wall = walls.wall(id);
            wall && !std::ranges::binary_search(displaced_, id, {}, &Wall::id))
            addWall(*wall);
    }
    for (const Wall& wall : displaced_) {
        if (box.overlaps(boundsOf(segmentOf(wall))))
            addWall(wall);
    }
}

bool CrossingFinder::facesEye(const Segment& segment) const {
    return dot(leftOf(segment.to - segment.from), origin_ - segment.from) > 0;
}

SeenEdge* CrossingFinder::add(const Segment& segment, bool isWall) {
    // From here on, x runs to the right of the eye, and y is the depth.
    const auto seen = [&](Vec2 point) {
        return Vec2{dot(point - origin_, right_), dot(point - origin_, ahead_)};
    };
    Vec2 from = seen(segment.from);
    Vec2 to = seen(segment.to);
    const Vec2 course = to - from;
    const double offset = cross(from, course);
    const double least = view_.nearest() * 1e-6;
    if (std::max(from.y, to.y) <= least || offset == 0)
        return nullptr;
    for (Vec2* end : {&from, &to}) {
        if (end->y < least)
            *end = {end->x + course.x * (least - end->y) / course.y, least};
    }
    // Edges that share a corner get the same column from it, so no ray slips between them.
    const double focal = view_.scaleAt(1);
    const double middle = view_.columns * 0.5 - 0.5;
    const auto columnOf = [&](Vec2 end) {
        return static_cast<int>(
            std::ceil(std::clamp<double>(middle + focal * end.x / end.y, column_, wedgeEnd_)));
    };
    const auto [first, end] = std::minmax({columnOf(from), columnOf(to)});
    const double slope = course.y / offset;
    const double scale = -(middle * course.y + focal * course.x) / offset;
    const auto [low, high] = std::minmax({scale + slope * first, scale + slope * (end - 1)});
    if (first == end || low > nearScale_ || high <= farScale_)
        return nullptr;
    stretches_.push_back({first,
                          end,
                          scale,
                          slope,
                          {std::midpoint(std::max(low, farScale_), std::min(high, nearScale_)),
                           static_cast<std::uint32_t>(edges_.size()), isWall}});
    const Vec2 front = leftOf(normalized(segment.to - segment.from));
    return &edges_.emplace_back(SeenEdge{.normal = facesEye(segment) ? front : -front});
}

} // namespace carom::raycaster
