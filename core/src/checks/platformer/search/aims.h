#pragma once

// What the searches of a platformer's proof are for.

#include "checks/platformer/search/run.h"
#include "checks/platformer/search/search.h"

namespace carom::platformer {

/// To finish. It makes for the nearest thing that would get the player on: an exit, a key or a switch.
class FinishAim : public Aim {
public:
    explicit FinishAim(Ledger& ledger) : ledger_(ledger) {}

    Target targetOf(const SearchNode& node) override;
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

    Target targetOf(const SearchNode& /*node*/) override { return {place_}; }
    Outcome judgeStep(const Trial& trial, Vec2 /*from*/) override {
        return isMet_(trial) ? Outcome::Met : Outcome::None;
    }
    double greed() const override { return 0.1; }

private:
    Vec2 place_;
    Test isMet_;
};

/// To finish along the route of a run that has done so, without that run's detours.
class RouteAim : public Aim {
public:
    /// Asked as the trial finishes. Empty if any way will do.
    using IsRightEnd = std::function<bool()>;
    RouteAim(const Run& run, const Trial& trial, Ledger& ledger, IsRightEnd isRightEnd = {});

    Target targetOf(const SearchNode& node) override;
    Outcome judgeStep(const Trial& trial, Vec2 /*from*/) override {
        return !trial.situation().finished     ? Outcome::None
               : !isRightEnd_ || isRightEnd_() ? Outcome::Met
                                               : Outcome::Spoilt;
    }

private:
    struct Waypoint {
        Vec2 place;
        Standing standing;
        double beyond = 0;
    };

    void index();
    /// The last waypoint, from `first` on, that a player with that standing is at.
    std::optional<std::uint32_t> lastAt(Vec2 place, const Standing& standing, std::uint32_t first) const;

    IsRightEnd isRightEnd_;
    const World& world_;
    Vec2 down_;
    double spacing_;
    std::vector<Waypoint> waypoints_;
    BoxTree tree_;
};

/// An aim made of functions.
class NodeAim : public Aim {
public:
    std::function<Vec2(const SearchNode&)> target;
    std::function<Outcome(const SearchNode&)> judge;
    std::function<bool(const Trial&)> isMetInStep;
    double appetite = 1;

    Target targetOf(const SearchNode& node) override { return {target(node)}; }
    Outcome judgeNode(const SearchNode& node, NodeIndex /*index*/) override {
        return judge ? judge(node) : Outcome::None;
    }
    Outcome judgeStep(const Trial& trial, Vec2 /*from*/) override {
        return isMetInStep && isMetInStep(trial) ? Outcome::Met : Outcome::None;
    }
    double greed() const override { return appetite; }
};

} // namespace carom::platformer
