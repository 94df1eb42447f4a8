#pragma once

#include "checks/proof/key_search.h"
#include "checks/proof/wayfinder.h"

#include <carom/recording.h>

namespace carom::proof {

/// A playtest in the real game, as far as it came.
struct Outing {
    Game game;
    InputScript inputs;
    std::vector<Vec2> path;
    std::size_t lastGate = 0; ///< The place in `path` where it had passed its last gate.
    std::optional<Deed> failure;
    bool metEnemy = false;

    Vec2 position() const { return game.positionOf(playerBody); }
};

/// Plays itineraries in the real game, at the player's own speed. It throws TooMuchWork past the limits,
/// which are for all its outings together.
class Pilot {
public:
    static constexpr std::size_t mostSteps = 1'000'000;
    static constexpr std::size_t mostBodySteps = 10'000'000;

    /// It refers to both.
    Pilot(const AreaMap& map, Pace& pace);

    /// It keeps clear of the objectives that it `shuns` until the itinerary touches them.
    Outing play(const Itinerary& itinerary, const std::function<bool(const Objective&)>& shuns);
    /// Goes on in the same area. False if it does not get there.
    bool walkOn(Outing& outing, Vec2 goal);
    /// Stands until the doors have closed, and the shutters have arrived.
    void waitForMovers(Outing& outing);

private:
    /// What one of the wayfinder's extra walls stands for.
    struct Hindrance {
        enum class Kind { Gate, OpenDoor, Prize };
        Kind kind = Kind::Gate;
        std::size_t index = 0; ///< Of the gate or the objective.
        Segment segment;
    };
    using Done = std::function<bool()>;

    std::vector<Wall> listHindrances();
    bool hinders(const Outing& outing, const Hindrance& hindrance, Vec2 start) const;
    bool canOpen(const Outing& outing, GateIndex gate) const;
    void intendToPass(const Outing& outing, const std::vector<GateIndex>& gates);
    std::optional<Vec2> standingPlace(const Outing& outing, AreaKey area, Vec2 near,
                                      const std::vector<GateIndex>& gates);
    const std::vector<std::pair<Vec2, AreaKey>>& placesBeside(GateIndex gate);
    void goToTipOf(Outing& outing, GateIndex door, AreaKey area);
    bool cross(Outing& outing, const Deed& deed, bool isLast);
    bool touch(Outing& outing, const Deed& deed);
    bool hasTouched(const Outing& outing, const Objective& objective) const;

    bool travel(Outing& outing, Vec2 goal, const Done& isDone);
    bool follow(Outing& outing, Vec2 point, const Done& isDone);
    void giveWay(Outing& outing, Vec2 heading, int setbacks, const Done& isDone);
    void step(Outing& outing, Vec2 move);

    const AreaMap& map_;
    const Level& level_;
    Game start_;
    double stride_; ///< Units a step.
    Effort steps_;
    std::size_t costOfStep_;
    std::vector<Hindrance> hindrances_;
    Wayfinder wayfinder_;
    std::unordered_map<GateIndex, std::vector<std::pair<Vec2, AreaKey>>> placesBeside_;

    // Of the present outing.
    std::vector<bool> shunned_;
    std::vector<GateIndex> passing_; ///< The gates on the way to where it is going.
    GateIndex aimedGate_ = noGate;   ///< That it means to touch.
    Input input_;
    bool teleported_ = false;
};

} // namespace carom::proof
