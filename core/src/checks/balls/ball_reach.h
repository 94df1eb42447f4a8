#pragma once

#include "checks/space/region.h"
#include "play/rules/rule_book.h"

namespace carom {
class Survey;
}

namespace carom::balls {

/// Where balls could go if only the walls that always hold them counted: the smallest ball among the walls,
/// with the reach of the largest, from every start and from wherever a rule puts one. It allows too much, so
/// what it rules out is proved.
class BallReach {
public:
    /// The survey must outlive it.
    explicit BallReach(const Survey& survey);
    BallReach(const BallReach&) = delete;
    BallReach& operator=(const BallReach&) = delete;
    ~BallReach() = default;

    const Barrier& barrier() const { return *barrier_; }
    /// No ball can get beyond the walls.
    bool holdsAll() const { return holdsAll_; }
    /// False only for a thing with rules for balls that none can touch.
    bool mayTouch(ThingIndex thing) const { return mayTouch_[thing]; }
    /// Whether a rule that finishes can fire, if each counter that can rise at all rises far enough.
    bool mayFinish() const;

private:
    void land(Vec2 place, double radius);
    bool reaches(const RuleThing& thing, Region::Probe& probe) const;
    bool reaches(const Zone& zone, Region::Probe& probe) const;

    const Survey& survey_;
    FloorPlan plan_;
    std::optional<Barrier> barrier_;
    double largest_ = 0;
    std::vector<Vec2> landings_;
    bool isStuck_ = false; ///< A ball lands where it has no room, so there is no telling where it gets free.
    bool holdsAll_ = true;
    std::vector<bool> mayTouch_;
};

} // namespace carom::balls
