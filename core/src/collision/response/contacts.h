#pragma once

#include "base/fixed_list.h"
#include "collision/search/search.h"

namespace carom {

/// How a body goes on from a stop.
struct Response {
    Vec2 velocity;
    /// The velocity that it moves with. This differs for a ball held between two walls, which runs along
    /// them.
    Vec2 travel;
    bool elastic = true; ///< No wall took any of its speed.
};

/// The still walls that a body touches where it has stopped, which act on it together.
class WallContacts {
public:
    /// No move from `centre` is longer than `probe`.
    WallContacts(Vec2 centre, BodyShape body, double probe, const Joints& joints);
    /// The wall that stopped the body, before any other is added.
    void lead(const Contact& contact);
    /// The result is the same in whatever order, and however often, the walls are added.
    void add(const Contact& contact);

    /// The part of `velocity` that all the walls allow.
    Vec2 slide(Vec2 velocity) const;
    /// Bounces off them, again and again if need be, until the ball can leave or proves to be held.
    Response bounce(Vec2 velocity) const;
    /// The share of its speed into the walls that a ball keeps. Of those that it runs into, the deadest
    /// decides.
    double restitution(Vec2 velocity) const;

    std::span<const Contact> all() const { return contacts_; }

private:
    bool isHidden(const Contact& contact) const;
    bool allows(Vec2 direction, const Contact* except = nullptr) const;
    template <typename DirectionOf>
    std::optional<Vec2> bestProjection(Vec2 velocity, DirectionOf directionOf) const;

    Vec2 centre_;
    BodyShape body_;
    double probe_; ///< The length of the trial moves that find out which ways are open.
    const Joints* joints_;
    /// The wall that stopped the body comes first. Any that find no room here are met by the next sweep.
    FixedList<Contact, 12> contacts_;
    bool hasLead_ = false;
};

} // namespace carom
