#pragma once

#include "collision/search/search.h"
#include "motion/movers/mover_tracks.h"

namespace carom {

/// How a wall, or a body that does not give way, lies from a body at one moment.
struct BodyContact {
    Solid shape;                  ///< Where it is now. For a body, a point at its centre with the id 0.
    const Solid* drawn = nullptr; ///< The wall in its grid.
    WallMaterial material;
    Vec2 point;
    Vec2 normal; ///< Of unit length, towards the body.
    double gap = 0;
    double reach = 0; ///< From the shape to the body's centre, when the two touch.
    bool atEnd = false;
    Vec2 velocity; ///< Of a point at the body's centre that goes along with it.
    MoverIndex mover = noMover;
    std::optional<std::uint32_t> body; ///< Its place among the solver's, if it is one.
    bool stopped = false;              ///< It is what ended the last leg.
    bool atCorner = false;             ///< As in a Contact.
    bool passed = false;               ///< A one-way wall that the body is behind, or is passing through.
    /// From a box's centre to the spot of it that a mover holds. `velocity` is then that spot's.
    Vec2 arm;

    bool isStillWall() const { return drawn && mover == noMover; }
    /// How fast a body of that velocity draws away.
    double leaving(Vec2 bodyVelocity) const { return dot(bodyVelocity - velocity, normal); }
    Hit hitAt(double time) const { return {shape.id, time * stepsPerSecond, point, normal}; }
};

/// A circle or a box that flies straight for a part of a step.
struct Chord {
    Vec2 start;
    Vec2 velocity;
    double radius = 0;
    double from = 0;
    double to = stepSeconds;
    const BoxShape* box = nullptr; ///< As in a Sweep.

    BodyShape shape() const { return {radius, box}; }
    Vec2 at(double time) const { return start + velocity * (time - from); }
    Vec2 move() const { return at(to) - start; }
    Box bounds() const { return shape().boundsIn(Box::spanning(start, at(to)), tolerance::overlap); }
};

/// The wall that a chord meets first.
struct FirstHit {
    const Solid* wall = nullptr; ///< In its grid. Null if there is none.
    MoverIndex mover = noMover;
    double time = stepSeconds;
};

/// All the walls during one step: the still ones, and the movers' wherever they are at each moment. No answer
/// depends on a grid's cell size.
class Colliders {
public:
    /// Whether a wall, placed as it is now, lets the body through.
    using Passes = std::function<bool(const Solid&)>;

    /// Still walls alone, as plain ones: with no friction, kick, smoothness or passes.
    explicit Colliders(const Obstacles& walls) : still_(walls) {}
    /// The arguments must outlive it. It has no walls that let `bodyType` through. `passes` may be null.
    Colliders(const Grid& grid, const MoverSet& movers, const MoverTracks& tracks, BodyType bodyType,
              const Passes* passes = nullptr, const NearbyWalls* nearby = nullptr);
    Colliders(const Colliders&) = delete;
    Colliders& operator=(const Colliders&) = delete;
    ~Colliders() = default;
    Colliders without(const Passes* passes, const NearbyWalls* nearby) const {
        return {still_.grid, *movers_, *tracks_, bodyType_, passes, nearby};
    }
    /// No mover comes into this area during the step, which spares looking for them there.
    void noteNoMoversIn(const Box& area) { withoutMovers_ = area; }
    Colliders forBodyType(BodyType bodyType) const { return {still_.grid, *movers_, *tracks_, bodyType}; }

    const Obstacles& still() const { return still_; }
    const MoverSet& movers() const { return *movers_; }
    const MoverTracks& tracks() const { return *tracks_; }
    bool hasMovers() const { return movers_ && !movers_->all().empty(); }
    bool hasMaterials() const { return movers_ && still_.grid.hasMaterials(); }

    /// As `sweep`, for a chord that touches no wall at its start and comes near no mover. Nothing for any
    /// other.
    std::optional<FirstHit> sweepFromOpen(const Chord& chord) const;
    /// A square round a point, up to `reach` from it, that no wall ever comes into. It may be empty.
    Box clearingAround(Vec2 centre, double reach) const;
    bool hasMoversNear(const Box& area) const;
    /// Whether a mover that moves in this step touches, or comes to touch, a circle that stays where it is.
    bool disturbs(Vec2 centre, double radius) const;
    /// Its time is the chord's end if nothing is met.
    FirstHit sweep(const Chord& chord) const;
    /// Whether the chord meets no wall, and comes within `margin` of no mover's range.
    bool isClear(const Chord& chord, double margin) const;
    /// A sweep that takes no time. A radius of 0 is a ray.
    std::optional<std::pair<BodyContact, double>> cast(Sweep sweep, double time,
                                                       Tie tie = Tie::ByPlace) const;

    BodyContact contactOf(const FirstHit& wall, Vec2 centre, BodyShape body) const;
    /// For a wall of `still()`.
    BodyContact contactOf(const Contact& wall, double radius) const;
    /// Visits the movers' walls within `margin` of a body, in no set order and perhaps more than once.
    /// One-way walls that it is passing through come only with `passedToo`.
    void forEachMoverContact(Vec2 centre, BodyShape body, double margin, double time, bool passedToo,
                             const std::function<void(const BodyContact&)>& visit) const;
    /// Appends all such walls, still ones first, each once and in an order that their ids do not change.
    void appendContacts(Vec2 centre, BodyShape body, double margin, double time,
                        std::vector<BodyContact>& contacts, bool passedToo = false) const;
    /// Lends `use` all the walls in an area as still ones, where they are at that time.
    void withWallsAt(const Box& area, double time, const std::function<void(const Obstacles&)>& use) const;

private:
    /// The walls of one mover, at rest.
    class MoverWalls;

    template <typename Visit>
    void forEachMoverNear(const Box& area, Visit visit) const {
        if (movers_ && !withoutMovers_.holds(area))
            movers_->forEachNear(area, [&](MoverIndex mover) {
                if (!tracks_->isHidden(mover))
                    visit(mover);
            });
    }
    void sweepMover(MoverIndex mover, const Chord& chord, FirstHit& first) const;
    /// Of one mover's walls, where they are now.
    Impact castAtMover(MoverIndex mover, const Placement& now, const Sweep& sweep, Tie tie) const;

    const MoverSet* movers_ = nullptr; ///< Null for plain walls.
    const MoverTracks* tracks_ = nullptr;
    BodyType bodyType_ = BodyType::Nothing;
    const Passes* passes_ = nullptr;
    Box withoutMovers_;
    WallFilter stillFilter_;
    Obstacles still_;
};

} // namespace carom
