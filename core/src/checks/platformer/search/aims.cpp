#include "checks/platformer/search/aims.h"

namespace carom::platformer {

Target FinishAim::targetOf(const SearchNode& node) {
    const auto [known, isNew] = helpers_.try_emplace({node.standing.stage, node.standing.detail});
    for (const RuleIndex index :
         isNew ? std::span(ledger_.facts().rulesThatMatter()) : std::span<const RuleIndex>()) {
        if (const BoundRule& rule = ledger_.facts().book().rules()[index]; ledger_.helps(rule, node.state))
            known->second.push_back(ledger_.boundsOf(rule.thing));
    }
    const Vec2 from = node.state.position;
    std::optional<Vec2> nearest;
    for (const Box& box : known->second) {
        const Vec2 point{std::max(box.min.x, std::min(from.x, box.max.x)),
                         std::max(box.min.y, std::min(from.y, box.max.y))};
        if (!box.isEmpty() &&
            (!nearest || dot(point - from, point - from) < dot(*nearest - from, *nearest - from)))
            nearest = point;
    }
    return {nearest.value_or(from)};
}

RouteAim::RouteAim(const Run& run, const Trial& trial, Ledger& ledger, IsRightEnd isRightEnd)
    : isRightEnd_(std::move(isRightEnd)), world_(trial.start().world()), down_(trial.frame().down),
      spacing_(std::max(2 * boxShapeOf(trial.player()).radius, 6 * trial.player().speed * stepSeconds)) {
    for (bool stood = false; const TrialState& state : run.states()) {
        const bool hasLanded = !std::exchange(stood, state.isFooted());
        if (state.isFooted() && (hasLanded || distance(state.position, waypoints_.back().place) >= spacing_))
            waypoints_.push_back({state.position, ledger.standingOf(state)});
    }
    waypoints_.push_back({run.states().back().position, ledger.standingOf(run.states().back())});
    index();

    // Loop erasure: from each place it goes on as it did when it was last there.
    std::vector<Waypoint> route;
    for (std::uint32_t next = 0; next < waypoints_.size();) {
        const Waypoint& here = route.emplace_back(waypoints_[next]);
        next = lastAt(here.place, {here.standing.stage}, next + 2).value_or(next + 1);
    }
    for (std::size_t later = route.size() - 1; later > 0; --later)
        route[later - 1].beyond = route[later].beyond + distance(route[later - 1].place, route[later].place);
    waypoints_ = std::move(route);
    index();
}

void RouteAim::index() {
    std::vector<Box> boxes;
    for (const Waypoint& waypoint : waypoints_)
        boxes.push_back(Box::around(waypoint.place, spacing_));
    tree_ = BoxTree(boxes);
}

std::optional<std::uint32_t> RouteAim::lastAt(Vec2 place, const Standing& standing,
                                              std::uint32_t first) const {
    std::optional<std::uint32_t> last;
    tree_.forEachOver(Box::around(place, 0), [&](std::uint32_t number) {
        const Waypoint& waypoint = waypoints_[number];
        const Vec2 way = waypoint.place - place;
        const bool isAsFar =
            waypoint.standing.stage == standing.stage || waypoint.standing.gains < standing.gains;
        if (number >= last.value_or(first) && isAsFar && std::abs(dot(way, down_)) < spacing_ / 2 &&
            !world_.castRay(place, way))
            last = number;
    });
    return last;
}

Target RouteAim::targetOf(const SearchNode& node) {
    std::uint32_t next = node.target.waypoint;
    if (const std::optional<std::uint32_t> last = lastAt(node.state.position, node.standing, next))
        next = std::min<std::uint32_t>(*last + 1, waypoints_.size() - 1);
    return {waypoints_[next].place, waypoints_[next].beyond, next};
}

} // namespace carom::platformer
