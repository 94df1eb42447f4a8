#pragma once

#include "checks/platformer/model/flight.h"
#include "checks/platformer/model/hopes.h"

#include <carom/query.h>

namespace carom::platformer {

/// Where the game puts a player that arrives at a point.
using Freeing = std::function<Motion(Vec2)>;

/// What a flood needs of its level. All must outlive it.
struct Model {
    const Relief& relief;
    const Stage& stage;
    Freeing freed;
    Pace& pace;
};

/// All the ways in which the player may come over an edge of the level.
struct Inflow {
    Strips strips;
    bool falls = false; ///< Otherwise it may be in any part of a jump.
    double boost = 0;   ///< The speed that the level before may have added to that.
};

struct FloodOptions {
    std::optional<Move> without;
    Hopes::Withheld withheld; ///< The player also keeps out of the things that would surely fire these.
    Strips alsoFrom;          ///< The player may be falling from these too.
    double extraHeight = 0;   ///< That each first rise has,
    double extraWay = 0;      ///< and each flight.
    double vigour = 1;        ///< A factor on its speed and on that rise. Under 1, the flood proves nothing.
    bool stopsAtFinish = false;
    Inflow inflow;
    std::vector<ThingIndex> alsoTouched; ///< In an earlier visit, perhaps.
};

/// All that a player who is allowed too much can get to. What it does not reach, the real one cannot.
class Flood {
public:
    /// From a state in which the player stands, or has just started.
    Flood(const Model& model, const Game::State& state, FloodOptions options = {});

    /// False if it has passed its limit, or met what it cannot allow for. It then rules nothing out.
    bool isWhole() const { return isWhole_; }
    bool rulesOutFinishing() const { return isWhole_ && !hopes_.mayFinish(); }
    bool rulesOutTouching(ThingIndex thing) const { return isWhole_ && !hopes_.isTouched(thing); }
    const Hopes& hopes() const { return hopes_; }
    bool reaches(PatchIndex patch) const { return isReached_[patch]; }
    /// Those from which a flight can begin, in the order in which they were reached.
    const std::vector<PatchIndex>& footholds() const { return footholds_; }
    /// A point of the level at which the player may fall out of it.
    std::optional<Vec2> escape() const { return escape_; }

private:
    /// Flights that are alike, and are worked out together.
    struct Wave {
        Strips sources;
        Patch::Kind kind = Patch::Kind::Floor;
        Thrust thrust;
        bool isDue = true;
    };

    void run(const Game::State& state);
    bool has(Move move) const { return moves_[static_cast<std::size_t>(move)]; }
    bool isThere(const Patch& patch) const;
    bool blocks(const Patch& patch) const;
    void shutLanes(int slab);
    void arrive(const Motion& freed, bool keepsSpeed);
    void visit(const Strip& strip);
    void addWaves();
    bool heedRules();
    Thrust windThrust() const;
    Flight flightOf(const Wave& wave) const;

    const Model& model_;
    const Relief& relief_;
    FloodOptions options_;
    Situation situation_;
    Hopes hopes_;
    proof::Budget budget_;
    std::array<bool, allMoves.size()> moves_{};
    std::vector<Intervals> lanes_;
    std::map<ThingIndex, std::vector<PatchIndex>> blockers_; ///< Those that block, by thing.
    std::vector<bool> isBlocking_;                           ///< By patch.
    std::vector<bool> isReached_;
    std::vector<PatchIndex> footholds_;
    std::size_t footholdsFlown_ = 0;
    std::size_t arrivalsFlown_ = 0;
    std::vector<Wave> waves_;
    std::vector<std::size_t> due_;
    std::size_t wave_ = 0;                                   ///< That is being flown.
    std::map<ThingIndex, std::vector<std::size_t>> waiting_; ///< The waves that a change to a thing may help.
    std::optional<Vec2> escape_;
    bool isWhole_ = true;
};

} // namespace carom::platformer
