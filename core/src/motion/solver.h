#pragma once

#include "collision/response/lane.h"
#include "motion/crowd/body_grid.h"
#include "motion/crowd/impact.h"
#include "motion/steering/character_controller.h"
#include "motion/step_output.h"

namespace carom {

/// Moves bodies through one step: all those of a game, or the one of a World's move. It is an event-driven
/// simulation. Each body goes in straight legs, and the ends of all legs are handled in time order, so that
/// no collision is missed and a mover can stop at the moment that it runs out of room. For one body among
/// still walls it allocates nothing.
class MotionSolver {
public:
    struct Setup {
        // The walls, as each type of body meets them. Only those of the bodies at hand are needed.
        const Colliders* forBalls = nullptr;
        const Colliders* forPlayer = nullptr;
        const Colliders* forEnemies = nullptr;
        Physics physics;
        const EventSink* report = nullptr; ///< The events' `id` is left 0.
        /// Stops a mover that has no room for a body. If empty, the body is flagged and left behind instead.
        std::function<void(MoverIndex, double time)> stopMover;
        const LegObserver* observer = nullptr; ///< May be null.
        /// Gets the player's path, in time order. May be null.
        std::vector<PathSegment>* paths = nullptr;
        bool pathsOfAll = false; ///< It gets the paths of the other bodies too.
        /// For each ball, an area that is known to have no walls. They spare searches, and change no result.
        /// May be empty.
        std::span<Box> clearings;
        bool endsAtFirstBounce = false; ///< For one ball, whose chord then begins at the time of that.
    };

    /// The balls come first, then the enemies by their places, and then the player. Afterwards each one's
    /// chord starts where it has ended.
    void run(std::span<MovingBody> bodies, const Setup& setup);
    /// Whether any two balls were found to overlap.
    bool sawOverlap() const { return sawOverlap_; }

private:
    using Index = std::uint32_t;

    struct QueuedEvent {
        enum class Kind : std::uint8_t {
            LegEnd,    ///< Of `first`. `second` is the same.
            Collision, ///< Of the two, if both are still on these legs.
            NextPart,  ///< The next part of a long leg is due to be listed in the grid.
        };
        double time = 0;
        Index first = 0;
        Index second = 0;
        std::uint32_t firstLeg = 0;
        std::uint32_t secondLeg = 0;
        Kind kind = Kind::LegEnd;
    };
    /// What a body is to another that it touches.
    enum class Role { Nothing, Obstacle, Pusher };

    // The order of events, in solver.cpp.
    void launch(Index index);
    void launchInPile(Index index);
    void runAlone(Index index);
    void handle(const QueuedEvent& event);
    void schedule(Index index);
    void enqueue(QueuedEvent::Kind kind, double time, Index first, Index second);
    bool isLater(const QueuedEvent& a, const QueuedEvent& b) const;
    bool precedes(Index a, Index b) const;
    void finish(Index index);
    void stopMover(const MovingBody& body, MoverIndex mover, double time);

    // One body and the walls, in solver_legs.cpp.
    void advanceTo(Index index, double time);
    void startLeg(Index index, FirstHit stop);
    bool startInTheOpen(Index index);
    void startAtContacts(Index index, const FirstHit& stop);
    void gatherContacts(Index index, const FirstHit& stop);
    void leaveWalls(MovingBody& body);
    void jumpAndPushOut(MovingBody& body);
    std::optional<LegPlan> steer(Index index, const FirstHit& stop);
    bool rattles(const MovingBody& ball, double flown) const;
    bool makeRoom(Index index);
    void hold(MovingBody& body) const;
    void findStop(MovingBody& body) const;
    void followParabola(MovingBody& body) const;
    void land(Index index);
    const Physics& physicsOf(const MovingBody& body) const {
        return body.physics ? *body.physics : setup_->physics;
    }
    const Colliders& collidersOf(const MovingBody& body) const;

    // Bodies and each other, in solver_collisions.cpp.
    void prepareGrid();
    bool meetsBodies(const MovingBody& body) const {
        return anyMeet_ && (!body.isBall() || setup_->physics.bodiesCollide);
    }
    void predictCollisions(Index index, double from);
    double timeOfCollision(const MovingBody& a, const MovingBody& b, bool& buried);
    void meet(Index first, Index second, double time);
    static Role roleFor(const MovingBody& body, const MovingBody& other);
    static double timeOfBoxCollision(const MovingBody& boxed, const MovingBody& round, bool& buried);
    BodyContact contactOf(const MovingBody& body, Index other) const;
    void findTouching(Index index, const std::function<bool(const MovingBody&)>& counts);
    std::optional<std::pair<BodyContact, double>> castAtBodies(Index index, const Sweep& sweep);
    template <typename Visit>
    void forEachBodyOver(const BodyGrid::Area& area, Index but, Visit visit);

    // Balls that strike each other, in solver_impacts.cpp.
    void collideBalls(Index first, Index second, double time);
    void joinImpact(Index index, double time);
    void keepSlowBallsToChords();
    bool findBlows(double time, bool isFirstRound);
    void strike(bool leans);

    // What is told of it all, in solver_reports.cpp.
    void report(Event::Kind kind, const MovingBody& body, const Hit& hit = {}, BodyIndex other = playerBody);
    void reportContacts(MovingBody& body, bool wasOnFloor);
    bool isWalkerAtPlayer(const MovingBody& body, const BodyContact& contact) const;
    void reportPush(const MovingBody& body, const Hit& hit, Vec2 end) const;
    void openLeg(const MovingBody& body, double time);
    void closeLeg(const MovingBody& body);

    std::span<MovingBody> bodies_;
    const Setup* setup_ = nullptr;
    Manifold manifold_; ///< Of the body whose leg is being planned.
    std::uint32_t runs_ = 0;
    bool anyMeet_ = false;      ///< Some bodies can meet each other.
    bool hasKinematic_ = false; ///< Some do not give way as balls do.
    bool isAlone_ = false;      ///< The body in hand goes through the whole step at once, without the queue.
    bool sawOverlap_ = false;

    std::vector<QueuedEvent> queue_; ///< A heap.
    std::vector<Index> waiting_;     ///< The balls that begin the step at a wall.
    std::optional<LaneGuide> loneGuide_;
    std::vector<std::optional<LaneGuide>> guides_; ///< By body, for those in the queue.
    std::vector<Index> nearMovers_;                ///< Those whose legs may have counted on a mover's course.

    BodyGrid grid_;
    double longestPart_ =
        0; ///< Units of a leg that are listed at once, lest a fast body's box cover the crowd.
    std::vector<Index> touching_;
    std::vector<Index> struck_;                       ///< The balls of the impact that is being solved.
    std::vector<std::pair<Index, Index>> neighbours_; ///< Each of them with each ball that it touches.
    std::vector<Blow> blows_;

    std::vector<std::pair<BodyIndex, LegRecord>> openLegs_; ///< That the observer has yet to be told of.
};

} // namespace carom
