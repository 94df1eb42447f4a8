#include "shapes/rounding.h"

#include "edits/numbers.h"
#include "edits/transforming.h"

#include <QObject>

namespace carom::editor {
namespace {

/// Degrees.
constexpr double turnPerWall = 15;

struct RoundedCorner {
    Vec2 corner;
    std::array<WallId, 2> walls{}; ///< The one that leads in, if one does, is first.
    std::array<Vec2, 2> arms;      ///< Of unit length, away from the corner.
    double turn = 0;               ///< Degrees, anticlockwise.
    double setBack = 0;            ///< Along each wall, for a size of 1.
};

std::vector<RoundedCorner> bendsOf(const Draft& draft, CornerCut cut) {
    const Selection& selection = draft.selection;
    std::vector<RoundedCorner> bends;
    for (const Vec2 corner : cornersOf(draft.original(), selection)) {
        std::vector<Wall> walls = editableWallsAt(draft, corner);
        if (walls.size() != 2 || draft.moverOf(walls[0].id) != draft.moverOf(walls[1].id))
            continue;
        const bool isBetweenSelected = selection.hasWall(walls[0].id) && selection.hasWall(walls[1].id);
        if (walls[0].to != corner)
            std::swap(walls[0], walls[1]);
        RoundedCorner bend{corner, {walls[0].id, walls[1].id}};
        for (std::size_t i = 0; i < 2; ++i)
            bend.arms[i] = normalized(otherEnd(walls[i], corner) - corner);
        bend.turn = std::remainder(angleOf(bend.arms[1]) - angleOf(-bend.arms[0]), 360);
        const Vec2 half = directionOf(std::abs(bend.turn) / 2);
        bend.setBack = cut == CornerCut::Round ? -half.y / half.x : 1;
        const bool isInCurve =
            (walls[0].smooth || walls[1].smooth) && std::abs(bend.turn) < 3.1 * turnPerWall;
        if ((selection.hasCorner(corner) || (isBetweenSelected && !isInCurve)) &&
            std::abs(bend.turn) > 0.01 && std::abs(bend.turn) < 179.9 && bend.arms[0] != Vec2{} &&
            bend.arms[1] != Vec2{})
            bends.push_back(bend);
    }
    return bends;
}

double largestSize(const Draft& draft, const std::vector<RoundedCorner>& bends) {
    std::map<WallId, double> needs;
    for (const RoundedCorner& bend : bends) {
        for (const WallId id : bend.walls)
            needs[id] += bend.setBack;
    }
    double largest = Box::infinity;
    for (const auto& [id, need] : needs)
        largest = std::min(largest, distance(draft.find<Wall>(id)->from, draft.find<Wall>(id)->to) / need);
    return largest;
}

/// Returns the wall's new end. A wall that shrinks to nothing is kept as a point, for the bend at its other
/// end.
Vec2 shorten(Draft& draft, WallId id, Vec2 corner, Vec2 by) {
    Wall wall = *draft.find<Wall>(id);
    Vec2& end = wall.from == corner ? wall.from : wall.to;
    const Vec2 other = otherEnd(wall, corner);
    // The tangent of 45° is not quite 1, and a rounded box should stay on the grid.
    const Vec2 exact = corner + by;
    const Vec2 plain{roundedTo(exact.x, 0x1p-10), roundedTo(exact.y, 0x1p-10)};
    end = distance(exact, other) <= weldDistance ? other : distance(exact, plain) < 1e-9 ? plain : exact;
    draft.set(wall);
    return end;
}

} // namespace

void cutCorners(Draft& draft, CornerCut cut, double size) {
    const std::vector<RoundedCorner> bends = bendsOf(draft, cut);
    if (bends.empty())
        return refuse(
            draft,
            QObject::tr("Select corners where exactly two walls meet, or the walls on both sides of them."));
    if (const double largest = largestSize(draft, bends); size > largest + weldDistance / 8)
        return refuse(draft, QObject::tr("%1 does not fit. These walls have room for %2 at most.")
                                 .arg(formatted(size, 4), formatted(std::floor(largest * 100 + 1e-6) / 100)));
    Selection added;
    for (const RoundedCorner& bend : bends) {
        Wall piece = *draft.find<Wall>(bend.walls[0]);
        const bool runsIn = piece.to == bend.corner;
        const Vec2 start = shorten(draft, bend.walls[0], bend.corner, bend.arms[0] * (size * bend.setBack));
        const Vec2 end = shorten(draft, bend.walls[1], bend.corner, bend.arms[1] * (size * bend.setBack));
        const Vec2 centre = start + leftOf(-bend.arms[0]) * std::copysign(size, bend.turn);
        const int count =
            cut == CornerCut::Bevel
                ? 1
                : std::max(3, static_cast<int>(std::ceil(std::abs(bend.turn) / turnPerWall - 1e-6)));
        piece.smooth = piece.smooth || cut == CornerCut::Round;
        Vec2 last = start;
        for (int i = 1; i <= count; ++i) {
            const Vec2 next = i == count ? end : Transform::rotating(centre, bend.turn * i / count)(start);
            std::tie(piece.from, piece.to) = runsIn ? std::pair(last, next) : std::pair(next, last);
            added.walls().push_back(draft.addPiece(piece));
            last = next;
        }
    }
    for (const RoundedCorner& bend : bends) {
        for (const WallId id : bend.walls) {
            if (const Wall* wall = draft.find<Wall>(id); wall && wall->from == wall->to)
                draft.remove<Wall>(id);
        }
    }
    draft.selection.corners.clear();
    draft.selection.add(added);
}

} // namespace carom::editor
