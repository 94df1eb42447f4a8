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
          sense_(cross(via - from, to - via) > 0 ? 1 : -1) {}

    const Box& bounds() const { return bounds_; }
    /// For a box that overlaps the bounds.
    bool mayOverlap(const Box& box) const {
        return std::ranges::all_of(std::array{0, 1, 2}, [&](int index) {
            const auto [from, to] = sideOf(corners_, index);
            const Vec2 inward = leftOf(from - to) * sense_;
            const Vec2 farthest{inward.x > 0 ? box.max.x : box.min.x, inward.y > 0 ? box.max.y : box.min.y};
            return dot(farthest - from, inward) >= 0;
        });
    }

    /// A bend that a leg only just touches counts. One on the short cut does not.
    bool mayCatch(Vec2 point) const {
        const auto depth = [&](int index) {
            const auto [from, to] = sideOf(corners_, index);
            return cross(to - from, point - from) * sense_;
        };
        const double rounding = -tolerance::touch * (bounds_.size().x + bounds_.size().y);
        return std::min(depth(2), std::min(depth(0), depth(1)) - rounding) > 0;
    }
    bool catches(const Bend& bend) const {
        return bounds_.contains(bend.position) && bend.position != corners_[1] && bend.position != bend.end;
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
    std::array<Vec2, 3> corners_;
    Box bounds_;
    double sense_;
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
            const Cluster& cluster = *clusters.withCluster(quad).cluster;
            for (auto node = cluster.portalCount(); node < cluster.nodes().size(); ++node) {
                if (triangle.mayCatch(cluster.nodes()[node]) && triangle.catches(*cluster.bendAt(node)))
                    bends.push_back({cluster.nodes()[node], cluster.bendAt(node)});
            }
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
