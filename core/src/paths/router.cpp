#include "paths/router.h"

#include "paths/string_pulling.h"

namespace carom {
namespace {

/// Fine clusters have many nodes for each one-way wall, and so are made small.
constexpr ClusterSettings fallbackClusters{.size = 16, .isWeighted = false, .detail = Detail::Fine};

} // namespace

Router::Router(const Terrain& terrain, double radius, ClusterSettings settings)
    : first_(terrain, radius, settings), fallback_(terrain, radius, fallbackClusters) {}

void Router::aimAt(Vec2 goal, std::optional<Vec2> onlyStart, std::size_t mostPortals) {
    first_.search.aimAt(goal, onlyStart, mostPortals);
    fallbackAim_ = Aim{goal, onlyStart, mostPortals};
}

Path::Outcome Router::find(Vec2 start, std::size_t mostPoints, std::vector<PathPoint>& way,
                           const std::function<void()>& poll) {
    finder_ = &first_;
    const Path::Outcome outcome = first_.search.find(start, mostPoints, way, poll);
    if (outcome != Path::Outcome::NoWay || first_.clusters.detail() == Detail::Fine ||
        !first_.search.hasMetOneWayWalls())
        return outcome;
    finder_ = &fallback_;
    if (const std::optional<Aim> aim = std::exchange(fallbackAim_, std::nullopt))
        fallback_.search.aimAt(aim->goal, aim->onlyStart, aim->mostPortals);
    return fallback_.search.find(start, mostPoints, way, poll);
}

void Router::pullTaut(std::vector<PathPoint>& way) {
    carom::pullTaut(finder_->clusters, way);
}

void Router::prepare(const Box& area) {
    first_.clusters.forEachQuad(area, [this](ClusterTree::Quad& quad) { first_.clusters.withCluster(quad); });
    first_.clusters.makeRoom();
}

void Router::forget(Terrain::Changes& changes) {
    for (ClusterTree* clusters : {&first_.clusters, &fallback_.clusters}) {
        clusters->trim();
        if (changes.all)
            clusters->forgetAll();
        clusters->forget(changes.areas);
    }
}

} // namespace carom
