// A level of a campaign whose player is a platformer. A strict look plays from each chapter to each exit, and
// a lenient one is a flood.

#include "checks/campaign/level_prover.h"
#include "checks/check.h"
#include "checks/platformer/problems.h"

namespace carom::proof {
namespace {

class JumperProver : public LevelProver {
    using Controls = platformer::Controls;
    using Solver = platformer::Solver;
    using TrialState = platformer::TrialState;

public:
    JumperProver(Site site, const Progress& progress)
        : LevelProver(std::move(site), progress), relief_(platformer::Relief::of(facts(), stage(), pace())) {
        const auto freeing = [this](Vec2 place) {
            return freed(facts().level(), survey().game().world(), place, body_, BodyType::Player);
        };
        if (relief_)
            model_.emplace(platformer::Model{*relief_, stage(), freeing, pace()});
    }

    bool isMonotone(CounterIndex counter, Look look) const override {
        const auto isHarmless = [&](RuleIndex index) {
            const BoundRule& rule = facts().book().rules()[index];
            const RuleThing& thing = facts().book()[rule.thing];
            const bool isLock = rule.number < 0 && thing.kind == Event::Source::Mover &&
                                facts().level().movers[thing.index].when == MoverTrigger::Touch;
            return isLock || facts().onlyEndsTheGame(rule) ||
                   std::ranges::count(rule.conditions, counter, &Threshold::counter) == 0;
        };
        return !facts().counter(counter).isRisky &&
               (look == Look::Lenient || std::ranges::all_of(facts().rulesThatMatter(), isHarmless));
    }

    void tidy() override {
        LevelProver::tidy();
        if (wasTidied())
            routes_.resize(1);
    }

private:
    /// In steps of the game.
    static constexpr std::uint64_t workAtAGlance = 3000;
    static constexpr std::uint64_t workForAWay = 200'000;
    static constexpr std::uint64_t workForAnyExit = 2'000'000;

    /// Keys that have been played to an exit.
    struct Route {
        TrialState start;
        Controls keys;
    };
    struct Way {
        Controls keys;
        TrialState end;
    };

    const Stage& stage() const { return stageOf(survey().game()); }
    Vec2 down() const { return platformer::Frame(stage().physics.gravity).down; }

    platformer::Inflow inflowOf(const Entry& entry) const {
        const Entrance& entrance = site().entrances[entry.entrance];
        platformer::Inflow inflow{.falls = dot(entrance.inward, down()) > 0.5, .boost = entrance.boost};
        if (relief_ && entrance.stretch && !entry.checkpoint)
            relief_->slabs().appendLine(relief_->frame().of(*entrance.stretch), 0, inflow.strips);
        return inflow.strips.empty() ? platformer::Inflow() : inflow;
    }

    Prospects study(const Game& game, const Premise& premise, Look look) override {
        std::optional<platformer::Flood> flood;
        if (model_)
            flood.emplace(*model_, game.state(),
                          platformer::FloodOptions{.inflow = inflowOf(premise.entry),
                                                   .alsoTouched = premise.remains.hoped});
        const bool isWhole = flood && flood->isWhole() && !site().level.notes.incomplete;
        if (look == Look::Lenient)
            return isWhole ? hopesOf(*flood, game, premise) : Prospects{.isWhole = false};
        Solver solver(game, facts(), pace());
        Prospects prospects = playedProspects(solver, flood, premise, isWhole);
        prospects.work = solver.trial().work();
        return prospects;
    }

    Prospects playedProspects(Solver& solver, const std::optional<platformer::Flood>& flood,
                              const Premise& premise, bool isWhole) {
        Prospects prospects{.isWhole = isWhole && !facts().hasOutsideCauses()};
        if (!survey().isHeld() && !site().level.notes.meantToBeOpen)
            addLeak(platformer::canFallOut(solver, flood), prospects);
        if (!solver.searchCoarsely(workAtAGlance) &&
            (exitsOnceLanded(solver, solver.start()).empty() || !solver.solve(workForAnyExit)))
            return prospects;
        const platformer::Wording wording(survey().landmarks(), facts(), solver.trial());
        platformer::Traps traps{
            .chapters = {{{}, solver.start(), solver.start(), exitsOnceLanded(solver, solver.start())}}};
        if (prospects.isWhole)
            traps = findTraps(*model_, solver, inflowOf(premise.entry));
        prospects.isWhole = prospects.isWhole && traps.isComplete && hasFewSharedCoins();
        for (const platformer::DeadEnd& trap : traps.found)
            prospects.dangers.push_back(wording.trap(trap));
        if (const std::optional<Controls>& solution = solver.solution(); solution && !prospects.isWhole)
            addPlayed(solver, *solution, premise, prospects);
        for (const platformer::ChapterStart& chapter : traps.chapters) {
            for (const ThingIndex exit : chapter.exits)
                addDepartures(solver, chapter, exit, premise, prospects);
        }
        return prospects;
    }

    // The lenient look.

    Prospects hopesOf(const platformer::Flood& flood, const Game& game, const Premise& premise) const {
        constexpr double plenty = 1e6;
        const RuleBook& book = facts().book();
        const platformer::Hopes& hopes = flood.hopes();
        Situation left = game.situation();
        std::vector<ThingIndex> hoped;
        for (const RuleIndex index : facts().rulesThatMatter()) {
            const BoundRule& rule = book.rules()[index];
            if (!hopes.isTouched(rule.thing) || facts().removesPlayer(rule.thing) || book[rule.thing].leadsOn)
                continue;
            if (!layout().isPickup(rule) || !rule.conditions.empty() || book[rule.thing].startsHidden)
                setMember(hoped, rule.thing, site().abroad.isRevisited);
            else if (rule.once != noFlag)
                setMember<std::uint64_t>(left.spent, rule.once, true);
            else
                stage().setHidden(left, rule.thing, true);
        }
        for (CounterIndex counter = 0; counter < book.counterNames().size(); ++counter)
            left.keys[book.counterNames()[counter]] =
                static_cast<std::uint64_t>(std::min(hopes.mostOf(counter), plenty));
        Departure any{.remains = layout().remainsOf(stage(), left),
                      .gains = layout().gainsOf(premise.counters,
                                                [&](CounterIndex counter) {
                                                    return countIn(left.keys, book.counterNames()[counter]);
                                                }),
                      .damage = -premise.damage,
                      .isBound = true};
        any.remains.hoped = std::move(hoped);
        Prospects prospects;
        for (const ThingIndex exit : hopes.exits())
            prospects.departures.emplace_back(any).exit = exit;
        for (ThingIndex marker = 0; marker < facts().level().markers.size(); ++marker)
            prospects.mayTouch.push_back(hopes.isTouched(marker));
        return prospects;
    }

    // The strict look.

    /// The pickups that count towards something in other levels, and start no chapter.
    std::vector<const BoundRule*> sharedCoins() const {
        std::vector<const BoundRule*> coins;
        for (const RuleIndex index : facts().rulesThatMatter()) {
            const BoundRule& rule = facts().book().rules()[index];
            const auto isCoin = [&](const Effect& effect) {
                const CounterFacts& counter = facts().counter(effect.counter);
                return effect.changesCounter() && facts().isShared(effect.counter) && counter.cap > 1 &&
                       !counter.falls;
            };
            if (layout().isPickup(rule) && std::ranges::any_of(rule.effects, isCoin))
                coins.push_back(&rule);
        }
        return coins;
    }

    /// Only none of them and all are tried, which is not enough if some number between opens a way.
    bool hasFewSharedCoins() const {
        return std::ranges::count_if(sharedCoins(), [this](const BoundRule* rule) {
                   return std::ranges::any_of(rule->effects, [this](const Effect& effect) {
                       return effect.changesCounter() && facts().counter(effect.counter).opensWays;
                   });
               }) < 2;
    }

    /// Those that are worth a long search: all, or what a flood allows once the player has come down.
    std::vector<ThingIndex> exitsOnceLanded(Solver& solver, const TrialState& from) {
        platformer::Trial& trial = solver.trial();
        trial.load(from);
        for (int step = 0; step < 5 * stepsPerSecond && !trial.isFooted() && !trial.situation().finished;
             ++step)
            trial.step({});
        if (model_ && trial.isFooted() && !trial.situation().finished) {
            if (const platformer::Flood flood(*model_, trial.state()); flood.isWhole())
                return flood.hopes().exits();
        }
        std::vector<ThingIndex> all;
        for (const BoundRule& rule : facts().book().rules()) {
            if (std::ranges::count(rule.effects, Op::Finish, &Effect::op) > 0)
                setMember(all, rule.thing, true);
        }
        return all;
    }

    /// Of the ways over an edge, the better ones keep their feet, or rise faster.
    double meritOf(ThingIndex exit, const Footing& footing) const {
        const auto edge = site().edges.find(exit);
        if (edge == site().edges.end() || dot(edge->second, down()) > 0.5 || footing.grounded ||
            footing.climbing)
            return Box::infinity;
        return -dot(footing.velocity, down());
    }

    std::optional<Way> wayTo(Solver& solver, const TrialState& from, ThingIndex exit) {
        constexpr int mostBetterWays = 6;
        platformer::Ledger& ledger = solver.ledger();
        platformer::FinishAim helpers(ledger);
        double best = -Box::infinity;
        platformer::NodeAim aim;
        aim.appetite = 0;
        aim.target = [&](const platformer::SearchNode& node) {
            const auto isOpen = [&](const BoundRule& rule) { return ledger.helps(rule, node.state); };
            const Box& box = ledger.boundsOf(exit);
            aim.appetite = std::ranges::any_of(facts().book().rulesOf(exit), isOpen) ? 0 : 1;
            return aim.appetite > 0 ? helpers.targetOf(node).place : offsetInto(box, node.state.position);
        };
        aim.isMetInStep = [&](const platformer::Trial& trial) {
            return trial.situation().finished && trial.endedBy() == exit &&
                   meritOf(exit, trial.footing()) > best;
        };
        platformer::Search search(solver.trial(), ledger, from, {});
        std::optional<platformer::NodeIndex> end = search.run(aim, workAtAGlance);
        if (!end && !search.isSpent() && std::ranges::count(exitsOnceLanded(solver, from), exit) > 0)
            end = search.run(aim, workForAWay);
        for (int tries = 0; end && tries < mostBetterWays; ++tries) {
            best = meritOf(exit, search.nodes()[*end].state.footing) + 1;
            const std::optional<platformer::NodeIndex> better =
                std::isfinite(best) ? search.run(aim, workAtAGlance / 2) : std::nullopt;
            if (!better)
                break;
            end = better;
        }
        return end ? std::optional(Way{search.keysTo(*end), search.nodes()[*end].state}) : std::nullopt;
    }

    static Vec2 offsetInto(const Box& box, Vec2 point) {
        return box.isEmpty() ? point
                             : Vec2{std::clamp(point.x, box.min.x, box.max.x),
                                    std::clamp(point.y, box.min.y, box.max.y)};
    }

    /// The keys begin at the solver's start, and finish the level.
    void addPlayed(Solver& solver, Controls keys, const Premise& premise, Prospects& prospects) {
        platformer::Trial& trial = solver.trial();
        trial.load(solver.start());
        for (const platformer::Control control : keys)
            trial.step(control);
        Departure departure = departureOf(trial.state(), trial.endedBy(), premise, prospects.isWhole);
        const auto isAlike = [&](const Departure& other) {
            return other.isSure && other.leavesAs(departure);
        };
        if (std::ranges::any_of(prospects.departures, isAlike))
            return;
        departure.route = routes_.size();
        routes_.push_back({solver.start(), std::move(keys)});
        prospects.departures.push_back(std::move(departure));
    }

    void addDepartures(Solver& solver, const platformer::ChapterStart& chapter, ThingIndex exit,
                       const Premise& premise, Prospects& prospects) {
        const auto joined = [](Controls keys, const Controls& more) {
            keys.insert(keys.end(), more.begin(), more.end());
            return keys;
        };
        const std::optional<Way> way = wayTo(solver, chapter.state, exit);
        if (way)
            addPlayed(solver, joined(chapter.wayIn, way->keys), premise, prospects);
        solver.trial().load(chapter.bare);
        Departure bare = departureOf(solver.trial().state(), exit, premise, prospects.isWhole);
        bare.isSure = false;
        bare.crossing.reset();
        // An exit that is reached only with more than this is covered by the chapter that has that.
        if (std::ranges::none_of(prospects.departures,
                                 [&](const Departure& other) { return other.leavesAs(bare); }))
            prospects.departures.push_back(std::move(bare));
        if (!way)
            return;

        // With each coin that leaves a way to the exit, the nearest first.
        Way gathered{chapter.wayIn, chapter.state};
        std::optional<Controls> richest;
        for (std::vector<const BoundRule*> coins = sharedCoins(); !coins.empty();) {
            const auto placeOf = [&](const BoundRule* coin) {
                return solver.ledger().boundsOf(coin->thing).centre();
            };
            const auto nearest = std::ranges::min_element(coins, {}, [&](const BoundRule* coin) {
                return distance(placeOf(coin), gathered.end.position);
            });
            const BoundRule* coin = *nearest;
            coins.erase(nearest);
            if (!solver.ledger().helps(*coin, gathered.end))
                continue;
            platformer::NodeAim aim;
            aim.appetite = 0.1;
            aim.target = [&](const platformer::SearchNode& /*node*/) { return placeOf(coin); };
            aim.judge = [&](const platformer::SearchNode& node) {
                return node.state.isFooted() && !solver.ledger().helps(*coin, node.state)
                           ? platformer::Aim::Outcome::Met
                           : platformer::Aim::Outcome::None;
            };
            platformer::Search search(solver.trial(), solver.ledger(), gathered.end, {});
            const std::optional<platformer::NodeIndex> end = search.run(aim, workForAWay / 4);
            const std::optional<Way> onward =
                end ? wayTo(solver, search.nodes()[*end].state, exit) : std::nullopt;
            if (!end || !onward)
                continue;
            gathered = {joined(std::move(gathered.keys), search.keysTo(*end)), search.nodes()[*end].state};
            richest = joined(gathered.keys, onward->keys);
        }
        if (richest)
            addPlayed(solver, std::move(*richest), premise, prospects);
    }

    std::optional<StayPlayed> playTo(const Game& game, const Premise& premise,
                                     const Departure& departure) override {
        if (departure.route == 0)
            return std::nullopt;
        Solver solver(game, facts(), pace());
        platformer::Trial& trial = solver.trial();
        const auto isRightEnd = [&] {
            bool isWhole = true;
            if (trial.endedBy() != departure.exit)
                return false;
            // What follows may need all of the speed that the crossing had.
            const double merit =
                departure.crossing ? meritOf(departure.exit, departure.crossing->second) : -Box::infinity;
            const double slack = 2 * length(stage().physics.gravity) * stepSeconds;
            return meritOf(departure.exit, trial.footing()) >= merit - slack &&
                   departureOf(trial.state(), departure.exit, premise, isWhole).gains == departure.gains;
        };
        const Route& route = routes_[departure.route];
        if (!solver.follow(route.start, route.keys, isRightEnd))
            return std::nullopt;
        const Controls keys = solver.solution().value_or(Controls());
        std::optional<StayPlayed> leg = legOf(game, trial.scriptOf(keys), premise);
        if (!leg)
            return leg;
        leg->jumps = platformer::Run(trial, solver.ledger(), solver.start(), keys).jumps();
        for (const Jump& jump : leg->jumps) {
            if (static_cast<double>(jump.window) < trial.player().leastWindow)
                leg->problems.push_back(
                    platformer::Wording(survey().landmarks(), facts(), trial).tightJump(jump, keys));
        }
        return leg;
    }

    BoxShape body_ = boxShapeOf(site().level.player.value_or(Player{}));
    std::optional<platformer::Relief> relief_;
    std::optional<platformer::Model> model_;
    std::vector<Route> routes_{1}; ///< By Departure::route, which is 0 for one that was not played.
};

} // namespace

std::unique_ptr<LevelProver> jumperProver(Site site, const Progress& progress) {
    return std::make_unique<JumperProver>(std::move(site), progress);
}

} // namespace carom::proof
