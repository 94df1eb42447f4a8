#pragma once

#include <carom/game.h>
#include <carom/geometry.h>

#include <deque>
#include <queue>
#include <unordered_set>

namespace carom::bench {

/// The baseline for a platformer's proof: weighted A* over copies of the game's state. It holds each of nine
/// inputs for four steps, and rounds states to a radius, to 60 units a second, and to four steps of each
/// mover.
class PlainSearch {
public:
    explicit PlainSearch(const Level& level)
        : game_(level), player_(level.player.value_or(Player{})), movers_(level.movers),
          exit_(std::ranges::find(level.markers, true, &Marker::exit)->position) {
        add();
    }

    /// Until it has finished the level or, with `visitsAll`, has no state left. It stops at `mostStates`.
    /// Returns whether it has finished the level.
    bool run(bool visitsAll, std::size_t mostStates) {
        bool hasFinished = false;
        while (!open_.empty() && (visitsAll || !hasFinished) && states_.size() < mostStates) {
            const Game::State& from = states_[open_.top().second];
            open_.pop();
            for (int choice = 0; choice < 9; ++choice) {
                Input input{steer(player_, {choice % 3 - 1.0, 0})};
                if (choice >= 3)
                    input.buttons.emplace_back(choice < 6 ? jumpButton : downButton);
                game_.restore(from);
                for (int step = 0; step < 4; ++step)
                    game_.step(input);
                hasFinished = hasFinished || game_.situation().finished;
                if (!game_.situation().finished)
                    add();
            }
        }
        return hasFinished;
    }
    bool isDone() const { return open_.empty(); }

private:
    void add() {
        const Situation& situation = game_.situation();
        const Vec2 position = game_.positionOf(playerBody);
        std::uint64_t key = 0;
        const auto fold = [&](double value) { key = key * 1'000'003 + std::llround(value); };
        for (const double value : {position.x / player_.radius, position.y / player_.radius,
                                   situation.footing.velocity.x / 60, situation.footing.velocity.y / 60})
            fold(value);
        fold(situation.footing.jumpHeld ? 1 : 0);
        fold(static_cast<double>(situation.keys.size() - situation.keys.count("coin")));
        for (std::size_t index = 0; const MoverState& mover : situation.movers) {
            fold((mover.outward ? 15 : -15) * mover.progress * movers_[index++].seconds);
            fold(15 * mover.waiting);
        }
        if (!seen_.insert(key).second)
            return;
        const double seconds = static_cast<double>(game_.state().step) / stepsPerSecond;
        open_.emplace(-seconds - 2 * distance(position, exit_) / player_.speed, states_.size());
        states_.push_back(game_.state());
    }

    Game game_;
    Player player_;
    std::vector<Mover> movers_;
    Vec2 exit_;
    std::deque<Game::State> states_;
    std::priority_queue<std::pair<double, std::size_t>> open_;
    std::unordered_set<std::uint64_t> seen_;
};

} // namespace carom::bench
