#include "paths/bends.h"

#include "paths/pseudo_angle.h"

namespace carom {
namespace {

/// Of the largest turn in one bend.
constexpr double leastCosine = 0.69;
/// Radians. Sides nearer in direction than this are one.
constexpr double sameSide = 1e-11;

struct WallEnd {
    Vec2 point;
    Vec2 way; ///< Of unit length, along the wall.
    bool oneWay = false;
    Vec2 front;
    bool isHead = false; ///< The wall was drawn to it.
};

/// Whether one wall goes on from the other, straight or so that the joint juts out to their front.
bool formTip(const WallEnd& a, const WallEnd& b) {
    return a.isHead != b.isHead && dot(a.way, normalized(b.front)) <= tolerance::sameDirection;
}

/// Finds the bends round one point where walls end.
class BendMaker {
public:
    BendMaker(const WallSieve& walls, double radius, Detail detail, std::vector<Bend>& bends)
        : walls_(walls), radius_(radius), detail_(detail), bends_(bends) {}

    void goRound(std::span<const WallEnd> ends, std::span<const Vec2> facing = {}) {
        ends_ = ends;
        end_ = ends[0].point;
        oneWay_ = std::ranges::all_of(ends, &WallEnd::oneWay);
        isTip_ = detail_ == Detail::Coarse && oneWay_ && ends.size() == 2 && formTip(ends[0], ends[1]);
        sides_.clear();
        for (const WallEnd& end : ends) {
            addSide(leftOf(end.way));
            addSide(-leftOf(end.way));
        }
        // Half a turn or more has no middle of its own.
        const auto firm = std::ranges::find(ends, oneWay_, &WallEnd::oneWay);
        const Vec2 way = firm->way == Vec2{} ? Vec2{1, 0} : firm->way;
        if (isOpen(leftOf(way)) && isOpen(-leftOf(way)))
            std::ranges::for_each(std::array{way, -way, leftOf(way), -leftOf(way)},
                                  [this](Vec2 side) { addSide(side); });
        if (sides_.size() < 2)
            return;
        addGaps();
        for (const Vec2 side : facing)
            addSide(side);
        std::ranges::sort(sides_, {},
                          [](Vec2 side) { return std::tuple(pseudoAngleOf(side), side.x, side.y); });
        const std::size_t earlier = bends_.size();
        for (std::size_t index = 0; index < sides_.size(); ++index) {
            const auto [before, after] = sideOf(sides_, index);
            if (cross(before, after) > sameSide && isOpen(before + after))
                addBends(before, after);
        }
        if (!oneWay_)
            return;
        for (const WallEnd& end : isTip_ ? std::span<const WallEnd>() : ends)
            markWayIn(end, std::span(bends_).subspan(earlier));
        if (detail_ == Detail::Coarse)
            return keepFront(earlier);
        // From the end itself, a body that is passing through can go on to either side.
        bends_.push_back({end_, end_, {}, {}, true, true});
        for (Bend& bend : std::span(bends_).subspan(earlier))
            bend.turnsFreely = bend.leadsIn;
    }

private:
    /// Drops the bends from `first` on that lie behind the walls. The rest are obstacles like any other.
    void keepFront(std::size_t first) {
        const auto isBehind = [&](const Bend& bend) { return !bend.leadsIn && !isInFront(bend); };
        bends_.erase(std::remove_if(bends_.begin() + first, bends_.end(), isBehind), bends_.end());
        for (Bend& bend : std::span(bends_).subspan(first))
            bend.oneWay = false;
    }

    /// Whether it is on the quarter circle by which one of the ends stops a body.
    bool isInFront(const Bend& bend) const {
        return std::ranges::any_of(ends_, [offset = bend.position - end_](const WallEnd& end) {
            return dot(offset, end.front) > 0 && dot(offset, end.way) < 0;
        });
    }

    /// It is the first bend behind the wall, for a body that comes round the end from the front.
    void markWayIn(const WallEnd& end, std::span<Bend> polygon) const {
        const auto turnOf = [&](const Bend& bend) {
            const Vec2 offset = normalized(bend.position - end_);
            return dot(offset, end.front) > 0 ? Box::infinity : dot(offset, end.way);
        };
        if (!polygon.empty())
            std::ranges::min_element(polygon, {}, turnOf)->leadsIn = true;
    }

    /// Whether the end is the nearest point of its walls, for a circle in that direction.
    bool isOpen(Vec2 side) const {
        return std::ranges::all_of(ends_, [&](const WallEnd& end) {
            return (end.oneWay && !isTip_) || dot(side, end.way) < sameSide;
        });
    }

    void addSide(Vec2 side) {
        if (side != Vec2{} && isOpen(side))
            sides_.push_back(side);
    }

    void addGaps() {
        const double narrowest = 2 * (radius_ - tolerance::skin);
        const double widest = 2 * bendReach * radius_;
        walls_.forEachNear({end_, end_}, widest, [&](const Solid& wall) {
            for (const Vec2 point : {closestPoint(wall.segment, end_), wall.segment.from, wall.segment.to}) {
                const double squared = dot(point - end_, point - end_);
                if (squared >= narrowest * narrowest && squared < widest * widest)
                    addSide(normalized(point - end_));
            }
        });
    }

    void addBends(Vec2 before, Vec2 after) {
        if (const double cosine = dot(before, after); cosine >= leastCosine)
            return bends_.push_back(
                {end_ + (before + after) * (radius_ / (1 + cosine)), end_, before, after, oneWay_});
        // Unlike their sum, this keeps its digits when the two are nearly opposite.
        const Vec2 middle = normalized(leftOf(after - before));
        addBends(before, middle);
        addBends(middle, after);
    }

    const WallSieve& walls_;
    double radius_;
    Detail detail_;
    std::vector<Bend>& bends_;
    std::span<const WallEnd> ends_;
    Vec2 end_;
    bool oneWay_ = false;
    bool isTip_ = false; ///< Of two one-way walls, and gone round as if they were two-sided.
    std::vector<Vec2> sides_;
};

} // namespace

std::optional<Span> Bend::spanOf(const Segment& line, double radius) const {
    if (oneWay)
        return std::nullopt;
    Span span;
    // Neighbouring pieces of the polygon overlap a little, so that no line runs between them.
    for (const auto& [normal, limit] :
         {std::pair(before, radius), std::pair(after, radius), std::pair(leftOf(before), tolerance::touch),
          std::pair(-leftOf(after), tolerance::touch), std::pair(-before - after, 0.0)}) {
        const double room = limit - dot(line.from - end, normal);
        const double rate = dot(line.to - line.from, normal);
        if (rate > 0)
            span.last = std::min(span.last, room / rate);
        else if (rate < 0)
            span.first = std::max(span.first, room / rate);
        else if (room <= 0)
            return std::nullopt;
    }
    return span.first < span.last ? std::optional(span) : std::nullopt;
}

std::vector<Bend> bendsAmong(const WallSieve& walls, const Box& area, double radius, Detail detail) {
    std::vector<WallEnd> ends;
    for (const Solid& wall : walls.all()) {
        const Vec2 way = normalized(wall.along());
        if (area.contains(wall.segment.from))
            ends.push_back({wall.segment.from, way, wall.oneWay != 0, wall.front(), wall.reversed != 0});
        if (area.contains(wall.segment.to))
            ends.push_back({wall.segment.to, -way, wall.oneWay != 0, wall.front(), wall.reversed == 0});
    }
    // The order depends on no id. At each point, a wall of no length comes last.
    std::ranges::sort(ends, {}, [](const WallEnd& end) {
        return std::tuple(end.point.x, end.point.y, end.way == Vec2{}, end.way.x, end.way.y, end.oneWay,
                          end.isHead);
    });
    std::vector<Bend> bends;
    BendMaker maker(walls, radius, detail, bends);
    for (auto first = ends.begin(); first != ends.end();) {
        const auto last =
            std::find_if(first, ends.end(), [&](const WallEnd& end) { return end.point != first->point; });
        maker.goRound({first, last});
        first = last;
    }
    return bends;
}

std::vector<Bend> bendsAt(Vec2 point, std::span<const Vec2> ways, std::span<const Vec2> facing,
                          double radius) {
    std::vector<WallEnd> ends;
    for (const Vec2 way : ways)
        ends.push_back({point, way});
    std::vector<Bend> bends;
    BendMaker(WallSieve({}), radius, {}, bends).goRound(ends, facing);
    return bends;
}

} // namespace carom
