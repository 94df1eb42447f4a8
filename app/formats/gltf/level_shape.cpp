#include "formats/gltf/level_shape.h"

#include <carom/query.h>

namespace carom {
namespace {

using raycaster::FloorBeside;
using raycaster::onBorder;

/// Cuts the line where the world's walls cross it, or end on it.
std::vector<Segment> cutByWalls(const Segment& line, const World& world) {
    const Vec2 along = normalized(line.to - line.from);
    const auto wayTo = [&](Vec2 point) { return dot(point - line.from, along); };
    const Box box = boundsOf(line).grown(onBorder);
    std::vector<WallId> near;
    Query(world).overlapBox(box.min, box.max, near);
    std::vector<double> cuts;
    for (const WallId id : near) {
        const Segment other = segmentOf(Query(world).wall(id).value_or(Wall()));
        for (const Vec2 end : {other.from, other.to}) {
            if (distance(line, end) <= onBorder)
                cuts.push_back(wayTo(end));
        }
        if (const std::optional<Vec2> point = crossingOf(line, other))
            cuts.push_back(wayTo(*point));
    }
    std::ranges::sort(cuts);
    std::vector<Segment> pieces{line};
    for (const double cut : cuts) {
        if (cut - wayTo(pieces.back().from) > 2 * onBorder && wayTo(line.to) - cut > 2 * onBorder) {
            pieces.back().to = line.from + along * cut;
            pieces.push_back({pieces.back().to, line.to});
        }
    }
    return pieces;
}

/// Borders that meet may differ by rounding, and trapezoids need the very same corner.
Vec2 onFineGrid(Vec2 point) {
    constexpr double steps = 1024;
    return Vec2{std::round(point.x * steps), std::round(point.y * steps)} / steps;
}

} // namespace

LevelShape::LevelShape(const Level& level, std::vector<FloorQuad> ground, Pace& pace)
    : level_(level), floors_(level.floors.size() + 1), lifts_(level.floors.size() + 1) {
    if (level.floors.empty()) {
        floors_[0].area = std::move(ground);
        return;
    }
    groundPieces_ = static_cast<FloorIndex>(ground.size());
    std::vector<Floor> all;
    all.reserve(ground.size() + level.floors.size());
    for (const FloorQuad& piece : ground)
        all.push_back({.points = {piece.begin(), piece.end()}});
    std::unordered_map<std::uint64_t, std::size_t> placeOfId;
    for (const Floor& floor : level.floors) {
        all.push_back({.points = floor.points});
        placeOfId.emplace(floor.id, all.size() - ground.size());
    }
    map_ = FloorMap(all, [&pace](double /*share*/) {
        pace.poll();
        return true;
    });
    for (const Wall& wall : level.walls)
        walls_.emplace(wall.id, &wall);
    for (const Mover& mover : level.movers) {
        moving_.insert(moving_.end(), mover.walls.begin(), mover.walls.end());
        for (const std::uint64_t id : mover.floors) {
            if (const auto place = placeOfId.find(id); place != placeOfId.end())
                lifts_[place->second].push_back(&mover);
        }
    }
    std::ranges::sort(moving_);

    const World world(level);
    std::vector<std::vector<Segment>> outlines(floors_.size());
    for (const Border& border : map_.borders()) {
        pace.tick();
        const FloorIndex front = beside(border.front).floor;
        const FloorIndex back = beside(border.back).floor;
        const Segment side{onFineGrid(border.segment.from), onFineGrid(border.segment.to)};
        if (front == back && border.front != noFloor && border.back != noFloor)
            continue;
        if (border.back != noFloor)
            outlines[back + 1].push_back(side);
        if (border.front != noFloor)
            outlines[front + 1].push_back({side.to, side.from});
        if (front != back)
            addFaces(border, world);
    }
    for (std::size_t index = 0; index < floors_.size(); ++index)
        floors_[index].area = trapezoidsOf(outlines[index], pace);
}

FloorBeside LevelShape::beside(FloorIndex mapped) const {
    if (mapped < groundPieces_)
        return {};
    const Floor& floor = level_.floors[mapped - groundPieces_];
    return {mapped - groundPieces_, {floor.height, floor.ceiling.value_or(Box::infinity)}};
}

bool LevelShape::fillsOpening(const Wall& wall) const {
    return wall.passes.has(passesSight) || std::ranges::binary_search(moving_, wall.id);
}

double LevelShape::heightUnder(Vec2 centre, double radius) const {
    double highest = -Box::infinity;
    map_.forEachUnder(centre, radius,
                      [&](FloorIndex floor) { highest = std::max(highest, beside(floor).heights.floor); });
    return highest;
}

void LevelShape::addFaces(const Border& border, const World& world) {
    const FloorBeside front = beside(border.front);
    const FloorBeside back = beside(border.back);
    for (const Segment& piece : cutByWalls(border.segment, world)) {
        std::vector<WallId> standing;
        Query(world).overlapCircle((piece.from + piece.to) / 2, onBorder, standing);
        if (std::ranges::any_of(standing, [&](WallId id) { return !fillsOpening(*walls_.at(id)); }))
            continue;
        const Segment reversed{piece.to, piece.from};
        addRiser(piece, front, back);
        addRiser(reversed, back, front);
        const bool isBackLower = back.heights.ceiling < front.heights.ceiling;
        const FloorBeside& low = isBackLower ? back : front;
        double top = (isBackLower ? front : back).heights.ceiling;
        if (top == Box::infinity && low.heights.ceiling < top)
            top = raycaster::eavesOf(
                border.segment, low.heights.ceiling, world,
                [this](WallId id) -> const Wall& { return *walls_.at(id); },
                [this](Vec2 point) { return floorAt(point); });
        if (top > low.heights.ceiling)
            floors_[low.floor + 1].lintels.push_back(
                {isBackLower ? piece : reversed, {low.heights.ceiling, 0, top}});
    }
}

/// That of the floor behind the line, if it is ever the higher.
void LevelShape::addRiser(const Segment& line, const FloorBeside& front, const FloorBeside& back) {
    // How far the lifts of one floor, and not of the other, can take it up or down.
    const auto travel = [&](FloorIndex floor, FloorIndex other, double upward) {
        double sum = 0;
        for (const Mover* lift : liftsOf(floor))
            sum +=
                std::ranges::count(liftsOf(other), lift) > 0 ? 0 : std::max(upward * riseOf(*lift, 1), 0.0);
        return sum;
    };
    const double foot =
        front.heights.floor - travel(front.floor, back.floor, -1) - travel(back.floor, front.floor, 1);
    if (foot < back.heights.floor)
        floors_[back.floor + 1].risers.push_back({line, {foot, back.heights.floor, back.heights.floor}});
}

std::vector<UprightFace> LevelShape::facesOf(const Wall& wall) const {
    if (level_.floors.empty())
        return {{segmentOf(wall), {0, 0, wall.height}}};
    std::vector<UprightFace> faces;
    for (const Segment& piece : cutByWalls(segmentOf(wall), map_.world())) {
        const auto [front, back] =
            raycaster::floorsBeside(piece, [this](Vec2 point) { return floorAt(point); });
        const raycaster::WallHeights heights =
            raycaster::wallHeightsOf(wall, front, back, fillsOpening(wall));
        if (!faces.empty() && faces.back().heights == heights)
            faces.back().line.to = piece.to;
        else
            faces.push_back({piece, heights});
    }
    std::erase_if(faces, [](const UprightFace& face) { return face.heights.head <= face.heights.foot; });
    return faces;
}

} // namespace carom
