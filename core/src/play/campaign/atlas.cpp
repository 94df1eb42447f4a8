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

std::vector<Wall> Atlas::apronOf(std::size_t level) const {
    std::vector<Wall> apron;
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
                apron.push_back({.id = ++id, .from = near->from, .to = near->to, .oneWay = wall.oneWay});
        }
    }
    return apron;
}

Level Atlas::played(std::size_t level) const {
    Level copy = (*this)[level].level ? *(*this)[level].level : Level();
    copy.player = playerOf(level);
    std::ranges::move(apronOf(level), std::back_inserter(copy.walls));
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
