// Keeping a situation right when its bodies or its level change.

#include "play/stage.h"

namespace carom {
namespace {

/// For each thing of `from`, the one of `to` that has its kind and id, or `noThing`.
std::vector<ThingIndex> survivorsOf(const RuleBook& from, const RuleBook& to) {
    std::map<std::pair<Event::Source, ThingId>, ThingIndex> byId;
    for (ThingIndex thing = 0; thing < to.things().size(); ++thing) {
        if (to[thing].id != 0 || to[thing].kind == Event::Source::None)
            byId.emplace(std::pair(to[thing].kind, to[thing].id), thing);
    }
    std::vector<ThingIndex> survivors;
    for (const RuleThing& thing : from.things()) {
        const auto found = byId.find({thing.kind, thing.id});
        survivors.push_back(found == byId.end() ? noThing : found->second);
    }
    return survivors;
}

/// The rule that has taken its place, if it still does the same kinds of thing to the same counters.
const BoundRule* successorOf(const BoundRule& rule, const RuleBook& from, const RuleBook& to,
                             ThingIndex thing) {
    const std::size_t place = from.indexOf(rule) - from[rule.thing].firstRule;
    // A key that has been moved lies there again.
    if (thing == noThing || place >= to.rulesOf(thing).size() ||
        (to[thing].kind == Event::Source::Marker && to[thing].place != from[rule.thing].place))
        return nullptr;
    const BoundRule& now = to.rulesOf(thing)[place];
    const auto isAlike = [&](const Effect& a, const Effect& b) {
        return a.op == b.op &&
               (!a.changesCounter() || from.counterNames()[a.counter] == to.counterNames()[b.counter]);
    };
    return now.cause == rule.cause && std::ranges::equal(rule.effects, now.effects, isAlike) ? &now : nullptr;
}

} // namespace

void renumberBodies(Situation& situation,
                    const std::function<std::optional<BodyIndex>(BodyIndex)>& renumber) {
    const auto follow = [&](auto& list, auto bodyOf) {
        std::erase_if(list, [&](auto& item) { return !renumber(std::invoke(bodyOf, item)); });
        for (auto& item : list)
            std::invoke(bodyOf, item) = renumber(std::invoke(bodyOf, item)).value_or(playerBody);
    };
    follow(situation.stays, &Stay::body);
    follow(situation.touchings, &Touching::body);
    follow(situation.pocketed, std::identity());
    std::ranges::sort(situation.stays);
    std::ranges::sort(situation.touchings);
    // A rule still acts when the body that set it off has gone, but on no body.
    for (RuleTimer& timer : situation.timers)
        timer.body = timer.body == playerBody ? playerBody : renumber(timer.body).value_or(RuleTimer::noBody);
}

void dropEnemies(Situation& situation) {
    situation.withoutEnemies = true;
    situation.enemies.clear();
    std::erase_if(situation.touchings, [](const Touching& touching) { return touching.bodily; });
    renumberBodies(situation,
                   [](BodyIndex body) { return isEnemy(body) ? std::nullopt : std::optional(body); });
}

Situation Stage::carriedOver(const Situation& situation, const Stage& from) const {
    const std::vector<ThingIndex> survivors = survivorsOf(from.rules, rules);
    Situation first = firstSituation();
    Situation now = situation;
    now.withoutEnemies = false;
    now.movers = std::move(first.movers);
    now.enemies = std::move(first.enemies);
    now.hidden = std::move(first.hidden);
    std::map<BodyIndex, BodyIndex> newEnemies;
    for (ThingIndex old = 0; old < survivors.size(); ++old) {
        if (survivors[old] == noThing)
            continue;
        const RuleThing& was = from.rules[old];
        const RuleThing& is = rules[survivors[old]];
        if (is.kind == Event::Source::Mover &&
            movers.all()[is.index].when == from.movers.all()[was.index].when)
            now.movers[is.index] = situation.movers[was.index];
        if (is.enemy >= 0 && was.enemy >= 0) {
            newEnemies.emplace(enemyBody(was.enemy), enemyBody(is.enemy));
            if (!situation.withoutEnemies && playsAlike(enemies[is.enemy], from.enemies[was.enemy]))
                now.enemies[is.enemy] = situation.enemies[was.enemy];
        }
        if (is.kind != Event::Source::None)
            setHidden(now, survivors[old],
                      is.mayHide && is.startsHidden == was.startsHidden && is.place == was.place
                          ? from.isHidden(situation, old)
                          : is.startsHidden);
    }
    // Those of a level that was never numbered are known by their places.
    for (int index = 0; enemies.size() == from.enemies.size() && index < std::ssize(enemies); ++index) {
        if (enemies[index].id == 0 && from.enemies[index].id == 0)
            newEnemies.emplace(enemyBody(index), enemyBody(index));
    }

    const auto successor = [&](const BoundRule& rule) {
        return successorOf(rule, from.rules, rules, survivors[rule.thing]);
    };
    now.spent.clear();
    for (const BoundRule& rule : from.rules.rules()) {
        const BoundRule* next =
            std::ranges::binary_search(situation.spent, rule.once) ? successor(rule) : nullptr;
        if (next && next->once != noFlag)
            now.spent.push_back(next->once);
    }
    now.timers.clear();
    for (RuleTimer timer : situation.timers) {
        if (const BoundRule* next = successor(from.rules.rules()[timer.rule])) {
            timer.rule = rules.indexOf(*next);
            now.timers.push_back(timer);
        }
    }
    now.stays.clear();
    for (const auto& [body, zone] : situation.stays) {
        if (const ThingIndex thing = survivors[from.rules.thingOfZone(zone)]; thing != noThing)
            now.stays.push_back({body, rules[thing].index});
    }
    now.touchings.clear();
    for (const auto& [body, old, bodily] : situation.touchings) {
        if (const ThingIndex thing = survivors[old]; thing != noThing && (!bodily || rules[thing].enemy >= 0))
            now.touchings.push_back({body, thing, bodily});
    }
    std::ranges::sort(now.spent);
    renumberBodies(now, [&](BodyIndex body) {
        return !isEnemy(body)              ? std::optional(body)
               : newEnemies.contains(body) ? std::optional(newEnemies[body])
                                           : std::nullopt;
    });
    if (situation.withoutEnemies)
        dropEnemies(now);
    return now;
}

Situation Stage::fitted(Situation situation, const Bodies& bodies) const {
    const Situation first = firstSituation();
    const auto fit = [](auto& list, const auto& fresh) {
        list.resize(std::min(list.size(), fresh.size()));
        list.insert(list.end(), fresh.begin() + std::ssize(list), fresh.end());
    };
    fit(situation.movers, first.movers);
    fit(situation.enemies, first.enemies);
    for (std::size_t index = 0; index < situation.movers.size(); ++index) {
        MoverState& mover = situation.movers[index];
        mover.hidden = mover.hidden && rules[rules.thingOfMover(index)].mayHide;
        // Release 1.1 kept only that it was on its way.
        mover.opened = mover.opened || (movers.all()[index].when == MoverTrigger::Given && mover.outward);
    }
    std::erase_if(situation.hidden, [this](std::uint64_t thing) {
        return thing >= rules.thingOfMover(0) || !rules.things()[thing].mayHide;
    });
    std::vector<bool> isFlag(rules.flagCount());
    for (const BoundRule& rule : rules.rules()) {
        if (rule.once != noFlag)
            isFlag[rule.once] = true;
    }
    std::erase_if(situation.spent,
                  [&](std::uint64_t flag) { return flag >= isFlag.size() || !isFlag[flag]; });
    std::erase_if(situation.stays, [this](const Stay& stay) { return stay.zone >= zones.size(); });
    std::erase_if(situation.touchings, [this](const Touching& touching) {
        const RuleThing* thing =
            touching.thing + 1 < rules.things().size() ? &rules.things()[touching.thing] : nullptr;
        return !thing || thing->kind == Event::Source::Zone || (touching.bodily && thing->enemy < 0);
    });
    std::erase_if(situation.timers, [this](const RuleTimer& timer) {
        const std::span<const Effect> effects =
            timer.rule < rules.rules().size() ? rules.rules()[timer.rule].effects : std::span<const Effect>();
        return effects.empty() || timer.undoes > effects.size() ||
               (timer.undoes > 0 && effects[timer.undoes - 1].steps == 0);
    });
    renumberBodies(situation, [&](BodyIndex body) {
        const bool exists = body == playerBody ? bodies.player.has_value()
                            : body >= 0        ? body < std::ssize(bodies.balls)
                                               : enemyBody(body) < std::ssize(enemies);
        return exists ? std::optional(body) : std::nullopt;
    });
    return situation;
}

} // namespace carom
