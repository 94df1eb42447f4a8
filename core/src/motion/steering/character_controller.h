#pragma once

#include "motion/manifold.h"
#include "motion/step_output.h"

namespace carom {

/// Takes a character through one step: along its floor and with it, or through the air.
class CharacterController {
public:
    /// The ways of a character under one gravity. With none, down is down on screen.
    struct Bearings {
        Bearings(Vec2 pull, double steepest);

        Vec2 gravity;
        double maxSlope;
        Vec2 down;
        Vec2 across;        ///< To the right, if it can be.
        double leastUpward; ///< Of a floor's normal.
        double floorSlope;  ///< Rise over run of the steepest floor that it keeps to when it goes down.
    };
    /// What may be kept from step to step to spare work. It changes no result, and holds for one stage.
    struct Memory {
        const Bearings& bearingsFor(Vec2 gravity, double maxSlope) {
            const bool isKnown = bearings && bearings->gravity == gravity && bearings->maxSlope == maxSlope;
            return isKnown ? *bearings : bearings.emplace(gravity, maxSlope);
        }

        std::optional<Bearings> bearings;
        NearbyWalls walls;
        std::vector<BodyContact> near; ///< Within the storage margin of the body, where it last looked.
        /// Where that was, with which shape, and in which revision of the grid.
        std::tuple<Vec2, BoxShape, std::uint64_t> lookedAt;
        std::vector<Segment> passing;
    };
    /// What a sweep that takes no time meets, and when.
    using Meeting = std::optional<std::pair<BodyContact, double>>;
    using BodyCast = std::function<Meeting(const Sweep&)>;

    /// Finds the floor that it starts on. The colliders and the memory must outlive it.
    CharacterController(const Colliders& colliders, Vec2 gravity, const Character& character, Memory& memory,
                        BodyIndex index = playerBody);

    Vec2 down() const { return bearings_.down; }
    Vec2 across() const { return bearings_.across; }
    BodyShape shape() const { return shape_; }
    const std::optional<BodyContact>& floor() const { return floor_; }
    bool isFloor(const BodyContact& contact) const {
        return -dot(contact.normal, down()) >= bearings_.leastUpward;
    }

    // Before the step, in this order.

    /// Whether it touches a wall on that side: 1 for `across`, or -1.
    bool hasWallAt(double side) const;
    void runAt(double speed);
    /// It goes through the air with this velocity.
    void leap(Vec2 velocity);
    /// A force besides gravity acts on it. On a floor it keeps its footing, unless the force lifts it. True
    /// if it is in the air.
    bool pull(Vec2 force);
    void limitFall(double fastest);
    /// Nothing pulls it, and it does not keep to a floor that falls away.
    void glide();

    /// Makes the whole step, if it only flies or runs along one still floor, and meets nothing. This spares
    /// the solver, and gives the bits that it would. Not for one that can meet other bodies.
    bool coast(std::vector<PathSegment>* paths);

    // Or else the solver makes it.

    MovingBody body();
    /// The walls that count for it, as of its last stop.
    const Colliders& colliders() const { return colliders_; }
    void stopAt(Vec2 centre, double time);
    /// Absent if there is no room.
    std::optional<LegPlan> steer(const MovingBody& body, const Manifold& manifold);
    /// Ends the step, when all else stands still. It walks up a ledge that has blocked it, or comes down to a
    /// floor that it has left only by going straight on. The last two may be null.
    void land(Vec2 centre, Vec2 velocity, bool isHeld, const BodyCast* atBodies,
              std::vector<PathSegment>* paths);

    const Stride& stride() const { return stride_; }

private:
    // What it touches, in character_contacts.cpp.
    void lookAt(Vec2 centre, double time);
    bool passes(const Solid& wall) const;
    bool counts(const BodyContact& contact) const { return !contact.passed && !passes(contact.shape); }
    bool blocks(const BodyContact& contact, Vec2 way) const;
    bool canStandOn(const BodyContact& contact, double fall) const;
    bool isBetterFloor(const BodyContact& a, const BodyContact& b) const;
    void findFloor(double fall);
    void findWedge();

    // Its legs, in character_controller.cpp.
    double fallOf(Vec2 velocity) const { return floor_ ? 0 : dot(velocity, down()); }
    Vec2 runAlong(const BodyContact& floor) const;
    void setBlocked(bool isBlocked, double time);
    std::optional<LegPlan> walk(const MovingBody& body, const Manifold& manifold);
    std::optional<LegPlan> fly(const MovingBody& body, const Manifold& manifold);
    std::optional<LegPlan> planCoast() const;

    // The end of its step, in character_landing.cpp.
    Sweep sweepOf(Vec2 start, Vec2 move) const { return {start, move, shape_.radius, nullptr, shape_.box}; }
    Meeting cast(const Sweep& sweep, const BodyCast* atBodies) const;
    double dropReach() const;
    void walkUp(const BodyCast* atBodies, std::vector<PathSegment>* paths);
    void shiftTo(Vec2 centre, std::vector<PathSegment>* paths);

    Memory& memory_;
    const Bearings& bearings_;
    BodyIndex index_;
    BoxShape box_;
    BodyShape shape_;
    Vec2 start_;
    Vec2 velocity_; ///< At the start.
    Vec2 gravity_;
    double run_;
    double step_;
    bool drops_;
    bool glides_ = false;
    bool blocked_ = false; ///< Its run met a wall in its last leg.
    double blockedAt_ = 0;
    Vec2 centre_;
    double time_ = -1; ///< When it was at `centre_`, and Memory::near had the walls about it.
    Colliders::Passes passes_;
    Colliders all_;
    Colliders colliders_;
    std::optional<BodyContact> floor_;
    Vec2 carry_;
    Stride stride_;
};

} // namespace carom
