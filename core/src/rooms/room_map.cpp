#include "rooms/doorways.h"
#include "rooms/grounds.h"

#include <carom/editing.h>
#include <carom/inspect.h>
#include <carom/pace.h>

#include <unordered_set>

#include <cstring>

namespace carom {
namespace {

using rooms::Subdivision;
using rooms::WallGraph;

/// In the player's radii.
constexpr double widestDoorway = 10;

bool isPassable(const Wall& wall) {
    return wall.oneWay || wall.passes.has(passesPlayer);
}

std::vector<WallGraph::Side> shownSidesOf(const Level& level) {
    std::unordered_set<WallId> moving;
    for (const Mover& mover : level.movers)
        moving.insert(mover.walls.begin(), mover.walls.end());
    std::vector<WallGraph::Side> sides;
    sides.reserve(level.walls.size());
    for (const Wall& wall : level.walls) {
        using enum WallGraph::EdgeKind;
        if (level.layers[wall.layer].visible)
            sides.push_back({segmentOf(wall), moving.contains(wall.id) ? Moving
                                              : isPassable(wall)       ? Passable
                                                                       : Solid});
    }
    return sides;
}

Subdivision subdivisionOf(const std::vector<WallGraph::Side>& sides, rooms::Openings openings, double radius,
                          const Progress& progress = {}) {
    Pace pace(progress);
    WallGraph graph(sides, pace);
    closeDoorways(graph, sides, openings, widestDoorway * radius, pace);
    return {std::move(graph), pace};
}

/// Whether `partOf` is the same for each thing before and after. It gets null for one that is not there.
template <typename T>
bool isKeptBy(const Edit& edit, const auto& partOf) {
    const auto isKeptIn = [&](const std::vector<T>& things, const std::vector<T>& others) {
        return std::ranges::all_of(
            things, [&](const T& thing) { return partOf(&thing) == partOf(findById<T>(others, thing.id)); });
    };
    const auto& [before, after] = edit.of<T>();
    return isKeptIn(before, after) && isKeptIn(after, before);
}

bool giveSameRooms(const LevelSettings& a, const LevelSettings& b) {
    const auto [own, other] = std::ranges::mismatch(a.layers, b.layers, {}, &Layer::visible, &Layer::visible);
    return (own == a.layers.end() || other == b.layers.end()) && a.physics.gravity == b.physics.gravity &&
           a.notes.meantToBeOpen == b.notes.meantToBeOpen && a.notes.tile == b.notes.tile;
}

/// A scanline fill. Each border adds the change in the ground's number at the pixel where it crosses a row,
/// and a running sum along the row gives the ground.
class StepMask {
public:
    StepMask(const Box& area, int columns, int rows)
        : pixel_{area.size().x / columns, area.size().y / rows},
          // Just off the middle, where no drawn wall or corner lies exactly.
          first_(area.min + Vec2{pixel_.x * 0.50137, pixel_.y * 0.50291}), columns_(columns), rows_(rows),
          steps_(static_cast<std::size_t>(columns) * rows), firstColumn_(rows) {}

    /// Where the first pixel is sampled.
    Vec2 first() const { return first_; }

    /// `step` is from the border's left to its right.
    void add(const Segment& border, int step) {
        const Vec2 from = inPixels(border.from);
        const Vec2 to = inPixels(border.to);
        if ((from.x < 0) != (to.x < 0)) {
            const double y = from.y + (to.y - from.y) * (from.x / (from.x - to.x));
            if (y >= 0 && y < rows_ - 1)
                firstColumn_[static_cast<std::size_t>(y) + 1] += from.x < 0 ? step : -step;
        }
        const auto rowAfter = [this](double y) {
            return static_cast<int>(std::clamp(y + 1, 0.0, 1.0 * rows_));
        };
        for (int row = rowAfter(std::min(from.y, to.y)), end = rowAfter(std::max(from.y, to.y)); row < end;
             ++row) {
            const double x = from.x + (to.x - from.x) * ((row - from.y) / (to.y - from.y));
            if (x >= 0 && x < columns_ - 1) {
                Ground& sum =
                    steps_[static_cast<std::size_t>(row) * columns_ + static_cast<std::size_t>(x) + 1];
                sum = static_cast<Ground>(static_cast<int>(sum) + (to.y < from.y ? step : -step));
            }
        }
    }

    std::vector<Ground> finish(Ground atFirst) {
        auto rowStart = static_cast<int>(atFirst);
        for (int row = 0; row < rows_; ++row) {
            auto sum = static_cast<std::uint8_t>(rowStart += firstColumn_[row]);
            Ground* next = &steps_[static_cast<std::size_t>(row) * columns_];
            for (const Ground* end = next + columns_; next != end;) {
                // Most pixels have no step, and go by many at a time.
                static constexpr std::array<Ground, 16> none{};
                const auto ground = [&sum] { return std::min(static_cast<Ground>(sum), Ground::Solid); };
                while (end - next >= std::ssize(none) && std::memcmp(next, none.data(), none.size()) == 0)
                    next = std::fill_n(next, none.size(), ground());
                for (auto left = std::min(end - next, std::ssize(none)); left > 0; --left, ++next) {
                    sum += static_cast<std::uint8_t>(*next);
                    *next = ground();
                }
            }
        }
        return std::move(steps_);
    }

private:
    Vec2 inPixels(Vec2 point) const {
        return {(point.x - first_.x) / pixel_.x, (point.y - first_.y) / pixel_.y};
    }

    Vec2 pixel_;
    Vec2 first_;
    int columns_;
    int rows_;
    std::vector<Ground> steps_;
    std::vector<int> firstColumn_;
};

} // namespace

struct RoomMap::Parts {
    Subdivision subdivision;
    std::vector<Ground> grounds;
    bool isOutsideSolid = false;
    std::uint32_t playersFace = Subdivision::outside;

    /// In the ground's number, from the border's left to its right.
    int stepAt(const Subdivision::Border& border) const {
        return static_cast<int>(grounds[border.right]) - static_cast<int>(grounds[border.left]);
    }
};

RoomMap::RoomMap(const Level& level, const Progress& progress, bool hasNeighbours)
    : parts_(std::make_unique<Parts>(
          Parts{subdivisionOf(shownSidesOf(level), rooms::Openings::BetweenLooseEnds,
                              rooms::agentRadiusOf(level, boundsOf(level.walls)), progress)})) {
    Subdivision& subdivision = parts_->subdivision;
    if (level.player)
        parts_->playersFace = subdivision.at(level.player->position);
    parts_->grounds = rooms::groundsOf(subdivision, level, hasNeighbours);
    parts_->isOutsideSolid = rooms::isOutsideSolid(
        subdivision, level, [this](std::uint32_t face) { return parts_->grounds[face] == Ground::Floor; });
    const std::vector<bool> linked =
        level.player ? rooms::facesLinkedToPlayer(subdivision, level) : std::vector<bool>();
    for (std::uint32_t face = 1; face < subdivision.faces.size(); ++face) {
        const Ground ground = parts_->grounds[face];
        const Box bounds = boundsOf(subdivision.faces[face].outlines.front());
        if (ground != Ground::Void)
            enclosures_.push_back({ground, std::move(subdivision.faces[face].outlines), bounds,
                                   ground == Ground::Floor && level.player && !linked[face]});
    }
    subdivision.faces = {};
}

RoomMap::~RoomMap() = default;

Ground RoomMap::groundAt(Vec2 point) const {
    return parts_->grounds[parts_->subdivision.at(point)];
}

bool RoomMap::isOutsideSolid() const {
    return parts_->isOutsideSolid;
}

bool RoomMap::isSolidAt(Vec2 point) const {
    const std::uint32_t face = parts_->subdivision.at(point);
    return face == Subdivision::outside ? isOutsideSolid() : parts_->grounds[face] != Ground::Floor;
}

std::vector<Ground> RoomMap::mask(const Box& area, int columns, int rows) const {
    const Subdivision& subdivision = parts_->subdivision;
    StepMask mask(area, columns, rows);
    const auto add = [&](const Subdivision::Border& border) {
        if (const int step = parts_->stepAt(border))
            mask.add(border.segment, step);
    };
    // Reading every border beats asking the grid once a fair part of the level is wanted.
    const Vec2 size = subdivision.bounds.size();
    if (std::min(area.size().x, size.x) * std::min(area.size().y, size.y) * 24 > size.x * size.y) {
        std::ranges::for_each(subdivision.borders, add);
    } else {
        for (const WallId id : wallsIn(subdivision.world, area))
            add(subdivision.borders[id - 1]);
    }
    return mask.finish(groundAt(mask.first()));
}

Box RoomMap::differenceFrom(const RoomMap& other) const {
    using Boundary = std::tuple<double, double, double, double, int>;
    const auto boundariesOf = [](const Parts& parts) {
        std::vector<Boundary> boundaries;
        for (const Subdivision::Border& border : parts.subdivision.borders) {
            const auto& [from, to] = border.segment;
            if (const int step = parts.stepAt(border))
                boundaries.emplace_back(from.x, from.y, to.x, to.y, step);
        }
        std::ranges::sort(boundaries);
        return boundaries;
    };
    std::vector<Boundary> differing;
    std::ranges::set_symmetric_difference(boundariesOf(*parts_), boundariesOf(*other.parts_),
                                          std::back_inserter(differing));
    Box area;
    for (const auto& [fromX, fromY, toX, toY, step] : differing)
        area.include(Box::spanning({fromX, fromY}, {toX, toY}));
    return area;
}

bool RoomMap::holdsAfter(const Edit& edit) const {
    const Subdivision& subdivision = parts_->subdivision;
    const auto asSide = [](const Wall* wall) {
        return wall ? std::optional(std::tuple(wall->from, wall->to, wall->layer, isPassable(*wall)))
                    : std::nullopt;
    };
    const auto asStart = [&](const Player* player) {
        return player
                   ? std::optional(std::tuple(subdivision.at(player->position), player->radius, player->mode))
                   : std::nullopt;
    };
    // A thing makes a floor of the face that it is in, which the player's is anyway.
    const auto asSeed = [&](const auto* thing) {
        const std::uint32_t face = thing ? subdivision.at(thing->position) : Subdivision::outside;
        return face == parts_->playersFace ? Subdivision::outside : face;
    };
    const auto asLink = [](const Zone* zone) {
        return zone && zone->teleport ? std::optional(std::pair(zone->points, zone->teleport)) : std::nullopt;
    };
    return isKeptBy<Wall>(edit, asSide) && isKeptBy<Player>(edit, asStart) && isKeptBy<Ball>(edit, asSeed) &&
           isKeptBy<Marker>(edit, asSeed) && isKeptBy<Zone>(edit, asLink) &&
           isKeptBy<Mover>(edit,
                           [](const Mover* mover) { return mover ? mover->walls : std::vector<WallId>(); }) &&
           std::ranges::equal(edit.settings.before, edit.settings.after, giveSameRooms);
}

std::vector<Vec2> roomAround(const Level& level, const World& world, Vec2 point) {
    constexpr std::size_t maxWalls = 200'000;
    const double radius =
        rooms::agentRadiusOf(level, level.player ? Box::around({}, 128) : boundsOf(level.walls));
    const double margin =
        2 * widestDoorway * radius; // Within this of its edge, the window shows false doorways.
    for (Box window = Box::around(point, 3 * margin);; window = window.grown(window.size().x)) {
        const std::vector<WallId> ids = wallsIn(world, window);
        if (ids.size() > maxWalls)
            return {};
        std::vector<WallGraph::Side> sides;
        for (const WallId id : ids) {
            if (const Wall& wall = *findById<Wall>(level.walls, id); level.layers[wall.layer].visible)
                sides.push_back({segmentOf(wall)});
        }
        Subdivision subdivision = subdivisionOf(sides, rooms::Openings::All, radius);
        const std::uint32_t face = subdivision.at(point);
        std::vector<Vec2> outline = face == Subdivision::outside
                                        ? std::vector<Vec2>()
                                        : std::move(subdivision.faces[face].outlines.front());
        const Box needed = boundsOf(outline).grown(margin);
        if (ids.size() >= world.wallCount() ||
            (!outline.empty() && window.contains(needed.min) && window.contains(needed.max)))
            return outline;
    }
}

} // namespace carom
