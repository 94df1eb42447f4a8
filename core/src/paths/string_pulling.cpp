#include "paths/string_pulling.h"

namespace carom {
namespace {

/// A larger triangle is left as it is, since it would cost more to pull than the search did.
constexpr int mostClustersInATriangle = 64;
constexpr int mostPulls = 3;

bool holdsTaut(Vec2 from, const PathPoint& point, Vec2 to) {
    if (!point.bend || point.bend->oneWay)
        return false;
    const Vec2 in = point.position - from;
    const Vec2 out = to - point.position;
    const Vec2 inward = point.bend->end - point.position;
    return cross(in, out) * cross(in, inward) > 0 && cross(in, out) * cross(out, inward) > 0;
}

/// The triangle between two legs and the short cut across them.
class Triangle {
public:
    Triangle(Vec2 from, Vec2 via, Vec2 to)
        : corners_{from, via, to}, bounds_(boundsOf(corners_)),
          sense_(cross(via - from, to - via) > 0 ? 1 : -1), sides_{(via - from) * sense_, (to - via) * sense_,
                                                                   (from - to) * sense_},
          rounding_(tolerance::touch * (bounds_.size().x + bounds_.size().y)) {}

    const Box& bounds() const { return bounds_; }
    /// For a box that overlaps the bounds.
    bool mayOverlap(const Box& box) const {
        const auto deepest = [&](std::size_t side) {
            return depthOf(
                {sides_[side].y < 0 ? box.max.x : box.min.x, sides_[side].x > 0 ? box.max.y : box.min.y},
                side);
        };
        return std::min({deepest(0), deepest(1), deepest(2)}) >= 0;
    }

    /// Appends the cluster's bends that are in it. One that a leg only just touches counts, and one on the
    /// short cut does not.
    void catchBends(const Cluster& cluster, std::vector<PathPoint>& bends) const {
        const std::span<const Vec2> nodes = cluster.nodes();
        for (Cluster::Node node = cluster.portalCount(); node < nodes.size(); ++node) {
            const Vec2 point = nodes[node];
            if (std::min(depthOf(point, 2), std::min(depthOf(point, 0), depthOf(point, 1)) + rounding_) <= 0)
                continue;
            if (const Bend* bend = cluster.bendAt(node);
                bounds_.contains(point) && point != corners_[1] && point != bend->end)
                bends.push_back({point, bend});
        }
    }

    /// Gift wrapping: keeps the points on the convex hull from the first corner to the last, in its order.
    void wrap(std::vector<PathPoint>& points) const {
        Vec2 from = corners_[0];
        auto done = points.begin();
        for (;; from = (done++)->position) {
            auto outermost = points.end();
            Vec2 way = corners_[2] - from;
            for (auto point = done; point != points.end(); ++point) {
                if (cross(point->position - from, way) * sense_ > 0) {
                    outermost = point;
                    way = point->position - from;
                }
            }
            if (outermost == points.end())
                break;
            std::iter_swap(done, outermost);
        }
        points.erase(done, points.end());
    }

private:
    /// How far inside one side a point is, times that side's length.
    double depthOf(Vec2 point, std::size_t side) const { return cross(sides_[side], point - corners_[side]); }

    std::array<Vec2, 3> corners_;
    Box bounds_;
    double sense_;
    std::array<Vec2, 3> sides_; ///< From each corner to the next, times `sense_`.
    double rounding_;
};

/// False if the way through `via` must stay. Otherwise `bends` are those that take its place.
bool findShortCut(ClusterTree& clusters, Vec2 from, Vec2 via, Vec2 to, std::vector<PathPoint>& bends) {
    bends.clear();
    if (clusters.terrain().isClear(from, to, clusters.radius()))
        return true;
    const Triangle triangle(from, via, to);
    int visited = 0;
    clusters.forEachQuad(
        triangle.bounds(),
        [&](const Box& area) { return visited <= mostClustersInATriangle && triangle.mayOverlap(area); },
        [&](ClusterTree::Quad& quad) {
            ++visited;
            triangle.catchBends(*clusters.withCluster(quad).cluster, bends);
        });
    triangle.wrap(bends);
    for (const PathPoint& bend : bends) {
        if (!clusters.terrain().isClear(std::exchange(from, bend.position), bend.position, clusters.radius()))
            return false;
    }
    return !bends.empty() && clusters.terrain().isClear(from, to, clusters.radius());
}

} // namespace

void pullTaut(ClusterTree& clusters, std::vector<PathPoint>& way) {
    std::vector<PathPoint> tight;
    std::vector<PathPoint> bends;
    bool mayBeSlack = true;
    for (int pass = 0; pass < mostPulls && std::exchange(mayBeSlack, false); ++pass) {
        tight.clear();
        for (const PathPoint& next : way) {
            for (bends.clear(); tight.size() >= 2 && bends.empty();) {
                const Vec2 from = tight[tight.size() - 2].position;
                if (holdsTaut(from, tight.back(), next.position) ||
                    !findShortCut(clusters, from, tight.back().position, next.position, bends))
                    break;
                tight.pop_back();
                tight.insert(tight.end(), bends.begin(), bends.end());
                mayBeSlack = mayBeSlack || !bends.empty();
            }
            tight.push_back(next);
        }
        way.swap(tight);
    }
}

} // namespace carom
