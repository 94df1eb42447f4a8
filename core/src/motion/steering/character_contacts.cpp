// The part of CharacterController that knows what the character touches, and what it stands on.

#include "motion/steering/character_controller.h"

namespace carom {

void CharacterController::lookAt(Vec2 centre, double time) {
    if (centre == centre_ && time == time_)
        return;
    centre_ = centre;
    time_ = time;
    memory_.lookedAt = {centre, box_, all_.still().grid.revision()};
    memory_.near.clear();
    all_.appendContacts(centre, shape_, storageMargin(centre, shape_.radius), time, memory_.near, true);
}

void CharacterController::stopAt(Vec2 centre, double time) {
    lookAt(centre, time);
    memory_.passing.clear();
    for (const BodyContact& contact : memory_.near) {
        if (contact.shape.oneWay && contact.gap < -storageMargin(centre, shape_.radius))
            memory_.passing.push_back(contact.shape.segment);
    }
}

/// A ledge may be drawn in pieces. Half way through one, it must not catch on the end of the next.
bool CharacterController::passes(const Solid& wall) const {
    if (!wall.oneWay)
        return false;
    if (drops_ && -dot(normalized(wall.front()), down()) >= bearings_.leastUpward)
        return true;
    if (memory_.passing.empty())
        return false;
    const Contact contact = contactWith(wall, centre_, shape_.box);
    return contact.atEnd && std::ranges::any_of(memory_.passing, [&](const Segment& other) {
               return std::min(distance(other.from, contact.point), distance(other.to, contact.point)) <=
                      tolerance::skin;
           });
}

/// For a way that the contact's normal is against. A box may slip past an end that it only brushes.
bool CharacterController::blocks(const BodyContact& contact, Vec2 way) const {
    const bool maySlip = contact.atCorner || (shape_.box && contact.atEnd && contact.drawn);
    return !maySlip || timeOfImpact(contact.shape, sweepOf(centre_, way * shape_.radius)) != never;
}

bool CharacterController::hasWallAt(double side) const {
    constexpr double mostOverhang = 0.25; // The sine of about 15°.
    return time_ == 0 && std::ranges::any_of(memory_.near, [&](const BodyContact& contact) {
               return dot(contact.normal, across()) * side < 0 && !isFloor(contact) &&
                      dot(contact.normal, down()) <= mostOverhang && counts(contact) &&
                      blocks(contact, across() * side);
           });
}

/// Not while it jumps up past the floor, or away from it.
bool CharacterController::canStandOn(const BodyContact& contact, double fall) const {
    return isFloor(contact) && fall >= std::min(0.0, dot(contact.velocity, down())) &&
           blocks(contact, down());
}

/// A face before a corner, and then the flatter one.
bool CharacterController::isBetterFloor(const BodyContact& a, const BodyContact& b) const {
    return std::pair(a.atEnd, dot(a.normal, down())) < std::pair(b.atEnd, dot(b.normal, down()));
}

/// Where it last looked.
void CharacterController::findFloor(double fall) {
    const BodyContact* best = nullptr;
    for (const BodyContact& contact : memory_.near) {
        if (canStandOn(contact, fall) && counts(contact) && (!best || isBetterFloor(contact, *best)))
            best = &contact;
    }
    floor_.reset();
    if (best)
        floor_ = *best;
    else if (fall >= 0 && memory_.near.size() > 1)
        findWedge();
}

/// Wedged between a steep slope and a wall it stands too, or it could never jump out.
void CharacterController::findWedge() {
    const auto mostUpwardOn = [&](double side) {
        const BodyContact* found = nullptr;
        for (const BodyContact& contact : memory_.near) {
            if (dot(contact.normal, across()) * side > 0 && counts(contact) &&
                (dot(contact.normal, down()) >= 0 || blocks(contact, down())) &&
                (!found || dot(contact.normal - found->normal, down()) < 0))
                found = &contact;
        }
        return found;
    };
    const BodyContact* left = mostUpwardOn(1);
    const BodyContact* right = mostUpwardOn(-1);
    if (!left || !right || dot(left->normal + right->normal, down()) > -tolerance::roughlyParallel)
        return;
    floor_ = *left;
    floor_->normal = -down();
}

} // namespace carom
