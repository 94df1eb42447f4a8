#include "motion/crowd/impact.h"

namespace carom {
namespace {

constexpr int mostImpactPasses = 200;
/// A share of the fastest blow: a few roundings.
constexpr double converged = 1e-15;

void pushApart(const Blow& blow, double speed) {
    const double masses = blow.a->mass + blow.b->mass;
    blow.a->velocity = blow.a->velocity + blow.normal * speed * (blow.b->mass / masses);
    blow.b->velocity = blow.b->velocity - blow.normal * speed * (blow.a->mass / masses);
}

} // namespace

// Projected Gauss-Seidel finds the least impulses that stop all pairs from closing. A bounce then adds a
// share of the same impulses again.
void applyBlows(std::span<Blow> blows, double bounce) {
    assert(!blows.empty() && bounce >= 0 && bounce <= 1);
    if (blows.size() == 1)
        return pushApart(blows[0], std::max(blows[0].closing(), 0.0) * (1 + bounce));
    double fastest = 0;
    for (Blow& blow : blows)
        fastest = std::max(fastest, blow.before = blow.closing());
    double change = Box::infinity;
    for (int pass = 0; pass < mostImpactPasses && change > converged * fastest; ++pass) {
        change = 0;
        for (Blow& blow : blows) {
            const double more = std::max(blow.closing(), -blow.turned);
            blow.turned += more;
            pushApart(blow, more);
            change = std::max(change, std::abs(more));
        }
    }
    // The multiple of these impulses that takes the most energy. It is 1 if they have converged, and if not,
    // it keeps the bounce from adding any.
    double work = 0;
    double effect = 0;
    for (const Blow& blow : blows) {
        const double impulse = blow.turned * (blow.a->mass * blow.b->mass / (blow.a->mass + blow.b->mass));
        work += impulse * blow.before;
        effect += impulse * (blow.before - blow.closing());
    }
    const double multiple = effect > 0 ? work / effect : 1;
    for (const Blow& blow : blows)
        pushApart(blow, blow.turned * (multiple * (1 + bounce) - 1));
}

} // namespace carom
