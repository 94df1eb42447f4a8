#include "play/enemies/pursuit.h"

namespace carom {
namespace {

/// Every so many steps one of so many teams looks for new ways, in one search.
constexpr std::uint64_t stepsBetweenTeams = 8;
constexpr std::uint64_t teams = 4;
/// An enemy remembers about this much of its way.
constexpr std::size_t pointsAhead = 6;
/// About as many as a level of 30,000 walls has. An enemy that is farther off makes straight for the player.
constexpr std::size_t mostPortalsInAChase = 10'000;
/// Stored recordings depend on the enemies' ways, and so on these.
constexpr ClusterSettings enemyClusters{.size = 64, .isWeighted = false, .detail = Detail::Fine};
/// Units. Nearer than this, it has arrived.
constexpr double arrival = 1e-3;

/// In radii. Nearer than this to a corner of its way, it goes on, and slides round the wall's end if it must.
constexpr double nearEnough = 0.25;

/// A hash of its start, so that other enemies do not change it.
std::uint64_t teamOf(const Marker& marker) {
    constexpr std::uint64_t golden = 0x9E3779B97F4A7C15U;
    const auto bitsOf = [](double coordinate) {
        return std::rotl(std::bit_cast<std::uint64_t>(coordinate + 0.0), 32);
    };
    return ((bitsOf(marker.position.x) * golden ^ bitsOf(marker.position.y)) * golden >> 32U) % teams;
}

Vec2 patrolGoalOf(const Marker& marker, const EnemyState& enemy) {
    return enemy.patrolStop < marker.enemyPatrol.size() ? marker.enemyPatrol[enemy.patrolStop]
                                                        : marker.position;
}

void turnToNextStop(const Marker& marker, EnemyState& enemy) {
    enemy.patrolStop = (enemy.patrolStop + 1) % (marker.enemyPatrol.size() + 1);
}

std::optional<Vec2> goalOf(const Marker& marker, const EnemyState& enemy,
                           const std::optional<Player>& player) {
    if (marker.enemyWalks)
        return std::nullopt;
    if (enemy.chasing)
        return player && isComputable({player->position}) ? std::optional(player->position) : std::nullopt;
    return marker.enemyPatrol.empty() ? std::nullopt : std::optional(patrolGoalOf(marker, enemy));
}

Avoidance::Walker walkerOf(const Marker& marker, const EnemyState& enemy, const std::optional<Vec2>& goal) {
    Avoidance::Walker walker{enemy.position, bodyRadius(marker.enemyRadius), marker.enemySpeed};
    if (!goal || enemy.isWaiting)
        return walker;
    const Vec2 ahead = (enemy.way.empty() ? *goal : enemy.way.front()) - enemy.position;
    walker.velocity = normalized(ahead) * std::min(marker.enemySpeed, length(ahead) * stepsPerSecond);
    Vec2 reached = enemy.position;
    walker.wayLeft = enemy.wayBeyond;
    for (const Vec2 point : enemy.way)
        walker.wayLeft += distance(std::exchange(reached, point), point);
    if (enemy.wayBeyond == 0)
        walker.wayLeft += distance(reached, *goal);
    return walker;
}

} // namespace

std::unique_ptr<Navigator> NavigatorCache::take() {
    std::unique_ptr<Navigator> spare(spare_.exchange(nullptr));
    return spare ? std::move(spare)
                 : std::make_unique<Navigator>(BodyType::Enemy, WallFilter(), enemyClusters);
}

std::span<const Avoidance::Walker> Pursuit::steer(const Stage& stage, const Colliders& walls,
                                                  Game::State& state) {
    std::vector<EnemyState>& enemies = state.situation.enemies;
    const std::optional<Player>& player = state.bodies.player;
    chasers_.clear();
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        const Marker& marker = stage.enemies[index];
        EnemyState& enemy = enemies[index];
        const std::optional<Vec2> goal = goalOf(marker, enemy, player);
        if (!goal || marker.enemySpeed == 0 || enemy.hidden)
            continue;
        if (!navigator_) {
            navigator_ = cache_->take();
            navigator_->follow(walls.still().grid, stage.sharedMovers(), state.situation.movers);
        }
        const bool hasArrived = !enemy.chasing && distance(enemy.position, *goal) < arrival;
        if (hasArrived)
            turnToNextStop(marker, enemy);
        const bool isLost = dropPassedPoints(marker, enemy, *goal, stage.withLedges.has_value()) ||
                            !std::exchange(enemy.hasPlan, true);
        if (!hasArrived && !isLost &&
            (state.step + teamOf(marker) * stepsBetweenTeams) % (teams * stepsBetweenTeams) != 0)
            continue;
        enemy.way.clear();
        enemy.wayBeyond = 0;
        enemy.isWaiting = false;
        if (enemy.chasing)
            chasers_.emplace_back(bodyRadius(marker.enemyRadius), index);
        else
            planPatrol(marker, enemy);
    }
    planChases(state);

    avoidance_.walkers.clear();
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        const Marker& marker = stage.enemies[index];
        if (!enemies[index].hidden)
            avoidance_.walkers.push_back(
                walkerOf(marker, enemies[index], goalOf(marker, enemies[index], player)));
    }
    if (navigator_) {
        cache_->put(std::move(navigator_));
        avoidance_.settle(walls);
    }
    return avoidance_.walkers;
}

bool Pursuit::dropPassedPoints(const Marker& marker, EnemyState& enemy, Vec2 goal, bool hasLedges) const {
    const double radius = bodyRadius(marker.enemyRadius);
    while (!enemy.way.empty()) {
        // In a crowd it may never get to the point itself.
        const double gap = distance(enemy.position, enemy.way.front());
        const Vec2 next = enemy.way.size() > 1 ? enemy.way[1] : goal;
        const bool endsShort = enemy.way.size() == 1 && enemy.wayBeyond > 0;
        // A way that turns back leads into the end of a ledge, from a stair beside it. That corner cannot be
        // cut.
        const bool turnsBack =
            hasLedges && dot(enemy.way.front() - enemy.position, next - enemy.way.front()) < 0;
        if (gap >= arrival + (turnsBack ? 0 : radius * nearEnough) &&
            (gap > 2 * radius || !(endsShort || navigator_->terrain().isClear(enemy.position, next, radius))))
            return false;
        enemy.way.erase(enemy.way.begin());
    }
    return enemy.wayBeyond > 0;
}

void Pursuit::planChases(Game::State& state) {
    std::ranges::sort(chasers_);
    for (auto next = chasers_.begin(); next != chasers_.end();) {
        const Terrain& terrain = navigator_->terrain();
        const double radius = next->first;
        // A larger body cannot stand everywhere that the player can.
        const std::optional<Vec2> goal = terrain.roomNear(state.bodies.player->position, radius);
        Router* router = nullptr;
        for (; next != chasers_.end() && next->first == radius; ++next) {
            EnemyState& enemy = state.situation.enemies[next->second];
            if (!goal || !ClusterTree::holds(*goal) || !ClusterTree::holds(enemy.position) ||
                terrain.isClear(enemy.position, *goal, radius))
                continue;
            if (!router) {
                router = &navigator_->routerFor(radius);
                router->aimAt(*goal, std::nullopt, mostPortalsInAChase);
            }
            takeWay(*router, enemy, *goal);
        }
    }
}

/// A point that it cannot get to is left out of this round.
void Pursuit::planPatrol(const Marker& marker, EnemyState& enemy) {
    const double radius = bodyRadius(marker.enemyRadius);
    const Vec2 goal = patrolGoalOf(marker, enemy);
    if (ClusterTree::holds(enemy.position) &&
        navigator_->terrain().wallWithin(goal, radius - tolerance::skin) == 0) {
        if (navigator_->terrain().isClear(enemy.position, goal, radius))
            return;
        Router& router = navigator_->routerFor(radius);
        router.aimAt(goal, enemy.position, mostPortalsInAChase);
        if (takeWay(router, enemy, goal))
            return;
    }
    turnToNextStop(marker, enemy);
    enemy.isWaiting = true;
}

bool Pursuit::takeWay(Router& router, EnemyState& enemy, Vec2 goal) {
    if (router.find(enemy.position, pointsAhead, way_) != Path::Outcome::Found)
        return false;
    double known = 0;
    for (std::size_t index = 1; index < way_.size(); ++index)
        known += distance(way_[index - 1].position, way_[index].position);
    const bool isWhole = way_.back().position == goal;
    enemy.wayBeyond = isWhole ? 0 : std::max(router.length() - known, arrival);
    router.pullTaut(way_);
    for (std::size_t index = 1; index + (isWhole ? 1 : 0) < way_.size(); ++index)
        enemy.way.push_back(way_[index].position);
    return true;
}

} // namespace carom
