#include "checks/proof/prover.h"

#include "play/stage.h"

namespace carom::proof {

Prover::Prover(const Level& level, const Barrier& fixed, std::shared_ptr<const AreaKeys> fixedAreas,
               const HashTable<std::size_t>& moverOf, const AreaMap::Freeing& freed, Pace& pace)
    : pace_(pace), gates_(level, fixed.plan(), moverOf, pace),
      partition_(partitionOf(fixed, std::move(fixedAreas), gates_, pace)),
      map_(level, fixed, gates_, partition_, freed, pace), strict_(map_, Locks::Reading::Strict),
      lenient_(map_, Locks::Reading::Lenient), boundless_(map_, Locks::Reading::Boundless) {}

Answer Prover::canFinish() {
    const bool startsAtExit =
        std::ranges::any_of(map_.landings().front().touched,
                            [this](std::size_t objective) { return map_.objectives()[objective].exit; });
    return answer([&](KeySearch& search) { return startsAtExit ? Itinerary() : search.toExit(); },
                  [](const Outing& outing) { return outing.game.situation().finished; });
}

Answer Prover::canLeave() {
    const auto isOutside = [this](AreaIndex area) {
        return map_.areas()[area].key == 0 && !map_.areas()[area].isCopy;
    };
    const auto walksOut = [this](Outing& outing) {
        Box all = boundsOf(map_.level().walls);
        all.include(gates_.tree().bounds());
        for (MoverIndex mover = 0; mover < std::ssize(map_.level().movers); ++mover)
            all.include(stageOf(outing.game).movers.rangeOf(mover));
        const Vec2 at = outing.position();
        all.include(at);
        all = outsideOf(all, map_.fixed().radius());
        const std::array sides{Vec2{all.min.x, at.y}, Vec2{all.max.x, at.y}, Vec2{at.x, all.min.y},
                               Vec2{at.x, all.max.y}};
        return !outing.failure && pilot().walkOn(outing, std::ranges::min(sides, {}, [&](Vec2 side) {
                                                     return distance(side, at);
                                                 }));
    };
    return answer([&](KeySearch& search) { return search.toArea(isOutside); }, walksOut);
}

Answer Prover::canReachWithout(KeyIndex key, AreaIndex area, Vec2 point) {
    const auto isGoal = [area](AreaIndex other) { return other == area; };
    const auto lacksKey = [&](Outing& outing) {
        return !outing.failure && pilot().walkOn(outing, point) &&
               !outing.game.situation().keys.contains(strict_.keyNames()[key]);
    };
    Answer found;
    try {
        tryOut(
            found, strict_, {.withheld = key}, [&](KeySearch& search) { return search.toArea(isGoal); },
            lacksKey);
    } catch (const TooMuchWork&) {
        found.pastLimit = true;
    }
    return found;
}

Answer Prover::answer(const Seek& seek, const Ending& ends) {
    const auto mayBePossible = [&](const Locks& locks) {
        Effort effort(pace_, KeySearch::mostEffort);
        KeySearch search(map_, locks, {}, effort);
        return seek(search).has_value();
    };
    Answer found;
    try {
        const bool walks = map_.level().player.value_or(Player{}).mode != PlayerMode::Platformer;
        if (!mayBePossible(boundless_))
            return {false};
        if (walks && tryOut(found, strict_, {}, seek, ends))
            return found;
        if (!strict_.mayLoseGround())
            return found;
        if (!mayBePossible(lenient_))
            return {false};
        if (walks)
            tryOut(found, lenient_, {}, seek, ends);
    } catch (const TooMuchWork&) {
        found.pastLimit = true;
    }
    return found;
}

/// A deed that fails in the real game is banned, and another way is sought.
bool Prover::tryOut(Answer& answer, const Locks& locks, KeySearch::Rules rules, const Seek& seek,
                    const Ending& ends) {
    constexpr int mostTries = 8;
    const auto shuns = [&](const Objective& objective) {
        const KeyIndex key = strict_.keyOf(objective);
        return key != noKey &&
               (key == rules.withheld || !strict_.isHarmless(&objective - map_.objectives().data()));
    };
    Effort effort(pace_, KeySearch::mostEffort);
    for (int tries = 0; tries < mostTries; ++tries) {
        KeySearch search(map_, locks, rules, effort);
        std::optional<Itinerary> itinerary = seek(search);
        if (!itinerary)
            break;
        Outing outing = pilot().play(*itinerary, shuns);
        const bool succeeds = ends(outing);
        const std::optional<Deed> failure = outing.failure;
        if (succeeds || !answer.outing)
            answer = {succeeds ? std::optional(true) : std::nullopt, std::move(outing)};
        if (succeeds || !failure)
            return succeeds;
        rules.banned.insert(failure->likeness());
    }
    return false;
}

bool Prover::isHopeless(const Outing& outing, AreaIndex area, Effort& effort) const {
    if (outing.failure || outing.game.situation().finished ||
        map_.keyAt(outing.position()) != map_.areas()[area].key)
        return false;
    Locks locks = lenient_;
    return !KeySearch(map_, locks, {.start = std::pair(area, locks.adopt(outing.game))}, effort).toExit();
}

const KeyNeeds* Prover::keyNeeds() {
    if (!std::exchange(hasSoughtKeyNeeds_, true))
        try {
            Effort effort(pace_, KeySearch::mostEffort);
            KeyNeeds needs{boundless_.keyNames(), KeySearch(map_, boundless_, {}, effort).everywhere()};
            for (KeyIndex key = 0; key <= std::ssize(needs.keyNames); ++key) {
                const KeyIndex withheld = key < std::ssize(needs.keyNames) ? key : everyKey;
                std::vector<bool>& reached = needs.reachedWithout.emplace_back();
                for (const auto& held :
                     KeySearch(map_, boundless_, {.withheld = withheld}, effort).everywhere())
                    reached.push_back(held.has_value());
            }
            keyNeeds_ = std::move(needs);
        } catch (const TooMuchWork&) {
            return nullptr;
        }
    return keyNeeds_ ? &*keyNeeds_ : nullptr;
}

std::shared_ptr<const Region> Prover::regionByKeys(std::vector<std::vector<std::string>>& sets) {
    const KeyNeeds* needs = keyNeeds();
    if (!needs)
        return nullptr;
    std::map<std::pair<std::size_t, std::vector<std::string>>, std::vector<AreaKey>> areasBySet;
    for (std::size_t area = 0; area < needs->held.size(); ++area) {
        const std::optional<std::vector<int>>& held = needs->held[area];
        if (!held || map_.areas()[area].isCopy)
            continue;
        std::vector<std::string> needed;
        for (std::size_t key = 0; key < needs->keyNames.size(); ++key) {
            if (!needs->reachedWithout[key][area])
                needed.emplace_back(needs->keyNames[key]);
        }
        // Where one of several keys will do, it shows those of the first way that was found.
        const bool needsSome = needed.empty() && !needs->reachedWithout.back()[area];
        for (std::size_t key = 0; key < held->size() && needsSome; ++key) {
            if ((*held)[key] > 0)
                needed.emplace_back(needs->keyNames[key]);
        }
        areasBySet[{needed.size(), needed}].push_back(map_.areas()[area].key);
    }
    Region::Labels labels;
    for (const auto& [set, areas] : areasBySet) {
        if (sets.size() < std::numeric_limits<std::uint8_t>::max())
            sets.push_back(set.second);
        for (const AreaKey area : areas)
            labels.emplace(area, sets.size());
    }
    return std::make_shared<const Region>(map_.fixed(), partition_.areas, std::move(labels));
}

} // namespace carom::proof
