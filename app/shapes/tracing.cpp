#include "shapes/tracing.h"

namespace carom::editor {
namespace {

/// A graph whose vertices are corners and whose edges are walls.
class CornerGraph {
public:
    struct Link {
        Segment segment;
        WallId wall = 0;
        bool isUsed = false;

        Vec2 endOpposite(Vec2 corner) const { return segment.from == corner ? segment.to : segment.from; }
    };

    explicit CornerGraph(const std::vector<const Wall*>& walls) {
        for (const Wall* wall : walls) {
            if (wall->from != wall->to)
                add({segmentOf(*wall), wall->id});
        }
    }

    void closeGaps(double widest) {
        constexpr std::size_t maxEnds = 1000;
        std::vector<Vec2> ends;
        for (const auto& [corner, joined] : at) {
            if (joined.size() == 1 && ends.size() < maxEnds)
                ends.push_back(corner);
        }
        std::multimap<double, Segment> gaps;
        for (std::size_t i = 0; i < ends.size(); ++i) {
            for (std::size_t k = 0; k < i; ++k) {
                if (distance(ends[i], ends[k]) <= widest && at[ends[i]] != at[ends[k]])
                    gaps.emplace(distance(ends[i], ends[k]), Segment{ends[i], ends[k]});
            }
        }
        for (const auto& [width, gap] : gaps) {
            if (at[gap.from].size() == 1 && at[gap.to].size() == 1)
                add({links[at[gap.from][0]].segment.to == gap.from ? gap : Segment{gap.to, gap.from}});
        }
    }

    /// Removes the edges that are on no cycle and lead to a loose end, and marks them as used.
    void dropDeadEnds() {
        for (const auto& entry : at) {
            for (Vec2 corner = entry.first; at[corner].size() == 1;) {
                const std::size_t index = std::exchange(at[corner], {})[0];
                links[index].isUsed = true;
                corner = links[index].endOpposite(corner);
                std::erase(at[corner], index);
            }
        }
    }

    /// Walks from a link until it meets its own track. The loop need not include that link.
    std::vector<std::size_t> loopFrom(std::size_t start, Vec2& firstCorner) const {
        std::map<Vec2, std::ptrdiff_t, PointOrder> visited;
        std::vector<std::size_t> track;
        Vec2 corner = links[start].segment.from;
        for (std::size_t index = start; visited.emplace(corner, std::ssize(track)).second;
             index = bestAfter(index, corner)) {
            track.push_back(index);
            corner = links[index].endOpposite(corner);
        }
        firstCorner = corner;
        return {track.begin() + visited[corner], track.end()};
    }

    std::vector<Link> links;
    std::map<Vec2, std::vector<std::size_t>, PointOrder> at;

private:
    void add(const Link& link) {
        at[link.segment.from].push_back(links.size());
        at[link.segment.to].push_back(links.size());
        links.push_back(link);
    }

    /// The edge to go on by: one that runs the same way, then one that no shape has yet, and then the
    /// straightest.
    std::size_t bestAfter(std::size_t last, Vec2 corner) const {
        const Vec2 heading = normalized(corner - links[last].endOpposite(corner));
        return std::ranges::max(at.at(corner), {}, [&](std::size_t index) {
            const Link& link = links[index];
            return std::tuple(index != last,
                              (link.segment.from == corner) == (links[last].segment.to == corner),
                              !link.isUsed, dot(heading, normalized(link.endOpposite(corner) - corner)));
        });
    }
};

} // namespace

std::vector<WallRun> runsAmong(const std::vector<const Wall*>& walls) {
    CornerGraph net(walls);
    const auto extend = [&net](WallRun& run) {
        for (const std::vector<std::size_t>* joined = nullptr;
             (joined = &net.at[run.corners.back()])->size() == 2;) {
            CornerGraph::Link& link = net.links[(*joined)[net.links[(*joined)[0]].isUsed ? 1 : 0]];
            if (std::exchange(link.isUsed, true))
                return;
            run.corners.push_back(link.endOpposite(run.corners.back()));
            run.walls.push_back(link.wall);
        }
    };
    std::vector<WallRun> runs;
    for (CornerGraph::Link& link : net.links) {
        if (std::exchange(link.isUsed, true))
            continue;
        WallRun& run = runs.emplace_back(WallRun{{link.segment.from, link.segment.to}, {link.wall}});
        for (int end = 0; end < 2; ++end) {
            extend(run);
            std::ranges::reverse(run.corners);
            std::ranges::reverse(run.walls);
        }
    }
    return runs;
}

std::vector<WallRun> loopsAmong(const std::vector<const Wall*>& walls, double widestDoorway) {
    CornerGraph net(walls);
    net.closeGaps(widestDoorway);
    net.dropDeadEnds();
    std::vector<WallRun> loops;
    for (std::size_t start = 0; start < net.links.size(); ++start) {
        while (!net.links[start].isUsed) {
            WallRun loop{{Vec2{}}};
            bool isNew = false;
            for (const std::size_t index : net.loopFrom(start, loop.corners[0])) {
                isNew = !std::exchange(net.links[index].isUsed, true) || isNew;
                loop.corners.push_back(net.links[index].endOpposite(loop.corners.back()));
                loop.walls.push_back(net.links[index].wall);
            }
            if (!isNew)
                break; // It only joins two shapes.
            if (loop.walls.size() > 2)
                loops.push_back(std::move(loop));
        }
    }
    // Shapes may share their oldest wall, or several.
    std::ranges::stable_sort(loops, {}, [](const WallRun& loop) {
        std::vector<WallId> ids = loop.walls;
        std::erase(ids, 0);
        std::ranges::sort(ids);
        return ids;
    });
    return loops;
}

std::vector<const Wall*> selectedWalls(const EditableLevel& level, const Selection& selection) {
    std::vector<const Wall*> walls;
    for (const WallId id : selection.walls())
        walls.push_back(level.find<Wall>(id));
    return walls;
}

} // namespace carom::editor
