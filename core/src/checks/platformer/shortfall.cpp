#include "checks/platformer/shortfall.h"

#include "play/stage.h"

namespace carom::platformer {
namespace {

FloodOptions gaining(bool isGap, double amount, bool stopsAtFinish) {
    return {
        .extraHeight = isGap ? 0 : amount, .extraWay = isGap ? amount : 0, .stopsAtFinish = stopsAtFinish};
}

/// Between a gain that is too little and one that is enough, if `most` is.
std::optional<Interval> leastGain(const Model& model, const Game::State& start, bool isGap, double most) {
    const auto isEnough = [&](double amount) {
        return Flood(model, start, gaining(isGap, amount, true)).hopes().mayFinish();
    };
    const double radius = model.relief.slabs().body().radius;
    Interval gain{0, std::min(2 * radius, most)};
    for (; !isEnough(gain.right); gain = {gain.right, std::min(4 * gain.right, most)}) {
        if (gain.right >= most)
            return std::nullopt;
    }
    while (gain.right - gain.left > std::max(gain.left > 0 ? radius / 32 : radius / 4096, gain.left / 64))
        (isEnough(gain.middle()) ? gain.right : gain.left) = gain.middle();
    return gain;
}

} // namespace

std::optional<Shortfall> shortfallOf(const Model& model, const Game::State& start) {
    const Relief& relief = model.relief;
    const RuleBook& book = relief.facts().book();
    const double size = length(boundsOf(relief.level()).size());
    const std::optional<Interval> height = leastGain(model, start, false, size);
    // A higher jump is a longer one too, so what a little length mends is a gap.
    const std::optional<Interval> way = leastGain(model, start, true, height ? 4 * height->right : size);
    if (!height && !way)
        return std::nullopt;
    const Interval gain = way ? *way : *height;
    const Flood tooShort(model, start, gaining(way.has_value(), gain.left, false));
    const Flood enough(model, start, gaining(way.has_value(), gain.right, false));

    Shortfall shortfall{.isGap = way.has_value(), .amount = gain.left};
    for (ThingIndex thing = 0; thing < book.things().size(); ++thing) {
        shortfall.isBeyond.push_back(enough.hopes().isTouched(thing));
        const auto helps = [&](const BoundRule& rule) {
            return relief.facts().matters(rule) && !relief.facts().removesPlayer(thing) &&
                   (shortfall.thing == noThing ||
                    std::ranges::count(rule.effects, Op::Finish, &Effect::op) == 0);
        };
        if (shortfall.isBeyond.back() && !tooShort.hopes().isTouched(thing) &&
            std::ranges::any_of(book.rulesOf(thing), helps))
            shortfall.thing = thing;
    }
    if (shortfall.thing == noThing)
        return std::nullopt;
    shortfall.position = book[shortfall.thing].place;

    // From that thing it goes back over the new footholds, to the first that each could have come from.
    std::vector<Strip> gained;
    for (const PatchIndex patch : enough.footholds()) {
        if (!tooShort.reaches(patch))
            gained.push_back(relief.patches()[patch].strip);
    }
    const Player& player = relief.player();
    const double reach =
        gain.right + player.dash + player.jump +
        3 * player.speed * std::sqrt(2 * player.jump / length(relief.level().physics.gravity));
    Vec2 at = relief.frame().of(shortfall.position);
    Strip here{0, {at.x, at.x}, at.y, at.y};
    const auto gapBetween = [](const Strip& a, const Strip& b) {
        return length({std::max({a.x.left - b.x.right, b.x.left - a.x.right, 0.0}), a.top - b.top});
    };
    const auto isNear = [&](const Strip& strip) { return gapBetween(strip, here) <= reach; };
    for (auto end = gained.end(), from = std::find_if(gained.begin(), end, isNear); from != end;
         from = std::find_if(gained.begin(), end, isNear)) {
        here = *(end = from);
        shortfall.thing = noThing;
    }
    if (shortfall.thing != noThing)
        return shortfall;
    // The end of that ledge which is nearest to where the player gets.
    double least = Box::infinity;
    for (const PatchIndex patch : tooShort.footholds()) {
        const Strip& from = relief.patches()[patch].strip;
        if (const double gap = gapBetween(from, here); gap < least) {
            least = gap;
            at = {std::clamp(from.x.middle(), here.x.left, here.x.right),
                  here.top + relief.slabs().body().half().y};
        }
    }
    shortfall.position = relief.frame().toLevel(at);
    least = 2 * relief.slabs().body().outerRadius();
    for (const Relief::Face& face : relief.faces()) {
        const Vec2 point = closestPoint(face.part, relief.frame().toLevel(at));
        if (const double away = distance(relief.frame().of(point), at); away < least) {
            least = away;
            shortfall.position = point;
            shortfall.walls = {relief.level().walls[face.wall].id};
        }
    }
    return shortfall;
}

} // namespace carom::platformer
