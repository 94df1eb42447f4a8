#pragma once

#include "motion/touches.h"
#include "motion/traveller.h"

namespace carom {

/// Takes a character through one step: along its floor and with it, or through the air.
class Runner {
public:
    /// Finds the floor that it starts on. It refers to the scenery.
    Runner(const Scenery& scenery, Vec2 gravity, const Character& character);

    /// With no gravity, down is down on screen. Across points to the right if it can.
    static Vec2 downOf(Vec2 gravity) {
        return normalized(gravity) == Vec2{} ? Vec2{0, 1} : normalized(gravity);
    }
    static Vec2 acrossOf(Vec2 gravity) { return leftOf(downOf(gravity)) * (gravity.y < 0 ? -1 : 1); }
    Vec2 down() const { return down_; }
    Vec2 across() const { return across_; }
    const std::optional<Touch>& floor() const { return floor_; }
    bool isFloor(const Touch& touch) const { return -dot(touch.normal, down_) >= leastUpward_; }
    /// Before the step: it goes through the air with this velocity.
    void leap(Vec2 velocity);
    Traveller traveller() const;

    /// The walls that count for it, as of its last stop.
    const Scenery& scenery() const { return scenery_; }
    void stopAt(Vec2 centre, double time);
    /// Absent if there is no room.
    std::optional<Heading> steer(const Traveller& body, const Touches& touches);

    /// At the end of the step: the way in which to look for a floor that it has left only by going straight
    /// on, as over the brow of a slope. Absent if it flies.
    std::optional<Sweep> dropFrom(const Traveller& body);
    /// Ends the step at `centre`, where the drop has put it on `found`, or else where it was.
    Stride finish(const Traveller& body, Vec2 centre, const std::optional<Touch>& found);

private:
    bool passes(const Solid& wall) const;
    double fallOf(const Traveller& body) const { return floor_ ? 0 : dot(body.velocity, down_); }
    bool canStandOn(const Touch& touch, double fall) const;
    std::optional<Touch> floorAt(Vec2 centre, double time, double fall) const;
    std::optional<Heading> walk(const Traveller& body, const Touches& touches);
    std::optional<Heading> fly(const Traveller& body, const Touches& touches);

    Character character_;
    Vec2 gravity_;
    Vec2 down_;
    Vec2 across_;
    double leastUpward_; ///< Of a floor's normal.
    double run_;
    bool blocked_ = false; ///< Its run met a wall in its last leg.
    Vec2 centre_;
    std::vector<Segment> passing_; ///< The one-way walls that it is in the middle of.
    const Scenery& all_;
    Scenery::Passes passes_;
    Scenery scenery_;
    std::optional<Touch> floor_;
    Vec2 carry_;
    mutable std::vector<Touch> near_;
};

} // namespace carom
