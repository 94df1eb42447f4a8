#include "collision/response/spot_search.h"

#include "base/fixed_list.h"
#include "collision/response/bottleneck.h"

#include <cassert>

namespace carom {
namespace {

/// Each wall has a rim, which bounds the places that it spoils: those less than a radius from it, and those
/// hidden behind it. The nearest free place lies straight out from a wall, or where two rims meet. Only a few
/// walls decide it, so the search solves for one wall, takes in the wall that spoils that answer most, and
/// solves again. A bottleneck is taken in as a wall that only hides places. For a box the rims are straight:
/// its rounded corners count as sharp, but for the one that is nearest to each wall.
class SpotSearch {
public:
    SpotSearch(const Obstacles& walls, Vec2 centre, BodyShape body, double reach)
        : walls_(walls), centre_(centre), radius_(body.radius), box_(body.box), reach_(reach) {}

    std::optional<Vec2> run(const Solid& first) {
        for (const Solid* wall = &first; count_ < rims_.size();) {
            rims_[count_++] = rimOf(*wall);
            solve();
            if (!best_)
                break;
            wall = worstWallAt(centre_ + *best_);
            if (wall)
                continue;
            // A mere lift moves the body too little to pass anything.
            const std::optional<Segment> gap = bestSize_ > tolerance::liftReach
                                                   ? firstBottleneck(walls_, {centre_, *best_, radius_})
                                                   : std::nullopt;
            if (!gap)
                return centre_ + *best_;
            wall = &(gaps_[count_ % maxWalls] = Solid::of({.from = gap->from, .to = gap->to}));
        }
        return std::nullopt;
    }

private:
    /// The points p with dot(p, normal) == offset. Here and in a Rim, points are taken from the centre.
    struct Line {
        Vec2 normal;
        double offset = 0;
    };
    struct Rim {
        const Solid* wall = nullptr;
        Vec2 straightOut;         ///< Its nearest point, if the circle overlaps the wall.
        FixedList<Vec2, 2> ends;  ///< The centres of its round parts.
        FixedList<Line, 9> lines; ///< Its sides, and the edges of the shadow that the wall casts.
    };

    Rim rimOf(const Solid& wall) const {
        const Contact contact = contactWith(wall, centre_, box_);
        const Vec2 from = wall.segment.from - centre_;
        const Vec2 to = wall.segment.to - centre_;
        const Vec2 normal = normalized(wall.front());
        const Vec2 past = normalized(wall.along()) * tolerance::skin;
        Rim rim{&wall, contact.normal * (radius_ - contact.distance)};
        const auto add = [&rim](Vec2 way, double offset) { rim.lines.append({way, offset}); };
        const double extent = BodyShape(radius_, box_).extentAlong(normal);
        add(normal, dot(from, normal) + extent);
        add(normal, dot(from, normal) - extent);
        add(normalized(leftOf(from - past)), 0);
        add(normalized(leftOf(to + past)), 0);
        if (!box_) {
            for (const Vec2 end : {from, to})
                rim.ends.append(end);
            return rim;
        }
        const Box outline = BodyShape(*box_).boundsIn(Box::spanning(from, to));
        for (const Vec2 corner : {outline.min, outline.max}) {
            add({1, 0}, corner.x);
            add({0, 1}, corner.y);
        }
        add(contact.normal, radius_ - contact.distance);
        return rim;
    }

    /// How badly a wall spoils a place: the overlap, or more than any overlap if it is in the way.
    double harm(const Solid& wall, Vec2 place) const {
        if (wall.oneWay && !isSolidFor(contactWith(wall, centre_, box_), radius_))
            return 0;
        if (const double t = timeOfCrossing(wall, {centre_, place - centre_}); t != never)
            return BodyShape(radius_, box_).outerRadius() * (3 - t);
        return wall.id == 0 ? 0 : radius_ - contactWith(wall, place, box_).distance;
    }

    const Solid* worstWallAt(Vec2 place) const {
        const Solid* worst = nullptr;
        double most = tolerance::touch;
        const auto weigh = [&](const Solid& wall) {
            const double amount = harm(wall, place);
            if (amount > most || (amount == most && worst && liesBefore(wall, *worst))) {
                worst = &wall;
                most = amount;
            }
        };
        forEachWallNear(walls_, {centre_, place - centre_, BodyShape(radius_, box_).outerRadius()},
                        std::ref(weigh));
        return worst;
    }

    /// Whether none of the walls taken in spoils a place. The last one to spoil a place is asked first, as it
    /// usually spoils the next too.
    bool isFree(Vec2 place) {
        for (std::size_t asked = 0; asked < count_; ++asked) {
            if (harm(*rims_[spoiler_].wall, place) > tolerance::touch)
                return false;
            spoiler_ = (spoiler_ > 0 ? spoiler_ : count_) - 1;
        }
        return true;
    }

    /// Keeps a point if it is the best so far.
    void offer(Vec2 shift) {
        const double size = length(shift);
        if (size < spoiledBelow_ || (size < bestSize_ && !isFree(centre_ + shift)))
            return;
        nearestLeft_ = std::min(nearestLeft_, size);
        if (size < bestSize_) {
            best_ = shift;
            bestSize_ = size;
        }
    }

    void offerAlone(const Rim& rim) {
        offer(rim.straightOut);
        if (!box_)
            return;
        for (const Line& line : rim.lines)
            offer(line.normal * line.offset);
        offerMeetings(rim, rim);
    }

    /// Offers the points where a line meets, or just misses, the circle round an end.
    void offerMeetings(const Line& line, Vec2 end) {
        const double gap = line.offset - dot(end, line.normal);
        if (std::abs(gap) > radius_ + tolerance::touch)
            return;
        const double halfChord = std::sqrt(std::max(0.0, (radius_ - gap) * (radius_ + gap)));
        offer(end + line.normal * gap + leftOf(line.normal) * halfChord);
        offer(end + line.normal * gap - leftOf(line.normal) * halfChord);
    }

    void offerMeetings(const Rim& a, const Rim& b) {
        for (const Line& p : a.lines) {
            for (const Line& q : b.lines) {
                if (const double turn = cross(p.normal, q.normal); turn != 0)
                    offer((leftOf(q.normal) * p.offset - leftOf(p.normal) * q.offset) / turn);
            }
            for (const Vec2 end : b.ends)
                offerMeetings(p, end);
        }
        for (const Vec2 end : a.ends) {
            for (const Line& q : b.lines)
                offerMeetings(q, end);
            for (const Vec2 other : b.ends) {
                const Vec2 between = normalized(other - end);
                offerMeetings(Line{between, dot(between, end + other) / 2}, end);
            }
        }
    }

    /// Finds the nearest place that the walls taken in leave free.
    void solve() {
        assert(count_ > 0 && count_ <= maxWalls);
        best_.reset();
        bestSize_ = reach_;
        for (std::size_t i = 0; i < count_; ++i)
            offerGroup(spoiled_[i][i], [&] { offerAlone(rims_[i]); });
        for (std::size_t i = 0; i < count_; ++i) {
            for (std::size_t j = 0; j < i; ++j)
                offerGroup(spoiled_[i][j], [&] { offerMeetings(rims_[i], rims_[j]); });
        }
    }

    /// Offers the points of one rim or pair of rims. `spoiledBelow` recalls, from one solving to the next,
    /// that all of them nearer than this are spoiled. They stay so as walls are added, so most groups can be
    /// skipped.
    template <typename OfferAll>
    void offerGroup(double& spoiledBelow, OfferAll offerAll) {
        if (spoiledBelow >= bestSize_)
            return;
        spoiledBelow_ = spoiledBelow;
        nearestLeft_ = Box::infinity;
        offerAll();
        spoiledBelow = nearestLeft_;
    }

    static constexpr std::size_t maxWalls = 24;
    Obstacles walls_;
    Vec2 centre_;
    double radius_;
    const BoxShape* box_;
    double reach_;
    std::array<Rim, maxWalls> rims_;
    std::array<Solid, maxWalls> gaps_; ///< The bottlenecks among them, which have the id 0.
    std::size_t count_ = 0;
    std::size_t spoiler_ = 0;
    std::optional<Vec2> best_; ///< From the centre.
    double bestSize_ = 0;      ///< Its length, or the reach while there is none.
    /// For each pair of rims, and on the diagonal for each rim alone. See offerGroup.
    std::array<std::array<double, maxWalls>, maxWalls> spoiled_{};
    double spoiledBelow_ = 0; ///< Of the group being offered.
    double nearestLeft_ = 0;  ///< Of its points that are not known to be spoiled.
};

} // namespace

std::optional<Vec2> nearestRoom(const Obstacles& walls, Vec2 centre, BodyShape body, double reach,
                                const Solid& overlapped) {
    assert(body.radius > 0 && reach > 0);
    return SpotSearch(walls, centre, body, reach).run(overlapped);
}

} // namespace carom
