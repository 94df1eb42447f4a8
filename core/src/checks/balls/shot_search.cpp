// A beam search, shot by shot. A narrow one finds some way, and a wider one then looks for a better.

#include "checks/balls/shot_search.h"

#include "checks/balls/aims.h"
#include "checks/balls/shot_table.h"
#include "checks/survey.h"

#include <set>

namespace carom::balls {
namespace {

/// The work for finding any way, for finding a better one, and for measuring the shots of the best.
constexpr std::size_t findingWork = 40'000'000;
constexpr std::size_t betteringWork = 5'000'000;
constexpr std::size_t measuringWork = 2'500'000;

constexpr std::size_t mostShots = 400;
/// A search gives up after so many shots that bring it no nearer.
constexpr std::size_t patience = 5;
constexpr std::size_t finishesCompared = 12;
constexpr double steadyDegrees = 0.5;

struct Effort {
    std::size_t beam = 2;
    std::size_t spread = 24; ///< Shots from each layout. The first gets the whole beam's.
};
constexpr Effort mostEffort{8, 360};

/// A shot that was played.
struct Sally {
    std::size_t stance = 0;
    Shot shot;
    Flyby flyby;
};

class ShotSearch {
public:
    ShotSearch(const Survey& survey, const BallReach& reach, const Errands& errands,
               std::optional<Vec2> place = {}, std::function<bool(const Game&)> isThere = {})
        : survey_(survey),
          budget_(survey.pace(), workIn(survey.level(), place ? betteringWork : findingWork)),
          compass_(survey, reach, errands, budget_, place), table_(survey, errands, budget_),
          isThere_(std::move(isThere)) {}

    ShotResult run() {
        Layout opening = table_.opening();
        opening.prospect = compass_.prospectOf(table_.game());
        nearest_ = opening_ = std::make_shared<const Layout>(std::move(opening));
        if (hasArrived())
            best_ = opening_;
        Effort effort;
        std::size_t work = 0;
        while (!best_ && !budget_.isExhausted()) {
            const std::size_t before = budget_.left();
            search(effort);
            work = before - budget_.left();
            if (best_ || effort.spread == mostEffort.spread)
                break;
            effort = {std::min(2 * effort.beam, mostEffort.beam),
                      std::min(3 * effort.spread, mostEffort.spread)};
        }
        // Nothing beats one straight shot.
        if (best_ && !isThere_ && best_ != opening_ &&
            (best_->before != opening_ || best_->hits > 0 || best_->shots > 1))
            better(effort, work);
        const Layout& last = best_ ? *best_ : *nearest_;
        ShotResult result{{table_.inputsTo(last), last.shot.ball}, best_ != nullptr};
        if (best_ && !isThere_)
            describe(result);
        return result;
    }

private:
    bool hasArrived() const {
        const Game& game = table_.game();
        return isThere_ ? !game.situation().finished && isThere_(game) : game.situation().finished;
    }

    /// Searches again, as widely as the work allows if a search with `effort` takes `work`.
    void better(Effort effort, std::size_t work) {
        const std::size_t allowed = workIn(survey_.level(), betteringWork);
        const std::size_t shots = effort.beam * effort.spread * allowed / std::max<std::size_t>(work, 1);
        const std::size_t beam = std::clamp<std::size_t>(shots / 64, 2, mostEffort.beam);
        if (shots < effort.beam * effort.spread)
            return;
        budget_.renew(2 * allowed);
        search({beam, std::min(shots / beam, mostEffort.spread)});
    }

    void search(Effort effort) {
        std::vector<SharedLayout> beam{opening_};
        Prospect record = opening_->prospect;
        seen_.clear();
        for (std::size_t depth = 1, stalled = 0; depth <= mostShots && stalled < patience; ++depth) {
            layouts_.clear();
            arrivals_.clear();
            for (const SharedLayout& from : beam) {
                if (!best_ || from->shots < best_->shots)
                    explore(from, effort.spread * std::max<std::size_t>(effort.beam / beam.size(), 1));
            }
            if (!arrivals_.empty())
                return chooseArrival();
            beam = chooseBeam(effort.beam);
            if (beam.empty())
                return;
            stalled = beam.front()->prospect < record ? 0 : stalled + 1;
            record = std::min(record, beam.front()->prospect);
            if (beam.front()->prospect < nearest_->prospect)
                nearest_ = beam.front();
        }
    }

    void explore(const SharedLayout& from, std::size_t spread) {
        readies_.clear();
        for (const Stance stance : table_.stances()) {
            if (table_.address(*from, stance))
                readies_.emplace_back(stance, table_.game().state());
        }
        table_.address(*from, {});
        const Game game = table_.game();
        const std::vector<Lead> leads = compass_.leadsOf(game);
        const std::vector<BodyIndex> balls = ballsToStrike(game, leads);
        for (const BodyIndex ball : balls) {
            const auto own = std::ranges::find(leads, ball, &Lead::ball);
            const Flyby flyby{own == leads.end() ? nullptr : own->bearing};
            std::vector<Sally> sallies;
            for (const Vec2 velocity : aimedShots(game, ball, leads, table_.topSpeed())) {
                for (std::size_t stance = 0; stance < readies_.size(); stance += 1 + dice_.below(2))
                    sallies.push_back(play(from, {stance, {ball, velocity}, flyby}));
            }
            const std::size_t count = spread / balls.size();
            for (const Vec2 velocity : spreadShots(game, ball, leads, table_.topSpeed(), count, dice_))
                sallies.push_back(play(from, {dice_.below(readies_.size()), {ball, velocity}, flyby}));
            if (flyby.bearing)
                refine(from, std::move(sallies), count);
        }
    }

    /// Varies the shots that passed nearest to the goal, by less in each round.
    void refine(const SharedLayout& from, std::vector<Sally> sallies, std::size_t spread) {
        constexpr int rounds = 3;
        const bool isFlat = survey_.level().physics.gravity == Vec2{};
        double degrees = std::min(360.0 / static_cast<double>(spread), 12.0);
        for (int round = 0; round < rounds; ++round, degrees /= 2) {
            std::ranges::stable_sort(sallies, {}, [](const Sally& sally) { return sally.flyby.distance; });
            sallies.resize(std::min(sallies.size(), 1 + spread / 20));
            for (const Sally& sally : std::vector(sallies)) {
                const auto vary = [&](Vec2 velocity) {
                    if (length(velocity) > table_.topSpeed())
                        velocity = normalized(velocity) * table_.topSpeed();
                    return play(from, {sally.stance, {sally.shot.ball, velocity}, {sally.flyby.bearing}});
                };
                for (const double side : {-0.5, 0.5})
                    sallies.push_back(vary(turned(sally.shot.velocity, side * degrees)));
                // Without the energy that it still had there, it stops about there.
                const double speed = length(sally.shot.velocity);
                const double spare = sally.flyby.speed / speed;
                if (isFlat && spare > 0 && spare < 1)
                    vary(sally.shot.velocity * std::sqrt(1 - spare * spare));
                else if (spare > 0)
                    sallies.push_back(vary(sally.shot.velocity * (1 + (dice_.share() - 0.6) * degrees / 20)));
            }
        }
    }

    Sally play(const SharedLayout& from, Sally sally) {
        const auto& [stance, ready] = readies_[sally.stance];
        std::optional<Layout> layout =
            table_.strike(ready, stance, sally.shot, sally.flyby.bearing ? &sally.flyby : nullptr);
        if (!layout)
            return sally;
        layout->before = from;
        if (hasArrived()) {
            arrivals_.push_back(std::move(*layout));
        } else if (!layout->isFinished()) {
            layout->prospect = compass_.prospectOf(table_.game());
            layouts_.push_back(std::move(*layout));
        }
        return sally;
    }

    /// False if a layout much like it has been in the beam.
    bool isNew(const Layout& layout, bool mark) {
        const Ball& ball = layout.state.bodies.balls[layout.shot.ball];
        const Vec2 cell = ball.position / (3 * std::max(ball.radius, 1.0));
        const std::array key{layout.prospect.undone, std::floor(cell.x), std::floor(cell.y),
                             std::floor(layout.prospect.distance / std::max(ball.radius, 1.0) / 3)};
        return mark ? seen_.insert(key).second : !seen_.contains(key);
    }

    /// Half of it is the best placed, and half the best placed that no lucky shot has led to.
    std::vector<SharedLayout> chooseBeam(std::size_t width) {
        std::ranges::stable_sort(layouts_, [](const Layout& a, const Layout& b) {
            return std::tie(a.prospect.undone, a.shots, a.prospect.distance) <
                   std::tie(b.prospect.undone, b.shots, b.prospect.distance);
        });
        std::vector<SharedLayout> beam;
        std::vector<Layout*> passedOver;
        const auto take = [&](Layout& layout) {
            if (beam.size() < width && isNew(layout, true))
                beam.push_back(std::make_shared<const Layout>(std::move(layout)));
        };
        std::size_t tests = 6 * width;
        std::size_t lucky = 0;
        for (Layout& layout : layouts_) {
            if (beam.size() == width || !isNew(layout, false))
                continue;
            const bool isTested = layout.before->isSteady && tests > 0;
            tests -= isTested ? 1 : 0;
            layout.isSteady = isTested && table_.forgives(layout, steadyDegrees);
            if (layout.isSteady || lucky++ < width / 2)
                take(layout);
            else
                passedOver.push_back(&layout);
        }
        for (Layout* layout : passedOver)
            take(*layout);
        return beam;
    }

    /// Of all its shots, the least first.
    std::vector<double> tolerancesOf(const Layout& last) {
        std::vector<double> tolerances;
        for (const Layout* layout : routeTo(last))
            tolerances.push_back(table_.toleranceOf(*layout));
        std::ranges::sort(tolerances);
        return tolerances;
    }

    bool isMoreForgiving(const Layout& rival, const Layout& best) {
        // Earlier shots that the two share need not be measured.
        const auto measure = [&](const Layout& last) {
            return rival.before == best.before ? std::vector{table_.toleranceOf(last)} : tolerancesOf(last);
        };
        const std::vector<double> toBeat = measure(best);
        return measure(rival) > toBeat;
    }

    void chooseArrival() {
        std::ranges::stable_sort(arrivals_, {}, [](const Layout& layout) {
            return std::tuple(layout.shots, !layout.before->isSteady, layout.hits);
        });
        arrivals_.resize(std::min(arrivals_.size(), finishesCompared));
        if (!best_ || arrivals_.front().shots < best_->shots)
            best_ = std::make_shared<const Layout>(arrivals_.front());
        const std::size_t left = budget_.left();
        budget_.renew(isThere_ ? 0 : workIn(survey_.level(), measuringWork));
        for (const Layout& arrival : arrivals_) {
            if (arrival.shots > best_->shots || budget_.isExhausted())
                break;
            auto rival = std::make_shared<const Layout>(table_.centred(arrival));
            if (isMoreForgiving(*rival, *best_) && !budget_.isExhausted())
                best_ = std::move(rival);
        }
        budget_.renew(left);
    }

    /// Plays the whole run once more, from the start.
    void describe(ShotResult& result) {
        Game game = survey_.game();
        const std::vector<const Layout*> route = routeTo(*best_);
        std::optional<BallTrail> trail;
        for (std::uint64_t step = 1; const Input* input = result.run.inputs.inputOf(step); ++step) {
            survey_.pace().tick();
            if (const std::optional<Shot>& shot = input->shot) {
                budget_.renew(workIn(survey_.level(), measuringWork));
                const double tolerance = table_.toleranceOf(*route[result.shots.size()]);
                result.shots.push_back({game.positionOf(shot->ball), {}, shot->velocity, step, tolerance});
                trail.emplace(game, shot->ball);
            }
            game.step(*input);
            if (!trail)
                continue;
            trail->follow(game);
            if (const Layout& layout = *route[result.shots.size() - 1]; step == layout.state.step) {
                result.shots.back().to = game.positionOf(layout.shot.ball);
                result.shots.back().path = trail->path();
            }
        }
        result.arrives = game.situation().finished;
    }

    const Survey& survey_;
    proof::Budget budget_;
    Compass compass_;
    ShotTable table_;
    std::function<bool(const Game&)> isThere_;
    Dice dice_;
    SharedLayout opening_;
    SharedLayout nearest_;
    SharedLayout best_;
    std::set<std::array<double, 4>> seen_;
    std::vector<std::pair<Stance, Game::State>> readies_; ///< Of the layout that is being explored.
    std::vector<Layout> layouts_;                         ///< That the beam's shots lead to,
    std::vector<Layout> arrivals_;                        ///< and those of them that are at the goal.
};

} // namespace

ShotResult findFewestShots(const Survey& survey, const BallReach& reach, const Errands& errands) {
    return ShotSearch(survey, reach, errands).run();
}

ShotResult findShotsTo(const Survey& survey, const BallReach& reach, const Errands& errands, Vec2 place,
                       const std::function<bool(const Game&)>& isThere) {
    return ShotSearch(survey, reach, errands, place, isThere).run();
}

} // namespace carom::balls
