#include "checks/campaign/level_prover.h"

#include "checks/check.h"
#include "play/campaign/travel.h"

namespace carom::proof {

std::unique_ptr<LevelProver> LevelProver::of(Site site, const Progress& progress) {
    const std::optional<Player>& player = site.level.player;
    const auto make = !player                                  ? ballProver
                      : player->mode == PlayerMode::Platformer ? jumperProver
                                                               : walkerProver;
    return make(std::move(site), progress);
}

LevelProver::LevelProver(Site site, const Progress& progress)
    : site_(std::move(site)), pace_([&progress](double /*share*/) { return progress(0); }),
      survey_(site_.level, pace_, &site_.abroad), layout_(survey_.playedRules()) {}

const CheckReport& LevelProver::faults() {
    using enum ProblemKind;
    if (faults_)
        return *faults_;
    CheckReport report{.reach = survey_.region()};
    for (const ProblemKind kind : {StartInWall, LowCeiling, BadValue, BrokenRule, BlockedPatrol,
                                   MissingReference, TightGap, NearMiss, ZeroLength, Duplicate, Crossing}) {
        Findings findings(kind, site_.level.notes, survey_.rules().floors(), report);
        checkOf(kind).find(survey_, findings);
    }
    // The neighbours' walls, and a start that the level lacks, are no faults of its own.
    std::erase_if(report.problems, [this](const Problem& problem) {
        return (problem.body == playerBody && !site_.hasOwnStart) ||
               std::ranges::any_of(problem.walls, [this](WallId wall) { return wall > site_.lastOwnWall; });
    });
    return faults_.emplace(std::move(report));
}

void LevelProver::admit(std::vector<Problem> problems, CheckReport& report) const {
    for (Problem& problem : problems) {
        if (std::erase_if(problem.walls, [this](WallId wall) { return wall > site_.lastOwnWall; }) > 0)
            problem.fixable = false;
        Findings findings(problem.kind, site_.level.notes, nullptr, report);
        findings.add(std::move(problem));
    }
}

Premise LevelProver::reduced(Premise premise) const {
    premise.counters = layout_.reduced(premise.counters);
    premise.damage = layout_.hurts() ? premise.damage : 0;
    return premise;
}

const Prospects* LevelProver::knownProspectsOf(Premise premise, Look look) {
    premise = reduced(std::move(premise));
    for (const auto& [known, prospects] :
         known_[{look, premise.entry.entrance, premise.counters, premise.remains}]) {
        if (known == premise)
            return &prospects;
    }
    return nullptr;
}

const Prospects& LevelProver::prospectsOf(Premise premise, Look look) {
    if (const Prospects* known = knownProspectsOf(premise, look))
        return *known;
    premise = reduced(std::move(premise));
    auto& alike = known_[{look, premise.entry.entrance, premise.counters, premise.remains}];
    const Game game = entered(premise);
    Prospects prospects = study(game, premise, look);
    return alike.emplace_back(std::move(premise), std::move(prospects)).second;
}

const std::optional<StayPlayed>& LevelProver::play(const Game& real, Premise premise,
                                                   const Departure& departure) {
    premise = reduced(std::move(premise));
    const Game game = adopted(real, premise);
    for (const Played& played : played_) {
        if (played.departure == &departure && played.start == game.state())
            return played.leg;
    }
    std::optional<StayPlayed> leg = playTo(game, premise, departure);
    return played_.emplace_back(Played{game.state(), &departure, std::move(leg)}).leg;
}

std::vector<Problem> LevelProver::dangersOf(const Game& real, Premise premise) {
    premise = reduced(std::move(premise));
    return study(adopted(real, premise), premise, Look::Strict).dangers;
}

void LevelProver::tidy() {
    constexpr std::size_t mostKept = 1000;
    if (known_.size() + played_.size() > mostKept) {
        known_.clear();
        played_.clear();
    }
}

Game LevelProver::entered(const Premise& premise) const {
    Game game = survey_.game();
    const Stage& stage = stageOf(game);
    Game::State state = game.state();
    state.situation = layout_.situationOf(stage, premise.remains);
    restDoors(stage, state.situation);
    std::vector<Event> events;
    const auto& [entrance, position, footing, checkpoint] = premise.entry;
    enterLevel(stage, solidWorldOf(game), {premise.counters, premise.damage, position, footing}, state,
               workspaceOf(game), events);
    if (checkpoint)
        state.situation.checkpoint = checkpoint;
    game.restore(std::move(state));
    return game;
}

/// The real game's state, in this level's own, with only the counters that matter here.
Game LevelProver::adopted(const Game& real, const Premise& premise) const {
    Game game = entered(premise);
    Game::State state = game.state();
    Counts counters = std::move(state.situation.keys);
    state.situation = stageOf(game).carriedOver(real.situation(), stageOf(real));
    state.situation.keys = std::move(counters);
    state.bodies.player = real.bodies().player;
    if (!state.bodies.balls.empty())
        state.bodies.balls = real.bodies().balls;
    game.restore(std::move(state));
    game.setBodies(game.bodies());
    return game;
}

Departure LevelProver::departureOf(Game::State state, ThingIndex exit, const Premise& premise,
                                   bool& isWhole) const {
    const Stage& stage = stageOf(survey_.game());
    Situation& situation = state.situation;
    const std::pair crossing(state.bodies.player.value_or(Player{}).position, situation.footing);
    situation.finished = false;
    Workspace workspace;
    workspace.tracks.stand(stage.movers.all(), situation.movers);
    std::vector<Event> events;
    leaveLevel(stage, state, workspace, events);
    const auto matters = [this](const RuleTimer& timer) {
        return facts().matters(facts().book().rules()[timer.rule]);
    };
    isWhole = isWhole && (!site_.abroad.isRevisited || std::ranges::none_of(situation.timers, matters));
    const auto count = [&](CounterIndex counter) {
        return countIn(situation.keys, facts().book().counterNames()[counter]);
    };
    return {.exit = exit,
            .remains = layout_.remainsOf(stage, situation),
            .gains = layout_.gainsOf(premise.counters, count),
            .damage = site_.abroad.keepsDamage ? situation.damage - premise.damage : 0,
            .isSure = true,
            .crossing = facts().isPlatformer() && site_.edges.contains(exit) ? std::optional(crossing)
                                                                             : std::nullopt};
}

std::optional<StayPlayed> LevelProver::legOf(Game game, InputScript inputs, const Premise& premise) const {
    for (std::uint64_t step = 1; const Input* input = inputs.inputOf(step); ++step) {
        game.step(*input);
        if (!game.situation().finished)
            continue;
        bool isWhole = true;
        return StayPlayed{std::move(inputs),
                          departureOf(game.state(), workspaceOf(game).endedBy, premise, isWhole)};
    }
    return std::nullopt;
}

void LevelProver::addLeak(const Answer& leaving, Prospects& prospects) const {
    prospects.leaks = leaving.can;
    if (leaving.can == true && leaving.run) {
        prospects.dangers.push_back(leakOf(survey_, *leaving.run));
        prospects.dangers.back().kind = ProblemKind::Leak;
    } else if (!leaving.can) {
        prospects.dangers.push_back(
            {.kind = ProblemKind::NotProved,
             .position = survey_.freedStart(),
             .message = {
                 reasonOf(facts().isPlatformer() ? CheckReport::Doubt::Jumps : CheckReport::Doubt::Movers)}});
    }
}

} // namespace carom::proof
