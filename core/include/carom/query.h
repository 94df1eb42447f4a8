#pragma once

// Casts, overlaps and moves among some of a world's walls.

#include <carom/world.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

namespace carom {

/// Which walls count. The default keeps them all.
struct WallFilter {
    std::vector<WallId> ignored; ///< For a few walls, in any order.
    /// If set, only the walls for which it is true count. One query may ask about a wall several times.
    std::function<bool(WallId)> accepts;

    bool keeps(WallId id) const {
        return std::ranges::find(ignored, id) == ignored.end() && (!accepts || accepts(id));
    }
};

/// Leaves out the level's walls for which `counts` is false. Each is asked once, now, and is known afterwards
/// by its id, which must not be 0. Walls that the level does not have still count.
WallFilter wallsWhere(const Level& level, const std::function<bool(const Wall&)>& counts);

struct NearestWall {
    WallId wall = 0;
    double distance = 0;
    Vec2 point;  ///< On the wall.
    Vec2 normal; ///< Of unit length, from the wall towards the place that was asked about.
    bool operator==(const NearestWall&) const = default;
};

/// One of a batch: a circle whose centre goes from `start` to `start + move`.
struct Cast {
    Vec2 start;
    Vec2 move;
    double radius = 0; ///< 0 is a ray, or a point.
};

/// A view of a world, or of the walls in it that a filter keeps. It answers exactly as a world of only those
/// walls would, costs nothing to make, and follows the world's edits.
/// Its functions append to the vector that they are given, and allocate nothing else. Any number of threads
/// may call them at once, if the filter allows that.
class Query {
public:
    /// The world must outlive the view.
    explicit Query(const World& world) : world_(&world) {}
    /// So must a named filter, which is not copied.
    Query(const World& world, const WallFilter& filter) : world_(&world), borrowed_(&filter) {}
    /// A temporary filter is moved into the view.
    Query(const World& world, WallFilter&& filter) : world_(&world), owned_(std::move(filter)) {}

    // These would be left pointing at a temporary.
    explicit Query(const World&&) = delete;
    Query(const World&&, const WallFilter&) = delete;
    Query(const World&, const WallFilter&&) = delete;

    /// As World::castRay.
    std::optional<Hit> castRay(Vec2 start, Vec2 move) const;
    /// As World::castCircle.
    std::optional<Hit> castCircle(Vec2 start, Vec2 move, double radius) const;
    /// As World::castBox.
    std::optional<Hit> castBox(Vec2 start, Vec2 move, const RoundedBox& box) const;
    /// The hit on each wall that the ray would meet if there were no other, by time and then by id.
    void castRayAll(Vec2 start, Vec2 move, std::vector<Hit>& hits) const;
    /// The same for a circle, and for a box.
    void castCircleAll(Vec2 start, Vec2 move, double radius, std::vector<Hit>& hits) const;
    void castBoxAll(Vec2 start, Vec2 move, const RoundedBox& box, std::vector<Hit>& hits) const;

    /// The walls no farther than `radius` from `centre`, in id order, each once.
    void overlapCircle(Vec2 centre, double radius, std::vector<WallId>& walls) const;
    /// The walls with a point in or on an upright box, in id order, each once.
    void overlapBox(Vec2 corner, Vec2 opposite, std::vector<WallId>& walls) const;
    /// Nothing if every wall is farther than `within`. Of several equally near, the one with the lowest id.
    std::optional<NearestWall> nearestWall(Vec2 point,
                                           double within = std::numeric_limits<double>::infinity()) const;
    /// As it was drawn or last moved. A world keeps no layers, properties, heights or passes of the game's
    /// own.
    std::optional<Wall> wall(WallId id) const;

    /// As World::pushOut.
    Motion pushOut(Vec2 position, double radius, std::vector<Hit>* hits = nullptr) const;
    /// As World::slide, and Motion::velocity is what the walls last touched leave of `move`. Divide it by the
    /// move's duration for units a second.
    Motion slide(Vec2 position, Vec2 move, double radius, std::vector<Hit>* hits = nullptr) const;
    /// As World::bounce.
    Motion bounce(const Ball& ball, double seconds, std::vector<Hit>* hits = nullptr) const;
    /// As `bounce`, but it ends just after the first bounce, and Motion::t is the share of `seconds` flown.
    Motion flyToFirstHit(const Ball& ball, double seconds, std::vector<Hit>* hits = nullptr) const;

    // Batches give the results of one call for each, in the same places of the later spans, and sooner on a
    // large level. Those spans are at least as long as the first, but `firstHits` may be empty.

    void castCircles(std::span<const Cast> casts, std::span<std::optional<Hit>> hits) const;
    void slideCircles(std::span<const Cast> moves, std::span<Motion> motions,
                      std::span<std::optional<Hit>> firstHits = {}) const;
    void bounceBalls(std::span<const Ball> balls, double seconds, std::span<Motion> motions,
                     std::span<std::optional<Hit>> firstHits = {}) const;

private:
    /// Null if all walls count.
    const WallFilter* filter() const { return owned_ ? &*owned_ : borrowed_; }

    const World* world_;
    const WallFilter* borrowed_ = nullptr;
    std::optional<WallFilter> owned_;
};

} // namespace carom
