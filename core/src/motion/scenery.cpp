#include "motion/scenery.h"

#include "collision/response/grid_joints.h"
#include "collision/search/area_search.h"
#include "motion/movers/moving_sweep.h"

namespace carom {
namespace {

Solid placed(Solid wall, const Placement& placement) {
    wall.place(placement(wall.tail()), placement(wall.head()));
    return wall;
}

} // namespace

class Scenery::MoverWalls {
public:
    MoverWalls(const Scenery& scenery, MoverIndex mover, const Placement& now)
        : scenery_(scenery), mover_(mover),
          now_(now), filter_{.accepts = [this](WallId id) { return counts(id); }},
          walls(scenery.movers_.grid(), &filter_), joints(walls) {}

private:
    bool counts(WallId id) const {
        return scenery_.movers_.ownerOf(id) == mover_ && !walls.grid.lets(id, scenery_.passer_) &&
               !(scenery_.passes_ && (*scenery_.passes_)(placed(*walls.grid.find(id), now_)));
    }

    const Scenery& scenery_;
    MoverIndex mover_;
    Placement now_;
    WallFilter filter_;

public:
    const Obstacles walls;
    const GridJoints joints;
};

Scenery::Scenery(const Grid& grid, const MoverSet& movers, const MoverTracks& tracks, Passer passer,
                 const Passes* passes)
    : movers_(movers), tracks_(tracks), passer_(passer),
      passes_(passes), stillFilter_{.accepts =
                                        [this](WallId id) {
                                            return movers_.ownerOf(id) == noMover &&
                                                   !still_.grid.lets(id, passer_) &&
                                                   !(passes_ && (*passes_)(*still_.grid.find(id)));
                                        }},
      still_(grid, passes || !movers.all().empty() || grid.hasFences() ? &stillFilter_ : nullptr) {}

bool Scenery::mayMeet(const Chord& chord) const {
    const Sweep sweep{chord.start, chord.at(chord.to) - chord.start, chord.radius + tolerance::touch};
    // A long move is better served by a search that ends at the first hit.
    bool near = std::abs(sweep.move.x) + std::abs(sweep.move.y) > still_.grid.cellSize() &&
                earliestImpact(still_, sweep).wall;
    // The search also offers walls that are only close by. Which those are depends on the grid and the
    // processor, and so must change nothing.
    const auto note = [&](const Solid& wall) {
        const Segment path{sweep.start, sweep.at(1)};
        const Segment side{wall.tail(), wall.head()};
        near = near ||
               std::min({distance(side, path.from), distance(side, path.to), distance(path, side.from),
                         distance(path, side.to)}) <= sweep.radius ||
               crossingOf(path, side);
    };
    if (!near)
        forEachWallNear(still_, sweep, std::ref(note));
    return near || hasMoversNear(chord.bounds());
}

Box Scenery::clearingAround(Vec2 centre, double reach) const {
    const Contact nearest = nearestContact(still_, centre, reach);
    const Box clearing = Box::around(centre, 0.7 * (nearest.wall ? nearest.distance : reach));
    return hasMoversNear(clearing) ? Box{} : clearing;
}

bool Scenery::hasMoversNear(const Box& area) const {
    bool near = false;
    movers_.forEachNear(area, [&near](MoverIndex /*mover*/) { near = true; });
    return near;
}

bool Scenery::disturbs(Vec2 centre, double radius) const {
    // A ball in a pile may rest a hair above what carries it.
    const Chord stay{centre, {}, radius * (1 + 1.0 / 64) + tolerance::storage};
    bool disturbed = false;
    movers_.forEachNear(stay.bounds(), [&](MoverIndex mover) {
        if (disturbed || !tracks_.movesAfter(mover, 0))
            return;
        const Placement now = tracks_.strokeAt(mover, 0).placementAt(0);
        forEachContact(MoverWalls(*this, mover, now).walls, now.inverse()(centre), stay.radius,
                       [&](const Contact& /*contact*/) { disturbed = true; });
        Obstruction first;
        sweepMover(mover, stay, first);
        disturbed = disturbed || first.wall;
    });
    return disturbed;
}

Obstruction Scenery::sweep(const Chord& chord) const {
    const GridJoints joints(still_);
    const Impact impact =
        earliestImpact(still_, {chord.start, chord.at(chord.to) - chord.start, chord.radius, &joints});
    Obstruction first{impact.wall, noMover,
                      impact.wall ? chord.from + (chord.to - chord.from) * impact.t : chord.to};
    movers_.forEachNear(chord.bounds(), [&](MoverIndex mover) { sweepMover(mover, chord, first); });
    return first;
}

void Scenery::sweepMover(MoverIndex mover, const Chord& chord, Obstruction& first) const {
    for (double time = chord.from; time < first.time;) {
        const Stroke stroke = tracks_.strokeAt(mover, time);
        const double end = std::min(stroke.to, chord.to);
        const RelativePath path(stroke, chord.at(time), chord.velocity, chord.radius, time, end);
        const MoverWalls own(*this, mover, stroke.placementAt(time));
        const auto test = [&](const Solid& wall) {
            const double touch = path.timeOfTouch(wall, own.joints);
            if (touch < first.time || (touch == first.time && first.wall && wall.id < first.wall->id))
                first = {&wall, mover, touch};
        };
        forEachWallNear(own.walls, path.cover(), std::ref(test));
        time = end;
    }
}

std::optional<std::pair<Touch, double>> Scenery::cast(Sweep sweep, double time) const {
    const GridJoints joints(still_);
    sweep.joints = &joints;
    Impact first = earliestImpact(still_, sweep);
    MoverIndex owner = noMover;
    movers_.forEachNear(Box::spanning(sweep.start, sweep.at(1)).grown(sweep.radius), [&](MoverIndex mover) {
        const Placement now = tracks_.strokeAt(mover, time).placementAt(time);
        const MoverWalls own(*this, mover, now);
        const Placement back = now.inverse();
        const Impact impact = earliestImpact(
            own.walls, {back(sweep.start), back.turned(sweep.move), sweep.radius, &own.joints});
        if (impact.wall && (!first.wall || impact.t < first.t)) {
            first = impact;
            owner = mover;
        }
    });
    if (!first.wall)
        return std::nullopt;
    Touch touch = touchOf({first.wall, owner, time}, sweep.at(first.t), sweep.radius);
    if (sweep.radius == 0)
        touch.normal = hitOn(touch.shape, sweep, first.t).normal;
    return std::pair(touch, first.t);
}

Touch Scenery::touchOf(const Obstruction& wall, Vec2 centre, double radius) const {
    Touch touch{.shape = *wall.wall, .drawn = wall.wall, .reach = radius, .mover = wall.mover};
    touch.finish = (wall.mover == noMover ? still_.grid : movers_.grid()).finishOf(*wall.wall);
    Contact contact;
    if (wall.mover == noMover) {
        contact = contactWith(*wall.wall, centre);
    } else {
        // Measured as the sweep measures it, so that the two agree to the last digit.
        const Stroke stroke = tracks_.strokeAt(wall.mover, wall.time);
        const Placement now = stroke.placementAt(wall.time);
        contact = contactWith(*wall.wall, now.inverse()(centre));
        contact.point = now(contact.point);
        contact.normal = now.turned(contact.normal);
        touch.shape = placed(*wall.wall, now);
        touch.velocity = stroke.velocityAt(centre, now);
    }
    touch.point = contact.point;
    touch.normal = contact.normal;
    touch.gap = contact.distance - radius;
    touch.atEnd = contact.atEnd;
    return touch;
}

void Scenery::appendTouches(Vec2 centre, double radius, double margin, double time,
                            std::vector<Touch>& touches, bool passedToo) const {
    const auto earlier = std::ssize(touches);
    const auto search = [&](const Obstacles& walls, Vec2 place, MoverIndex mover) {
        forEachContact(walls, place, radius + margin, [&](const Contact& contact) {
            if (passedToo || isSolidFor(contact, radius))
                touches.push_back(touchOf({contact.wall, mover, time}, centre, radius));
        });
    };
    search(still_, centre, noMover);
    movers_.forEachNear(Box::around(centre, radius + margin), [&](MoverIndex mover) {
        const Placement now = tracks_.strokeAt(mover, time).placementAt(time);
        search(MoverWalls(*this, mover, now).walls, now.inverse()(centre), mover);
    });
    // A wall is found in each cell that lists it.
    const auto order = [](const Touch& touch) {
        return std::pair<MoverIndex, WallId>(touch.mover, touch.shape.id);
    };
    std::ranges::sort(touches.begin() + earlier, touches.end(), {}, order);
    const auto isSame = [](const Touch& a, const Touch& b) { return a.drawn == b.drawn; };
    touches.erase(std::unique(touches.begin() + earlier, touches.end(), isSame), touches.end());
}

void Scenery::freezeFrame(const Box& area, double time,
                          const std::function<void(const Obstacles&)>& use) const {
    if (!hasMoversNear(area))
        return use(still_);
    std::vector<Touch> near;
    appendTouches(area.centre(), 0, length(area.size()) / 2, time, near, true);
    std::vector<Wall> walls;
    walls.reserve(near.size());
    for (const Touch& touch : near)
        walls.push_back({touch.shape.id, touch.shape.tail(), touch.shape.head(), touch.shape.bounce,
                         touch.shape.oneWay != 0});
    use(Grid(walls, std::nullopt));
}

} // namespace carom
