#pragma once

// A box that runs and jumps at random, and a watch that tells from outside whether it crosses a wall or
// sticks.

#include "support/box_gap.h"
#include "support/fairground.h"

namespace carom::generated {

/// A platformer of some shape, with some of the moves. It fits in a circle of radius 14.
inline Player anyCharacter(Random& random, Vec2 position) {
    constexpr std::array shapes{RoundedBox{{12, 24}}, RoundedBox{{16, 16}}, RoundedBox{{24, 8}},
                                RoundedBox{{12, 28}, 6}, RoundedBox{{16, 20}, 2}};
    const RoundedBox shape = shapes[random.below(shapes.size())];
    Player player{
        .position = position, .mode = PlayerMode::Platformer, .size = shape.size, .corner = shape.corner};
    player.step = 8 * random.below(2);
    player.airJumps = random.below(3);
    player.dash = std::array{0, 120, 3000}[random.below(3)];
    if (random.below(2) == 0) {
        player.wallSlide = 60;
        player.wallJump = {240, 60};
        player.maxFall = 600;
    }
    return player;
}

/// A fairground for a box. In one of eight there are balls and a walking enemy too.
inline Level boxFairground(std::uint64_t seed) {
    Level level = fairground(seed, seed % 8 == 5 ? 3 : 0);
    Random random(seed);
    level.player = anyCharacter(random, level.player->position);
    level.physics.gravity.y = 980;
    level.markers[0].enemyWalks = true;
    level.markers.resize(level.balls.empty() ? 0 : 1);
    return level;
}

class BoxWatch {
public:
    /// The level must outlive it.
    explicit BoxWatch(const Level& level) : level_(level), shape_(roundedBoxOf(*level.player)) {}

    /// After each step. Empty unless the box is in a wall, or has stayed where nothing holds it.
    std::string faultOf(const Game& game) {
        const Vec2 place = game.positionOf(playerBody);
        Placement placement;
        for (const Wall& wall : level_.walls) {
            // The still walls come first, and then each mover's.
            if (std::ranges::any_of(level_.movers,
                                    [&](const Mover& mover) { return mover.walls[0] == wall.id; }))
                placement = game.placementOf(wall.id);
            const Segment now = placement(segmentOf(wall));
            if (!wall.oneWay && Box::around(place, 14).overlaps(boundsOf(now)) &&
                sinksInto(shape_, place, now))
                return "the box is in wall " + std::to_string(wall.id);
        }
        bool isCrushed = false;
        bool hasTravelled = false; // A mover that is quicker than a step can bring it back to the same place.
        for (const Event& event : game.events()) {
            using enum Event::Kind;
            if (event.body == playerBody &&
                (event.kind == Stuck || event.kind == Freed || event.kind == Capped))
                return "the box reports " + std::string(nameOf(event.kind));
            isCrushed = isCrushed || event.kind == Crush;
            hasTravelled =
                hasTravelled || (event.kind == Hit && event.hit.t > 0 && !game.isMoving(event.hit.wall) &&
                                 gapOf(shape_, place, {event.hit.point, event.hit.point}) > 0.5);
        }
        const bool isAlone = game.bodies().balls.empty();
        stays_ =
            std::exchange(before_, place) == place && isAlone && !isCrushed && !hasTravelled && isFree(game)
                ? stays_ + 1
                : 0;
        return stays_ < 3 ? "" : "the box sticks";
    }

private:
    /// Whether it has room to fall, or to run as it is told to.
    bool isFree(const Game& game) const {
        const Footing& footing = game.situation().footing;
        const auto hasRoom = [&](Vec2 way) {
            return !game.castBox(game.positionOf(playerBody), way, shape_);
        };
        const Vec2 down = normalized(level_.physics.gravity);
        const double run = game.state().input.move.x;
        if (footing.dashing > 0)
            return false;
        if (!footing.grounded)
            return dot(footing.velocity, down) >= 0 && hasRoom(down);
        return hasRoom(down) || (run != 0 && hasRoom(leftOf(down) * (run < 0 ? -1 : 1)));
    }

    const Level& level_;
    RoundedBox shape_;
    Vec2 before_;
    int stays_ = 0;
};

/// Runs at whole speeds, which make for exact ties, and presses every button now and then.
inline Input anyMoves(Random& random) {
    Input input{{4.0 * (random.below(5) - 2), 0}};
    for (const auto& [button, odds] : {std::pair("go", 2), {"jump", 2}, {"dash", 4}, {"down", 8}}) {
        if (random.below(odds) == 0)
            input.buttons.emplace_back(button);
    }
    return input;
}

/// Plays at random, and calls `visit(game)` after each step. Empty unless that or the watch finds a fault.
template <typename Visit>
std::string faultOfBox(const Level& level, int steps, Visit visit) {
    Game game(level);
    BoxWatch watch(level);
    Random random(level.walls.size());
    Input input;
    for (int step = 0; step < steps; ++step) {
        if (step % 15 == 0)
            input = anyMoves(random);
        game.step(input);
        if (const std::string fault = watch.faultOf(game) + visit(game); !fault.empty())
            return "at step " + std::to_string(step + 1) + ", " + fault;
    }
    return {};
}

/// In a `boxFairground`, where a body can change its side of a mover only by crossing it.
inline std::string faultAmongMovers(const Level& level, int steps) {
    CrossingWatch sides(level, Game(level));
    return faultOfBox(level, steps, [&sides](const Game& game) { return sides.faultOf(game); });
}

} // namespace carom::generated
