#pragma once

#include "motion/colliders.h"

namespace carom {

class CharacterController;

/// A body on its way through one step. It goes in straight legs, each of which ends at a stop.
struct MovingBody {
    enum class Kind : std::uint8_t {
        Ball,
        Slider,    ///< A player or an enemy that wants one velocity, and slides along what it meets.
        PushedOut, ///< A player in that mode. After its jump it is a slider that stands.
        Character, ///< A platformer, or an enemy that walks.
    };

    static MovingBody ofBall(const Ball& ball, BodyIndex body) {
        return {.chord = {ball.position, {}, collidingRadius(ball.radius)},
                .velocity = ball.velocity,
                .origin = ball.position,
                .mass = ball.mass > 0 && ball.mass < tolerance::largest ? ball.mass : 1,
                .bounce = ball.bounce >= 0 && ball.bounce < 1 ? ball.bounce : 1,
                .body = body};
    }
    static MovingBody ofSlider(Vec2 position, Vec2 velocity, double radius, BodyIndex body) {
        return {.chord = {position, {}, collidingRadius(radius)},
                .velocity = velocity,
                .body = body,
                .rank = 1,
                .kind = Kind::Slider};
    }
    /// A platformer slides too: its own body comes from a CharacterController.
    static MovingBody ofPlayer(const Player& player, Vec2 move) {
        MovingBody body = ofSlider(player.position, move * stepsPerSecond, player.radius, playerBody);
        if (player.mode == PlayerMode::PushOut)
            body.kind = Kind::PushedOut;
        return body;
    }
    /// A bad number stays, so that the body is found to be invalid.
    static double collidingRadius(double radius) {
        return std::abs(radius) <= tolerance::largest ? bodyRadius(radius) : radius;
    }

    bool isBall() const { return kind == Kind::Ball; }

    Chord chord;   ///< The present leg, as far as it was planned. Under a force it stands for a parabola.
    FirstHit stop; ///< Where that leg ends.
    Vec2 velocity; ///< At the leg's start. A slider's is the one that it wants.
    Vec2 acceleration;
    Vec2 correction; ///< Added to a ball's travel, to part it from those that it overlaps.
    Vec2 origin;     ///< Where a ball began the step. It orders balls, whatever their order in the level.
    const Physics* physics = nullptr;          ///< Of a ball that has other forces on it than the level's.
    CharacterController* controller = nullptr; ///< Of a character.
    double flown = 0;                          ///< About the length of its last leg.
    double mass = 1;
    double bounce = 1;
    /// The speed that a ball came with, while nothing but elastic walls has changed its velocity, or else 0.
    double elasticSpeed = 0;
    BodyIndex body = 0;
    std::uint32_t leg = 0; ///< Counts its legs, and so tells what was predicted for an earlier one.
    int stalls = 0;        ///< Legs in a row that went next to nowhere.
    int strikes = 0;       ///< By things that came towards it.
    int collisions = 0;    ///< With other balls.
    int rank = 0;          ///< It gives way to a body of a higher one. Balls have 0.
    Kind kind = Kind::Ball;
    bool calm = false; ///< It has kept its place for a while, as every sleeper has.
    bool asleep = false;
    bool held = false;       ///< It stays where it is for the rest of the step, and all else stops at it.
    bool pinned = false;     ///< It has no room to give way to other bodies.
    bool straight = false;   ///< Its velocity has all of this step's forces in it already.
    bool keepsApart = false; ///< On its first leg it meets no other ball of which the same is true.
    bool guided = false;     ///< A lane guide has followed it since its last stops.
    bool inImpact = false;   ///< It is among the balls whose collision is being solved.
    bool watchesMovers = false;
    bool restless = false; ///< It has touched something that moves, or may move, by itself.
};

/// How a body goes on from a stop.
struct LegPlan {
    Vec2 velocity;
    Vec2 travel; ///< Along the chord.
    Vec2 acceleration;
    double seconds = 0; ///< For which this holds.
};

inline bool hasForces(const Physics& physics) {
    return physics.gravity != Vec2{} || physics.drag != 0;
}

/// A share of the smaller radius. Under gravity, balls that lean on each other may sink this far.
inline constexpr double pileSoftness = 0.04;

/// Units a second. Under gravity, bodies that close on each other more slowly lean, and do not strike.
inline double leaningSpeed(const Physics& physics) {
    return 2 * length(physics.gravity) * stepSeconds;
}

} // namespace carom
