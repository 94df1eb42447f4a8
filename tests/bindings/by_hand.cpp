#include "by_hand.h"

#include <carom/simulation.h>
#include <carom/vec2.h>

#include <algorithm>

namespace carom::testing {
namespace {

using Hands = std::vector<Input>;

std::span<const Event> stepByHand(Game& game, Input hand) {
    if (game.player())
        hand.move = steer(*game.player(), hand.move);
    return game.step(hand);
}

/// From above, a solution goes in any direction, so the arrows chase the player that plays it.
Hands chasing(Game game, const InputScript& solution) {
    Game leader = game;
    Hands hands;
    Vec2 arrows;
    Vec2 overshoot; // A solution only brushes a key or the exit, which the arrows might miss.
    for (std::uint64_t step = 1; !game.situation().finished && hands.size() < 3 * solution.stepCount();) {
        const double stride = length(steer(*game.player(), {1, 0}));
        const auto missOf = [&](Vec2 pressed) {
            return distance(game.player()->position + steer(*game.player(), pressed),
                            leader.player()->position + overshoot);
        };
        if (const Input* input = solution.inputOf(step); input && missOf({}) < 2 * stride) {
            const bool takes = std::ranges::count(leader.step(*input), Event::Kind::Take, &Event::kind) > 0;
            overshoot = takes || leader.situation().finished ? input->move * 4 : Vec2{};
            ++step;
        }
        for (int way = 0; way < 9 && (way > 0 || missOf(arrows) > (solution.inputOf(step) ? stride : 0));
             ++way) {
            const std::div_t place = std::div(way, 3);
            const Vec2 other{place.rem - 1.0, place.quot - 1.0};
            arrows = missOf(other) < missOf(arrows) ? other : arrows;
        }
        stepByHand(game, hands.emplace_back(Input{arrows}));
    }
    return hands;
}

Hands copying(const InputScript& solution) {
    const auto sign = [](double move) { return move == 0 ? 0 : std::copysign(1.0, move); };
    Hands hands;
    for (auto [steps, input] : solution.runs()) {
        input.move = {sign(input.move.x), sign(input.move.y)};
        hands.insert(hands.end(), steps, input);
    }
    return hands;
}

bool finishes(Game game, const Hands& hands) {
    for (std::size_t step = 0; step < hands.size() && !game.situation().finished; ++step)
        stepByHand(game, hands[step]);
    return game.situation().finished;
}

/// The steps before the enemies make a difference to the player.
std::size_t undisturbedSteps(Game game, Game alone, const Hands& hands) {
    std::size_t step = 0;
    for (; step < hands.size() && game.player()->position == alone.player()->position; ++step) {
        stepByHand(game, hands[step]);
        stepByHand(alone, hands[step]);
    }
    return step;
}

/// With one more jump, or a wait, that gets past the next enemy. Empty if none does.
Hands dodging(const Game& start, const Game& alone, const Hands& hands) {
    const auto trouble = static_cast<std::ptrdiff_t>(undisturbedSteps(start, alone, hands));
    for (std::ptrdiff_t wait = 0; wait <= 240; wait += 20) {
        for (std::ptrdiff_t early = 4; early < std::min<std::ptrdiff_t>(trouble, 120); early += 4) {
            for (const std::ptrdiff_t held : {0, 6, 16}) {
                Hands tried = hands;
                tried.insert(tried.begin() + (trouble - early), wait, Input{});
                const auto jump = tried.begin() + (trouble - early + wait);
                std::for_each_n(jump, std::min(held, tried.end() - jump),
                                [](Input& hand) { hand.buttons = {"jump"}; });
                if (finishes(alone, tried) &&
                    std::cmp_greater(undisturbedSteps(start, alone, tried),
                                     std::min(trouble + wait + 30, std::ssize(tried) - 1)))
                    return tried;
            }
        }
    }
    return {};
}

} // namespace

std::vector<Input> playedByHand(const Game& start, const InputScript& solution) {
    Game alone = start;
    alone.removeEnemies();
    const bool isTopDown = start.bodies().player && start.bodies().player->mode != PlayerMode::Platformer;
    Hands hands = isTopDown ? chasing(alone, solution) : copying(solution);
    while (start.bodies().player && !hands.empty() && !finishes(start, hands))
        hands = dodging(start, alone, hands);
    return hands;
}

} // namespace carom::testing
