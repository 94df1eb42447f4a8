#pragma once

#include "checks/platformer/search/places.h"
#include "checks/platformer/traps/chapters.h"
#include "checks/platformer/traps/traps.h"

#include <set>

namespace carom::platformer {

struct Chapter {
    explicit Chapter(const Box& bounds, std::size_t patches) : safePlaces(bounds), isSafe(patches) {}

    Controls wayIn;
    TrialState entry;
    ThingIndex cause = noThing;
    Strips causes;                        ///< In which the player may have been as it began.
    std::vector<Hopes::Arrival> restarts; ///< That may have been set in earlier chapters.
    std::optional<TrialState> solutionLeaves;
    bool isListed = false;
    Places safePlaces;
    std::vector<bool> isSafe; ///< By patch: from it, a way to finish was played.
};

/// One run of `findTraps`.
class TrapFinder {
public:
    TrapFinder(const Model& model, Solver& solver, Inflow inflow);
    Traps find();

private:
    /// The work for one way in, or out.
    static constexpr std::uint64_t workForAWay = 400'000;

    // What to test, in traps.cpp.
    bool goesOn();
    Chapter& chapterAt(const TrialState& state);
    Chapter* list(const TrialState& entry, const Controls& wayIn);
    void markSafe(const TrialState& state);
    void followSolution();
    Flood floodFrom(const TrialState& state, FloodOptions options = {.stopsAtFinish = true});
    static TrialState placed(TrialState state, Vec2 position, bool stands);
    void study(Chapter& chapter);
    bool isDeadEnd(const Chapter& chapter);
    /// Looks for a way on from the state, and failing that for the way into it.
    void test(const Chapter& chapter, const TrialState& state, const Hopes::Arrival* restart,
              std::vector<bool>& isSettled);
    /// Plays from the chapter to the one that the trigger starts.
    void follow(const Chapter& chapter, const Chapters::Trigger& trigger, const Flood& range);

    // What is played, in ways.cpp.
    /// Plays on with no keys until the timers have run out and the doors have stopped. Returns those keys.
    Controls waitForCalm(bool withPlayer);
    NodeAim wayOut(bool mayDie);
    /// Within the chapter, and adds the keys to `way`.
    std::optional<TrialState> playOn(const TrialState& from, Aim& aim, Controls& way);
    void playToFloors(const Chapter& chapter, const std::set<PatchIndex>& floors, bool isDead, DeadEnd& trap);
    void playToRestart(const Chapter& chapter, DeadEnd& trap);
    std::optional<TrialState> playToTrigger(const Chapter& chapter, std::span<const BoundRule* const> rules,
                                            Controls& way);

    const Model& model_;
    const Relief& relief_;
    Solver& solver_;
    Trial& trial_;
    Ledger& ledger_;
    Inflow inflow_;
    Chapters chapters_;
    FinishAim finishAim_;
    Box bounds_;
    std::uint64_t end_;
    std::map<std::uint64_t, Chapter> byHash_;
    std::vector<Chapter*> listed_;
    std::set<PatchIndex> isInTrap_; ///< Of one that is proved, in any chapter.
    Traps traps_;
};

} // namespace carom::platformer
