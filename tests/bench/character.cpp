// A platformer's step, and a box's casts.

#include "bench/engines/engine.h"
#include "bench/sections.h"
#include "bench/timing.h"
#include "support/box_soak.h"
#include "support/platforms.h"

#include <carom/query.h>

#include <cstdio>

namespace carom::bench {
namespace {

constexpr RoundedBox hero{{20, 54}};

/// Nanoseconds, with each input held for a sixth of a second.
double stepCostOf(const Level& level, const Options& options) {
    constexpr int stepsHeld = 10;
    const std::vector<Input> inputs = generated::runsAndJumps(options.quick ? 2000 : 20'000);
    const Game start(level);
    const double seconds = bestSecondsOf(5, [&] {
        Game game = start;
        for (const Input& input : inputs) {
            for (int step = 0; step < stepsHeld; ++step)
                game.step(input);
        }
    });
    return seconds * 1e9 / stepsHeld / static_cast<double>(inputs.size());
}

void printStepCosts(const char* name, Level level, const Options& options) {
    Player& player = *level.player;
    player.size.reset();
    const double circle = stepCostOf(level, options);
    player.position.y -= hero.size.y / 2 - player.radius;
    player.size = hero.size;
    const double box = stepCostOf(level, options);
    player.size.reset();
    player.mode = PlayerMode::Slide;
    std::printf("a step %-18s circle %5.0f ns, box %5.0f ns; a circle that only slides %5.0f ns\n", name,
                circle, box, stepCostOf(level, options));
}

/// False if Box2D, which stops a little short, mostly finds other hits.
bool raceBoxCasts(const char* name, double reach, const Options& options) {
    const std::vector<Wall> walls = generated::scatteredWalls(10'000);
    const World world(walls);
    const Query all(world);
    generated::Random random(1);
    std::vector<CastQuery> queries;
    for (std::vector<WallId> near; queries.size() < (options.quick ? 10'000 : 100'000); near.clear()) {
        const Vec2 start = random.within(generated::scatterArea(walls.size(), 16));
        all.overlapBox(start - hero.size * 0.51, start + hero.size * 0.51, near);
        if (near.empty())
            queries.push_back({start, random.direction() * reach});
    }
    std::vector<double> ours(queries.size());
    std::vector<double> theirs(queries.size());
    const std::unique_ptr<Caster> peer = box2dBoxCaster(walls, hero.size);
    const double ourSeconds = bestSecondsOf(5, [&] {
        for (std::size_t i = 0; i < queries.size(); ++i)
            ours[i] = world.castBox(queries[i].start, queries[i].move, hero).value_or(Hit{.t = 1}).t;
    });
    const double theirSeconds = bestSecondsOf(5, [&] { peer->cast(queries, theirs); });
    std::size_t differing = 0;
    for (std::size_t i = 0; i < queries.size(); ++i)
        differing += std::abs(ours[i] - theirs[i]) * reach > 1 ? 1 : 0;
    const double scale = 1e9 / static_cast<double>(queries.size());
    std::printf(
        "a box cast, %-13s Carom %6.0f ns, Box2D %6.0f ns: %.1f times as fast. %zu of %zu end over a unit apart\n",
        name, ourSeconds * scale, theirSeconds * scale, theirSeconds / ourSeconds, differing, queries.size());
    return differing * 20 < queries.size();
}

} // namespace

bool characterSection(const Options& options) {
    printStepCosts("among tiles", generated::platforms(40), options);
    const Result<Level> example = loadLevel(CAROM_SOURCE_DIR "/resources/examples/platformer.carom");
    if (!example)
        return false;
    printStepCosts("in the example", *example, options);
    const std::array agree{raceBoxCasts("a step long", 8, options), raceBoxCasts("a jump long", 128, options),
                           raceBoxCasts("a screen long", 1280, options)};
    return agree == std::array{true, true, true};
}

bool boxSoakSection(const Options& options) {
    constexpr int steps = 1000;
    const int levels = options.quick ? 1000 : 100'000;
    int faults = 0;
    for (int seed = 1; seed <= levels; ++seed) {
        if (const std::string fault = generated::faultAmongMovers(generated::boxFairground(seed), steps);
            !fault.empty()) {
            ++faults;
            std::printf("level %d: %s\n", seed, fault.c_str());
        }
    }
    std::printf("%d steps in %d levels: %d with a crossing, an overlap or a box that sticks\n",
                steps * levels, levels, faults);
    return faults == 0;
}

} // namespace carom::bench
