#pragma once

#include "checks/platformer/search/run.h"
#include "checks/platformer/search/search.h"

namespace carom::platformer {

/// To finish. It makes for the nearest thing that would get the player on: an exit, a key or a switch.
class FinishAim : public Aim {
public:
    explicit FinishAim(Ledger& ledger) : ledger_(ledger) {}

    Vec2 targetOf(const Node& node) override;
    Outcome judgeStep(const Trial& trial, Vec2 /*from*/) override {
        return trial.situation().finished ? Outcome::Met : Outcome::None;
    }

private:
    Ledger& ledger_;
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::vector<Box>> helpers_; ///< By standing.
};

/// To get to a point, or something that happens there.
class PlaceAim : public Aim {
public:
    using Test = std::function<bool(const Trial&)>;
    PlaceAim(Vec2 place, Test isMet) : place_(place), isMet_(std::move(isMet)) {}

    Vec2 targetOf(const Node& /*node*/) override { return place_; }
    Outcome judgeStep(const Trial& trial, Vec2 /*from*/) override {
        return isMet_(trial) ? Outcome::Met : Outcome::None;
    }
    double greed() const override { return 0.1; }

private:
    Vec2 place_;
    Test isMet_;
};

/// Looks for a way to finish from the start of a game.
class Solver {
public:
    /// The game, the facts and the pace must outlive it.
    Solver(const Game& start, const proof::RuleFacts& facts, Pace& pace);

    /// Searches on with so much work, and tells whether it has a solution.
    bool searchCoarsely(std::uint64_t work);
    /// The same, first coarsely and then finely. Any way will do.
    bool solve(std::uint64_t work);
    /// Gives the solution the widest windows that can be found.
    void polish();

    const std::optional<Controls>& solution() const { return solution_; }
    /// It has tried all that it could think of, and has not merely run out of work.
    bool isSpent() const { return isSpent_; }
    Controls farthest() const { return search_.keysTo(search_.farthest()); }

    Trial& trial() { return trial_; }
    Ledger& ledger() { return ledger_; }
    const Snapshot& start() const { return start_; }

private:
    std::optional<Controls> searchAnew(Search::Options options, std::uint64_t work);

    Trial trial_;
    Ledger ledger_;
    Snapshot start_;
    Search search_;
    std::optional<Controls> solution_;
    int stride_ = Search::Options().stride; ///< Of the search that found it,
    std::uint64_t effort_ = 0;              ///< and that search's work.
    // Of the last search.
 bool isSpent_ = false;
 bool tookNoRisk_ = false;
};

} // namespace carom::platformer
