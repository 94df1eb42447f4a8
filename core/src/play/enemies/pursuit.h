#pragma once

#include "paths/navigator.h"
#include "play/enemies/avoidance.h"
#include "play/stage.h"

#include <atomic>

namespace carom {

/// Where the copies of a game leave their navigator between steps, so that a new copy need not learn the
/// level again. Any thread may come to it.
class NavigatorCache {
public:
    NavigatorCache() = default;
    NavigatorCache(const NavigatorCache&) = delete;
    NavigatorCache& operator=(const NavigatorCache&) = delete;
    ~NavigatorCache() { put(nullptr); }

    /// A new one, if another thread has it.
    std::unique_ptr<Navigator> take();
    void put(std::unique_ptr<Navigator> navigator) { delete spare_.exchange(navigator.release()); }

private:
    std::atomic<Navigator*> spare_ = nullptr;
};

/// Decides where each enemy walks. All that it decides is in the game's state, and what it keeps only spares
/// work.
class Pursuit {
public:
    /// The velocity that each enemy that is not hidden wants in this step. Those that have seen the player
    /// are marked already.
    std::span<const Avoidance::Walker> steer(const Stage& stage, const Colliders& walls, Game::State& state);
    void shareCacheWith(const Pursuit& other) { cache_ = other.cache_; }

private:
    void planChases(Game::State& state);
    void planPatrol(const Marker& marker, EnemyState& enemy);
    bool takeWay(Router& router, EnemyState& enemy, Vec2 goal);
    /// True if the way has run out short of the goal.
    bool dropPassedPoints(const Marker& marker, EnemyState& enemy, Vec2 goal, bool hasLedges) const;

    std::shared_ptr<NavigatorCache> cache_ = std::make_shared<NavigatorCache>();
    std::unique_ptr<Navigator> navigator_;                ///< Only during a step.
    std::vector<std::pair<double, std::size_t>> chasers_; ///< Those that need a way, with their radii.
    std::vector<PathPoint> way_;
    Avoidance avoidance_;
};

} // namespace carom
