// The part of Search that knows what a player would try, and in which order.

#include "checks/platformer/search/search.h"

namespace carom::platformer {
namespace {

Control keysOf(const SearchNode& node, int run, bool jump = false, int climb = 0) {
    Control control{.jump = jump, .button = node.control.button};
    control.run = static_cast<std::int8_t>(run);
    control.climb = static_cast<std::int8_t>(climb);
    return control;
}

Control dashOf(const SearchNode& node, int run) {
    Control control = keysOf(node, run);
    control.dash = true;
    return control;
}

} // namespace

bool Search::has(Move move, const TrialState& state) const {
    const Player& player = trial_.player();
    return !player.locked || keyNameOf(player, move).empty() ||
           state.lasting->keys.contains(keyNameOf(player, move));
}

Search::Choices Search::choicesOf(const SearchNode& node) const {
    Choices choices;
    if (node.kind == SearchNode::Kind::Fresh) {
        // It may have jumped in from another level.
        const bool holds = node.state.footing.rising && node.state.footing.jumpHeld;
        choices.append({keysOf(node, 0), 0, holds});
        choices.append({keysOf(node, node.towards), 1, holds});
        choices.append({keysOf(node, -node.towards), 1, holds});
    } else if (node.kind == SearchNode::Kind::Late) {
        choices.append({keysOf(node, node.control.run, true), 2});
        choices.append({keysOf(node, -node.control.run, true), 4});
    } else if (node.kind == SearchNode::Kind::Flying) {
        addFlyingChoices(node, choices);
    } else {
        addFootedChoices(node, choices);
    }
    Choices sorted;
    for (Choice choice : choices) {
        choice.tier += node.tier;
        sorted.insert(std::ranges::upper_bound(sorted, choice.tier, {}, &Choice::tier), choice);
    }
    return sorted;
}

void Search::addFootedChoices(const SearchNode& node, Choices& choices) const {
    using enum SearchNode::Kind;
    const Player& player = trial_.player();
    const int towards = node.towards;
    const bool isOnItsWay = node.kind == Walking || node.kind == Brink;
    const bool climbs = node.state.footing.climbing;
    const bool hasMomentum = player.accel || player.brake || player.airAccel;
    for (const int run : {towards, -towards}) {
        if (!isOnItsWay || node.control.run == 0)
            choices.append({keysOf(node, run), 0});
        else if (run != node.control.run && (hasMomentum || node.period > 0 || node.isNovel))
            choices.append({keysOf(node, run), node.kind == Brink ? 1 : 3});
    }
    if (player.jump > 0 && has(Move::Jump, node.state)) {
        // A person seldom turns round in the very step of a jump.
        const int first = isOnItsWay && node.control.run != 0 ? node.control.run : towards;
        choices.append({keysOf(node, first, true), first == towards || node.kind == Brink ? 1 : 2});
        choices.append({keysOf(node, -first, true), 2});
        choices.append({keysOf(node, 0, true), 2});
    }
    const bool isAtLadder =
        climbs || std::ranges::any_of(node.state.passing->stays, [this](const Stay& stay) {
            return stay.body == playerBody && trial_.stage().zones[stay.zone].climb;
        });
    if (isAtLadder && node.control.climb >= 0)
        choices.append({keysOf(node, 0, false, -1), 0});
    if (node.control.climb <= 0)
        choices.append({keysOf(node, 0, false, 1), isAtLadder ? 0 : 2});
    if (node.period > 0 && (node.kind != Waiting || node.endsWait))
        choices.append({keysOf(node, 0), node.kind == Walking ? 3 : 1});
    if (player.dash > 0 && has(Move::Dash, node.state)) {
        for (const int run : {towards, -towards})
            choices.append({dashOf(node, run), 3});
    }
    for (int button = 0; button <= trial_.buttonCount(); ++button) {
        if (button != node.control.button)
            choices.append(
                {Control{.button = static_cast<std::uint8_t>(button)}, node.kind == Walking ? 3 : 1});
    }
}

void Search::addFlyingChoices(const SearchNode& node, Choices& choices) const {
    const Player& player = trial_.player();
    const Footing& footing = node.state.footing;
    const auto run = node.control.run;
    const int ahead = run != 0 ? run : node.towards;
    const bool holds = node.control.jump;
    const double takeOff = std::sqrt(2 * length(trial_.stage().physics.gravity) * player.jump);
    const double fall = dot(footing.velocity, trial_.frame().down);
    // A move in the air takes the player highest at the top of a jump, and farthest where it took off.
    const int atTop = node.isNovel && fall > -takeOff / 8 && fall < takeOff / 4 ? 0 : 2;
    const int falling = node.isNovel && fall > 0 ? 1 : 2;

    for (const int other : {ahead, 0, -ahead}) {
        if (other != run)
            choices.append(
                {keysOf(node, other), other == 0 && node.isOverFloor ? 0 : std::min(atTop + 1, 2), holds});
    }
    if (holds && footing.rising)
        choices.append({keysOf(node, run), 2});
    const bool jumpsOffWall = player.wallJump && node.isAtWall && has(Move::WallJump, node.state);
    const bool jumpsInAir =
        static_cast<double>(footing.airJumpsMade) < player.airJumps && has(Move::AirJumps, node.state);
    if (jumpsOffWall || jumpsInAir || (footing.lateSteps > 0 && !holds)) {
        const int tier = jumpsOffWall && node.isNovel && fall > -takeOff / 2 ? 0 : std::min(atTop, falling);
        for (const int way : {jumpsOffWall ? -ahead : ahead, jumpsOffWall ? ahead : -ahead, 0})
            choices.append({keysOf(node, way, true), way == 0 ? tier + 2 : tier});
    }
    if (player.dash > 0 && !footing.dashSpent && has(Move::Dash, node.state)) {
        choices.append({dashOf(node, ahead), std::min(atTop, falling)});
        choices.append({dashOf(node, -ahead), atTop + 1});
    }
}

} // namespace carom::platformer
