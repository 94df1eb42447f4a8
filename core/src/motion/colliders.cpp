#include "motion/colliders.h"

#include "collision/search/area_search.h"
#include "collision/search/grid_joints.h"
#include "motion/movers/moving_box_sweep.h"
#include "motion/movers/moving_sweep.h"

namespace carom {
namespace {

FirstHit firstHitOf(const Impact& impact, const Chord& chord) {
    return {impact.wall, noMover,
            impact.wall ? std::min(chord.from + (chord.to - chord.from) * impact.t, chord.to) : chord.to};
}

} // namespace

class Colliders::MoverWalls {
public:
    MoverWalls(const Colliders& colliders, MoverIndex mover, const Placement& now)
        : colliders_(colliders), mover_(mover),
          now_(now), filter_{.accepts = [this](WallId id) { return counts(id); }},
          walls(colliders.movers_->grid(), &filter_), joints(walls) {}

private:
    bool counts(WallId id) const {
        return colliders_.movers_->ownerOf(id) == mover_ && !walls.grid.lets(id, colliders_.bodyType_) &&
               (!colliders_.movers_->hasRises() ||
                colliders_.movers_->blocks(id, colliders_.tracks_->progresses())) &&
               !(colliders_.passes_ && (*colliders_.passes_)(placed(*walls.grid.find(id), now_)));
    }

    const Colliders& colliders_;
    MoverIndex mover_;
    Placement now_;
    WallFilter filter_;

public:
    const Obstacles walls;
    const GridJoints joints;
};

Colliders::Colliders(const Grid& grid, const MoverSet& movers, const MoverTracks& tracks, BodyType bodyType,
                     const Passes* passes, const NearbyWalls* nearby)
    : movers_(&movers), tracks_(&tracks), bodyType_(bodyType),
      passes_(passes), stillFilter_{.accepts =
                                        [this](WallId id) {
                                            return movers_->ownerOf(id) == noMover &&
                                                   !still_.grid.lets(id, bodyType_) &&
                                                   !(passes_ && (*passes_)(*still_.grid.find(id)));
                                        }},
      still_(grid, passes || !movers.all().empty() || grid.hasFences() ? &stillFilter_ : nullptr, nearby) {}

std::optional<FirstHit> Colliders::sweepFromOpen(const Chord& chord) const {
    if (hasMovers() && hasMoversNear(chord.bounds()))
        return std::nullopt;
    const std::optional<Impact> impact = impactFromOpen(still_, {chord.start, chord.move(), chord.radius});
    return impact ? std::optional(firstHitOf(*impact, chord)) : std::nullopt;
}

Box Colliders::clearingAround(Vec2 centre, double reach) const {
    const Contact nearest = nearestContact(still_, centre, reach);
    const Box clearing = Box::around(centre, 0.7 * (nearest.wall ? nearest.distance : reach));
    return hasMoversNear(clearing) ? Box{} : clearing;
}

bool Colliders::hasMoversNear(const Box& area) const {
    bool near = false;
    forEachMoverNear(area, [&near](MoverIndex /*mover*/) { near = true; });
    return near;
}

bool Colliders::disturbs(Vec2 centre, double radius) const {
    // A ball in a pile may rest a hair above what carries it.
    const Chord stay{centre, {}, radius * (1 + 1.0 / 64) + tolerance::storage};
    bool disturbed = false;
    forEachMoverNear(stay.bounds(), [&](MoverIndex mover) {
        if (disturbed || !tracks_->movesAfter(mover, 0))
            return;
        const Placement now = tracks_->intervalAt(mover, 0).placementAt(0);
        forEachContact(MoverWalls(*this, mover, now).walls, now.inverse()(centre), stay.radius,
                       [&](const Contact& /*contact*/) { disturbed = true; });
        FirstHit first;
        sweepMover(mover, stay, first);
        disturbed = disturbed || first.wall;
    });
    return disturbed;
}

FirstHit Colliders::sweep(const Chord& chord) const {
    const GridJoints joints(still_);
    FirstHit first = firstHitOf(
        earliestImpact(still_, {chord.start, chord.move(), chord.radius, &joints, chord.box}, Tie::ByPlace),
        chord);
    forEachMoverNear(chord.bounds(), [&](MoverIndex mover) { sweepMover(mover, chord, first); });
    return first;
}

bool Colliders::isClear(const Chord& chord, double margin) const {
    const GridJoints joints(still_);
    return !(hasMovers() && hasMoversNear(chord.bounds().grown(margin))) &&
           !earliestImpact(still_, {chord.start, chord.move(), chord.radius, &joints, chord.box}).wall;
}

void Colliders::sweepMover(MoverIndex mover, const Chord& chord, FirstHit& first) const {
    // A tie at the very start counts too, so that the order of the movers does not.
    for (double time = chord.from;
         time < first.time || (time == first.time && first.wall && time < chord.to);) {
        const MoverInterval interval = tracks_->intervalAt(mover, time);
        const double end = std::min(interval.to, chord.to);
        const RelativePath path(interval, chord.at(time), chord.velocity, chord.shape().outerRadius(), time,
                                end);
        const MoverWalls own(*this, mover, interval.placementAt(time));
        const auto test = [&](const Solid& wall) {
            const double hit =
                chord.box
                    ? BoxFlight{interval, *chord.box, chord.at(time), chord.velocity, time, end}.timeOfTouch(
                          wall, own.joints)
                    : path.timeOfTouch(wall, own.joints);
            if (hit < first.time || (hit == first.time && first.wall && liesBefore(wall, *first.wall)))
                first = {&wall, mover, hit};
        };
        forEachWallNear(own.walls, path.cover(), std::ref(test));
        time = end;
    }
}

Impact Colliders::castAtMover(MoverIndex mover, const Placement& now, const Sweep& sweep, Tie tie) const {
    const MoverWalls own(*this, mover, now);
    const Placement back = now.inverse();
    const Sweep atRest{back(sweep.start), back.turned(sweep.move), sweep.shape().outerRadius(), &own.joints};
    if (!sweep.box)
        return earliestImpact(own.walls, atRest, tie);
    const PlacedJoints joints(own.joints, now);
    Impact first;
    const auto test = [&](const Solid& wall) {
        first.keepEarlier(
            wall,
            timeOfImpact(placed(wall, now), {sweep.start, sweep.move, sweep.radius, &joints, sweep.box}),
            tie);
    };
    forEachWallNear(own.walls, atRest, std::ref(test));
    return first;
}

std::optional<std::pair<BodyContact, double>> Colliders::cast(Sweep sweep, double time, Tie tie) const {
    const GridJoints joints(still_);
    sweep.joints = &joints;
    Impact first = earliestImpact(still_, sweep, tie);
    MoverIndex owner = noMover;
    forEachMoverNear(sweep.shape().boundsIn(Box::spanning(sweep.start, sweep.at(1))), [&](MoverIndex mover) {
        const Impact impact =
            castAtMover(mover, tracks_->intervalAt(mover, time).placementAt(time), sweep, tie);
        if (impact.wall &&
            (!first.wall || impact.t < first.t ||
             (impact.t == first.t && owner != noMover && liesBefore(*impact.wall, *first.wall)))) {
            first = impact;
            owner = mover;
        }
    });
    if (!first.wall)
        return std::nullopt;
    BodyContact contact = contactOf({first.wall, owner, time}, sweep.at(first.t), sweep.shape());
    if (sweep.radius == 0)
        contact.normal = hitOn(contact.shape, sweep, first.t).normal;
    return std::pair(contact, first.t);
}

BodyContact Colliders::contactOf(const Contact& wall, double radius) const {
    return {.shape = *wall.wall,
            .drawn = wall.wall,
            .material = movers_ ? still_.grid.materialOf(*wall.wall) : WallMaterial{},
            .point = wall.point,
            .normal = wall.normal,
            .gap = wall.distance - radius,
            .reach = radius,
            .atEnd = wall.atEnd,
            .atCorner = wall.atCorner};
}

BodyContact Colliders::contactOf(const FirstHit& wall, Vec2 centre, BodyShape body) const {
    const double radius = body.radius;
    if (wall.mover == noMover)
        return contactOf(contactWith(*wall.wall, centre, body.box), radius);
    // Measured as the sweep measures it, so that the two agree to the last digit.
    const MoverInterval interval = tracks_->intervalAt(wall.mover, wall.time);
    const Placement now = interval.placementAt(wall.time);
    if (body.box) {
        const Solid here = placed(*wall.wall, now);
        const Contact touch = contactWith(here, centre, *body.box);
        const Vec2 arm = armOf(touch, centre, *body.box, interval, now);
        return {.shape = here,
                .drawn = wall.wall,
                .material = movers_->grid().materialOf(*wall.wall),
                .point = touch.point,
                .normal = touch.normal,
                .gap = touch.distance - radius,
                .reach = radius,
                .atEnd = touch.atEnd,
                .velocity = interval.velocityAt(centre + arm, now),
                .mover = wall.mover,
                .atCorner = touch.atCorner,
                .passed = !isSolidFor(touch, radius),
                .arm = arm};
    }
    const Contact atRest = contactWith(*wall.wall, now.inverse()(centre));
    return {.shape = placed(*wall.wall, now),
            .drawn = wall.wall,
            .material = movers_->grid().materialOf(*wall.wall),
            .point = now(atRest.point),
            .normal = now.turned(atRest.normal),
            .gap = atRest.distance - radius,
            .reach = radius,
            .atEnd = atRest.atEnd,
            .velocity = interval.velocityAt(centre, now),
            .mover = wall.mover,
            .passed = radius > 0 && !isSolidFor(atRest, radius)};
}

void Colliders::forEachMoverContact(Vec2 centre, BodyShape body, double margin, double time, bool passedToo,
                                    const std::function<void(const BodyContact&)>& visit) const {
    forEachMoverNear(body.boundsIn({centre, centre}, margin), [&](MoverIndex mover) {
        const Placement now = tracks_->intervalAt(mover, time).placementAt(time);
        const auto measure = [&](const Contact& wall) {
            if (body.box &&
                contactWith(placed(*wall.wall, now), centre, *body.box).distance - body.radius > margin)
                return;
            if (const BodyContact contact = contactOf({wall.wall, mover, time}, centre, body);
                passedToo || !contact.passed)
                visit(contact);
        };
        forEachContact(MoverWalls(*this, mover, now).walls, now.inverse()(centre),
                       body.outerRadius() + (body.box ? 2 * margin : margin), measure);
    });
}

void Colliders::appendContacts(Vec2 centre, BodyShape body, double margin, double time,
                               std::vector<BodyContact>& contacts, bool passedToo) const {
    const auto earlier = std::ssize(contacts);
    const auto take = [&](const Contact& wall) {
        const bool passed = wall.wall->oneWay && body.radius > 0 && !isSolidFor(wall, body.radius);
        if (passedToo || !passed)
            contacts.emplace_back(contactOf(wall, body.radius)).passed = passed;
    };
    forEachContact(still_, centre, body.radius + margin, take, body.box);
    if (hasMovers() && !withoutMovers_.holds(body.boundsIn({centre, centre}, margin))) {
        forEachMoverContact(centre, body, margin, time, passedToo,
                            [&contacts](const BodyContact& wall) { contacts.push_back(wall); });
    }
    if (std::ssize(contacts) - earlier < 2)
        return;
    std::sort(contacts.begin() + earlier, contacts.end(), [](const BodyContact& a, const BodyContact& b) {
        if (a.isStillWall() != b.isStillWall())
            return a.isStillWall();
        // Copies of one wall may differ in this alone.
        if (a.shape.segment == b.shape.segment && a.material.friction != b.material.friction)
            return a.material.friction < b.material.friction;
        return liesBefore(a.shape, b.shape);
    });
    // A wall is found in each cell that lists it.
    const auto isSame = [](const BodyContact& a, const BodyContact& b) { return a.drawn == b.drawn; };
    contacts.erase(std::unique(contacts.begin() + earlier, contacts.end(), isSame), contacts.end());
}

void Colliders::withWallsAt(const Box& area, double time,
                            const std::function<void(const Obstacles&)>& use) const {
    if (!hasMoversNear(area))
        return use(still_);
    std::vector<BodyContact> near;
    appendContacts(area.centre(), 0, length(area.size()) / 2, time, near, true);
    std::vector<Wall> walls;
    walls.reserve(near.size());
    for (const BodyContact& contact : near)
        walls.push_back({contact.shape.id, contact.shape.tail(), contact.shape.head(), contact.shape.bounce,
                         contact.shape.oneWay != 0});
    use(Grid(walls, std::nullopt));
}

} // namespace carom
