// A level of a campaign whose player walks: the dungeon's proof, from each entrance to each exit.

#include "checks/campaign/level_prover.h"
#include "checks/check.h"

namespace carom::proof {
namespace {

class WalkerProver : public LevelProver {
public:
    WalkerProver(Site site, const Progress& progress) : LevelProver(std::move(site), progress) {
        for (const RuleIndex index : facts().rulesThatMatter()) {
            const BoundRule& rule = facts().book().rules()[index];
            if (std::ranges::count(rule.effects, Op::Finish, &Effect::op) > 0)
                setMember(exits_, rule.thing, true);
            hasClocks_ =
                hasClocks_ || rule.delay > 0 || rule.cause == Cause::Leave ||
                (facts().moves(rule.thing) && rule.number >= 0) ||
                std::ranges::any_of(rule.effects, [](const Effect& effect) { return effect.steps > 0; });
        }
    }

    bool isMonotone(CounterIndex counter, Look /*look*/) const override {
        return survey().prover() && prover().objectives().isGoodCounter(counter);
    }

private:
    /// Departure::route, for one that was found by a player that takes all that is harmless.
    static constexpr std::size_t eagerRoute = 1;

    Prover& prover() const { return *survey().prover(); }

    /// Where they are few, the player cannot squeeze past the keys that lie in its way.
    RuleModel planningModel() const {
        constexpr std::size_t mostPickups = 10;
        std::size_t harmless = 0;
        for (std::size_t objective = 0; objective < prover().map().objectives().size(); ++objective)
            harmless += prover().objectives().isHarmless(objective) ? 1 : 0;
        return prover().strictModel().as(layout().keepsAnything() && harmless <= mostPickups
                                             ? RuleModel::Kind::StrictWithPickups
                                             : RuleModel::Kind::Strict);
    }

    Departure departureAt(const RuleModel& model, ThingIndex exit, const Inventory& held,
                          const Premise& premise, bool& isWhole) const {
        if (!layout().keepsAnything())
            return {exit};
        const Inventory left = model.departed(held);
        isWhole = isWhole && (!site().abroad.isRevisited ||
                              std::ranges::count(left.pending, Pending::Kind::Timer, &Pending::kind) == 0);
        const auto count = [&](CounterIndex counter) {
            return static_cast<std::uint64_t>(model.layout().count(left, counter));
        };
        const auto isOn = [&](Switch kind, std::uint32_t index) {
            const bool isTracked = model.layout().slotOf(kind, index) != InventoryLayout::noSlot;
            return isTracked ? model.layout().isOn(left, kind, index)
                             : kind == Switch::Hidden && facts().book()[index].startsHidden;
        };
        return {exit, layout().remainsOf(isOn, count), layout().gainsOf(premise.counters, count),
                site().abroad.keepsDamage ? left.damage - premise.damage : 0};
    }

    /// One departure through each exit that the model gets to. False if a search has passed its limit.
    bool addEagerly(const RuleModel& model, const Premise& premise, Prospects& prospects) {
        bool isWithinLimits = true;
        for (const ThingIndex exit : exits_) {
            const auto wants = [&](ThingIndex found, const Inventory& held) {
                if (found == exit)
                    prospects.departures
                        .emplace_back(departureAt(model, exit, held, premise, prospects.isWhole))
                        .route = eagerRoute;
                return found == exit;
            };
            Budget budget(pace(), StateSearch::mostWork);
            if (!StateSearch(prover().map(), model, {}, budget).toExit(wants, true))
                isWithinLimits = isWithinLimits && !budget.isExhausted();
        }
        return isWithinLimits;
    }

    void addDepartures(const RuleModel& model, const Premise& premise, Prospects& prospects) {
        if (!layout().keepsAnything()) {
            prospects.isWhole = addEagerly(model, premise, prospects) && prospects.isWhole;
            return;
        }
        std::set<std::tuple<ThingIndex, Remains, decltype(Departure::gains), double>> known;
        const auto note = [&](ThingIndex exit, const Inventory& held) {
            Departure departure = departureAt(model, exit, held, premise, prospects.isWhole);
            if (known.emplace(exit, departure.remains, departure.gains, departure.damage).second)
                prospects.departures.push_back(std::move(departure));
            return false;
        };
        Budget budget(pace(), StateSearch::mostWork / 10);
        StateSearch(prover().map(), model, {}, budget).toExit(note, false);
        if (!budget.isExhausted())
            return;
        prospects.departures.clear();
        prospects.isWhole = false;
        addEagerly(model, premise, prospects);
    }

    Prospects study(const Game& game, const Premise& premise, Look look) override {
        if (!survey().prover())
            return {.isWhole = false, .leaks = survey().isHeld() ? std::optional(false) : std::nullopt};
        prover().startFrom(game, site().entrances[premise.entry.entrance].point);
        return look == Look::Strict ? studyStrictly(game, premise) : studyLeniently(premise);
    }

    Prospects studyStrictly(const Game& game, const Premise& premise) {
        Prospects prospects;
        addDepartures(planningModel(), premise, prospects);
        // Doors and races may not work as the plan has it. Each way is played once, or where clocks run,
        // always.
        for (Departure& departure : prospects.departures) {
            const std::pair way(premise.entry.entrance, departure.exit);
            departure.isSure = (site().level.movers.empty() && !hasClocks_ && !facts().floors()) ||
                               (!hasClocks_ && waysPlayed_.contains(way)) || playTo(game, premise, departure);
            if (departure.isSure)
                waysPlayed_.insert(way);
        }
        prover().startFrom(game, site().entrances[premise.entry.entrance].point);
        if (!survey().isHeld() && !site().level.notes.meantToBeOpen)
            addLeak(prover().canLeave(), prospects);
        const auto add = [&](Problem problem, ProblemKind kind) {
            prospects.dangers.emplace_back(std::move(problem)).kind = kind;
        };
        if (prospects.departures.empty() || (!mayHaveSoftlocks(prover()) && !survey().mayTunnel()))
            return prospects;
        if (site().level.notes.incomplete || survey().mayTunnel() || facts().hasOutsideCauses()) {
            add(softlocksNotSought(survey()), ProblemKind::NotProved);
            return prospects;
        }
        const Softlocks softlocks = findSoftlocks(prover(), pace());
        for (const Softlock& softlock : softlocks.found) {
            if (softlock.isProved)
                add(problemOf(survey(), softlock), ProblemKind::Softlock);
        }
        for (Problem& doubt : doubtsOf(survey(), softlocks))
            add(std::move(doubt), ProblemKind::NotProved);
        return prospects;
    }

    Prospects studyLeniently(const Premise& premise) {
        Prospects prospects{.isWhole = !survey().mayMissAWay() && !site().level.notes.incomplete};
        const RuleModel relaxed = prover().strictModel().as(RuleModel::Kind::Relaxed);
        // Only the relaxed model allows for balls and enemies, and it does not tell what is kept.
        const bool isRelaxed = !layout().keepsAnything() &&
                               (facts().hasOutsideCauses() || !facts().hasRisks() || !prospects.isWhole);
        prospects.isWhole = prospects.isWhole && (isRelaxed || !facts().hasOutsideCauses());
        addDepartures(isRelaxed ? relaxed : relaxed.as(RuleModel::Kind::Lenient), premise, prospects);

        Budget budget(pace(), StateSearch::mostWork);
        const std::shared_ptr<const Region> region =
            prover().regionOf(StateSearch(prover().map(), relaxed, {}, budget).everywhere());
        Region::Probe probe(*region);
        for (const Marker& marker : survey().level().markers)
            prospects.mayTouch.push_back(
                budget.isExhausted() ||
                !facts().isMeantToBeTouched(facts().level().markers[prospects.mayTouch.size()]) ||
                survey().mayTouch(marker, probe));
        return prospects;
    }

    std::optional<StayPlayed> playTo(const Game& game, const Premise& premise,
                                     const Departure& departure) override {
        prover().startFrom(game, site().entrances[premise.entry.entrance].point);
        const RuleModel model = planningModel();
        const auto wants = [&](ThingIndex exit, const Inventory& held) {
            bool isWhole = true;
            return exit == departure.exit &&
                   (departure.route == eagerRoute ||
                    departureAt(model, exit, held, premise, isWhole).leavesAs(departure));
        };
        Answer answer = prover().canFinish(model, wants, departure.route == eagerRoute);
        std::optional<StayPlayed> leg = answer.can == true && answer.run
                                            ? legOf(game, std::move(answer.run->inputs), premise)
                                            : std::nullopt;
        return leg && leg->departure.exit == departure.exit ? leg : std::nullopt;
    }

    std::vector<ThingIndex> exits_;
    bool hasClocks_ = false;
    std::set<std::pair<std::size_t, ThingIndex>> waysPlayed_; ///< From an entrance to an exit.
};

} // namespace

std::unique_ptr<LevelProver> walkerProver(Site site, const Progress& progress) {
    return std::make_unique<WalkerProver>(std::move(site), progress);
}

} // namespace carom::proof
