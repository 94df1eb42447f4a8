#pragma once

#include "checks/platformer/search/aims.h"

namespace carom::platformer {

/// Looks for a way to finish from the start of a game.
class Solver {
public:
    /// The game, the facts and the pace must outlive it.
    Solver(const Game& start, const proof::RuleFacts& facts, Pace& pace);

    /// Searches on with so much work, and tells whether it has a solution.
    bool searchCoarsely(std::uint64_t work);
    /// The same, first coarsely and then finely. Any way will do.
    bool solve(std::uint64_t work);
    /// Rids the solution of detours, and gives it the widest windows that can be found.
    void polish(const RouteAim::IsRightEnd& isRightEnd = {});
    /// Looks for a solution along a run that began elsewhere, or at another time, and polishes it.
    bool follow(const TrialState& from, const Controls& keys, const RouteAim::IsRightEnd& isRightEnd);

    const std::optional<Controls>& solution() const { return solution_; }
    /// It has tried all that it could think of, and has not merely run out of work.
    bool isSpent() const { return isSpent_; }
    Controls farthest() const { return search_.keysTo(search_.farthest()); }

    Trial& trial() { return trial_; }
    Ledger& ledger() { return ledger_; }
    const TrialState& start() const { return start_; }

private:
    bool endsWell(const Controls& keys, const RouteAim::IsRightEnd& isRightEnd);
    std::optional<Controls> searchAnew(Aim& aim, Search::Options options, std::uint64_t work);

    Trial trial_;
    Ledger ledger_;
    TrialState start_;
    Search search_;
    std::optional<Controls> solution_;
    int stride_ = Search::Options().stride; ///< Of the search that found it,
    std::uint64_t effort_ = 0;              ///< and that search's work.
                                            // Of the last search.
    bool isSpent_ = false;
    bool tookNoRisk_ = false;
};

} // namespace carom::platformer
