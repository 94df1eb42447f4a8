#include "formats/roles/wall_builder.h"

namespace carom {
namespace {

constexpr const char* edgeLayerName = "Map edge";

/// Within 60° of straight up.
bool facesUp(const Wall& wall) {
    return leftOf(wall.to - wall.from).y < -0.5 * distance(wall.from, wall.to);
}

bool hasInside(const ForeignShape& shape) {
    return shape.closed && doubleAreaOf(shape.points) != 0;
}

/// Makes a box of no height one line and not two, and with `topsOnly` makes the shape one-way, with its front
/// up. Returns whether only its top is to be kept.
bool prepare(ForeignShape& shape, bool topsOnly) {
    const Box bounds = boundsOf(shape.points);
    if (shape.closed && (bounds.size().x == 0 || bounds.size().y == 0)) {
        shape.points = {bounds.min, bounds.max};
        shape.closed = false;
    }
    if (!topsOnly || std::exchange(shape.style.oneWay, true) || shape.points.empty())
        return false;
    if (shape.closed ? doubleAreaOf(shape.points) < 0 : shape.points.back().x < shape.points.front().x) {
        // Each side keeps its place in the list of curved ones.
        shape.curved.resize(shape.sideCount());
        std::ranges::reverse(shape.points.begin() + (shape.closed ? 1 : 0), shape.points.end());
        std::reverse(shape.curved.begin(), shape.curved.end());
    }
    return hasInside(shape);
}

bool isBoxRound(const ForeignShape& shape, const Box& area) {
    const Box box = boundsOf(shape.points);
    return !area.isEmpty() && box.contains(area.min) && box.contains(area.max) &&
           std::ranges::is_permutation(shape.points, ForeignShape::of(box).points);
}

/// With room to spare: a start often lies a little inside the ground.
bool holdsAllOf(const ForeignShape& shape, const Box& body) {
    for (std::size_t side = 0; side < shape.sideCount(); ++side) {
        if (clipped(sideOf(shape.points, side), body))
            return false;
    }
    return encloses(shape.points, body.centre());
}

void addRunTo(ShapeMerger& merger, const Stamp& stamp, const Stamp::Part& part, FixedPoint start,
              std::uint32_t count) {
    if (stamp.fillsCell) {
        const auto [min, corner] = std::ranges::minmax(part.points);
        const FixedPoint max{corner.x + stamp.step.x * (count - 1), corner.y};
        return merger.add(std::array<FixedPoint, 4>{min, {max.x, min.y}, max, {min.x, max.y}}, start,
                          part.style, stamp.grid);
    }
    for (; count > 0; --count, start = start + stamp.step)
        merger.add(part.points, start, part.style, stamp.grid);
}

} // namespace

void WallBuilder::addAsDrawn(ForeignShape shape, bool topsOnly) {
    topsOnly = prepare(shape, topsOnly);
    Wall wall = std::move(shape.style);
    const bool isSmooth = wall.smooth;
    builder_.spendOn(wall.properties, shape.sideCount());
    for (std::size_t side = 0; side < shape.sideCount(); ++side) {
        pace_.tick();
        const Segment ends = sideOf(shape.points, side);
        wall.from = ends.from;
        wall.to = ends.to;
        wall.smooth = isSmooth || shape.isCurved(side);
        if (!topsOnly || facesUp(wall))
            builder_.addWall(wall);
    }
}

void WallBuilder::addObject(ForeignShape shape, bool topsOnly) {
    if (!hasInside(shape) || shape.style.oneWay)
        return addAsDrawn(std::move(shape), topsOnly);
    builder_.spend(sizeof(Solid) + shape.points.size() * sizeof(Vec2));
    builder_.spendOn(shape.style.properties, 1);
    shape.style.smooth |= shape.isCurved(0);
    shape.style.oneWay = topsOnly;
    solids_.push_back({std::move(shape), topsOnly});
}

WallBuilder::TileId WallBuilder::keep(Stamp stamp) {
    stamps_.push_back(std::move(stamp));
    return static_cast<TileId>(stamps_.size() - 1);
}

WallBuilder::TileId WallBuilder::defineTile(std::vector<ForeignShape> shapes, bool topsOnly,
                                            const TileGrid& grid) {
    bool keepsTops = false;
    for (ForeignShape& shape : shapes)
        keepsTops |= prepare(shape, topsOnly);
    Stamp stamp = maker_.tileOf(shapes, keepsTops, grid);
    if (!stamp.fillsCell || stamp.grid == 0 || keepsTops)
        return keep(std::move(stamp));
    const auto [known, isNew] = fullTiles_.try_emplace({stamp.parts[0].style, stamp.grid});
    return isNew ? known->second = keep(std::move(stamp)) : known->second;
}

void WallBuilder::placeTiles(TileId tile, Vec2 anchor, std::size_t count) {
    constexpr std::size_t mostRuns = 2 * limits::walls;
    const FixedPoint start = toFixed(anchor);
    const FixedPoint step = stamps_[tile].step;
    if (Run* last = runs_.empty() ? nullptr : &runs_.back();
        last && last->stamp == tile &&
        start == last->start + FixedPoint{step.x * last->count, step.y * last->count})
        last->count += count;
    else
        runs_.push_back({start, tile, static_cast<std::uint32_t>(count)});
    if (runs_.size() > mostRuns)
        refuse(ErrorCode::OverLimit,
               CAROM_TEXT("core", "The map has more separate runs of solid tiles than the limit of %1."),
               mostRuns);
}

bool WallBuilder::finish(const ForeignFrame& frame, std::optional<bool> edgeIsWall,
                         const std::optional<Box>& player) {
    const double thickness = std::min(frame.cellSize.x, frame.cellSize.y);
    const bool hasTiles = !runs_.empty();
    // A map of objects alone may have any size, whatever it holds.
    const auto isOnMap = [&](const Box& place) { return frame.area.overlaps(place); };
    bool suitsEdge = !frame.isDrawing && hasWalls() && (!player || isOnMap(*player));
    std::optional<Stamp> border;
    for (auto& [shape, topsOnly] : std::exchange(solids_, {})) {
        pace_.tick();
        suitsEdge &= hasTiles || isOnMap(boundsOf(shape.points));
        if (!topsOnly && isBoxRound(shape, frame.area)) {
            border = maker_.borderOf(boundsOf(shape.points), thickness, shape.style);
        } else if (!topsOnly && player && holdsAllOf(shape, *player)) {
            addAsDrawn(std::move(shape));
        } else {
            runs_.push_back({.stamp = keep(maker_.objectOf(shape, topsOnly))});
        }
    }
    const bool hasEdge = !frame.area.isEmpty() && edgeIsWall.value_or(suitsEdge && !border);
    if (hasEdge) {
        ForeignShape edge = ForeignShape::of(frame.area);
        edge.style.layer = builder_.addLayer({edgeLayerName});
        if (frame.isDrawing)
            addAsDrawn(std::move(edge));
        else
            border = maker_.borderOf(frame.area, thickness, edge.style);
    }
    const auto top = [this](const Run& run) { return topOf(run); };
    if (!std::ranges::is_sorted(runs_, {}, top))
        std::ranges::stable_sort(runs_, {}, top);
    // Solids that fill the map would leave nothing of it.
    if (merge(frame.cellSize, border) || !border || edgeIsWall == true)
        return hasEdge;
    merge(frame.cellSize, {});
    return false;
}

double WallBuilder::topOf(const Run& run) const {
    const Stamp& stamp = stamps_[run.stamp];
    return stamp.bounds.min.y +
           fromFixed({0, run.start.y + std::min<std::int64_t>(0, stamp.step.y * (run.count - 1))}).y;
}

/// Small windows merge faster, as long as most shapes lie in only one. Tiles often come in long runs along a
/// row, which suit a wide one.
Vec2 WallBuilder::windowFor(Vec2 cellSize) const {
    constexpr Vec2 windowCells{32, 8};
    constexpr double fewParts = 2048; // So few need no seams at all.
    constexpr double mostAcrossAShape = 256;
    double parts = 0;
    double squaredSizes = 0;
    double largest = 0;
    for (const Run& run : runs_) {
        const Stamp& stamp = stamps_[run.stamp];
        const double size = stamp.parts.empty() ? 0 : std::max(stamp.bounds.size().x, stamp.bounds.size().y);
        const double count = static_cast<double>(stamp.parts.size()) * run.count;
        parts += count;
        squaredSizes += size * size * count;
        largest = std::max(largest, size);
    }
    const double least = parts <= fewParts
                             ? 4 * limits::coordinate
                             : std::max(2 * std::sqrt(squaredSizes / parts), largest / mostAcrossAShape);
    return {std::max(windowCells.x * cellSize.x, least), std::max(windowCells.y * cellSize.y, least)};
}

bool WallBuilder::merge(Vec2 cellSize, const std::optional<Stamp>& border) {
    const Vec2 window = windowFor(cellSize);
    std::deque<ShapeMerger> mergers;
    for (std::size_t group = 0; group < maker_.groupCount(); ++group)
        mergers.emplace_back(window, builder_, pace_, std::bind_front(&StampMaker::blend, &maker_));
    for (const Stamp::Part& part : border ? std::span(border->parts) : std::span<const Stamp::Part>())
        mergers[part.group].add(part.points, {}, part.style);
    for (const Run& run : runs_) {
        reachInPart(pace_, 1, 2,
                    std::min(1.0, static_cast<double>(++runsMerged_) / static_cast<double>(runs_.size())));
        const Stamp& stamp = stamps_[run.stamp];
        for (const Stamp::Part& part : stamp.parts) {
            mergers[part.group].mergeAbove(topOf(run));
            addRunTo(mergers[part.group], stamp, part, run.start, run.count);
        }
    }
    bool gaveWalls = false;
    for (std::size_t group = 0; group < mergers.size(); ++group) {
        const bool isBordered = border && border->parts[0].group == group;
        gaveWalls |=
            addEdges(mergers[group].finish(), maker_.keepsOnlyTops(group),
                     isBordered ? border->bounds.grown(-1 / fixedPerUnit) : Box::around({}, Box::infinity));
    }
    return gaveWalls || !builder_.expectWalls(0);
}

/// Leaves out what is not in `kept`: the border's outside, and the parts of shapes that stick out beyond it.
bool WallBuilder::addEdges(std::span<const StyledEdge> edges, bool topsOnly, const Box& kept) {
    bool gaveWalls = false;
    for (const StyledEdge& edge : edges) {
        pace_.tick();
        Wall wall = maker_.styleAt(edge.style);
        wall.from = fromFixed(edge.from);
        wall.to = fromFixed(edge.to);
        if (!kept.contains((wall.from + wall.to) / 2)) {
            if (edge.style != StampMaker::edgeStyle)
                builder_.count(
                    CAROM_TEXT("core", "Walls dropped because they lie beyond the map's edge: %1."));
        } else if (!topsOnly || facesUp(wall)) {
            builder_.spendOn(wall.properties, 1);
            builder_.addWall(wall);
            gaveWalls = true;
        }
    }
    return gaveWalls;
}

} // namespace carom
