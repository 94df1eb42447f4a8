#pragma once

#include "checks/proof/locks.h"

#include <set>

namespace carom::proof {

/// One thing that the player does. It is one of these three.
struct Deed {
    AreaIndex area = 0; ///< Where it is before.
    const Opening* opening = nullptr;
    const Approach* approach = nullptr;
    std::optional<std::size_t> unlocksFromAfar;

    /// The same for deeds that would fail alike.
    std::pair<AreaIndex, std::ptrdiff_t> likeness() const {
        return {area, opening    ? opening->to
                      : approach ? -1 - static_cast<std::ptrdiff_t>(approach->objective)
                                 : area};
    }
};

struct Itinerary {
    std::vector<Deed> deeds;
    AreaIndex end = 0;
};

/// A way whose last deed leaves no exit within reach, though one was before.
struct Trap {
    Itinerary itinerary;
    std::size_t edge = 0; ///< That deed, among those of the search that found it.
};

/// A search over what the player holds and where it is. The areas between which it can go to and fro are one
/// place. It can search once, and throws TooMuchWork past the limits.
class KeySearch {
public:
    static constexpr std::size_t mostSituations = 50'000;
    static constexpr std::size_t mostEffort = 20'000'000;

    struct Rules {
        KeyIndex withheld = noKey;                             ///< The player never takes this key.
        std::set<std::pair<AreaIndex, std::ptrdiff_t>> banned; ///< Deeds, by their likeness.
        std::optional<std::pair<AreaIndex, Holdings>> start;   ///< If it is not the level's.
    };

    /// It refers to the map, the locks and the effort.
    KeySearch(const AreaMap& map, const Locks& locks, Rules rules, Effort& effort);

    std::optional<Itinerary> toExit();
    std::optional<Itinerary> toArea(const std::function<bool(AreaIndex)>& isGoal);
    /// For each area that the player can get to, how many keys of each name it holds when it first does.
    std::vector<std::optional<std::vector<int>>> everywhere();
    /// Calls `visit` once for each deed that can be a trap, until it returns false.
    void forEachTrap(const std::function<bool(const Trap&)>& visit);
    /// A key that the player could have fetched first, and then done the same and finished. Of several that
    /// it would take, the last. Null if there is none.
    const Objective* keyLeftLying(const Trap& trap) const;

private:
    struct Node {
        AreaIndex area = 0; ///< Where the player comes in.
        Holdings holdings;
        std::size_t parent = 0;
        Deed deed;
        std::size_t firstEdge = 0; ///< The others from here follow it.
        bool hasHope = false;      ///< An exit can be reached. Only the search for traps finds that out.
    };
    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        Deed deed;
    };
    /// Where the player can go to and fro.
    struct Place {
        std::vector<int> counts;
        std::vector<std::uint8_t> gone;
        std::vector<AreaIndex> areas; ///< Nearest first.
    };

    /// Until `isDone`, and returns the node at which it was.
    std::optional<std::size_t> explore(bool eager,
                                       const std::function<bool(std::size_t, const Place&)>& isDone);
    Place placeOf(AreaIndex area, const Holdings& holdings);
    bool allows(const Place& place, const Deed& deed) const;
    std::vector<Deed> deedsIn(const Place& place, const Holdings& holdings, bool eager);
    bool isWithheld(const Objective& objective) const;
    std::optional<Deed> exitIn(const Place& place) const;
    AreaIndex areaAfter(const Deed& deed) const;
    std::size_t add(Node node);
    Itinerary itineraryTo(std::size_t node, const std::optional<Deed>& last, AreaIndex end);
    void walk(Itinerary& itinerary, const Holdings& holdings, AreaIndex goal);

    const AreaMap& map_;
    const Locks& locks_;
    Rules rules_;
    Effort& effort_;
    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    std::map<std::pair<AreaIndex, Holdings>, std::size_t>
        known_; ///< By where the player comes in, or its lowest area.
    std::vector<std::size_t> floodOfArea_;
    std::size_t floods_ = 0;
};

} // namespace carom::proof
