#pragma once

#include "motion/manifold.h"
#include "motion/moving_body.h"

namespace carom {

/// Takes a character through one step: along its floor and with it, or through the air.
class CharacterController {
public:
    /// Finds the floor that it starts on. The colliders must outlive it.
    CharacterController(const Colliders& colliders, Vec2 gravity, const Character& character);

    /// With no gravity, down is down on screen. Across points to the right if it can.
    static Vec2 downOf(Vec2 gravity) {
        return normalized(gravity) == Vec2{} ? Vec2{0, 1} : normalized(gravity);
    }
    static Vec2 acrossOf(Vec2 gravity) { return leftOf(downOf(gravity)) * (gravity.y < 0 ? -1 : 1); }
    Vec2 down() const { return down_; }
    Vec2 across() const { return across_; }
    const std::optional<BodyContact>& floor() const { return floor_; }
    bool isFloor(const BodyContact& contact) const { return -dot(contact.normal, down_) >= leastUpward_; }
    /// Before the step: it goes through the air with this velocity.
    void leap(Vec2 velocity);
    /// Then: a force besides gravity acts on it. On a floor it keeps its footing, unless the force lifts it.
    /// True if it is in the air.
    bool pull(Vec2 force);
    MovingBody body() const;

    /// The walls that count for it, as of its last stop.
    const Colliders& colliders() const { return colliders_; }
    void stopAt(Vec2 centre, double time);
    /// Absent if there is no room.
    std::optional<LegPlan> steer(const MovingBody& body, const Manifold& manifold);

    /// At the end of the step: the way in which to look for a floor that it has left only by going straight
    /// on, as over the brow of a slope. Absent if it flies.
    std::optional<Sweep> dropFrom(const MovingBody& body);
    /// Ends the step at `centre`, where the drop has put it on `found`, or else where it was.
    Stride finish(const MovingBody& body, Vec2 centre, const std::optional<BodyContact>& found);

private:
    bool passes(const Solid& wall) const;
    double fallOf(const MovingBody& body) const { return floor_ ? 0 : dot(body.velocity, down_); }
    bool canStandOn(const BodyContact& contact, double fall) const;
    std::optional<BodyContact> floorAt(Vec2 centre, double time, double fall) const;
    std::optional<LegPlan> walk(const MovingBody& body, const Manifold& manifold);
    std::optional<LegPlan> fly(const MovingBody& body, const Manifold& manifold);

    Character character_;
    Vec2 gravity_;
    Vec2 down_;
    Vec2 across_;
    double leastUpward_; ///< Of a floor's normal.
    double run_;
    bool blocked_ = false; ///< Its run met a wall in its last leg.
    Vec2 centre_;
    std::vector<Segment> passing_; ///< The one-way walls that it is in the middle of.
    const Colliders& all_;
    Colliders::Passes passes_;
    Colliders colliders_;
    std::optional<BodyContact> floor_;
    Vec2 carry_;
    mutable std::vector<BodyContact> near_;
};

} // namespace carom
