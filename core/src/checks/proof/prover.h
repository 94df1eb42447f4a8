#pragma once

#include "checks/proof/pilot.h"
#include "checks/space/region.h"

namespace carom::proof {

/// Whether the player can do something.
struct Answer {
    std::optional<bool> can;
    std::optional<Outing> outing; ///< That does it or, if that is not known, the first that failed to.
    bool pastLimit = false;
};

/// The areas that the player can get to, and the keys that it needs for each.
struct KeyNeeds {
    std::vector<std::string_view> keyNames;
    std::vector<std::optional<std::vector<int>>> held; ///< By area, as KeySearch::everywhere gives them.
    std::vector<std::vector<bool>> reachedWithout; ///< By key, with one more for every key, and then by area.
};

/// Answers no only if the player could not even with every race won, and yes only once the real game has done
/// it.
class Prover {
public:
    /// It refers to the level, the barrier and the pace. It throws TooMuchWork for a tangle of gates.
    Prover(const Level& level, const Barrier& fixed, std::shared_ptr<const AreaKeys> fixedAreas,
           const HashTable<std::size_t>& moverOf, const AreaMap::Freeing& freed, Pace& pace);

    const AreaMap& map() const { return map_; }
    const Locks& strictLocks() const { return strict_; }
    Pilot& pilot() { return pilot_ ? *pilot_ : pilot_.emplace(map_, pace_); }

    Answer canFinish();
    Answer canLeave();
    /// Whether it can get to a point of an area and never take that key. It never answers no.
    Answer canReachWithout(KeyIndex key, AreaIndex area, Vec2 point);
    /// Whether surely no exit can be reached from where the outing has ended, in that area.
    bool isHopeless(const Outing& outing, AreaIndex area, Effort& effort) const;
    /// With keys that never run out. Null past the limit.
    const KeyNeeds* keyNeeds();
    /// Labels each area with 1 more than the place of the keys that it needs among `sets`, which it fills.
    std::shared_ptr<const Region> regionByKeys(std::vector<std::vector<std::string>>& sets);

private:
    using Seek = std::function<std::optional<Itinerary>(KeySearch&)>;
    /// Goes on from the itinerary's end if need be, and tells whether the aim is met.
    using Ending = std::function<bool(Outing&)>;

    Answer answer(const Seek& seek, const Ending& ends);
    bool tryOut(Answer& answer, const Locks& locks, KeySearch::Rules rules, const Seek& seek,
                const Ending& ends);

    Pace& pace_;
    Gates gates_;
    Partition partition_;
    AreaMap map_;
    Locks strict_;
    Locks lenient_;
    Locks boundless_;
    std::optional<Pilot> pilot_;
    std::optional<KeyNeeds> keyNeeds_;
    bool hasSoughtKeyNeeds_ = false;
};

} // namespace carom::proof
