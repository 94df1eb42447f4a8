#include "shapes/tracing.h"

namespace carom::editor {
namespace {

/// A graph whose vertices are corners and whose edges are walls.
class CornerGraph {
public:
    struct Corner {
        std::vector<std::size_t> links;
        std::ptrdiff_t placeOnTrack = -1; ///< While `loopFrom` is walking.
    };
    struct Link {
        Segment segment;
        WallId wall = 0;
        bool isUsed = false;
        Corner* from = nullptr;
        Corner* to = nullptr;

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
            if (joined.links.size() == 1 && ends.size() < maxEnds)
                ends.push_back(corner);
        }
        std::multimap<double, Segment> gaps;
        for (std::size_t i = 0; i < ends.size(); ++i) {
            for (std::size_t k = 0; k < i; ++k) {
                if (distance(ends[i], ends[k]) <= widest && at[ends[i]].links != at[ends[k]].links)
                    gaps.emplace(distance(ends[i], ends[k]), Segment{ends[i], ends[k]});
            }
        }
        for (const auto& [width, gap] : gaps) {
            if (at[gap.from].links.size() == 1 && at[gap.to].links.size() == 1)
                add({links[at[gap.from].links[0]].segment.to == gap.from ? gap : Segment{gap.to, gap.from}});
        }
    }

    /// Removes the edges that are on no cycle and lead to a loose end, and marks them as used.
    void dropDeadEnds() {
        for (const auto& entry : at) {
            for (Vec2 corner = entry.first; at[corner].links.size() == 1;) {
                const std::size_t index = std::exchange(at[corner].links, {})[0];
                links[index].isUsed = true;
                corner = links[index].endOpposite(corner);
                std::erase(at[corner].links, index);
            }
        }
    }

    /// Walks from a link until it meets its own track. The loop need not include that link.
    std::vector<std::size_t> loopFrom(std::size_t start, Vec2& firstCorner) {
        std::vector<std::size_t> track;
        Vec2 place = links[start].segment.from;
        Corner* corner = links[start].from;
        for (std::size_t index = start; corner->placeOnTrack < 0; index = bestAfter(index, place, *corner)) {
            corner->placeOnTrack = std::ssize(track);
            track.push_back(index);
            place = links[index].endOpposite(place);
            corner = links[index].from == corner ? links[index].to : links[index].from;
        }
        firstCorner = place;
        const std::ptrdiff_t first = corner->placeOnTrack;
        for (const std::size_t index : track)
            links[index].from->placeOnTrack = links[index].to->placeOnTrack = -1;
        return {track.begin() + first, track.end()};
    }

    std::vector<Link> links;
    std::map<Vec2, Corner, PointOrder> at;

private:
    void add(Link link) {
        link.from = &at[link.segment.from];
        link.to = &at[link.segment.to];
        link.from->links.push_back(links.size());
        link.to->links.push_back(links.size());
        links.push_back(link);
    }

    /// The edge to go on by: one that runs the same way, then one that no shape has yet, and then the
    /// straightest.
    std::size_t bestAfter(std::size_t last, Vec2 corner, const Corner& joined) const {
        if (joined.links.size() == 2)
            return joined.links[joined.links[0] == last ? 1 : 0];
        const Vec2 heading = normalized(corner - links[last].endOpposite(corner));
        return std::ranges::max(joined.links, {}, [&](std::size_t index) {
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
             (joined = &net.at[run.corners.back()].links)->size() == 2;) {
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
    std::multimap<std::vector<WallId>, WallRun*> byAge;
    for (WallRun& loop : loops) {
        std::vector<WallId> ids = loop.walls;
        std::erase(ids, 0);
        std::ranges::sort(ids);
        byAge.emplace(std::move(ids), &loop);
    }
    std::vector<WallRun> sorted;
    sorted.reserve(loops.size());
    for (const auto& [ids, loop] : byAge)
        sorted.push_back(std::move(*loop));
    return sorted;
}

std::vector<const Wall*> selectedWalls(const EditableLevel& level, const Selection& selection) {
    std::vector<const Wall*> walls;
    for (const WallId id : selection.walls())
        walls.push_back(level.find<Wall>(id));
    return walls;
}

} // namespace carom::editor
