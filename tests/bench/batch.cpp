#include "bench/sections.h"
#include "bench/timing.h"
#include "support/generated.h"

#include <carom.h>
#include <carom/geometry.h>
#include <carom/level_file.h>
#include <carom/query.h>

#include <cstdio>
#include <cstring>

namespace carom::bench {
namespace {

constexpr std::uint32_t castsInARace = 100'000;
constexpr std::uint32_t castsInABatch = 1000;

bool endAlike(const Motion& a, const Motion& b) {
    return a.position == b.position && a.velocity == b.velocity;
}

class BatchRace {
public:
    BatchRace(const Options& options, std::size_t walls) : rounds_(options.quick ? 3 : 15) {
        Level level;
        level.walls = generated::scatteredWalls(walls);
        world_ = World(level.walls);
        const std::string text = levelText(level);
        carom_level loaded = 0;
        carom_level_parse(text.data(), text.size(), &loaded);
        carom_query_create(loaded, nullptr, nullptr, 0, &query_);
        carom_free(loaded);

        // As the short sweeps of the sweep section.
        generated::Random random(2);
        const Box area = boundsOf(level.walls);
        while (casts_.size() < castsInARace) {
            const Cast cast{random.within(area), random.direction() * random.between(16, 32), 16};
            if (world_.pushOut(cast.start, cast.radius).position != cast.start)
                continue;
            casts_.push_back(cast);
            balls_.push_back({cast.start, cast.move, cast.radius});
        }
    }
    ~BatchRace() { carom_free(query_); }

    bool run() {
        std::vector<carom_sweep> sweeps;
        std::vector<carom_ball> balls;
        for (const auto& [start, move, radius] : casts_) {
            sweeps.push_back({{start.x, start.y}, {move.x, move.y}, radius});
            balls.push_back({{start.x, start.y}, {move.x, move.y}, radius, 1, 1});
        }
        raceInC<carom_hit>(
            "C casts", [&](auto at, auto count, auto* out) { carom_cast(query_, &sweeps[at], count, out); });
        raceInC<carom_motion>("C slides", [&](auto at, auto count, auto* out) {
            carom_slide(query_, &sweeps[at], count, out);
        });
        raceInC<carom_motion>("C bounces", [&](auto at, auto count, auto* out) {
            carom_bounce(query_, &balls[at], count, 1, out);
        });

        const Query walls(world_);
        race<std::optional<Hit>>(
            "C++ casts",
            [&](auto at, auto* out) { *out = world_.castCircle(casts_[at].start, casts_[at].move, 16); },
            [&](auto at, auto count, auto* out) {
                walls.castCircles({&casts_[at], count}, {out, count});
            },
            std::equal_to());
        race<Motion>(
            "C++ slides",
            [&](auto at, auto* out) { *out = walls.slide(casts_[at].start, casts_[at].move, 16); },
            [&](auto at, auto count, auto* out) {
                walls.slideCircles({&casts_[at], count}, {out, count});
            },
            endAlike);
        race<Motion>(
            "C++ bounces", [&](auto at, auto* out) { *out = walls.bounce(balls_[at], 1); },
            [&](auto at, auto count, auto* out) {
                walls.bounceBalls({&balls_[at], count}, 1, {out, count});
            },
            endAlike);
        return isRight_;
    }

private:
    template <typename Out>
    void raceInC(const char* name, const auto& many) {
        race<Out>(
            name, [&](auto at, Out* out) { many(at, 1U, out); }, many,
            // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the bits must be the same
            [](const Out& a, const Out& b) { return std::memcmp(&a, &b, sizeof(Out)) == 0; });
    }

    template <typename Out>
    void race(const char* name, const auto& one, const auto& many, const auto& isSame) {
        std::vector<Out> singly(castsInARace), batched(castsInARace);
        double single = Box::infinity, batch = Box::infinity;
        for (int round = 0; round < rounds_; ++round) {
            single = std::min(single, secondsOf([&] {
                                  for (std::uint32_t at = 0; at < castsInARace; ++at)
                                      one(at, &singly[at]);
                              }));
            batch = std::min(batch, secondsOf([&] {
                                 for (std::uint32_t at = 0; at < castsInARace; at += castsInABatch)
                                     many(at, castsInABatch, &batched[at]);
                             }));
        }
        const bool isAlike = std::ranges::equal(singly, batched, isSame);
        isRight_ = isRight_ && isAlike;
        std::printf("  %-12s%10.0f%10.0f%9.2fx%s\n", name, single * 1e9 / castsInARace,
                    batch * 1e9 / castsInARace, single / batch, isAlike ? "" : "  WRONG");
    }

    int rounds_;
    World world_;
    carom_query query_ = 0;
    std::vector<Cast> casts_;
    std::vector<Ball> balls_;
    bool isRight_ = true;
};

} // namespace

bool batchSection(const Options& options) {
    bool isRight = true;
    for (const std::size_t walls : {1000, 100'000, 1'000'000}) {
        std::printf("%zu walls, ns each: single calls, batches of %u\n", walls, castsInABatch);
        isRight = BatchRace(options, walls).run() && isRight;
    }
    return isRight;
}

} // namespace carom::bench
