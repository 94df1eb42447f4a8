#include "shapes/tiles/brush_grid.h"

#include <carom/level_file.h>
#include <carom/query.h>

namespace carom::editor {
namespace {

constexpr std::size_t maxFlooded = 10'000;

std::array<Cell, 4> tilesBeside(Cell tile) {
    return {{{tile.x, tile.y + 1}, {tile.x, tile.y - 1}, {tile.x - 1, tile.y}, {tile.x + 1, tile.y}}};
}

} // namespace

Ring ringAround(const Box& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

Cell BrushGrid::tileAt(Vec2 point) const {
    const auto index = [this](double place) {
        return static_cast<std::int32_t>(
            std::floor(std::clamp(place, -limits::coordinate, limits::coordinate) / size_));
    };
    return {index(point.x), index(point.y)};
}

Box BrushGrid::boundsOf(Cell first, Cell last) const {
    const Box corners = Box::spanning({1.0 * first.x, 1.0 * first.y}, {1.0 * last.x, 1.0 * last.y});
    return {corners.min * size_, (corners.max + Vec2{1, 1}) * size_};
}

Box BrushGrid::tilesUnder(const Box& box) const {
    // A body that only touches a tile is not in it.
    const Vec2 slack{size_ / 1000, size_ / 1000};
    return boundsOf(tileAt(box.min + slack), tileAt(box.max - slack));
}

Vec2 BrushGrid::middleOf(Cell tile) const {
    // Just off the middle, which a slope runs through.
    return Vec2{tile.x + 0.5013, tile.y + 0.5029} * size_;
}

void BrushGrid::addAlong(Tiles& tiles, const Segment& line) const {
    const Cell last = tileAt(line.to);
    const Vec2 along = line.to - line.from;
    const auto missOf = [&](Cell tile) { return std::abs(cross(along, middleOf(tile) - line.from)); };
    for (Cell tile = tileAt(line.from); tiles.insert(tile), tile != last;) {
        const Cell across{tile.x + (last.x > tile.x ? 1 : -1), tile.y};
        const Cell upOrDown{tile.x, tile.y + (last.y > tile.y ? 1 : -1)};
        tile =
            tile.y == last.y || (tile.x != last.x && missOf(across) < missOf(upOrDown)) ? across : upOrDown;
    }
}

Rings BrushGrid::piecesOf(const Tiles& tiles) const {
    Rings pieces;
    for (auto next = tiles.begin(); next != tiles.end();) {
        const Cell first = *next;
        Cell last = first;
        while (++next != tiles.end() && *next == Cell{last.x, last.y + 1})
            last = *next;
        pieces.push_back(ringAround(boundsOf(first, last)));
    }
    return pieces;
}

Tiles BrushGrid::floodBelow(std::int32_t topRow, Cell start, const World& walls) const {
    const bool isInSolid = isSolid(start);
    const auto isWalledOff = [&](Cell tile, Cell next) {
        const WallFilter twoSided{.accepts = [&](WallId id) { return !Query(walls).wall(id)->oneWay; }};
        return Query(walls, twoSided).castRay(middleOf(tile), middleOf(next) - middleOf(tile)).has_value();
    };
    Tiles reached{start};
    Tiles partly; // Their middles are beyond the outline, which cuts through them.
    for (std::vector<Cell> waiting{start}; !waiting.empty();) {
        const Cell tile = waiting.back();
        waiting.pop_back();
        for (const Cell next : tilesBeside(tile)) {
            if (next.y < topRow || reached.contains(next))
                continue;
            if (isSolid(next) != isInSolid) {
                std::vector<WallId> within;
                const Box inside = boundsOf(next).grown(-size_ / 1000);
                Query(walls).overlapBox(inside.min, inside.max, within);
                if (!within.empty())
                    partly.insert(next);
            } else if (isInSolid || !isWalledOff(tile, next)) {
                reached.insert(waiting.emplace_back(next));
            }
        }
        if (reached.size() > maxFlooded)
            return {};
    }
    reached.merge(partly);
    return reached;
}

Tiles BrushGrid::flood(Cell start, const World& walls, std::optional<Vec2> player) const {
    Tiles all = floodBelow(std::numeric_limits<std::int32_t>::min(), start, walls);
    const bool isClosed = !all.empty() && !(player && all.contains(tileAt(*player)));
    return isClosed || isSolid(start) ? all : floodBelow(start.y, start, walls);
}

std::pair<Ring, Ring> BrushGrid::slope(Cell first, Cell last) const {
    const auto [left, right] = std::minmax(first.x, last.x);
    const auto [top, bottom] = std::minmax(first.y, last.y);
    const bool hangs = isSolid({first.x, top - 1}) && !isSolid({first.x, bottom + 1});
    const bool isSolidLeft = isSolid({left - 1, hangs ? top : bottom});
    const bool isSolidRight = isSolid({right + 1, hangs ? top : bottom});
    const bool isThickRight = left != right && top != bottom
                                  ? ((last.x > first.x) == (last.y < first.y)) != hangs
                              : isSolidLeft != isSolidRight ? isSolidRight
                                                            : last.x >= first.x;
    // The corners run clockwise from the top left, and the solid half has its right angle at this one.
    const std::size_t heel = hangs ? (isThickRight ? 1 : 0) : (isThickRight ? 2 : 3);
    const Ring box = ringAround(boundsOf(first, last));
    const auto halfAt = [&box](std::size_t corner) {
        return Ring{box[(corner + 3) % 4], box[corner % 4], box[(corner + 1) % 4]};
    };
    return {halfAt(heel), halfAt(heel + 2)};
}

Box BrushGrid::spikesIn(Cell tile) const {
    const std::array<Cell, 4> beside = tilesBeside(tile);
    const auto base = std::ranges::find_if(beside, [this](Cell next) { return isSolid(next); });
    const Cell towards = base == beside.end() ? beside.front() : *base;
    Box half = boundsOf(tile);
    const Vec2 middle = half.centre();
    if (towards.x == tile.x)
        (towards.y > tile.y ? half.min : half.max).y = middle.y;
    else
        (towards.x > tile.x ? half.min : half.max).x = middle.x;
    return half;
}

std::vector<Segment> BrushGrid::ledgesAlong(Cell first, std::int32_t lastColumn) const {
    std::vector<Segment> ledges;
    for (Cell tile{std::min(first.x, lastColumn), first.y}; tile.x <= std::max(first.x, lastColumn);
         ++tile.x) {
        if (isSolid(tile) || isSolid({tile.x, tile.y - 1}))
            continue;
        const Box box = boundsOf(tile);
        if (ledges.empty() || ledges.back().to != box.min)
            ledges.push_back({box.min, box.min});
        ledges.back().to.x = box.max.x;
    }
    return ledges;
}

} // namespace carom::editor
