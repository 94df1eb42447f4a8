#include "rooms/grounds.h"

#include <map>
#include <numeric>
#include <utility>

namespace carom::rooms {
namespace {

/// Which faces lead to which, and which have been reached.
class Spread {
public:
    explicit Spread(const Faces& plan) : reached(plan.faces.size()) {
        for (const Faces::Border& border : plan.borders) {
            if (border.kind != WallGraph::EdgeKind::Solid) {
                link(border.left, border.right);
                link(border.right, border.left);
            }
        }
    }

    void link(std::uint32_t from, std::uint32_t to) { links_.emplace(from, to); }
    /// It passes through the outside only if `crossesOutside`.
    void from(std::uint32_t start, bool crossesOutside) {
        for (std::vector<std::uint32_t> waiting{start}; !waiting.empty();) {
            const std::uint32_t face = waiting.back();
            waiting.pop_back();
            if (reached[face] || (face == Faces::outside && !crossesOutside))
                continue;
            reached[face] = true;
            order.push_back(face);
            for (auto [link, end] = links_.equal_range(face); link != end; ++link)
                waiting.push_back(link->second);
        }
    }

    std::vector<bool> reached;
    std::vector<std::uint32_t> order; ///< The faces reached so far.

private:
    std::multimap<std::uint32_t, std::uint32_t> links_;
};

/// Too narrow to be a room: a sliver, or a long band no wider than the walker.
bool isThin(const Faces::Face& face, double radius) {
    const double meanWidth = 2 * face.area / face.perimeter;
    return meanWidth < radius ||
           (meanWidth <= 2.01 * radius && face.perimeter * face.perimeter > 20 * face.area);
}

/// Too large to be a pillar or a thick wall.
bool isVast(const Faces::Face& face, double radius) {
    return face.area > 200 * radius * radius && 2 * face.area / face.perimeter > 4 * radius;
}

/// For each face, whether it is a block among the rooms of its island, and no room. Such a one lies nowhere
/// at the island's edge. Either only doors join its walls to those that do, or its walls have their backs to
/// it.
std::vector<bool> blocksAmongRooms(const Faces& plan) {
    const auto isAtEdge = [&plan](std::uint32_t face, std::uint32_t beyond) {
        return face != Faces::outside && beyond == plan.hosts[plan.faces[face].island];
    };
    std::vector<bool> reachesEdge(plan.cornerCount);
    for (const Faces::Border& border : plan.borders) {
        if (border.kind == WallGraph::EdgeKind::Solid &&
            (isAtEdge(border.left, border.right) || isAtEdge(border.right, border.left)))
            reachesEdge[border.structure] = true;
    }
    struct Tally {
        double backs = 0;
        bool isAtEdge = false;
        bool isAnchored = false;
    };
    std::vector<Tally> tallies(plan.faces.size());
    for (const Faces::Border& border : plan.borders) {
        for (const auto& [face, beyond] :
             {std::pair(border.left, border.right), std::pair(border.right, border.left)}) {
            tallies[face].isAtEdge |= isAtEdge(face, beyond);
            tallies[face].isAnchored |=
                border.kind == WallGraph::EdgeKind::Solid && reachesEdge[border.structure];
        }
        tallies[border.frontIsRight ? border.left : border.right].backs +=
            distance(border.segment.from, border.segment.to);
    }
    std::vector<bool> blocks(plan.faces.size());
    for (std::size_t face = 1; face < plan.faces.size(); ++face)
        blocks[face] = !tallies[face].isAtEdge &&
                       (!tallies[face].isAnchored || tallies[face].backs > 0.8 * plan.faces[face].perimeter);
    return blocks;
}

/// Seen from the side, ledges and slopes are drawn onto a room's outline, and so cut faces off the room.
class Terrain {
public:
    Terrain(const Faces& plan, double radius) : plan_(plan), radius_(radius), isTerrain_(plan.faces.size()) {
        for (const Faces::Border& border : plan.borders)
            neighbours_.insert({{border.left, border.right}, {border.right, border.left}});
    }

    /// Marks the faces beside the new floors that lie within their bounds, or just beyond as a slab does.
    void growRound(const Spread& floors) {
        for (const std::uint32_t floor :
             std::span(floors.order).subspan(std::exchange(done_, floors.order.size()))) {
            if (floor == Faces::outside)
                continue;
            const Box room = boundsOf(plan_.faces[floor].outlines.front()).grown(6 * radius_);
            for (std::vector<std::uint32_t> waiting{floor}; !waiting.empty();) {
                auto [next, end] = neighbours_.equal_range(waiting.back());
                for (waiting.pop_back(); next != end; ++next) {
                    const std::uint32_t face = next->second;
                    if (face == Faces::outside || floors.reached[face] || isTerrain_[face])
                        continue;
                    const Box own = boundsOf(plan_.faces[face].outlines.front());
                    if (room.contains(own.min) && room.contains(own.max))
                        isTerrain_[waiting.emplace_back(face)] = true;
                }
            }
        }
    }

    bool has(std::uint32_t face) const { return isTerrain_[face]; }

private:
    const Faces& plan_;
    double radius_;
    std::vector<bool> isTerrain_;
    std::multimap<std::uint32_t, std::uint32_t> neighbours_;
    std::size_t done_ = 0;
};

/// For each face, whether all its outline moves, as a lift's does.
std::vector<bool> movingFaces(const Faces& plan) {
    std::vector<bool> moves(plan.faces.size(), true);
    for (const Faces::Border& border : plan.borders) {
        if (border.kind != WallGraph::EdgeKind::Moving)
            moves[border.left] = moves[border.right] = false;
    }
    return moves;
}

} // namespace

double walkerRadiusOf(const Level& level, const Box& bounds) {
    if (level.player && level.player->radius > 0)
        return level.player->radius;
    return std::clamp(std::max(bounds.size().x, bounds.size().y) / 8, hairline, Player().radius);
}

std::vector<Ground> groundsOf(const Faces& plan, const Level& level) {
    const double radius = walkerRadiusOf(level, plan.bounds);
    const bool isOutdoors = level.player && plan.at(level.player->position) == Faces::outside &&
                            (level.notes.meantToBeOpen || level.player->mode == PlayerMode::Platformer);
    Spread floors(plan);
    if (level.player)
        floors.from(plan.at(level.player->position), isOutdoors);
    const auto seed = [&](Vec2 point) {
        if (const std::uint32_t face = plan.at(point);
            face != Faces::outside && !isThin(plan.faces[face], radius))
            floors.from(face, false);
    };
    for (const Ball& ball : level.balls)
        seed(ball.position);
    for (const Marker& marker : level.markers)
        seed(marker.position);
    for (const Zone& zone : level.zones) {
        if (zone.teleport)
            seed(*zone.teleport);
    }

    std::vector<bool> isLivedOn(plan.hosts.size()); // For each island.
    std::vector<bool> surroundsFloor(plan.faces.size());
    for (std::uint32_t face = 1; face < plan.faces.size(); ++face) {
        if (floors.reached[face])
            isLivedOn[plan.faces[face].island] = surroundsFloor[plan.hosts[plan.faces[face].island]] = true;
    }
    const std::vector<bool> moves = movingFaces(plan);
    const std::vector<bool> isBlock = blocksAmongRooms(plan);
    std::vector<Ground> grounds{Ground::Void};
    std::vector<std::uint32_t> faces(plan.faces.size() - 1);
    std::iota(faces.begin(), faces.end(), 1);
    std::optional<Terrain> terrain;
    if (level.physics.gravity != Vec2{}) {
        terrain.emplace(plan, radius);
        // Where nothing stands yet, an island's largest face is the room.
        std::ranges::stable_sort(faces, {}, [&plan](std::uint32_t face) {
            return std::pair(plan.faces[face].island, -plan.faces[face].area);
        });
    }
    for (const std::uint32_t face : faces) {
        if (terrain)
            terrain->growRound(floors);
        if (terrain && terrain->has(face))
            continue;
        const std::uint32_t island = plan.faces[face].island;
        const bool isRim = surroundsFloor[face] && !isVast(plan.faces[face], radius);
        const bool standsOnFloor = floors.reached[plan.hosts[island]] && !isLivedOn[island];
        if (!standsOnFloor && !isBlock[face] && !isRim && !isThin(plan.faces[face], radius))
            floors.from(face, false);
    }
    for (std::uint32_t face = 1; face < plan.faces.size(); ++face) {
        // What a ring of corridors encloses is as much outside as what lies round it.
        const bool isVoid =
            isVast(plan.faces[face], radius) && !isOutdoors && level.physics.gravity == Vec2{};
        const Ground own = floors.reached[face] ? Ground::Floor : isVoid ? Ground::Void : Ground::Solid;
        grounds.push_back(moves[face] ? grounds[plan.hosts[plan.faces[face].island]] : own);
    }
    return grounds;
}

std::vector<bool> facesLinkedToPlayer(const Faces& plan, const Level& level) {
    Spread walk(plan);
    for (const Zone& zone : level.zones) {
        if (!zone.teleport)
            continue;
        const std::uint32_t arrival = plan.at(*zone.teleport);
        const Vec2 middle = boundsOf(zone.points).centre();
        walk.link(plan.at(middle), arrival);
        // A pad's corners often lie on walls.
        for (const Vec2 point : zone.points)
            walk.link(plan.at(point + (middle - point) / 64), arrival);
    }
    walk.from(plan.at(level.player->position), true);
    return walk.reached;
}

} // namespace carom::rooms
