#pragma once

#include "collision/response/free_spot.h"
#include "motion/movers/mover_tracks.h"

namespace carom {

/// How a wall, or a body that does not give way, lies from a body at one moment.
struct Touch {
    Solid shape;                  ///< Where it is now. For a body, a point at its centre with the id 0.
    const Solid* drawn = nullptr; ///< The wall in its grid.
    Finish finish;
    Vec2 point;
    Vec2 normal; ///< Of unit length, towards the body.
    double gap = 0;
    double reach = 0; ///< From the shape to the body's centre, when the two touch.
    bool atEnd = false;
    Vec2 velocity; ///< Of a point at the body's centre that goes along with it.
    MoverIndex mover = noMover;
    std::optional<std::size_t> traveller; ///< The body that it is.
    bool stopped = false;                 ///< It is what ended the last leg.

    bool isStillWall() const { return drawn && mover == noMover; }
    /// How fast a body of that velocity draws away.
    double leaving(Vec2 bodyVelocity) const { return dot(bodyVelocity - velocity, normal); }
    Hit hitAt(double time) const { return {shape.id, time * stepsPerSecond, point, normal}; }
};

/// A circle that flies straight for a part of a step.
struct Chord {
    Vec2 start;
    Vec2 velocity;
    double radius = 0;
    double from = 0;
    double to = stepSeconds;

    Vec2 at(double time) const { return start + velocity * (time - from); }
    Box bounds() const { return Box::spanning(start, at(to)).grown(radius + tolerance::overlap); }
};

/// The wall that a chord meets first.
struct Obstruction {
    const Solid* wall = nullptr; ///< In its grid. Null if there is none.
    MoverIndex mover = noMover;
    double time = stepSeconds;
};

/// All the walls during one step: the still ones, and the movers' wherever they are at each moment. No answer
/// depends on a grid's cell size.
class Scenery {
public:
    /// Whether a wall, placed as it is now, lets the body through.
    using Passes = std::function<bool(const Solid&)>;

    /// It refers to all of these. It has no walls that let `passer` through. `passes` may be null.
    Scenery(const Grid& grid, const MoverSet& movers, const MoverTracks& tracks, Passer passer,
            const Passes* passes = nullptr);
    Scenery(const Scenery&) = delete;
    Scenery& operator=(const Scenery&) = delete;
    ~Scenery() = default;
    Scenery without(const Passes& passes) const { return {still_.grid, movers_, tracks_, passer_, &passes}; }
    Scenery asMetBy(Passer passer) const { return {still_.grid, movers_, tracks_, passer}; }

    const Obstacles& still() const { return still_; }
    const MoverSet& movers() const { return movers_; }
    const MoverTracks& tracks() const { return tracks_; }

    /// Whether the chord touches a still wall, or comes near a mover.
    bool mayMeet(const Chord& chord) const;
    /// A square round a point, up to `reach` from it, that no wall ever comes into. It may be empty.
    Box clearingAround(Vec2 centre, double reach) const;
    bool hasMoversNear(const Box& area) const;
    /// Whether a mover that moves in this step touches, or comes to touch, a circle that stays where it is.
    bool disturbs(Vec2 centre, double radius) const;
    /// Its time is the chord's end if nothing is met.
    Obstruction sweep(const Chord& chord) const;
    /// A sweep that takes no time. A radius of 0 is a ray.
    std::optional<std::pair<Touch, double>> cast(Sweep sweep, double time) const;

    Touch touchOf(const Obstruction& wall, Vec2 centre, double radius) const;
    /// Appends the walls within `margin` of a circle, by mover and id. One-way walls that it is passing
    /// through come only with `passedToo`.
    void appendTouches(Vec2 centre, double radius, double margin, double time, std::vector<Touch>& touches,
                       bool passedToo = false) const;
    /// Lends `use` all the walls in an area as still ones, where they are at that time.
    void freezeFrame(const Box& area, double time, const std::function<void(const Obstacles&)>& use) const;

private:
    /// The walls of one mover, at rest.
    class MoverWalls;

    void sweepMover(MoverIndex mover, const Chord& chord, Obstruction& first) const;

    const MoverSet& movers_;
    const MoverTracks& tracks_;
    Passer passer_;
    const Passes* passes_;
    WallFilter stillFilter_;
    Obstacles still_;
};

} // namespace carom
