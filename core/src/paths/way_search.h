#pragma once

#include "paths/atlas.h"

#include <carom/paths.h>

namespace carom {

/// A point of a way.
struct WayCorner {
    Vec2 position;
    const Bend* bend = nullptr; ///< Null if it is none.
};

/// Spreads from one goal, portal by portal, until it comes to a start. It goes on from there for the next
/// start, so that a crowd with one goal shares one search.
class WaySearch {
public:
    /// It refers to the atlas.
    explicit WaySearch(Atlas& atlas) : atlas_(atlas) {}

    /// The circle must have room at the goal. Knowing the only start makes the search quicker.
    void aimAt(Vec2 goal, std::optional<Vec2> onlyStart, std::size_t mostPortals);
    /// The way is found only as far as `mostPoints`, and is not yet pulled tight.
    Path::Outcome find(Vec2 start, std::size_t mostPoints, std::vector<WayCorner>& way);
    /// Of the whole of the way that was last found.
    double length() const { return best_.length; }

private:
    using Stop = District::Stop;
    static constexpr Stop noStop = ~Stop{0};

    /// A place from which an end of the way joins the stops of a district: that end, or a point beside it.
    struct Landing {
        Vec2 position;
        double length = 0; ///< From the end.
        Atlas::Quad* quad = nullptr;
        std::vector<std::pair<Stop, double>> inSight; ///< With the lengths from the end.
    };
    /// What is known of the way from a portal to the goal.
    struct Label {
        double length = Box::infinity;
        std::uint32_t search = 0; ///< It is stale unless this is the present one.
        Stop next = 0; ///< In the district on `side`: another portal, or one in sight of a landing.
        std::int16_t landing = -1; ///< Of the goal, in the second case.
        std::uint8_t side = 0;
        bool isDone = false;
    };
    struct Candidate {
        double bound = 0;
        std::uint32_t order = 0; ///< Breaks ties alike in every library.
        Atlas::PortalId portal = 0;

        bool operator<(const Candidate& other) const {
            return bound > other.bound || (bound == other.bound && order > other.order);
        }
    };
    /// How a start joins the search.
    struct Entry {
        double length = Box::infinity;
        std::size_t landing = 0;
        Stop first = noStop; ///< None if the landings see each other.
        Stop last = noStop;  ///< A portal, or one in sight of the goal's landing.
        int goalLanding = -1;
    };

    void land(Vec2 end, bool isGoal, std::vector<Landing>& landings);
    Label& labelOf(Atlas::PortalId portal);
    void offer(const Atlas::Quad& quad, Stop stop, double length, Stop next, int landing);
    void spreadFrom(Atlas::PortalId id);
    void listEntries();
    void chooseEntry();
    void trace(std::size_t mostPoints, std::vector<WayCorner>& way) const;

    Atlas& atlas_;
    Vec2 goal_;
    std::optional<Vec2> onlyStart_;
    std::size_t portalsLeft_ = 0;
    std::uint32_t search_ = 0;
    std::uint32_t offers_ = 0;
    std::vector<Label> labels_;
    std::vector<Candidate> queue_;
    std::vector<Landing> goalLandings_;
    std::vector<Landing> startLandings_;
    std::vector<Entry> entries_; ///< To the portals round the start, with the lengths that far.
    Entry best_;
};

} // namespace carom
