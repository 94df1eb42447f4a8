#include "checks/space/escape/escape_route.h"

#include "checks/space/escape/escape_search.h"

namespace carom {
namespace {

/// A far scan sets out from anywhere, so a route that needed one is sought again, with all waypoints aiming
/// for the places that it found.
std::vector<Vec2> roughRoute(const Barrier& barrier, Vec2 start, Pace& pace) {
    Waypoints waypoints(barrier, start, pace);
    EscapeSearch::Outcome first = EscapeSearch(barrier, waypoints, {}, pace).run();
    if (first.targets.empty())
        return std::move(first.route);
    EscapeSearch::Outcome second = EscapeSearch(barrier, waypoints, first.targets, pace).run();
    return std::move(second.route.size() > 1 ? second.route : first.route);
}

/// Leaves out the turns that a straight leg can skip.
std::vector<Vec2> straightened(const Barrier& barrier, const std::vector<Vec2>& route, Pace& pace) {
    constexpr std::size_t longestSkip = 32;
    LegTester tester(barrier, pace);
    std::vector<Vec2> result{route.front()};
    for (std::size_t from = 0; from + 1 < route.size();) {
        std::size_t to = std::min(from + longestSkip, route.size() - 1);
        while (to > from + 1 && !tester.canWalk({route[from], route[to]}))
            --to;
        result.push_back(route[to]);
        from = to;
    }
    return result;
}

} // namespace

std::vector<Vec2> escapeRoute(const Barrier& barrier, Vec2 start, Pace& pace) {
    return straightened(barrier, roughRoute(barrier, start, pace), pace);
}

} // namespace carom
