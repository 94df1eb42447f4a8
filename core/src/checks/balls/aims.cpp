#include "checks/balls/aims.h"

#include "play/stage.h"

namespace carom::balls {
namespace {

constexpr std::size_t goalsAimedAt = 4;
constexpr std::size_t potsTried = 6;
/// The cosine of the thinnest cut that is tried.
constexpr double thinnestCut = 0.25;

bool isClear(const Game& game, BodyIndex ball, Vec2 from, Vec2 to) {
    return !game.cast(from, to - from, game.radiusOf(ball), passesBall);
}

/// With which a ball rolls so far on the flat.
double speedFor(const Game& game, double far, double topSpeed) {
    const double drag = game.physics().drag;
    return drag > 0 ? std::min(std::sqrt(2 * drag * far), topSpeed) : topSpeed / 2;
}

void addRolls(const Game& game, const Lead& lead, double topSpeed, std::vector<Vec2>& shots) {
    const Vec2 from = game.positionOf(lead.ball);
    std::vector<Vec2> goals = lead.bearing->goals;
    std::ranges::stable_sort(goals, {}, [&](Vec2 goal) { return distance(goal, from); });
    goals.resize(std::min(goals.size(), goalsAimedAt));
    for (const Vec2 goal : goals) {
        for (const double speed : {speedFor(game, 1.3 * distance(goal, from), topSpeed), topSpeed})
            shots.push_back(normalized(goal - from) * speed);
    }
    // The way hugs corners that the ball must clear, so it is looked along for a while after it is hidden.
    constexpr int mostHidden = 12;
    std::optional<Vec2> farthest;
    int hidden = 0;
    for (const Vec2 point : lead.bearing->field.wayFrom(from)) {
        hidden = isClear(game, lead.ball, from, point) ? 0 : hidden + 1;
        if (hidden == 0)
            farthest = point;
        if (hidden > mostHidden)
            break;
    }
    if (farthest) {
        for (const double share : {1.0, 1.5})
            shots.push_back(normalized(*farthest - from) *
                            speedFor(game, share * distance(*farthest, from), topSpeed));
    }
}

/// Each aims at the ghost ball: where the struck one must be when it meets the other.
void addPots(const Game& game, BodyIndex ball, std::span<const Lead> leads, double topSpeed,
             std::vector<Vec2>& shots) {
    struct Pot {
        double hardness = 0;
        Vec2 direction;
        double roll = 0;
    };
    const Vec2 from = game.positionOf(ball);
    std::vector<Pot> pots;
    for (const Lead& lead : leads) {
        const Vec2 object = game.positionOf(lead.ball);
        for (const Vec2 goal : lead.ball == ball ? std::span<const Vec2>() : lead.bearing->goals) {
            const Vec2 onward = normalized(goal - object);
            const Vec2 ghost = object - onward * (game.radiusOf(ball) + game.radiusOf(lead.ball));
            const double cut = dot(normalized(ghost - from), onward);
            if (cut >= thinnestCut)
                pots.push_back({distance(from, ghost) * distance(object, goal) / cut,
                                normalized(ghost - from),
                                distance(from, ghost) + distance(object, goal) / (cut * cut)});
        }
    }
    std::ranges::stable_sort(pots, {}, &Pot::hardness);
    pots.resize(std::min(pots.size(), potsTried));
    for (const Pot& pot : pots) {
        for (const double speed : {speedFor(game, 1.5 * pot.roll, topSpeed), topSpeed})
            shots.push_back(pot.direction * speed);
    }
}

} // namespace

double topSpeedOf(const Level& level) {
    const Physics& physics = level.physics;
    const double across = std::max(length(boundsOf(level).size()), 1.0);
    double energy = (3 * physics.drag + length(physics.gravity)) * across;
    for (const Zone& zone : level.zones)
        energy += (zone.drag + length(zone.force)) * length(boundsOf(zone.points).size());
    const double ample = physics.drag > 0 || physics.gravity != Vec2{}
                             ? std::sqrt(2 * energy)
                             : std::max(across, std::sqrt(2 * energy));
    return physics.fastestShot > 0 ? std::min(physics.fastestShot, 2 * ample) : ample;
}

std::vector<BodyIndex> ballsToStrike(const Game& game, std::span<const Lead> leads) {
    constexpr std::size_t most = 2;
    const std::vector<Ball>& all = game.bodies().balls;
    const bool hasCue = std::ranges::any_of(all, &Ball::cue);
    std::vector<BodyIndex> balls;
    const auto offer = [&](BodyIndex ball) {
        if (balls.size() < most && all[ball].cue == hasCue && all[ball].velocity == Vec2{} &&
            game.isInPlay(ball) && std::ranges::count(balls, ball) == 0)
            balls.push_back(ball);
    };
    for (const Lead& lead : leads)
        offer(lead.ball);
    for (BodyIndex ball = 0; ball < std::ssize(all); ++ball)
        offer(ball);
    return balls;
}

std::vector<Vec2> aimedShots(const Game& game, BodyIndex ball, std::span<const Lead> leads, double topSpeed) {
    std::vector<Vec2> shots;
    const auto own = std::ranges::find(leads, ball, &Lead::ball);
    if (own != leads.end())
        addRolls(game, *own, topSpeed, shots);
    else if (game.physics().bodiesCollide)
        addPots(game, ball, leads, topSpeed, shots);
    std::erase(shots, Vec2{});
    shots.erase(std::unique(shots.begin(), shots.end()), shots.end());
    return shots;
}

std::vector<Vec2> spreadShots(const Game& game, BodyIndex ball, std::span<const Lead> leads, double topSpeed,
                              std::size_t count, Dice& dice) {
    const bool hitsOthers = !leads.empty() && std::ranges::count(leads, ball, &Lead::ball) == 0;
    // On the flat a softer shot mostly goes the same way, but less far.
    const bool isFlat = game.physics().gravity == Vec2{};
    const double first = dice.share();
    std::vector<Vec2> shots;
    for (std::size_t index = 0; index < count; ++index) {
        Vec2 direction = directionOf((first + static_cast<double>(index)) * 360 / static_cast<double>(count));
        if (hitsOthers && index % 8 != 7) {
            const BodyIndex other = leads[dice.below(leads.size())].ball;
            const Vec2 way = game.positionOf(other) - game.positionOf(ball);
            const double aside = (2 * dice.share() - 1) * (game.radiusOf(ball) + game.radiusOf(other));
            direction = normalized(way + leftOf(normalized(way)) * aside);
        }
        const double share = isFlat && index % 3 != 2 ? 1 : 0.1 + 0.9 * dice.share();
        shots.push_back(direction * (share * topSpeed));
    }
    return shots;
}

} // namespace carom::balls
