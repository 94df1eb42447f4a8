#pragma once

#include "collision/response/contacts.h"
#include "collision/search/grid_joints.h"
#include "motion/colliders.h"

namespace carom {

/// Radians. A body that a turning wall pushes or carries is steered anew this often.
inline constexpr double mostTurnInALeg = 0.1;

/// A contact manifold: all that a body touches where it has stopped, moving or not, which acts on it
/// together. The walls' ids change nothing in it but the ids of its hits.
class Manifold {
public:
    void clear();
    /// `stop` is the wall that ended its last leg, if one did. `speed` is about the most that it will have.
    void gather(const Colliders& colliders, Vec2 centre, BodyShape body, const FirstHit& stop, double speed);
    /// After the walls. One that finds no room is met by the next sweep.
    void addBody(const BodyContact& body) { all_.append(body); }

    std::span<const BodyContact> all() const { return all_; }
    /// Null unless it touches still walls, and nothing else.
    const WallContacts* stillOnly() const;
    bool stillOnlyOrEmpty() const { return all_.empty() || stillOnly(); }
    /// How deep it is in the deepest wall.
    double depth() const { return depth_; }

    /// The velocity nearest to `wanted` that runs into nothing. Absent if there is no room, or if the body
    /// would have to shoot out of a closing wedge.
    std::optional<Vec2> allowed(Vec2 wanted) const;
    /// The same for a straight leg that starts now. It also draws away from turning walls fast enough to stay
    /// clear of them for a while.
    std::optional<Vec2> allowedTravel(Vec2 wanted) const;
    bool admits(const BodyContact& contact, Vec2 velocity) const;
    /// The speed at which a straight leg must leave it. 0 unless it turns.
    double clearingSpeed(const BodyContact& contact, Vec2 velocity) const;
    /// For how long a body that is pushed or carried can keep to `travel`: until a mover changes its pace, or
    /// the body slips off it.
    double steadyFor(Vec2 travel) const;

private:
    void addWall(const BodyContact& wall);
    void dropSeams();
    std::optional<Vec2> nearest(Vec2 wanted, bool clearing) const;

    const Colliders* colliders_ = nullptr;
    Vec2 centre_;
    BodyShape body_{0};
    double time_ = 0;
    double depth_ = 0;
    FixedList<BodyContact, 24> all_;
    std::optional<GridJoints> joints_;
    std::optional<WallContacts> still_;
};

/// How long a point that starts at `speed` and gains `gain` each second takes to cover `way`, or infinity.
double timeToCover(double way, double speed, double gain);
/// How long a body that goes along a wall's face takes to pass its end. Both vectors are relative to the
/// wall.
double timeToEndOf(const BodyContact& face, Vec2 velocity, Vec2 acceleration);

} // namespace carom
