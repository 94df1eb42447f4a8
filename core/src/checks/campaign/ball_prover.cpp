// A game of balls in a campaign, such as a hole of golf. It is proved as it is alone.

#include "checks/campaign/level_prover.h"

namespace carom::proof {
namespace {

class BallProver : public LevelProver {
public:
    BallProver(Site site, const Progress& progress) : LevelProver(std::move(site), progress) {
        if (survey().balls())
            survey().balls()->addTo(report_);
        for (const ProblemKind kind : problemKinds()) {
            Findings findings(kind, {}, nullptr, report_);
            if (survey().balls() && kind != ProblemKind::Unfinishable)
                survey().balls()->addTo(findings, kind);
        }
    }

    bool isMonotone(CounterIndex /*counter*/, Look /*look*/) const override { return false; }

private:
    Prospects study(const Game& game, const Premise& premise, Look look) override {
        Prospects prospects{.mayTouch = std::vector(site().level.markers.size(), true)};
        if (look == Look::Strict)
            prospects.dangers = report_.problems;
        if (const std::optional<StayPlayed> leg = playTo(game, premise, {}))
            prospects.departures.push_back(leg->departure);
        // One solution tells all only if every other ends alike.
        std::set<std::string_view> destinations;
        for (const RuleIndex index : facts().rulesThatMatter()) {
            const BoundRule& rule = facts().book().rules()[index];
            const RuleThing& thing = facts().book()[rule.thing];
            if (std::ranges::count(rule.effects, Op::Finish, &Effect::op) > 0)
                destinations.insert(!thing.leadsOn ? std::string_view()
                                    : thing.kind == Event::Source::Marker
                                        ? site().level.markers[thing.index].leadsTo
                                        : site().level.zones[thing.index].leadsTo);
        }
        prospects.isWhole = report_.finishable == !prospects.departures.empty() && destinations.size() < 2 &&
                            site().abroad.counters.empty() && !site().abroad.isRevisited &&
                            premise.counters.empty();
        return prospects;
    }

    std::optional<StayPlayed> playTo(const Game& game, const Premise& premise,
                                     const Departure& /*departure*/) override {
        std::optional<StayPlayed> leg =
            report_.solution ? legOf(game, *report_.solution, premise) : std::nullopt;
        if (leg)
            leg->shots = report_.shots;
        return leg;
    }

    CheckReport report_;
};

} // namespace

std::unique_ptr<LevelProver> ballProver(Site site, const Progress& progress) {
    return std::make_unique<BallProver>(std::move(site), progress);
}

} // namespace carom::proof
