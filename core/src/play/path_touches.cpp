// The touches of zones and markers.

#include "play/touches.h"

namespace carom {

bool isInZone(const Zone& zone, Vec2 centre, double radius) {
    return !zone.points.empty() && (encloses(zone.points, centre) ||
                                    distance(closestPoint(zone, centre), centre) < zoneReachOf(radius));
}

/// Follows one body from segment to segment.
class TouchFinder::Walk {
public:
    Walk(TouchFinder& finder, const Stage& stage, const Game::State& state, const Colliders& walls,
         BodyIndex body, std::vector<Touch>& touches)
        : finder_(finder), stage_(stage), situation_(state.situation), walls_(walls), body_(body),
          sorts_(sortsOf(body, state.bodies)),
          box_(body == playerBody ? boxShapeOf(*state.bodies.player)
                                  : BoxShape::ofCircle(stage.radiusOf(body, state.bodies))),
          shape_(box_), radius_(shape_.outerRadius()), touches_(touches) {
        std::vector<ThingIndex>& inside = finder.inside_;
        inside.clear();
        for (const Touching& touching : ofBody(situation_.touchings, body)) {
            if (!touching.bodily && touching.thing < stage.rules.thingOfZone(0))
                inside.push_back(static_cast<ThingIndex>(touching.thing));
        }
        for (const Stay& stay : ofBody(situation_.stays, body))
            inside.push_back(stage.rules.thingOfZone(stay.zone));
    }

    void along(const PathSegment& segment) {
        if (!isComputable({segment.path.from, segment.path.to}))
            return;
        finder_.findNear(stage_, segment, radius_);
        segment_ = &segment;
        const auto earlier = std::ssize(touches_);
        for (const ThingIndex thing : finder_.near_) {
            thing_ = thing;
            isIn_ = std::ranges::binary_search(finder_.inside_, thing);
            passThing();
            setMember(finder_.inside_, thing, isIn_);
        }
        // At one moment it leaves before it enters, and comes to markers before zones.
        std::ranges::stable_sort(touches_.begin() + earlier, touches_.end(), {},
                                 [](const Touch& touch) { return std::pair(touch.t, touch.enters); });
    }

private:
    /// A part of the segment, as it looks to someone who rides along with the thing.
    struct Piece {
        Segment path;
        Span shares; ///< Of the whole segment.

        double shareAt(double own) const { return shares.first + (shares.last - shares.first) * own; }
    };

    Vec2 centreAt(double share) const {
        return segment_->path.from + (segment_->path.to - segment_->path.from) * share;
    }
    Placement carrierAt(double share) const {
        const ThingIndex carrier = stage_.rules[thing_].carrier;
        if (carrier == noThing)
            return {};
        const double time = segment_->timeAt(share);
        return walls_.tracks()
            .intervalAt(static_cast<MoverIndex>(stage_.rules[carrier].index), time)
            .placementAt(time);
    }

    /// The part of a piece in which the body is within `margin` of a part of the thing, grown by `radius`.
    std::optional<Span> spanNear(const Piece& piece, const Segment& part, double margin,
                                 double radius = 0) const {
        if (!shape_.box)
            return spanWithin(piece.path, part, shape_.radius + margin + radius);
        // A box does not turn with the thing.
        const Placement turn{.heading = carrierAt(piece.shares.middle()).heading};
        return spanWithin(turn(piece.path), turn(part), shape_, margin + radius);
    }

    void passThing() {
        const RuleThing& thing = stage_.rules[thing_];
        const bool isZone = thing.kind == Event::Source::Zone;
        if (isZone ? stage_.isHidden(situation_, thing_)
                   : stage_.isGone(situation_, thing_) || (stage_.sortsAtMarkers[thing_] & sorts_) == 0)
            return beIn(false, 0);
        const auto pass = [&](const Piece& piece) { isZone ? passZone(piece) : passMarker(piece); };
        if (thing.carrier == noThing)
            return pass({segment_->path, {0, 1}});
        // The mover's course is followed from one change of it to the next, and a turn in small angles.
        constexpr double mostTurn = 0.05;
        constexpr double shortestPiece = 1.0 / 256;
        const double seconds = segment_->to - segment_->from;
        for (double share = 0; share < 1;) {
            const double time = segment_->timeAt(share);
            const MoverInterval interval =
                walls_.tracks().intervalAt(static_cast<MoverIndex>(stage_.rules[thing.carrier].index), time);
            const double steady = std::min(interval.to - time, mostTurn / std::abs(interval.spin()));
            const double next =
                seconds > 0 ? std::min(share + std::max(steady / seconds, shortestPiece), 1.0) : 1;
            pass({{carrierAt(share).inverse()(centreAt(share)), carrierAt(next).inverse()(centreAt(next))},
                  {share, next}});
            share = next;
        }
    }

    /// Near a side the body is in the zone. Between two such parts of the path it is wholly in or wholly out.
    void passZone(const Piece& piece) {
        const Zone& zone = stage_.zones[stage_.rules[thing_].index];
        const Segment& path = piece.path;
        std::vector<Span>& spans = finder_.spans_;
        spans.clear();
        const Box bounds = boundsOf(path).grown(bodyRadius(radius_));
        for (std::size_t i = 0; i < zone.points.size(); ++i) {
            const Segment side = sideOf(zone.points, i);
            if (const auto span = bounds.overlaps(boundsOf(side)) ? spanNear(piece, side, -tolerance::overlap)
                                                                  : std::nullopt)
                spans.push_back(*span);
        }
        std::ranges::sort(spans, {}, &Span::first);
        const auto passClear = [&](Span clear) {
            if (clear.first < clear.last)
                beIn(encloses(zone.points, path.from + (path.to - path.from) * clear.middle()),
                     piece.shareAt(clear.first));
        };
        double reached = 0;
        for (const Span span : spans) {
            passClear({reached, span.first});
            beIn(true, piece.shareAt(span.first));
            reached = std::max(reached, span.last);
        }
        passClear({reached, 1});
    }

    /// A touch begins with no wall between the centres, and lasts for as long as the body is within reach.
    void passMarker(const Piece& piece) {
        const Segment spot{stage_.rules[thing_].place, stage_.rules[thing_].place};
        const std::optional<Span> near =
            spanNear(piece, spot, tolerance::overlap, stage_.markerRadii[thing_]);
        if (!near || near->first > 0)
            beIn(false, piece.shares.first);
        if (near && !isIn_) {
            if (const std::optional<double> share = firstSight(piece, spot, *near))
                beIn(true, piece.shareAt(*share));
        }
        if (near && near->last < 1)
            beIn(false, piece.shareAt(near->last));
    }

    /// The line between the centres is tried at steps of half the body's reach.
    std::optional<double> firstSight(const Piece& piece, const Segment& spot, Span near) const {
        const double reach = markerReachOf(shape_.radius);
        // What the body itself covers cannot be behind a wall.
        const std::optional<Span> covered = spanNear(piece, spot, tolerance::overlap);
        const double last = covered ? covered->first : near.last;
        constexpr double mostTries = 256;
        const double way = distance(piece.path.from, piece.path.to) * (last - near.first);
        const int tries = static_cast<int>(std::min(way / reach, mostTries) + 1) * 2;
        for (int i = 0; i <= tries && near.first != (covered ? covered->first : -1); ++i) {
            const double own = near.first + (last - near.first) * i / tries;
            const double share = piece.shareAt(own);
            const Vec2 centre = centreAt(share);
            const Vec2 line = carrierAt(share)(spot.from) - centre;
            // A marker on a wall is on both of its sides.
            const auto hit = stage_.withLedges ? castOverLedges({centre, line}, segment_->timeAt(share))
                                               : walls_.cast({centre, line}, segment_->timeAt(share));
            if (!hit || (1 - hit->second) * length(line) <= tolerance::overlap)
                return own;
        }
        return covered ? std::optional(covered->first) : std::nullopt;
    }

    std::optional<std::pair<BodyContact, double>> castOverLedges(const Sweep& ray, double time) const {
        const Colliders::Passes isReachedOver = [&](const Solid& wall) {
            const FloorSet::Ledge* ledge = stage_.floors ? stage_.floors->ledgeOf(wall.id) : nullptr;
            return ledge && !stage_.floors->stops(ledge->forReaching(), walls_.tracks().progresses());
        };
        return walls_.without(&isReachedOver, nullptr).cast(ray, time);
    }

    void beIn(bool inside, double share) {
        if (std::exchange(isIn_, inside) == inside)
            return;
        const Vec2 move = segment_->path.to - segment_->path.from;
        const double seconds = segment_->to - segment_->from;
        const double hair = move == Vec2{} ? 0 : tolerance::storage / length(move);
        touches_.push_back({.t = segment_->timeAt(share) * stepsPerSecond,
                            .body = body_,
                            .thing = thing_,
                            .enters = inside,
                            .isOnPath = true,
                            .startsPath = share == 0,
                            .centre = centreAt(share),
                            .justBeyond = centreAt(std::min(share + hair, 1.0)),
                            .velocity = seconds > 0 ? move / seconds : Vec2{}});
    }

    TouchFinder& finder_;
    const Stage& stage_;
    const Situation& situation_;
    const Colliders& walls_;
    BodyIndex body_;
    Sorts sorts_;
    BoxShape box_;
    BodyShape shape_;
    double radius_; ///< Of a circle that holds the body.
    std::vector<Touch>& touches_;
    const PathSegment* segment_ = nullptr;
    ThingIndex thing_ = 0;
    bool isIn_ = false;
};

void TouchFinder::append(const Stage& stage, const Game::State& state, const Colliders& walls,
                         std::span<PathSegment> paths, std::vector<Touch>& touches) {
    if (!std::ranges::is_sorted(paths, {}, &PathSegment::body))
        std::ranges::stable_sort(paths, {}, &PathSegment::body);
    for (auto segment = paths.begin(); segment != paths.end();) {
        const BodyIndex body = segment->body;
        Walk walk(*this, stage, state, walls, body, touches);
        for (; segment != paths.end() && segment->body == body; ++segment)
            walk.along(*segment);
    }
}

void TouchFinder::appendArrival(const Stage& stage, const Game::State& state, const Colliders& walls,
                                BodyIndex body, double time, std::vector<Touch>& touches) {
    const Vec2 place = positionIn(state, body);
    Walk(*this, stage, state, walls, body, touches).along({body, {place, place}, time, time});
}

/// Lists the sensors that the segment may come to, and those that the body is in.
void TouchFinder::findNear(const Stage& stage, const PathSegment& segment, double radius) {
    near_ = inside_;
    if (isInTheClear(segment, radius))
        return;
    neighbourhoods_.resize(std::max(neighbourhoods_.size(), slotOf(segment.body) + 1));
    auto& [area, sensors, clear, clearRadius] = neighbourhoods_[slotOf(segment.body)];
    const Box reach = boundsOf(segment.path).grown(markerReachOf(radius));
    const Vec2 move = segment.path.to - segment.path.from;
    const Vec2 heading = normalized(move);
    if (!area.holds(reach)) {
        // Ahead, as far as a walking body goes in two seconds.
        const Vec2 ahead = heading * std::min(120 * length(move), 64 * radius);
        area = reach;
        area.include({reach.min + ahead, reach.max + ahead});
        area = area.grown(2 * radius);
        sensors.clear();
        stage.sensorTree.forEachOver(area, [&list = sensors](int sensor) { list.push_back(sensor); });
    }
    clear = area;
    for (const int sensor : sensors) {
        const Box& box = stage.sensorBoxes[sensor];
        if (box.overlaps(reach)) {
            near_.push_back(stage.sensors[sensor]);
            clear = {};
        } else if (box.overlaps(clear)) {
            // The clear box gives up the side that the body would come to last.
            const auto timeOver = [](double gap, double pace) { return gap / std::max(pace, 0.125); };
            const Vec2 before{timeOver(reach.min.x - box.max.x, -heading.x),
                              timeOver(reach.min.y - box.max.y, -heading.y)};
            const Vec2 after{timeOver(box.min.x - reach.max.x, heading.x),
                             timeOver(box.min.y - reach.max.y, heading.y)};
            const double latest = std::max({before.x, before.y, after.x, after.y});
            if (latest == before.x)
                clear.min.x = box.max.x;
            else if (latest == before.y)
                clear.min.y = box.max.y;
            else if (latest == after.x)
                clear.max.x = box.min.x;
            else
                clear.max.y = box.min.y;
        }
    }
    clear = clear.grown(-markerReachOf(radius) - tolerance::storage);
    clearRadius = radius;
    std::ranges::sort(near_);
    near_.erase(std::unique(near_.begin(), near_.end()), near_.end());
}

} // namespace carom
