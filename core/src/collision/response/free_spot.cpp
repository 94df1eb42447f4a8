#include "collision/response/free_spot.h"

#include "collision/index/search.h"

namespace carom {
namespace {

/// Room farther away than this many radii is not where the body was meant to be.
constexpr double reachInRadii = 8;

/// The nearest free place lies one radius from some wall, or where two walls' rims meet.
/// Only a few walls decide it, so they are taken in one by one, as each spoils the best place so far.
class SpotSearch {
public:
    SpotSearch(const Obstacles& walls, Vec2 centre, double radius, double reach)
        : walls_(walls), centre_(centre), radius_(radius), reach_(reach) {}

    std::optional<Vec2> run(const Solid& first) {
        for (const Solid* wall = &first; count_ < taken_.size();) {
            taken_[count_++] = wall;
            solve();
            if (!best_)
                break;
            wall = worstWallAt(centre_ + *best_);
            if (!wall)
                return centre_ + *best_;
        }
        return std::nullopt;
    }

private:
    /// The points p, taken from the centre, with dot(p, normal) == offset.
    struct Line {
        Vec2 normal;
        double offset = 0;
    };
    struct Rim {
        std::array<Vec2, 2> ends;
        std::array<Line, 4> lines; ///< Its two sides, and the edges of the shadow that the wall casts.
    };

    Rim rimOf(const Solid& wall) const {
        const Vec2 from = wall.segment.from - centre_;
        const Vec2 to = wall.segment.to - centre_;
        const Vec2 normal = normalized(wall.front());
        const Vec2 past = normalized(wall.along()) * tolerance::skin;
        return {{from, to},
                {Line{normal, dot(from, normal) + radius_}, Line{normal, dot(from, normal) - radius_},
                 Line{normalized(leftOf(from - past))}, Line{normalized(leftOf(to + past))}}};
    }

    /// How badly a wall spoils a place: the overlap, or more than any overlap if it is in the way.
    double harm(const Solid& wall, Vec2 place) const {
        if (wall.oneWay && !isSolidFor(contactWith(wall, centre_), radius_))
            return 0;
        if (const double t = timeOfImpact(wall, {centre_, place - centre_}); t != never)
            return radius_ * (3 - t);
        return radius_ - contactWith(wall, place).distance;
    }

    const Solid* worstWallAt(Vec2 place) const {
        const Solid* worst = nullptr;
        double most = tolerance::touch;
        const auto weigh = [&](const Solid& wall) {
            const double amount = harm(wall, place);
            if (amount > most || (amount == most && worst && wall.id < worst->id)) {
                worst = &wall;
                most = amount;
            }
        };
        forEachWallNear(walls_, {centre_, place - centre_, radius_}, std::ref(weigh));
        return worst;
    }

    void offer(Vec2 shift) {
        const bool nearer = length(shift) < (best_ ? length(*best_) : reach_);
        if (nearer && std::all_of(taken_.begin(), taken_.begin() + count_, [&](const Solid* wall) {
                return harm(*wall, centre_ + shift) <= tolerance::touch;
            }))
            best_ = shift;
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

    void solve() {
        best_.reset();
        std::array<Rim, maxWalls> rims;
        for (std::size_t i = 0; i < count_; ++i) {
            const Contact contact = contactWith(*taken_[i], centre_);
            offer(contact.normal * (radius_ - contact.distance));
            rims[i] = rimOf(*taken_[i]);
        }
        for (std::size_t i = 0; i < count_; ++i) {
            for (std::size_t j = 0; j < i; ++j)
                offerMeetings(rims[i], rims[j]);
        }
    }

    static constexpr std::size_t maxWalls = 24;
    Obstacles walls_;
    Vec2 centre_;
    double radius_;
    double reach_;
    std::array<const Solid*, maxWalls> taken_{};
    std::size_t count_ = 0;
    std::optional<Vec2> best_; ///< From the centre.
};

Contact deepestOverlap(const Obstacles& walls, Vec2 centre, double radius) {
    Contact deepest;
    forEachContact(walls, centre, radius - tolerance::lift, [&](const Contact& contact) {
        const bool deeper = !deepest.wall || contact.distance < deepest.distance ||
                            (contact.distance == deepest.distance && contact.wall->id < deepest.wall->id);
        if (deeper && isSolidFor(contact, radius))
            deepest = contact;
    });
    return deepest;
}

/// The way to the front of the wall that a centre lies on. At a corner, to the front of both walls.
Vec2 frontAt(const Obstacles& walls, Vec2 centre, const Solid& wall) {
    const Vec2 front = normalized(wall.front());
    const Solid* other = nullptr;
    forEachContact(walls, centre, tolerance::touch, [&](const Contact& contact) {
        const bool turns =
            std::abs(cross(front, normalized(contact.wall->front()))) > tolerance::sameDirection;
        if (turns && !contact.wall->oneWay && (!other || contact.wall->id < other->id))
            other = contact.wall;
    });
    return other ? normalized(front + normalized(other->front())) : front;
}

/// Of the walls that a centre lies on, the one with the lowest id that has a front.
const Solid* wallUnder(const Obstacles& walls, Vec2 centre) {
    const Solid* lowest = nullptr;
    forEachContact(walls, centre, tolerance::touch, [&](const Contact& contact) {
        const Solid& wall = *contact.wall;
        if (!wall.oneWay && wall.along() != Vec2{} && (!lowest || wall.id < lowest->id))
            lowest = &wall;
    });
    return lowest;
}

} // namespace

FreeSpot freeSpotNear(const Obstacles& walls, Vec2 centre, double radius) {
    const Contact deepest = deepestOverlap(walls, centre, radius);
    if (!deepest.wall)
        return {centre};
    if (deepest.distance >= radius - tolerance::overlap)
        return {SpotSearch(walls, centre, radius, tolerance::liftReach).run(*deepest.wall).value_or(centre)};

    const Solid* under = wallUnder(walls, centre);
    const Vec2 start = under ? centre + frontAt(walls, centre, *under) * tolerance::skin : centre;
    const double reach = radius * reachInRadii + tolerance::liftReach;
    const std::optional<Vec2> spot = SpotSearch(walls, start, radius, reach).run(*deepest.wall);
    return {spot.value_or(centre), !spot, deepest};
}

} // namespace carom
