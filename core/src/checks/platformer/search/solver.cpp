#include "checks/platformer/search/solver.h"

namespace carom::platformer {
namespace {

/// A jump is moved, and another way is sought, until it has a window of so many steps.
constexpr int comfortableWindow = 7;
constexpr std::uint64_t mostPolish = 3'000'000;

/// About as far as one jump goes.
double reachOf(const Level& level) {
    const Player player = level.player.value_or(Player{});
    const double gravity = length(level.physics.gravity);
    const double seconds = gravity > 0 ? std::min(2 * std::sqrt(2 * player.jump / gravity), 2.0) : 0;
    return player.speed * seconds * (1 + std::min(player.airJumps, 1.0)) + player.dash +
           2 * boxShapeOf(player).outerRadius();
}

} // namespace

Solver::Solver(const Game& start, const proof::RuleFacts& facts, Pace& pace)
    : trial_(start, boundsOf(facts.level()), pace), ledger_(facts, stageOf(start), reachOf(facts.level())),
      start_(trial_.save()), search_(trial_, ledger_, start_, {}) {}

std::optional<Controls> Solver::searchAnew(Aim& aim, Search::Options options, std::uint64_t work) {
    Search search(trial_, ledger_, start_, options);
    const std::optional<NodeIndex> end = search.run(aim, work);
    isSpent_ = search.isSpent();
    tookNoRisk_ = !search.hasDrawnOnReserve();
    return end ? std::optional(search.keysTo(*end)) : std::nullopt;
}

bool Solver::searchCoarsely(std::uint64_t work) {
    const std::uint64_t before = trial_.work();
    FinishAim aim(ledger_);
    if (const std::optional<NodeIndex> last = search_.run(aim, work))
        solution_ = search_.keysTo(*last);
    effort_ += trial_.work() - before;
    return solution_.has_value();
}

bool Solver::solve(std::uint64_t work) {
    const std::uint64_t end = trial_.work() + work;
    searchCoarsely(work - work / 3);
    for (const int stride : {2, 1}) {
        if (solution_ || trial_.work() >= end)
            break;
        const std::uint64_t left = end - trial_.work();
        FinishAim aim(ledger_);
        solution_ = searchAnew(aim, {.stride = stride}, stride == 2 ? left / 2 : left);
        stride_ = solution_ ? stride : stride_;
    }
    return solution_.has_value();
}

bool Solver::endsWell(const Controls& keys, const RouteAim::IsRightEnd& isRightEnd) {
    trial_.load(start_);
    for (const Control control : keys) {
        if (trial_.situation().finished)
            return false;
        trial_.step(control);
    }
    return trial_.situation().finished && isRightEnd();
}

bool Solver::follow(const TrialState& from, const Controls& keys, const RouteAim::IsRightEnd& isRightEnd) {
    constexpr std::uint64_t workToFollow = 400'000;
    solution_ = endsWell(keys, isRightEnd) ? std::optional(keys) : std::nullopt;
    for (const int stride : {Search::Options().stride, 1}) {
        if (solution_)
            break;
        RouteAim aim(Run(trial_, ledger_, from, keys), trial_, ledger_, isRightEnd);
        solution_ = searchAnew(aim, {.stride = stride_ = stride}, workToFollow);
    }
    polish(isRightEnd);
    return solution_.has_value();
}

void Solver::polish(const RouteAim::IsRightEnd& isRightEnd) {
    if (!solution_)
        return;
    const auto least = static_cast<int>(trial_.player().leastWindow);
    const int wanted = std::max(least, comfortableWindow);
    // By how many steps all jumps are tight, and by how many narrow.
    const auto faultsOf = [&](const Controls& keys) {
        Run run(trial_, ledger_, start_, keys);
        std::pair<int, int> faults;
        for (const int press : run.presses()) {
            const int window = run.windowOf(press, wanted).width();
            faults = {faults.first + std::max(least - window, 0), faults.second + wanted - window};
        }
        return faults;
    };
    RouteAim aim(Run(trial_, ledger_, start_, *solution_), trial_, ledger_, isRightEnd);
    const std::uint64_t work =
        std::min<std::uint64_t>(500'000 + 12 * effort_, mostPolish + 100 * solution_->size());
    std::optional<Controls> careful = searchAnew(aim, {stride_, wanted, least}, work);
    if (careful && (!isRightEnd || endsWell(*careful, isRightEnd)) &&
        (tookNoRisk_ || faultsOf(*careful) <= faultsOf(*solution_)))
        solution_ = std::move(careful);
}

} // namespace carom::platformer
