#pragma once

#include "collision/response/lane.h"
#include "collision/response/moves.h"
#include "motion/crowd/body_grid.h"
#include "motion/steering/runner.h"

namespace carom {

/// Takes bodies through one step together. Each flies in straight legs, and the ends of all legs are handled
/// in time order, so that no meeting is missed and a mover can stop at the moment that it runs out of room.
class Traffic {
public:
    using Observer = std::function<void(BodyIndex, const Stretch&)>;

    /// A straight piece of a body's path.
    struct Tread {
        BodyIndex body = playerBody;
        Segment path;
        double from = 0; ///< Seconds into the step.
        double to = 0;

        double timeAt(double share) const { return from + (to - from) * share; }
    };
    struct Rules {
        const Scenery* scenery = nullptr; ///< As the balls meet it.
        Physics physics;
        Runner* runner = nullptr; ///< For the traveller of that kind, of which there is one at most.
        /// Stops a mover that has no room for a body. If empty, the body is flagged and left behind instead.
        std::function<void(MoverIndex, double time)> stopMover;
        std::vector<Event>* events = nullptr;    ///< Their `id` is left 0.
        const Observer* observer = nullptr;      ///< Is told of each leg. May be null.
        const Scenery* playersScenery = nullptr; ///< Needed for a player that slides.
        const Scenery* enemiesScenery = nullptr;
        /// Gets the player's path, in time order. May be null.
        std::vector<Tread>* treads = nullptr;
        bool treadsOfAll = false; ///< It gets the paths of the other bodies too.
    };

    /// The balls first, in their order. Afterwards each one's chord starts where it has ended.
    std::vector<Traveller> travellers;

    void run(const Rules& rules);
    /// The walls may have changed since the last run.
    void forgetWalls() { clearings_.clear(); }
    /// Of the runner.
    const Stride& stride() const { return stride_; }
    /// Whether any two balls were found to overlap.
    bool sawOverlap() const { return sawOverlap_; }

private:
    using Index = std::uint32_t;

    /// The end of a leg of `first`: its own if `second` is the same, and else their meeting.
    struct Appointment {
        double time = 0;
        Index first = 0;
        Index second = 0;
        std::uint32_t firstLeg = 0;
        std::uint32_t secondLeg = 0;

        /// The queue is a heap, which has its greatest on top.
        bool operator<(const Appointment& other) const {
            return std::tie(time, first, second) > std::tie(other.time, other.first, other.second);
        }
    };
    /// What a body is to another that it touches.
    enum class Regard { Nothing, Obstacle, Pusher };

    // One body and the walls, in traffic.cpp.
    void launch(Index index);
    bool setOutInTheOpen(Index index);
    void arrive(Index index, double time);
    void goOn(Index index, Obstruction stop);
    void gatherTouches(Index index, const Obstruction& stop);
    void leaveWalls(Traveller& body);
    std::optional<Heading> steer(Traveller& body, const Obstruction& stop);
    bool makeRoom(Index index);
    void stopMover(const Traveller& body, MoverIndex mover, double time);
    void hold(Traveller& body) const;
    void setOut(Traveller& body, const Heading& heading) const;
    static void shortenChord(Traveller& body, double seconds);
    void findStop(Traveller& body) const;
    void schedule(Index index);
    void land(Index index);
    const Scenery& sceneryOf(const Traveller& body) const;

    // Bodies and each other, in traffic_meetings.cpp.
    void prepareGrid();
    void foreseeMeetings(Index index);
    double timeOfMeeting(const Traveller& a, const Traveller& b, bool& isBuried);
    void meet(Index first, Index second, double time);
    void collide(Traveller& a, Traveller& b);
    static Regard regardOf(const Traveller& body, const Traveller& other);
    Touch touchOf(const Traveller& body, Index other) const;
    template <typename Visit>
    void forEachBodyOver(const BodyGrid::Area& area, Index but, Visit visit);
    void gatherBodies(Index index);
    std::optional<std::pair<Touch, double>> castAtBodies(Index index, const Sweep& sweep);

    // What is told of it all, in traffic_reports.cpp.
    void report(Event::Kind kind, const Traveller& body, const Hit& hit = {},
                BodyIndex other = playerBody) const;
    void reportTouches(Traveller& body, bool wasOnFloor);
    void noteLeg(const Traveller& body, double time);
    void tellObserver(const Traveller& body);

    Rules rules_;
    std::vector<Appointment> queue_;
    Touches touches_;
    std::vector<LaneGuide> guides_;
    std::vector<Index> nearMovers_; ///< Those whose legs may have counted on a mover's course.
    /// For each ball, an area that is known to have no walls. They spare searches, and change no result.
    std::vector<Box> clearings_;
    std::uint32_t runs_ = 0;
    std::vector<Index> nearBodies_;
    BodyGrid grid_;
    bool meets_ = false;    ///< Some bodies can meet each other.
    bool hasFirm_ = false;  ///< Some do not give way as balls do.
    double longestLeg_ = 0; ///< Units. It keeps a fast body's box from covering the crowd.
    bool sawOverlap_ = false;
    Stride stride_;
    mutable std::map<BodyIndex, Stretch> openLegs_; ///< That the observer has yet to be told of.
};

} // namespace carom
