#include "bench/engines/engine.h"
#include "bench/real_level.h"
#include "bench/sections.h"
#include "bench/timing.h"
#include "support/brute_force.h"
#include "support/generated.h"

#include <carom/geometry.h>
#include <carom/inspect.h>

#include <cstdio>

namespace carom::bench {
namespace {

constexpr double sweepRadius = 16;
constexpr std::size_t sweepQueries = 100'000;
constexpr std::size_t queriesPerLap = 10'000;
/// Every engine answers at least these, and no later ones are checked.
constexpr std::size_t checkedLaps = 2;
/// A peer that takes this many times as long as another will not turn out the fastest.
constexpr double farBehind = 3;
/// A peer's hit counts as right within this many radii, which leaves room for floats and for Box2D's slop.
constexpr double peerTolerance = 0.1;

class CaromCaster : public Caster {
public:
    CaromCaster(std::span<const Wall> walls, double radius) : world_(walls), radius_(radius) {}

    void cast(std::span<const CastQuery> queries, std::span<double> times) override {
        for (std::size_t i = 0; i < queries.size(); ++i) {
            const std::optional<Hit> hit = world_.castCircle(queries[i].start, queries[i].move, radius_);
            times[i] = hit ? hit->t : 1;
        }
    }

private:
    World world_;
    double radius_;
};

std::unique_ptr<Caster> caromCaster(std::span<const Wall> walls, double radius) {
    return std::make_unique<CaromCaster>(walls, radius);
}

struct Contender {
    const char* name;
    std::unique_ptr<Caster> (*build)(std::span<const Wall> walls, double radius);
};
/// Carom comes first.
constexpr std::array contenders{Contender{"Carom", caromCaster}, Contender{"Box2D", box2dCaster},
                                Contender{"Chipmunk tree", chipmunkTreeCaster},
                                Contender{"Chipmunk hash", chipmunkHashCaster}};
using Figures = std::array<double, contenders.size()>;
using Casters = std::array<std::unique_ptr<Caster>, contenders.size()>;

double fastestPeer(const Figures& seconds) {
    return *std::min_element(seconds.begin() + 1, seconds.end());
}

/// Prints times and Carom's lead over the fastest peer, and returns that lead.
double printTimes(const char* label, const Figures& seconds, double unit) {
    std::printf("  %-14s", label);
    for (const double figure : seconds)
        std::printf("%15.1f", figure * unit);
    const double lead = fastestPeer(seconds) / seconds[0];
    std::printf("%9.1fx\n", lead);
    return lead;
}

/// From places where the circle is free, in any direction and in no order. Lengths are in radii.
std::vector<CastQuery> freeQueries(const World& world, const Box& area, double shortest, double longest) {
    generated::Random random(2);
    std::vector<CastQuery> queries;
    while (queries.size() < sweepQueries) {
        const Vec2 start = random.within(area);
        const double size = sweepRadius * random.between(shortest, longest);
        if (world.pushOut(start, sweepRadius).position == start)
            queries.push_back({start, random.direction() * size});
    }
    return queries;
}

/// For as many of the first queries as a second or so allows.
std::vector<double> bruteForceTimes(std::span<const Wall> walls, std::span<const CastQuery> queries,
                                    double radius) {
    const std::vector<Solid> solids = solidsOf(walls);
    std::vector<double> times(
        std::clamp<std::size_t>(20'000'000 / walls.size(), 100, checkedLaps * queriesPerLap));
    for (std::size_t i = 0; i < times.size(); ++i) {
        const std::optional<Hit> hit = castByBruteForce(solids, {queries[i].start, queries[i].move, radius});
        times[i] = hit ? hit->t : 1;
    }
    return times;
}

class SweepComparison {
public:
    explicit SweepComparison(const Options& options)
        : quick_(options.quick), rounds_(options.quick ? 3 : 9) {}

    void measure(const char* name, std::span<const Wall> walls) {
        const World world(walls);
        std::printf("%s: %zu walls, cell size %g, %.0f bytes a wall\n", name, walls.size(), world.cellSize(),
                    static_cast<double>(statsOf(world).bytes) / static_cast<double>(walls.size()));
        Casters casters;
        Figures seconds{};
        seconds.fill(Box::infinity);
        for (int round = 0; round < rounds_ / 3; ++round) {
            for (std::size_t i = 0; i < contenders.size(); ++i) {
                casters[i].reset();
                const auto build = [&] { casters[i] = contenders[i].build(walls, sweepRadius); };
                seconds[i] = std::min(seconds[i], secondsOf(build));
            }
        }
        printTimes("build, ms", seconds, 1e3);
        race("short, ns", casters, walls, freeQueries(world, boundsOf(walls), 1, 2));
        race("long, ns", casters, walls, freeQueries(world, boundsOf(walls), 50, 50));
        raceRays(walls, freeQueries(world, boundsOf(walls), 50, 50));
    }

    bool conclude() const {
        double logSum = 0;
        for (const double lead : leads_)
            logSum += std::log(lead);
        std::printf("sweep speed-up: min %.1f geomean %.1f\n", std::ranges::min(leads_),
                    std::exp(logSum / static_cast<double>(leads_.size())));
        return exact_;
    }

private:
    using Answers = std::array<std::vector<double>, contenders.size()>;

    /// The engines take turns, so that none keeps the cache to itself. Each lap of the queries counts with
    /// its best time, so that a busy moment spoils little.
    Figures time(Casters& casters, std::span<const CastQuery> queries, Answers& answers) const {
        std::array<std::vector<double>, contenders.size()> laps;
        laps.fill(std::vector(queries.size() / queriesPerLap, Box::infinity));
        Figures seconds{};
        seconds.fill(Box::infinity);
        for (int round = 0; round < rounds_; ++round) {
            // Backwards, so that the slowest peer finds the fastest one's time already there.
            for (std::size_t i = contenders.size(); i-- > 0;) {
                const auto isFarBehind = [&] {
                    return i > 0 && seconds[i] > farBehind * fastestPeer(seconds);
                };
                if (round > 0 && isFarBehind())
                    continue;
                double sum = 0;
                for (std::size_t lap = 0; lap < laps[i].size(); ++lap) {
                    if (quick_ && round == 0 && lap >= checkedLaps && isFarBehind())
                        break;
                    const auto run = [&] {
                        casters[i]->cast(queries.subspan(lap * queriesPerLap, queriesPerLap),
                                         std::span(answers[i]).subspan(lap * queriesPerLap));
                    };
                    laps[i][lap] = std::min(laps[i][lap], secondsOf(run));
                    sum += laps[i][lap];
                    seconds[i] = sum * static_cast<double>(laps[i].size()) / static_cast<double>(lap + 1);
                }
            }
        }
        return seconds;
    }

    void race(const char* label, Casters& casters, std::span<const Wall> walls,
              std::span<const CastQuery> queries) {
        Answers times;
        times.fill(std::vector<double>(queries.size()));
        leads_.push_back(
            printTimes(label, time(casters, queries, times), 1e9 / static_cast<double>(queries.size())));

        const std::vector<double> truth = bruteForceTimes(walls, queries, sweepRadius);
        std::printf("    wrong/%-6zu", truth.size());
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            const double allowed = i == 0 ? 0 : peerTolerance * sweepRadius;
            int wrong = 0;
            for (std::size_t q = 0; q < truth.size(); ++q)
                wrong += std::abs(times[i][q] - truth[q]) * length(queries[q].move) <= allowed ? 0 : 1;
            std::printf("%15d", wrong);
            exact_ = exact_ && (i > 0 || wrong == 0);
        }
        std::printf("\n");
    }

    /// They do not count towards the sweeps' lead.
    void raceRays(std::span<const Wall> walls, std::span<const CastQuery> queries) {
        const std::array casters{caromCaster(walls, 0), box2dRayCaster(walls, sweepRadius)};
        std::array<double, 2> seconds{};
        std::vector<double> times(queries.size());
        for (const std::size_t i : {1, 0})
            seconds[i] = bestSecondsOf(rounds_, [&] { casters[i]->cast(queries, times); }) / sweepQueries;
        std::printf("  %-14s%15.1f%15.1f%39.1fx\n", "long rays, ns", seconds[0] * 1e9, seconds[1] * 1e9,
                    seconds[1] / seconds[0]);
        const std::vector<double> truth = bruteForceTimes(walls, queries, 0);
        exact_ = exact_ && std::equal(truth.begin(), truth.end(), times.begin());
    }

    bool quick_;
    int rounds_;
    std::vector<double> leads_;
    bool exact_ = true;
};

} // namespace

bool sweepSection(const Options& options) {
    std::printf("%16s", "");
    for (const Contender& contender : contenders)
        std::printf("%15s", contender.name);
    std::printf("%10s\n", "lead");

    SweepComparison comparison(options);
    if (const std::optional<Level> doom = doomLevel())
        comparison.measure("Freedoom MAP12", doom->walls);
    for (const std::size_t count : {1'000, 100'000, 1'000'000})
        comparison.measure("Scattered", generated::scatteredWalls(count, sweepRadius));
    return comparison.conclude();
}

} // namespace carom::bench
