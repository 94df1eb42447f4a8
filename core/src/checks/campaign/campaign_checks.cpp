#include "checks/campaign/campaign_traps.h"
#include "checks/campaign/opening_order.h"
#include "checks/cancellable.h"
#include "checks/check.h"
#include "checks/guesses.h"
#include "play/campaign/itinerary.h"

namespace carom {
namespace proof {
namespace {

bool endsCampaign(const Level& level) {
    const RuleBook book(level);
    return std::ranges::any_of(book.rules(), [&](const BoundRule& rule) {
        return !book[rule.thing].leadsOn && std::ranges::count(rule.effects, Op::Finish, &Effect::op) > 0;
    });
}

/// One proof of a campaign, from its tour to its report.
class CampaignProof {
public:
    CampaignProof(Tour& tour, Game& start)
        : tour_(tour), atlas_(tour.atlas()), start_(start),
          ways_(tour, Look::Strict, JunctureGraph::Search::Thorough),
          hopes_(tour, Look::Lenient, JunctureGraph::Search::Greedy), problems_(tour.chart().problems) {}

    CheckReport run() {
        ways_.explore(tour_.start());
        tour_.pace().report(0.6);
        hopes_.explore(tour_.start());
        tour_.pace().report(0.7);
        Pilot pilot(tour_, ways_, start_);
        const bool canEnd = hasExit(atlas_.campaign());
        if (canEnd)
            proveFinishing(pilot);
        else
            report_.whyUnknown = {CAROM_TEXT("core", "No exit ends the campaign.")};
        tour_.pace().report(0.9);
        CampaignTraps traps = trapsWithinLevels(tour_, ways_, pilot, report_.finishable == true);
        std::ranges::move(traps.problems, std::back_inserter(problems_));
        report_.sealed = traps.sealed == true && ways_.gap().value_or(std::pair(0, false)).second
                             ? std::nullopt
                             : traps.sealed;
        if (report_.finishable == true)
            proveSoftlocks(pilot);
        start_ = pilot.start();
        addLevels();
        report_.proved = report_.sealed == true && (!canEnd || report_.softlockFree == true) &&
                         tour_.chart().problems.empty();
        listProblems();
        heedGuessesOfLevels();
        return std::move(report_);
    }

private:
    void doubt(std::size_t level, Message message) {
        problems_.push_back({.kind = ProblemKind::NotProved,
                             .position = tour_.proverOf(level).survey().freedStart(),
                             .message = std::move(message),
                             .level = atlas_[level].name});
    }

    void proveFinishing(Pilot& pilot) {
        Voyage voyage = pilot.playTo(JunctureGraph::theEnd);
        if (voyage.node != JunctureGraph::theEnd && !ways_.isWhole())
            voyage = Pilot(tour_, greedyWays_.emplace(tour_, Look::Strict, JunctureGraph::Search::Greedy),
                           pilot.start())
                         .playTo(JunctureGraph::theEnd);
        if (voyage.node == JunctureGraph::theEnd) {
            report_.finishable = true;
            report_.solution = std::make_shared<const InputScript>(std::move(voyage.inputs));
            report_.jumps = std::move(voyage.jumps);
            report_.shots = std::move(voyage.shots);
            std::ranges::move(voyage.problems, std::back_inserter(problems_));
        } else if (!hopes_.hasEnd() && hopes_.isWhole()) {
            report_.finishable = false;
            addUnfinishable();
        } else {
            const std::optional<std::pair<std::size_t, bool>> gap =
                hopes_.hasEnd() ? std::nullopt : hopes_.gap();
            const std::size_t level = gap ? gap->first : voyage.game.level();
            report_.whyUnknown = {
                !gap
                    ? CAROM_TEXT(
                          "core",
                          "There seems to be a way to the campaign's end, but the playtest did not find one.")
                : gap->second
                    ? CAROM_TEXT("core", "The search for a way to the campaign's end has passed its limit.")
                    : CAROM_TEXT(
                          "core",
                          "No way to the campaign's end was found, but not all ways out of “%1” are known."),
                {excerpt(atlas_[level].name)}};
            doubt(level, report_.whyUnknown);
            if (!gap && voyage.inputs.stepCount() > 0)
                problems_.back().playtest = std::make_shared<const InputScript>(std::move(voyage.inputs));
        }
    }

    /// It is shown in a level that would end the campaign, and if it can in one that the player gets to.
    void addUnfinishable() {
        const std::vector<bool> isReached = levelsOf(hopes_);
        std::size_t last = atlas_.size();
        for (std::size_t level = 0; level < atlas_.size(); ++level) {
            if (atlas_[level].level && endsCampaign(*atlas_[level].level) &&
                (last == atlas_.size() || isReached[level]))
                last = level;
        }
        problems_.push_back(
            {.kind = ProblemKind::Unfinishable,
             .position = tour_.proverOf(last).survey().freedStart(),
             .message =
                 {isReached[last]
                      ? CAROM_TEXT(
                            "core",
                            "The player gets to “%1”, but not to the exit there that ends the campaign.")
                      : CAROM_TEXT("core", "The player cannot get to “%1”, where the campaign ends."),
                  {excerpt(atlas_[last].name)}},
             .level = atlas_[last].name});
    }

    void proveSoftlocks(Pilot& pilot) {
        const auto gap = ways_.gap();
        // Past the limit a juncture may only seem to be a dead end, so only those that are played count.
        for (Problem& trap : trapsBetweenLevels(tour_, ways_, pilot)) {
            if (!gap || !gap->second || trap.kind == ProblemKind::Softlock)
                problems_.push_back(std::move(trap));
        }
        const auto isOfKind = [this](ProblemKind kind) {
            return std::ranges::count(problems_, kind, &Problem::kind) > 0;
        };
        if (gap)
            doubt(
                gap->first,
                {gap->second
                     ? CAROM_TEXT(
                           "core",
                           "The search for softlocks has passed its limit, so there may be more than are listed.")
                     : CAROM_TEXT(
                           "core",
                           "Whether the player can get stuck is not known, since not all ways out of “%1” are."),
                 {excerpt(atlas_[gap->first].name)}});
        if (isOfKind(ProblemKind::Softlock) || isOfKind(ProblemKind::BallTrap))
            report_.softlockFree = false;
        else if (!isOfKind(ProblemKind::NotProved))
            report_.softlockFree = true;
    }

    std::vector<bool> levelsOf(const JunctureGraph& graph) const {
        std::vector<bool> isReached(atlas_.size());
        for (JunctureGraph::Node node = 0; node < graph.size(); ++node)
            isReached[graph[node].level] = true;
        return isReached;
    }

    void addLevels() {
        std::vector<const JunctureGraph*> graphs{&ways_};
        if (greedyWays_)
            graphs.push_back(&*greedyWays_);
        report_.levels = openingOrderOf(tour_, graphs);
        const std::vector<bool> mayBeReached = levelsOf(hopes_);
        for (std::size_t level = 0; level < atlas_.size(); ++level) {
            LevelAccess& access = report_.levels[level];
            access.reach = tour_.proverOf(level).faults().reach;
            if (!atlas_[level].level || access.isReachable)
                continue;
            const bool isCutOff = tour_.proverOf(level).site().entrances.empty();
            if (mayBeReached[level] || (!hopes_.isWhole() && !(isCutOff && tour_.chart().problems.empty()))) {
                problems_.push_back(
                    {.kind = ProblemKind::UnreachedTarget,
                     .position = tour_.proverOf(level).survey().freedStart(),
                     .message = {CAROM_TEXT(
                                     "core",
                                     "No way to the level “%1” was found, though nothing rules one out."),
                                 {excerpt(access.name)}},
                     .level = access.name});
                continue;
            }
            access.isReachable = false;
            problems_.push_back(
                {.kind = ProblemKind::UnreachableLevel,
                 .position = tour_.proverOf(level).survey().freedStart(),
                 .message = {isCutOff
                                 ? CAROM_TEXT("core", "No exit and no open edge leads to the level “%1”.")
                                 : CAROM_TEXT("core", "The player cannot get to the level “%1”."),
                             {excerpt(access.name)}},
                 .level = access.name});
        }
        if (hopes_.isWhole())
            addUnreachableMarkers();
        // Within a stage, in the order in which the search came to them.
        std::map<std::string_view, std::size_t> firstNodes;
        for (JunctureGraph::Node node = 0; node < ways_.size(); ++node)
            firstNodes.try_emplace(atlas_[ways_[node].level].name, node);
        std::ranges::stable_sort(report_.levels, {}, [&](const LevelAccess& level) {
            const auto first = firstNodes.find(level.name);
            return std::tuple(level.stage == 0, level.stage,
                              first == firstNodes.end() ? ways_.size() : first->second);
        });
    }

    void addUnreachableMarkers() {
        std::map<std::size_t, std::set<const Prospects*>> looks;
        for (JunctureGraph::Node node = 0; node < hopes_.size(); ++node) {
            if (const Prospects* prospects = hopes_.prospectsOf(node))
                looks[hopes_[node].level].insert(prospects);
        }
        for (const auto& [level, all] : looks) {
            const Survey& survey = tour_.proverOf(level).survey();
            for (std::size_t index = 0; const Marker& marker : survey.level().markers) {
                const auto mayTouch = [&index](const Prospects* prospects) {
                    return prospects->mayTouch[index];
                };
                if (survey.rules().isMeantToBeTouched(marker) && std::ranges::none_of(all, mayTouch))
                    problems_.emplace_back(unreachableMarkerOf(survey, marker)).level = atlas_[level].name;
                ++index;
            }
        }
    }

    void heedGuessesOfLevels() {
        Names guesses;
        for (const CampaignLevel& entry : atlas_.campaign().levels) {
            for (const std::string& guess :
                 entry.level ? entry.level->notes.guesses.all() : std::vector<std::string>())
                guesses.set(guess);
        }
        heedGuesses(guesses, tour_.proverOf(atlas_.start()).survey().freedStart(),
                    atlas_[atlas_.start()].name, report_);
    }

    void listProblems() {
        std::map<std::string, std::vector<Problem>> byLevel;
        for (Problem& problem : problems_)
            byLevel[problem.level].push_back(std::move(problem));
        for (std::size_t level = 0; level < atlas_.size(); ++level) {
            LevelProver& prover = tour_.proverOf(level);
            prover.admit(std::move(byLevel[atlas_[level].name]), report_);
            const CheckReport& faults = prover.faults();
            for (const Problem& fault : faults.problems)
                report_.problems.emplace_back(fault).level = atlas_[level].name;
            report_.dismissed += faults.dismissed;
            for (const ProblemKind kind : faults.cutShort)
                setMember(report_.cutShort, kind, true);
        }
        std::ranges::stable_sort(report_.problems, {}, &Problem::kind);
    }

    Tour& tour_;
    const Atlas& atlas_;
    Game& start_;
    JunctureGraph ways_;
    JunctureGraph hopes_;
    std::optional<JunctureGraph> greedyWays_; ///< Where the thorough search has not found the end.
    std::vector<Problem> problems_;
    CheckReport report_;
};

} // namespace
} // namespace proof

struct CampaignChecker::Memory {
    CheckReport check(const Campaign& campaign, const Progress& progress) {
        Pace pace(progress);
        poll = [&pace](double /*share*/) {
            pace.poll();
            return true;
        };
        const Atlas atlas(campaign);
        proof::Chart chart = proof::chartOf(atlas, pace);
        std::erase_if(provers, [&](const auto& known) { return !atlas.find(known.first); });
        std::vector<proof::LevelProver*> current(atlas.size());
        const auto proverOf = [&](std::size_t level) -> proof::LevelProver& {
            if (current[level])
                return *current[level];
            std::unique_ptr<proof::LevelProver>& known = provers[atlas[level].name];
            if (!known || known->site() != chart.sites[level])
                known = proof::LevelProver::of(std::move(chart.sites[level]), poll);
            known->tidy();
            return *(current[level] = known.get());
        };
        proof::Tour tour(atlas, chart, proverOf, pace);
        if (!game || !game->follow(campaign))
            game.emplace(campaign);
        firstStateOf(*game, atlas.start());
        game->removeEnemies();
        return proof::CampaignProof(tour, *game).run();
    }

    Progress poll; ///< Of the check that is running, for the provers that outlast it.
    std::map<std::string, std::unique_ptr<proof::LevelProver>> provers;
    std::optional<Game> game; ///< For the levels that it has made ready.
};

CampaignChecker::CampaignChecker() : memory_(std::make_unique<Memory>()) {}

CampaignChecker::~CampaignChecker() = default;

std::optional<CheckReport> CampaignChecker::check(const Campaign& campaign, const Progress& progress) {
    if (campaign.levels.empty())
        return CheckReport{.whyUnknown = {CAROM_TEXT("core", "The campaign has no levels.")}};
    return unlessCancelled([&] { return std::optional(memory_->check(campaign, progress)); });
}

bool hasExit(const Campaign& campaign) {
    return std::ranges::any_of(campaign.levels, [](const CampaignLevel& entry) {
        return entry.level && proof::endsCampaign(*entry.level);
    });
}

} // namespace carom
