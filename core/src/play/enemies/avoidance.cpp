#include "play/enemies/avoidance.h"

#include "collision/geometry/tolerances.h"

#include <carom/simulation.h>

namespace carom {
namespace {

/// Only a heap of walkers that start in each other has more.
constexpr std::size_t mostNeighbours = 32;
/// A share of the radius. Walkers keep this far apart, which spares them the cost of a collision.
constexpr double elbowRoom = 0.02;
/// A walker gives way wholly to one that closes on it this many times more slowly. Were it to yield
/// only as much as it is pressed, the urge would fade within a crowd, and arches would stand in doorways.
constexpr double meekness = 64;
/// Of its speed. One that fled as fast as the other comes would be herded along, and never be passed.
constexpr double retreatShare = 0.5;

Box reachOf(const Avoidance::Walker& walker) {
    return Box::around(walker.position, walker.radius * (1 + elbowRoom) + walker.speed * stepSeconds);
}

/// A wall turns a walker, as into a doorway, and the others must make room for the way that it really goes.
Vec2 alongWalls(const Colliders& walls, const Avoidance::Walker& walker, Vec2 velocity) {
    const auto hit = velocity == Vec2{}
                         ? std::nullopt
                         : walls.cast({walker.position, velocity * stepSeconds, walker.radius}, 0);
    if (!hit)
        return velocity;
    const Vec2 normal = hit->first.normal;
    const Vec2 left = velocity - normal * dot(velocity, normal) * (1 - hit->second);
    return normalized(left) * length(velocity);
}

} // namespace

void Avoidance::settle(const Colliders& walls) {
    if (walkers.size() < 2)
        return;
    double widths = 0;
    order_.clear();
    for (std::uint32_t index = 0; index < walkers.size(); ++index) {
        widths += reachOf(walkers[index]).size().x;
        order_.emplace_back(walkers[index].wayLeft, walkers[index].position.x, walkers[index].position.y,
                            index);
    }
    std::ranges::sort(order_);
    grid_.reset(walkers.size(), 1.1 * widths / static_cast<double>(walkers.size()) + tolerance::storage);
    for (std::uint32_t index = 0; index < walkers.size(); ++index)
        grid_.add(grid_.areaOf(reachOf(walkers[index])), {index});
    hasSettled_.assign(walkers.size(), 0);
    urges_.resize(walkers.size());
    for (const auto& [wayLeft, x, y, index] : order_) {
        findNeighbours(index);
        const Vec2 urge = keepingClear(givingWay(index), false);
        urges_[index] = neighbours_.empty() ? urge : alongWalls(walls, walkers[index], urge);
        walkers[index].velocity = keepingClear(urges_[index], true);
        hasSettled_[index] = 1;
    }
}

void Avoidance::findNeighbours(std::uint32_t index) {
    const Walker& self = walkers[index];
    neighbours_.clear();
    grid_.forEachOver(grid_.areaOf(reachOf(self)), [&](BodyGrid::Listing listing) {
        if (listing.body == index || std::ranges::count(neighbours_, listing.body, &Neighbour::walker) > 0)
            return BodyGrid::Next::GoOn;
        const Walker& other = walkers[listing.body];
        const Vec2 apart = self.position - other.position;
        const double size = length(apart);
        const double gap = size - (self.radius + other.radius) * (1 + elbowRoom);
        if (gap < (self.speed + other.speed) * stepSeconds)
            neighbours_.push_back({listing.body, size > 0 ? apart / size : Vec2{}, gap});
        return neighbours_.size() < mostNeighbours ? BodyGrid::Next::GoOn : BodyGrid::Next::Stop;
    });
    // Those at one point part along lines of their own.
    const auto isEarlierTwin = [&](const Neighbour& other) {
        return other.away == Vec2{} && other.walker < index;
    };
    const auto twins = static_cast<double>(std::ranges::count_if(neighbours_, isEarlierTwin));
    for (Neighbour& neighbour : neighbours_) {
        if (neighbour.away == Vec2{})
            neighbour.away = directionOf(137.5 * twins);
    }
    // The grid's order depends on walkers that are far away.
    std::ranges::sort(neighbours_, {}, [](const Neighbour& other) {
        return std::tie(other.gap, other.away.x, other.away.y, other.walker);
    });
}

Vec2 Avoidance::givingWay(std::uint32_t index) const {
    const Walker& self = walkers[index];
    Vec2 push;
    for (const auto& [walker, away, gap] : neighbours_) {
        if (hasSettled_[walker] == 0)
            continue;
        const Vec2 urge = urges_[walker];
        const double closing = dot(urge, away) - std::max(gap, 0.0) * stepsPerSecond / 2;
        if (gap < -4 * elbowRoom * self.radius && self.wayLeft < Box::infinity)
            push = push + away * self.speed;
        else if (closing > 0) // It also steps out of the other's line, to the right if it is right in it.
            push = push +
                   (away + normalized(leftOf(urge)) * (dot(away, leftOf(urge)) > 0 ? 0.5 : -0.5)) * closing;
    }
    if (push == Vec2{})
        return self.velocity;
    const double share = std::min(1.0, meekness * length(push) / std::max(self.speed, tolerance::shortest));
    const Vec2 retreat = normalized(push) * (self.speed * retreatShare);
    return self.velocity * (1 - share) + retreat * share;
}

Vec2 Avoidance::keepingClear(Vec2 velocity, bool ofAll) const {
    const auto counts = [&](const Neighbour& neighbour) {
        return ofAll || hasSettled_[neighbour.walker] != 0;
    };
    const auto allowed = [](const Neighbour& neighbour) {
        return std::max(neighbour.gap, 0.0) * stepsPerSecond / 2;
    };
    // First it slides round each, and then slows for those that this has turned it towards.
    for (const Neighbour& neighbour : neighbours_) {
        if (const double excess = -dot(velocity, neighbour.away) - allowed(neighbour);
            excess > 0 && counts(neighbour))
            velocity = velocity + neighbour.away * excess;
    }
    for (const Neighbour& neighbour : neighbours_) {
        if (const double closing = -dot(velocity, neighbour.away);
            closing > allowed(neighbour) + tolerance::skin && counts(neighbour))
            velocity = velocity * (allowed(neighbour) / closing);
    }
    return velocity;
}

} // namespace carom
