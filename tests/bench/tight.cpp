// Bodies with little room or none, each beside the same body with plenty.

#include "bench/sections.h"
#include "bench/timing.h"
#include "support/generated.h"
#include "support/round_shapes.h"

#include <carom/simulation.h>

#include <cstdio>

namespace carom::bench {
namespace {

/// Prints what a step costs a ball of radius 8 at (600, 600) a second. False if it is capped or changes
/// speed.
bool fliesFreely(const char* name, const std::vector<Wall>& walls, Vec2 start, int steps) {
    const World world(walls);
    const Vec2 velocity{600, 600};
    bool right = true;
    double travel = 0;
    std::vector<Hit> hits;
    const double seconds = bestSecondsOf(3, [&] {
        Ball ball{start, velocity, 8};
        travel = 0;
        hits.clear();
        for (int i = 0; i < steps; ++i) {
            const Motion motion = world.bounce(ball, 1.0 / stepsPerSecond, &hits);
            right =
                right && !motion.capped && std::abs(length(motion.velocity) / length(velocity) - 1) < 1e-9;
            travel += distance(ball.position, motion.position);
            ball = {motion.position, motion.velocity, ball.radius};
        }
    });
    std::printf("%-34s %8.2f us a step, %6.1f hits, %5.2f units of travel\n", name, seconds * 1e6 / steps,
                static_cast<double>(hits.size()) / steps, travel / steps);
    return right;
}

std::vector<Wall> straightLane(double width) {
    std::vector<Wall> walls;
    for (const double y : {-width / 2, width / 2})
        generated::addWall(walls, {-100, y}, {1e5, y});
    return walls;
}

std::vector<Wall> roundLane(double width, int sides) {
    std::vector<Wall> walls;
    for (const double radius : {100 - width / 2, 100 + width / 2})
        generated::addLoop(walls, generated::polygonRound(radius, sides));
    return walls;
}

/// Prints what it costs to free bodies that are dropped on walls about 128 apart.
void printFreeing(double radius, int count) {
    const std::vector<Wall> walls = generated::scatteredWalls(2000);
    const World world(walls);
    generated::Random random(8);
    double total = 0;
    double worst = 0;
    int stuck = 0;
    for (int i = 0; i < count; ++i) {
        const Vec2 start = walls[random.below(walls.size())].from + random.direction() * (radius / 2);
        Motion motion;
        const double seconds = bestSecondsOf(2, [&] { motion = world.slide(start, {}, radius); });
        total += seconds;
        worst = std::max(worst, seconds);
        stuck += motion.stuck ? 1 : 0;
    }
    std::printf("freeing a body of radius %-9g %8.2f us on average, %.0f at worst, %d of %d stuck\n", radius,
                total * 1e6 / count, worst * 1e6, stuck, count);
}

} // namespace

bool tightSection(const Options& options) {
    const int steps = options.quick ? 200 : 5000;
    const std::array rows{
        fliesFreely("lane 20 wide", straightLane(20), {}, steps),
        fliesFreely("lane 16.04 wide, bounce by bounce", straightLane(16.04), {}, steps),
        fliesFreely("lane 16.00001 wide", straightLane(16.00001), {}, steps),
        fliesFreely("lane 16 wide", straightLane(16), {}, steps),
        fliesFreely("ring of 64 sides, 20 wide", roundLane(20, 64), {100, 0}, steps),
        fliesFreely("ring of 64 sides, 16.00001 wide", roundLane(16.00001, 64), {100, 0}, steps),
        fliesFreely("ring of 360 sides, 16.00001 wide", roundLane(16.00001, 360), {100, 0}, steps),
    };
    for (const double radius : {16, 64, 128})
        printFreeing(radius, steps / 5);
    return std::ranges::all_of(rows, std::identity{});
}

} // namespace carom::bench
