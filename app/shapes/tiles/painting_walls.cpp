// Cuts the walls where they meet a stroke's outline, and then asks for each piece what is on its two sides.

#include "edits/groups.h"
#include "edits/joining.h"
#include "shapes/tiles/painting.h"

#include <carom/inspect.h>

namespace carom::editor {
namespace {

/// Units. How far beside a wall the ground is tested.
constexpr double probeDistance = 100 * weldDistance;

/// With those of locked layers, so that a stroke which would change one is refused.
std::vector<Wall> stillWallsIn(const Draft& draft, const Box& box) {
    const Box near = box.grown(weldDistance);
    std::vector<Wall> walls = draft.editableWallsIn(near);
    if (std::ranges::any_of(draft.layers(), &Layer::locked)) {
        for (const WallId id : wallsIn(draft.original().world(), near)) {
            const Wall* wall = draft.find<Wall>(id);
            if (wall && draft.layers()[wall->layer].locked && draft.layers()[wall->layer].visible)
                walls.push_back(*wall);
        }
    }
    std::erase_if(walls, [&](const Wall& wall) { return draft.moverOf(wall.id) != 0; });
    return walls;
}

bool boundsGround(const Wall& wall) {
    return !wall.oneWay && !wall.passes.has(passesPlayer);
}

bool liesAlong(const Segment& piece, const Wall& wall) {
    return distance(segmentOf(wall), piece.from) <= weldDistance &&
           distance(segmentOf(wall), piece.to) <= weldDistance;
}

/// The ends of each that lie on the other, or else their crossing.
std::vector<Vec2> meetingsOf(const Segment& side, const Segment& wall) {
    std::vector<Vec2> points;
    for (const auto& [end, other] :
         {std::pair(wall.from, side), {wall.to, side}, {side.from, wall}, {side.to, wall}}) {
        if (distance(other, end) <= weldDistance)
            points.push_back(end);
    }
    if (std::optional<Vec2> crossing = points.empty() ? crossingOf(side, wall) : std::nullopt) {
        // Rounding must not tilt what is level or upright.
        for (const Segment& line : {side, wall}) {
            for (const auto axis : {&Vec2::x, &Vec2::y}) {
                if (line.from.*axis == line.to.*axis)
                    *crossing.*axis = line.from.*axis;
            }
        }
        points.push_back(*crossing);
    }
    return points;
}

std::vector<Segment> piecesBetween(const Segment& whole, std::vector<Vec2> cuts) {
    std::ranges::sort(cuts, {}, [&](Vec2 cut) { return distance(whole.from, cut); });
    std::vector<Segment> pieces{whole};
    for (const Vec2 cut : cuts) {
        if (liesInside(pieces.back(), cut))
            pieces.push_back({cut, std::exchange(pieces.back().to, cut)});
    }
    return pieces;
}

/// Just in front of its middle, and just behind.
std::array<Vec2, 2> probesBeside(const Segment& piece) {
    const Vec2 middle = (piece.from + piece.to) / 2;
    const Vec2 front = leftOf(normalized(piece.to - piece.from)) * probeDistance;
    return {middle + front, middle - front};
}

/// Makes one wall of the two at a corner, if they are alike and in line. The older one stays.
void mergeInLine(Draft& draft, Vec2 corner) {
    std::vector<Wall> walls = editableWallsAt(draft, corner);
    const auto isFree = [&](const Wall& wall) {
        return draft.moverOf(wall.id) == 0 &&
               draft.groupOf({kindOf<Wall>(), wall.id}) == draft.groupOf({kindOf<Wall>(), walls[0].id});
    };
    if (walls.size() != 2 || !std::ranges::all_of(walls, isFree))
        return;
    const Vec2 farEnd = otherEnd(walls[1], corner);
    if (!liesInside({otherEnd(walls[0], corner), farEnd}, corner) ||
        differingSetting(walls[0], walls[1], (walls[0].to == corner) == (walls[1].from == corner)))
        return;
    (walls[0].to == corner ? walls[0].to : walls[0].from) = farEnd;
    draft.remove<Wall>(walls[1].id);
    draft.set(std::move(walls[0]));
}

/// Gives the walls that pass through each of these points a corner there, unless none ends there.
void joinAndMerge(Draft& draft, std::vector<Vec2> corners) {
    sortUnique(corners);
    for (const Vec2 corner : corners) {
        draft.pace().tick();
        const std::vector<Wall> walls = draft.editableWallsIn(Box::around(corner, weldDistance));
        const auto isNewEnd = [&](const Wall& wall) {
            return draft.hasChanged(wall.id) && (wall.from == corner || wall.to == corner);
        };
        for (const Wall& wall : walls) {
            if (liesInside(segmentOf(wall), corner) && draft.moverOf(wall.id) == 0 &&
                !isInClosedCopy(draft, wall.id) && std::ranges::any_of(walls, isNewEnd))
                splitWall(draft, wall.id, corner);
        }
    }
    for (const Vec2 corner : corners)
        mergeInLine(draft, corner);
}

class GroundPainter {
public:
    GroundPainter(Draft& draft, const SolidMap& before, const GroundStroke& stroke, const AreaTest& area)
        : draft_(draft), before_(before), stroke_(stroke), area_(area) {}

    void paint(const Rings& outline) {
        for (const Ring& piece : stroke_.pieces) {
            for (Wall& wall : stillWallsIn(draft_, boundsOf(piece))) {
                const WallId id = wall.id;
                near_.try_emplace(id, NearWall{std::move(wall)});
            }
        }
        std::vector<Segment> sides;
        for (const Ring& ring : outline) {
            for (std::size_t i = 0; i < ring.size(); ++i)
                std::ranges::copy(cutAlong(sideOf(ring, i)), std::back_inserter(sides));
        }
        // All are judged before any is changed.
        std::vector<std::pair<const Wall*, std::vector<Segment>>> trimmed;
        for (const auto& [id, near] : near_) {
            if (std::vector<Segment> kept = keptPiecesOf(near); kept != std::vector{segmentOf(near.wall)})
                trimmed.emplace_back(&near.wall, std::move(kept));
        }
        // New walls look like those that they replace, and so can merge with what is left of them.
        Wall model{.layer = stroke_.layer};
        const auto cut =
            std::ranges::find_if(trimmed, [](const auto& old) { return boundsGround(*old.first); });
        if (cut != trimmed.end())
            std::tie(model.layer, model.height, model.surface) =
                std::tie(cut->first->layer, cut->first->height, cut->first->surface);
        std::vector<Wall> added;
        for (const Segment& side : sides)
            addIfMissing(side, model, added);
        for (const auto& [wall, kept] : trimmed)
            replace(*wall, kept);
        for (Wall& wall : added) {
            corners_.insert(corners_.end(), {wall.from, wall.to});
            draft_.add(std::move(wall));
        }
        joinAndMerge(draft_, std::move(corners_));
    }

private:
    struct NearWall {
        Wall wall;
        std::vector<Vec2> cuts;
    };

    bool isSolidAfter(Vec2 point) const {
        return area_.covers(point) ? stroke_.isSolid : before_.isSolidAt(point);
    }

    /// Notes where the side cuts the walls, and returns its own pieces.
    std::vector<Segment> cutAlong(Segment side) {
        draft_.pace().tick();
        side = {existingCorner(draft_, side.from), existingCorner(draft_, side.to)};
        std::vector<Vec2> cuts;
        for (const Wall& wall : stillWallsIn(draft_, boundsOf(side))) {
            for (const Vec2 point : meetingsOf(side, segmentOf(wall))) {
                cuts.push_back(point);
                near_.try_emplace(wall.id, NearWall{wall}).first->second.cuts.push_back(point);
            }
        }
        return piecesBetween(side, std::move(cuts));
    }

    bool wasInTheOpen(const Segment& piece) const {
        return std::ranges::none_of(probesBeside(piece),
                                    [this](Vec2 probe) { return before_.isSolidAt(probe); });
    }

    /// Whether a drawn line goes on from one of its ends, as a floor does from under a block.
    bool isPartOfALine(const Segment& piece) const {
        const Vec2 onwards = normalized(piece.to - piece.from) * (100 * probeDistance);
        return std::ranges::any_of(
            std::array{Segment{piece.to, piece.to + onwards}, Segment{piece.from - onwards, piece.from}},
            [this](const Segment& next) {
                return std::ranges::any_of(stillWallsIn(draft_, boundsOf(next)), [&](const Wall& wall) {
                    return boundsGround(wall) && liesAlong(next, wall) && wasInTheOpen(next);
                });
            });
    }

    bool keeps(const Wall& wall, const Segment& piece) const {
        const auto [front, back] = probesBeside(piece);
        const bool isFrontPainted = area_.covers(front);
        if (isFrontPainted == area_.covers(back))
            return !isFrontPainted;
        const auto [inside, outside] = isFrontPainted ? std::pair(front, back) : std::pair(back, front);
        const bool isSolidOutside = before_.isSolidAt(outside);
        const bool changes = before_.isSolidAt(inside) != stroke_.isSolid;
        // One that now has solid in front of it is replaced by one that faces the other way.
        if (isSolidOutside != stroke_.isSolid)
            return !changes || (boundsGround(wall) && isFrontPainted != stroke_.isSolid);
        if (stroke_.isSolid)
            return false;
        // A ledge or a line in the open belongs to the tile under it.
        const bool isTop = inside.y - outside.y > probeDistance;
        return !isTop && (!changes || isPartOfALine(piece));
    }

    std::vector<Segment> keptPiecesOf(const NearWall& near) {
        draft_.pace().tick();
        std::vector<Segment> kept;
        for (const Segment& piece : piecesBetween(segmentOf(near.wall), near.cuts)) {
            if (!keeps(near.wall, piece))
                corners_.insert(corners_.end(), {piece.from, piece.to});
            else if (!kept.empty() && kept.back().to == piece.from)
                kept.back().to = piece.to;
            else
                kept.push_back(piece);
        }
        return kept;
    }

    void replace(Wall wall, const std::vector<Segment>& pieces) {
        for (const Segment& piece : pieces) {
            std::tie(wall.from, wall.to) = std::tie(piece.from, piece.to);
            if (&piece == pieces.data())
                draft_.set(wall);
            else
                draft_.addPiece(wall);
        }
        if (pieces.empty())
            draft_.remove<Wall>(wall.id);
    }

    void addIfMissing(Segment side, Wall wall, std::vector<Wall>& added) const {
        const auto [front, back] = probesBeside(side);
        const bool isFrontSolid = isSolidAfter(front);
        if (isFrontSolid == isSolidAfter(back))
            return;
        bool isChanged = before_.isSolidAt(front) != isFrontSolid || before_.isSolidAt(back) == isFrontSolid;
        for (const Wall& old : stillWallsIn(draft_, boundsOf(side))) {
            if (boundsGround(old) && liesAlong(side, old)) {
                isChanged = isChanged && !keeps(old, dot(old.to - old.from, side.to - side.from) > 0
                                                         ? side
                                                         : Segment{side.to, side.from});
                wall = old;
                break;
            }
        }
        std::tie(wall.from, wall.to) =
            isFrontSolid ? std::pair(side.to, side.from) : std::pair(side.from, side.to);
        if (isChanged)
            added.push_back(std::move(wall));
    }

    Draft& draft_;
    const SolidMap& before_;
    const GroundStroke& stroke_;
    const AreaTest& area_;
    std::map<WallId, NearWall> near_;
    std::vector<Vec2> corners_; ///< Where walls have come or gone.
};

} // namespace

void paintGround(Draft& draft, SolidMap& solids, const GroundStroke& stroke) {
    const Rings outline = combined(stroke.pieces, stroke.spared, Combination::Subtract);
    if (outline.empty())
        return;
    auto area = std::make_shared<const AreaTest>(outline);
    GroundPainter(draft, solids, stroke, *area).paint(outline);
    solids.paint(std::move(area), stroke.isSolid);
    unlinkReshapedCopies(draft);
}

void paintWall(Draft& draft, const Wall& wall) {
    const Segment whole{existingCorner(draft, wall.from), existingCorner(draft, wall.to)};
    const std::vector<Wall> near = stillWallsIn(draft, boundsOf(whole));
    std::vector<Vec2> cuts;
    for (const Wall& other : near)
        std::ranges::copy(meetingsOf(whole, segmentOf(other)), std::back_inserter(cuts));
    std::vector<Vec2> corners;
    for (const Segment& piece : piecesBetween(whole, std::move(cuts))) {
        if (std::ranges::any_of(near, [&](const Wall& other) { return liesAlong(piece, other); }))
            continue;
        Wall added = wall;
        std::tie(added.from, added.to) = std::tie(piece.from, piece.to);
        draft.add(std::move(added));
        corners.insert(corners.end(), {piece.from, piece.to});
    }
    joinAndMerge(draft, std::move(corners));
}

} // namespace carom::editor
