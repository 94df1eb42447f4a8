#include "play/stage.h"

#include <carom/atlas.h>
#include <carom/text.h>

namespace carom {
namespace {

/// Frames touch if they are this near, and overlap by no more.
constexpr double seamTolerance = 1e-6;

Box shiftedBy(const Box& box, Vec2 shift) {
    return {box.min + shift, box.max + shift};
}

/// The part of a polygon within a box, by Sutherland and Hodgman's algorithm.
std::vector<Vec2> polygonWithin(std::vector<Vec2> points, const Box& box) {
    for (double Vec2::*const axis : {&Vec2::x, &Vec2::y}) {
        for (const auto& [limit, inward] : {std::pair(box.min.*axis, 1.0), std::pair(box.max.*axis, -1.0)}) {
            std::vector<Vec2> kept;
            for (std::size_t index = 0; index < points.size(); ++index) {
                const Vec2 from = points[index];
                const Vec2 to = points[(index + 1) % points.size()];
                const double first = (from.*axis - limit) * inward;
                const double last = (to.*axis - limit) * inward;
                if (first >= 0)
                    kept.push_back(from);
                if (first * last < 0)
                    kept.emplace_back(from + (to - from) * (first / (first - last))).*axis = limit;
            }
            points = std::move(kept);
        }
    }
    return points;
}

} // namespace

Atlas::Atlas(Campaign campaign) : campaign_(std::move(campaign)), neighbours_(size()) {
    for (const CampaignLevel& entry : campaign_.levels) {
        places_.emplace(entry.name, frames_.size());
        frames_.push_back(entry.size    ? Box{entry.corner, entry.corner + *entry.size}
                          : entry.level ? boundsOf(entry.level->walls)
                                        : Box());
    }
    findNeighbours();
}

void Atlas::findNeighbours() {
    std::vector<std::size_t> placed;
    std::vector<Box> boxes;
    for (std::size_t level = 0; level < size(); ++level) {
        if (const std::optional<Vec2>& position = (*this)[level].position;
            position && !frames_[level].isEmpty()) {
            placed.push_back(level);
            boxes.push_back(shiftedBy(frames_[level], *position));
        }
    }
    const BoxTree tree(boxes);
    for (std::size_t index = 0; index < placed.size(); ++index) {
        std::vector<std::size_t>& found = neighbours_[placed[index]];
        tree.forEachOver(boxes[index].grown(seamTolerance), [&](std::size_t other) {
            if (other != index && !boxes[index].grown(-seamTolerance).overlaps(boxes[other]))
                found.push_back(placed[other]);
        });
        std::ranges::sort(found);
    }
}

std::optional<std::size_t> Atlas::find(std::string_view name) const {
    const auto found = places_.find(name);
    return found == places_.end() ? std::nullopt : std::optional(found->second);
}

Vec2 Atlas::shift(std::size_t from, std::size_t to) const {
    return (*this)[from].position.value_or(Vec2{}) - (*this)[to].position.value_or(Vec2{});
}

Segment Atlas::seamOf(std::size_t level, std::size_t neighbour) const {
    const Box& own = frames_[level];
    const Box other = shiftedBy(frames_[neighbour], shift(neighbour, level));
    const auto onOwn = [&own](Vec2 point) {
        const auto snapped = [](double value, double least, double most) {
            return value < least + seamTolerance ? least : value > most - seamTolerance ? most : value;
        };
        return Vec2{snapped(point.x, own.min.x, own.max.x), snapped(point.y, own.min.y, own.max.y)};
    };
    return {onOwn(other.min), onOwn(other.max)};
}

std::optional<Player> Atlas::playerOf(std::size_t level) const {
    const Level* own = (*this)[level].level.get();
    const Level* first = (*this)[start()].level.get();
    if (!own || own->player || !own->balls.empty() || !first)
        return own ? own->player : std::nullopt;
    std::optional<Player> player = first->player;
    if (player) {
        player->position = frames_[level].isEmpty() ? Vec2{} : frames_[level].centre();
        player->layer = noLayer;
    }
    return player;
}

Atlas::Apron Atlas::apronOf(std::size_t level) const {
    Apron apron;
    const std::optional<Player> player = neighbours_[level].empty() ? std::nullopt : playerOf(level);
    if (!player)
        return apron;
    const Box reach = frames_[level].grown(2 * boxShapeOf(*player).outerRadius() + 1);
    WallId id = lastWallIdOf(*(*this)[level].level);
    for (const std::size_t neighbour : neighbours_[level]) {
        const Level* other = (*this)[neighbour].level.get();
        if (!other)
            continue;
        std::vector<WallId> moving;
        for (const Mover& mover : other->movers)
            moving.insert(moving.end(), mover.walls.begin(), mover.walls.end());
        std::ranges::sort(moving);
        const Vec2 offset = shift(neighbour, level);
        for (const Wall& wall : other->walls) {
            const Segment line{wall.from + offset, wall.to + offset};
            const std::optional<Segment> near =
                reach.overlaps(boundsOf(line)) ? clipped(line, reach) : std::nullopt;
            if (near && limits::allows(near->from) && limits::allows(near->to) &&
                !wall.passes.has(passesPlayer) && !std::ranges::binary_search(moving, wall.id))
                apron.walls.push_back(
                    {.id = ++id, .from = near->from, .to = near->to, .oneWay = wall.oneWay});
        }
        if (player->mode != PlayerMode::Platformer)
            addFloorsBeside(level, neighbour, reach, apron.floors);
    }
    return apron;
}

void Atlas::addFloorsBeside(std::size_t level, std::size_t neighbour, const Box& reach,
                            std::vector<Floor>& floors) const {
    const Vec2 offset = shift(neighbour, level);
    const Box frame = shiftedBy(frames_[neighbour], offset);
    const std::vector<Vec2> ground =
        polygonWithin({frame.min, {frame.max.x, frame.min.y}, frame.max, {frame.min.x, frame.max.y}}, reach);
    if (ground.empty() || !std::ranges::all_of(ground, [](Vec2 point) { return limits::allows(point); }))
        return;
    // It covers whatever of the level's own floors juts out of their frame.
    if (!(*this)[level].level->floors.empty())
        floors.push_back({.points = ground});
    const Box strip = boundsOf(ground);
    for (const Floor& floor : (*this)[neighbour].level->floors) {
        if (!strip.overlaps(shiftedBy(boundsOf(floor.points), offset)))
            continue;
        std::vector<Vec2> points = floor.points;
        for (Vec2& point : points)
            point = point + offset;
        if (points = polygonWithin(std::move(points), strip); points.size() >= 3)
            floors.push_back({.points = std::move(points),
                              .height = floor.height,
                              .ceiling = floor.ceiling,
                              .light = floor.light});
    }
}

Level Atlas::played(std::size_t level) const {
    Level copy = (*this)[level].level ? *(*this)[level].level : Level();
    copy.player = playerOf(level);
    Apron apron = apronOf(level);
    std::ranges::move(apron.walls, std::back_inserter(copy.walls));
    std::ranges::move(apron.floors, std::back_inserter(copy.floors));
    return copy;
}

bool Atlas::playsAs(std::size_t level, const Atlas& other, std::size_t otherLevel) const {
    return (*this)[level].level == other[otherLevel].level && playerOf(level) == other.playerOf(otherLevel) &&
           apronOf(level) == other.apronOf(otherLevel);
}

Result<Destination> Atlas::destinationOf(const std::string& leadsTo, const std::string& arrivesAt) const {
    const auto nowhere = [&](const char* pattern) {
        return Error{.message = {pattern, {excerpt(leadsTo), excerpt(arrivesAt)}}};
    };
    const std::optional<std::size_t> index = find(leadsTo);
    if (!index)
        return nowhere(CAROM_TEXT("core", "The campaign has no level “%1”."));
    const Level* level = (*this)[*index].level.get();
    if (!level)
        return nowhere(CAROM_TEXT("core", "The level “%1” could not be read."));
    if (!playerOf(*index))
        return Destination{*index};
    if (arrivesAt.empty() && !level->player)
        return nowhere(CAROM_TEXT("core", "The level “%1” has no start."));
    if (arrivesAt.empty())
        return Destination{*index, level->player.value_or(Player{}).position};
    const auto marker = std::ranges::find(level->markers, arrivesAt, &Marker::name);
    if (marker == level->markers.end())
        return nowhere(CAROM_TEXT("core", "The level “%1” has no marker “%2”."));
    return Destination{*index, marker->position};
}

WallId lastWallIdOf(const Level& level) {
    return level.walls.empty() ? 0 : std::ranges::max_element(level.walls, {}, &Wall::id)->id;
}

} // namespace carom
