#include "checks/platformer/proof.h"

#include "checks/cancellable.h"
#include "checks/platformer/problems.h"
#include "checks/platformer/tour.h"
#include "checks/survey.h"

#include <carom/text.h>

namespace carom::platformer {
namespace {

/// In steps of the game.
constexpr std::uint64_t workAtOnce = 200'000;
constexpr std::uint64_t workToFinish = 6'000'000;
constexpr std::uint64_t workToLeave = 600'000;
constexpr std::uint64_t workWithoutAMove = 600'000;

} // namespace

struct Proof::Parts {
    Parts(const proof::RuleFacts& ruleFacts, const Game& start, Pace& workPace)
        : facts(ruleFacts), game(start), pace(workPace), relief(Relief::of(facts, stageOf(game), pace)) {
        if (!relief)
            return;
        const auto freeing = [this](Vec2 place) {
            return freed(facts.level(), game.world(), place, body, BodyType::Player);
        };
        flood.emplace(model.emplace(Model{*relief, stageOf(game), freeing, pace}), game.state());
    }

    Solver& solver() { return ownSolver ? *ownSolver : ownSolver.emplace(game, facts, pace); }
    Sights& sights() {
        return ownSights ? *ownSights
                         : ownSights.emplace(facts, model ? &*model : nullptr, flood ? &*flood : nullptr,
                                             game.state());
    }
    proof::Answer finishing();
    std::optional<Controls> solutionWithout(Move move);
    void findSoftlocks(const Wording& wording);

    const proof::RuleFacts& facts;
    const Game& game;
    Pace& pace;
    BoxShape body = boxShapeOf(facts.level().player.value_or(Player{}));
    std::optional<Relief> relief;
    std::optional<Model> model;
    std::optional<Flood> flood; ///< From the start.
    std::optional<Solver> ownSolver;
    std::optional<Sights> ownSights;
    std::optional<Shortfall> shortfall;
    std::optional<bool> isSoftlockFree;
    bool missesNarrowly = false;
    std::vector<Jump> jumps;
    std::vector<Problem> problems;
};

Proof::Proof(const proof::RuleFacts& facts, const Game& game, Pace& pace)
    : parts_(std::make_unique<Parts>(facts, game, pace)) {}

Proof::~Proof() = default;

PlatformReach Proof::reach() {
    return parts_->sights().reach();
}

proof::Answer Proof::canLeave() {
    return canFallOut(parts_->solver(), parts_->flood);
}

proof::Answer canFallOut(Solver& solver, const std::optional<Flood>& flood) {
    if (flood && flood->isWhole() && !flood->escape())
        return {false};
    const Level& level = solver.ledger().facts().level();
    const Vec2 below = solver.start().position + solver.trial().frame().down * length(boundsOf(level).size());
    PlaceAim aim(flood ? flood->escape().value_or(below) : below, &Trial::hasFallenOut);
    Search search(solver.trial(), solver.ledger(), solver.start(), {});
    const std::optional<NodeIndex> end =
        search.run(aim, level.notes.meantToBeOpen ? workAtOnce : workToLeave);
    if (!end)
        return {};
    return {true, proof::Attempt{played(solver.trial(), search.keysTo(*end))}};
}

proof::Answer Proof::Parts::finishing() {
    Solver& own = solver();
    own.polish();
    proof::Attempt run{played(own.trial(), own.solution().value_or(own.farthest()))};
    const bool finishes = run.game.situation().finished;
    assert(finishes == own.solution().has_value());
    missesNarrowly =
        !finishes && model &&
        Flood(*model, run.game.state(), {.vigour = 0.9, .stopsAtFinish = true}).rulesOutFinishing();
    return {finishes ? std::optional(true) : std::nullopt, std::move(run), !finishes && !own.isSpent()};
}

proof::Answer Proof::canFinishAtOnce() {
    if (parts_->model && parts_->flood && parts_->flood->rulesOutFinishing()) {
        parts_->shortfall = shortfallOf(*parts_->model, parts_->game.state());
        return {false};
    }
    return parts_->solver().searchCoarsely(workAtOnce) ? parts_->finishing() : proof::Answer();
}

bool Proof::fallsShort() const {
    return parts_->shortfall.has_value();
}

bool Proof::missesNarrowly() const {
    return parts_->missesNarrowly;
}

proof::Answer Proof::canFinish() {
    parts_->solver().solve(workToFinish);
    return parts_->finishing();
}

std::optional<Controls> Proof::Parts::solutionWithout(Move move) {
    if (model && Flood(*model, game.state(), {.without = move, .stopsAtFinish = true}).rulesOutFinishing())
        return std::nullopt;
    Game lacking = game;
    // No file can name a key so.
    if (std::optional<Player>& player = lacking.player())
        (*player).*lockOf(move) = std::string(1, '\0');
    Solver other(lacking, facts, pace);
    if (!other.solve(workWithoutAMove))
        return std::nullopt;
    other.polish();
    // The player may pick the key up on its way, and the same keys could then make the move.
    return played(solver().trial(), other.solution().value_or(Controls())).game.situation().finished
               ? other.solution()
               : std::nullopt;
}

void Proof::Parts::findSoftlocks(const Wording& wording) {
    if (facts.level().notes.incomplete)
        return problems.push_back(wording.doubt(CAROM_TEXT(
            "core",
            "Softlocks were not looked for, since the level is marked as lacking some of its game's ways.")));
    if (facts.hasOutsideCauses())
        return problems.push_back(wording.doubt(CAROM_TEXT(
            "core", "Whether the player can get stuck depends on rules that balls or enemies set off.")));
    if (!model || !flood || !flood->isWhole())
        return problems.push_back(wording.doubt(CAROM_TEXT(
            "core",
            "Whether the player can get stuck is not known: the level is too large, or moves it in ways that the proof cannot bound.")));
    const Traps traps = findTraps(*model, solver());
    const bool hasSoftlock = std::ranges::any_of(traps.found, &DeadEnd::isProved);
    for (const DeadEnd& trap : traps.found)
        problems.push_back(wording.trap(trap));
    if (hasSoftlock || (traps.isComplete && traps.found.empty()))
        isSoftlockFree = !hasSoftlock;
    if (!traps.isComplete)
        problems.push_back(wording.doubt(CAROM_TEXT(
            "core", "The search for softlocks has passed its limit, so there may be more than are listed.")));
}

void Proof::complete(const Landmarks& landmarks) {
    Parts& own = *parts_;
    Solver& solver = own.solver();
    const Wording wording(landmarks, own.facts, solver.trial());
    tourSights(own.sights(), solver, own.relief ? &*own.relief : nullptr);
    const std::optional<Controls>& solution = solver.solution();
    for (const auto& [thing, access] : own.sights().targets) {
        // Where the exit itself is in doubt, that says enough.
        if (access.verdict == Access::Verdict::Unknown && (solution || !hasExit(own.facts.level())))
            own.problems.push_back(wording.unreached(thing));
    }
    if (!solution)
        return own.problems.push_back(wording.unfinishable(own.shortfall));
    own.jumps = Run(solver.trial(), solver.ledger(), solver.start(), *solution).jumps();
    for (const Jump& jump : own.jumps) {
        if (static_cast<double>(jump.window) < solver.trial().player().leastWindow)
            own.problems.push_back(wording.tightJump(jump, *solution));
    }
    own.findSoftlocks(wording);
    for (const Move move : allMoves) {
        if (!own.facts.keyOf(move) || !hasMove(own.facts.level(), move))
            continue;
        if (const std::optional<Controls> way = own.solutionWithout(move))
            own.problems.push_back(wording.needlessMove(move, *way));
    }
}

bool Proof::rulesOut(ThingIndex marker) const {
    return parts_->flood && parts_->flood->rulesOutTouching(marker) &&
           !(parts_->shortfall && parts_->shortfall->isBeyond[marker]);
}

void Proof::addTo(CheckReport& report) const {
    report.jumps = parts_->jumps;
    report.softlockFree = parts_->isSoftlockFree;
    report.platforms = std::make_shared<const PlatformReach>(parts_->sights().reach());
}

void Proof::addTo(Findings& findings, ProblemKind kind) const {
    for (const Problem& problem : parts_->problems) {
        if (problem.kind == kind && !findings.add(problem))
            return;
    }
}

} // namespace carom::platformer

namespace carom {

std::shared_ptr<const PlatformReach> reachOfPlatformer(const Level& level, const Progress& progress) {
    if (!level.player || level.player->mode != PlayerMode::Platformer)
        return nullptr;
    return unlessCancelled([&] {
        Pace pace(progress);
        const proof::RuleFacts facts(level, pace);
        const Game game = gameToProve(Game(level), facts);
        return std::make_shared<const PlatformReach>(platformer::Proof(facts, game, pace).reach());
    });
}

} // namespace carom
