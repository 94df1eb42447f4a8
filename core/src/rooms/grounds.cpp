#include "rooms/grounds.h"

#include <map>
#include <numeric>
#include <utility>

namespace carom::rooms {
namespace {

/// A flood fill over the faces, through every border that is not solid.
class FloodFill {
public:
    explicit FloodFill(const Subdivision& subdivision) : reached(subdivision.faces.size()) {
        for (const Subdivision::Border& border : subdivision.borders) {
            if (border.kind != WallGraph::EdgeKind::Solid) {
                link(border.left, border.right);
                link(border.right, border.left);
            }
        }
    }

    void link(std::uint32_t from, std::uint32_t to) { links_.emplace(from, to); }
    /// The fill enters the outside only if `crossesOutside`.
    void fill(std::uint32_t start, bool crossesOutside) {
        for (std::vector<std::uint32_t> waiting{start}; !waiting.empty();) {
            const std::uint32_t face = waiting.back();
            waiting.pop_back();
            if (reached[face] || (face == Subdivision::outside && !crossesOutside))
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

/// Too narrow to be a room: a sliver, or a long band no wider than the player.
bool isThin(const Subdivision::Face& face, double radius) {
    const double meanWidth = 2 * face.area / face.perimeter;
    return meanWidth < radius ||
           (meanWidth <= 2.01 * radius && face.perimeter * face.perimeter > 20 * face.area);
}

/// Too large to be a pillar or a thick wall.
bool isLarge(const Subdivision::Face& face, double radius) {
    return face.area > 200 * radius * radius && 2 * face.area / face.perimeter > 4 * radius;
}

/// For each face, whether it is a block between rooms, such as the middle of a ring of corridors. A block
/// does not touch its island's outer edge. Also, either only doors join its walls to that edge, or most of
/// its walls face away from it.
std::vector<bool> blocksAmongRooms(const Subdivision& subdivision) {
    const auto isAtEdge = [&subdivision](std::uint32_t face, std::uint32_t beyond) {
        return face != Subdivision::outside &&
               beyond == subdivision.parentFaces[subdivision.faces[face].island];
    };
    std::vector<bool> reachesEdge(subdivision.cornerCount);
    for (const Subdivision::Border& border : subdivision.borders) {
        if (border.kind == WallGraph::EdgeKind::Solid &&
            (isAtEdge(border.left, border.right) || isAtEdge(border.right, border.left)))
            reachesEdge[border.structure] = true;
    }
    struct Tally {
        double backs = 0;
        bool isAtEdge = false;
        bool isAnchored = false;
    };
    std::vector<Tally> tallies(subdivision.faces.size());
    for (const Subdivision::Border& border : subdivision.borders) {
        for (const auto& [face, beyond] :
             {std::pair(border.left, border.right), std::pair(border.right, border.left)}) {
            tallies[face].isAtEdge |= isAtEdge(face, beyond);
            tallies[face].isAnchored |=
                border.kind == WallGraph::EdgeKind::Solid && reachesEdge[border.structure];
        }
        tallies[border.frontIsRight ? border.left : border.right].backs +=
            distance(border.segment.from, border.segment.to);
    }
    std::vector<bool> blocks(subdivision.faces.size());
    for (std::size_t face = 1; face < subdivision.faces.size(); ++face)
        blocks[face] =
            !tallies[face].isAtEdge &&
            (!tallies[face].isAnchored || tallies[face].backs > 0.8 * subdivision.faces[face].perimeter);
    return blocks;
}

/// Seen from the side, ledges and slopes are drawn onto a room's outline, and so cut faces off the room.
class LedgeFinder {
public:
    LedgeFinder(const Subdivision& subdivision, double radius)
        : plan_(subdivision), radius_(radius), isLedge_(subdivision.faces.size()) {
        for (const Subdivision::Border& border : subdivision.borders)
            neighbours_.insert({{border.left, border.right}, {border.right, border.left}});
    }

    /// Marks the faces beside the new floors that lie within their bounds, or just beyond as a slab does.
    void growRound(const FloodFill& floors) {
        for (const std::uint32_t floor :
             std::span(floors.order).subspan(std::exchange(done_, floors.order.size()))) {
            if (floor == Subdivision::outside)
                continue;
            const Box room = boundsOf(plan_.faces[floor].outlines.front()).grown(6 * radius_);
            for (std::vector<std::uint32_t> waiting{floor}; !waiting.empty();) {
                auto [next, end] = neighbours_.equal_range(waiting.back());
                for (waiting.pop_back(); next != end; ++next) {
                    const std::uint32_t face = next->second;
                    if (face == Subdivision::outside || floors.reached[face] || isLedge_[face])
                        continue;
                    const Box own = boundsOf(plan_.faces[face].outlines.front());
                    if (room.contains(own.min) && room.contains(own.max))
                        isLedge_[waiting.emplace_back(face)] = true;
                }
            }
        }
    }

    bool has(std::uint32_t face) const { return isLedge_[face]; }

private:
    const Subdivision& plan_;
    double radius_;
    std::vector<bool> isLedge_;
    std::multimap<std::uint32_t, std::uint32_t> neighbours_;
    std::size_t done_ = 0;
};

/// The brush and the importers turn each wall's front to the open side. In a level of tiles that tells blocks
/// and caves apart, whatever their size and whatever stands in them.
class WallFronts {
public:
    explicit WallFronts(const Subdivision& subdivision)
        : plan_(subdivision), hasFront_(subdivision.faces.size()), hasBack_(subdivision.faces.size()) {
        forEachSolidBorder(
            [this](std::uint32_t front, std::uint32_t back) { hasFront_[front] = hasBack_[back] = true; });
    }

    /// All its walls face away from it.
    bool isBlock(std::uint32_t face) const { return hasBack_[face] && !hasFront_[face]; }
    bool facesInwards(std::uint32_t face) const { return !hasBack_[face]; }

    /// For each face, whether all its walls face into it, and have a solid behind them.
    std::vector<bool> caves(const std::vector<bool>& floors, bool isRockOutside) const {
        std::vector<bool> isCave = hasBack_;
        isCave.flip();
        forEachSolidBorder([&](std::uint32_t front, std::uint32_t back) {
            const bool isSolidBehind =
                back == Subdivision::outside
                    ? isRockOutside
                    : !floors[back] &&
                          (isBlock(back) || back == plan_.parentFaces[plan_.faces[front].island]);
            isCave[front] = isCave[front] && isSolidBehind;
        });
        return isCave;
    }

private:
    void forEachSolidBorder(const auto& visit) const {
        for (const Subdivision::Border& border : plan_.borders) {
            if (border.kind == WallGraph::EdgeKind::Solid && border.left != border.right)
                border.frontIsRight ? visit(border.right, border.left) : visit(border.left, border.right);
        }
    }

    const Subdivision& plan_;
    std::vector<bool> hasFront_;
    std::vector<bool> hasBack_;
};

/// For each face, whether all its outline moves, as a lift's does.
std::vector<bool> movingFaces(const Subdivision& subdivision) {
    std::vector<bool> moves(subdivision.faces.size(), true);
    for (const Subdivision::Border& border : subdivision.borders) {
        if (border.kind != WallGraph::EdgeKind::Moving)
            moves[border.left] = moves[border.right] = false;
    }
    return moves;
}

} // namespace

double agentRadiusOf(const Level& level, const Box& bounds) {
    if (level.player && level.player->radius > 0)
        return level.player->radius;
    return std::clamp(std::max(bounds.size().x, bounds.size().y) / 8, mergeDistance, Player().radius);
}

bool isOutsideSolid(const Subdivision& subdivision, const Level& level,
                    const std::function<bool(std::uint32_t)>& isFloor) {
    if (level.player && subdivision.at(level.player->position) == Subdivision::outside)
        return false;
    double alongFloors = 0; // Less the length along anything else.
    for (const Subdivision::Border& border : subdivision.borders) {
        if (border.kind == WallGraph::EdgeKind::Solid &&
            (border.left == Subdivision::outside) != (border.right == Subdivision::outside))
            alongFloors += distance(border.segment.from, border.segment.to) *
                           (isFloor(std::max(border.left, border.right)) ? 1 : -1);
    }
    return alongFloors > 0;
}

std::vector<Ground> groundsOf(const Subdivision& subdivision, const Level& level, bool hasNeighbours) {
    const double radius = agentRadiusOf(level, subdivision.bounds);
    const std::uint32_t start = level.player ? subdivision.at(level.player->position) : Subdivision::outside;
    const bool isOutdoors =
        start == Subdivision::outside &&
        (hasNeighbours ||
         (level.player && (level.notes.meantToBeOpen || level.player->mode == PlayerMode::Platformer)));
    FloodFill floors(subdivision);
    if (level.player || isOutdoors)
        floors.fill(start, isOutdoors);
    const std::optional<WallFronts> fronts =
        level.notes.tile ? std::optional(WallFronts(subdivision)) : std::nullopt;
    // Among drawn rooms, one that faces outwards was only drawn the other way round.
    const bool hasBlocks = fronts && !isOutsideSolid(subdivision, level, [&](std::uint32_t face) {
                               return floors.reached[face];
                           });
    const auto isPainted = [&](std::uint32_t face) {
        return fronts && fronts->isBlock(face) &&
               (hasBlocks || subdivision.parentFaces[subdivision.faces[face].island] != Subdivision::outside);
    };
    const auto seed = [&](Vec2 point) {
        if (const std::uint32_t face = subdivision.at(point);
            face != Subdivision::outside && !isPainted(face) && !isThin(subdivision.faces[face], radius))
            floors.fill(face, false);
    };
    for (const Ball& ball : level.balls)
        seed(ball.position);
    for (const Marker& marker : level.markers)
        seed(marker.position);
    for (const Zone& zone : level.zones) {
        if (zone.teleport)
            seed(*zone.teleport);
    }

    std::vector<bool> hasFloor(subdivision.parentFaces.size()); // For each island.
    std::vector<bool> surroundsFloor(subdivision.faces.size());
    for (std::uint32_t face = 1; face < subdivision.faces.size(); ++face) {
        if (floors.reached[face])
            hasFloor[subdivision.faces[face].island] =
                surroundsFloor[subdivision.parentFaces[subdivision.faces[face].island]] = true;
    }
    const std::vector<bool> moves = movingFaces(subdivision);
    const std::vector<bool> isBlock = blocksAmongRooms(subdivision);
    std::vector<Ground> grounds{Ground::Void};
    std::vector<std::uint32_t> faces(subdivision.faces.size() - 1);
    std::iota(faces.begin(), faces.end(), 1);
    std::optional<LedgeFinder> ledges;
    if (level.physics.gravity != Vec2{}) {
        ledges.emplace(subdivision, radius);
        // Where nothing stands yet, an island's largest face is the room.
        std::ranges::stable_sort(faces, {}, [&subdivision](std::uint32_t face) {
            return std::pair(subdivision.faces[face].island, -subdivision.faces[face].area);
        });
    }
    for (const std::uint32_t face : faces) {
        if (ledges)
            ledges->growRound(floors);
        if (isPainted(face) || (ledges && ledges->has(face)))
            continue;
        const std::uint32_t island = subdivision.faces[face].island;
        const bool isRim = surroundsFloor[face] && !isLarge(subdivision.faces[face], radius);
        const bool standsOnFloor = floors.reached[subdivision.parentFaces[island]] && !hasFloor[island];
        if (!standsOnFloor && !isBlock[face] && !isRim && !isThin(subdivision.faces[face], radius))
            floors.fill(face, false);
    }
    const auto looksOpen = [&](std::uint32_t face) {
        return floors.reached[face] || fronts->facesInwards(face);
    };
    const std::vector<bool> isCave =
        fronts ? fronts->caves(floors.reached, isOutsideSolid(subdivision, level, looksOpen))
               : std::vector<bool>();
    for (std::uint32_t face = 1; face < isCave.size(); ++face) {
        if (isCave[face] && !moves[face])
            floors.fill(face, false);
    }
    for (std::uint32_t face = 1; face < subdivision.faces.size(); ++face) {
        // What a ring of corridors encloses is as much outside as what lies round it.
        const bool isVoid = isLarge(subdivision.faces[face], radius) && !isOutdoors && !isPainted(face) &&
                            level.physics.gravity == Vec2{};
        const Ground own = floors.reached[face] ? Ground::Floor : isVoid ? Ground::Void : Ground::Solid;
        grounds.push_back(moves[face] ? grounds[subdivision.parentFaces[subdivision.faces[face].island]]
                                      : own);
    }
    return grounds;
}

std::vector<bool> facesLinkedToPlayer(const Subdivision& subdivision, const Level& level) {
    FloodFill walk(subdivision);
    for (const Zone& zone : level.zones) {
        if (!zone.teleport)
            continue;
        const std::uint32_t arrival = subdivision.at(*zone.teleport);
        const Vec2 middle = boundsOf(zone.points).centre();
        walk.link(subdivision.at(middle), arrival);
        // A pad's corners often lie on walls.
        for (const Vec2 point : zone.points)
            walk.link(subdivision.at(point + (middle - point) / 64), arrival);
    }
    walk.fill(subdivision.at(level.player->position), true);
    return walk.reached;
}

} // namespace carom::rooms
