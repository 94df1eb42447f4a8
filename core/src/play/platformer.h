#pragma once

#include "motion/steering/character_controller.h"
#include "play/ladders.h"

namespace carom {

/// One step of a player in the platformer mode. A game can write its own around Game::walk.
class Platformer {
public:
    /// Makes its moves, as the state's input says. `force` acts on it besides the level's gravity.
    Platformer(const Stage& stage, Game::State& state, const Colliders& walls, Vec2 force,
               CharacterController::Memory& memory);

    /// It takes the player through the step.
    CharacterController& runner() { return runner_; }
    /// Afterwards. `bumped` is whether it hit a wall.
    void finish(bool bumped);

private:
    bool isUnlocked(const std::string& key) const;
    std::optional<Grip> findGrip(const Stage& stage, const Situation& situation, const Colliders& walls,
                                 Vec2 down) const;
    Character character(Vec2 across) const;
    bool stands() const { return runner_.floor() || footing_.grounded; }
    double fall() const { return dot(footing_.velocity, runner_.down()); }

    void heedButtons();
    void holdLadder();
    double nextRun();
    bool dash();
    bool jump();
    void takeOff(double height, double extraSpeed);
    void feelForces(Vec2 force);

    Player& player_;
    Footing& footing_;
    const Counts& keys_;
    const Input& input_;
    Vec2 gravity_;
    double wanted_; ///< The speed to the right that its move asks for.
    bool holdsDown_;
    std::optional<Grip> grip_;
    CharacterController runner_;
    double run_ = 0; ///< Its own speed to the right in this step.
};

/// Of a platformer that is launched or teleported. It keeps its run, and has used what it had used.
Footing thrownFooting(const Footing& before, Vec2 velocity);
/// Of one that starts again.
Footing freshFooting(const Footing& before);

} // namespace carom
